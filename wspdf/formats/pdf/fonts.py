"""A face as an embedded PDF font whose character codes are its glyph numbers."""

import re
import zlib
from collections.abc import Callable, Mapping

from wspdf.formats import subsetting
from wspdf.layout.text.typefaces import Face

_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""


def embed(
    face: Face,
    glyphs: Mapping[int, str],
    add: Callable[[str], str],
    add_stream: Callable[[bytes, str], str],
) -> str:
    """``add`` and ``add_stream`` put an object in the file, and return a reference to it."""
    import uharfbuzz as hb

    numbers = sorted(glyphs)
    data = subsetting.by_glyph(face, numbers)
    if "glyf" in face.tables:
        file = "/FontFile2 " + add_stream(zlib.compress(data), f"/Length1 {len(data)}")
        kind = "/CIDFontType2/CIDToGIDMap/Identity"
    else:
        outlines = zlib.compress(hb.Face(data).reference_table("CFF ").data)
        file = "/FontFile3 " + add_stream(outlines, "/Subtype/CIDFontType0C")
        kind = "/CIDFontType0"
    digest = zlib.crc32(data)
    tag = "".join(chr(65 + digest // 26**place % 26) for place in range(6))
    own = face.source.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
    name = f"{tag}+{re.sub('[^A-Za-z0-9-]', '', own)}"
    descriptor = add(
        f"<</Type/FontDescriptor/FontName/{name}/Flags 4/FontBBox[-1000 -500 2500 1300]"
        f"/ItalicAngle 0/Ascent 900/Descent -250/CapHeight 720/StemV 80{file}>>"
    )
    widths = " ".join(f"{number}[{face.advance(number)}]" for number in numbers)
    child = add(
        f"<</Type/Font/Subtype{kind}/BaseFont/{name}/FontDescriptor {descriptor}/W[{widths}]"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>"
    )
    meanings = add_stream(zlib.compress(_meanings(glyphs).encode()), "")
    return add(
        f"<</Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H"
        f"/DescendantFonts[{child}]/ToUnicode {meanings}>>"
    )


def _meanings(glyphs: Mapping[int, str]) -> str:
    """What a reader copies. A glyph that is only part of a letter stands for a zero-width space."""
    pairs = [
        f"<{number:04x}> <{(text or chr(0x200B)).encode('utf-16-be').hex()}>\n"
        for number, text in sorted(glyphs.items())
    ]
    chunks = (pairs[at : at + 100] for at in range(0, len(pairs), 100))
    return _CMAP.format("".join(f"{len(c)} beginbfchar\n{''.join(c)}endbfchar\n" for c in chunks))
