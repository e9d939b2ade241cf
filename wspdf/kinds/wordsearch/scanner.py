"""Finding what must not be readable: a blocked word, or a second copy of an entry.

Both are matched without accents, and both are allowed wholly inside one entry.
"""

import zlib
from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import lru_cache

from ahocorasick_rs import AhoCorasick, Implementation

from wspdf.core.alphabet import plain
from wspdf.kinds.wordsearch.board import Board, Cells

_PRIVATE_USE = 0xF0000


def _code(letter: str) -> str:
    """One character for a plain cell, so that a line of the grid is a string.

    Should two cells share a code, the scan is only stricter than it need be.
    """
    return letter if len(letter) == 1 else chr(_PRIVATE_USE + zlib.crc32(letter.encode()) % 0xFFFE)


class _Codes(dict[str, str]):
    def __init__(self, lang: str) -> None:
        super().__init__({"": " "})
        self.lang = lang

    def __missing__(self, cell: str) -> str:
        self[cell] = _code(plain(cell, self.lang))
        return self[cell]


class _Patterns:
    """Words, both ways round."""

    def __init__(self, words: Iterable[str], implementation: Implementation) -> None:
        both = list({pattern for word in words for pattern in (word, word[::-1])})
        self.find = AhoCorasick(both, implementation=implementation).find_matches_as_indexes
        self.pairs = {pattern for pattern in both if len(pattern) == 2}
        self.longest = max(map(len, both), default=1)


@lru_cache(maxsize=16)
def _rude(blocked: frozenset[Cells]) -> _Patterns:
    return _Patterns(("".join(map(_code, word)) for word in blocked), Implementation.DFA)


class Scanner:
    """It holds nothing of any one grid, so it serves every puzzle of a list."""

    def __init__(self, words: Sequence[Cells], blocked: frozenset[Cells], lang: str) -> None:
        self.code = code = _Codes(lang).__getitem__
        self.rude = _rude(blocked)
        spelt = ("".join(map(code, word)) for word in words)
        self.listed = _Patterns(spelt, Implementation.ContiguousNFA)  # quicker to build
        self.reach = max(self.rude.longest, self.listed.longest) - 1
        self.clashes: dict[str, list[str]] = {}
        """For each letter of the words, those that it must not touch, since the pair is a word."""
        if pairs := self.rude.pairs | self.listed.pairs:
            letters = dict.fromkeys(cell for word in words for cell in word)
            for a in letters:
                if others := [b for b in letters if code(a) + code(b) in pairs]:
                    self.clashes[a] = others

    def everywhere(self, board: Board, cells: Sequence[str]) -> list[range]:
        """The cells of every offence in the grid."""
        flat = "".join(map(self.code, cells))
        slices, axes, places = _all_lines(board.steps, len(cells))
        found, owners = [], board.owners
        for _, start, end in self._matches(board, "\n".join(map(flat.__getitem__, slices))):
            axis, first, last = axes[start], places[start], places[end - 1]
            if not (owners[axis][first] == owners[axis][last] >= 0 or _alone(board, first, last)):
                found.append((first, last + 1, board.steps[axis]))
        return [range(*each) for each in sorted(found)]

    def through(self, board: Board, cells: Sequence[str], places: Sequence[int]) -> bool:
        """Whether any offence uses one of these cells."""
        if len(places) * self.reach * 2 > len(cells) // 2:  # then one whole scan is the quicker
            return any(at in offence for offence in self.everywhere(board, cells) for at in places)
        lines, text, code = [], "", self.code
        for axis, step in enumerate(board.steps):
            span = self.reach * step
            for place in places:
                first = place - span if place >= span else place % step
                lines.append((len(text), axis, first, place))
                text += "".join(map(code, cells[first : place + span + 1 : step])) + "\n"
        for _, start, end in self._matches(board, text):
            offset, axis, first, place = lines[bisect(lines, (start + 1,)) - 1]
            low = first + (start - offset) * board.steps[axis]
            high = first + (end - 1 - offset) * board.steps[axis]
            inside = board.owners[axis][low] == board.owners[axis][high] >= 0
            if low <= place <= high and not (inside or _alone(board, low, high)):
                return True
        return False

    def _matches(self, board: Board, text: str) -> list[tuple[int, int, int]]:
        found = self.rude.find(text, True) + self.listed.find(text, True)
        board.work += 30 + len(text) // 2 + 6 * len(found)
        return found


def _alone(board: Board, first: int, last: int) -> bool:
    """Whether this is a single cell of a word, which is inside it on whichever line it was read."""
    return first == last and not board.empty >> first & 1


@lru_cache(maxsize=64)
def _all_lines(steps: tuple[int, ...], size: int) -> tuple[list[slice], list[int], list[int]]:
    """Every line; and for each character of their joined text, its axis and its cell."""
    slices, axes, places = [], [], []
    for axis, step in enumerate(steps):
        for start in range(step):
            slices.append(slice(start, size, step))
            line = [*range(start, size, step), -1]
            axes += [axis] * len(line)
            places += line
    return slices, axes, places
