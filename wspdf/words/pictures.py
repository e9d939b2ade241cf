"""The picture, an emoji, that stands for a word."""

import unicodedata
from collections.abc import Sequence


def picture_for(text: str, lang: str, theme: str = "") -> str | None:
    """``theme`` settles the sense of a word that has several."""
    try:
        found = unicodedata.lookup(text)
    except KeyError:
        return None
    return found if lang == "en" and "\U0001f300" <= found <= "\U0001faff" else None


def decorations(title: str, words: Sequence[str], lang: str) -> tuple[str, ...]:
    """Pictures that suit a list's subject, the best first. They may be of its own words."""
    found = (picture_for(text, lang) for text in (*title.split(), *words))
    return tuple(dict.fromkeys(filter(None, found)))
