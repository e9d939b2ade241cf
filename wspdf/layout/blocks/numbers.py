"""A crossword's numbers, and the letters that share their squares."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from wspdf.core import language
from wspdf.core.puzzle import Cell
from wspdf.core.sheet import LetterGrid
from wspdf.layout.pages import Text
from wspdf.layout.text.shaping import Line, ink, shape
from wspdf.layout.text.typefaces import Font

# In units of the type size.
_DIGIT = 0.72
"""The height of a digit."""
OVER_GRID = 0.95
"""The room above a grid for numbers that stand outside their squares."""
_APART = 0.16

_CLEAR = 1.2
_LEAST_OPEN = 0.35
"""The share of a grid that must be gaps, for numbers to stand in them."""


class Number(NamedTuple):
    at: Cell
    """The square or gap that it stands in."""
    text: Text


def is_open(grid: LetterGrid) -> bool:
    """There is a gap before each word, and most of those are before only one."""
    gaps = sum(row.count(None) for row in grid.rows)
    barred = grid.bars_right or grid.bars_below
    return not barred and gaps >= len(grid.rows) * len(grid.rows[0]) * _LEAST_OPEN


def placed(
    grid: LetterGrid, font: Font, cell: float, size: float, least: float, inset: float, out: bool
) -> list[Number]:
    """A clue's number is in the top corner of its square, and the solution word's in the other.

    With ``out``, a clue's number stands before its word instead, which leaves the square free.
    """
    rtl = language.is_rtl(font.lang)

    def in_corner(at: Cell, text: str, low: bool) -> Number:
        line = shape(text, font)
        own = max(min(size, cell * 0.9 / line.width), least)
        x = cell * 0.06 + inset
        x = cell - x - line.width * own if rtl != low else x
        y = cell * 0.95 - inset if low else own * 0.76 + cell * 0.05 + inset
        return Number(at, Text(at[1] * cell + x, at[0] * cell + y, own, line))

    # An author may number the two words of one square differently.
    groups = groupby(grid.numbers, key=lambda each: each[0])
    texts = {at: "/".join([str(number) for _, number in group]) for at, group in groups}
    lines = {at: shape(text, font) for at, text in texts.items() if out}
    found = _outside(grid, lines, cell, size, rtl) if out else {}
    return [
        *(each for at in texts for each in found.get(at) or [in_corner(at, texts[at], False)]),
        *(in_corner(at, str(n), True) for n, at in enumerate(grid.solution, 1)),
    ]


def _outside(
    grid: LetterGrid, lines: dict[Cell, Line], cell: float, size: float, rtl: bool
) -> dict[Cell, list[Number]]:
    """Each number in the gap before its word; or if that is taken, in another beside its square."""
    rows, cols, on = len(grid.rows), len(grid.rows[0]), -1 if rtl else 1
    found: dict[Cell, list[Number]] = {at: [] for at in lines}
    taken: dict[Cell, Text] = {}

    def square(row: int, col: int) -> bool:
        return 0 <= row < rows and 0 <= col < cols and grid.rows[row][col] is not None

    def put(at: Cell, down: int, right: int) -> None:
        gap, line = (at[0] + down, at[1] + right), lines[at]
        width, height = line.width * size, _DIGIT * size
        x = (at[1] + 0.5) * cell + right * ((cell + width) / 2 + _APART * size) - width / 2
        y = (at[0] + 0.5) * cell + down * ((cell + height) / 2 + _APART * size) + height / 2
        room = gap[0] < rows and 0 <= gap[1] < cols and width + _APART * size <= cell
        if room and not square(*gap) and gap not in taken:
            taken[gap] = Text(x, y, size, line)
            found[at].append(Number(gap, taken[gap]))

    for down, right in ((0, -on), (-1, 0)):
        for row, col in lines:
            if square(row - down, col - right):
                put((row, col), down, right)
    for down, right in ((-1, 0), (0, -on), (0, on), (1, 0)):
        for at in lines:
            if not found[at]:
                put(at, down, right)
    return found


def clear_of(
    numbers: Sequence[Text], letter: Text, at: Cell, font: Font, cell: float, least: float
) -> Text:
    """The letter, moved within its square and if need be shrunk, so that it touches no number."""
    boxes, (rise, depth) = list(map(_box, numbers)), ink(letter.line.text, font)

    def touches(text: Text) -> bool:
        return any(_touch(_box(text, rise, depth), box) for box in boxes)

    if not touches(letter):
        return letter
    left, top, line, size = at[1] * cell, at[0] * cell, letter.line, letter.size
    while True:
        width, low = line.width * size, top + cell * 0.93 - depth * size
        middle, high = left + (cell - width) / 2, top + cell * 0.07 + rise * size
        spots = [
            Text(x, y, size, line)
            for x in (middle, left + cell * 0.93 - width, left + cell * 0.07)
            for y in (low, high)
        ]
        if free := [spot for spot in spots if not touches(spot)]:
            return free[0]
        if size <= least:
            return spots[4 if language.is_rtl(font.lang) else 2]
        size = max(round(size * 0.9, 2), least)


def _box(text: Text, rise: float = _DIGIT, depth: float = 0) -> tuple[float, float, float, float]:
    x, y, size, line = text[:4]
    return x, y - rise * size, x + line.width * size, y + depth * size


def _touch(a: tuple[float, float, float, float], b: tuple[float, float, float, float]) -> bool:
    return min(a[2], b[2]) - max(a[0], b[0]) > 0 and min(a[3], b[3]) - max(a[1], b[1]) > -_CLEAR
