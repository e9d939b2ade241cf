"""Two columns with dots to join. No line can cross to another page."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil

from wspdf.core.sheet import Item, Pairs
from wspdf.layout import pages
from wspdf.layout.blocks import flow, items, prompts
from wspdf.layout.blocks.flow import Drawn, Part, Row, Setting
from wspdf.layout.blocks.items import Stops
from wspdf.layout.pages import Box, Group, Lines, tagged

# Shares of the width.
_MOST_LEFT = 0.36
_LEAST_BETWEEN = 0.17
_MOST_BETWEEN = 0.42


def lay(pairs: Pairs, setting: Setting, room: float) -> Part:
    size, width, count = setting.size, setting.width, len(pairs.left)
    lefts, left_width = _column(pairs.left, setting, width * _MOST_LEFT)
    reach = 0.9 * size
    rights, right_width = _column(
        pairs.right, setting, width * (1 - _LEAST_BETWEEN) - left_width - 2 * reach
    )
    heights = [max(a.height, b.height) + 0.15 * size for a, b in zip(lefts, rights, strict=True)]
    if (height := sum(heights)) > setting.page:
        for groups in range(ceil(height / setting.page), count // 2 + 1):
            if halves := _split(pairs, ceil(count / groups)):
                part = lay(halves[0], setting, room)
                return part._replace(rest=(*part.rest, halves[1]))
    if height > room:
        return flow.postponed(pairs)

    def draw(air: float, span: float) -> Drawn:
        pen = setting.pen()
        between = min(width - left_width - right_width - 2 * reach, width * _MOST_BETWEEN)
        start = (width - left_width - right_width - between) / 2 - reach
        dots = start + left_width + reach, start + left_width + reach + between
        bottoms = accumulate(each + air for each in heights)
        middles = [end - (each + air) / 2 for end, each in zip(bottoms, heights, strict=True)]
        for rows, x in ((lefts, start), (rights, dots[1] + reach)):
            with pen.passage("list"):
                for row, middle in zip(rows, middles, strict=True):
                    row.draw(pen, x, middle - row.height / 2)
        radius, (a, b) = max(size * 0.2, 2), (pen.left(x, 0) for x in dots)
        pen.items += (
            Box(x - radius, y - radius, 2 * radius, 2 * radius, radius, 0)
            for x in (a, b)
            for y in middles
        )
        if pairs.joins:
            joins = tuple((a, middles[left], b, middles[right]) for left, right in pairs.joins)
            pen.items.append(Lines(joins, max(size * 0.07, 0.75)))
            _read_in_pairs(pen.items, pairs)
        return Drawn(tuple(pen.items))

    return Part(width, height, draw, count)


def _read_in_pairs(drawn: list[pages.Item], pairs: Pairs) -> None:
    """Lines cannot be heard, so a key is read as each word and then its own clue."""
    left, right = (each.items for each in drawn[:2] if isinstance(each, Group))
    if len(pairs.joins) == len(left):
        drawn[:2] = [tagged("list", (each for a, b in pairs.joins for each in (left[a], right[b])))]


def _column(column: Sequence[Item], setting: Setting, most: float) -> tuple[list[Row], float]:
    stops, pen, size = Stops.of(column, setting, aligned=False), setting.pen(), setting.size
    picture = setting.picture + 0.45 * size
    widest = max(
        prompts.full_width(item.text, pen.font, size) + picture * bool(item.picture)
        for item in column
    )
    width = min(widest + stops.indent, most)
    return [items.row(item, stops, setting, pen, width) for item in column], width


def _split(pairs: Pairs, first: int) -> tuple[Pairs, Pairs] | None:
    """The first few words with their own clues, and the others with theirs."""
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
