"""Telling the language of a list from its words and clues."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wspdf.core.alphabet import script

_BY_SCRIPT = {
    "GREEK": "el",
    "CYRILLIC": "ru",
    "HEBREW": "he",
    "ARABIC": "ar",
    "DEVANAGARI": "hi",
    "THAI": "th",
    "HIRAGANA": "ja",
    "KATAKANA": "ja",
    "HANGUL": "ko",
    "CJK": "zh",
}
# Language, letters that point to it, and its other letters beyond a to z.
_LATIN = (
    ("tr", "ığşİ", "çöüâîû"),
    ("pl", "ąęłńśźż", "ćó"),
    ("cs", "ěřů", "áčďéíňóšťúýž"),
    ("hu", "őű", "áéíóöúü"),
    ("ro", "șț", "ăâî"),
    ("es", "ñ", "áéíóúü"),
    ("de", "ß", "äöü"),
    ("sv", "å", "äöé"),
    ("da", "æø", "åé"),
    ("pt", "ãõ", "áàâçéêíóôú"),
    ("fr", "œêëîûâ", "àçéèïôùü"),
)
_VIETNAMESE = frozenset("ơư" + "".join(map(chr, range(0x1EA0, 0x1EFA))))


class Guess(NamedTuple):
    lang: str
    sure: bool
    """If not, the user should be told what was chosen."""


def guess(words: Sequence[str], clues: Sequence[str] = ()) -> Guess:
    """The language of the words. Clues may be in another one, as in a bilingual list."""
    return Guess(by_letters(words[:5000]), True)


def by_letters(texts: Sequence[str]) -> str:
    """The language that the letters alone point to; English where they point to none.

    This is how a saved puzzle that records no language is read, so its answers must not change.
    """
    foreign = [unicodedata.normalize("NFC", text) for text in texts if not text.isascii()]
    if not foreign:
        return "en"
    letters = Counter(c for c in "".join(texts) if c.isalpha())
    scripts: Counter[str] = Counter()
    for letter, count in letters.items():
        scripts[_BY_SCRIPT.get(script(letter), "")] += count
    main = max(scripts, key=scripts.__getitem__, default="")
    if main == "zh" and scripts["ja"]:
        return "ja"
    if main == "ru" and letters.keys() & set("їєґЇЄҐ"):
        return "uk"
    if main == "ar" and letters.keys() & set("پچژگ"):
        return "fa"
    if main:
        return main
    marked = [
        {c if c == "İ" else c.lower() for c in text if c.isalpha() and c > "z"} for text in foreign
    ]
    seen = set().union(*marked)
    if len(seen & _VIETNAMESE) > 1:
        return "vi"
    # A loan word or two (piñata, crêpe) does not make an English list foreign.
    count = sum(map(bool, marked))
    common = count >= 2 and count * 5 >= len(texts)
    for lang, telling, others in _LATIN:
        rare_in_loans = lang in ("tr", "pl", "de") and count * 10 >= len(texts)
        if seen & set(telling) and seen <= set(telling + others) and (common or rare_in_loans):
            return lang
    return "en"
