"""Text without formatting codes and the characters that cannot be seen or printed."""

import re
import unicodedata

from wspdf.core.patterns import lazy
from wspdf.words.notes import Notes

# Joiners are spelling in Persian and Indic scripts, so they stay between letters of those.
_SPELT_WITH_JOINERS = "\u0600-\u06ff\u0900-\u0dff"
_STRAY_JOINER = lazy(
    f"(?<![{_SPELT_WITH_JOINERS}])[\u200c\u200d]|[\u200c\u200d](?![{_SPELT_WITH_JOINERS}])"
)
# Marks and letters by category, though they show nothing.
_BLANK = lazy("[\u034f\u115f\u1160\u3164\uffa0\ufe00-\ufe0f\ufffc]")
_SPACES = lazy(r"[^\S\t\n]")
# Word's symbol fonts put their bullets in the private use area.
_SYMBOL_BULLET = lazy("^([ \t]*)[\uf020-\uf0ff](?=[ \t])")

_LONGEST_FORMATTED = 20_000
_MARKUP_SIGN = lazy(r"[*_`<&\[\\\x1b]")
_BREAK = lazy(r"<br ?/?>", re.I)
_COLOUR = lazy(r"\x1b\[[0-9;]{0,20}m")
_TAG_NAME = "[abiup]|em|strong|span|font|mark|div|li|ul|ol|su[bp]"
_TAG = lazy(rf"</?(?:{_TAG_NAME})(?: [^<>]{{0,200}})?>", re.I)
# Copied HTML opens with an element. Anywhere else a tag is what the writer means to show.
_COPIED_HTML = lazy(
    rf"[\W\d]{{0,12}}<({_TAG_NAME})(?: [^<>]{{0,200}})?>.*</\1>|\s*</?(?:ul|ol|div)>\s*$", re.I
)
_CODE = lazy(r"`([^\s`](?:[^`]{0,1000}[^\s`])?)`")
_ENTITY = lazy(r"&(?:[A-Za-z]{2,8}|#[0-9]{1,6}|#x[0-9A-Fa-f]{1,5});")
_LINK = lazy(r"!?\[([^\[\]]{0,200})\]\([^()\s]{1,500}\)")
_EMPHASIS = lazy(
    r"(\*\*)([^\s*](?:[^*]{0,1000}[^\s*])?)\1"
    r"|(?<![\w*\\])(\*|__?)([^\s*_,;](?:[^*_]{0,1000}[^\s*_])?)\3(?![\w*])"
)
_ESCAPE = lazy(r"\\([-.*_#!()\[\]+'])")


def visible(text: str, notes: Notes, line: int | None) -> str:
    """NFC, with plain spaces and nothing invisible. Tabs and line feeds stay."""
    if text.isascii() and text.isprintable():
        return text
    spaced = _SYMBOL_BULLET.sub(r"\1•", _SPACES.sub(" ", text))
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


def unformatted(text: str, notes: Notes, line: int | None) -> str:
    """Visible text, without the Markdown, HTML and colour codes that copying leaves in it."""
    if len(text) > _LONGEST_FORMATTED or not _MARKUP_SIGN.search(text):
        return visible(text, notes, line)
    unlinked = _LINK.sub(r"\1", text)
    pieces = _CODE.split(unlinked)  # the odd ones stood in backticks
    copied = bool(_COPIED_HTML.match(text))
    outside = [_without_codes(piece, copied) for piece in pieces[::2]]
    if unlinked != text or outside != pieces[::2]:
        fix = "HTML in `backticks` is kept."
        notes.add("Links and formatting codes were removed", line, fix=fix)
    pieces[::2] = outside
    bare = "".join(pieces)
    for _ in range(2):  # bold inside italics
        bare = _EMPHASIS.sub(lambda found: found[2] or found[4], bare)
    return visible(_ESCAPE.sub(r"\1", bare), notes, line)


def _without_codes(text: str, is_html: bool) -> str:
    bare = _COLOUR.sub("", _BREAK.sub("\n", text))
    if is_html:
        bare = _TAG.sub("", bare)
    if _ENTITY.search(bare):
        from html import unescape

        bare = _ENTITY.sub(lambda found: unescape(found[0]), bare)
    return bare
