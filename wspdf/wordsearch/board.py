"""A grid being filled, held as bitboards: one big integer for each letter.

Cell (row, col) is bit ``row * stride + col``. The stride leaves one spare column, which is never
inside, so no word wraps round an edge. A few shifts and ANDs then give every legal start at once.
"""

from collections.abc import Sequence
from functools import lru_cache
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

    def quarters(self) -> list[int]:
        stride = self.cols + 1
        left = run(self.rows, stride) * ((1 << self.cols // 2) - 1)
        top = (1 << self.rows // 2 * stride) - 1
        return [self.inside & side & half for side in (left, ~left) for half in (top, ~top)]

    def middle(self) -> int:
        """The cells that are not on the edge."""
        inside, stride = self.inside, self.cols + 1
        return inside & inside << 1 & inside >> 1 & inside << stride & inside >> stride

    def longest(self, directions: Sequence[str]) -> int:
        """The length of the longest word that fits."""
        best = 0
        for step in {self.steps[AXIS[direction]] for direction in directions}:
            bits, length = self.inside, 0
            while bits:
                bits &= bits >> step
                length += 1
            best = max(best, length)
        return best


class Spot(NamedTuple):
    """Where a word lies. ``start`` is its lowest bit, whichever way it reads."""

    direction: str
    start: int
    bits: int


@lru_cache(maxsize=4096)
def run(length: int, step: int) -> int:
    """``length`` bits, ``step`` apart."""
    return sum(1 << i * step for i in range(length))


def positions(bits: int) -> list[int]:
    return [i for i, bit in enumerate(bin(bits)[:1:-1]) if bit == "1"]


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
        self.holding = {cell: 0 for word in words for cell in word}
        self.on_axis = [0, 0, 0, 0]
        size = frame.rows * (frame.cols + 1)
        self.cells = [""] * size
        self.owners = [[-1] * size for _ in range(4)]

    def put(self, index: int, direction: str, start: int) -> None:
        axis, word = AXIS[direction], self.words[index]
        step, owners = self.steps[axis], self.owners[axis]
        bits = run(len(word), step) << start
        self.spots[index] = Spot(direction, start, bits)
        self.empty &= ~bits
        self.on_axis[axis] |= bits
        holding, cells = self.holding, self.cells
        for cell in word[::-1] if direction in BACKWARDS else word:
            holding[cell] |= 1 << start
            cells[start] = cell
            owners[start] = index
            start += step

    def lift(self, index: int) -> None:
        axis, on_axis = AXIS[self.spots[index].direction], self.on_axis
        path = self.path(index)
        on_axis[axis] ^= self.spots.pop(index).bits
        empty = self.frame.inside & ~(on_axis[0] | on_axis[1] | on_axis[2] | on_axis[3])
        self.empty = empty
        for position in path:
            self.owners[axis][position] = -1
            if empty >> position & 1:
                self.holding[self.cells[position]] ^= 1 << position
                self.cells[position] = ""

    def path(self, index: int) -> range:
        """A placed word's cells, from its first letter to its last."""
        direction, start, _ = self.spots[index]
        step = self.steps[AXIS[direction]]
        path = range(start, start + len(self.words[index]) * step, step)
        return path[::-1] if direction in BACKWARDS else path

    def around(self, bits: int) -> int:
        """The cells that touch any of these."""
        stride = self.steps[1]
        beside = bits << 1 | bits >> 1
        row = bits | beside
        return beside | row << stride | row >> stride
