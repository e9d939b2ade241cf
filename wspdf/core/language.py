"""What follows from a list's language: its direction, its order and the printed words."""

import json
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from wspdf.core.alphabet import script
from wspdf.core.unicode import sort_key as sort_key
from wspdf.core.unicode.locales import language_names

_TRANSLATIONS = Path(__file__).with_name("translations")
_KINDS = Path(__file__).parents[1] / "kinds"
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
    return lang in translated() or lang in language_names()


def name(lang: str) -> str:
    return language_names().get(lang, lang)


@cache
def translated() -> tuple[str, ...]:
    """The languages that have printed words of their own."""
    return tuple(sorted(path.stem for path in _TRANSLATIONS.glob("*.json")))


@lru_cache(maxsize=64)
def phrases(lang: str, kind: str = "") -> dict[str, str]:
    """The printed words, with a kind's own. What the language lacks is in English."""
    return _phrases("en", kind) | _phrases(lang, kind)


def in_english(lang: str, kind: str = "") -> list[str]:
    """The phrases that the language lacks, as they are printed instead."""
    own = _phrases(lang, kind)
    return [text for key, text in _phrases("en", kind).items() if key not in own]


@lru_cache(maxsize=64)
def _phrases(lang: str, kind: str) -> dict[str, str]:
    """A kind may keep phrases in its own folder: ``phrases.json``, by language."""
    table: dict[str, str] = {}
    if lang in translated():
        table |= json.loads((_TRANSLATIONS / f"{lang}.json").read_bytes())
    if kind and (file := _KINDS / kind / "phrases.json").is_file():
        table |= json.loads(file.read_bytes()).get(lang, {})
    return table
