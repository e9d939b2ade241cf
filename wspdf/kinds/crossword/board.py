"""A crossword under construction, held as bit masks so that a word is tried everywhere at once.

Each mask holds the frame twice: row by row, and then column by column. A word in either direction
is therefore a run of neighbouring bits, and one sweep of shifts finds its places across and down.
A *spot* is a bit's index; its *twin* is the same square in the other half.
"""

from array import array
from collections.abc import Iterator, Sequence


def bits(mask: int) -> Iterator[int]:
    """The indexes of the bits that are set, highest first."""
    while mask:
        index = mask.bit_length() - 1
        yield index
        mask ^= 1 << index


class Board:
    """Words are numbered, and each is a sequence of letter numbers."""

    def __init__(self, words: Sequence[Sequence[int]], rows: int, cols: int) -> None:
        self.words = words
        self.rows, self.cols = rows, cols
        self.stride = stride = max(rows, cols) + 1
        self._second_half = (rows + 2) * stride
        self.twin = [0] * (self._second_half + cols * stride)
        for row in range(rows):
            for col in range(cols):
                across, down = self.spot(row, col, False), self.spot(row, col, True)
                self.twin[across], self.twin[down] = down, across
        self._frame = sum(((1 << cols) - 1) << self.spot(row, 0, False) for row in range(rows))
        self._frame += sum(((1 << rows) - 1) << self.spot(0, col, True) for col in range(cols))
        self._run = [(1 << len(word)) - 1 for word in words]
        self._teeth = [[(x, 1 << i * stride) for i, x in enumerate(word)] for word in words]
        self._comb = [sum(tooth for _, tooth in teeth) for teeth in self._teeth]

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
        self._owner = array("H", bytes(2 * len(self.twin)))

    def copy(self) -> "Board":
        other = object.__new__(Board)
        other.__dict__ = self.__dict__.copy()
        other.start, other.links = self.start[:], self.links[:]
        other._letters, other._owner = self._letters[:], self._owner[:]
        return other

    def spot(self, row: int, col: int, is_down: bool) -> int:
        if is_down:
            return self._second_half + col * self.stride + row
        return (row + 1) * self.stride + col

    def position(self, word: int) -> tuple[int, int, bool]:
        """Row, column and whether it runs down."""
        spot = self.start[word]
        is_down = spot >= self._second_half
        row, col = divmod(self.twin[spot] if is_down else spot, self.stride)
        return row - 1, col, is_down

    def span(self, word: int) -> int:
        return self._run[word] << self.start[word]

    def occupant(self, spot: int) -> tuple[int, int]:
        """A word that covers this filled square, and which of its letters is there."""
        if not self.along >> spot & 1:
            spot = self.twin[spot]
        word = self._owner[spot]
        return word, spot - self.start[word]

    def place(self, word: int, spot: int) -> None:
        self.start[word] = spot
        owner, links, twin = self._owner, self.links, self.twin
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
        twin, letters = self.twin[spot], self._letters
        self.placed ^= 1 << word
        self.along ^= self._run[word] << spot
        self.athwart ^= self._comb[word] << twin
        for letter, tooth in self._teeth[word]:
            letters[letter] ^= tooth << twin

    def stray(self) -> int | None:
        """A word that touches another with no word through both, as lifting one can leave it."""
        filled = self.along | self.athwart
        pairs = (filled & filled >> 1) ^ (self.along & self.along >> 1)
        return self.occupant(pairs.bit_length() - 1)[0] if pairs else None

    def room_for(self, word: int) -> int:
        """The spots where a word could start if the frame were empty."""
        starts = self._frame
        for i in range(len(self.words[word])):
            starts &= self._frame >> i
        return starts

    def opening(self, words: Sequence[int], prefer_two: bool) -> tuple[int, int] | None:
        """The first word that can cross another, and the spots where it crosses most.

        With ``prefer_two``, the first that can cross two others, if there is one.
        """
        along, letters, stride = self.along, self._letters, self.stride
        filled = along | self.athwart
        crossable = filled ^ along
        free = self._frame & ~(filled | filled << stride | filled >> stride)
        usable = free | crossable
        # By length: the starts of runs that hold only usable squares, and of those that pass
        # through at least one, two and three crossable ones.
        clear, one, two, three = usable & ~(filled << 1), crossable, 0, 0
        by_length = [(0, 0, 0, 0)] * 2
        for least in (2, 1) if prefer_two else (1,):
            for word in words:
                spelling = self.words[word]
                size = len(spelling)
                for i in range(len(by_length) - 1, size):
                    met = crossable >> i
                    clear &= usable >> i
                    three |= two & met
                    two |= one & met
                    one |= met
                    by_length.append((clear, one, two, three))
                starts, once, twice, thrice = by_length[size]
                starts &= twice if least == 2 else once
                for i, letter in enumerate(spelling):
                    starts &= (free | letters[letter]) >> i
                    if not starts:
                        break
                else:
                    if starts := starts & ~(filled >> size):
                        return word, starts & thrice or starts & twice or starts
        return None
