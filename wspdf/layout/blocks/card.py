"""A bingo card: words and pictures in large squares."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wspdf.core.diagnostics import Mention, Note, quote, some
from wspdf.core.sheet import Card, Item, items_of, typed
from wspdf.layout.blocks import flow, items
from wspdf.layout.blocks.flow import Drawn, Part, Setting
from wspdf.layout.frame import TooSmall
from wspdf.layout.pages import Box, Lines, Picture
from wspdf.layout.pen import SHADE, Pen, leading
from wspdf.layout.text.shaping import Line
from wspdf.layout.text.typefaces import Font
from wspdf.layout.text.wrapping import balanced, longest_word

_INSIDE = 0.9
"""The share of a square that its word may take."""
_FULL = 0.95
"""The same, for a word in the least type."""
_UNDER_PICTURE = 0.42
_STAR = "⭐"


class _Squares(NamedTuple):
    """The size of a card's squares, and the largest type in them."""

    setting: Setting
    wide: float
    tall: float
    size: float

    def fitted(self, item: Item, font: Font | None = None) -> tuple[float, tuple[Line, ...]]:
        """The largest type in which the item's words stay whole and in their square."""
        font, text, least = font or self.setting.font, typed(item.text), self.setting.frame.least
        if not text:
            return self.size, ()
        room = self.tall * _INSIDE * (_UNDER_PICTURE if item.picture else 1)
        size = max(min(self.size, self.wide * _INSIDE / (longest_word(text, font) + 0.01)), least)
        while True:
            lines = balanced(text, font, self.wide * _FULL / size)
            if len(lines) * leading(font) * size <= room or size <= least:
                return size, lines
            size = max(size * 0.92, least)

    def picture(self, text_height: float) -> float:
        usual = max(min(self.wide, self.tall) * 0.6, flow.PICTURE)
        return max(min(self.tall * _INSIDE - text_height, self.wide * _INSIDE, usual), 0)


def lay(card: Card, setting: Setting, room: float) -> Part:
    """The card takes all the room, and its type follows from its squares."""
    cols, rows = len(card.rows[0]), len(card.rows)
    wide = (setting.width - 3) / cols
    tall = min((room - 3) / rows, wide * 1.05)
    if tall < setting.frame.least * 2.2:
        return flow.postponed(card)
    wide, every = min(wide, tall * 1.6), items_of(card)
    most = tall * (0.17 if any(item.picture for item in every) else 0.24)
    most *= 1.25 if setting.frame.large else 1
    squares = _Squares(setting, wide, tall, max(most, setting.frame.least))
    # All the words have one size, but for the few longest, which shrink.
    sizes = sorted(squares.fitted(item)[0] for item in every)
    squares = squares._replace(size=sizes[len(sizes) // 6])
    pen, left = setting.pen(), (setting.width - cols * wide) / 2
    with pen.passage("list"):
        for r, row in enumerate(card.rows):
            for c, item in enumerate(row):
                x, top = left + c * wide, 1.5 + r * tall
                if item:
                    _square(pen, item, x, top, squares)
                else:
                    _free(pen, card.free, x, top, squares)
    right, bottom = left + cols * wide, 1.5 + rows * tall
    lines = [(left + c * wide, 1.5, left + c * wide, bottom) for c in range(1, cols)]
    lines += [(left, 1.5 + r * tall, right, 1.5 + r * tall) for r in range(1, rows)]
    pen.items += Lines(tuple(lines), 1), Box(left, 1.5, cols * wide, rows * tall, wide * 0.08, 2.4)
    drawn, notes = Drawn(tuple(pen.items)), tuple(_notes(every, squares))
    return Part(setting.width, bottom + 1.5, lambda air, span: drawn, notes=notes)


def _square(pen: Pen, item: Item, x: float, top: float, squares: _Squares) -> None:
    setting, wide, tall, _ = squares
    size, lines = squares.fitted(item)
    text = len(lines) * pen.leading * size
    side = squares.picture(text) if item.picture else 0
    if text > tall or (item.picture and side < size):
        raise TooSmall(
            "{text} does not fit in a square of the card.",
            "Shorten it, or use larger {paper}.",
            word=typed(item.text),
            code="too-long-for-card",
            text=quote(typed(item.text)),
            paper=Mention("paper"),
        )
    top += (tall - side - text) / 2
    with pen.passage("item"):
        if item.picture:
            items.draw_picture(pen, item.picture, x + (wide - side) / 2, top + 1, side, setting)
        pen.lines(x + wide / 2, top + side + 2 * bool(side), size, lines, 0.5)


def _free(pen: Pen, text: str, x: float, top: float, squares: _Squares) -> None:
    setting, wide, tall, _ = squares
    pen.items.append(Box(pen.left(x, wide), top, wide, tall, 0, 0, SHADE))
    bold = setting.spoken._replace(bold=True)
    size, lines = squares._replace(tall=tall / 2).fitted(Item(text), bold)
    height = len(lines) * pen.leading * size
    side = max(min(tall * 0.85 - height, min(wide, tall) * 0.45), 1)
    top += (tall - side - height) / 2
    with pen.passage("decoration"):
        pen.items.append(Picture(pen.left(x + (wide - side) / 2, side), top, side, _STAR))
    with pen.passage("item"):
        pen.lines(x + wide / 2, top + side, size, lines, 0.5)


def _notes(every: Sequence[Item], squares: _Squares) -> Iterator[Note]:
    font, broken, small = squares.setting.font, [], False
    for item in every:
        size, lines = squares.fitted(item)
        if lines and longest_word(typed(item.text), font) * size > squares.wide * _FULL:
            broken.append(typed(item.text))
        if item.picture and squares.picture(len(lines) * leading(font) * size) < 15 * flow.MM:
            small = True
    if broken:
        message = "A word that is wider than its square runs on to a second line: {words}."
        yield Note(message, code="broken-word", words=some(sorted(broken)))
    if small:
        message = "The card's pictures are under 15 mm. Use larger {paper}, or fewer to a page."
        yield Note(message, code="small-pictures", paper=Mention("paper"))
