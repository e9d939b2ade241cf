"""From the bytes of a puzzle file to its text."""

import codecs
import re

from wspdf.formats.validation import Validation

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_FIX = "Save it as UTF-8 text."
# Western European words never have four accented letters in a row; other alphabets do.
_OTHER_ALPHABET = re.compile(rb"[\xc0-\xff]{4}")


def decode(data: bytes, validation: Validation) -> str:
    """UTF-8, UTF-16 or UTF-32; failing those, Western European text, with a note."""
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if marked is None and data[:8].count(0) == 4:
        marked = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(marked or "utf-8").lstrip("\ufeff")
    except UnicodeDecodeError:
        if marked or b"\0" in data:
            raise validation.error(
                "The file is damaged, or is not text.",
                "Use a .json, .ipuz, .puz or colon file.",
            ) from None
    try:
        text = data.decode("cp1252")
    except UnicodeDecodeError:
        text = ""
    if not text or _OTHER_ALPHABET.search(data):
        raise validation.error(
            "The file is not UTF-8, so its letters cannot be told for sure.", _FIX
        )
    validation.note(
        "The file is not UTF-8, so it was read as Western European (cp1252). "
        "If any letter looks wrong, save it as UTF-8."
    )
    return text
