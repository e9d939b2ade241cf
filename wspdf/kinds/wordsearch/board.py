"""A grid being filled, held as bitboards: one big integer for each letter.

Cell (row, col) is bit ``row * stride + col``. The stride leaves one spare column, which is never
inside, so no word wraps round an edge. A few shifts and ANDs then give every legal start at once.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, compress, count
from math import floor
from typing import NamedTuple

Mask = tuple[tuple[bool, ...], ...]
Cells = tuple[str, ...]

AXIS = {"R": 0, "L": 0, "D": 1, "U": 1, "DR": 2, "UL": 2, "DL": 3, "UR": 3}
BACKWARDS = frozenset(("L", "U", "UL", "UR"))
"""These run from a high bit to a low one, and are placed as the reversed word."""


class Frame(NamedTuple):
    """The size of a grid, and which of its cells are inside the shape."""

    cols: int
    rows: int
    inside: int

    @classmethod
    def of(cls, cols: int, rows: int, mask: Mask | None = None) -> "Frame":
        if mask is None:
            return cls(cols, rows, run(rows, cols + 1) * ((1 << cols) - 1))
        bits = "".join("".join("01"[cell] for cell in row) + "0" for row in mask)
        return cls(cols, rows, int(bits[::-1], 2))

    @property
    def steps(self) -> tuple[int, int, int, int]:
        """The distance from one cell to the next on each axis."""
        return 1, self.cols + 1, self.cols + 2, self.cols


@lru_cache(maxsize=64)
def longest_line(frame: Frame, directions: tuple[str, ...]) -> int:
    """The length of the longest word that fits."""
    best = 0
    for step in {frame.steps[AXIS[direction]] for direction in directions}:
        bits, length = frame.inside, 0
        while bits:
            bits &= bits >> step
            length += 1
        best = max(best, length)
    return best


Spot = tuple[str, int]
"""Where a word lies: its direction, and its lowest bit whichever way it reads."""


@lru_cache(maxsize=4096)
def run(length: int, step: int) -> int:
    """``length`` bits, ``step`` apart."""
    return sum(1 << i * step for i in range(length))


def positions(bits: int) -> list[int]:
    return list(compress(count(), bin(bits)[:1:-1].encode().replace(b"0", b"\0")))


def random_bit(bits: int, chance: float) -> int:
    """One of the set bits, each as likely as another. ``chance`` is from 0 up to 1."""
    return len(bin(bits).split("1", floor(chance * bits.bit_count()) + 1)[-1])


def without(bits: int, others: int) -> int:
    """``bits & ~others``, which is slower, since a negative number has to be converted."""
    return bits ^ bits & others


def widened(bits: int, stride: int) -> int:
    """These cells, and all that touch them."""
    bits |= bits << 1 | bits >> 1
    return bits | bits << stride | bits >> stride


class Board:
    def __init__(self, frame: Frame, words: Sequence[Cells]) -> None:
        self.frame = frame
        self.words = words
        self.steps = frame.steps
        self.spots: dict[int, Spot] = {}
        self.covered: dict[int, int] = {}
        """The cells of each placed word."""
        self.ends: tuple[dict[int, int], ...] = ({}, {}, {}, {})
        """On each axis, the highest bit of each word by its lowest."""
        self.empty = frame.inside
        self.holding = dict.fromkeys(chain.from_iterable(words), 0)
        self.on_axis = [0, 0, 0, 0]
        self.cells = [""] * (frame.rows * (frame.cols + 1))
        self.work = 0
        """Spent on it so far, in units of roughly a tenth of a microsecond."""

    def put(self, index: int, direction: str, start: int) -> None:
        word = self.words[index][::-1] if direction in BACKWARDS else self.words[index]
        axis, holding, bit = AXIS[direction], self.holding, 1 << start
        length, step = len(word), self.steps[axis]
        self.spots[index] = direction, start
        self.covered[index] = bits = run(length, step) << start
        self.ends[axis][start] = last = start + (length - 1) * step
        self.empty ^= self.empty & bits
        self.on_axis[axis] |= bits
        self.cells[start : last + 1 : step] = word
        for cell in word:
            holding[cell] |= bit
            bit <<= step

    def lift(self, indexes: Iterable[int]) -> None:
        lifted: set[int] = set()
        for index in indexes:
            lifted.update(self.path(index))
            direction, start = self.spots.pop(index)
            del self.covered[index], self.ends[AXIS[direction]][start]
        self.on_axis = on_axis = [0, 0, 0, 0]
        for index, (direction, _) in self.spots.items():
            on_axis[AXIS[direction]] |= self.covered[index]
        self.empty = empty = self.frame.inside ^ (on_axis[0] | on_axis[1] | on_axis[2] | on_axis[3])
        for position in lifted:
            if bit := 1 << position & empty:
                self.holding[self.cells[position]] ^= bit
                self.cells[position] = ""
        self.work += 40 + len(self.spots) * 2 + len(self.cells) // 4

    def path(self, index: int) -> range:
        """A placed word's cells, from the lowest bit to the highest."""
        direction, start = self.spots[index]
        step = self.steps[AXIS[direction]]
        return range(start, start + len(self.words[index]) * step, step)

    def within_a_word(self, axis: int, first: int, last: int) -> bool:
        """Whether the cells from ``first`` to ``last`` all belong to one placed word."""
        if first == last:  # a single cell is on four lines
            return not self.empty >> first & 1
        ends, step = self.ends[axis], self.steps[axis]
        while first >= 0 and self.cells[first]:
            if ends.get(first, -1) >= last:
                return True
            first -= step
        return False

    def owners(self, cells: Iterable[int]) -> list[int]:
        """The placed words that use any of these cells."""
        bits = sum(1 << position for position in cells)
        return [index for index, covered in self.covered.items() if covered & bits]

    def starts(self, index: int, direction: str, overlap: bool) -> int:
        """Where a word could lie, sharing no cell with another on its axis."""
        word, axis, empty = self.words[index], AXIS[direction], self.empty
        step, holding = self.steps[axis], self.holding
        free = self.frame.inside ^ self.on_axis[axis] if overlap else empty
        starts = -1
        for cell in word if direction in BACKWARDS else reversed(word):
            starts = starts >> step & (empty | holding[cell] & free)
        return starts
