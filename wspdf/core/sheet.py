"""What a page shows, before anything is measured. A pupil's Sheet holds no answers."""

from typing import Literal, NamedTuple

from wspdf.core.puzzle import Cell, Grid


class Board(NamedTuple):
    """The grid as it is shown. An empty string is a square to write in."""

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

    def looped(self) -> bytearray:
        """For each cell, row after row: 1 if it is in a loop."""
        cols = len(self.rows[0])
        marks = bytearray(cols * len(self.rows))
        for (row, col), (last_row, last_col) in self.loops:
            low, high = sorted((row * cols + col, last_row * cols + last_col))
            steps = abs(last_row - row) or abs(last_col - col)
            marks[low : high + 1 : (high - low) // steps] = b"\1" * (steps + 1)
        return marks


class Item(NamedTuple):
    """A line of a list: a word or a clue, after a tick box or a label."""

    text: str
    label: str = ""
    ticked: bool = False
    where: Cell | None = None
    """In a key: the first letter's row and column, from 0."""
    arrow: str = ""
    """In a key: the direction."""


class Section(NamedTuple):
    heading: str
    items: tuple[Item, ...]
    style: Literal["words", "clues"] = "words"
    """Words stand in even columns. Clues wrap, and two sections of them stand side by side."""
    ticks: bool = False


class Sheet(NamedTuple):
    title: str
    lang: str
    board: Board
    sections: tuple[Section, ...]
    is_key: bool = False
    number: int = 1
    pupil: str = ""
    instruction: str = ""
    arrows: tuple[str, ...] = ()
    """The directions in play, shown after the instruction."""
    message: str = ""
    """The line that introduces the blanks; in a key, the line that gives the hidden message."""
    blanks: tuple[int, ...] = ()
    """The length of each word of the hidden message."""
    footer: str = ""
