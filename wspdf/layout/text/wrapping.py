"""Breaking text into lines."""

import re
from functools import lru_cache

from wspdf.core import unicode
from wspdf.core.alphabet import graphemes
from wspdf.core.patterns import lazy
from wspdf.layout.text.shaping import Line, shape
from wspdf.layout.text.typefaces import Font

_UNSPACED = lazy("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\u9fff\uff00-\uffef]")


def wrap(text: str, font: Font, width: float) -> tuple[Line, ...]:
    """Lines no wider than ``width``, which is in units of the type size."""
    whole = shape(text, font)
    return (whole,) if whole.width <= width else _broken(text, font, width)


def balanced(text: str, font: Font, width: float) -> tuple[Line, ...]:
    """As few lines as ``wrap`` gives, of nearly equal length."""
    lines = wrap(text, font, width)
    if 1 < len(lines) < 5:
        least = max(shape(text, font).width / len(lines), longest_word(text, font))
        for step in range(6):
            if len(evener := wrap(text, font, min(least * (1.02 + step * 0.05), width))) == len(
                lines
            ):
                return evener
    return lines


def longest_word(text: str, font: Font) -> float:
    return max(shape(piece.rstrip(" "), font).width for piece in _pieces(text))


@lru_cache(maxsize=4096)
def _broken(text: str, font: Font, width: float) -> tuple[Line, ...]:
    lines, line = [], ""
    for piece in _pieces(text):
        too_long = shape(piece.rstrip(" "), font).width > width
        for part in graphemes(piece) if too_long else [piece]:
            if line and shape((line + part).rstrip(" "), font).width > width:
                lines.append(line)
                line = ""
            line += part
    return tuple(shape(each.rstrip(" "), font) for each in [*lines, line])


def _pieces(text: str) -> list[str]:
    """The text, cut wherever a line may end."""
    if not _UNSPACED.search(text):
        return re.split(r"(?<= )(?! )|(?<=[^\W\d]-)(?=\w)", text)
    return unicode.line_pieces(text)
