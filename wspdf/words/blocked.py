"""The words that must never be readable in a grid, as tuples of plain cells."""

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
    stems = (path.stem for path in (files.bundled("wordlists") / "blocked").glob("*.txt"))
    return tuple(sorted({*stems, *_SAME_LIST} - {"digits", "obscure", "worst"}))


def blocked_words(
    lang: str, letters: Iterable[str], extra: tuple[str, ...] = (), obscure: bool = True
) -> Blocked:
    """English, digits, the language's own list, the main list of each script, and ``extra``."""
    by_script = {_BY_SCRIPT.get(script(letter), "en") for letter in set(letters) if letter}
    own = {_SAME_LIST.get(lang, lang)} if lang in languages() else set()
    always = {"en", "digits", "obscure"} if obscure else {"en", "digits"}
    return _spelt(tuple(sorted(always | own | by_script)), lang, extra)


def worst_words(lang: str, extra: tuple[str, ...] = ()) -> Blocked:
    """Those that offend even as part of a longer word, and ``extra``."""
    return _spelt(("worst",), lang, extra)


@lru_cache(maxsize=32)
def _spelt(lists: tuple[str, ...], lang: str, extra: tuple[str, ...]) -> Blocked:
    words = list(extra)
    for name in lists:
        text = (files.bundled("wordlists") / "blocked" / f"{name}.txt").read_text("utf-8")
        words += (line for line in text.splitlines() if not line.startswith("#"))
    found = {spell(word, "en", fold=True) for word in words if word.isascii()}
    for word in words:
        if lang != "en" or not word.isascii():
            found.add(spell(word, lang, fold=True))
            found.add(tuple(plain(cell, lang) for cell in spell(word, lang)))
    return frozenset(found - {()})
