"""What layout produces: a closed set of positioned items.

Lengths are in points, from the top left. A gray is from 0 for black to 1 for white.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, Union

from wspdf.layout.shaping import Line
from wspdf.layout.typefaces import FaceId, Font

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
    choices: tuple[tuple[int, ...], ...] = ()
    """The ink of each cell. Without them, all are in the first."""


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


class Painted(NamedTuple):
    """Items that a worker has already turned into a compressed PDF stream."""

    stream: bytes
    glyphs: Mapping[FaceId, Mapping[int, str]]


class Group(NamedTuple):
    x: float
    y: float
    items: tuple["Item", ...]
    scale: float = 1


Item = Union[Text, Letters, Lines, Box, Loop, Painted, Group]  # noqa: UP007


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
    """Every item but the groups, with the origin and scale that its groups give it."""
    for item in items:
        if isinstance(item, Group):
            yield from walk(item.items, x + item.x * scale, y + item.y * scale, scale * item.scale)
        else:
            yield item, x, y, scale
