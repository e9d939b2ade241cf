"""A key's list: each word with the row, column and direction of its first letter.

The keys of a class set differ only in those, so all else is drawn once.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice

from wspdf.core import sheet
from wspdf.core.puzzle import Cell
from wspdf.layout.blocks.flow import Drawn, KeyRows, Row, Setting
from wspdf.layout.blocks.items import Stops
from wspdf.layout.pages import Group, Ink, Item, Labels, Meaning
from wspdf.layout.pen import leading, soft
from wspdf.layout.text.wrapping import wrap

ARROWS = {"R": "→", "L": "←", "D": "↓", "U": "↑", "DR": "↘", "DL": "↙", "UR": "↗", "UL": "↖"}
ROOM = 4.6
"""After a word, in units of the type size."""

_LIST = Meaning("list")


def _room(stops: Stops, setting: Setting, width: float) -> float:
    """For a word, in units of the type size."""
    return max((width - stops.extra) / setting.size, 1.5) + 1e-6


def heights(
    items: Sequence[sheet.Item], stops: Stops, setting: Setting, width: float
) -> list[float]:
    font, room = setting.font, _room(stops, setting, width)
    pitch = setting.size * leading(font)
    return [len(wrap(sheet.typed(item.text), font, room)) * pitch for item in items]


def draw(
    listings: Sequence[sheet.Listing],
    spots: Sequence[tuple[Row, float, float]],
    stops: Stops,
    setting: Setting,
    width: float,
) -> Drawn:
    leaders, size, found = setting.pen(), setting.size, []
    room = _room(stops, setting, width)
    step, plain, bold = size * leaders.leading, Ink(leaders.font, size), Ink(leaders.bold, size)

    def column(
        at: Sequence[tuple[float, float]], texts: Sequence[str], ink: Ink, align: float
    ) -> Labels:
        mirrored = tuple((leaders.left(x, 0), y) for x, y in at)
        return Labels(mirrored, tuple(texts), ink, 1 - align if leaders.rtl else align)

    for block, group in groupby(spots, key=lambda spot: spot[0].block):
        heading, starts, ends, labels, texts = setting.pen(), [], [], [], []
        for row, x, top in group:
            if row.at is None:
                row.draw(heading, x, top)
                continue
            item, y = listings[block].items[row.at], leaders.baseline(top, size)
            own = wrap(sheet.typed(item.text), setting.font, room)
            last = y + (len(own) - 1) * step
            starts.append((x + stops.indent, y))
            ends.append((x + width, last))
            labels.append(item.label)
            texts.append([line.text for line in own])
            start = stops.indent + (own[-1].width + 0.4) * size
            if (length := width - (ROOM - 0.1) * size - start) > 0.6 * size:
                leaders.rule(x + start, last, length, 0.35, (0.01, size * 0.3))
        words = [column([(x - 0.45 * size, y) for x, y in starts], labels, bold, 1)] * any(labels)
        for n in range(max(map(len, texts))):
            nth = [each[n] if n < len(each) else "" for each in texts]
            words.append(column([(x, y + n * step) for x, y in starts], nth, plain, 0))
        where = column(
            [(x - 1.3 * size, y) for x, y in ends], (), plain._replace(gray=soft(size)), 1
        )
        arrows = column([(x - 0.5 * size, y) for x, y in ends], (), bold, 0.5)
        found.append(KeyRows(tuple(heading.items), tuple(words), where, arrows))
    return Drawn(tuple(leaders.items), tuple(found))


def filled(rows: KeyRows, items: Iterator[sheet.Item], x: float, y: float) -> list[Item]:
    """The list with the positions of the next of these items."""
    own, where, arrows = list(islice(items, len(rows.where.spots))), rows.where, rows.arrows
    columns = (
        *rows.words,
        Labels(where.spots, tuple([_counted(item.where) for item in own]), *where[2:]),
        Labels(arrows.spots, tuple([ARROWS[item.arrow] for item in own]), *arrows[2:]),
    )
    listed = Group(x, y, columns, 1, False, _LIST)
    return [Group(x, y, rows.heading, 1, True), listed] if rows.heading else [listed]


@lru_cache(maxsize=4096)
def _counted(cell: Cell) -> str:
    return f"{cell[0] + 1}, {cell[1] + 1}"
