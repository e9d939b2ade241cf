"""What layout produces: a closed set of positioned items.

Lengths are in points, from the top left. A gray is from 0 for black to 1 for white.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from wspdf.core.puzzle import Cell
from wspdf.layout.text.shaping import Line, shape
from wspdf.layout.text.typefaces import FaceId, Font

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
            line = shape(text, font)
            yield Text(x - self.align * line.width * size, y, size, line, gray)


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


class Painted(NamedTuple):
    """Items that a worker has already turned into compressed PDF streams."""

    streams: tuple[bytes, ...]
    glyphs: Mapping[FaceId, Mapping[int, str]]


class Group(NamedTuple):
    x: float
    y: float
    items: tuple["Item", ...]
    scale: float = 1
    recurs: bool = False
    """Many pages are likely to have it. A writer may store it once, and draw it first."""


Item = Text | Letters | Labels | Lines | Box | Loop | Marks | Painted | Group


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
