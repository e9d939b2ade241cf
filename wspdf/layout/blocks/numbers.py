"""A crossword's numbers, and the letters that share their squares."""

from collections.abc import Iterator, Sequence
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
EDGE = 1.42, 0.95
"""The room beside and above a grid for numbers that stand outside their squares."""

_CLEAR = 0.7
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
    found: list[Number] = []

    def in_corner(at: Cell, text: str, low: bool) -> Number:
        line = shape(text, font)
        own = max(min(size, cell * 0.9 / line.width), least)
        x = cell * 0.06 + inset
        x = cell - x - line.width * own if rtl != low else x
        y = cell * 0.95 - inset if low else own * 0.76 + cell * 0.05 + inset
        return Number(at, Text(at[1] * cell + x, at[0] * cell + y, own, line))

    # An author may number the two words of one square differently.
    for at, group in groupby(grid.numbers, key=lambda each: each[0]):
        text = "/".join([str(number) for _, number in group])
        before = list(_before(grid, at, shape(text, font), cell, size, rtl)) if out else []
        taken = [each.text for each in found if each.at in [own.at for own in before]]
        clash = any(_touch(_box(own.text), _box(other)) for own in before for other in taken)
        found += before if before and not clash else [in_corner(at, text, False)]
    return found + [in_corner(at, str(n), True) for n, at in enumerate(grid.solution, 1)]


def _before(
    grid: LetterGrid, at: Cell, line: Line, cell: float, size: float, rtl: bool
) -> Iterator[Number]:
    """Beside a word that runs across, and above one that runs down."""

    def square(row: int, col: int) -> bool:
        inside = 0 <= row < len(grid.rows) and 0 <= col < len(grid.rows[0])
        return inside and grid.rows[row][col] is not None

    (row, col), on, width = at, -1 if rtl else 1, line.width * size
    if width + 0.15 * size > min(cell, EDGE[0] * size):
        return
    if square(row, col + on) and not square(row, col - on):
        x = (col + 1) * cell + 0.15 * size if rtl else col * cell - 0.15 * size - width
        yield Number((row, col - on), Text(x, (row + 0.5) * cell + _DIGIT * size / 2, size, line))
    if square(row + 1, col) and not square(row - 1, col):
        x, y = (col + 0.5) * cell - width / 2, row * cell - 0.18 * size
        yield Number((row - 1, col), Text(x, y, size, line))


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
