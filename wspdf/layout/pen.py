"""Building a block from left to right. On a right-to-left page every position is mirrored."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from wspdf.core import language
from wspdf.layout.pages import THIN, Block, Box, Group, Item, Lines, Role, Text, tagged
from wspdf.layout.style import LARGE
from wspdf.layout.text.shaping import Line
from wspdf.layout.text.typefaces import Font

SOFT = 0.3
"""The gray of small print: quiet, and still safe on a photocopy."""

SHADE = 0.88
"""The gray of a shaded square."""

_TALL_SCRIPTS = ("ar", "fa", "ur", "ps", "hi", "mr", "ne", "th", "vi")


class Pen:
    def __init__(self, width: float, font: Font) -> None:
        self.width, self.font, self.bold = width, font, Font(font.family, font.lang, True)
        self.rtl = language.is_rtl(font.lang)
        self.leading = leading(font)
        self.items: list[Item] = []

    def left(self, x: float, width: float) -> float:
        return self.width - x - width if self.rtl else x

    def baseline(self, top: float, size: float) -> float:
        return top + size * (self.leading / 2 + 0.3)

    def text(
        self, x: float, y: float, size: float, line: Line, align: float = 0, gray: float = 0
    ) -> None:
        """``align`` is how much of the line lies before ``x``: 0, a half, or 1."""
        width = line.width * size
        if line.text:
            self.items.append(Text(self.left(x - align * width, width), y, size, line, gray))

    def lines(
        self,
        x: float,
        top: float,
        size: float,
        lines: Sequence[Line],
        align: float = 0,
        gray: float = 0,
    ) -> float:
        """Returns the bottom of the last line."""
        for line in lines:
            self.text(x, self.baseline(top, size), size, line, align, gray)
            top += size * self.leading
        return top

    def rule(
        self, x: float, y: float, width: float, gray: float = 0, dash: tuple[float, ...] = ()
    ) -> None:
        left = self.left(x, width)
        self.items.append(Lines(((left, y, left + width, y),), THIN, gray, dash))

    def tick_box(self, x: float, y: float, side: float, ticked: bool) -> None:
        left, top = self.left(x, side), y - side * 0.95
        self.items.append(Box(left, top, side, side, side * 0.18, THIN, SOFT))
        if ticked:
            a, b, c = (
                (left + side * u, top + side * v) for u, v in ((0.2, 0.5), (0.4, 0.78), (0.82, 0.2))
            )
            self.items.append(Lines(((*a, *b), (*b, *c)), max(side * 0.14, THIN)))

    def place(self, x: float, y: float, block: Block, recurs: bool = False) -> None:
        if block.items:
            self.items.append(Group(self.left(x, block.width), y, block.items, 1, recurs))

    @contextmanager
    def passage(self, role: Role, alt: str = "", lang: str = "") -> Iterator[None]:
        """What is drawn meanwhile has this meaning. ``lang`` is given where it may be another."""
        start = len(self.items)
        yield
        if drawn := self.items[start:]:
            self.items[start:] = [tagged(role, drawn, alt, "" if lang == self.font.lang else lang)]

    def block(self, height: float) -> Block:
        return Block(self.width, height, tuple(self.items))


def soft(size: float) -> float:
    """Large print is for readers who need all the contrast there is."""
    return 0 if size >= LARGE else SOFT


def leading(font: Font) -> float:
    """The distance between baselines, in units of the type size."""
    return 1.5 if font.lang in _TALL_SCRIPTS else 1.25
