"""The words that must never be readable in a grid, as tuples of plain cells."""

import os
from collections.abc import Iterable
from functools import cache, lru_cache

from wspdf.core import files
from wspdf.core.alphabet import plain, script, spell

Blocked = frozenset[tuple[str, ...]]

_BY_SCRIPT = {
    "CYRILLIC": "ru",
    "GREEK": "el",
    "HEBREW": "he",
    "ARABIC": "ar",
    "DEVANAGARI": "hi",
    "THAI": "th",
}
_SAME_LIST = {"nb": "no", "nn": "no"}


@cache
def languages() -> tuple[str, ...]:
    """The languages that have a bundled list."""
    names = os.listdir(files.bundled("wordlists") / "blocked")
    stems = (name.removesuffix(".txt") for name in names if name.endswith(".txt"))
    return tuple(sorted({*stems, *_SAME_LIST} - {"digits", "obscure", "worst"}))


def blocked_words(
    lang: str, letters: Iterable[str], extra: tuple[str, ...] = (), obscure: bool = True
) -> Blocked:
    """English, digits, the language's own list, the main list of each script, and ``extra``.

    With ``obscure`` there is also what is only a note in a saved puzzle: slang, the added words,
    and the worst words of the other languages.
    """
    return _blocked(_lists(lang, letters), lang, extra, obscure, obscure)


def own_words(lang: str, letters: Iterable[str], extra: tuple[str, ...] = ()) -> Blocked:
    """The blocked words that a reader of this language would know."""
    return _blocked(_lists(lang, letters), lang, extra, True, False)


def worst_words(lang: str) -> Blocked:
    """The worst of every language in Latin letters."""
    return _spelt("worst", lang)


def _lists(lang: str, letters: Iterable[str]) -> frozenset[str]:
    by_script = {_BY_SCRIPT.get(script(letter), "en") for letter in set(letters) if letter}
    own = {_SAME_LIST.get(lang, lang)} if lang in languages() else set()
    return frozenset({"en", *own, *by_script})


@lru_cache(maxsize=32)
def _blocked(
    lists: frozenset[str], lang: str, extra: tuple[str, ...], added: bool, worst: bool
) -> Blocked:
    names = ["digits", *lists]
    names += ["obscure", *(f"added/{name}" for name in lists)] if added else []
    names += ["worst"] if worst else []
    return _cells(extra, lang).union(*(_spelt(name, lang) for name in names))


@lru_cache(maxsize=64)
def _spelt(name: str, lang: str) -> Blocked:
    text = (files.bundled("wordlists") / "blocked" / f"{name}.txt").read_text("utf-8")
    return _cells([line for line in text.splitlines() if not line.startswith("#")], lang)


def _cells(words: Iterable[str], lang: str) -> Blocked:
    found = set()
    for word in words:
        if word.isascii():
            found.add(spell(word, "en", fold=True))
        if lang != "en" or not word.isascii():
            found.add(spell(word, lang, fold=True))
            found.add(tuple(plain(cell, lang) for cell in spell(word, lang)))
    return frozenset(found - {()})
