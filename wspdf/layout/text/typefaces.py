"""The font files: which one prints a character, and its measurements."""

import os
import unicodedata
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from wspdf.core import files, language
from wspdf.core.alphabet import graphemes, script
from wspdf.core.diagnostics import Fix, Mention, Note, Rank, WspdfError, quote, suggestion
from wspdf.layout.text import system_fonts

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
_EAST_ASIAN = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH")
_SAMPLES = {"ja": "あ日", "ko": "한", "zh": "们"}
"""The languages of our own labels that no bundled font prints, with letters that they need."""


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

    @property
    def may_be_embedded(self) -> bool:
        """By its own account: not restricted, and allowing a subset of its outlines."""
        rights = int.from_bytes(self.source.reference_table("OS/2").data[8:10])
        return rights & 0x000E != 0x0002 and not rights & 0x0300

    @cached_property
    def licence(self) -> str:
        """The text of a bundled font's licence. Any other font has none here."""
        path, folder = Path(self.key.path), files.bundled("fonts")
        if path.parent != folder:
            return ""
        family = "Noto" if path.name.startswith("NotoSans") else path.name.partition("-")[0]
        return (folder / f"OFL-{family}.txt").read_text("utf-8")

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
        raise WspdfError(
            "There is no font {name}.",
            "{near}Use {families}, or a .ttf or .otf file.",
            code="font-unknown",
            name=quote(family),
            near=(suggestion(family, FAMILIES) + " ").lstrip(),
            families=", ".join(FAMILIES),
        )
    if not (found := face(FaceId(family))).usable:
        raise WspdfError(
            "This is not a font that can be printed from.",
            "Use a .ttf, .otf or .ttc file with plain outlines.",
            family,
            code="font-unusable",
        )
    return found


def embedding_notes(family: str | None) -> list[Note]:
    """What to tell a user whose font is about to go into a file."""
    if not family or first_choice(family, False).may_be_embedded:
        return []
    text = (
        "The font says that it may not be embedded, or not in part, and part of it is in the file. "
        "Check its licence before you share the file, or use {fix}."
    )
    fix = Fix("font", "andika")
    return [Note(text, family, code="font-embedding", rank=Rank.ADVICE, fix=fix)]


@lru_cache(maxsize=8192)
def face_for(grapheme: str, font: Font, within: str = "") -> Face:
    """The first face that has all of it. ``within`` is the text, for the error."""
    for candidate in _candidates(grapheme, font):
        if candidate.covers(grapheme):
            return candidate
    raise _unprintable(grapheme, font, within)


def _unprintable(grapheme: str, font: Font, within: str) -> WspdfError:
    """Where a whole language has no font, the letter that came first is not to blame."""
    if (sample := _SAMPLES.get(font.lang)) and script(grapheme) in _EAST_ASIAN:
        ours = any(grapheme in phrase for phrase in language.phrases(font.lang).values())
        if ours or not any(each.covers(sample) for each in _candidates(sample[0], font)):
            return WspdfError(
                "No font here prints {language}.",
                "Install one, such as Noto Sans CJK, or use {font}.",
                code="font-missing",
                language=language.name(font.lang),
                font=Mention("font", "FILE"),
            )
    known = [pictures(), *(_bundled(stem, False) for stem in ("Andika", *_BY_SCRIPT.values()))]
    char = next((c for c in grapheme if not any(each.covers(c) for each in known)), grapheme[0])
    return WspdfError(
        "No font here has the character {char} ({name}){where}.",
        "Remove it, or choose a font that has it with {font}.",
        word=within,
        code="character-missing",
        char=quote(char),
        name=f"U+{ord(char):04X} {unicodedata.name(char, '')}".rstrip(),
        where=f" in {quote(within)}" if within and within != char else "",
        font=Mention("font", "FILE"),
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
    for path, number in system_fonts.likely(script(grapheme), font.lang):
        try:
            if (found := face(FaceId(path, number))).usable and found.may_be_embedded:
                yield found
        except WspdfError:
            continue  # an unreadable system font is not the user's problem
