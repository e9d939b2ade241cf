"""The answers that the page checks against, each tied to its line of the sheet."""

import re
import unicodedata
from collections import defaultdict

from wspdf.core import language
from wspdf.core.alphabet import blank_vowels, graphemes, lower, script, spell
from wspdf.core.options import Options
from wspdf.core.puzzle import Entry, Puzzle
from wspdf.core.sheet import Sheet
from wspdf.kinds.wordsearch.body import body_of

Line = tuple[int, int]
"""A section of the sheet, and an item of it."""


def of(puzzle: Puzzle, sheet: Sheet, options: Options) -> dict[str, object]:
    if puzzle.kind == "wordsearch":
        return _word_search(puzzle, sheet, options)
    return _crossword(puzzle, sheet)


def letters(puzzle: Puzzle) -> list[str]:
    """The different things that a crossword's squares hold."""
    return sorted({_capital(cell, puzzle.lang) for e in puzzle.entries for cell in e.cells})


def _capital(cell: str, lang: str) -> str:
    return "".join(spell(cell, lang)) or cell


def _word_search(puzzle: Puzzle, sheet: Sheet, options: Options) -> dict[str, object]:
    lines = _prompted(puzzle, sheet, options.list)
    words = [
        {"ends": e.ends(), "text": e.text, "bonus": e.bonus, "line": lines.get(e)}
        for e in puzzle.entries
    ]
    used = {cell for entry in puzzle.entries for cell in entry.path()}
    cols = range(len(puzzle.grid[0]))[:: -1 if language.is_rtl(puzzle.lang) else 1]
    every = ((row, col) for row in range(len(puzzle.grid)) for col in cols)
    unused = [(row, col) for row, col in every if puzzle.grid[row][col] and (row, col) not in used]
    return {
        "words": words,
        "message": body_of(puzzle).message,
        "unused": unused[: sum(sheet.blanks)],
    }


def _prompted(puzzle: Puzzle, sheet: Sheet, mode: str) -> dict[Entry, Line]:
    """A pupil's Sheet does not say which word a line stands for, so each is matched by its text.

    Where two words fit the same two lines, as CAT and COT fit "c_t", either way round is right.
    """
    lines: dict[Entry, Line] = {}
    waiting: dict[str, list[Line]] = defaultdict(list)
    for s, section in enumerate(sheet.sections):
        for i, item in enumerate(section.items):
            if item.ticked:
                example = next(e for e in puzzle.entries if e.ends() in sheet.board.loops)
                lines[example] = s, i
            else:
                waiting[_gist(item.text, mode, puzzle.lang)].append((s, i))
    for entry in puzzle.entries if sheet.sections else ():
        if not entry.bonus and entry not in lines:
            prompt = _prompt(entry, mode, puzzle.lang)
            lines[entry] = waiting[_gist(prompt, mode, puzzle.lang)].pop(0)
    return lines


def _prompt(entry: Entry, mode: str, lang: str) -> str:
    if mode == "clues":
        return entry.clue or ""
    if mode == "missing-vowels":
        return blank_vowels(entry.text)
    if mode == "scrambled":
        return " ".join("".join(spell(word, lang)) for word in re.split(r"[\s-]+", entry.text))
    return entry.text


def _gist(text: str, mode: str, lang: str) -> str:
    """A prompt without its spacing, or without the order and case of its scrambled letters."""
    if mode == "missing-vowels":
        return text.replace("\u202f", "")
    if mode == "scrambled":
        words = unicodedata.normalize("NFD", lower(text.replace("_", ""), lang)).split()
        return " ".join("".join(sorted(word)) for word in words)
    return text


def _crossword(puzzle: Puzzle, sheet: Sheet) -> dict[str, object]:
    """The words are in the order of the clues: across, then down."""
    entries = sorted(
        puzzle.entries, key=lambda e: (e.direction == "D", e.number or 0, e.row, e.col)
    )
    clues: list[Line] = []
    bank: dict[str, list[Line]] = defaultdict(list)
    for s, section in enumerate(sheet.sections):
        for i, item in enumerate(section.items):
            (clues if section.style == "clues" else bank[item.text]).append((s, i))
    words = [
        {
            "ends": entry.ends(),
            "down": entry.direction == "D",
            "answer": [_capital(cell, puzzle.lang) for cell in entry.cells],
            "spaced": " " in entry.text,
            "line": clues[n] if clues else None,
            "bank": bank[entry.text].pop(0) if bank else None,
        }
        for n, entry in enumerate(entries)
    ]
    held = [graphemes(cell) for cell in letters(puzzle)]
    accented = {c for cell in held for c in cell if not c.isascii() and script(c) == "LATIN"}
    return {
        "words": words,
        "rebus": any(len(cell) > 1 for cell in held),
        "accented": sorted(accented, key=language.sort_key(puzzle.lang)),
    }
