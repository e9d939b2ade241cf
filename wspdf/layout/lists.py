"""Words in even columns, and clues side by side. First they are arranged, and then drawn."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from math import ceil
from typing import NamedTuple

from wspdf.core import language
from wspdf.core.puzzle import Cell
from wspdf.core.sheet import Item, Listing
from wspdf.layout.pages import Block, Ink, Labels
from wspdf.layout.pen import Pen, leading, soft
from wspdf.layout.text.shaping import Line, shape
from wspdf.layout.text.typefaces import Font
from wspdf.layout.text.wrapping import longest_word, wrap

Spots = tuple[tuple[float, float], ...]

ARROWS = {"R": "→", "L": "←", "D": "↓", "U": "↑", "DR": "↘", "DL": "↙", "UR": "↗", "UL": "↖"}

# Lengths are in units of the type size.
_TICK = 1.25
_WHERE = 5.2
_GUTTER = 1.4
_BAND_GAP = 0.9
_CLUE_WIDTH = 13


class Row(NamedTuple):
    """An item, or with none a section's heading."""

    section: Listing
    item: Item | None
    lines: tuple[Line, ...]
    height: float


class Band(NamedTuple):
    """Columns that share a top. Each is ``width`` wide, and its text starts ``indent`` in."""

    heading: tuple[Line, ...]
    columns: tuple[tuple[Row, ...], ...]
    width: float
    indent: float
    height: float


class Arrangement(NamedTuple):
    bands: tuple[Band, ...]
    height: float
    rest: tuple[Listing, ...]
    """What did not fit."""

    @property
    def width(self) -> float:
        spans = (len(band.columns) * (band.width + _GUTTER) - _GUTTER for band in self.bands)
        return max(spans, default=0)


def arrange(
    sections: Sequence[Listing], font: Font, width: float, limit: float, fewest: bool = False
) -> Arrangement:
    """As much as fits the limit: in the least height, or with ``fewest`` the fewest columns."""
    bands: list[Band] = []
    rest: list[Listing] = []
    height = -_BAND_GAP
    for style, group in groupby(sections, key=lambda section: section.style):
        if rest:
            rest += group
            continue
        room = limit - height - _BAND_GAP
        if style == "clues":
            band, left = _clues(list(group), font, width, room)
        else:
            band, left = _words(list(group), font, width, room, fewest)
        if any(band.columns):
            bands.append(band)
            height += band.height + _BAND_GAP
        for section, rows in groupby(left, key=lambda row: row.section):
            rest.append(section._replace(items=tuple(row.item for row in rows if row.item)))
    return Arrangement(tuple(bands), max(height, 0), tuple(rest))


def _indent(sections: Sequence[Listing]) -> float:
    label = max(len(item.label) for section in sections for item in section.items)
    return _TICK * any(section.ticks for section in sections) + (label * 0.62 + 0.5 if label else 0)


def _rows(section: Listing, font: Font, width: float, text: float, gap: float) -> list[Row]:
    rows, step = [], leading(font)
    if section.heading:
        lines = wrap(section.heading, font._replace(bold=True), width)
        rows.append(Row(section, None, lines, len(lines) * step + gap))
    for item in section.items:
        lines = wrap(item.text, font, text)
        rows.append(Row(section, item, lines, len(lines) * step + gap))
    return rows


def _clues(
    sections: list[Listing], font: Font, width: float, room: float
) -> tuple[Band, list[Row]]:
    """Each section keeps to its own side. Short clues may take more than one column there."""
    indent, sides = _indent(sections), len(sections)
    tries = []
    for each in range(1, max(int(width / sides / _CLUE_WIDTH), 1) + 1):
        column = (width + _GUTTER) / (each * sides) - _GUTTER
        poured = [
            _pour(_rows(section, font, column, column - indent, 0.25), each, room)
            for section in sections
        ]
        columns = tuple(rows for side, _ in poured for rows in side)
        left = [row for _, rows in poured for row in rows]
        tries.append((Band((), columns, column, indent, _tallest(columns)), left))
    return min(tries, key=lambda t: (len(t[1]), t[0].height * (1 + 0.12 * len(t[0].columns))))


def _words(
    sections: list[Listing], font: Font, width: float, room: float, fewest: bool
) -> tuple[Band, list[Row]]:
    items = [item for section in sections for item in section.items]
    indent, bold = _indent(sections), font._replace(bold=True)
    extra = indent + (_WHERE if items[0].arrow else 0)
    gap = 0.3 if sections[0].ticks else 0
    lengths = sorted(shape(item.text, font).width for item in items)
    headings = [shape(section.heading, bold).width - extra for section in sections[1:]]
    # A few long phrases may wrap, so that they do not widen every column.
    usual = max([lengths[-1 - len(items) // 8], *headings])
    if lengths[-1] < usual * 1.6:
        usual = max(usual, lengths[-1])
    else:
        usual = max(usual * 1.3, lengths[-1] / 3, *(longest_word(i.text, font) for i in items))
    most = max(int((width + _GUTTER) / (usual + extra + _GUTTER)), 1)
    most = min(most, 10 if len(items) > 40 else 4 if items[0].arrow and len(items) <= 24 else 5)
    text = min(max([lengths[-1], *headings]), (width + _GUTTER) / most - _GUTTER - extra)
    text = max(text, 1.5)
    alone = len(sections) == 1 and sections[0].heading
    heading = wrap(sections[0].heading, bold, width) if alone else ()
    top = len(heading) * leading(font) + 0.3 * bool(heading)
    groups = [_rows(each, font, text + extra, text, gap) for each in sections]
    if len(sections) == 2 and sections[0].heading and most > 1 and not fewest:
        # Across and Down each start a column, if that costs little.
        halves = [_pour(group, min(most // 2, len(group) // 7 + 1), room) for group in groups]
        columns = tuple(rows for half, _ in halves for rows in half if rows)
        usual = sum(row.height for group in groups for row in group) / most
        if not any(left for _, left in halves) and _tallest(columns) < max(usual * 1.3, 12):
            return Band((), columns, text + extra, indent, _tallest(columns)), []
    rows = [row for group in groups for row in group]
    for count in range(1 if fewest else most, most + 1):
        columns, left = _pour(rows[bool(alone) :], count, room - top)
        if not left:
            break
    columns = tuple(filter(None, columns))
    return Band(heading, columns, text + extra, indent, top + _tallest(columns)), left


def _tallest(columns: Sequence[Sequence[Row]]) -> float:
    return max((sum(row.height for row in column) for column in columns), default=0)


def _pour(
    rows: list[Row], count: int, room: float
) -> tuple[tuple[tuple[Row, ...], ...], list[Row]]:
    """Columns as even as can be, and the rows left over. A heading never ends a column."""
    total, step = sum(row.height for row in rows), min(row.height for row in rows)
    height = min(ceil(total / count / step - 1e-6) * step, room)
    while True:
        columns, start = [], 0
        for _ in range(count):
            end, used = start, 0.0
            while end < len(rows) and (used := used + rows[end].height) <= height + 1e-6:
                end += 1
            if end > start and rows[end - 1].item is None:
                end -= 1
            columns.append(tuple(rows[start:end]))
            start = end
        if start == len(rows) and total < step * len(rows) + 1e-6 and all(r.item for r in rows):
            each, longer = divmod(len(rows), used_columns := sum(map(bool, columns)))
            ends = [n * each + min(n, longer) for n in range(used_columns + 1)]
            columns[:used_columns] = [tuple(rows[a:b]) for a, b in pairwise(ends)]
        if start == len(rows) or height >= room:
            return tuple(columns), rows[start:]
        height = min(height + step / 2, room)


def draw(
    arrangement: Arrangement, font: Font, size: float, width: float, span: float
) -> tuple[Block, list[tuple[float, float]]]:
    """The lists, centred and spread towards ``span``; and where each item of a key ends."""
    pen, ends, top = Pen(width, font), [], 0.0
    for band in arrangement.bands:
        column, gaps = band.width * size, max(len(band.columns) - 1, 1)
        spread = min((span - column) / gaps, column + 7 * size)
        pitch = max(spread, min(column + 2 * _GUTTER * size, (width - column) / gaps))
        left = max((width - column - pitch * (len(band.columns) - 1)) / 2, 0)
        first = top
        if band.heading:
            first = pen.lines(width / 2, top, size, band.heading, 0.5) + 0.3 * size
        for number, rows in enumerate(band.columns):
            x, y = left + number * pitch, first
            for row in rows:
                baseline = _draw_row(pen, row, band, x, y, size)
                if row.item and row.item.arrow:
                    ends.append((x + column, baseline))
                y += row.height * size
        top += (band.height + _BAND_GAP) * size
    return pen.block(arrangement.height * size), ends


def _draw_row(pen: Pen, row: Row, band: Band, x: float, top: float, size: float) -> float:
    """Returns the last line's baseline."""
    item, baseline = row.item, pen.baseline(top, size)
    if item is None:
        bottom = pen.lines(x, top, size, row.lines)
        pen.rule(x, bottom - size * 0.06, band.width * size, 0.6)
        return baseline
    if row.section.ticks:
        pen.tick_box(x + 0.4, baseline, size * 0.76, item.ticked)
    if item.label:
        pen.text(x + (band.indent - 0.45) * size, baseline, size, shape(item.label, pen.bold), 1)
    pen.lines(x + band.indent * size, top, size, row.lines)
    baseline += (len(row.lines) - 1) * pen.leading * size
    if item.arrow:
        start = band.indent + row.lines[-1].width + 0.4
        if (length := band.width - _WHERE + 0.3 - start) > 0.6:
            pen.rule(x + start * size, baseline, length * size, 0.35, (0.01, size * 0.3))
    return baseline


def positions(
    items: Sequence[Item], ends: Spots, font: Font, size: float, width: float
) -> tuple[Labels, Labels]:
    """The row and column, and the arrow, of each item of a key."""
    rtl = language.is_rtl(font.lang)
    numbers, arrows = _spots(ends, size, width, rtl)
    where = tuple([_counted(item.where) for item in items])
    ways = tuple([ARROWS[item.arrow] for item in items])
    return (
        Labels(numbers, where, Ink(font, size, soft(size)), 0 if rtl else 1),
        Labels(arrows, ways, Ink(Font(font.family, font.lang, True), size), 0.5),
    )


@lru_cache(maxsize=4096)
def _counted(cell: Cell) -> str:
    return f"{cell[0] + 1}, {cell[1] + 1}"


@lru_cache(maxsize=16)
def _spots(ends: Spots, size: float, width: float, rtl: bool) -> list[Spots]:
    return [
        tuple((width - x + back * size if rtl else x - back * size, y) for x, y in ends)
        for back in (1.3, 0.5)
    ]
