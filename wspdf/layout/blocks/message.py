"""The line about a hidden message or solution word, and a blank for each of its letters."""

from itertools import count

from wspdf.core.sheet import Message
from wspdf.layout.blocks import boxes, flow
from wspdf.layout.blocks.flow import LETTER_SPACE, LINE_SPACE, Drawn, Part, Setting
from wspdf.layout.pages import THIN, Box
from wspdf.layout.pen import SHADE, Pen
from wspdf.layout.text.shaping import shape
from wspdf.layout.text.wrapping import balanced

_BETWEEN_BLANKS = 4.0


def lay(message: Message, setting: Setting, room: float) -> Part:
    pen, size, width = setting.pen(), setting.size, setting.width
    with pen.passage("paragraph", lang=setting.spoken.lang):
        lines = balanced(message.text, setting.spoken, width / size)
        top = pen.lines(width / 2, 0, size, lines, 0.5)
    if message.numbered:
        pitch = max(LINE_SPACE, size * 2.3)
        step = pitch + 4
    else:
        grown = size * 1.9 if boxes.span(message.blanks) * size * 1.9 < width else 0
        pitch = max(LETTER_SPACE + _BETWEEN_BLANKS, grown)
        step = max(LINE_SPACE, size * 1.7)
    numbers = count(1)
    with pen.passage("decoration"):
        for row in boxes.in_rows(message.blanks, (width - 1) / pitch) if message.blanks else ():
            left = (width - (row[-1] + 1) * pitch) / 2
            top += step
            for x in (left + at * pitch for at in row):
                if message.numbered:
                    _square(pen, x, top - pitch, pitch, next(numbers), setting)
                else:
                    pen.rule(x + _BETWEEN_BLANKS / 2, top, pitch - _BETWEEN_BLANKS)
    height = top + 3 * bool(message.blanks)
    if height > room:
        return flow.postponed(message)
    return Part(width, height, lambda air, span: Drawn(tuple(pen.items)))


def _square(pen: Pen, x: float, top: float, side: float, number: int, setting: Setting) -> None:
    """Shaded and numbered as its square of the grid is."""
    left, size = pen.left(x, side), max(side * 0.3, setting.frame.least)
    pen.items += Box(left, top, side, side, 0, 0, SHADE), Box(left, top, side, side, 0, THIN)
    pen.text(x + side - 2, top + side - 2.5, size, shape(str(number), pen.font), 1)
