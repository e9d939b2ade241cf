"""Two columns with dots to join. No line can cross to another page."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import ceil, fsum
from typing import NamedTuple

from wspdf.core.sheet import Item, Pairs
from wspdf.layout.blocks import flow, items, prompts
from wspdf.layout.blocks.flow import Drawn, Part, Row, Setting
from wspdf.layout.blocks.items import Stops
from wspdf.layout.pages import THIN, Box, Lines
from wspdf.layout.pen import Pen

# Shares of the width.
_MOST_LEFT = 0.36
_LEAST_BETWEEN = 0.19
_MOST_BETWEEN = 0.42
_REACH = 1.0
"""From a dot to its text, in units of the type size."""


class _Side(NamedTuple):
    stops: Stops
    width: float


class _Group(NamedTuple):
    pairs: Pairs
    rows: list[tuple[Row, Row]]
    heights: list[float]


def lay(blocks: Sequence[Pairs], setting: Setting, room: float) -> Part:
    """Groups that follow one another share their columns, and have a rule between them."""
    size, width = setting.size, setting.width
    reach, apart = _REACH * size, 0.9 * size
    left = _side([item for each in blocks for item in each.left], setting, width * _MOST_LEFT)
    most = width * (1 - _LEAST_BETWEEN) - left.width - 2 * reach
    right = _side([item for each in blocks for item in each.right], setting, most)
    pictured = any(item.picture for each in blocks for item in each.right)
    if most < right.stops.indent + (items.picture_room(setting) if pictured else 1.5 * size):
        return flow.postponed(*blocks)
    groups: list[_Group] = []
    waiting, height = list(blocks), -apart
    while waiting:
        group = _measured(waiting[0], left, right, setting)
        own = fsum(group.heights)
        if own > setting.page and (halves := _halves(waiting[0], ceil(own / setting.page))):
            waiting[:1] = halves
            continue
        if height + apart + own > room:
            break
        groups.append(group)
        height += apart + own
        del waiting[0]
    if not groups:
        return flow.postponed(*blocks)

    def draw(air: float, span: float) -> Drawn:
        pen, top = setting.pen(), 0.0
        between = min(width - left.width - right.width - 2 * reach, width * _MOST_BETWEEN)
        start = (width - left.width - right.width - between) / 2 - reach
        dots = start + left.width + reach, start + left.width + reach + between
        for group in groups:
            if top:
                pen.rule(start + 0.4, top - apart / 2, width - 2 * start - 0.8, 0.5, (4, 4))
            top = _draw(pen, group, start, dots, top, air, size) + apart
        return Drawn(tuple(pen.items))

    return Part(width, height, draw, sum(len(each.rows) for each in groups), tuple(waiting))


def _side(column: Sequence[Item], setting: Setting, most: float) -> _Side:
    stops, size = Stops.of(column, setting, aligned=False), setting.size
    widest = max(
        prompts.full_width(item.text, setting.font, size)
        + items.picture_room(setting) * bool(item.picture)
        for item in column
    )
    return _Side(stops, min(widest + stops.indent, most))


def _measured(pairs: Pairs, left: _Side, right: _Side, setting: Setting) -> _Group:
    pen = setting.pen()
    rows = [
        (
            items.row(a, left.stops, setting, pen, left.width),
            items.row(b, right.stops, setting, pen, right.width),
        )
        for a, b in zip(pairs.left, pairs.right, strict=True)
    ]
    return _Group(pairs, rows, [max(a.height, b.height) for a, b in rows])


def _draw(
    pen: Pen,
    group: _Group,
    start: float,
    dots: tuple[float, float],
    top: float,
    air: float,
    size: float,
) -> float:
    """Returns the group's bottom. Lines cannot be heard, so a key reads each word with its clue."""
    edges = list(accumulate((each + air for each in group.heights), initial=top))
    middles, joins = [(a + b) / 2 for a, b in pairwise(edges)], group.pairs.joins
    if len(joins) == len(middles):
        lists = [[(side, at) for join in joins for side, at in enumerate(join)]]
    else:
        lists = [[(side, at) for at in range(len(middles))] for side in (0, 1)]
    for places in lists:
        with pen.passage("list"):
            for side, at in places:
                row = group.rows[at][side]
                row.draw(
                    pen, dots[1] + _REACH * size if side else start, middles[at] - row.height / 2
                )
    radius, (a, b) = max(size * 0.2, 2), (pen.left(x, 0) for x in dots)
    across = 2 * radius
    pen.items += (
        Box(x - radius, y - radius, across, across, radius, 0) for x in (a, b) for y in middles
    )
    if joins:
        lines = tuple((a, middles[left], b, middles[right]) for left, right in joins)
        pen.items.append(Lines(lines, max(size * 0.07, THIN)))
    return edges[-1]


def _halves(pairs: Pairs, parts: int) -> tuple[Pairs, Pairs] | None:
    """The first of so many parts of the words, with their own clues; and all the others."""
    first = max(ceil(len(pairs.left) / parts), 2)
    places = {item.entry: at for at, item in enumerate(pairs.right)}
    partners = dict(pairs.joins) or {
        at: places[item.entry]
        for at, item in enumerate(pairs.left)
        if item.entry is not None and item.entry in places
    }
    if len(partners) < len(pairs.left) or not 1 < first < len(pairs.left) - 1:
        return None

    def group(words: range) -> Pairs:
        own = [partners[at] for at in words]
        order = sorted(own)
        for at in range(len(order)):
            if order[at] == own[at]:  # no word may face its clue
                order[at], order[at - 1] = order[at - 1], order[at]
        joins = tuple(enumerate(map(order.index, own))) if pairs.joins else ()
        return Pairs(
            pairs.left[words.start : words.stop], tuple(pairs.right[at] for at in order), joins
        )

    return group(range(first)), group(range(first, len(pairs.left)))
