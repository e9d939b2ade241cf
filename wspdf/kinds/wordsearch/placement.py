"""The search for a place for every word.

Long words go first, each in the least-used direction. While any is left over, a few words are
lifted and all are tried again; a round that makes things worse is usually undone. The longer this
goes on, the more tight packing counts against even directions. Work is counted, never timed.
"""

from collections.abc import Iterable, Sequence
from math import log
from random import Random
from typing import TypeVar

from wspdf.kinds.wordsearch.board import AXIS, BACKWARDS, Board, quarters, random_bit, run
from wspdf.kinds.wordsearch.scanner import Scanner

_Item = TypeVar("_Item")

_CROSSING_CHANCE = 0.4
_EDGE_CHANCE = 0.4
_EVEN_ROUNDS = 25
_STRAIGHT_ROUNDS = 400
"""After this many rounds, rows and columns are preferred: they pack better than diagonals."""
_TEMPERATURE = 2.0
_TRIES = 6


class Placer:
    def __init__(
        self,
        board: Board,
        scanner: Scanner,
        directions: Sequence[str],
        rng: Random,
        overlap: bool,
        unused: int = 0,
        exact: bool = False,
    ) -> None:
        """At least ``unused`` cells are left empty, and with ``exact`` no more than that."""
        self.board, self.scanner, self.rng = board, scanner, rng
        self.overlap, self.unused, self.exact = overlap, unused, exact
        self.uses = dict.fromkeys(self._shuffled(directions), 0)
        self.quarters = self._shuffled(quarters(board.frame))
        inside, stride = board.frame.inside, board.steps[1]
        self.edge = inside & ~(inside << 1 & inside >> 1 & inside << stride & inside >> stride)
        self.careful = False
        """Scan after each word, and not just at the end."""
        self.rounds = 0
        self.waiting = list(range(len(board.words)))
        self.letters_left = sum(map(len, board.words))
        self._shifts = 0
        self._shift_cost = 3 + len(board.cells) // 400

    @property
    def work(self) -> int:
        """In units of roughly a tenth of a microsecond."""
        return self._shifts * self._shift_cost + self.board.work

    def run(self, budget: int) -> bool:
        """Place every waiting word, unless the work passes the budget first."""
        self.waiting = self._place_all(self.waiting, 1)
        while self.waiting or self._owed() > 0 or (self.exact and self._owed()):
            if self.work > budget or self._hopeless():
                return False
            self._round()
        return True

    def lift(self, index: int) -> None:
        self._lift(index)
        self.waiting.append(index)

    def cover(self, cells: range) -> None:
        """Move a word onto one of these cells, to break up what a hidden message spells there.

        A word from further down is best: moving it does not shift the message up to this point.
        """
        board, rng = self.board, self.rng
        later = [index for index, spot in board.spots.items() if spot[1] > cells[-1]]
        index = rng.choice(later or list(board.spots))
        self._lift(index)
        opened = self._open_cells(index)
        for direction in rng.sample(list(self.uses), len(self.uses)):
            step = board.steps[AXIS[direction]]
            reaching = (run(len(opened), step) << rng.choice(cells)) >> (len(opened) - 1) * step
            starts = self._starts(opened, direction) & reaching
            if starts and self._choose(index, direction, starts):
                return
        self.waiting.append(index)

    def _shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        random = self.rng.random
        return sorted(items, key=lambda _: random())

    def _owed(self) -> int:
        """The crossings still needed to leave enough cells empty."""
        return self.letters_left + self.unused - self.board.empty.bit_count()

    def _hopeless(self) -> bool:
        return not self.overlap and self._owed() > 0

    def _cost(self) -> int:
        return self.letters_left + (abs(self._owed()) if self.exact else self._owed())

    def _round(self) -> None:
        board, rng = self.board, self.rng
        self.rounds += 1
        self._shifts += 60 + len(board.spots)
        allowed = self._cost() - _TEMPERATURE * log(1 - rng.random())
        lifted = rng.sample(list(board.spots), min(rng.randint(2, 4), len(board.spots)))
        before = {index: board.spots[index] for index in lifted}
        for index in lifted:
            self._lift(index)
        tried = self.waiting + lifted
        left = self._place_all(tried, 4)
        if self._cost() <= allowed or (self.waiting and not left):
            self.waiting = left
            return
        for index in tried:
            if index in board.spots:
                self._lift(index)
        for index, spot in before.items():
            self._put(index, *spot)

    def _place_all(self, indexes: Iterable[int], jitter: float) -> list[int]:
        """Roughly the longest first. Returns those that found no place."""
        words, random = self.board.words, self.rng.random
        ordered = sorted(indexes, key=lambda index: jitter * random() - len(words[index]))
        tight = self.exact or self.rounds > _EVEN_ROUNDS
        place = self._place_tightly if tight else self._place_evenly
        return [index for index in ordered if not place(index)]

    def _put(self, index: int, direction: str, start: int) -> None:
        self.board.put(index, direction, start)
        self.uses[direction] += 1
        self.letters_left -= len(self.board.words[index])
        self._shifts += 40

    def _lift(self, index: int) -> None:
        self.uses[self.board.spots[index][0]] -= 1
        self.letters_left += len(self.board.words[index])
        self.board.lift(index)

    def _place_evenly(self, index: int) -> bool:
        opened, uses, rounds = self._open_cells(index), self.uses, self.rounds
        for direction in sorted(self._shuffled(uses) if rounds else uses, key=uses.__getitem__):
            if not (starts := self._starts(opened, direction)):
                continue
            chosen = starts
            if self.overlap and (rounds or self.rng.random() < _CROSSING_CHANCE):
                chosen = starts ^ self._by_crossings(starts, len(opened), direction)[0] or starts
            if not rounds:
                chosen = self._spread(chosen, len(opened), self.board.steps[AXIS[direction]])
            if self._choose(index, direction, chosen) or self._choose(
                index, direction, starts ^ chosen
            ):
                return True
        return False

    def _spread(self, starts: int, length: int, step: int) -> int:
        """Those in the emptiest quarter; and often at the edge, which chance would leave bare."""
        empty, most = self.board.empty, -1.0
        for bits, share in self.quarters:
            if (room := (bits & empty).bit_count() * share) > most:
                most, emptiest = room, bits
        half = length // 2 * step
        starts = starts & emptiest >> half or starts
        if (chance := self.rng.random()) < _EDGE_CHANCE:
            along = starts & self.edge >> half if chance < _EDGE_CHANCE / 2 else 0
            return along or starts & (self.edge | self.edge >> (length - 1) * step) or starts
        return starts

    def _place_tightly(self, index: int) -> bool:
        """Prefer crossings, and ends that butt against a word or an edge."""
        opened, empty = self._open_cells(index), self.board.empty
        most = max(self._owed(), 0) if self.exact else 3
        slant = 1.5 if self.rounds > _STRAIGHT_ROUNDS else 0
        choices = []
        for direction, uses in self.uses.items():
            if not (starts := self._starts(opened, direction)):
                continue
            step = self.board.steps[AXIS[direction]]
            head, tail = ~(empty << step), ~(empty >> len(opened) * step)
            drawback = slant * (AXIS[direction] > 1) + uses / len(self.board.words)
            groups = self._by_crossings(starts, len(opened), direction)[: most + 1]
            for crossings, group in enumerate(groups):
                if group:
                    both, either = group & head & tail, group & (head | tail)
                    merit = crossings + 0.4 * (bool(both) + bool(either)) + self.rng.random()
                    choices.append((drawback - merit, direction, both or either or group))
        choices.sort()
        return any(self._choose(index, way, starts) for _, way, starts in choices[:_TRIES])

    def _choose(self, index: int, direction: str, starts: int) -> bool:
        """Take one of the starts. Once room is short, it is the snugger of two."""
        board, random = self.board, self.rng.random
        for _ in range(_TRIES):
            if not starts:
                break
            start = random_bit(starts, random())
            if (self.rounds or self.exact) and starts & starts - 1:
                near, other = (
                    board.around(board.frame.inside ^ board.empty),
                    random_bit(starts, random()),
                )
                shape = run(len(board.words[index]), board.steps[AXIS[direction]])
                if (near >> other & shape).bit_count() > (near >> start & shape).bit_count():
                    start = other
            self._put(index, direction, start)
            if not self.careful or not self.scanner.through(board, board.cells, board.path(index)):
                return True
            self._lift(index)
            starts ^= 1 << start
        return False

    def _open_cells(self, index: int) -> list[int]:
        """For each letter of a word, the cells where it may stand."""
        board, word = self.board, self.board.words[index]
        empty, holding = board.empty, board.holding
        opened = [empty | holding[cell] for cell in word] if self.overlap else [empty] * len(word)
        # Touching is not always an offence, so this short cut is dropped now and then.
        if self.scanner.clashes and self.rounds % 4 < 3:
            for i, cell in enumerate(word):
                others = sum(holding[other] for other in self.scanner.clashes.get(cell, ()))
                opened[i] &= ~(board.around(others) & empty)
            self._shifts += 6 * len(word)
        return opened

    def _starts(self, opened: list[int], direction: str) -> int:
        axis = AXIS[direction]
        step, free = self.board.steps[axis], self.board.frame.inside ^ self.board.on_axis[axis]
        starts, shift = free, 0
        for cells in reversed(opened) if direction in BACKWARDS else opened:
            starts &= (cells & free) >> shift
            if not starts:
                break
            shift += step
        self._shifts += 6 + shift // step
        return starts

    def _by_crossings(self, starts: int, length: int, direction: str) -> tuple[int, int, int, int]:
        """The starts that share no cell, one, two, and three or more."""
        step = self.board.steps[AXIS[direction]]
        taken = self.board.frame.inside ^ self.board.empty
        one = two = three = 0
        for _ in range(length):
            shared = taken & starts
            three |= two & shared
            two |= one & shared
            one |= shared
            taken >>= step
        self._shifts += 2 * length + 6
        return starts ^ one, one ^ two, two ^ three, three
