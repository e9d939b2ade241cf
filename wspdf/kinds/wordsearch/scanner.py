"""Finding what must not be readable: a blocked word, or a second copy of an entry.

Both are matched without accents, and both are allowed wholly inside one entry.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import starmap
from operator import itemgetter

from wspdf.core.alphabet import plain
from wspdf.core.finder import Find, Finder, both_ways, sign
from wspdf.kinds.wordsearch.board import Board, Cells

_Reader = Callable[[str], tuple[str, ...]]
"""From the flat text of a grid to some of its lines."""


class _Codes(dict[str, str]):
    def __init__(self, lang: str) -> None:
        super().__init__({"": "\n"})
        self.lang = lang

    def __missing__(self, cell: str) -> str:
        self[cell] = sign(plain(cell, self.lang))
        return self[cell]


@lru_cache(maxsize=16)
def _coded(blocked: frozenset[Cells]) -> tuple[Finder, frozenset[str], set[str], int]:
    """A finder of the words, the words, those of two letters, and the length of the longest."""
    words = frozenset(["".join(map(sign, word)) for word in blocked])
    pairs = {word for word in words if len(word) == 2}
    return both_ways(words), words, pairs, max(map(len, words), default=1)


class Scanner:
    """It holds nothing of any one grid, so it serves every puzzle of a list."""

    def __init__(self, words: Sequence[Cells], blocked: frozenset[Cells], lang: str) -> None:
        self.code = code = _Codes(lang).__getitem__
        self.rude, rude, pairs, longest = _coded(blocked)
        spelt = ["".join(map(code, word)) for word in words]
        self.listed = both_ways(frozenset(spelt))
        self.reach = max(longest, *map(len, spelt)) - 1
        self.rude_backwards = [
            index
            for index, word in enumerate(spelt)
            if any(word[start:end][::-1] in rude for _, start, end in self.rude.find(word))
        ]
        """The words that hold a blocked word from right to left."""
        self.clashes: dict[str, list[str]] = {}
        """For each letter of the words, those that it must not touch, since the pair is a word."""
        if pairs := pairs | {word for word in spelt if len(word) == 2}:
            pairs |= {pair[::-1] for pair in pairs}
            letters = dict.fromkeys(cell for word in words for cell in word)
            for a in letters:
                if others := [b for b in letters if code(a) + code(b) in pairs]:
                    self.clashes[a] = others

    def flat(self, cells: Sequence[str]) -> str:
        """The grid as the scans take it: one character for each cell."""
        return "".join(map(self.code, cells))

    def everywhere(self, board: Board, flat: str) -> list[range]:
        """The cells of every offence in the grid."""
        read, axes, places = _all_lines(board.steps, len(flat))
        found, ends = [], board.ends
        for _, start, end in self._matches(board, "\n".join(read(flat))):
            axis, first, last = axes[start], places[start], places[end - 1]
            if ends[axis].get(first) != last and not board.within_a_word(axis, first, last):
                found.append((first, last + 1, board.steps[axis]))
        return list(starmap(range, sorted(found)))

    def through(self, board: Board, flat: str, place: int) -> bool:
        """Whether any offence uses this cell."""
        read, middles = _lines_through(place, self.reach, board.steps, len(flat))
        for _, start, end in self._matches(board, "\n".join(read(flat))):
            axis = bisect_left(middles, start)
            if middles[axis] < end:
                step = board.steps[axis]
                first = place - (middles[axis] - start) * step
                if not board.within_a_word(axis, first, first + (end - start - 1) * step):
                    return True
        return False

    def _matches(self, board: Board, text: str) -> list[Find]:
        found = self.rude.find(text) + self.listed.find(text)
        board.work += 60 + len(text) // 2 + 6 * len(found)
        return found


@lru_cache(maxsize=64)
def _all_lines(steps: tuple[int, ...], size: int) -> tuple[_Reader, list[int], list[int]]:
    """Every line; and for each character of their joined text, its axis and its cell."""
    slices, axes, places = [], [], []
    for axis, step in enumerate(steps):
        for start in range(step):
            slices.append(slice(start, size, step))
            line = [*range(start, size, step), -1]
            axes += [axis] * len(line)
            places += line
    return itemgetter(*slices), axes, places


@lru_cache(maxsize=1024)
def _lines_through(
    place: int, reach: int, steps: tuple[int, ...], size: int
) -> tuple[_Reader, list[int]]:
    """The four lines round a cell; and where it is in their joined text, and where that ends."""
    slices, middles, at = [], [], 0
    for step in steps:
        before, after = min(reach, place // step), min(reach, (size - 1 - place) // step)
        slices.append(slice(place - before * step, place + after * step + 1, step))
        middles.append(at + before)
        at += before + after + 2
    return itemgetter(*slices), [*middles, at]
