"""Measuring a figure held as rows of pixels, ``1`` inside and ``0`` outside."""

from collections.abc import Sequence

from wspdf.core import limits


def bounds(pixels: Sequence[str]) -> tuple[int, int, int, int]:
    """Left, top, right and bottom of the figure."""
    inked = {y: row for y, row in enumerate(pixels) if "1" in row}
    left = min(row.index("1") for row in inked.values())
    right = max(row.rindex("1") for row in inked.values())
    return left, min(inked), right + 1, max(inked) + 1


def cropped(pixels: Sequence[str]) -> list[str]:
    left, top, right, bottom = bounds(pixels)
    return [row[left:right] for row in pixels[top:bottom]]


def least_rows(pixels: Sequence[str]) -> int:
    """More rows for a figure with a long edge for its area: 11 for a disc, about 20 for a star."""
    columns = ["".join(column) for column in zip(*pixels, strict=True)]
    edge = 2 * sum(f"0{line}".count("01") for line in (*pixels, *columns))
    area = sum(row.count("1") for row in pixels)
    widest = limits.GRID_SIDE * len(pixels) // len(columns)
    return max(min(round(6 + len(pixels) * edge / area), 30, widest), 1)
