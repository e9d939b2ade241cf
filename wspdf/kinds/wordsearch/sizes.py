"""The grids to try, in order."""

from collections.abc import Iterator
from math import ceil, sqrt
from typing import TYPE_CHECKING

from wspdf.core import limits
from wspdf.kinds.wordsearch.board import Frame

if TYPE_CHECKING:
    from wspdf.kinds.wordsearch.shapes import Shape


def frame(cols: int, rows: int, shape: "Shape | None") -> Frame:
    return Frame.of(cols, rows, shape.mask(cols, rows) if shape else None)


def growing(cells: float, longest: int, shape: "Shape | None") -> Iterator[Frame]:
    """Ever larger grids with at least this many cells inside, up to the limit.

    A shape's small forms are few, so one of those may be somewhat tighter.
    """
    yield from (each for each in _small(shape) if each.inside.bit_count() >= 0.85 * cells)
    if shape is None:
        rows = max(ceil(sqrt(cells) - 1e-9), longest)
    else:
        rows = max(shape.least_rows, int(sqrt(cells / shape.aspect)))
    yielded = 0
    while max(rows, cols := _cols(rows, shape)) <= limits.GRID_SIDE:
        candidate = frame(cols, rows, shape)
        if candidate.inside.bit_count() >= cells - 1e-6:
            yield candidate
            yielded += 1
        last = max(rows, cols) == limits.GRID_SIDE
        rows += 1 + (rows * yielded // 40 if yielded else 0)
        if shape is None and not last:
            rows = min(rows, limits.GRID_SIDE)


def _small(shape: "Shape | None") -> list[Frame]:
    return [Frame.of(len(form[0]), len(form), form) for form in shape.small_forms] if shape else []


def _cols(rows: int, shape: "Shape | None") -> int:
    return max(round(rows * shape.aspect), 1) if shape else rows


def snug(cells: int, letters: int, overlap: bool, shape: "Shape | None") -> list[Frame]:
    """Grids of ``cells`` cells, or so few less that crossings can make up the difference."""
    spare = max(round(letters * 0.16), 1) if overlap else 0
    found = [(0.0, each) for each in _small(shape) if 0 <= cells - each.inside.bit_count() <= spare]
    for rows in range(shape.least_rows if shape else 2, min(cells, limits.GRID_SIDE) + 1):
        usual = _cols(rows, shape)
        if shape is None:
            widths = range(ceil((cells - spare) / rows), cells // rows + 1)
        elif rows * usual < cells - spare:
            continue
        elif frame(usual, rows, shape).inside.bit_count() > cells * 1.2:
            break
        else:
            widths = range(max(usual - 1, 1), usual + 2)
        for cols in widths:
            stretch = max(cols / usual, usual / cols)
            if stretch <= 2 and cols <= limits.GRID_SIDE:
                candidate = frame(cols, rows, shape)
                if 0 <= (crossings := cells - candidate.inside.bit_count()) <= spare:
                    # A few crossings come easily, and a wide grid suits the page.
                    strain = abs(crossings / letters - 0.05) * 4 + stretch + 0.02 * (cols < rows)
                    found.append((strain, candidate))
    return [candidate for _, candidate in sorted(found)]
