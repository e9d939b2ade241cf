"""Placing words one by one where there is room: evenly, apart, and through the whole grid.

Long words go first, each in the least-used direction. What finds no room is left for the packer.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random

from wspdf.kinds.wordsearch.board import AXIS, BACKWARDS, Board, random_bit, run, widened, without
from wspdf.kinds.wordsearch.scanner import Scanner

_CROSSING_CHANCE = 0.45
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
        self.rings = range(0 if inside.bit_count() == board.frame.cols * board.frame.rows else 4)
        """How much further than a cell a word keeps from the others. A shape has tails
        and wings to reach."""
        self._near, self._near_any = [0, 0, 0, 0], 0
        """The cells that are in a word or touch one: on each axis, and on any."""

    def place(self, indexes: Iterable[int], careful: bool = False) -> list[int]:
        """Returns the words that found no place. ``careful`` scans after each word."""
        board, random, limited = self.board, self.rng.random, self.limited
        words, uses = board.words, dict.fromkeys(self.directions, 0)
        for direction, _ in board.spots.values():
            uses[direction] += 1
        left, stride = [], board.steps[1]
        self._near = near = [widened(bits, stride) for bits in board.on_axis]
        self._near_any = near[0] | near[1] | near[2] | near[3]
        order = sorted(indexes, key=lambda index: random() - len(words[index]))
        board.work += len(order) * (100 + len(board.cells) // 8)
        every, used = [*uses], uses.__getitem__
        for index in order:
            ways = [*limited[index]] if index in limited else every
            ways.sort(key=used)
            if self._place(index, ways, uses, careful):
                way, halo = board.spots[index][0], widened(board.covered[index], stride)
                uses[way] += 1
                near[AXIS[way]] |= halo
                self._near_any |= halo
            else:
                left.append(index)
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
        crosses = self.overlap and self.rng.random() < _CROSSING_CHANCE
        for way in ways:
            if beside and uses[way] > uses[beside[0][0]] + 1:
                break
            axis = AXIS[way]
            doublings, thirds, half, end = _shifts(len(board.words[index]), board.steps[axis])
            clashing = self._clashing(index, way) if self.scanner.clashes else 0
            shunned, near, starts = clashing, self._near[axis], board.empty
            for shift in thirds:
                shunned |= near >> shift
            for shift in doublings:
                starts &= starts >> shift
            chosen = starts = starts ^ starts & shunned
            if crosses or not chosen:
                starts = board.starts(index, way, self.overlap)
                chosen = starts ^ starts & shunned ^ chosen or chosen
            if chosen:
                chosen = self._preferred(chosen, half, end)
                if self._take(index, way, chosen, careful):
                    return True
            if starts := starts ^ chosen:
                beside.append((way, without(starts, clashing) or starts))
        return any(self._take(index, way, starts, careful) for way, starts in beside)

    def _preferred(self, starts: int, half: int, end: int) -> int:
        """Those whose middle and ends are clear of the other words; and of those, often the ones
        that reach the edge, which chance would leave bare."""
        near = far = self._near_any
        starts = starts ^ starts & near >> half or starts
        for _ in self.rings:
            far = widened(far, self.board.steps[1])
            starts = without(starts, far >> half) or starts
        first, last = starts & near, starts & near >> end
        starts = starts ^ (first | last) or starts ^ first & last or starts
        if self.rng.random() < _EDGE_CHANCE:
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


@lru_cache(maxsize=1024)
def _shifts(length: int, step: int) -> tuple[list[int], list[int], int, int]:
    """For a word of this length: the shifts that make runs of two cells out of single ones, then
    of four, up to its length; those to its every third cell, of which any three in a row hold one;
    and those to its middle and its end."""
    doublings = [*_shifts((length + 1) // 2, step)[0], length // 2 * step] if length > 1 else []
    thirds = [*range(2 * step, length * step, 3 * step)]
    return doublings, thirds, length // 2 * step, (length - 1) * step
