"""Placing words one by one where there is room: evenly, apart, and through the whole grid.

Long words go first, each in the least-used direction. What finds no room is left for the packer.
"""

from collections.abc import Iterable, Sequence
from random import Random

from wspdf.kinds.wordsearch.board import AXIS, BACKWARDS, Board, random_bit, run, widened
from wspdf.kinds.wordsearch.scanner import Scanner

_CROSSING_CHANCE = 0.4
_EDGE_CHANCE = 0.4
_TRIES = 6


class Placer:
    def __init__(
        self,
        board: Board,
        scanner: Scanner,
        directions: Sequence[str],
        limited: dict[int, tuple[str, ...]],
        rng: Random,
        overlap: bool,
    ) -> None:
        """``limited`` gives the directions of each word that may not take them all."""
        self.board, self.scanner, self.rng, self.overlap = board, scanner, rng, overlap
        self.directions, self.limited = sorted(directions, key=lambda _: rng.random()), limited
        inside, stride = board.frame.inside, board.steps[1]
        self.edge = inside & ~(inside << 1 & inside >> 1 & inside << stride & inside >> stride)
        self.rings = 0 if inside.bit_count() == board.frame.cols * board.frame.rows else 4
        """How much further than a cell a word keeps from the others. A shape has tails
        and wings to reach."""

    def place(self, indexes: Iterable[int], careful: bool = False) -> list[int]:
        """Returns the words that found no place. ``careful`` scans after each word."""
        board, random, limited = self.board, self.rng.random, self.limited
        words, uses = board.words, dict.fromkeys(self.directions, 0)
        for direction, _ in board.spots.values():
            uses[direction] += 1
        left = []
        for index in sorted(indexes, key=lambda index: random() - len(words[index])):
            ways = sorted(limited.get(index, uses), key=uses.__getitem__)
            if self._place(index, ways, uses, careful):
                uses[board.spots[index][0]] += 1
            else:
                left.append(index)
            board.work += 100 + len(board.cells) // 8
        return left

    def cover(self, cells: range) -> list[int]:
        """Move a word onto one of these cells, to break up what a hidden message spells there.

        A word from further down is best: moving it does not shift the message up to this point.
        Returns the word, if it is left without a place.
        """
        board, rng = self.board, self.rng
        later = [index for index, spot in board.spots.items() if spot[1] > cells[-1]]
        index = rng.choice(later or list(board.spots))
        board.lift([index])
        ways, length = self.limited.get(index, self.directions), len(board.words[index])
        for way in rng.sample(ways, len(ways)):
            step = board.steps[AXIS[way]]
            reaching = (run(length, step) << rng.choice(cells)) >> (length - 1) * step
            if self._take(index, way, board.starts(index, way, self.overlap) & reaching, True):
                return []
        return [index]

    def _place(self, index: int, ways: list[str], uses: dict[str, int], careful: bool) -> bool:
        """A spot beside a parallel word is taken only to keep the directions even."""
        board = self.board
        beside: list[tuple[str, int]] = []
        length, stride = len(board.words[index]), board.steps[1]
        for way in ways:
            if beside and uses[way] > uses[beside[0][0]] + 1:
                break
            if not (starts := board.starts(index, way, self.overlap)):
                continue
            axis = AXIS[way]
            step = board.steps[axis]
            if self.scanner.clashes:
                starts = starts & ~self._clashing(index, way) or starts
            if apart := starts & ~_alongside(widened(board.on_axis[axis], stride), length, step):
                chosen = self._preferred(apart, length, step)
                if self._take(index, way, chosen, careful):
                    return True
                starts ^= chosen
            beside.append((way, starts))
        return any(self._take(index, way, starts, careful) for way, starts in beside)

    def _preferred(self, starts: int, length: int, step: int) -> int:
        """Often those that cross a word, or reach the edge, which chance would leave bare; and of
        those, the ones whose middle and ends are clear of the other words."""
        board, random = self.board, self.rng.random
        taken, half, end = board.frame.inside ^ board.empty, length // 2 * step, (length - 1) * step
        if self.overlap and random() < _CROSSING_CHANCE:
            crossing = 0
            for shift in range(0, end + 1, step):
                crossing |= taken >> shift
            starts = starts & crossing or starts
        near = far = widened(taken, board.steps[1])
        starts = starts & ~(near >> half) or starts
        for _ in range(self.rings):
            far = widened(far, board.steps[1])
            starts = starts & ~(far >> half) or starts
        starts = starts & ~(near | near >> end) or starts & ~(near & near >> end) or starts
        if random() < _EDGE_CHANCE:
            return starts & (self.edge | self.edge >> end) or starts
        return starts

    def _take(self, index: int, direction: str, starts: int, careful: bool) -> bool:
        board, tries = self.board, _TRIES
        while starts and tries:
            start = random_bit(starts, self.rng.random())
            board.put(index, direction, start)
            if not careful or not self._offends(index):
                return True
            board.lift([index])
            starts ^= 1 << start
            tries -= 1
        return False

    def _offends(self, index: int) -> bool:
        board, flat = self.board, self.scanner.flat(self.board.cells)
        board.work += len(flat) // 3
        return any(self.scanner.through(board, flat, at) for at in board.path(index))

    def _clashing(self, index: int, direction: str) -> int:
        """The starts at which a letter would touch one that makes a word of two with it."""
        board, clashes = self.board, self.scanner.clashes
        word, step, found = board.words[index], board.steps[AXIS[direction]], 0
        for at, cell in enumerate(word[::-1] if direction in BACKWARDS else word):
            others = sum(board.holding[other] for other in clashes.get(cell, ()))
            found |= (widened(others, board.steps[1]) & board.empty) >> at * step
        board.work += 6 * len(word)
        return found


def _alongside(near: int, length: int, step: int) -> int:
    """The starts at which three cells in a row, or more, could be ``near``."""
    if length < 3:
        return 0
    three = near & near >> step & near >> 2 * step
    found = three | three >> (length - 3) * step
    for at in range(2, length - 3, 2):
        found |= three >> at * step
    return found
