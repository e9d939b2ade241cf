"""The page's words for options, where the command line's would puzzle a teacher.

Whatever is not here is taken from ``core.options.SPECS``.
"""

LABELS = {
    "section": "List",
    "merge": "Join the lists into one puzzle",
    "encoding": "Text encoding",
    "split": "Each line holds",
    "headings": "Titles in the list",
    "columns": "Columns to use",
    "no_articles": "Keep articles out of the grid",
    "pick": "Words in each puzzle",
    "min_length": "Shortest word",
    "max_length": "Longest word",
    "lang": "Language",
    "count": "Copies",
    "names": "Pupils’ names",
    "seed": "Shuffle number",
    "size": "Grid size",
    "scale": "Roominess",
    "message": "Hidden message",
    "bonus": "Bonus words",
    "allow_unplaced": "Leave out words that do not cross",
    "islands": "Let words that do not cross stand apart",
    "sheet_lang": "Language of the instructions",
    "style": "Playful",
    "type_size": "Smallest type, in points",
    "hints": "Give first letters",
    "example": "Do one word as an example",
    "case": "Letters in the grid",
    "accents": "Accents in the grid",
    "list": "Word list",
    "key": "Answer keys",
    "per_page": "Sheets per page",
    "duplex": "Two-sided",
}

HELP = {
    "section": "",
    "merge": "",
    "title": "",
    "shape": "",
    "paper": "",
    "font": "",
    "key": "",
    "keys_per_page": "",
    "pick": "",
    "count": "",
    "level": "",
    "lang": "",
    "sheet_lang": "",
    "hints": "",
    "case": "",
    "list": "What pupils are given to search from.",
    "accents": "",
    "duplex": "Each sheet or packet starts on a new leaf.",
    "example": "",
    "islands": "",
    "allow_unplaced": "",
    "type_size": "Large print is 16 or more.",
    "columns": "The word’s column and then the clue’s, by name or number: 2,1 swaps them.",
    "no_articles": "The list prints “el perro”, and the grid hides PERRO.",
    "size": "Such as 15 or 17x15. For a crossword, the largest that it may be.",
    "message": "Spelt by a word search’s unused letters, or a crossword’s numbered squares.",
    "word_bank": "List the answers, for pupils to choose from.",
    "split": "Change this if the words are not read as you meant.",
    "headings": "A line such as “# Week 3” is a marked title.",
    "names": "Each pupil gets their own puzzle, with their name on it.",
    "seed": "The same number and words give the same puzzles again.",
    "directions": "With none chosen, the level decides.",
    "scale": "Without a grid size: cells in the grid for each letter of the words.",
}

UNSET = {
    "section": "All the lists",
    "pick": "All",
    "names": "One to a line:\nAna\nBen, easy\nCleo, hard",
    "columns": "Automatic",
    "type_size": "Automatic",
    "sheet_lang": "That of the words",
    "min_length": "Any",
    "max_length": "Any",
    "size": "Automatic",
    "encoding": "Automatic",
    "lang": "Automatic",
    "font": "Automatic",
    "shape": "Square",
}
"""What an empty control says."""

CHOICES = {
    "split": {
        "auto": "Automatic",
        "lines": "One word or phrase",
        "words": "Several, between commas",
        "clues": "A word and its clue",
        "spaces": "Several, between spaces",
    },
    "headings": {"auto": "Automatic", "marked": "Only marked lines", "first": "The first line"},
    "accents": {"fold": "Remove"},
    "case": {"upper": "CAPITALS", "lower": "lower case"},
    "font": {"atkinson": "Atkinson, for low vision"},
    "paper": {"letter": "US Letter", "legal": "US Legal"},
    "key": {
        "after": "Key after each sheet",
        "end": "Keys at the end",
        "none": "No keys",
        "only": "Keys only",
    },
    "directions": {
        "R": "Right",
        "L": "Left",
        "D": "Down",
        "U": "Up",
        "DR": "Down and right",
        "DL": "Down and left",
        "UR": "Up and right",
        "UL": "Up and left",
    },
}

CHOICE_HELP = {
    "level": {
        "easy": "Words run across and down.",
        "medium": "Across, down and diagonally.",
        "hard": "All eight directions, backwards too.",
        "expert": "All eight directions, among near misses.",
    }
}

KINDS = {"wordsearch": "Word search"}
"""Where the name of a kind is not its label."""
PACKET = "Packet: several sheets from one list"

GROUPS = {
    "puzzle": "The puzzle",
    "sheet": "The sheet",
    "page": "Printing",
    "words": "Reading the list",
}
