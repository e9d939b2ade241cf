"""Jumbled words, each with its clue or picture and a box for every letter."""

from collections.abc import Iterator
from itertools import chain
from math import fsum

from wspdf.core.sheet import Jumble, Jumbles
from wspdf.layout.blocks import boxes, flow, items, prompts
from wspdf.layout.blocks.flow import LINE_SPACE, Columns, Drawn, Part, Row, Setting
from wspdf.layout.blocks.items import Stops
from wspdf.layout.pages import THIN, Box
from wspdf.layout.pen import Pen
from wspdf.layout.text.shaping import ink, shape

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


def lay(block: Jumbles, setting: Setting, room: float) -> Part:
    tries = [_Measures(block, setting, count).poured(room) for count in (1, 2)]
    _, columns, left_over, column = min(filter(None, tries), key=lambda each: each[0])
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
    return Part(setting.width, flow.tallest(columns), draw, flow.longest(columns), rest)


class _Measures:
    """The rows of a block in one column or two."""

    def __init__(self, block: Jumbles, setting: Setting, count: int) -> None:
        self.block, self.setting, self.count = block, setting, count
        self.pen, size = setting.pen(), setting.size
        stops = Stops.of([row.clue for row in block.rows], setting)
        self.indent, self.start = stops.indent, stops.indent + stops.picture
        self.room = (setting.width + _GUTTER * size) / count - _GUTTER * size - self.start - 1
        self.letter_size = size * _LETTERS
        spans = sorted(boxes.span(list(map(len, row.boxes))) for row in block.rows)
        self.longest_word = max(len(word) for row in block.rows for word in row.boxes)
        self.box = max(size * _BOX, _LEAST_BOX, self._widest_cell() * size * 1.15)
        # The boxes of the usual word stand beside its letters; a long phrase has them below.
        usual = spans[-1 - len(spans) // 6] * self.box
        lengths = [(self._length(row), self._boxes(row)) for row in block.rows]
        fitting = [
            a + _APART * size for a, b in lengths if a + _APART * size + max(b, usual) <= self.room
        ]
        self.tab = max(fitting, default=0)
        beside = sum(a + _APART * size <= self.tab + 1e-6 <= self.room - b for a, b in lengths)
        if beside < len(lengths) * (0.8 if count == 1 else 1):
            self.tab = 0

    def _widest_cell(self) -> float:
        cells = {cell for row in self.block.rows for word in row.letters for cell in word}
        return max(shape(cell, self.pen.bold).width for cell in cells)

    def _boxes(self, row: Jumble) -> float:
        return boxes.span(list(map(len, row.boxes))) * self.box

    def _advances(self, row: Jumble) -> Iterator[tuple[str, float]]:
        for number, word in enumerate(row.letters):
            if number:
                yield "", 0.7 * self.letter_size
            for cell in word:
                yield cell, (shape(cell, self.pen.bold).width + _TRACKING) * self.letter_size

    def _length(self, row: Jumble) -> float:
        return fsum(advance for _, advance in self._advances(row))

    def poured(self, room: float) -> tuple[tuple[int, float], Columns, int, float] | None:
        """Its cost, its columns, how many rows are left over, and the width of a column."""
        if self.count > 1 and self.longest_word * self.box > self.room:
            return None
        measured = [self._row(at, row) for at, row in enumerate(self.block.rows)]
        columns, left = flow.pour([row for row, _ in measured], self.count, room)
        cost = flow.tallest(columns) * _SECOND_COLUMN_COST ** (self.count - 1)
        return (len(left), cost), columns, len(left), self.start + max(w for _, w in measured)

    def _letter_rows(self, row: Jumble) -> list[list[tuple[str, float]]]:
        rows: list[list[tuple[str, float]]] = [[]]
        x = 0.0
        for cell, advance in self._advances(row):
            if rows[-1] and x + advance > self.room:
                rows.append([])
                x = 0
            rows[-1].append((cell, x))
            x += advance
        return rows

    def _row(self, at: int, row: Jumble) -> tuple[Row, float]:
        setting, size, box, item = self.setting, self.setting.size, self.box, row.clue
        length = self._length(row)
        beside = (
            length + _APART * size <= self.tab + 1e-6 and self.tab + self._boxes(row) <= self.room
        )
        tab = self.tab * beside
        clue = prompts.measure(item.text, setting.font, size, self.room)
        letters = self._letter_rows(row)
        squares = boxes.in_rows(list(map(len, row.boxes)), (self.room - tab) / box)
        line, step = self.letter_size * self.pen.leading, max(box + 3, LINE_SPACE)
        above = 0 if beside else len(letters) * line
        own = above + len(squares) * step + clue.height + 0.15 * size * bool(clue.lines)
        height = max(own, setting.picture if item.picture else 0)
        gap = size * (0.7 if clue.lines or not beside else 0.3)

        def draw(pen: Pen, x: float, top: float) -> None:
            first = top + (gap + height - own) / 2
            y = pen.baseline(first + (step - line) / 2 * beside, self.letter_size)
            with pen.passage("item"):
                pen.text(x + self.indent - 0.45 * size, y, size, shape(item.label, pen.font), 1)
                if item.picture:
                    middle = top + (gap + height - setting.picture) / 2
                    items.draw_picture(
                        pen, item.picture, x + self.indent, middle, setting.picture, setting
                    )
                x += self.start
                for number, cells in enumerate(letters):
                    for cell, start in cells:
                        pen.text(
                            x + start, y + number * line, self.letter_size, shape(cell, pen.bold)
                        )
                given = chain.from_iterable(row.boxes)
                for number, starts in enumerate(squares):
                    edge = first + above + number * step + (step - box) / 2
                    for start in starts:
                        self._square(pen, x + tab + start * box, edge, next(given))
                clue.draw(pen, x, first + own - clue.height)

        widest = max(tab + (starts[-1] + 1) * box for starts in squares)
        return Row(height + gap, draw, 0, at), max(widest, min(length, self.room), clue.width)

    def _square(self, pen: Pen, x: float, top: float, letter: str) -> None:
        box, size = self.box, self.setting.size
        pen.items.append(Box(pen.left(x, box), top, box, box, 0, THIN if box < 30 else 1))
        if letter:
            rise, depth = ink(letter if not letter.islower() else "h", pen.font)
            y = top + (box + (rise - depth) * size) / 2
            pen.text(x + box / 2, y, size, shape(letter, pen.font), 0.5)
