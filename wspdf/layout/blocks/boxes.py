"""Rows of squares or blanks, one for each letter, that break between words where they can."""

from collections.abc import Sequence

WORD_GAP = 0.6
"""Between two words, in squares."""


def in_rows(lengths: Sequence[int], across: float) -> list[list[float]]:
    """Where each letter starts, in squares, row after row. A row is ``across`` squares wide."""
    rows: list[list[float]] = [[]]
    x = 0.0
    for length in lengths:
        if rows[-1] and x + length > across + 1e-6:
            rows.append([])
            x = 0
        for _ in range(length):
            if rows[-1] and x + 1 > across + 1e-6:
                rows.append([])
                x = 0
            rows[-1].append(x)
            x += 1
        x += WORD_GAP
    return rows


def span(lengths: Sequence[int]) -> float:
    """In squares, on one row."""
    return sum(lengths) + WORD_GAP * (len(lengths) - 1)
