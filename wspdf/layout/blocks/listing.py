"""Lists: words in even columns, and clues side by side."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from math import fsum, inf
from typing import NamedTuple

from wspdf.core.sheet import Item, Listing
from wspdf.layout.blocks import flow, items, positions, prompts
from wspdf.layout.blocks.flow import Columns, Drawn, Part, Row, Setting
from wspdf.layout.blocks.items import Stops
from wspdf.layout.pages import THIN, Box
from wspdf.layout.pen import SOFT, Pen, leading
from wspdf.layout.text.shaping import shape
from wspdf.layout.text.wrapping import wrap

# Lengths are in units of the type size.
_GUTTER = 1.3
_CLUE_WIDTH = 12
"""The narrowest column for clues that have to wrap."""
_BANK_PADDING = 0.6
_COLUMN_COST = 0.1
"""A further column of clues must save this share of the height."""
_RUN_ON_COST = 1.3, 4
"""Lists with headings stay whole, unless that makes them so many times taller, and this more."""
_OVER_HEADING, _UNDER_HEADING = 0.5, 0.25


class _Arrangement(NamedTuple):
    columns: Columns
    width: float
    left_over: Sequence[Row]
    cost: float
    broken: bool = False
    """A list runs on in a column that is not under its heading."""


def lay(listings: Sequence[Listing], setting: Setting, room: float) -> Part:
    first, size = listings[0], setting.size
    every = [item for listing in listings for item in listing.items]
    if not every:
        return flow.postponed()
    words, keyed = first.style == "words", bool(every[0].arrow)
    stops = Stops.of(every, setting, any(each.ticks for each in listings), aligned=words)
    if keyed:
        stops = stops._replace(answer=positions.ROOM * size, gap=0)
    pad = _BANK_PADDING * size * first.bank
    inner = setting._replace(width=setting.width - 2 * pad)
    # The heading of a single list of words is centred over all its columns.
    over = first.heading if words and len(listings) == 1 and not keyed else ""
    title = wrap(over, setting.spoken._replace(bold=True), inner.width / size) if over else ()
    top = pad / 2 + len(title) * size * setting.pen().leading

    def rows(width: float) -> list[list[Row]]:
        return [
            _rows(at, each, stops, setting, width, not over) for at, each in enumerate(listings)
        ]

    shapes = (_word_columns if words else _clue_columns)(listings, every, stops, inner)
    tries = (
        each
        for count, width, cost in shapes
        for each in _arrangements(rows(width), count, width, cost, room - top - pad, size)
    )
    best = min(tries, key=_narrowest if setting.narrow else _lowest)
    columns, column = best.columns, best.width
    if not columns:
        return flow.postponed(*listings)
    height = top + flow.tallest(columns) + pad
    width = len(columns) * (column + _GUTTER * size) - _GUTTER * size
    width = max([width, *(line.width * size for line in title)]) + 4 * pad

    def draw(air: float, span: float) -> Drawn:
        pen, count = setting.pen(), len(columns)
        pitch = _pitch(column, count, min(span, setting.width) - 2 * pad, inner.width, size)
        whole = column + pitch * (count - 1)
        left = max((setting.width - whole) / 2, 0)
        with pen.passage("heading"):
            pen.lines(setting.width / 2, pad / 2, size, title, 0.5)
        spots = flow.placed(_ruled_across(columns, column, pitch, size), left, pitch, top, air)
        if keyed:
            return positions.draw(listings, spots, stops, setting, column)
        _draw_rows(pen, spots, listings, stops, setting, column)
        if first.bank:
            wide = min(max(whole + 4 * pad, width - 1, span), setting.width - 1)
            tall = height + air * flow.longest(columns) - 1
            pen.items.append(Box((setting.width - wide) / 2, 0.5, wide, tall, pad, THIN, SOFT))
        return Drawn(tuple(pen.items))

    rest, ragged = _rest(listings, best.left_over), best.broken and words and not keyed
    return Part(width, height, draw, flow.longest(columns), rest, ragged=ragged)


def _lowest(each: _Arrangement) -> tuple[float, ...]:
    return len(each.left_over), each.cost


def _narrowest(each: _Arrangement) -> tuple[float, ...]:
    return len(each.left_over), len(each.columns), each.cost


def _rest(listings: Sequence[Listing], rows: Sequence[Row]) -> tuple[Listing, ...]:
    return tuple(
        listings[at]._replace(
            items=tuple(listings[at].items[row.at] for row in own if row.at is not None)
        )
        for at, own in groupby(rows, key=lambda row: row.block)
    )


def _word_columns(
    listings: Sequence[Listing], every: Sequence[Item], stops: Stops, setting: Setting
) -> Iterator[tuple[int, float, float]]:
    """The count, width and cost of the columns that are worth trying."""
    font, size, gutter = setting.font, setting.size, _GUTTER * setting.size
    lengths = sorted(items.widths(every, setting))
    bold = setting.spoken._replace(bold=True)
    headings = [shape(each.heading, bold).width * size - stops.extra for each in listings]
    headings = headings if len(listings) > 1 else []
    # A few long phrases may wrap, so that they do not widen every column.
    usual = max([lengths[-1 - len(every) // 8], *headings])
    if lengths[-1] <= usual * (2.4 if len(every) <= 12 else 1.6):
        usual = max(usual, lengths[-1])
    else:
        words = (prompts.widest_word(item.text, font, size) for item in every)
        usual = max(usual * 1.3, lengths[-1] / 3, *words)
    most = max(int((setting.width + gutter) / (usual + stops.extra + gutter)), 1)
    most = min(most, 10 if len(every) > 40 else 4 if every[0].arrow and len(every) <= 24 else 5)
    widest = max([lengths[-1], *headings]) + stops.extra
    for count in range(1 if setting.narrow else most, most + 1):
        yield count, min(widest, (setting.width + gutter) / most - gutter), 1


def _clue_columns(
    listings: Sequence[Listing], every: Sequence[Item], stops: Stops, setting: Setting
) -> Iterator[tuple[int, float, float]]:
    size, gutter = setting.size, _GUTTER * setting.size
    picture = items.picture_room(setting)
    lengths = zip(items.widths(every, setting), every, strict=True)
    longest = max([length + picture * bool(item.picture) for length, item in lengths])
    pictured = any(item.picture for item in every)
    least = min(longest, _CLUE_WIDTH * size + picture * pictured) + stops.indent
    least = max(least, stops.indent + stops.answer, 5 * size)
    most = min(max(int((setting.width + gutter) / (least + gutter)), 1), 6)
    # Across and Down stand side by side where they can.
    fewest = min(len(listings), most)
    for count in range(fewest, most + 1):
        width = (setting.width + gutter) / count - gutter
        if len(listings) == 1:
            width = min(width, longest + stops.extra)
        yield count, width, 1 + _COLUMN_COST * count


def _arrangements(
    groups: list[list[Row]],
    count: int,
    width: float,
    cost: float,
    room: float,
    size: float,
) -> Iterator[_Arrangement]:
    headed = len(groups) > 1 and all(group[0].at is None for group in groups)
    columns, left = flow.pour([row for group in groups for row in group], count, room)
    times, more = _RUN_ON_COST if headed else (1, 0)
    height = flow.tallest(columns) * times + more * size
    broken = headed and any(column[0].at is not None for column in columns)
    yield _Arrangement(columns, width, left, height * cost, broken)
    if headed and count < len(groups):
        columns = _stacked(groups, count, _OVER_HEADING * size)
        if (height := flow.tallest(columns)) <= room:
            yield _Arrangement(columns, width, (), height * cost)
    if headed and count >= len(groups):
        heights, shares = [fsum(row.height for row in group) for group in groups], [1] * len(groups)
        for _ in range(count - len(groups)):
            shares[max(range(len(groups)), key=lambda at: heights[at] / shares[at])] += 1
        sides = [_under_heading(*each, room) for each in zip(groups, shares, strict=True)]
        if not any(left for _, left in sides):
            columns = tuple(column for side, _ in sides for column in side)
            yield _Arrangement(columns, width, (), flow.tallest(columns) * cost)


def _stacked(groups: list[list[Row]], count: int, apart: float) -> Columns:
    """Several whole lists to a column."""
    wholes = [
        Row(fsum([row.height for row in group]) + apart, _nothing, at, 0)
        for at, group in enumerate(groups)
    ]
    columns = []
    for first, *others in flow.pour(wholes, count, inf)[0]:
        rows = list(groups[first.block])
        for each in others:
            rows += Row(apart, _nothing, each.block), *groups[each.block]
        columns.append(tuple(rows))
    return tuple(columns)


def _under_heading(rows: list[Row], count: int, room: float) -> tuple[Columns, Sequence[Row]]:
    """Further columns start level with the first item, not with the heading."""
    heading, spacer = rows[0], rows[0]._replace(draw=_nothing)
    columns, left = flow.pour(rows[1:], count, room - heading.height)
    return tuple((spacer if n else heading, *each) for n, each in enumerate(columns)), left


def _ruled_across(columns: Columns, width: float, pitch: float, size: float) -> Columns:
    """A heading's rule runs over all the columns of its list."""

    def ruled(spacer: Row) -> Row:
        def draw(pen: Pen, x: float, top: float) -> None:
            pen.rule(
                x + width - pitch - 0.4, top + spacer.height - _UNDER_HEADING * size, pitch, 0.6
            )

        return spacer._replace(draw=draw)

    return tuple(
        (ruled(each[0]), *each[1:]) if each[0].at is None and each[0].draw is _nothing else each
        for each in columns
    )


def _rows(
    block: int, listing: Listing, stops: Stops, setting: Setting, width: float, headed: bool
) -> list[Row]:
    """They only take room. An item is set for drawing once its arrangement is chosen."""
    keyed = listing.items and listing.items[0].arrow
    heights = (positions if keyed else items).heights(listing.items, stops, setting, width)
    rows = list(_spaces(block, tuple(heights)))
    if headed and listing.heading:
        rows.insert(0, _heading(listing.heading, setting, width, block))
    return rows


@lru_cache(maxsize=256)
def _spaces(block: int, heights: tuple[float, ...]) -> tuple[Row, ...]:
    return tuple([Row(height, _nothing, block, at) for at, height in enumerate(heights)])


def _nothing(pen: Pen, x: float, top: float) -> None:
    """For a row that only takes room."""


def _heading(text: str, setting: Setting, width: float, block: int) -> Row:
    size = setting.size
    lines = wrap(text, setting.spoken._replace(bold=True), width / size + 1e-6)

    def draw(pen: Pen, x: float, top: float) -> None:
        with pen.passage("heading", lang=setting.spoken.lang):
            bottom = pen.lines(x, top, size, lines)
        pen.rule(x + 0.4, bottom, width - 0.8, 0.6)

    return Row((len(lines) * leading(setting.font) + _UNDER_HEADING) * size, draw, block)


def _pitch(column: float, count: int, span: float, width: float, size: float) -> float:
    """Columns spread towards ``span``, but neither far apart nor beyond ``width``."""
    gaps = max(count - 1, 1)
    spread = min((span - column) / gaps, column + 7 * size)
    closest = column + _GUTTER * size * (2 if span > 0 else 1)
    return max(spread, min(closest, (width - column) / gaps))


def _draw_rows(
    pen: Pen,
    spots: Sequence[tuple[Row, float, float]],
    listings: Sequence[Listing],
    stops: Stops,
    setting: Setting,
    width: float,
) -> None:
    for block, group in groupby(spots, key=lambda spot: spot[0].block):
        own = list(group)
        for row, x, y in own:
            if row.at is None:
                row.draw(pen, x, y)
        listed = [(listings[block].items[row.at], x, y) for row, x, y in own if row.at is not None]
        with pen.passage("list"):
            items.draw(pen, listed, stops, setting, width)
