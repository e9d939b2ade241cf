"""The letters to print in a crossword with no clues, so that its words fit in only one way."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache

from wspdf.core import progress
from wspdf.core.puzzle import Cell, Puzzle
from wspdf.kinds.crossword.bitgrid import bits

_STEPS_PER_SEARCH = 2_000
_WORK = 200_000
"""For choosing letters, and again for sparing them. Only many words of one length use it up."""


def givens(puzzle: Puzzle) -> tuple[Cell, ...]:
    """Squares whose letters leave one solution; often none.

    None of them can be spared, unless proving so would take more than the bounded work.
    """
    solver = _Solver(puzzle)
    chosen: list[Cell] = []
    while solver.work < _WORK and (doubtful := solver.doubt(chosen)):
        chosen.append(max(doubtful, key=solver.telling))
    if solver.work >= _WORK:
        chosen += solver.settle(chosen)
    solver.work = 0
    for cell in chosen[-2::-1]:  # a later letter may have made an earlier one needless
        others = [other for other in chosen if other != cell]
        if solver.work < _WORK and not solver.doubt(others, cell):
            chosen = others
    return tuple(sorted(chosen))


class _Solver:
    """Each slot has a mask of the words that could still go in it."""

    def __init__(self, puzzle: Puzzle) -> None:
        copies = Counter(entry.cells for entry in puzzle.entries)
        self.words = list(copies)
        self.copies = list(copies.values())
        index = {word: i for i, word in enumerate(self.words)}
        self.answer = [index[entry.cells] for entry in puzzle.entries]
        self.paths = [entry.path() for entry in puzzle.entries]
        self.work = 0
        self.having: dict[tuple[int, str], int] = {}
        """The words with a letter at a position."""
        by_length: Counter[int] = Counter()
        for i, word in enumerate(self.words):
            by_length[len(word)] |= 1 << i
            for key in enumerate(word):
                self.having[key] = self.having.get(key, 0) | 1 << i
        self.fitting = [by_length[len(path)] for path in self.paths]
        self.rivals: dict[int, list[int]] = {}
        self.through: dict[Cell, list[tuple[int, int]]] = {}
        for slot, path in enumerate(self.paths):
            self.rivals.setdefault(len(path), []).append(slot)
            for position, cell in enumerate(path):
                self.through.setdefault(cell, []).append((slot, position))
        self.crossings = [
            [
                (position, other, other_position)
                for position, cell in enumerate(path)
                for other, other_position in self.through[cell][:2]
                if other != slot
            ]
            for slot, path in enumerate(self.paths)
        ]
        self.letters_at = [
            [(letter, mask) for (at, letter), mask in self.having.items() if at == position]
            for position in range(max(map(len, self.words), default=0))
        ]
        self.suiting = lru_cache(maxsize=50_000)(self._suiting)
        if not self.narrow(self.fitting, range(len(self.paths))):  # the entries clash
            self.fitting = [1 << word for word in self.answer]

    def telling(self, cell: Cell) -> tuple[int, float]:
        """Best is a letter in two words, and then one that few other words have there."""
        share = 1.0
        for slot, position in self.through[cell]:
            fitting = self.fitting[slot]
            share *= (fitting & self.agreeing(slot, position)).bit_count() / fitting.bit_count()
        return len(self.through[cell]), -share

    def agreeing(self, slot: int, position: int) -> int:
        return self.having[position, self.words[self.answer[slot]][position]]

    def reveal(self, options: list[int], given: Collection[Cell]) -> list[int]:
        """Keep the words that agree with these squares, and return the slots through them."""
        slots = []
        for cell in given:
            for slot, position in self.through[cell]:
                options[slot] &= self.agreeing(slot, position)
                slots.append(slot)
        return slots

    def settle(self, given: Collection[Cell]) -> list[Cell]:
        """Further squares, until every word follows with no search at all."""
        options = self.fitting[:]
        self.narrow(options, self.reveal(options, given))
        more = []
        for cell in sorted(self.through, key=self.telling, reverse=True):
            if any(options[slot] & ~self.agreeing(slot, at) for slot, at in self.through[cell]):
                more.append(cell)
                self.narrow(options, self.reveal(options, [cell]))
        return more

    def doubt(self, given: Collection[Cell], differing: Cell | None = None) -> list[Cell]:
        """Squares where another solution differs, or may; none if there is surely no other.

        ``differing`` limits the search to solutions with another letter in that square.
        """
        options = self.fitting[:]
        self.reveal(options, given)
        if differing:
            slot, position = self.through[differing][0]
            options[slot] &= ~self.agreeing(slot, position)
        changed = [slot for slot, mask in enumerate(options) if mask != self.fitting[slot]]
        if not self.narrow(options, changed):
            return []
        stack = [(options, list[int]())]
        for _ in range(_STEPS_PER_SEARCH):
            if not stack:
                return []
            if self.work > _WORK:
                break
            self.work += len(options) // 20
            trial, changed = stack.pop()
            if not self.narrow(trial, changed):
                continue
            open_slots = [(mask.bit_count(), s) for s, mask in enumerate(trial) if mask & mask - 1]
            if not open_slots:
                if differences := self.differences(trial):
                    return differences
                continue
            _, slot = min(open_slots)
            # The true word goes first, so that the other solution found is a near one.
            word = trial[slot] & 1 << self.answer[slot] or trial[slot] & -trial[slot]
            for mask in (trial[slot] ^ word, word):
                stack.append(([*trial[:slot], mask, *trial[slot + 1 :]], [slot]))
        return self.differences(options)

    def differences(self, options: list[int]) -> list[Cell]:
        return [
            cell
            for slot, mask in enumerate(options)
            if mask != 1 << self.answer[slot]
            for position, cell in enumerate(self.paths[slot])
            if mask & ~self.agreeing(slot, position)
        ]

    def narrow(self, options: list[int], changed: Collection[int]) -> bool:
        """Strike out words that no crossing word suits, or that are used up. False if stuck."""
        progress.tick()
        queue = dict.fromkeys(changed)
        while queue:
            slot, _ = queue.popitem()
            self.work += 1
            if not (mask := options[slot]):
                return False
            limits = [
                (other, self.suiting(mask, position, other_position))
                for position, other, other_position in self.crossings[slot]
            ]
            if not mask & mask - 1:
                rivals = [s for s in self.rivals[len(self.paths[slot])] if options[s] & mask]
                self.work += len(self.rivals[len(self.paths[slot])]) // 30
                open_rivals = [s for s in rivals if options[s] != mask]
                spare = self.copies[mask.bit_length() - 1] - len(rivals) + len(open_rivals)
                if spare < 0:
                    return False
                if spare == 0:
                    limits += [(rival, ~mask) for rival in open_rivals]
            for other, allowed in limits:
                if options[other] & ~allowed:
                    options[other] &= allowed
                    queue[other] = None
        return True

    def _suiting(self, mask: int, position: int, other_position: int) -> int:
        """The words that could cross one of these."""
        if mask.bit_count() < 4:
            letters = [self.words[word][position] for word in bits(mask)]
        else:
            letters = [letter for letter, words in self.letters_at[position] if words & mask]
        suited = 0
        for letter in letters:
            suited |= self.having.get((other_position, letter), 0)
        return suited
