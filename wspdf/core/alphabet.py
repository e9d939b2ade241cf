"""From text to cells. A cell is one grapheme, in the capital form of its language."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from wspdf.core.patterns import lazy
from wspdf.core.unicode import graphemes as graphemes

# Letters in their own right, which folding leaves alone.
_ALWAYS_KEPT = "ÑЙЇЎЃЌ"
_KEPT = {
    "az": "ÇĞİÖŞÜ",
    "cs": "ČŘŠŽ",
    "da": "ÆØÅ",
    "et": "ŠŽÕÄÖÜ",
    "fi": "ÅÄÖ",
    "hr": "ČĆĐŠŽ",
    "hu": "ÖŐÜŰ",
    "is": "ÁÉÍÓÚÝÆÖ",
    "lt": "ČŠŽ",
    "lv": "ČĢĶĻŅŠŽ",
    "nb": "ÆØÅ",
    "nl": "Ĳ",
    "nn": "ÆØÅ",
    "no": "ÆØÅ",
    "pl": "ĄĆĘŁŃÓŚŹŻ",
    "ro": "ĂÂÎȘȚ",
    "sk": "ÄČÔŠŽ",
    "sl": "ČŠŽ",
    "sv": "ÅÄÖ",
    "tr": "ÇĞİÖŞÜ",
    "vi": "ĂÂĐÊÔƠƯ",
}
_UNDECOMPOSED = {"ẞ": "SS", "Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ĳ": "IJ"}
_ARABIC_SEATS = {"أ": "ا", "إ": "ا", "آ": "ا"}
# A final form would show where a word ends, and could not be crossed.
_HEBREW_FINALS = str.maketrans("ךםןףץ", "כמנפצ")
_HEBREW_POINTS = (*range(0x591, 0x5BE), 0x5BF, 0x5C1, 0x5C2, 0x5C4, 0x5C5, 0x5C7)
_ARABIC_POINTS = (*range(0x64B, 0x653), 0x670, 0x640)
_APOSTROPHES_AND_JOINERS = (0x2BC, 0x2B9, 0x200C, 0x200D, 0xFE0F)
_NO_CELL = dict.fromkeys(_HEBREW_POINTS + _ARABIC_POINTS + _APOSTROPHES_AND_JOINERS)
_FRENCH_LIGATURES = str.maketrans({"œ": "oe", "Œ": "OE", "æ": "ae", "Æ": "AE"})
# In these loans and compounds, i and j only happen to meet.
_DUTCH_IJ = lazy(r"(?i)(bijou|hijab|fiji|beijing|\b(?:mini|ski|anti|bikini|multi)j(?=[aeiou]))|ij")
_DOTTED_I = ("tr", "az")

_ALPHABETS = {
    "LATIN": "EEEAAAOOIITTNNSSRRHLDCUMPGBFYWKV",
    "GREEK": "ΑΑΕΕΙΙΟΟΤΣΝΗΡΠΚΜΛΥΩΔΓΧΘΦΒ",
    "CYRILLIC": "ООЕЕААИИНТСРВЛКМДПУГЗБЧХЖШ",
    "HEBREW": "אבגדהוזחטיכלמנסעפצקרשת",
    "ARABIC": "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
    "DEVANAGARI": "कखगघचजटडतथदधनपफबभमयरलवशसह",
    "THAI": "กขคงจชซดตถทนบปผพฟมยรลวสหอ",
    "HIRAGANA": "あいうえおかきくけこさしすせそたてとなにのはまみもやらりるわ",
    "KATAKANA": "アイウエオカキクケコサシスセソタテトナニノハマミモヤラリルワ",
    "HANGUL": "가나다라마바사아자하고노도로모소오조기리미시이지",
    "CJK": "人大小中山水火木日月天上下子手口目田土石花白本文",
    "DIGIT": "0123456789",
}


def spell(text: str, lang: str = "en", fold: bool = False) -> tuple[str, ...]:
    """The cells of a word or phrase. Spaces, punctuation and symbols take none.

    French œ takes two cells and Dutch ij takes one, as in those languages' puzzles.
    """
    if lang == "fr":
        text = text.translate(_FRENCH_LIGATURES)
    elif lang == "nl":
        text = _DUTCH_IJ.sub(lambda found: found[1] or "ĳ", text)
    if text.isascii() and lang not in _DOTTED_I:
        return tuple(filter(str.isalnum, text.upper()))
    cells = [cell for grapheme in graphemes(text) for cell in _cells_of(grapheme, lang)]
    if fold:
        return tuple(part for cell in cells for part in _folded(cell, lang))
    return tuple(cells)


def spelling_language(text: str, cells: Sequence[str], lang: str) -> str:
    """The language to ``spell`` in to get these cells: a saved puzzle may have Œ, or I and J."""
    as_written = lang in ("fr", "nl") and len(spell(text, lang)) != len(cells)
    return "en" if as_written else lang


@lru_cache(maxsize=8192)
def _cells_of(grapheme: str, lang: str) -> tuple[str, ...]:
    bare = grapheme.translate(_NO_CELL)
    if not bare or not bare[0].isalnum():
        return ()
    if "\ufb00" <= bare[0] <= "\uffef" and (plain := unicodedata.normalize("NFKC", bare)) != bare:
        return spell(plain, lang)  # ligatures and presentation forms
    if bare == "ß":
        return ("ẞ",)
    if lang in _DOTTED_I:
        bare = bare.replace("i", "İ")
    if script(bare) == "GREEK":  # capitals drop the tonos and breathings, and keep the dialytika
        parts = unicodedata.normalize("NFD", bare)
        bare = "".join(c for c in parts if c == "\u0308" or not unicodedata.combining(c))
    capital = bare if script(bare) == "GEORGIAN" else bare.upper().translate(_HEBREW_FINALS)
    return tuple(cell for cell in graphemes(capital) if cell.translate(_NO_CELL))


@lru_cache(maxsize=8192)
def _folded(cell: str, lang: str) -> tuple[str, ...]:
    kept = _ALWAYS_KEPT + _KEPT.get(lang, "")
    if cell in kept or script(cell) not in ("LATIN", "GREEK", "CYRILLIC"):
        return (_ARABIC_SEATS.get(cell, cell),)
    base, *marks = list(unicodedata.normalize("NFD", cell))
    for mark in marks:  # Vietnamese Ế loses its tone and stays Ê
        if (letter := unicodedata.normalize("NFC", base + mark)) in kept:
            return (letter,)
    return tuple(_UNDECOMPOSED.get(base, base))


@lru_cache(maxsize=8192)
def plain(cell: str, lang: str) -> str:
    """A cell as a hasty reader takes it, without accents. Blocked words are matched this way."""
    return "".join(_folded(cell, lang))


def lower(cell: str, lang: str) -> str:
    """A cell in small letters. Sigma is always σ, since ς would show where a word ends."""
    if lang in _DOTTED_I:
        cell = cell.replace("I", "ı")
    return cell.replace("İ", "i").replace("Σ", "σ").lower()


def identity(text: str, lang: str = "en") -> str:
    """Equal for two texts that are the same entry: the same but for letter case."""
    if text.isascii() and lang not in _DOTTED_I:
        return text.lower()
    return lower(unicodedata.normalize("NFC", text), lang).replace("ς", "σ").replace("’", "'")


@lru_cache(maxsize=8192)
def script(cell: str) -> str:
    """``LATIN``, ``GREEK``, ``HEBREW``, ``DIGIT`` and so on."""
    return unicodedata.name(cell[0], "UNKNOWN").replace("-", " ").split()[0]


def is_vowel(grapheme: str) -> bool:
    base = unicodedata.normalize("NFD", grapheme.upper())[0]
    return base in "AEIOUÆŒØΑΕΗΙΟΥΩАЕИІОУЫЭЮЯЄ" and grapheme not in "йЙўЎ"


def spare_letters(cells: Sequence[str]) -> list[str]:
    """Everyday letters of the scripts that these cells are in, for filler."""
    spare: list[str] = []
    for cell in {script(cell): cell for cell in cells}.values():
        if script(cell) in _ALPHABETS:
            spare += _ALPHABETS[script(cell)]
            continue
        near = (chr(code) for code in range(max(ord(cell[0]) - 12, 0), ord(cell[0]) + 13))
        category = unicodedata.category(cell[0])
        spare += (
            c for c in near if unicodedata.category(c) == category and script(c) == script(cell)
        )
    return spare
