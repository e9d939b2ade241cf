"""Choosing a layout for a list: a good one, or one that a class set has not used yet."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from wspdf.core import progress
from wspdf.kinds.crossword.bitgrid import (
    BitGrid,
    Frame,
    Layout,
    Words,
    bits,
    extent,
    members,
    turned,
    widest,
)
from wspdf.kinds.crossword.islands import families, fewest_groups, packed
from wspdf.kinds.crossword.search import LARGEST, Guard, Search

_TRIES, _TRIES_APART = 6, 60
_MOST_LISTED = 30_000
"""Steps for listing every layout. They are enough for any list that a class set could use up."""


class Layouts:
    """Those of one list, within a frame that is no taller than wide."""

    def __init__(self, words: Words, guard: Guard, rng: Random, largest: Frame) -> None:
        self._words, self._guard, self._rng, self._largest = words, guard, rng, largest
        self._search = Search(words, guard, rng)

    def joined(self) -> Layout:
        """As many words as can be joined in one group. Empty if no word is short enough."""
        short = sum(1 << i for i, word in enumerate(self._words) if len(word) <= self._largest.cols)
        if not (chosen := max((short & each for each in families(self._words)), key=int.bit_count)):
            return ()
        layout = self._search.arrange(chosen, self._largest)
        if len(layout) == len(self._words) or len(layout) >= len(self.groups()[0]):
            return layout
        return max(layout, self._again(self.groups()[0], searched=True) or (), key=len)

    def groups(self) -> tuple[Layout, ...]:
        return fewest_groups(self._words, self._guard)

    def outliers(self) -> list[int]:
        """The words outside the largest group."""
        return sorted(each.word for group in self.groups()[1:] for each in group)

    def apart(self) -> Layout | None:
        """Every word, in the fewest groups. None if they do not fit."""
        groups = [self._again(group) or group for group in self.groups()]
        layout = packed(groups, self._words, self._largest, self._rng)
        if not layout and (sure := self.sure()) and self._fits(sure):
            return sure
        return layout

    def sure(self) -> Layout | None:
        """A layout of every word that any seed can fall back on, so its size is safe advice."""
        layout = packed(self.groups(), self._words, LARGEST, Random(0))
        return layout and widest(layout, self._words)

    def others(self, first: Layout, apart: bool) -> Iterator[Layout]:
        """More layouts of the same words: near ones, and then all that there are."""
        if apart:
            yield from (widest(self.apart() or first, self._words) for _ in range(_TRIES_APART))
            return
        yield from (self._varied(first) for _ in range(_TRIES))
        listed = _every_layout(self._words, self._guard, members(first), self._largest)
        yield from self._rng.sample(listed, len(listed))
        yield from map(turned, self._rng.sample(listed, len(listed)))

    def _fits(self, layout: Layout) -> bool:
        return self._largest.holds(extent(layout, self._words))

    def _again(self, known: Layout, searched: bool = False) -> Layout | None:
        """This seed's own layout of words that are known to join. None if they do not fit."""
        known = widest(known, self._words)
        if max(len(self._words[each.word]) for each in known) > self._largest.cols:
            return None
        if not searched:
            layout = self._search.arrange(members(known), self._largest)
            if len(layout) == len(known):
                return layout
        return self._varied(known) if self._fits(known) else None

    def _varied(self, known: Layout) -> Layout:
        rows, cols = extent(known := widest(known, self._words), self._words)
        frame = Frame(*map(min, (rows + 1, cols + 1), self._largest))
        return widest(self._search.varied(known, frame), self._words)


@lru_cache(maxsize=8)
def _every_layout(words: Words, guard: Guard, chosen: int, largest: Frame) -> list[Layout]:
    """Each connected layout of the chosen words once, turned to be no taller than wide."""
    side = min(sum(len(words[word]) for word in bits(chosen)), largest.cols)
    grid = BitGrid(words, Frame(side, side), margin=side // 2 + 1)
    first = next(bits(chosen))
    stack, found = [(grid, first, grid.middle(first, False))], []
    seen: set[tuple[int, ...]] = set()
    while stack and len(seen) < _MOST_LISTED:
        progress.tick()
        grid, word, spot = stack.pop()
        if (starts := (*grid.start[:word], spot, *grid.start[word + 1 :])) in seen:
            continue
        seen.add(starts)
        grid = grid.copy()
        grid.place(word, spot)
        if not guard(grid, [word]):
            continue
        for word, spots, _ in grid.openings(bits(chosen ^ grid.placed)):
            stack += ((grid, word, spot) for spot in bits(spots))
        if grid.placed == chosen:
            found.append(widest(grid.layout(), words))
    return [layout for layout in found if largest.holds(extent(layout, words))]
