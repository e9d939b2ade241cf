"""What scripts/crossword.js checks against."""

from wspdf.core import language
from wspdf.core.alphabet import graphemes, lower, script
from wspdf.core.numbering import word_lengths
from wspdf.core.options import Options
from wspdf.core.puzzle import Puzzle
from wspdf.core.sheet import Sheet
from wspdf.formats.html import keyboard
from wspdf.formats.html.games import Game, lines
from wspdf.kinds.crossword.body import body_of


def game(puzzle: Puzzle, sheet: Sheet, options: Options) -> Game:
    """The words are in the order of the clues: across, then down."""
    lang, body = puzzle.lang, body_of(puzzle)
    clues = lines(sheet, lambda each: each.style == "clues")
    bank = lines(sheet, lambda each: each.style != "clues")
    in_order = sorted(
        enumerate(puzzle.entries),
        key=lambda each: (each[1].direction == "D", each[1].number or 0, each[1].row, each[1].col),
    )
    words = [
        {
            "ends": entry.ends(),
            "down": entry.direction == "D",
            "answer": [keyboard.capital(cell, lang) for cell in entry.cells],
            "isPhrase": _is_phrase(entry.hidden or entry.text, len(entry.cells), lang),
            "line": clues.get(at),
            "bank": bank.get(at),
        }
        for at, entry in in_order
    ]
    keys, held = keyboard.of(puzzle), keyboard.held(puzzle)
    letters = {letter for cell in held for letter in graphemes(cell)}
    accented = [letter for letter in letters if not letter.isascii() and script(letter) == "LATIN"]
    is_small = options.case == "lower"
    answers = {
        "words": words,
        "rebus": any(len(graphemes(cell)) > 1 for cell in held),
        "accented": sorted(sorted(accented), key=language.sort_key(lang)),
        "message": body.message,
        "lowerCase": is_small,
    }
    typed = [lower(each, lang) if is_small else each for each in (*keys.letters, *held)]
    scripts = "spelling", "solving", "typing", "crossword"
    return Game(answers, sorted(body.given), [body.message, *typed], scripts, keys)


def _is_phrase(text: str, cells: int, lang: str) -> bool:
    """Whether a solver might type a space in it, as in "ice cream" and "yo-yo"."""
    return sum(map(len, word_lengths(text, cells, lang))) > 1
