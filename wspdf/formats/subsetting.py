"""The part of a font that a file needs."""

from collections.abc import Iterable
from typing import Any

from wspdf.core.diagnostics import WspdfError
from wspdf.layout.text.typefaces import Face

_LAYOUT_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"JSTF", b"MATH", b"vhea", b"vmtx")


def by_glyph(face: Face, glyphs: Iterable[int]) -> bytes:
    """For a PDF, which is already shaped. Every glyph keeps its number."""
    import uharfbuzz as hb

    request = hb.SubsetInput()
    request.glyph_set.update({0, *glyphs})
    request.drop_table_tag_set.update({int.from_bytes(tag) for tag in _LAYOUT_TABLES})
    flags = hb.SubsetFlags
    request.flags = (
        flags.RETAIN_GIDS
        | flags.NO_LAYOUT_CLOSURE
        | flags.NO_HINTING
        | flags.CFF_IDENTITY_CHARSET
        | flags.DOWNGRADE_CFF2
    )
    return _subset(face, request)


def by_text(face: Face, text: str) -> bytes:
    """For a browser, which does its own shaping."""
    import uharfbuzz as hb

    request = hb.SubsetInput()
    request.unicode_set.update(set(map(ord, text + " ")))
    request.flags = hb.SubsetFlags.NO_HINTING
    return _subset(face, request)


def _subset(face: Face, request: Any) -> bytes:
    if face.source.has_var_data:
        request.pin_all_axes_to_default(face.source)
    try:
        return bytes(request.subset(face.source).blob.data)
    except RuntimeError:
        message = "The font is damaged, and cannot be embedded."
        raise WspdfError(message, "Use another --font.", face.key.path) from None
