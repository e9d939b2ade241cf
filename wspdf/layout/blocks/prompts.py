"""Text that may have ruled blanks in it, broken into lines."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from wspdf.core import language
from wspdf.core.sheet import Blank, Prompt, typed
from wspdf.layout.blocks.flow import LETTER_SPACE, LINE_SPACE
from wspdf.layout.pen import Pen, leading
from wspdf.layout.text.shaping import Line, shape
from wspdf.layout.text.typefaces import Font
from wspdf.layout.text.wrapping import longest_word, wrap

_BESIDE_BLANK = 2.0
"""On each side of a blank, so that two of them can be counted."""


class Piece(NamedTuple):
    """Text, or without it a blank."""

    width: float
    line: Line | None = None


class Passage(NamedTuple):
    lines: tuple[tuple[Piece, ...], ...]
    size: float
    pitch: float
    backwards: bool = False
    """Its pieces run against the direction of the page."""

    @property
    def height(self) -> float:
        return len(self.lines) * self.pitch

    @property
    def width(self) -> float:
        return max(map(_length, self.lines)) if self.lines else 0

    def draw(self, pen: Pen, x: float, top: float) -> None:
        for number, pieces in enumerate(self.lines):
            start, y = x, baseline(pen, top + number * self.pitch, self.pitch, self.size)
            for width, line in pieces[::-1] if self.backwards else pieces:
                if line is None:
                    pen.rule(start + _BESIDE_BLANK, y + 0.12 * self.size, width - 2 * _BESIDE_BLANK)
                elif line.text.strip():
                    pen.text(start, y, self.size, line)
                start += width


def baseline(pen: Pen, top: float, height: float, size: float) -> float:
    """Of a line that stands at the foot of its space, as handwriting does."""
    return pen.baseline(top + height - size * pen.leading, size)


def blank_width(letters: int, size: float) -> float:
    return letters * max(LETTER_SPACE, size * 0.95)


@lru_cache(maxsize=4096)
def measure(prompt: Prompt, font: Font, size: float, width: float) -> Passage:
    pitch = size * leading(font)
    if isinstance(prompt, str):
        wrapped = wrap(prompt, font, width / size + 1e-6) if prompt else ()
        return Passage(tuple([(Piece(line.width * size, line),) for line in wrapped]), size, pitch)
    lines: list[list[Piece]] = [[]]
    space = Piece(size * 0.9, shape(" ", font))
    for word in _words(prompt, font, size):
        if lines[-1] and _length([*lines[-1], space, *word]) > width + 1e-6:
            lines.append([])
        elif lines[-1]:
            lines[-1].append(space)
        for piece in word:
            if lines[-1] and _length([*lines[-1], piece]) > width + 1e-6:
                lines.append([])
            lines[-1].append(piece)
    page = language.is_rtl(font.lang)
    ways = (unicodedata.bidirectional(char) for char in typed(prompt))
    rtl = next((way != "L" for way in ways if way in ("L", "R", "AL")), page)
    return Passage(tuple(map(tuple, lines)), size, max(pitch, LINE_SPACE), rtl != page)


def full_width(prompt: Prompt, font: Font, size: float) -> float:
    """On one line."""
    if isinstance(prompt, str):
        return shape(prompt, font).width * size
    words = list(_words(prompt, font, size))
    return fsum(map(_length, words)) + size * 0.9 * (len(words) - 1)


def widest_word(prompt: Prompt, font: Font, size: float) -> float:
    if isinstance(prompt, str):
        return longest_word(prompt, font) * size if prompt else 0
    return max(map(_length, _words(prompt, font, size)))


def aloud(prompt: Prompt, blank: str) -> str:
    if isinstance(prompt, str):
        return prompt
    return " ".join(blank if isinstance(each, Blank) else each.strip() for each in prompt)


def _length(pieces: Sequence[Piece]) -> float:
    return fsum([piece.width for piece in pieces])


def _words(prompt: tuple[str | Blank, ...], font: Font, size: float) -> Iterator[list[Piece]]:
    word: list[Piece] = []
    for each in prompt:
        if isinstance(each, Blank):
            word.append(Piece(blank_width(each.letters, size) + 2 * _BESIDE_BLANK))
            continue
        for text in filter(None, re.split("( +)", each)):
            if text.strip(" "):
                line = shape(text, font)
                word.append(Piece(line.width * size, line))
            elif word:
                yield word
                word = []
    if word:
        yield word
