"""A bingo card: words and pictures in large squares."""

from wspdf.core.diagnostics import Mention, Note, quote, some
from wspdf.core.sheet import Card, Item, typed
from wspdf.layout.blocks import flow, items
from wspdf.layout.blocks.flow import Drawn, Part, Setting
from wspdf.layout.frame import TooSmall
from wspdf.layout.pages import Box, Lines, Picture
from wspdf.layout.pen import SHADE, Pen
from wspdf.layout.text.shaping import Line
from wspdf.layout.text.typefaces import Font
from wspdf.layout.text.wrapping import balanced, longest_word

_INSIDE = 0.9
"""The share of a square that its word may take."""
_STAR = "⭐"


def lay(card: Card, setting: Setting, room: float) -> Part:
    """The card takes all the room, and its type follows from its squares."""
    cols, rows = len(card.rows[0]), len(card.rows)
    wide = (setting.width - 3) / cols
    tall = min((room - 3) / rows, wide * 1.05)
    if tall < setting.frame.least * 2.2:
        return flow.postponed(card)
    wide = min(wide, tall * 1.6)
    every = [item for row in card.rows for item in row if item]
    pictured = any(item.picture for item in every)
    most = max(tall * (0.17 if pictured else 0.24), setting.frame.least)
    # All the words have one size, but for the few longest, which shrink.
    sizes = sorted(_fitted(item, setting, wide, tall, most)[0] for item in every)
    usual = sizes[len(sizes) // 6]
    pen, left = setting.pen(), (setting.width - cols * wide) / 2
    with pen.passage("list"):
        for r, row in enumerate(card.rows):
            for c, item in enumerate(row):
                x, top = left + c * wide, 1.5 + r * tall
                if item:
                    _square(pen, item, x, top, wide, tall, usual, setting)
                else:
                    _free(pen, card.free, x, top, wide, tall, usual, setting)
    right, bottom = left + cols * wide, 1.5 + rows * tall
    lines = [(left + c * wide, 1.5, left + c * wide, bottom) for c in range(1, cols)]
    lines += [(left, 1.5 + r * tall, right, 1.5 + r * tall) for r in range(1, rows)]
    pen.items += Lines(tuple(lines), 1), Box(left, 1.5, cols * wide, rows * tall, wide * 0.08, 2.4)
    notes = _notes(every, setting, wide, tall, usual)
    return Part(setting.width, bottom + 1.5, lambda air, span: Drawn(tuple(pen.items)), notes=notes)


def _fitted(
    item: Item, setting: Setting, wide: float, tall: float, most: float, font: Font | None = None
) -> tuple[float, tuple[Line, ...]]:
    """The largest type, up to ``most``, in which the item's words stay whole and in its square."""
    font, text, least = font or setting.font, typed(item.text), setting.frame.least
    if not text:
        return most, ()
    room, leading = tall * _INSIDE * (0.42 if item.picture else 1), setting.pen().leading
    size = max(min(most, wide * _INSIDE / (longest_word(text, font) + 0.01)), least)
    while True:
        lines = balanced(text, font, wide * 0.95 / size)
        if len(lines) * leading * size <= room or size <= least:
            return size, lines
        size = max(size * 0.92, least)


def _square(
    pen: Pen,
    item: Item,
    x: float,
    top: float,
    wide: float,
    tall: float,
    usual: float,
    setting: Setting,
) -> None:
    size, lines = _fitted(item, setting, wide, tall, usual)
    text = len(lines) * pen.leading * size
    if text > tall:
        raise TooSmall(
            "{text} is too long for a square of the card.",
            "Shorten it, or use larger {paper}.",
            word=typed(item.text),
            code="too-long-for-card",
            text=quote(typed(item.text)),
            paper=Mention("paper"),
        )
    side = _picture_side(wide, tall, text) if item.picture else 0
    top += (tall - side - text) / 2
    with pen.passage("item"):
        if item.picture and side:
            items.draw_picture(pen, item.picture, x + (wide - side) / 2, top + 1, side, setting)
        pen.lines(x + wide / 2, top + side + 2 * bool(side), size, lines, 0.5)


def _picture_side(wide: float, tall: float, text: float) -> float:
    return max(
        min(tall * _INSIDE - text, max(min(wide, tall) * 0.6, flow.PICTURE), wide * _INSIDE), 0
    )


def _free(
    pen: Pen,
    text: str,
    x: float,
    top: float,
    wide: float,
    tall: float,
    usual: float,
    setting: Setting,
) -> None:
    pen.items.append(Box(pen.left(x, wide), top, wide, tall, 0, 0, SHADE))
    bold = setting.spoken._replace(bold=True)
    size, lines = _fitted(Item(text), setting, wide, tall / 2, usual, bold)
    height = len(lines) * pen.leading * size
    side = max(min(tall * 0.85 - height, min(wide, tall) * 0.45), 1)
    top += (tall - side - height) / 2
    with pen.passage("item"):
        with pen.passage("decoration"):
            pen.items.append(Picture(pen.left(x + (wide - side) / 2, side), top, side, _STAR))
        pen.lines(x + wide / 2, top + side, size, lines, 0.5)


def _notes(
    every: list[Item], setting: Setting, wide: float, tall: float, usual: float
) -> tuple[Note, ...]:
    notes, broken, small = [], [], False
    for item in every:
        size, lines = _fitted(item, setting, wide, tall, usual)
        if lines and longest_word(typed(item.text), setting.font) * size > wide * 0.95:
            broken.append(typed(item.text))
        text = len(lines) * setting.pen().leading * size
        small |= bool(item.picture) and _picture_side(wide, tall, text) < 15 * flow.MM
    if broken:
        message = "A word that is wider than its square runs on to a second line: {words}."
        notes.append(Note(message, code="broken-word", words=some(sorted(broken))))
    if small:
        message = "The card's pictures are under 15 mm. Use larger {paper}, or a lower {per_page}."
        notes.append(
            Note(
                message, code="small-pictures", paper=Mention("paper"), per_page=Mention("per_page")
            )
        )
    return tuple(notes)
