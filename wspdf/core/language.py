"""What follows from a list's language: its direction, its order and the printed words."""

import json
import os
from functools import cache, lru_cache
from pathlib import Path

from wspdf.core.unicode import sort_key as sort_key
from wspdf.core.unicode.locales import language_names

_TRANSLATIONS = Path(__file__).with_name("translations")
_KINDS = Path(__file__).parents[1] / "kinds"
_RIGHT_TO_LEFT = ("he", "ar", "fa", "ur", "yi", "ps")


def is_rtl(lang: str) -> bool:
    return lang in _RIGHT_TO_LEFT


def is_known(lang: str) -> bool:
    return lang in translated() or lang in language_names()


def name(lang: str) -> str:
    return language_names().get(lang, lang)


@cache
def translated() -> tuple[str, ...]:
    """The languages that have printed words of their own."""
    return tuple(sorted(name.removesuffix(".json") for name in os.listdir(_TRANSLATIONS)))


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
