"""Text without the characters that cannot be seen or printed."""

import re
import unicodedata

from wspdf.words.notes import Notes

# Joiners are spelling in Persian and Indic scripts, so they stay between letters of those.
_SPELT_WITH_JOINERS = "\u0600-\u06ff\u0900-\u0dff"
_STRAY_JOINER = re.compile(
    f"(?<![{_SPELT_WITH_JOINERS}])[\u200c\u200d]|[\u200c\u200d](?![{_SPELT_WITH_JOINERS}])"
)
# Marks and letters by category, though they show nothing.
_BLANK = re.compile("[\u034f\u115f\u1160\u3164\uffa0\ufe00-\ufe0f\ufffc]")
_SPACES = re.compile(r"[^\S\t\n]")


def visible(text: str, notes: Notes, line: int | None) -> str:
    """NFC, with plain spaces and nothing invisible. Tabs and line feeds stay."""
    if text.isascii() and text.isprintable():
        return text
    spaced = _SPACES.sub(" ", text)
    shown = _BLANK.sub("", spaced)
    if not shown.replace("\t", "").isprintable():
        shown = "".join(filter(_shows, _STRAY_JOINER.sub("", shown)))
    if shown != spaced:
        notes.add("Invisible characters were removed", line)
    return unicodedata.normalize("NFC", shown)


def _shows(char: str) -> bool:
    return char in "\t\n\u200c\u200d" or unicodedata.category(char) not in ("Cc", "Cf", "Cs", "Co")


def tidy(text: str) -> str:
    """One line, with single spaces."""
    return " ".join(text.split())
