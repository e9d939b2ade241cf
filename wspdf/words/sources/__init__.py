"""What kind of file some bytes are, judged by their content and not by their name."""

import re

from wspdf.core import files
from wspdf.core.diagnostics import WspdfError
from wspdf.core.options import Options
from wspdf.words import vocabulary
from wspdf.words.blocks import Part
from wspdf.words.notes import Notes
from wspdf.words.sources.decoding import decode

_COPY = "Copy the words out of it into a .txt file, one to a line."
_TYPE = "Type the words into a .txt file, one to a line."
_SAVE = "Save or export it as .docx, .xlsx, .csv or plain text."
_RENDER = "Use `wspdf render` to print it."
_FOREIGN = (
    (rb"\s*%PDF-", "a PDF", _COPY),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0\0\0", "a picture", _TYPE),
    (rb"RIFF....WEBP|....ftyp(?:hei|mif|avif)", "a picture", _TYPE),
    (rb"\{\\rtf", "a rich-text (RTF) file", _SAVE),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ", "a compressed file", "Unpack it first."),
    (rb"..ACROSS&DOWN", "a saved puzzle", _RENDER),
)
_FOREIGN_TEXT = (
    (r"<(?:!doctype html|html|table|meta)\b", "a web page", _COPY),
    (r"<(?:\?xml|svg)\b", "an XML file", _SAVE),
    (
        r'\{.*"(?:doc_id|resource_id)"',
        "only a link to a Google file",
        "Download it as .docx or .xlsx.",
    ),
    (r'\{.*(?:"puzzles"|ipuz\.org)', "a saved puzzle", _RENDER),
    (r'(?:\[\s*)?\{\s*"', "a JSON file", _COPY),
)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def load(data: bytes, options: Options, notes: Notes) -> str | list[Part]:
    """The text of a text file, or the parts of a workbook or document."""
    files.check_size(data, notes.source)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _zipped(data, notes)
    if data.startswith(_OLD_OFFICE):
        return _old_office(data, notes)
    for pattern, kind, fix in _FOREIGN:
        if re.match(pattern, data[:100], re.S):
            raise _refusal(kind, fix, notes)
    if notes.source.lower().endswith((".xlsx", ".xlsm", ".ods", ".docx")):
        raise WspdfError(
            "The file is damaged, or is not what its name says." if data else "The file is empty.",
            "Save it again. If it is plain text, give it a name that ends in .txt or .csv.",
            notes.source,
            code="damaged",
        )
    text = decode(data, options, notes)
    start = text[:2000].lstrip()
    for signs, kind, fix in _FOREIGN_TEXT if start.startswith(("<", "{", "[")) else ():
        if re.match(signs, start, re.S | re.I):
            raise _refusal(kind, fix, notes)
    return text


def main_parts(parts: list[Part], notes: Notes) -> list[Part]:
    """The parts, without sheets such as "Read me" that stand beside the data."""
    main = [part for part in parts if vocabulary.key(part.name) not in vocabulary.SIDE_SHEETS]
    if not main:
        return parts
    for part in parts:
        if vocabulary.key(part.name) in vocabulary.SIDE_SHEETS:
            notes.add("Sheet not used", None, part.name, "Rename it to use it.")
    return main


def _refusal(kind: str, fix: str, notes: Notes) -> WspdfError:
    return WspdfError(
        f"This is {kind}, which cannot be read as a list.", fix, notes.source, code="not-a-list"
    )


def _zipped(data: bytes, notes: Notes) -> list[Part]:
    from wspdf.words.sources.office import docx, ods, xlsx
    from wspdf.words.sources.office.archive import Archive, damaged, locked

    archive = Archive(data, notes.source)
    if "mimetype" in archive.members:
        manifest = "meta-inf/manifest.xml"
        if manifest in archive.members and b"encryption-data" in archive.read(manifest):
            raise locked(notes.source)
        if b"spreadsheet" not in archive.read("mimetype"):
            raise _refusal("an OpenDocument text, slide show or e-book", _SAVE, notes)
        return ods.read(archive, notes)
    main = dict(archive.links("").values()).get("officeDocument", "").lower()
    if main.startswith("xl/") and main.endswith(".xml"):
        return xlsx.read(archive, main, notes)
    if main.startswith("word/"):
        return docx.read(archive, main, notes)
    if main:
        raise _refusal("a slide show" if "ppt" in main else "a binary workbook", _SAVE, notes)
    if any(name.endswith(".iwa") for name in archive.members):
        raise _refusal("a Pages or Numbers file", _SAVE, notes)
    if notes.source.lower().endswith((".xlsx", ".xlsm", ".ods", ".docx")):
        raise damaged(notes.source)
    raise _refusal("a zip archive", "Unpack it, and name the files in it.", notes)


def _old_office(data: bytes, notes: Notes) -> list[Part]:
    from wspdf.words.sources.office.archive import locked

    if "EncryptedPackage".encode("utf-16-le") in data:
        raise locked(notes.source)
    if "WordDocument".encode("utf-16-le") in data:
        raise _refusal("an old Word (.doc) file", "Save it as .docx.", notes)
    if "PowerPoint Document".encode("utf-16-le") in data:
        raise _refusal("a slide show", _COPY, notes)
    from wspdf.words.sources.office import xls

    return xls.read(data, notes)
