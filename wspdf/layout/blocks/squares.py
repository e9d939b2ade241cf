"""The lines of a grid that has gaps: the outline of a shape, and a crossword's squares."""

import re
from operator import add

from wspdf.core.puzzle import Cell

Segment = tuple[float, float, float, float]


def edges(inside: tuple[tuple[bool, ...], ...], cell: float, sides: int) -> tuple[Segment, ...]:
    """The lines that have a cell on exactly this many of their two sides."""
    segments: list[Segment] = []
    run = re.compile(bytes([sides]) + b"+")
    for turned, rows in enumerate((inside, tuple(zip(*inside, strict=True)))):
        blank = (False,) * len(rows[0])
        for at, pair in enumerate(zip((blank, *rows), (*rows, blank), strict=True)):
            for found in run.finditer(bytes(map(add, *pair))):
                a, b, level = found.start() * cell, found.end() * cell, at * cell
                segments.append((level, a, level, b) if turned else (a, level, b, level))
    return tuple(segments)


def hatching(inside: tuple[tuple[bool, ...], ...], cell: float) -> tuple[Segment, ...]:
    """A small gap with squares all round it would pass for squares, so it gets light strokes."""
    rows, cols = len(inside), len(inside[0])
    gaps = {(row, col) for row in range(rows) for col in range(cols) if not inside[row][col]}
    hatched: list[Cell] = []
    while gaps:
        region = [gaps.pop()]
        for row, col in region:
            near = gaps & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
            region += near
            gaps -= near
        if len(region) <= 4 and all(0 < r < rows - 1 and 0 < c < cols - 1 for r, c in region):
            hatched += region
    return tuple(
        ((col + a) * cell, (row + b) * cell, (col + b) * cell, (row + a) * cell)
        for row, col in sorted(hatched)
        for a, b in ((0, 0.5), (0, 1), (0.5, 1))
    )
