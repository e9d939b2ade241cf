"""A grid being filled, held as bitboards: one big integer for each letter.

Cell (row, col) is bit ``row * stride + col``. The stride leaves one spare column, which is never
inside, so no word wraps round an edge. A few shifts and ANDs then give every legal start at once.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, compress, count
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
def quarters(frame: Frame) -> tuple[tuple[int, float], ...]:
    """Each quarter that has cells, and the share of it that one cell is."""
    stride = frame.cols + 1
    left = run(frame.rows, stride) * ((1 << frame.cols // 2) - 1)
    top = (1 << frame.rows // 2 * stride) - 1
    parts = (frame.inside & side & half for side in (left, ~left) for half in (top, ~top))
    return tuple((bits, 1 / bits.bit_count()) for bits in parts if bits)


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
    return len(bin(bits).split("1", int(chance * bits.bit_count()) + 1)[-1])


class Board:
    """Two words on one axis never share a cell, so none can lie inside another."""

    def __init__(self, frame: Frame, words: Sequence[Cells]) -> None:
        self.frame = frame
        self.words = words
        self.steps = frame.steps
        self.spots: dict[int, Spot] = {}
        self.empty = frame.inside
        self.holding = dict.fromkeys(chain.from_iterable(words), 0)
        self.on_axis = [0, 0, 0, 0]
        self.work = 0
        """Spent on scanning it, in the placer's units."""
        size = frame.rows * (frame.cols + 1)
        self.cells = [""] * size
        self.owners = [[-1] * size for _ in range(4)]

    def put(self, index: int, direction: str, start: int) -> None:
        word = self.words[index][::-1] if direction in BACKWARDS else self.words[index]
        axis, length, holding, bit = AXIS[direction], len(word), self.holding, 1 << start
        step = self.steps[axis]
        bits, where = run(length, step) << start, slice(start, start + length * step, step)
        self.spots[index] = direction, start
        self.empty ^= self.empty & bits
        self.on_axis[axis] |= bits
        self.cells[where] = word
        self.owners[axis][where] = [index] * length
        for cell in word:
            holding[cell] |= bit
            bit <<= step

    def lift(self, index: int) -> None:
        path, on_axis = self.path(index), self.on_axis
        direction, start = self.spots.pop(index)
        axis = AXIS[direction]
        on_axis[axis] ^= run(len(path), self.steps[axis]) << start
        empty = self.frame.inside & ~(on_axis[0] | on_axis[1] | on_axis[2] | on_axis[3])
        self.empty = empty
        for position in path:
            self.owners[axis][position] = -1
            if empty >> position & 1:
                self.holding[self.cells[position]] ^= 1 << position
                self.cells[position] = ""

    def path(self, index: int) -> range:
        """A placed word's cells, from its first letter to its last."""
        direction, start = self.spots[index]
        step = self.steps[AXIS[direction]]
        path = range(start, start + len(self.words[index]) * step, step)
        return path[::-1] if direction in BACKWARDS else path

    def around(self, bits: int) -> int:
        """The cells that touch any of these."""
        stride = self.steps[1]
        beside = bits << 1 | bits >> 1
        row = bits | beside
        return beside | row << stride | row >> stride
