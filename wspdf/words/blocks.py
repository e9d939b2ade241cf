"""What every kind of file is reduced to before any of it is taken as a word or a name."""

from typing import NamedTuple

# Heading levels below those that a file marks itself, which are 1 to 9.
TOP = 10
NUMBERED = 20
COLUMN = 40
GUESSED = 50


class Line(NamedTuple):
    number: int
    text: str
    level: int = 0
    """Above 0 for a heading. A lower number is further out."""
    listed: bool = False
    """It had a bullet or a number."""
    bold: bool = False
    indent: int = 0
    clue: str | None = None
    cell: bool = False
    """Its column says that it is an entry, so it is never guessed to be a heading."""


class Row(NamedTuple):
    number: int
    cells: tuple[str, ...]
    """A cell may hold line feeds."""

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Table(NamedTuple):
    rows: list[Row]
    headed: bool = False
    """The file sets the first row apart, by a rule under it or by bold type."""
    separator: str = ""
    """What the cells were split at, where the table was text."""


Block = Line | Table


class Part(NamedTuple):
    """A workbook's sheet, or the whole of any other file."""

    blocks: list[Block]
    name: str = ""
