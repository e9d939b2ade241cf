"""Finding what must not be readable: a blocked word, or a second copy of an entry.

Both are matched without accents, and both are allowed wholly inside one entry.
"""

from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate

from wspdf.core.alphabet import plain
from wspdf.wordsearch.board import Board, Cells

_PRIVATE_USE = 0xF0000


class _Codes(dict[str, str]):
    """One character for each plain cell, so that a line of the grid is a string."""

    def __missing__(self, cell: str) -> str:
        self[cell] = cell if len(cell) == 1 else chr(_PRIVATE_USE + len(self))
        return self[cell]


class _Patterns:
    """Words both ways round, indexed by their first three characters."""

    def __init__(self, words: Iterable[str]) -> None:
        self.short: list[str] = []
        self.by_head: dict[tuple[str, ...], list[str]] = {}
        both = {pattern for word in words for pattern in (word, word[::-1])}
        for pattern in both:
            if len(pattern) < 3:
                self.short.append(pattern)
            else:
                self.by_head.setdefault(tuple(pattern[:3]), []).append(pattern)
        self.longest = max(map(len, both), default=1)


@lru_cache(maxsize=16)
def _indexed(blocked: frozenset[Cells]) -> tuple[_Patterns, dict[str, str]]:
    codes = _Codes()
    return _Patterns(["".join(map(codes.__getitem__, word)) for word in blocked]), codes


class _Letters(dict[str, str]):
    """The code of each cell as it stands in the grid."""

    def __init__(self, codes: dict[str, str], lang: str) -> None:
        super().__init__({"": " "})
        self.codes, self.lang = _Codes(codes), lang

    def __missing__(self, cell: str) -> str:
        self[cell] = self.codes[plain(cell, self.lang)]
        return self[cell]


class Scanner:
    def __init__(self, words: Sequence[Cells], blocked: frozenset[Cells], lang: str) -> None:
        rude, codes = _indexed(blocked)
        self.code = _Letters(codes, lang).__getitem__
        self.tables = rude, _Patterns("".join(map(self.code, word)) for word in words)
        self.reach = max(table.longest for table in self.tables) - 1
        self.work = 0
        """Characters read so far."""

    def clashes(self, letters: Iterable[str]) -> dict[str, list[str]]:
        """For each letter, those that it must not touch, since the pair is a word."""
        pairs = {pattern for table in self.tables for pattern in table.short}
        if not pairs:
            return {}
        codes = {letter: self.code(letter) for letter in letters}
        found = {a: [b for b in codes if codes[a] + codes[b] in pairs] for a in codes}
        return {letter: others for letter, others in found.items() if others}

    def everywhere(self, board: Board, cells: Sequence[str]) -> list[range]:
        """The cells of every offence in the grid."""
        flat = "".join(map(self.code, cells))
        lines, offsets = _all_lines(board.steps, len(cells))
        text = "\n".join([flat[line.start :: line.step] for _, line in lines])
        return self._offences(board, text, lines, offsets)

    def through(self, board: Board, cells: Sequence[str], places: Sequence[int]) -> bool:
        """Whether any offence uses one of these cells."""
        lines = []
        for axis, step in enumerate(board.steps):
            span = self.reach * step
            for place in places:
                first = place - span if place >= span else place % step
                lines.append((axis, range(first, min(place + span + 1, len(cells)), step)))
        code = self.code
        parts = ["".join(map(code, cells[at.start : at.stop : at.step])) for _, at in lines]
        offsets = list(accumulate([len(part) + 1 for part in parts], initial=0))
        found = self._offences(board, "\n".join(parts), lines, offsets)
        return any(place in offence for offence in found for place in places)

    def _offences(
        self, board: Board, text: str, lines: Sequence[tuple[int, range]], offsets: Sequence[int]
    ) -> list[range]:
        found = []
        for at, length in self._matches(text):
            number = bisect(offsets, at) - 1
            axis, line = lines[number]
            cells = line[at - offsets[number] : at - offsets[number] + length]
            owners = board.owners[axis]
            inside = owners[cells[0]] == owners[cells[-1]] >= 0
            if not inside and (length > 1 or board.empty >> cells[0] & 1):
                found.append(cells)
        return found

    def _matches(self, text: str) -> list[tuple[int, int]]:
        heads = set(zip(text, text[1:], text[2:], strict=False))
        likely: list[str] = []
        for table in self.tables:
            likely += table.short
            for head in table.by_head.keys() & heads:
                likely += table.by_head[head]
        self.work += len(text) + len(likely) * (2 + len(text) // 100)
        found = []
        for pattern in filter(text.__contains__, likely):
            at = text.find(pattern)
            while at >= 0:
                found.append((at, len(pattern)))
                at = text.find(pattern, at + 1)
        self.work += 10 * len(found)
        return sorted(found)


@lru_cache(maxsize=64)
def _all_lines(steps: tuple[int, ...], size: int) -> tuple[list[tuple[int, range]], list[int]]:
    """Each line with its axis, and where it starts in the joined text."""
    lines = [(axis, range(i, size, step)) for axis, step in enumerate(steps) for i in range(step)]
    return lines, list(accumulate((len(line) + 1 for _, line in lines), initial=0))
