"""Opening a puzzle file of any format. The content decides which; the name only breaks a tie."""

import re
from pathlib import PurePath

from wspdf.core import files, limits
from wspdf.core.puzzle import Loaded
from wspdf.formats import colon, ipuz, jsontext, puz, saved
from wspdf.formats.decoding import decode
from wspdf.formats.validation import Validation

_FORMATS = "Use a .json file that wspdf saved, an .ipuz or .puz file, or a colon file."
_JSON_START = re.compile(r"\s*[{\[]")
_IPUZ_CALL = re.compile(r"\s*ipuz\s*\(")


def load(path: files.StrPath) -> Loaded:
    """The puzzles in a file: well formed, but not yet verified."""
    return loads(files.read_bytes(path, limits.SAVED_BYTES), str(path))


def loads(data: bytes, name: str) -> Loaded:
    """The same from a file's bytes. ``name`` is the place in messages."""
    files.check_size(data, name, limits.SAVED_BYTES)
    validation = Validation(name)
    suffix = PurePath(name).suffix.lower()
    if puz.MAGIC in data[:4096]:
        return puz.read(data, validation)
    if data.startswith((b"%PDF", b"PK\x03\x04", b"\x89PNG")):
        raise validation.error("This is a document or a picture, not a puzzle file.", _FORMATS)
    text = decode(data, validation)
    if not text or text.isspace():
        raise validation.error("The file is empty.", _FORMATS)
    if call := _IPUZ_CALL.match(text):  # the first version of ipuz wraps its JSON in a call
        return _read_json(
            re.sub(r"\S", " ", call[0]) + text[call.end() :].rstrip(") ;\r\n"), validation
        )
    if _JSON_START.match(text):
        return _read_json(text, validation)
    if colon.is_colon(text):
        files.check_size(data, name)
        return colon.read(text, validation)
    if suffix in (".json", ".ipuz"):
        return _read_json(text, validation)
    if suffix == ".puz" or "\0" in text:
        raise validation.error("The file is damaged, or is not a puzzle file.", _FORMATS)
    raise validation.error(
        f"This is not a puzzle file: no line has the form {colon.FORM}.",
        "If it is a word list, make a puzzle from it with `wspdf crossword` or `wspdf make`.",
    )


def _read_json(text: str, validation: Validation) -> Loaded:
    document = jsontext.parse(text, validation)
    if isinstance(document, dict):
        if ("format" in document and "kind" not in document) or "puzzles" in document:
            return saved.read(document, validation)
        if "ipuz.org" in str(document.get("version")) or "dimensions" in document:
            return ipuz.read(document, validation)
    raise validation.error("This JSON is neither a saved puzzle nor an ipuz file.", _FORMATS)
