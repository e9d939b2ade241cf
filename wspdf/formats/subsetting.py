"""The part of a font that a file needs."""

import struct
from base64 import b64encode
from collections.abc import Iterable
from typing import Any

from wspdf.core.diagnostics import Mention, WspdfError
from wspdf.layout.text.typefaces import Face

_LONGEST_NAME = 20_000
"""In bytes. A name table can hold 65,535 in all."""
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
    """For a browser, which does its own shaping. It has its licence, and a name of its own."""
    import uharfbuzz as hb

    request = hb.SubsetInput()
    request.unicode_set.update(set(map(ord, text + " ")))
    request.flags = hb.SubsetFlags.NO_HINTING
    return _with_names(_subset(face, request), _names(face))


def font_face(face: Face, text: str, family: str, weight: int = 400) -> str:
    """The CSS rule that embeds what ``text`` needs, after a comment that credits the font."""
    credit = face.licence.split("\n\n")[0].replace("\n", " ")
    credit = "".join(char for char in credit if char.isalnum() or char in " .,()-:/")
    comment = f"/* {credit} SIL Open Font License 1.1, in full inside. */\n" if credit else ""
    return (
        f"{comment}@font-face{{font-family:{family};font-weight:{weight};"
        f"src:url(data:font/ttf;base64,{b64encode(by_text(face, text)).decode()})}}\n"
    )


def _names(face: Face) -> bytes:
    """A name table. A subset is a changed font, which may not keep a name that is reserved."""
    import uharfbuzz as hb

    ids = hb.OTNameIdPredefined
    names = {
        ids.COPYRIGHT: face.source.get_name(ids.COPYRIGHT),
        ids.FONT_FAMILY: "wspdf subset",
        ids.FONT_SUBFAMILY: "Regular",
        ids.FULL_NAME: "wspdf subset",
        ids.POSTSCRIPT_NAME: "wspdf-subset",
        ids.LICENSE: face.licence or face.source.get_name(ids.LICENSE),
        ids.LICENSE_URL: face.source.get_name(ids.LICENSE_URL),
    }
    records, texts = b"", b""
    for number, name in names.items():
        if name:
            text = name.encode("utf-16-be")[:_LONGEST_NAME]
            records += struct.pack(">6H", 3, 1, 0x409, number, len(text), len(texts))
            texts += text
    return struct.pack(">3H", 0, len(records) // 12, 6 + len(records)) + records + texts


def _with_names(font: bytes, names: bytes) -> bytes:
    """The font file with another name table."""
    entries = struct.iter_unpack(">4s4xII", font[12 : 12 + 16 * int.from_bytes(font[4:6])])
    tables = {tag: font[start : start + length] for tag, start, length in entries}
    tables[b"name"] = names
    tables[b"head"] = tables[b"head"][:8] + bytes(4) + tables[b"head"][12:]
    count, power = len(tables), len(tables).bit_length() - 1
    out = font[:4] + struct.pack(">4H", count, 16 << power, power, 16 * count - (16 << power))
    body, starts = b"", {}
    for tag, table in sorted(tables.items()):
        starts[tag] = 12 + 16 * count + len(body)
        padded = table + bytes(-len(table) % 4)
        out += struct.pack(">4sIII", tag, _checksum(padded), starts[tag], len(table))
        body += padded
    out, at = out + body, starts[b"head"] + 8
    return out[:at] + ((0xB1B0AFBA - _checksum(out)) % 2**32).to_bytes(4) + out[at + 4 :]


def _checksum(data: bytes) -> int:
    return int(sum(struct.unpack(f">{len(data) // 4}I", data)) % 2**32)


def _subset(face: Face, request: Any) -> bytes:
    if face.source.has_var_data:
        request.pin_all_axes_to_default(face.source)
    try:
        return bytes(request.subset(face.source).blob.data)
    except RuntimeError:
        raise WspdfError(
            "The font is damaged, and cannot be embedded.",
            "Choose another with {font}.",
            face.key.path,
            code="font-damaged",
            font=Mention("font"),
        ) from None
