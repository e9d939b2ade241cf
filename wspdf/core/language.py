"""What follows from a list's language: its direction, its order and the printed words."""

import json
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from pathlib import Path

from wspdf.core.alphabet import script

_TRANSLATIONS = Path(__file__).with_name("translations")
_RIGHT_TO_LEFT = ("he", "ar", "fa", "ur", "yi", "ps")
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


def infer(texts: Sequence[str]) -> str:
    """The language that the letters point to; English where they point to none."""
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


def is_rtl(lang: str) -> bool:
    return lang in _RIGHT_TO_LEFT


def is_known(lang: str) -> bool:
    if lang in translated():
        return True
    import icu

    return lang in icu.Locale.getISOLanguages()


def name(lang: str) -> str:
    import icu

    return str(icu.Locale(lang).getDisplayLanguage(icu.Locale("en")))


def sort_key(lang: str) -> Callable[[str], bytes]:
    """A key for alphabetical order by the language's rules, with numbers in order of value."""
    return _collator(lang)


@lru_cache(maxsize=32)
def _collator(lang: str) -> Callable[[str], bytes]:
    import icu

    collator = icu.Collator.createInstance(icu.Locale(lang))
    collator.setAttribute(icu.UCollAttribute.NUMERIC_COLLATION, icu.UCollAttributeValue.ON)
    return lru_cache(maxsize=4096)(collator.getSortKey)


@cache
def translated() -> tuple[str, ...]:
    """The languages that have printed words of their own."""
    return tuple(sorted(path.stem for path in _TRANSLATIONS.glob("*.json")))


@lru_cache(maxsize=32)
def phrases(lang: str) -> dict[str, str]:
    """The printed words, in English where the language has no translation."""
    file = _TRANSLATIONS / f"{lang if lang in translated() else 'en'}.json"
    table: dict[str, str] = json.loads(file.read_text("utf-8"))
    return table
