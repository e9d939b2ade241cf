"""Finding a connected layout with many crossings in a small frame.

Words are placed greedily: one that crosses twice, or else two that close a loop, or else any. The
best of several such drafts is then annealed, by lifting a few words and placing them again. The
frame is tight from the start, and grows only while words are left over. Every loop is bounded by
steps.
"""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from wspdf.core import limits, progress
from wspdf.kinds.crossword.bitgrid import BitGrid, Frame, Layout, Move, Words, any_bit, bits

LARGEST = Frame(limits.GRID_SIDE, limits.GRID_SIDE)
_CELLS_PER_LETTER, _SPARE_CELLS = 2.04, 30
_WIDTH_TO_HEIGHT = 1.2
_HEAT = 0.3
"""A change that loses this many crossings is kept about one time in three."""
_LARGEST_CLUSTER = 2
_LARGEST_BRANCH = 9
_FEW_LEAVES, _MANY_LEAVES = 3, 30
"""Lifting many finds more loops, but they do not always all fit again."""
_WAITING = 4

Guard = Callable[[BitGrid, Sequence[int]], bool]
"""Whether the words that have just moved may stay."""


def frame_for(area: float, longest: int, largest: Frame) -> Frame:
    """A frame of about this area, a little wider than tall if ``largest`` allows."""
    wide = max(longest, round(math.sqrt(area * _WIDTH_TO_HEIGHT)), round(area / largest.rows))
    cols = min(wide, largest.cols)
    return Frame(min(max(round(area / cols), 2), cols, largest.rows), cols)


def _joined(links: Sequence[int], word: int, most: int) -> int:
    """The words connected to this one, giving up once there are more than ``most``."""
    found, fresh = 1 << word, links[word]
    while fresh and (found := found | fresh).bit_count() <= most:
        reached = 0
        while fresh:
            word = fresh.bit_length() - 1
            fresh ^= 1 << word
            reached |= links[word]
        fresh = reached & ~found
    return found


class Search:
    """Sets of words are masks of their numbers."""

    def __init__(self, words: Words, guard: Guard, rng: Random) -> None:
        self.words, self.guard, self.rng = words, guard, rng
        self._holders: dict[int, int] = {}
        for word, spelling in enumerate(words):
            for letter in spelling:
                self._holders[letter] = self._holders.get(letter, 0) | 1 << word
        counts = Counter(letter for spelling in words for letter in spelling)
        weight = 100 / counts.total()
        self._ease = [
            weight * sum(counts[letter] for letter in spelling) / len(spelling) - len(spelling)
            for spelling in words
        ]
        """Short words of common letters are kept for last, when there is little room."""

    def arrange(self, chosen: int, largest: Frame) -> Layout:
        """The best layout found: first by words placed, then by crossings.

        ``largest`` is no taller than wide, and as wide as the longest word.
        """
        grid = self._fit(chosen, largest)
        return (self._polish(grid, chosen) if grid.placed == chosen else grid).layout()

    def _fit(self, chosen: int, largest: Frame) -> BitGrid:
        """As many words as possible, in the first frame that held so many."""
        sizes = [len(self.words[word]) for word in bits(chosen)]
        count, longest = len(sizes), max(sizes)
        # A few words fit a tight frame in so few ways that a class set would repeat itself.
        area = _CELLS_PER_LETTER * sum(sizes) + _SPARE_CELLS + 6 * max(10 - count, 0)
        empty = BitGrid(self.words, frame_for(area, longest, largest))
        best = grid = self._best_draft(empty, chosen)
        growth = 0.08
        while True:
            before, idle = best.placed.bit_count(), 0
            patience = 2000 if grid.frame == largest else min(8 * count, 300)
            while best.placed != chosen and idle < patience:
                grid = self.step(grid, chosen ^ grid.placed, 3.0)
                idle += 1
                if grid.placed.bit_count() > best.placed.bit_count():
                    best, idle = grid, 0
            ample = sum(len(self.words[word]) for word in bits(best.placed)) // 2 + longest
            if best.placed == chosen or grid.frame == largest or grid.frame.rows >= ample:
                return best
            if best.placed.bit_count() == before:
                growth *= 2
            while grid.frame.holds(frame := frame_for(area, longest, largest)):
                area *= 1 + growth
            grid = BitGrid(self.words, Frame(*map(max, frame, grid.frame))).holding(grid.layout())

    def _best_draft(self, empty: BitGrid, chosen: int) -> BitGrid:
        count = chosen.bit_count()
        best, record = None, 0.0
        # Few drafts of a short list, or every seed would find the same best layout.
        for _ in range(min(count**2 // 10, 20, 800 // count if count < 100 else 0)):
            progress.tick()
            grid = empty.copy()
            placed = self._fill(grid, self._in_order(chosen))
            score = grid.crossings + 0.7 * len(placed)
            if score > record and self.guard(grid, placed):
                best, record = grid, score
        return best or self.draft(empty, chosen)

    def draft(self, empty: BitGrid, chosen: int) -> BitGrid:
        """One greedy layout, of at least one word. It is guarded move by move, so never wasted."""
        grid, pool = empty.copy(), self._in_order(chosen)
        while pool and (moves := self._next_moves(grid, pool)):
            progress.tick()
            for word, spot in moves:
                grid.place(word, spot)
                pool.remove(word)
            if not self.guard(grid, [word for word, _ in moves]):
                for word, _ in moves:
                    grid.lift(word)
        return grid

    def _in_order(self, chosen: int) -> list[int]:
        noise = 1.5 + 24 / chosen.bit_count()
        return sorted(bits(chosen), key=lambda word: self._ease[word] + noise * self.rng.random())

    def _polish(self, grid: BitGrid, chosen: int) -> BitGrid:
        """More crossings. A word may be left out for a while, at a price that rises meanwhile."""
        count = chosen.bit_count()
        steps = min(count**3 // 300, 5 * count // 2, 25_000 // count)
        best, price = grid, 1.0
        for _ in range(steps):
            grid = self.step(grid, chosen ^ grid.placed, price, _MANY_LEAVES)
            if grid.placed != chosen:
                price = min(price * 1.02, 5.0)
                continue
            price = max(price * 0.98, 0.3)
            if grid.crossings > best.crossings:
                best = grid
        return best

    def varied(self, layout: Layout, frame: Frame) -> Layout:
        """Another layout of the same words, reached by small changes; at worst the same one."""
        whole = grid = BitGrid(self.words, frame).holding(layout)
        for _ in range(min(15 * len(layout), 300)):
            grid = self.step(grid, whole.placed ^ grid.placed, 1.0)
            if grid.placed == whole.placed:
                whole = grid
        return whole.layout()

    def step(self, grid: BitGrid, waiting: int, price: float, leaves: int = _FEW_LEAVES) -> BitGrid:
        """A changed copy if it is good enough, or else the same grid.

        ``price`` is what a word is worth, in crossings.
        """
        progress.tick()
        rng, trial = self.rng, grid.copy()
        pool = list(dict.fromkeys(any_bit(waiting, rng) for _ in range(_WAITING) if waiting))
        lifted = self._lift_cluster(trial, self._where_to_lift(grid, pool))
        lifted += self._lift_leaves(trial, leaves)
        lifted.sort(key=lambda _: rng.random())
        placed = self._fill(trial, pool + lifted)
        gain: float = trial.crossings - grid.crossings
        gain += price * (trial.placed.bit_count() - grid.placed.bit_count())
        if gain < _HEAT * math.log(1 - rng.random()):
            return grid
        if _joined(trial.links, trial.placed.bit_length() - 1, len(self.words)) != trial.placed:
            return grid
        moved = [word for word in placed if trial.start[word] != grid.start[word]]
        return trial if self.guard(trial, moved) else grid

    def _where_to_lift(self, grid: BitGrid, waiting: Sequence[int]) -> int:
        """Any placed word; often one that a waiting word could cross if it had room."""
        if waiting and self.rng.random() < 0.5:
            letter = self.rng.choice(self.words[waiting[0]])
            if holders := self._holders[letter] & grid.placed:
                return any_bit(holders, self.rng)
        return any_bit(grid.placed, self.rng)

    def _lift_cluster(self, grid: BitGrid, word: int) -> list[int]:
        """Lift a few neighbours, and small branches that hung on them. Large ones stay, adrift."""
        lifted = []
        edge = 0
        for _ in range(1 + int(self.rng.random() * _LARGEST_CLUSTER)):
            edge = (edge | grid.links[word]) & ~(1 << word)
            grid.lift(word)
            lifted.append(word)
            if not edge:
                break
            word = any_bit(edge, self.rng)
        while (stray := grid.stray()) is not None:
            edge = (edge | grid.links[stray]) & ~(1 << stray)
            grid.lift(stray)
            lifted.append(stray)
        while edge:
            branch = _joined(grid.links, edge.bit_length() - 1, _LARGEST_BRANCH)
            edge &= ~branch
            if branch.bit_count() <= min(_LARGEST_BRANCH, grid.placed.bit_count() // 2):
                for word in bits(branch):
                    grid.lift(word)
                    lifted.append(word)
        return lifted

    def _lift_leaves(self, grid: BitGrid, most: int) -> list[int]:
        """Words that cross only once cost nothing to lift, and may close a loop in the new gap."""
        leaves = [word for word, links in enumerate(grid.links) if links.bit_count() == 1]
        self.rng.shuffle(leaves)
        for word in leaves[:most]:
            grid.lift(word)
        return leaves[:most]

    def _fill(self, grid: BitGrid, pool: list[int]) -> list[int]:
        """Place what can be placed, and return those words."""
        placed = []
        while pool and (moves := self._next_moves(grid, pool)):
            for word, spot in moves:
                grid.place(word, spot)
                pool.remove(word)
                placed.append(word)
        return placed

    def _next_moves(self, grid: BitGrid, pool: Sequence[int]) -> tuple[Move, ...]:
        """A word that crosses twice, or two that close a loop, or the first that crosses at all."""
        if not grid.placed:
            return ((pool[0], grid.middle(pool[0], self.rng.random() < 0.5)),)
        singles = []
        for word, spots, doubles in grid.openings(pool):
            if doubles:
                return ((word, any_bit(doubles, self.rng)),)
            singles.append((word, spots))
        if len(singles) > 1 and (loop := grid.loop(singles)):
            return loop
        return ((singles[0][0], any_bit(singles[0][1], self.rng)),) if singles else ()
