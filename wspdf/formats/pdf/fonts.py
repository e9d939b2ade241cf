"""Faces as embedded PDF fonts, whose character codes are their glyph numbers."""

import re
import zlib
from collections.abc import Mapping
from itertools import groupby
from operator import itemgetter

from wspdf.formats import subsetting
from wspdf.formats.pdf.objects import Objects
from wspdf.formats.pdf.typesetting import Glyphs, font_name
from wspdf.layout.text import typefaces
from wspdf.layout.text.typefaces import Face

_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""


def embed(glyphs: Glyphs, objects: Objects) -> str:
    """Returns each name that the streams use, with a reference to its font."""
    names = sorted(glyphs, key=lambda name: font_name(*name))
    out: list[str] = []
    for key, own in groupby(names, key=itemgetter(0)):
        tables: list[dict[int, str]] = []
        places = {name: _fit(glyphs[name], tables) for name in own}
        numbers = sorted({number for table in tables for number in table})
        start = _outlines(typefaces.face(key), numbers, objects)
        fonts = [
            objects.add(f"<<{start}/ToUnicode {objects.add_stream(_meanings(table))}>>")
            for table in tables
        ]
        out += (f"/{font_name(*name)} {fonts[place]}" for name, place in places.items())
    return "".join(out)


def _fit(meanings: dict[int, str], tables: list[dict[int, str]]) -> int:
    """Adds them to the first table that gives no glyph another meaning, and returns its place."""
    for place, table in enumerate(tables):
        if all(table.get(glyph, text) == text for glyph, text in meanings.items()):
            table |= meanings
            return place
    tables.append(dict(meanings))
    return len(tables) - 1


def _outlines(face: Face, numbers: list[int], objects: Objects) -> str:
    """Embeds the glyphs once, and returns the entries that all the fonts of the face share."""
    import uharfbuzz as hb

    add, add_stream = objects.add, objects.add_stream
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
    return f"/Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H/DescendantFonts[{child}]"


def _meanings(glyphs: Mapping[int, str]) -> bytes:
    """What a reader copies for each glyph, as a compressed stream."""
    pairs = [
        f"<{number:04x}> <{text.encode('utf-16-be').hex()}>\n"
        for number, text in sorted(glyphs.items())
    ]
    chunks = (pairs[at : at + 100] for at in range(0, len(pairs), 100))
    listed = "".join(f"{len(c)} beginbfchar\n{''.join(c)}endbfchar\n" for c in chunks)
    return zlib.compress(_CMAP.format(listed).encode())
