"""Words that cannot all be joined: the fewest groups that hold them, set in one grid."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from wspdf.core import progress
from wspdf.kinds.crossword.bitgrid import (
    BitGrid,
    Frame,
    Layout,
    Words,
    any_bit,
    bits,
    extent,
    members,
    rectangle,
    turned,
    widest,
)
from wspdf.kinds.crossword.search import LARGEST, Guard, Search, frame_for

_STEPS_PER_WORD, _MOST_STEPS = 150, 3_000
_TRIES_PER_FRAME = 4


def families(words: Words) -> list[int]:
    """The sets of words that shared letters link together, as masks, the largest first."""
    found: list[tuple[int, set[int]]] = []
    for word, spelling in enumerate(words):
        family, letters = 1 << word, set(spelling)
        for other in [each for each in found if not each[1].isdisjoint(spelling)]:
            found.remove(other)
            family, letters = family | other[0], letters | other[1]
        found.append((family, letters))
    return sorted((mask for mask, _ in found), key=lambda mask: (-mask.bit_count(), mask & -mask))


@lru_cache(maxsize=64)
def fewest_groups(words: Words, guard: Guard) -> tuple[Layout, ...]:
    """Connected layouts that hold every word between them, the largest first.

    The search is long, so it depends on the words alone, and a class set shares it. Whether a list
    can be joined then does not depend on the seed.
    """
    search = Search(words, guard, Random(0))
    groups = [group for family in families(words) for group in _groups_of(family, search)]
    return tuple(sorted(groups, key=len, reverse=True))


def _groups_of(family: int, search: Search) -> list[Layout]:
    first = search.arrange(family, LARGEST)
    if not (rest := family ^ members(first)):
        return [first]
    sizes = [len(search.words[word]) for word in bits(family)]
    roomy = frame_for(4 * sum(sizes) + 100, max(sizes), LARGEST)
    empty = BitGrid(search.words, Frame(*map(max, roomy, extent(first, search.words))))
    grids = [empty.holding(first)]
    while rest:
        grids.append(search.draft(empty, rest))
        rest ^= grids[-1].placed
    # Break up the smallest group, and pass words between the others until they hold them all.
    best, waiting = grids, 0
    for _ in range(min(_STEPS_PER_WORD * len(sizes), _MOST_STEPS)):
        if not waiting:
            best = grids
            if len(best) == 1:
                break
            smallest, *grids = sorted(best, key=lambda grid: grid.placed.bit_count())
            waiting = smallest.placed
        before = grids[at := search.rng.randrange(len(grids))]
        # At this price a word and its crossing are worth little, so a group lets words go.
        grids[at] = search.step(before, waiting, -0.85)
        waiting = (waiting | before.placed) ^ grids[at].placed
    return [grid.layout() for grid in (best if waiting else grids)]


def packed(groups: Sequence[Layout], words: Words, largest: Frame, rng: Random) -> Layout | None:
    """The groups in one small frame, where not even their corners touch. None if there is none."""
    groups = [widest(group, words) for group in groups]
    if len(groups) == 1:
        return groups[0] if largest.holds(extent(groups[0], words)) else None
    least = Frame(*map(max, *(extent(group, words) for group in groups)))
    area = 2.0 * sum(len(words[each.word]) for group in groups for each in group)
    frame = None
    while frame != largest and largest.holds(least):
        area *= 1.1
        if frame == (frame := Frame(*map(max, frame_for(area, least.cols, largest), least))):
            continue
        for attempt in range(_TRIES_PER_FRAME):
            if layout := _packed_in(frame, groups, words, rng, tight=attempt % 2 == 1):
                return layout
    return None


def _packed_in(
    frame: Frame, groups: Sequence[Layout], words: Words, rng: Random, tight: bool
) -> Layout | None:
    """``tight`` puts each group as high as it will go. Otherwise it goes anywhere."""
    stride = frame.cols + 1
    free = rectangle(frame.rows, frame.cols, stride)
    placed = []
    for group in groups:
        progress.tick()
        for way in rng.sample((group, turned(group)), 2):
            rows, cols = extent(way, words)
            if not frame.holds(Frame(rows, cols)):
                continue
            corners = rectangle(frame.rows - rows + 1, frame.cols - cols + 1, stride)
            shape = 0
            for word, row, col, is_down in way:
                lines = (len(words[word]), 1) if is_down else (1, len(words[word]))
                shape |= rectangle(*lines, stride) << row * stride + col
            for square in bits(shape):
                corners &= free >> square
            if corners:
                break
        else:
            return None
        corner = (corners & -corners).bit_length() - 1 if tight else any_bit(corners, rng)
        top, left = divmod(corner, stride)
        placed += [each._replace(row=each.row + top, col=each.col + left) for each in way]
        near = shape << corner
        for step in (1, stride):
            near |= near << step | near >> step
        free &= ~near
    top, left = min(each.row for each in placed), min(each.col for each in placed)
    return tuple(each._replace(row=each.row - top, col=each.col - left) for each in placed)
