"""What every kind of file is reduced to before any of it is taken as a word or a name."""

from typing import NamedTuple

# Heading levels below those that a file marks itself, which are 1 to 9.
TOP = 10
NUMBERED = 20
COLUMN = 40
GUESSED = 50

# Rules that several layouts give.
FURTHER = "Further line of an entry"
LABEL, MOVED = "the label of a line", "the clue of an answer further down"
WRAPPED = "a word and a clue that runs on to the next line"
SLIPPED = "a word and its clue, like the other lines"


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
    picture: str | None = None
    rule: str = ""
    """What settled the line. With ``unused``, the kind of thing that it is instead of an entry."""
    unused: bool = False

    @property
    def is_open(self) -> bool:
        return not (self.rule or self.level)

    def entry(self, text: str, clue: str | None, rule: str) -> "Line":
        return Line(self.number, text, 0, self.listed, False, self.indent, clue, rule=rule)

    def joined_to(self, above: "Line") -> "Line":
        """The entry above, with this line as the rest of its clue."""
        return above._replace(clue=f"{above.clue} {self.text}"[:2000], rule=WRAPPED)

    def heading(self, level: int, rule: str) -> "Line":
        return self._replace(level=level, rule=rule)

    def skipped(self, kind: str) -> "Line":
        return self._replace(rule=kind, unused=True, level=0)


class Row(NamedTuple):
    number: int
    cells: tuple[str, ...]
    """A cell may hold line feeds."""
    bold: bool = False
    """It is set apart: by bold type, or by a rule under it."""
    merged: tuple[int, ...] = ()
    """The columns in which the cell above runs on into this row. Here they are empty."""

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def cut(self, start: int | None, end: int | None) -> "Row":
        return Row(self.number, self.cells[start:end], self.bold)

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]

    @property
    def shown(self) -> str:
        return " ".join(", ".join(self.filled).split())


class Table(NamedTuple):
    rows: list[Row]
    separator: str = ""
    """What the cells were split at, where the table was text."""


Block = Line | Table


class Part(NamedTuple):
    """A workbook's sheet, or the whole of any other file."""

    blocks: list[Block]
    name: str = ""
