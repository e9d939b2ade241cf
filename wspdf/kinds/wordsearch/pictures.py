"""Finding the silhouette of the figure in a picture."""

import io
import warnings

from PIL import Image, ImageChops, ImageOps, UnidentifiedImageError

from wspdf.core import limits
from wspdf.core.diagnostics import WspdfError
from wspdf.kinds.wordsearch.board import widened
from wspdf.kinds.wordsearch.pixels import bounds, cropped

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
_DETAIL = 200
"""Pixels kept along a picture's longer side."""
_MARGIN = 4


def read(data: bytes) -> list[str]:
    """Rows of pixels, ``1`` inside and ``0`` outside."""
    image = _open(data)
    for _ in range(2):
        ink = _ink(image)
        if not (box := ink.getbbox()):
            break
        pixels = _figure(ink.crop(box))
        if sum(row.count("0") for row in pixels) * 30 > len(pixels) * len(pixels[0]):
            return pixels
        # A plain rectangle is a frame or a card, and the figure may be inside it.
        image = image.crop(box)
        image = ImageOps.crop(image, min(image.size) // 25)
    raise _blank()


def _figure(ink: Image.Image) -> list[str]:
    # The first look finds the figure among any specks, and the second gives it every pixel.
    rough = _silhouette(ink)
    across, down = ink.width / len(rough[0]), ink.height / len(rough)
    left, top, right, bottom = bounds(rough)
    box = int(left * across), int(top * down), int(right * across) + 1, int(bottom * down) + 1
    ink = ink.crop(box)
    return cropped(_silhouette(ink.crop(ink.getbbox())))


def _blank() -> WspdfError:
    return WspdfError(
        "No figure stands out in the picture: it is blank, faint, busy or a plain rectangle.",
        "Use a bold figure on a plain or transparent background.",
        code="shape-picture",
    )


def _open(data: bytes) -> Image.Image:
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
        raise WspdfError(message, "Save a smaller copy.", code="shape-picture") from None
    except UnidentifiedImageError:
        message = "This is not a picture that wspdf can read, nor a text mask."
        raise WspdfError(
            message, "Save it as a PNG or JPEG picture.", code="shape-picture"
        ) from None
    except Exception:  # Pillow's decoders raise many kinds of error on damaged data
        raise WspdfError(
            "The picture is damaged.", "Save or download it again.", code="shape-picture"
        ) from None


def _ink(image: Image.Image) -> Image.Image:
    """White where the figure is: the opaque part, or what differs from the border's colour."""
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


def _border_colour(image: Image.Image) -> tuple[int, ...]:
    """The median colour at the corners and along the sides, inside any thin frame."""
    image = ImageOps.crop(image, min(image.size) // 50)
    right, bottom = image.width - 1, image.height - 1
    spots = [(x, y) for x in (0, right) for y in (0, bottom)] * 20
    spots += [(right * i // 20, y) for i in range(20) for y in (0, bottom)]
    spots += [(x, bottom * i // 20) for i in range(20) for x in (0, right)]
    bands = (bytes(band.tobytes()) for band in image.split())
    return tuple(sorted(b[y * image.width + x] for x, y in spots)[len(spots) // 2] for b in bands)


def _silhouette(ink: Image.Image) -> list[str]:
    """The figure at a working size, without specks, and filled in if it is only an outline."""
    width, height = (max(round(side * _DETAIL / max(ink.size)), 1) for side in ink.size)
    small = ImageOps.expand(ink.resize((width, height), Image.Resampling.BOX), _MARGIN)
    # The whole picture is one integer, so that a shift moves every pixel at once.
    stride, size = small.width, small.width * small.height
    drawn = int(small.tobytes().translate(b"0" * 20 + b"1" * 236), 2)
    filled = _filled(drawn, stride, (1 << size) - 1)
    figure = _without_specks(filled, stride)
    if (drawn & figure).bit_count() > 0.6 * figure.bit_count():
        # A solid figure keeps its holes, but not the pinholes of crayon or grain.
        figure &= ~widened(filled & ~widened(drawn, stride), stride)
    if not figure:
        raise _blank()
    bits = f"{figure:0{size}b}"
    starts = (y * stride + _MARGIN for y in range(_MARGIN, _MARGIN + height))
    return [bits[start : start + width] for start in starts]


def _flood(seed: int, within: int, stride: int) -> int:
    while (grown := widened(seed, stride) & within) != seed:
        seed = grown
    return seed


def _filled(drawn: int, stride: int, whole: int) -> int:
    """All that the lines enclose. They are thickened first, to close small gaps."""
    thick = widened(widened(drawn, stride), stride)
    outside = _flood(1, whole & ~thick, stride)
    return whole & ~widened(widened(outside, stride), stride)


def _without_specks(bits: int, stride: int) -> int:
    pieces = []
    while bits:
        pieces.append(_flood(bits & -bits, bits, stride))
        bits ^= pieces[-1]
    largest = max((piece.bit_count() for piece in pieces), default=0)
    return sum(piece for piece in pieces if piece.bit_count() * 50 >= largest)
