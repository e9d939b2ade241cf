"""The lines of a grid that has gaps: the outline of a shape, and a crossword's squares."""

import re
from collections.abc import Collection

from wspdf.core.puzzle import Cell

Segment = tuple[float, float, float, float]

_RUNS = re.compile(b"\1+|\2+")
_LARGEST_HOLE = 4


def edges(
    inside: tuple[tuple[bool, ...], ...], cell: float
) -> tuple[tuple[Segment, ...], tuple[Segment, ...]]:
    """The lines that have a cell on one side, and those that have one on both."""
    segments: tuple[list[Segment], list[Segment]] = [], []
    for turned, rows in enumerate((inside, tuple(zip(*inside, strict=True)))):
        width = len(rows[0]) + 1
        # Each row is added to the next in one sum, a byte for each cell.
        flat = int.from_bytes(b"\0".join(map(bytes, rows)), "little")
        sides = (flat + (flat << 8 * width)).to_bytes(width * (len(rows) + 1), "little")
        for found in _RUNS.finditer(sides):
            start, end = found.span()
            at, first = divmod(start, width)
            a, b, level = first * cell, (first + end - start) * cell, at * cell
            segments[sides[start] - 1].append(
                (level, a, level, b) if turned else (a, level, b, level)
            )
    return tuple(segments[0]), tuple(segments[1])


def hatching(
    inside: tuple[tuple[bool, ...], ...], cell: float, used: Collection[Cell] = ()
) -> tuple[Segment, ...]:
    """A small gap with squares all round it would pass for squares, so it gets light strokes."""
    return tuple(
        ((col + a) * cell, (row + b) * cell, (col + b) * cell, (row + a) * cell)
        for row, col in _holes(inside)
        if (row, col) not in used
        for a, b in ((0, 0.5), (0, 1), (0.5, 1))
    )


def _holes(inside: tuple[tuple[bool, ...], ...]) -> list[Cell]:
    rows, cols = len(inside), len(inside[0])
    holes: set[Cell] = set()
    # The first gap of a hole has a square above it and one before it.
    corners = [
        (row, col)
        for row in range(1, rows - 1)
        for col in range(1, cols - 1)
        if inside[row - 1][col] and inside[row][col - 1] and not inside[row][col]
    ]
    for corner in corners:
        region = [corner]
        for row, col in region:
            if len(region) > _LARGEST_HOLE or not (0 < row < rows - 1 and 0 < col < cols - 1):
                break
            near = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
            region += [(r, c) for r, c in near if not inside[r][c] and (r, c) not in region]
        else:
            holes.update(region)
    return sorted(holes)
