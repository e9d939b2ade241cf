"""Jumbled words, each with its clue or picture and a box for every letter."""

from functools import lru_cache
from itertools import chain
from math import fsum
from typing import NamedTuple

from wspdf.core.sheet import Jumble, Jumbles, Spelling
from wspdf.layout.blocks import boxes, flow, items, prompts
from wspdf.layout.blocks.flow import LINE_SPACE, Columns, Drawn, Part, Row, Setting
from wspdf.layout.blocks.items import Stops
from wspdf.layout.pages import THIN, Box
from wspdf.layout.pen import Pen, leading
from wspdf.layout.text.shaping import ink, shape
from wspdf.layout.text.typefaces import Font

# Lengths are in units of the type size.
_GUTTER = 1.6
_LETTERS = 1.2
"""The size of the jumbled letters."""
_TRACKING = 0.16
_APART = 1.2
"""Between the letters and their boxes."""
_BOX = 1.75
_LEAST_BOX = 7.2 * flow.MM
_SECOND_COLUMN_COST = 1.35


class _Spelt(NamedTuple):
    """What a row needs at any size of type."""

    advances: tuple[tuple[str, float], ...]
    length: float
    widest: float
    """Those three are in units of the size of the letters."""
    words: tuple[int, ...]
    span: float
    """In boxes."""


@lru_cache(maxsize=512)
def _spelt(letters: Spelling, font: Font) -> _Spelt:
    advances: list[tuple[str, float]] = []
    for word in letters:
        advances += [("", 0.7)] * bool(advances)
        advances += [(cell, shape(cell, font).width + _TRACKING) for cell in word]
    steps, words = [advance for _, advance in advances], tuple(map(len, letters))
    return _Spelt(tuple(advances), fsum(steps), max(steps) - _TRACKING, words, boxes.span(words))


class _Poured(NamedTuple):
    left_over: int
    cost: float
    columns: Columns
    width: float
    ragged: bool


def lay(block: Jumbles, setting: Setting, room: float) -> Part:
    bold = setting.font._replace(bold=True)
    spelt = [_spelt(row.letters, bold) for row in block.rows]
    stops = Stops.of([row.clue for row in block.rows], setting)
    tries = [_Measures(block, spelt, stops, setting, count).poured(room) for count in (1, 2)]
    left_over, _, columns, column, ragged = min(filter(None, tries), key=lambda each: each[:2])
    if not columns:
        return flow.postponed(block)
    gutter = _GUTTER * setting.size

    def draw(air: float, span: float) -> Drawn:
        pen, count = setting.pen(), len(columns)
        spare = setting.width - count * column
        between = max(spare / (count + 1), gutter) * (count - 1)
        with pen.passage("list"):
            for row, x, top in flow.placed(
                columns, (spare - between) / 2, column + between, 0, air
            ):
                row.draw(pen, x, top)
        return Drawn(tuple(pen.items))

    rest = (Jumbles(block.rows[-left_over:]),) if left_over else ()
    return Part(setting.width, flow.tallest(columns), draw, flow.longest(columns), rest, (), ragged)


class _Measures:
    """The rows of a block in one column or two."""

    def __init__(
        self, block: Jumbles, spelt: list[_Spelt], stops: Stops, setting: Setting, count: int
    ) -> None:
        self.block, self.spelt, self.setting, self.count = block, spelt, setting, count
        self.leading, size = leading(setting.font), setting.size
        self.indent, self.start = stops.indent, stops.indent + stops.picture
        self.room = (setting.width + _GUTTER * size) / count - _GUTTER * size - self.start - 1
        self.letter_size = size * _LETTERS
        self.box = max(size * _BOX, _LEAST_BOX, max([each.widest for each in spelt]) * size * 1.15)

    def _tab(self) -> tuple[float, bool]:
        """Where the boxes start beside the letters, if they do, and whether some stand below."""
        apart, room = _APART * self.setting.size, self.room
        lengths = [(e.length * self.letter_size + apart, e.span * self.box) for e in self.spelt]
        usual = sorted([b for _, b in lengths])[-1 - len(lengths) // 6]
        tab = max([a for a, b in lengths if a + max(b, usual) <= room], default=0)
        beside = sum([a <= tab + 1e-6 <= room - b for a, b in lengths])
        if beside < len(lengths) * (0.8 if self.count == 1 and not self.setting.even else 1):
            return 0, False
        return tab, beside < len(lengths)

    def poured(self, room: float) -> _Poured | None:
        if self.count > 1 and max([max(each.words) for each in self.spelt]) * self.box > self.room:
            return None
        tab, ragged = self._tab()
        measured = [self._row(at, row, tab) for at, row in enumerate(self.block.rows)]
        columns, left = flow.pour([row for row, _ in measured], self.count, room)
        cost = flow.tallest(columns) * _SECOND_COLUMN_COST ** (self.count - 1)
        return _Poured(len(left), cost, columns, self.start + max([w for _, w in measured]), ragged)

    def _letter_rows(self, spelt: _Spelt) -> list[list[tuple[str, float]]]:
        rows: list[list[tuple[str, float]]] = [[]]
        x = 0.0
        for cell, advance in spelt.advances:
            if rows[-1] and x + advance * self.letter_size > self.room + 1e-6:
                rows.append([])
                x = 0
            rows[-1].append((cell, x))
            x += advance * self.letter_size
        return rows

    def _row(self, at: int, row: Jumble, tab: float) -> tuple[Row, float]:
        setting, size, box, item = self.setting, self.setting.size, self.box, row.clue
        spelt = self.spelt[at]
        length, span = spelt.length * self.letter_size, spelt.span * box
        beside = length + _APART * size <= tab + 1e-6 and tab + span <= self.room
        tab *= beside
        clue = prompts.measure(item.text, setting.font, size, self.room)
        across = (self.room - tab) / box
        line, step = self.letter_size * self.leading, max(box + 3, LINE_SPACE)
        above = (
            0 if beside else line if length <= self.room else len(self._letter_rows(spelt)) * line
        )
        lines, widest = 1, tab + span
        if spelt.span > across:
            squares = boxes.in_rows(spelt.words, across)
            lines, widest = len(squares), max(tab + (starts[-1] + 1) * box for starts in squares)
        own = above + lines * step + clue.height + 0.15 * size * bool(clue.lines)
        height = max(own, setting.picture if item.picture else 0)
        gap = size * (0.7 if clue.lines or not beside else 0.3)

        def draw(pen: Pen, x: float, top: float) -> None:
            first = top + (gap + height - own) / 2
            y = pen.baseline(first + (step - line) / 2 * beside, self.letter_size)
            with pen.passage("item"):
                pen.text(x + self.indent - 0.6 * size, y, size, shape(item.label, pen.font), 1)
                if item.picture:
                    middle = top + (gap + height - setting.picture) / 2
                    items.draw_picture(
                        pen, item.picture, x + self.indent, middle, setting.picture, setting
                    )
                x += self.start
                for number, cells in enumerate(self._letter_rows(spelt)):
                    for cell, start in cells:
                        pen.text(
                            x + start, y + number * line, self.letter_size, shape(cell, pen.bold)
                        )
                given = chain.from_iterable(row.boxes)
                for number, starts in enumerate(boxes.in_rows(spelt.words, across)):
                    edge = first + above + number * step + (step - box) / 2
                    for start in starts:
                        self._square(pen, x + tab + start * box, edge, next(given))
                clue.draw(pen, x, first + own - clue.height)

        return Row(height + gap, draw, 0, at), max(widest, min(length, self.room), clue.width)

    def _square(self, pen: Pen, x: float, top: float, letter: str) -> None:
        box, size = self.box, self.setting.size
        pen.items.append(Box(pen.left(x, box), top, box, box, 0, THIN if box < 30 else 1))
        if letter:
            rise, depth = ink(letter if not letter.islower() else "h", pen.font)
            y = top + (box + (rise - depth) * size) / 2
            pen.text(x + box / 2, y, size, shape(letter, pen.font), 0.5)
