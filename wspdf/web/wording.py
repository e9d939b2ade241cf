"""The page's words for options, where the command line's would puzzle a teacher.

Whatever is not here is taken from ``core.options.SPECS``.
"""

LABELS = {
    "section": "List",
    "merge": "Join the lists into one puzzle",
    "encoding": "Text encoding",
    "split": "Each line holds",
    "headings": "Titles in the list",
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
    "case": "Letters",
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
    "lang": "For the printed instructions and the filler letters.",
    "split": "Change this if the words are not read as you meant.",
    "headings": "A line such as “# Week 3” is a marked title.",
    "names": "One to a line. Each pupil gets a different puzzle with their name on it. "
    "“Ana, easy” sets a level.",
    "seed": "The same number and words give the same puzzles again.",
    "directions": "With none chosen, the level decides.",
    "scale": "Without a grid size: cells in the grid for each letter of the words.",
}

UNSET = {
    "section": "All the lists",
    "pick": "All",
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

GROUPS = {
    "puzzle": "The puzzle",
    "sheet": "The sheet",
    "page": "Printing",
    "words": "Reading the list",
}
