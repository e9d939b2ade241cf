"""A crossword under construction, held as bit masks so that a word is tried everywhere at once.

Each mask holds the canvas twice: row by row, and then column by column. A word in either direction
is therefore a run of neighbouring bits, and one sweep of shifts finds its places across and down.
A *spot* is a bit's index; its *twin* is the same square in the other half.

The words must fit a *frame* of so many rows and columns. The canvas is a little larger, and the
frame slides over it, so that the first words do not decide where the edges are.
"""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

Words = tuple[tuple[int, ...], ...]
"""Words are numbered, and each is a sequence of letter numbers."""

Move = tuple[int, int]
"""A word, and the spot where it starts."""


class Frame(NamedTuple):
    rows: int
    cols: int

    def holds(self, other: "Frame") -> bool:
        return other.rows <= self.rows and other.cols <= self.cols


class Placed(NamedTuple):
    word: int
    row: int
    col: int
    is_down: bool


Layout = tuple[Placed, ...]
"""Words in their places, with the top row and the left column at 0."""


def extent(layout: Layout, words: Words) -> Frame:
    return Frame(
        max(each.row + (len(words[each.word]) if each.is_down else 1) for each in layout),
        max(each.col + (1 if each.is_down else len(words[each.word])) for each in layout),
    )


def turned(layout: Layout) -> Layout:
    """With across and down exchanged."""
    return tuple(Placed(word, col, row, not is_down) for word, row, col, is_down in layout)


def widest(layout: Layout, words: Words) -> Layout:
    """Turned, if it is taller than wide."""
    rows, cols = extent(layout, words)
    return turned(layout) if rows > cols else layout


def members(layout: Layout) -> int:
    """Its words, as a mask."""
    return sum(1 << each.word for each in layout)


def bits(mask: int) -> Iterator[int]:
    """The indexes of the bits that are set, highest first."""
    while mask:
        index = mask.bit_length() - 1
        yield index
        mask ^= 1 << index


def any_bit(mask: int, rng: Random) -> int:
    """One of the bits that are set, each as likely as the next."""
    skip, offset = int(rng.random() * mask.bit_count()), 0
    while skip > 8:
        half = mask.bit_length() // 2
        low = mask & (1 << half) - 1
        if skip < low.bit_count():
            mask = low
        else:
            mask, skip, offset = mask >> half, skip - low.bit_count(), offset + half
    for _ in range(skip):
        mask &= mask - 1
    return offset + (mask & -mask).bit_length() - 1


@lru_cache(maxsize=1024)
def rectangle(lines: int, length: int, stride: int) -> int:
    """A mask of so many lines of squares, from bit 0."""
    return ((1 << lines * stride) - 1) // ((1 << stride) - 1) * ((1 << length) - 1)


@lru_cache(maxsize=32)
def _twins(rows: int, cols: int) -> list[int]:
    stride = max(rows, cols) + 1
    half = (rows + 2) * stride
    twin = [0] * (half + cols * stride)
    for row in range(rows):
        for col in range(cols):
            across, down = (row + 1) * stride + col, half + col * stride + row
            twin[across], twin[down] = down, across
    return twin


class BitGrid:
    def __init__(self, words: Words, frame: Frame, margin: int = 4) -> None:
        """``margin`` is how far the frame can slide each way."""
        self.words, self.frame = words, frame
        self._rows, self._cols = frame.rows + 2 * margin, frame.cols + 2 * margin
        self.stride = stride = max(self._rows, self._cols) + 1
        self._half = (self._rows + 2) * stride
        self._first_half = (1 << self._half) - 1
        self._twin = _twins(self._rows, self._cols)
        self._run = [(1 << len(word)) - 1 for word in words]
        self._comb = [rectangle(len(word), 1, stride) for word in words]

        self.start = [0] * len(words)
        """Each word's first spot, or 0 while it is not placed."""
        self.links = [0] * len(words)
        """For each word, a mask of the words that cross it."""
        self.placed = 0
        self.crossings = 0
        self.along = 0
        """The spots that words lie along."""
        self.athwart = 0
        """Their twins: the spots where a word passes through the line."""
        self._letters = [0] * (max(map(max, words)) + 1)
        self._owner = array("H", bytes(2 * len(self._twin)))

    def copy(self) -> "BitGrid":
        other = object.__new__(BitGrid)
        other.__dict__ = self.__dict__.copy()
        other.start, other.links = self.start[:], self.links[:]
        other._letters, other._owner = self._letters[:], self._owner[:]
        return other

    def layout(self) -> Layout:
        top, _, left, _ = self._bounds()
        found = []
        for word in bits(self.placed):
            is_down = (spot := self.start[word]) >= self._half
            row, col = divmod(self._twin[spot] if is_down else spot, self.stride)
            found.append(Placed(word, row - 1 - top, col - left, is_down))
        return tuple(found)

    def holding(self, layout: Layout) -> "BitGrid":
        """A copy of this empty grid, with the layout in its middle."""
        grid, (rows, cols) = self.copy(), extent(layout, self.words)
        top, left = (self._rows - rows) // 2, (self._cols - cols) // 2
        for word, row, col, is_down in layout:
            spot = (top + row + 1) * self.stride + left + col
            grid.place(word, self._twin[spot] if is_down else spot)
        return grid

    def middle(self, word: int, is_down: bool) -> int:
        """Where the first word starts. It runs down only if the frame is tall enough."""
        size = len(self.words[word])
        if is_down and size <= self.frame.rows:
            return self._half + self._cols // 2 * self.stride + (self._rows - size) // 2
        return (self._rows // 2 + 1) * self.stride + (self._cols - size) // 2

    def span(self, word: int) -> int:
        return self._run[word] << self.start[word]

    def occupant(self, spot: int) -> tuple[int, int]:
        """A word that covers this filled square, and which of its letters is there."""
        if not self.along >> spot & 1:
            spot = self._twin[spot]
        word = self._owner[spot]
        return word, spot - self.start[word]

    def place(self, word: int, spot: int) -> None:
        self.start[word] = spot
        owner, links, twin = self._owner, self.links, self._twin
        for i in range(spot, spot + len(self.words[word])):
            owner[i] = word
        crossed = self.athwart >> spot & self._run[word]
        while crossed:
            i = crossed.bit_length() - 1
            crossed ^= 1 << i
            other = owner[twin[spot + i]]
            links[word] |= 1 << other
            links[other] |= 1 << word
            self.crossings += 1
        self._toggle(word, spot)

    def lift(self, word: int) -> None:
        links = self.links
        for other in bits(links[word]):
            links[other] ^= 1 << word
            self.crossings -= 1
        links[word] = 0
        self._toggle(word, self.start[word])
        self.start[word] = 0

    def _toggle(self, word: int, spot: int) -> None:
        twin, letters, stride = self._twin[spot], self._letters, self.stride
        self.placed ^= 1 << word
        self.along ^= self._run[word] << spot
        self.athwart ^= self._comb[word] << twin
        for letter in self.words[word]:
            letters[letter] ^= 1 << twin
            twin += stride

    def stray(self) -> int | None:
        """A word that touches another with no word through both, as lifting one can leave it."""
        filled = self.along | self.athwart
        pairs = (filled & filled >> 1) ^ (self.along & self.along >> 1)
        return self.occupant(pairs.bit_length() - 1)[0] if pairs else None

    def _bounds(self) -> tuple[int, int, int, int]:
        """The first and last row that hold a letter, and the first and last column."""
        filled, stride = self.along | self.athwart, self.stride
        by_row, by_col = filled & self._first_half, filled >> self._half
        return (
            (by_row & -by_row).bit_length() // stride - 1,
            by_row.bit_length() // stride - 1,
            (by_col & -by_col).bit_length() // stride,
            by_col.bit_length() // stride,
        )

    def _reach(self) -> int:
        """The spots that the frame can slide over while it still holds every word."""
        top, bottom, left, right = self._bounds()
        (rows, cols), stride = self.frame, self.stride
        row, col = max(bottom + 1 - rows, 0), max(right + 1 - cols, 0)
        rows, cols = min(top + rows, self._rows) - row, min(left + cols, self._cols) - col
        return (
            rectangle(rows, cols, stride) << (row + 1) * stride + col
            | rectangle(cols, rows, stride) << self._half + col * stride + row
        )

    def openings(self, words: Iterable[int]) -> Iterator[tuple[int, int, int]]:
        """Each word that can cross another: the spots where it can, and where it crosses two."""
        along, letters, stride = self.along, self._letters, self.stride
        filled = along | self.athwart
        crossable, empty = filled ^ along, ~filled
        free = self._reach() & ~(filled | filled << stride | filled >> stride)
        usable = free | crossable
        # By length: the starts of runs that hold only usable squares and pass through at least
        # one crossable square, and the starts of those that pass through two.
        clear, one, two = usable & ~(filled << 1), crossable, 0
        by_length = [(0, 0)] * 2
        for word in words:
            spelling = self.words[word]
            while len(spelling) > (i := len(by_length) - 1):
                met = crossable >> i
                clear &= self._first_half & usable >> i if i == self.frame.rows else usable >> i
                two |= one & met
                one |= met
                by_length.append((clear & one & empty >> i + 1, two))
            starts, twice = by_length[len(spelling)]
            for i, letter in enumerate(spelling):
                starts &= (free | letters[letter]) >> i
                if not starts:
                    break
            else:
                yield word, starts, starts & twice

    def loop(self, openings: Sequence[tuple[int, int]]) -> tuple[Move, ...]:
        """Two of these words, at spots where they also cross each other; or none."""
        twin, stride = self._twin, self.stride
        offered = [0] * len(self._letters)  # for each letter, where an earlier word could put it
        for position, (word, starts) in enumerate(openings):
            spelling = self.words[word]
            if position:
                twins, rest = 0, starts
                while rest:
                    spot = rest.bit_length() - 1
                    rest ^= 1 << spot
                    twins |= 1 << twin[spot]
                for i, letter in enumerate(spelling):
                    if met := offered[letter] & twins << i * stride:
                        spot = met.bit_length() - 1
                        return self._offering(openings, letter, spot), (word, twin[spot] - i)
            for i, letter in enumerate(spelling):
                offered[letter] |= starts << i
        return ()

    def _offering(self, openings: Sequence[tuple[int, int]], letter: int, spot: int) -> Move:
        """The first of these words that can put the letter on the spot."""
        return next(
            (word, spot - i)
            for word, starts in openings
            for i, own in enumerate(self.words[word])
            if own == letter and starts << i >> spot & 1
        )
