"""Standard crossword numbering: of the runs of squares, and of the lengths after a clue."""

import re
from collections.abc import Iterable
from itertools import groupby

from wspdf.core.alphabet import spell
from wspdf.core.puzzle import Cell, Entry, Grid


def numbered(entries: Iterable[Entry], rtl: bool = False) -> tuple[Entry, ...]:
    """The entries, in their own order, with their first squares numbered in reading order."""
    entries = tuple(entries)
    starts = sorted({(e.row, e.col) for e in entries}, key=lambda s: (s[0], -s[1] if rtl else s[1]))
    numbers = {start: number for number, start in enumerate(starts, 1)}
    return tuple(e._replace(number=numbers[e.row, e.col]) for e in entries)


def clue_order(entry: Entry) -> tuple[bool, int]:
    """A sort key: across before down, each by number."""
    return entry.direction == "D", entry.number or 0


def enumeration(entry: Entry, lang: str = "en") -> str:
    """3,5 for "ice cream", and 2-2 for "yo-yo"."""
    for fold in (False, True):
        words = [
            [n for part in re.split("[-‐–]", word) if (n := len(spell(part, lang, fold)))]
            for word in entry.text.split()
        ]
        if sum(map(sum, words)) == len(entry.cells):
            return ",".join("-".join(map(str, word)) for word in words if word)
    return str(len(entry.cells))


def runs(grid: Grid, rtl: bool = False) -> tuple[Entry, ...]:
    """Every run of two or more squares, as a numbered entry with no clue, in clue order."""
    rows, cols = range(len(grid)), range(len(grid[0]))
    lines = [("L" if rtl else "R", [(r, c) for c in (cols[::-1] if rtl else cols)]) for r in rows]
    lines += [("D", [(r, c) for r in rows]) for c in cols]

    def is_square(cell: Cell) -> bool:
        return grid[cell[0]][cell[1]] is not None

    found = []
    for direction, line in lines:
        for filled, group in groupby(line, is_square):
            if filled and len(path := list(group)) > 1:
                cells = tuple(grid[r][c] or "" for r, c in path)
                found.append(Entry("".join(cells), cells, *path[0], direction))
    return tuple(sorted(numbered(found, rtl), key=clue_order))
