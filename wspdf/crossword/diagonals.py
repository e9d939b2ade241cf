"""Keeping blocked words off the diagonals. Across and down, every run is inside an entry."""

from collections.abc import Sequence
from functools import lru_cache

from wspdf.crossword.board import Board, bits

Blocked = frozenset[tuple[str, ...]]


@lru_cache(maxsize=4)
def _both_ways(blocked: Blocked) -> Blocked:
    return frozenset(way for word in blocked if len(word) > 1 for way in (word, word[::-1]))


class DiagonalGuard:
    """``words`` are in plain cells, like the blocked ones."""

    def __init__(self, words: Sequence[Sequence[str]], blocked: Blocked) -> None:
        letters = {cell for word in words for cell in word}
        self._words = words
        self._blocked = frozenset(filter(letters.issuperset, _both_ways(blocked)))
        self._sizes = sorted({len(word) for word in self._blocked})

    def __call__(self, board: Board, word: int) -> bool:
        """Whether the diagonals through a placed word are clean."""
        if not self._sizes:
            return True
        filled = board.along | board.athwart
        for step in (board.stride - 1, board.stride + 1):
            starts, near = filled, board.span(word)
            for i in range(1, self._sizes[0]):
                starts &= filled >> i * step
                near |= near >> step
            if not all(self._is_clean(board, filled, spot, step) for spot in bits(starts & near)):
                return False
        return True

    def _is_clean(self, board: Board, filled: int, spot: int, step: int) -> bool:
        while spot > step and filled >> spot - step & 1:
            spot -= step
        cells = []
        while filled >> spot & 1:
            word, index = board.occupant(spot)
            cells.append(self._words[word][index])
            spot += step
        run = tuple(cells)
        for size in self._sizes:
            if size > len(run):
                break
            if any(run[i : i + size] in self._blocked for i in range(len(run) - size + 1)):
                return False
        return True
