"""What the flowing blocks have in common: the type they are set in, and rows in columns."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from math import ceil, fsum
from typing import NamedTuple

from wspdf.core import sheet
from wspdf.core.diagnostics import Note
from wspdf.layout.frame import Frame
from wspdf.layout.pages import Item, Labels
from wspdf.layout.pen import Pen
from wspdf.layout.text.typefaces import Font

MM = 72 / 25.4
LETTER_SPACE = 6.1 * MM
"""The least width for a handwritten letter."""
LINE_SPACE = 9.1 * MM
"""The least distance between two lines of handwriting."""
PICTURE = 15.5 * MM
"""The least side of a picture."""


class Setting(NamedTuple):
    """``font`` is for the words, and ``spoken`` for the headings and other printed phrases."""

    frame: Frame
    font: Font
    spoken: Font
    size: float
    width: float
    page: float
    """The most height that any block can have."""
    narrow: bool = False
    """A list takes the fewest columns that it can, as beside a grid or on a page of its own."""
    even: bool = False
    """If one row needs a second line, all take one."""

    def pen(self) -> Pen:
        return Pen(self.width, self.font)

    @property
    def picture(self) -> float:
        """The side of a picture."""
        if self.frame.role == "small key":
            return self.size * 2.2
        return max(PICTURE, self.size * 2.5)


class KeyRows(NamedTuple):
    """A key's list, with spots for the rows, columns and arrows that differ from key to key."""

    heading: tuple[Item, ...]
    words: tuple[Labels, ...]
    where: Labels
    arrows: Labels


class Drawn(NamedTuple):
    items: tuple[Item, ...]
    key_rows: tuple[KeyRows, ...] = ()


class Part(NamedTuple):
    """A block, or as much of it as fits, measured and not yet drawn."""

    width: float
    height: float
    draw: Callable[[float, float], Drawn]
    """Takes the air to add to each row, and the width over which columns should spread."""
    rows: int = 0
    """How many times the air adds to the height."""
    rest: tuple[sheet.Block, ...] = ()
    notes: tuple[Note, ...] = ()
    ragged: bool = False
    """Some of its rows or lists break, as they might not in smaller type."""


def postponed(*blocks: sheet.Block) -> Part:
    """For blocks of which nothing fits."""
    return Part(0, 0, lambda air, span: Drawn(()), 0, blocks)


class Row(NamedTuple):
    height: float
    draw: Callable[[Pen, float, float], None]
    """Takes the row's start and top."""
    block: int = 0
    at: int | None = None
    """Its place among its block's items. A heading has none."""


Columns = tuple[tuple[Row, ...], ...]


def tallest(columns: Columns) -> float:
    return max([fsum([row.height for row in column]) for column in columns], default=0)


def longest(columns: Columns) -> int:
    return max(map(len, columns), default=0)


def pour(rows: Sequence[Row], count: int, room: float) -> tuple[Columns, Sequence[Row]]:
    """Columns as even as can be, and the rows left over. A heading never ends a column."""
    heights = [row.height for row in rows]
    total, step = fsum(heights), min(heights)
    if max(heights) < step + 1e-6 and all(row.at is not None for row in rows):
        return _poured_alike(rows, count, int(room / step + 1e-6) if room < total else len(rows))
    edges = list(accumulate(heights, initial=0.0))
    height = min(ceil(total / count / step - 1e-6) * step, room)
    while True:
        columns, start = [], 0
        for _ in range(count):
            end = bisect_right(edges, edges[start] + height + 1e-6) - 1
            if end > start and rows[end - 1].at is None:
                end -= 1
            if end > start:
                columns.append(tuple(rows[start:end]))
                start = end
        if start == len(rows) or height >= room:
            return tuple(columns), rows[start:]
        height = min(height + step / 2, room)


def _poured_alike(rows: Sequence[Row], count: int, most: int) -> tuple[Columns, Sequence[Row]]:
    """The columns differ by one row at most, and none has more than ``most``."""
    if most < 1:
        return (), rows
    taken = min(len(rows), count * most)
    count = ceil(taken / ceil(taken / count))
    each, longer = divmod(taken, count)
    ends = [n * each + min(n, longer) for n in range(count + 1)]
    return tuple([tuple(rows[a:b]) for a, b in pairwise(ends)]), rows[taken:]


def placed(
    columns: Columns, left: float, pitch: float, top: float, air: float
) -> list[tuple[Row, float, float]]:
    """Each row in reading order, with its start and top."""
    found = []
    for number, column in enumerate(columns):
        y = top + air / 2
        for row in column:
            found.append((row, left + number * pitch, y))
            y += row.height + air
    return found
