"""How far a page's ink reaches, and its smallest type and thinnest line."""

from collections.abc import Callable, Hashable, Iterator
from math import inf
from typing import NamedTuple

from wspdf.layout.pages import Box, Item, Letters, Lines, Loop, Panel, Picture, Text, walk

_ABOVE, _BELOW = 1.0, 0.35
"""The reach of type from its baseline, accents included, in units of its size."""


class Extent(NamedTuple):
    """The defaults are those of a blank page, which breaks no rule."""

    left: float = inf
    top: float = inf
    right: float = -inf
    bottom: float = -inf
    type: float = inf
    line: float = inf


def extent(items: tuple[Item, ...], known: Callable[[Hashable], Extent]) -> Extent:
    """``known`` gives the extent of a Panel, by its key."""
    found = [
        (x + a * scale, y + b * scale, x + c * scale, y + d * scale, size * scale, line * scale)
        for item, x, y, scale in walk(items)
        for a, b, c, d, size, line in ([known(item.key)] if isinstance(item, Panel) else _own(item))
    ]
    lefts, tops, rights, bottoms, sizes, lines = zip(Extent(), *found, strict=True)
    return Extent(min(lefts), min(tops), max(rights), max(bottoms), min(sizes), min(lines))


def _own(item: Item) -> Iterator[Extent]:
    if isinstance(item, Text):
        x, y, size, line = item[:4]
        yield Extent(x, y - size * _ABOVE, x + line.width * size, y + size * _BELOW, size)
    elif isinstance(item, Letters) and any(map(any, item.rows)):
        x, y, pitch, rows, inks = item[:5]
        size = min(ink.size for ink in inks)
        bottom = y + pitch * (len(rows) - 1) + size * _BELOW
        yield Extent(x, y - size * _ABOVE, x + pitch * len(rows[0]), bottom, size)
    elif isinstance(item, Picture):
        yield Extent(item.x, item.y, item.x + item.side, item.y + item.side)
    elif isinstance(item, Lines):
        yield from (_around(*segment, 0, item.width) for segment in item.segments)
    elif isinstance(item, Box):
        yield _around(item.x, item.y, item.x + item.width, item.y + item.height, 0, item.stroke)
    elif isinstance(item, Loop):
        yield _around(*item)


def _around(x1: float, y1: float, x2: float, y2: float, radius: float, stroke: float) -> Extent:
    reach = radius + stroke / 2
    left, right, top, bottom = min(x1, x2), max(x1, x2), min(y1, y2), max(y1, y2)
    return Extent(left - reach, top - reach, right + reach, bottom + reach, inf, stroke or inf)
