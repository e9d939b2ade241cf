"""Words to look at, trace and write, on handwriting lines."""

from collections.abc import Sequence
from math import ceil, fsum

from wspdf.core.alphabet import script, spell
from wspdf.core.sheet import Handwriting, Item, typed
from wspdf.layout.blocks import flow, items
from wspdf.layout.blocks.flow import LETTER_SPACE, LINE_SPACE, Drawn, Part, Row, Setting
from wspdf.layout.pages import Lines
from wspdf.layout.pen import SOFT, Pen
from wspdf.layout.text.shaping import ink, shape
from wspdf.layout.text.wrapping import wrap

_TRACED = 1.6
"""The size of the grey copy, in units of the type size."""
_LEAST_TRACED = 21.0
_LEAST_MODEL = 11.0
_GREY = 0.66
"""Light enough to write over, and dark enough to photocopy."""
_BETWEEN = 9.0
_MOST_MODEL = 0.27
"""The share of the width for the word to look at. A longer one stands over its lines."""


def lay(block: Handwriting, setting: Setting, room: float) -> Part:
    setting = setting._replace(size=max(setting.size, _LEAST_MODEL))
    ruling, texts = _Ruling(block, setting), [typed(item.text) for item in block.items]
    top = ruling.heading_size * 1.5 if ruling.headings else 0
    rows = [ruling.row(at, item) for at, item in enumerate(block.items)]
    columns, left = flow.pour(rows, 1, room - top)
    if not columns:
        return flow.postponed(block)

    def draw(air: float, span: float) -> Drawn:
        pen, size = setting.pen(), ruling.heading_size
        with pen.passage("decoration"):
            for x, text in ruling.headings:
                line = shape(text, setting.spoken._replace(bold=True))
                pen.text(x, pen.baseline(air / 2, size), size, line)
        with pen.passage("list"):
            for row, x, y in flow.placed(columns, 0, 0, top, air):
                row.draw(pen, x, y)
        return Drawn(tuple(pen.items))

    rest = (block._replace(items=block.items[-len(left) :]),) if left else ()
    ragged = not setting.even and any(ruling.form(text)[1] != ruling.one_line for text in texts)
    height = top + flow.tallest(columns)
    return Part(setting.width, height, draw, len(columns[0]), rest, ragged=ragged)


class _Ruling:
    """The lines and the places on them, which all the words of a block share."""

    def __init__(self, block: Handwriting, setting: Setting) -> None:
        self.setting, self.pen, self.slots = setting, setting.pen(), block.copies + 1
        font, texts = setting.font, [typed(item.text) for item in block.items]
        self.traced = traced = max(setting.size * _TRACED, _LEAST_TRACED)
        pictured = any(item.picture for item in block.items)
        self.model = items.picture_room(setting) if pictured else 0
        lengths = [shape(text, self.pen.bold).width * setting.size for text in texts]
        short = [each for each in lengths if each <= setting.width * _MOST_MODEL]
        self.word_room = max([*short, 2.6 * setting.size])
        self.start = self.model + self.word_room + 0.8 * setting.size
        self.longest = max(texts, key=self._by_hand)
        self.widest_grey = max(map(self._grey, texts))
        self.one_line = self._one_line(texts)
        """The widths of the slots, if the usual word has all its copies on one line."""

        letters = {char for text in texts for char in text if char.isalpha()}
        rise, depth = (max(ink(text, font)[n] for text in texts) for n in (0, 1))
        if all(script(char) in ("LATIN", "GREEK", "CYRILLIC") for char in letters):
            self.top, self.middle, self.foot = ink("l", font)[0], ink("x", font)[0], 0.0
        else:
            hanging = font.lang in ("zh", "ja", "ko")
            self.top, self.middle, self.foot = rise, 0.0, depth * hanging
        self.rise = max(rise, self.top) * traced
        self.pitch = max(self.rise + (max(depth, 0.25) + 0.22) * traced, LINE_SPACE)
        self.heading_size = max(min(setting.size * 0.8, 14), setting.frame.least)
        self.headings = self._headings(block.headings)

    def _headings(self, texts: Sequence[str]) -> list[tuple[float, str]]:
        """They are left out where they would not stand over what they name."""
        over, slots = self.form(self.longest) if self.setting.even else (False, self.one_line)
        if not texts or over or len(slots) < 2:
            return []
        starts = (
            self.model,
            self.start,
            self.start + slots[0] + _BETWEEN,
            self.setting.width,
        )
        bold = self.setting.spoken._replace(bold=True)
        ends = [
            x + shape(t, bold).width * self.heading_size
            for x, t in zip(starts, texts, strict=False)
        ]
        fit = all(end + 4 < start for end, start in zip(ends, starts[1:], strict=False))
        return list(zip(starts, texts, strict=False)) if fit else []

    def _grey(self, text: str) -> float:
        return (shape(text, self.setting.font).width + 0.4) * self.traced

    def _by_hand(self, text: str) -> float:
        return max(self._grey(text), len(spell(text, self.setting.font.lang)) * LETTER_SPACE)

    def _one_line(self, texts: Sequence[str]) -> tuple[float, ...]:
        """The grey copy gives up some of its even share, where that lets more words fit."""
        room, copies = self.setting.width - self.start - 0.5, self.slots - 1
        room -= copies * _BETWEEN
        needs = [(self._grey(text), self._by_hand(text)) for text in texts]

        def fitting(grey: float) -> int:
            return sum(a <= grey and b * copies <= room - grey for a, b in needs)

        grey = max([room / self.slots, *(a for a, _ in needs)], key=fitting)
        if fitting(grey) < (len(texts) if self.setting.even else 1):
            return ()
        return grey, *[(room - grey) / copies] * copies

    def _slots(self, text: str, start: float) -> tuple[float, ...]:
        """The widths of the slots on each of a word's lines."""
        usual, needed = self.one_line, self._by_hand(text)
        if (
            usual
            and start == self.start
            and self._grey(text) <= usual[0]
            and needed <= usual[-1] + 1e-6
        ):
            return usual
        # The copies stand under one another, beside the grey word or else under it.
        room = self.setting.width - start - 0.5
        for grey in (self.widest_grey, self._grey(text)):
            if grey + _BETWEEN + needed <= room:
                return grey, room - grey - _BETWEEN
        return (room,)

    def form(self, text: str) -> tuple[bool, tuple[float, ...]]:
        """Whether the word stands over its lines, and the slots on each of those."""
        setting, text = self.setting, self.longest if self.setting.even else text
        over = shape(text, self.pen.bold).width * setting.size > self.word_room
        over = over or self._by_hand(text) > setting.width - self.start
        return over, self._slots(text, self.model if over else self.start)

    def row(self, at: int, item: Item) -> Row:
        setting, text, size = self.setting, typed(item.text), self.setting.size
        over, slots = self.form(text)
        over = over or shape(text, self.pen.bold).width * size > self.word_room
        start = self.model if over else self.start
        model = wrap(text, self.pen.bold, (setting.width - self.model) / size)
        grey = wrap(text, setting.font, slots[0] / self.traced - 0.2)
        each = max(len(grey), ceil(self._by_hand(text) / (slots[-1] + 1)))
        lines = (self.slots - len(slots) + 1) * each
        above = len(model) * size * self.pen.leading * over
        own = above + lines * self.pitch
        height = max(own, setting.picture if item.picture else 0)
        gap = 0.25 * size * (1 if len(slots) > 1 else 2.5)

        def draw(pen: Pen, x: float, top: float) -> None:
            first = top + (gap + height - own) / 2
            y = first + above + self.rise + 0.1 * self.traced
            with pen.passage("item"):
                if item.picture:
                    edge = top + gap / 2 + (height - setting.picture) / 2 * (lines == 1)
                    items.draw_picture(pen, item.picture, x, edge, setting.picture, setting)
                if over:
                    pen.lines(x + self.model, first, size, model)
                else:
                    pen.text(x + self.model, y, size, model[0])
                for line in range(lines):
                    for n, slot in enumerate(slots):
                        left = start + fsum(slots[:n]) + n * _BETWEEN
                        if line < each or n == len(slots) - 1:
                            self._rule(pen, left, y + line * self.pitch, slot)
                with pen.passage("decoration"):
                    for line, piece in enumerate(grey):
                        left, base = start + 0.2 * self.traced, y + line * self.pitch
                        pen.text(left, base, self.traced, piece, 0, _GREY)

        return Row(height + gap, draw, 0, at)

    def _rule(self, pen: Pen, x: float, y: float, width: float) -> None:
        left, traced = pen.left(x, width), self.traced
        for rise, gray, dash in (
            (self.top, 0.6, ()),
            (self.middle, 0.6, (2.5, 3.5)),
            (-self.foot, SOFT, ()),
        ):
            if rise or not dash:
                level = y - rise * traced
                pen.items.append(Lines(((left, level, left + width, level),), 0.75, gray, dash))
