"""What a page shows, before anything is measured: a heading, and blocks in reading order.

A pupil's Sheet holds no answers. Its items know their entry only by its index in the puzzle.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeVar

from wspdf.core import language
from wspdf.core.puzzle import Cell, Grid


class Blank(NamedTuple):
    """A ruled space for so many handwritten letters."""

    letters: int = 1


Prompt = str | tuple[str | Blank, ...]
"""Text, perhaps with blanks in it. An emoji in it prints as a picture of the type's size."""

Spelling = tuple[tuple[str, ...], ...]
"""The cells of each word of a phrase. An empty string is a box to write in."""


class Picture(NamedTuple):
    emoji: str
    name: str = ""
    """Its alternative text. Without one it is only called a picture, as a clue must be."""


class Item(NamedTuple):
    """A word, a clue or a picture, or a picture with either."""

    text: Prompt = ""
    label: str = ""
    """Its number or letter."""
    ticked: bool = False
    picture: Picture | None = None
    answer: Prompt = ""
    """What goes on its answer line: a Blank, or the answer as an example.

    An item with an arrow has no such line, and gives here the letters that are in the grid.
    """
    where: Cell | None = None
    """In a key: the first letter's row and column, from 0."""
    arrow: str = ""
    """In a key: the direction."""
    entry: int | None = None


class LetterGrid(NamedTuple):
    """A word search or a crossword. An empty string is a square to write in."""

    rows: Grid
    boxed: bool = False
    """Each cell is a ruled square, as in a crossword."""
    numbers: tuple[tuple[Cell, int], ...] = ()
    loops: tuple[tuple[Cell, Cell], ...] = ()
    """The first and last cell of each circled word."""
    starts: tuple[Cell, ...] = ()
    """Marked first letters of a key."""
    rings: tuple[Cell, ...] = ()
    """Cells with a plain circle round them."""
    faded: bool = False
    """Letters that are in no loop, and not underlined, are faded."""
    underlined: tuple[Cell, ...] = ()
    axes: bool = False
    """Rows and columns are numbered."""
    bars_right: tuple[Cell, ...] = ()
    bars_below: tuple[Cell, ...] = ()
    solution: tuple[Cell, ...] = ()
    """The squares of the solution word, which are numbered from 1 in this order."""

    def looped(self) -> bytearray:
        """For each cell, row after row: 1 if it is in a loop."""
        cols = len(self.rows[0])
        marks = bytearray(cols * len(self.rows))
        for (row, col), (last_row, last_col) in self.loops:
            low, high = row * cols + col, last_row * cols + last_col
            if low > high:
                low, high = high, low
            steps = abs(last_row - row) or abs(last_col - col)
            marks[low : high + 1 : (high - low) // steps] = b"\1" * (steps + 1)
        return marks


class Listing(NamedTuple):
    heading: str
    items: tuple[Item, ...]
    style: Literal["words", "clues"] = "words"
    """Words stand in even columns. Clues wrap, and two listings of them stand side by side."""
    ticks: bool = False
    bank: bool = False
    """A word bank, which has a frame round it."""


class Message(NamedTuple):
    """The line that introduces a hidden message, or in a key gives it."""

    text: str
    blanks: tuple[int, ...] = ()
    """The length of each of its words."""
    numbered: bool = False
    """The blanks are numbered squares, to match a grid's ``solution``."""


class Jumble(NamedTuple):
    letters: Spelling
    boxes: Spelling
    clue: Item = Item()
    """Its label and entry, and any clue or picture."""


class Jumbles(NamedTuple):
    """Jumbled words, each with a box for every letter."""

    rows: tuple[Jumble, ...]


class Pairs(NamedTuple):
    """Two columns of the same length, with dots to join."""

    left: tuple[Item, ...]
    right: tuple[Item, ...]
    joins: tuple[tuple[int, int], ...] = ()
    """The lines that are drawn, each from a place on the left to one on the right."""


class Handwriting(NamedTuple):
    """Each word in black, then in grey to trace on handwriting lines, then room to write it."""

    items: tuple[Item, ...]
    copies: int = 2
    headings: tuple[str, ...] = ()
    """Over the word, the grey copy, and the room to write."""


class Card(NamedTuple):
    """Rows of words or pictures in large squares. None is a free square."""

    rows: tuple[tuple[Item | None, ...], ...]
    free: str = ""
    """What a free square says."""


Block = LetterGrid | Listing | Message | Jumbles | Pairs | Handwriting | Card
_B = TypeVar("_B", bound=Block)


class Sheet(NamedTuple):
    title: str
    lang: str
    """The language of the words."""
    blocks: tuple[Block, ...]
    is_key: bool = False
    number: int = 1
    pupil: str = ""
    instruction: str = ""
    arrows: tuple[str, ...] = ()
    """The directions in play, shown after the instruction."""
    footer: str = ""
    sheet_lang: str = ""
    """The language of Name, Date and the instruction, if it is another."""
    decorations: tuple[str, ...] = ()
    """Emoji for a playful page. None of them gives an answer away."""
    caption: str = ""
    """What a key is called, if not "Answer key"."""
    activity: str = ""
    """What kind of sheet it is, as "Crossword". Shown in a packet, whose sheets share a title."""
    versioned: bool = True
    """There are other versions of it, so its number is shown."""
    part: tuple[int, int] | None = None
    """Its place in a packet, from 1, and how many sheets that has."""

    @property
    def spoken(self) -> str:
        """The language in which the sheet speaks to its reader."""
        return self.sheet_lang or self.lang

    @property
    def label(self) -> str:
        """What tells it from the other sheets of its title: "Version 2", "Crossword · 2 of 5"."""
        phrases = language.phrases(self.spoken)
        version = phrases["version"].format(n=self.number) if self.versioned and self.number else ""
        if not self.part or self.part[1] < 2:
            return version
        place = phrases["part"].format(n=self.part[0], total=self.part[1])
        return " · ".join(filter(None, (version, self.activity, place)))

    def every(self, kind: type[_B]) -> list[_B]:
        return [block for block in self.blocks if isinstance(block, kind)]

    def grid_alone(self) -> "Sheet":
        """A key without its lists, and so without the numbers that only they refer to."""
        grids = [grid._replace(axes=False, numbers=()) for grid in self.every(LetterGrid)]
        return self._replace(blocks=(*grids, *self.every(Message))) if grids else self


def items_of(block: Block) -> Sequence[Item]:
    """The words, clues and pictures of a block. Of pairs, those of the right-hand column."""
    if isinstance(block, Listing | Handwriting):
        return block.items
    if isinstance(block, Jumbles):
        return [row.clue for row in block.rows]
    if isinstance(block, Card):
        return [item for row in block.rows for item in row if item]
    return block.right if isinstance(block, Pairs) else ()


def typed(prompt: Prompt) -> str:
    """The prompt with an underscore for each letter of its blanks."""
    if isinstance(prompt, str):
        return prompt
    return "".join(each if isinstance(each, str) else "_" * each.letters for each in prompt)
