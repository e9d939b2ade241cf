"""The shape of a grid: a built-in outline, a picture's silhouette or a text mask."""

import codecs
import io
import os
import textwrap
import unicodedata
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from wspdf.core import limits
from wspdf.core.alphabet import graphemes
from wspdf.core.diagnostics import WspdfError, quote, suggestion
from wspdf.core.files import read_bytes
from wspdf.wordsearch.outlines import OUTLINES, draw

if TYPE_CHECKING:
    from PIL.Image import Image

Mask = tuple[tuple[bool, ...], ...]

NAMES: tuple[str, ...] = tuple(OUTLINES)

_LEAST_COVER = 42
"""Per cent of a cell. Under half, so that points and stalks survive."""

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
_NOT_TEXT = ".png .jpg .jpeg .gif .bmp .webp .tif .tiff .svg .pdf .eps .rtf"
_OUTSIDE = frozenset(".·・。-‐–—−_0")
_DETAIL = 200
"""Pixels kept along a picture's longer side."""
_MARGIN = 4


@dataclass(frozen=True)
class Shape:
    """A figure in pixels. Bit ``x`` of a line is its pixel ``x`` from the left."""

    width: int
    lines: tuple[int, ...] = field(repr=False)
    least_rows: int
    """The fewest rows at which it is still recognisable."""

    @property
    def aspect(self) -> float:
        return self.width / len(self.lines)

    def mask(self, cols: int, rows: int) -> Mask:
        """Which cells are inside, with the figure scaled to fit and centred."""
        return _mask(self, cols, rows)


def load(name_or_path: str) -> Shape:
    """A built-in shape by name, or the shape in a picture or a text file."""
    name = name_or_path.strip().lower()
    if name in OUTLINES:
        return _built_in(name)
    path = Path(name_or_path)
    if not path.suffix and len(path.parts) < 2 and not os.path.isfile(path):
        hint = f"Use one of {', '.join(NAMES)}, or name a picture or a text mask."
        raise WspdfError(
            f"There is no shape {quote(name_or_path)}.",
            f"{suggestion(name, NAMES)} {hint}".lstrip(),
        )
    data = read_bytes(name_or_path)
    text = None if path.suffix.lower() in _NOT_TEXT.split() else _decode(data)
    try:
        return _from_picture(data) if text is None else _from_text(text)
    except WspdfError as error:
        raise error.at(name_or_path) from None


@cache
def _built_in(name: str) -> Shape:
    return _shape(_cropped(draw(OUTLINES[name])), OUTLINES[name].least_rows)


def _shape(pixels: Sequence[str], least_rows: int) -> Shape:
    return Shape(max(map(len, pixels)), tuple(int(row[::-1], 2) for row in pixels), least_rows)


def _bounds(pixels: Sequence[str]) -> tuple[int, int, int, int]:
    inked = {y: row for y, row in enumerate(pixels) if "1" in row}
    left = min(row.index("1") for row in inked.values())
    right = max(row.rindex("1") for row in inked.values())
    return left, min(inked), right + 1, max(inked) + 1


def _cropped(pixels: Sequence[str]) -> list[str]:
    left, top, right, bottom = _bounds(pixels)
    return [row[left:right] for row in pixels[top:bottom]]


# Scaling. Areas are whole numbers, so the two halves of a symmetric figure round alike.


@lru_cache(maxsize=256)
def _mask(shape: Shape, cols: int, rows: int) -> Mask:
    height = len(shape.lines)
    wide = cols * height <= rows * shape.width
    pixel, cell = (2 * cols, 2 * shape.width) if wide else (2 * rows, 2 * height)
    xs = _edges(cols, cell, shape.width, pixel)
    # sums[y][i] is the ink above line y and left of edge i.
    sums = [[0] * len(xs)]
    for line in (*shape.lines, 0):
        before = ((line % (1 << x)).bit_count() * pixel + (line >> x & 1) * part for x, part in xs)
        sums.append([above + ink for above, ink in zip(sums[-1], before, strict=True)])
    corners = [
        [a * pixel + (b - a) * part for a, b in zip(sums[y], sums[y + 1], strict=True)]
        for y, part in _edges(rows, cell, height, pixel)
    ]
    return tuple(
        tuple(
            100 * (low[i + 1] - low[i] - high[i + 1] + high[i]) >= _LEAST_COVER * cell * cell
            for i in range(cols)
        )
        for high, low in pairwise(corners)
    )


def _edges(cells: int, cell: int, pixels: int, pixel: int) -> list[tuple[int, int]]:
    """Where each edge between cells falls: in which pixel, and how far into it."""
    length = pixels * pixel
    margin = (cells * cell - length) // 2
    return [divmod(min(max(i * cell - margin, 0), length), pixel) for i in range(cells + 1)]


# Text masks.


def _decode(data: bytes) -> str | None:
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


def _from_text(text: str) -> Shape:
    if len(text) > 10 * limits.GRID_SIDE**2:
        raise _too_big()
    trimmed = "\n".join(line.rstrip() for line in text.expandtabs().splitlines())
    lines = textwrap.dedent(trimmed).strip("\n").split("\n")
    pixels = ["".join(map(_pixel, graphemes(line))) or "0" for line in lines]
    if not any("1" in row for row in pixels):
        raise WspdfError(
            "The mask has no cells inside it.", "Draw the shape with #, and dots round it."
        )
    if max(len(pixels), *map(len, pixels)) > limits.GRID_SIDE:
        raise _too_big()
    return _shape(pixels, len(pixels))


def _pixel(grapheme: str) -> str:
    plain = unicodedata.normalize("NFKC", grapheme)[0]
    return "0" if plain.isspace() or plain in _OUTSIDE else "1"


def _too_big() -> WspdfError:
    return WspdfError(
        f"The mask is over the limit of {limits.GRID_SIDE} rows or columns.", "Draw it smaller."
    )


# Pictures.


def _from_picture(data: bytes) -> Shape:
    ink = _ink(_open(data))
    if not (box := ink.getbbox()):
        raise _blank()
    ink = ink.crop(box)
    # The first look finds the figure among any specks, and the second gives it every pixel.
    rough = _silhouette(ink)
    across, down = ink.width / len(rough[0]), ink.height / len(rough)
    left, top, right, bottom = _bounds(rough)
    box = int(left * across), int(top * down), int(right * across) + 1, int(bottom * down) + 1
    ink = ink.crop(box)
    pixels = _cropped(_silhouette(ink.crop(ink.getbbox())))
    return _shape(pixels, _least_rows(pixels))


def _blank() -> WspdfError:
    return WspdfError(
        "The picture is blank, or its figure is too faint.",
        "Use a bold figure on a plain or transparent background.",
    )


def _open(data: bytes) -> "Image":
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise Image.DecompressionBombError
            image.draft(None, (1000, 1000))
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I;16"):
                image = image.convert("I").point(lambda value: value / 256)
            image = image.convert("RGBA")
            return image.reduce(max(max(image.size) // 1500, 1))
    except Image.DecompressionBombError:
        message = f"The picture is over the limit of {limits.IMAGE_PIXELS:,} pixels."
        raise WspdfError(message, "Save a smaller copy.") from None
    except Image.UnidentifiedImageError:
        message = "This is not a picture that wspdf can read, nor a text mask."
        raise WspdfError(message, "Save it as a PNG or JPEG picture.") from None
    except Exception:  # Pillow's decoders raise many kinds of error on damaged data
        raise WspdfError("The picture is damaged.", "Save or download it again.") from None


def _ink(image: "Image") -> "Image":
    """White where the figure is: the opaque part, or what differs from the border's colour."""
    from PIL import Image, ImageChops

    strength = image.getchannel("A")
    counts = strength.histogram()
    strongest = max(level for level, count in enumerate(counts) if count)
    if strongest and sum(counts[: strongest // 2]) * 100 < image.width * image.height:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
        paper = Image.new("RGBA", image.size, _border_colour(image))
        red, green, blue, _ = ImageChops.difference(image, paper).split()
        strength = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        strongest = max(level for level, count in enumerate(strength.histogram()) if count)
        least = min(max(strongest // 3, 12), 56)
    else:
        least = strongest // 3
    return strength.point([255 * (level > least) for level in range(256)])


def _border_colour(image: "Image") -> tuple[int, ...]:
    """The median colour at the corners and along the sides."""
    right, bottom = image.width - 1, image.height - 1
    spots = [(x, y) for x in (0, right) for y in (0, bottom)] * 20
    spots += [(right * i // 20, y) for i in range(20) for y in (0, bottom)]
    spots += [(x, bottom * i // 20) for i in range(20) for x in (0, right)]
    bands = (bytes(band.tobytes()) for band in image.split())
    return tuple(sorted(b[y * image.width + x] for x, y in spots)[len(spots) // 2] for b in bands)


def _silhouette(ink: "Image") -> list[str]:
    """The figure at a working size, without specks, and filled in if it is only an outline."""
    from PIL import Image, ImageOps

    width, height = (max(round(side * _DETAIL / max(ink.size)), 1) for side in ink.size)
    small = ImageOps.expand(ink.resize((width, height), Image.Resampling.BOX), _MARGIN)
    # The whole picture is one integer, so that a shift moves every pixel at once.
    stride, size = small.width, small.width * small.height
    drawn = int(small.tobytes().translate(b"0" * 20 + b"1" * 236), 2)
    filled = _filled(drawn, stride, (1 << size) - 1)
    figure = _without_specks(filled, stride)
    if (drawn & figure).bit_count() > 0.6 * figure.bit_count():
        figure &= drawn
    if not figure:
        raise _blank()
    bits = f"{figure:0{size}b}"
    starts = (y * stride + _MARGIN for y in range(_MARGIN, _MARGIN + height))
    return [bits[start : start + width] for start in starts]


def _spread(bits: int, stride: int) -> int:
    bits |= bits << 1 | bits >> 1
    return bits | bits << stride | bits >> stride


def _flood(seed: int, within: int, stride: int) -> int:
    while (grown := _spread(seed, stride) & within) != seed:
        seed = grown
    return seed


def _filled(drawn: int, stride: int, whole: int) -> int:
    """All that the lines enclose. They are thickened first, to close small gaps."""
    thick = _spread(_spread(drawn, stride), stride)
    outside = _flood(1, whole & ~thick, stride)
    return whole & ~_spread(_spread(outside, stride), stride)


def _without_specks(bits: int, stride: int) -> int:
    pieces = []
    while bits:
        pieces.append(_flood(bits & -bits, bits, stride))
        bits ^= pieces[-1]
    largest = max((piece.bit_count() for piece in pieces), default=0)
    return sum(piece for piece in pieces if piece.bit_count() * 50 >= largest)


def _least_rows(pixels: Sequence[str]) -> int:
    """More rows for a figure with a long edge for its area: 11 for a disc, about 20 for a star."""
    columns = ["".join(column) for column in zip(*pixels, strict=True)]
    edge = 2 * sum(f"0{line}".count("01") for line in (*pixels, *columns))
    area = sum(row.count("1") for row in pixels)
    widest = limits.GRID_SIDE * len(pixels) // len(columns)
    return max(min(round(6 + len(pixels) * edge / area), 30, widest), 1)
