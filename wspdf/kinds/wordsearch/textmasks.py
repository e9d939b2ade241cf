"""Reading a shape that is drawn in a text file, one character to a cell."""

import codecs
import textwrap
import unicodedata

from wspdf.core import limits
from wspdf.core.alphabet import graphemes
from wspdf.core.diagnostics import WspdfError

_OUTSIDE = frozenset(".·・。-‐–—−_0⬜□")


def decode(data: bytes) -> str | None:
    """The text, or None for a binary file. Any one-byte code page gives the same mask."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    else:
        encodings = ["utf-8-sig", "cp1252", "cp437"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        return None if any(c < " " and not c.isspace() for c in text[:4096]) else text
    return None


def read(text: str) -> list[str]:
    """Rows of pixels, ``1`` inside and ``0`` outside."""
    if len(text) > 10 * limits.GRID_SIDE**2:
        raise _too_big()
    trimmed = "\n".join(line.rstrip() for line in text.expandtabs().splitlines())
    lines = textwrap.dedent(trimmed).strip("\n").split("\n")
    pixels = ["".join(map(_pixel, graphemes(line))) or "0" for line in lines]
    if not any("1" in row for row in pixels):
        raise WspdfError(
            "The mask has no cells inside it.",
            "Draw the shape with #, and dots round it.",
            code="shape-mask",
        )
    if max(len(pixels), *map(len, pixels)) > limits.GRID_SIDE:
        raise _too_big()
    return pixels


def _pixel(grapheme: str) -> str:
    plain = unicodedata.normalize("NFKC", grapheme)[0]
    return "0" if plain.isspace() or plain in _OUTSIDE else "1"


def _too_big() -> WspdfError:
    return WspdfError(
        f"The mask is over the limit of {limits.GRID_SIDE} rows or columns.",
        "Draw it smaller.",
        code="shape-mask",
    )
