"""What layout produces: a closed set of positioned items.

Lengths are in points, from the top left. A gray is from 0 for black to 1 for white.

Items are read aloud in the order in which they are listed, and ``tagged`` says what they are.
Where nothing says so, a Text is a paragraph, each of a Labels' texts is an item of a list, Letters
are a grid, a Picture is a figure, and lines, boxes and loops are decoration.
"""

from collections.abc import Hashable, Iterable, Iterator
from typing import Literal, NamedTuple

from wspdf.core.puzzle import Cell
from wspdf.layout.text.shaping import Line, picture, shape
from wspdf.layout.text.typefaces import Font

THIN = 0.75
"""The thinnest line that printers of books accept. Nothing is drawn thinner."""


class Text(NamedTuple):
    """``x`` is the left end and ``y`` the baseline."""

    x: float
    y: float
    size: float
    line: Line
    gray: float = 0


class Ink(NamedTuple):
    font: Font
    size: float
    gray: float = 0


class Letters(NamedTuple):
    """Rows of letters, each centred in its cell. ``y`` is the first row's baseline."""

    x: float
    y: float
    pitch: float
    rows: tuple[tuple[str | None, ...], ...]
    inks: tuple[Ink, ...]
    choices: bytes = b""
    """The ink of each cell, row after row. Without them, all are in the first."""


class Labels(NamedTuple):
    """Short texts in one ink. ``align`` is how much of each lies left of its spot."""

    spots: tuple[tuple[float, float], ...]
    texts: tuple[str, ...]
    ink: Ink
    align: float

    def parts(self) -> Iterator[Text]:
        font, size, gray = self.ink
        for (x, y), text in zip(self.spots, self.texts, strict=True):
            if text:
                line = shape(text, font)
                yield Text(x - self.align * line.width * size, y, size, line, gray)


class Picture(NamedTuple):
    """An emoji, as large as fits in a square whose top left corner is at ``x`` and ``y``."""

    x: float
    y: float
    side: float
    emoji: str
    alt: str = ""
    """What is read aloud. Without it the emoji itself is, which spells no answer."""
    gray: float = 0

    def glyph(self) -> Text:
        line, x, y, size = picture(self.emoji)
        side = self.side
        return Text(self.x + x * side, self.y + y * side, size * side, line, self.gray)


class Lines(NamedTuple):
    """Each segment is x1, y1, x2, y2."""

    segments: tuple[tuple[float, float, float, float], ...]
    width: float = THIN
    gray: float = 0
    dash: tuple[float, ...] = ()


class Box(NamedTuple):
    """A rectangle with round corners. A stroke of 0 fills it instead."""

    x: float
    y: float
    width: float
    height: float
    radius: float
    stroke: float = THIN
    gray: float = 0


class Loop(NamedTuple):
    """The outline of all points within ``radius`` of a segment."""

    x1: float
    y1: float
    x2: float
    y2: float
    radius: float
    stroke: float


class Marks(NamedTuple):
    """Loops from cell to cell of a grid, and black discs on cells."""

    pitch: float
    radius: float
    stroke: float
    loops: tuple[tuple[Cell, Cell], ...]
    discs: tuple[Cell, ...]

    def parts(self) -> Iterator[Loop | Box]:
        pitch, radius = self.pitch, self.radius
        for first, last in self.loops:
            y1, x1, y2, x2 = ((index + 0.5) * pitch for index in (*first, *last))
            yield Loop(x1, y1, x2, y2, radius, self.stroke)
        for cell in self.discs:
            y, x = ((index + 0.5) * pitch - radius for index in cell)
            yield Box(x, y, 2 * radius, 2 * radius, radius, 0)


class Panel(NamedTuple):
    """Stands for items that are kept elsewhere. The page's writer is told what each key is."""

    key: Hashable


Role = Literal["part", "title", "heading", "paragraph", "list", "item", "figure", "decoration"]


class Meaning(NamedTuple):
    """What a group is to someone who cannot see it.

    A title, heading, paragraph or item is one passage, however many lines it has. A part (a sheet,
    a key) holds anything, and a list holds items; Labels of one length that stand directly in it
    are the columns of its items. A figure is read as its ``alt`` alone, and
    decoration is not read.
    """

    role: Role
    alt: str = ""
    """What is read in place of the group's own text, such as "c blank t"."""
    lang: str = ""
    """Where it is not that of what holds it."""
    order: int = 0
    """Groups are read from the lowest to the highest, and equal ones as they are listed."""


class Group(NamedTuple):
    x: float
    y: float
    items: tuple["Item", ...]
    scale: float = 1
    recurs: bool = False
    """Many pages are likely to have it. A writer may store it once."""
    meaning: Meaning | None = None


Item = Text | Letters | Labels | Picture | Lines | Box | Loop | Marks | Panel | Group


def tagged(
    role: Role, items: Iterable[Item], alt: str = "", lang: str = "", order: int = 0
) -> Group:
    """The items, where they are, with a meaning."""
    return Group(0, 0, tuple(items), 1, False, Meaning(role, alt, lang, order))


class Block(NamedTuple):
    """Items with their own origin, and the room that they take."""

    width: float
    height: float
    items: tuple[Item, ...] = ()


class Mark(NamedTuple):
    """A bookmark. One of level 1 is inside the last one of level 0."""

    title: str
    level: int = 0


class Page(NamedTuple):
    width: float
    height: float
    items: tuple[Item, ...] = ()
    marks: tuple[Mark, ...] = ()
    is_key: bool = False


class Document(NamedTuple):
    title: str
    lang: str
    pages: tuple[Page, ...]
    author: str = ""


def walk(
    items: tuple[Item, ...], x: float = 0, y: float = 0, scale: float = 1
) -> Iterator[tuple[Item, float, float, float]]:
    """Every simple item, with the origin and scale that its groups give it."""
    for item in items:
        if isinstance(item, Group):
            yield from walk(item.items, x + item.x * scale, y + item.y * scale, scale * item.scale)
        elif isinstance(item, Labels | Marks):
            yield from ((part, x, y, scale) for part in item.parts())
        else:
            yield item, x, y, scale
