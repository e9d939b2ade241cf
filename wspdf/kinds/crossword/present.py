"""What a crossword's sheet and key show."""

import re
from collections.abc import Callable
from itertools import groupby

from wspdf.core import language
from wspdf.core.alphabet import lower
from wspdf.core.numbering import enumeration
from wspdf.core.options import Options
from wspdf.core.puzzle import Cell, Entry, Puzzle
from wspdf.core.sheet import Item, LetterGrid, Listing, Sheet
from wspdf.kinds.crossword.body import body_of


def sheet(puzzle: Puzzle, options: Options) -> Sheet:
    phrases, order = language.phrases(puzzle.lang), language.sort_key(puzzle.lang)
    clued = any(entry.clue for entry in puzzle.entries)
    alphabetical = sorted(puzzle.entries, key=lambda entry: order(entry.text))
    if clued:
        sections = [
            Listing(heading, tuple(Item(_clue(e, puzzle.lang), _number(e)) for e in each), "clues")
            for heading, each in _across_and_down(puzzle)
        ]
        if options.word_bank:
            bank = tuple(Item(entry.text) for entry in alphabetical)
            sections.append(Listing(phrases["word_bank"], bank, ticks=True))
    else:
        groups = groupby(sorted(alphabetical, key=_length), key=_length)
        sections = [
            Listing(phrases["letters"].format(n=n), tuple(Item(e.text) for e in each), ticks=True)
            for n, each in groups
        ]
    usual = phrases["solve_clues" if clued else "fill_in"]
    instruction = usual if options.instructions is None else options.instructions
    return Sheet(
        puzzle.title,
        puzzle.lang,
        (_board(puzzle, options, set(body_of(puzzle).given).__contains__), *sections),
        number=puzzle.number,
        pupil=puzzle.pupil,
        instruction=f"{instruction} {puzzle.intro}".strip(),
        footer=" · ".join(filter(None, (options.footer, puzzle.author, puzzle.copyright))),
    )


def key(puzzle: Puzzle, options: Options) -> Sheet:
    clued = any(entry.clue for entry in puzzle.entries)
    sections = tuple(
        Listing(
            heading,
            tuple(
                Item(e.text, _number(e) if clued else "", where=(e.row, e.col), arrow=e.direction)
                for e in entries
            ),
        )
        for heading, entries in _across_and_down(puzzle)
    )
    board = _board(puzzle, options, lambda cell: True)._replace(axes=True)
    return Sheet(
        puzzle.title,
        puzzle.lang,
        (board, *sections),
        True,
        number=puzzle.number,
        pupil=puzzle.pupil,
    )


def _length(entry: Entry) -> int:
    return len(entry.cells)


def _number(entry: Entry) -> str:
    return "" if entry.number is None else str(entry.number)


def _board(puzzle: Puzzle, options: Options, shown: Callable[[Cell], bool]) -> LetterGrid:
    def letter(cell: str, at: Cell) -> str:
        if not shown(at):
            return ""
        return lower(cell, puzzle.lang) if options.case == "lower" else cell

    rows = tuple(
        tuple(cell and letter(cell, (row, col)) for col, cell in enumerate(cells))
        for row, cells in enumerate(puzzle.grid)
    )
    numbers = {((e.row, e.col), e.number) for e in puzzle.entries if e.number is not None}
    clued = any(entry.clue for entry in puzzle.entries)
    return LetterGrid(
        rows, True, tuple(sorted(numbers)) if clued else (), rings=body_of(puzzle).circled
    )


def _across_and_down(puzzle: Puzzle) -> list[tuple[str, list[Entry]]]:
    phrases = language.phrases(puzzle.lang)
    entries = sorted(puzzle.entries, key=lambda entry: (entry.number or 0, entry.row, entry.col))
    both = (
        (phrases["across"], [entry for entry in entries if entry.direction != "D"]),
        (phrases["down"], [entry for entry in entries if entry.direction == "D"]),
    )
    return [(heading, each) for heading, each in both if each]


def _clue(entry: Entry, lang: str) -> str:
    clue = entry.clue or ""
    given = re.search(r"\((\d{1,3}(?:[-, ]+\d{1,3})*)\)\s*$", clue)
    if given and sum(map(int, re.findall(r"\d+", given[1]))) == len(entry.cells):
        return clue
    # A no-break space keeps the length on the clue's last line.
    return f"{clue}\u00a0({enumeration(entry, lang)})".lstrip()
