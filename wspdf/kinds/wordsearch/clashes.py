"""Which spots of one word clash with, or cross, another word that is already placed.

All the spots of a word are one big integer: a block of bits for each direction, and in it a bit
for each start. What another word rules out is the same pattern wherever it lies, only shifted.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from wspdf.kinds.wordsearch.board import AXIS, BACKWARDS, Board, Cells, Frame, Spot, run, widened

Pattern = tuple[int, int]
"""The spots that clash with a word whose start is bit 0, and those that cross it."""
Sharing = int
"""How words may share cells."""
NEVER, CROSSING, END_TO_END = range(3)


class Spots:
    """The spots of one word in one frame."""

    def __init__(self, word: Cells, frame: Frame, ways: Sequence[str]) -> None:
        self.word, self.steps, self.ways = word, frame.steps, ways
        self.margin = len(word) * frame.steps[2]
        """Unused bits below each block, where a pattern may hang over the top of the grid."""
        self.block = frame.rows * frame.steps[1] + self.margin
        self.origins = {way: at * self.block + self.margin for at, way in enumerate(ways)}
        self.blocks = {
            way: ((1 << self.block) - 1) << at * self.block for at, way in enumerate(ways)
        }
        self.over = [0, 0, 0, 0]
        """On each axis, the spots that cover bit 0."""
        self.showing = dict.fromkeys(word, 0)
        """The spots that put each letter there."""
        for way, origin in self.origins.items():
            for at, cell in enumerate(word[::-1] if way in BACKWARDS else word):
                bit = 1 << origin - at * self.steps[AXIS[way]]
                self.over[AXIS[way]] |= bit
                self.showing[cell] |= bit

    def spot(self, bit: int) -> Spot:
        block, start = divmod(bit, self.block)
        return self.ways[block], start - self.margin

    def bit(self, spot: Spot) -> int:
        return 1 << self.origins[spot[0]] + spot[1]

    def open_on(self, board: Board, index: int, sharing: Sharing) -> int:
        """Those that the words on the board leave open."""
        return sum(
            board.starts(index, way, sharing != NEVER) << origin
            for way, origin in self.origins.items()
        )

    def against(
        self, other: Cells, way: str, sharing: Sharing, apart: Mapping[str, Sequence[str]]
    ) -> Pattern:
        """``apart`` gives the letters that each letter must not touch."""
        axis, over = AXIS[way], self.over[0] | self.over[1] | self.over[2] | self.over[3]
        step = self.steps[axis]
        may_share = (0, over ^ self.over[axis], over)[sharing]
        clashing = crossing = touching = 0
        for at, cell in enumerate(other[::-1] if way in BACKWARDS else other):
            alike = self.showing.get(cell, 0) & may_share
            clashing |= (over ^ alike) << at * step
            crossing |= alike << at * step
            for letter in apart.get(cell, ()):
                touching |= self.showing.get(letter, 0) << at * step
        if sharing == END_TO_END:  # neither word may lie wholly inside the other
            longer = len(self.word) - len(other)
            for parallel, origin in self.origins.items():
                if AXIS[parallel] == axis:
                    clashing |= run(abs(longer) + 1, step) << origin - max(longer, 0) * step
        if touching:
            clashing |= widened(touching, self.steps[1]) & ~crossing
        return clashing, crossing & ~clashing


class Table:
    """The patterns between some words, each worked out when it is first needed."""

    def __init__(self, frame: Frame, words: Sequence[Cells], ways: Sequence[Sequence[str]]) -> None:
        self.spots = [Spots(*each) for each in zip(words, [frame] * len(words), ways, strict=True)]
        self.patterns: list[list[dict[str, Pattern]]] = [[{} for _ in words] for _ in words]
        """By the word to be placed, the other word, and the other's direction."""
        empty = Board(frame, words)
        self.inside = [spots.open_on(empty, n, NEVER) for n, spots in enumerate(self.spots)]
        """The spots of each word that lie inside the frame."""


@lru_cache(maxsize=2)
def table(
    frame: Frame, words: tuple[Cells, ...], ways: tuple[tuple[str, ...], ...], *rules: object
) -> Table:
    """One table serves a whole class set. ``rules`` is whatever else its patterns depend on."""
    return Table(frame, words, ways)
