"""The font files: which one prints a character, and its measurements."""

import os
import sys
import unicodedata
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from wspdf.core import files
from wspdf.core.alphabet import graphemes, script
from wspdf.core.diagnostics import WspdfError, quote, suggestion

FAMILIES = {"andika": "Andika", "atkinson": "AtkinsonHyperlegible", "noto": "NotoSans"}
_PLAYFUL = "<playful>"
"""The family of the playful title face, which is not for a whole sheet."""
_PICTURES = "NotoEmoji"
_FONT_BYTES = 200_000_000
_BY_SCRIPT = {
    "GREEK": "NotoSans",  # Andika has only part of Greek, and one word should have one face
    "HEBREW": "NotoSansHebrew",
    "ARABIC": "NotoSansArabic",
    "DEVANAGARI": "NotoSansDevanagari",
    "THAI": "NotoSansThai",
}
# Lower-case starts of file names on Linux, macOS and Windows.
_SYSTEM = {
    "ja": ("notosansjp", "notosanscjk", "ipaexg", "ipag", "yugothr", "meiryo.", "msgothic"),
    "ko": ("notosanskr", "notosanscjk", "nanumgothic.", "malgun.", "applesdgothicneo"),
    "zh": ("notosanssc", "notosanscjk", "wqy-", "msyh.", "hiragino sans gb", "stheiti", "simsun"),
    "": ("droidsansfallback", "arial unicode", "dejavusans.", "seguisym", "nirmala.", "ebrima."),
}
_NOTO_CJK = {"ja": 0, "ko": 1}
"""A language's place in the Noto Sans CJK collection. Simplified Chinese is at 2."""


class Font(NamedTuple):
    """What was asked for. ``family`` is one of FAMILIES, or a file."""

    family: str
    lang: str
    bold: bool = False


class FaceId(NamedTuple):
    path: str
    number: int = 0
    """Which face of a collection."""


class Face:
    """One font file. Lengths are in thousandths of the type size."""

    def __init__(self, key: FaceId) -> None:
        import uharfbuzz as hb

        self.key = key
        self.source = hb.Face(files.read_bytes(key.path, _FONT_BYTES), key.number)
        self.font = hb.Font(self.source)
        self.unit = 1000 / self.source.upem
        self.tables = frozenset(self.source.table_tags)
        self.is_pictures = os.path.basename(key.path).startswith(_PICTURES)
        self.advances: dict[str, int] = {}
        """The width of each character that has been looked up and found."""

    @property
    def usable(self) -> bool:
        outlines = self.tables & {"glyf", "CFF ", "CFF2"}
        return bool(outlines and self.source.glyph_count and not self.tables & {"sbix", "COLR"})

    @cached_property
    def blank(self) -> int:
        """A glyph with no ink and no width, or 0."""
        for glyph in (*map(self.glyph, "\u200b\u200c\u200d\ufeff\u034f"), 1):
            box = self.font.get_glyph_extents(glyph)
            if glyph and not self.advance(glyph) and not (box and box.width):
                return glyph
        return 0

    def glyph(self, char: str) -> int:
        return int(self.font.get_nominal_glyph(ord(char)) or 0)

    def advance(self, glyph: int) -> int:
        return round(float(self.font.get_glyph_h_advance(glyph) * self.unit))

    def covers(self, text: str) -> bool:
        for char in text:
            if char not in self.advances:
                if glyph := self.glyph(char):
                    self.advances[char] = self.advance(glyph)
                elif not is_invisible(char):
                    return False
        return True


def is_invisible(char: str) -> bool:
    return unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f"


@lru_cache(maxsize=64)
def face(key: FaceId) -> Face:
    return Face(key)


@cache
def _bundled(stem: str, bold: bool) -> Face:
    return face(FaceId(str(files.bundled("fonts") / f"{stem}-{'Bold' if bold else 'Regular'}.ttf")))


def pictures() -> Face:
    """The face of the emoji."""
    return _bundled(_PICTURES, False)


def is_picture(text: str) -> bool:
    """Whether it is one emoji that can be printed."""
    seen = [char for char in text if not is_invisible(char) and not char.isspace()]
    return not "".join(seen).isascii() and len(graphemes(text)) == 1 and pictures().covers(text)


@lru_cache(maxsize=256)
def playful(text: str, font: Font) -> Font:
    """The font for a playful title. One in a script that the face lacks is all in bold ``font``."""
    own = _bundled("PlaypenSans", True).covers("".join(filter(str.isalpha, text)))
    return Font(_PLAYFUL if own else font.family, font.lang, True)


@lru_cache(maxsize=64)
def first_choice(family: str, bold: bool) -> Face:
    if family == _PLAYFUL:
        return _bundled("PlaypenSans", True)
    if family.lower() in FAMILIES:
        return _bundled(FAMILIES[family.lower()], bold)
    if not os.path.exists(family) and not Path(family).suffix:
        hint = f"Use {', '.join(FAMILIES)}, or a .ttf or .otf file."
        raise WspdfError(
            f"There is no font {quote(family)}.", f"{suggestion(family, FAMILIES)} {hint}".lstrip()
        )
    if not (found := face(FaceId(family))).usable:
        raise WspdfError(
            "This is not a font that can be printed from.",
            "Use a .ttf, .otf or .ttc file with plain outlines.",
            family,
        )
    return found


@lru_cache(maxsize=8192)
def face_for(grapheme: str, font: Font, within: str = "") -> Face:
    """The first face that has all of it. ``within`` is the text, for the error."""
    for candidate in _candidates(grapheme, font):
        if candidate.covers(grapheme):
            return candidate
    known = [_bundled(stem, False) for stem in ("Andika", *_BY_SCRIPT.values())]
    char = next((c for c in grapheme if not any(each.covers(c) for each in known)), grapheme[0])
    name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".rstrip()
    raise WspdfError(
        f"No font here has the character {quote(char)} ({name})"
        + (f" in {quote(within)}." if within and within != char else "."),
        "Remove it, or name a font that has it with --font FILE.",
        word=within,
    )


def _candidates(grapheme: str, font: Font) -> Iterator[Face]:
    if "\ufe0f" in grapheme and is_picture(grapheme):  # that selector asks for the picture
        yield pictures()
    if font.family.lower() not in FAMILIES:
        yield first_choice(font.family, font.bold)
    if stem := _BY_SCRIPT.get(script(grapheme)):
        yield _bundled(stem, font.bold)
    yield first_choice(font.family, font.bold)
    for stem in ("Andika", *_BY_SCRIPT.values()):
        yield _bundled(stem, font.bold)
    yield pictures()
    for key in _system_faces(grapheme, font.lang):
        try:
            if (found := face(key)).usable:
                yield found
        except WspdfError:
            continue  # an unreadable system font is not the user's problem


def _system_faces(grapheme: str, lang: str) -> Iterator[FaceId]:
    starts = _SYSTEM.get(lang, ()) + sum(_SYSTEM.values(), ())
    for start in dict.fromkeys(starts):
        for name, path in _installed():
            if name.startswith(start):
                yield FaceId(path, _NOTO_CJK.get(lang, 2) if name.startswith("notosanscjk-") else 0)
    wanted = "notosans" + script(grapheme).lower()
    yield from (FaceId(path) for name, path in _installed() if name.startswith(wanted))


@cache
def _installed() -> list[tuple[str, str]]:
    """The name and path of each system font, with plain weights first."""
    if sys.platform == "win32":
        roots = [r"%WINDIR%\Fonts", r"%LOCALAPPDATA%\Microsoft\Windows\Fonts"]
    elif sys.platform == "darwin":
        roots = ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    else:
        roots = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]
    found = [
        (name.lower(), os.path.join(folder, name))
        for root in roots
        for folder, _, names in os.walk(os.path.expanduser(os.path.expandvars(root)))
        for name in names
        if name.lower().endswith((".ttf", ".ttc", ".otf"))
    ]
    return sorted(found, key=lambda each: ("regular" not in each[0], len(each[0]), each))
