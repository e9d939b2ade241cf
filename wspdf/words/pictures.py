"""The picture, an emoji, that stands for a word. The tables are in wordlists/pictures/."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from wspdf.core import files, language
from wspdf.core.unicode import graphemes
from wspdf.words.vocabulary import ARTICLES

_CHEERFUL = ("⭐", "🎈", "🌈", "✏️", "🪁", "☀️")
# How a noun's last letters change in the plural. The first rule that fits is used.
_PLURALS = {
    "en": (("(s|x|z|ch|sh)$", r"\1es"), ("(?<![aeou])y$", "ies"), ("$", "s")),
    "es": (("z$", "ces"), ("ón$", "ones"), ("án$", "anes"), ("ín$", "ines"), ("s$", "s"),
           ("([aeiouáéó])$", r"\1s"), ("$", "es")),
    "fr": (("([sxz])$", r"\1"), ("(au|eu)$", r"\1x"), ("al$", "aux"), ("$", "s")),
    "pt": (("([aeiouáéó])$", r"\1s"),),
}  # fmt: skip
# Marks that a writer may leave out: Greek stress, the dots of ё, Hebrew and Arabic vowels.
_OPTIONAL_MARKS = re.compile("(?<=[α-ω])\u0301|(?<=е)\u0308|[\u0591-\u05c7\u064b-\u0655]")
_AS_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}

Table = dict[str, str]
"""Words and their pictures. A word whose picture is empty is meant to have none."""


class _Sense(NamedTuple):
    """The words that mean something else within one subject."""

    cues: frozenset[str]
    """Words that show a list to be about the subject."""
    table: Table


class _Subject(NamedTuple):
    decorations: str
    title_words: list[str]


def picture_for(text: str, lang: str, theme: str = "") -> str | None:
    """``theme``, a list's title, settles the sense of a word that has several."""
    return pictures_for([text], lang, theme)[0]


def pictures_for(words: Sequence[str], lang: str, title: str = "") -> list[str | None]:
    """The picture of each word of a list, in the sense that its title and its other words give."""
    plain, senses = _tables(lang)
    tables = [senses[name].table for name in _subjects_of(title, words, lang) if name in senses]
    tables.append(plain)
    return [
        next((t[key] for key in _keys(word, lang) for t in tables if key in t), "") or None
        for word in words
    ]


def decorations(title: str, words: Sequence[str], lang: str) -> tuple[str, ...]:
    """Pictures that suit a list's subject, the best first. They may be of its own words."""
    if subjects := _subjects_of(title, words, lang):
        return tuple(graphemes(_subjects()[subjects[0]].decorations))
    return _CHEERFUL


def _subjects_of(title: str, words: Sequence[str], lang: str) -> list[str]:
    """Those that the title names, then those whose cues are a fair share of the words."""
    listed = {key for word in words for key in _keys(word, lang)}
    cued = {name: len(sense.cues & listed) for name, sense in _tables(lang)[1].items()}
    likely = (name for name, count in cued.items() if count >= max(2, len(words) / 12))
    return [*_named_in(title), *sorted(likely, key=lambda name: -cued[name])]


@lru_cache(maxsize=64)
def _named_in(title: str) -> tuple[str, ...]:
    spaced = "".join(c if unicodedata.category(c)[0] in "LM" else " " for c in title[:200])
    text = f" {_unaccented(_folded(spaced))} "
    return tuple(
        name
        for name, subject in _subjects().items()
        if any(f" {word}{end} " in text for word in subject.title_words for end in ("", "s", "es"))
    )


def _keys(word: str, lang: str) -> Iterator[str]:
    """What to look a word up as, in turn: as it is, then without its article."""
    key = _folded(word.replace("I", "ı") if lang == "tr" else word)
    if lang == "de" and word[:1].islower():
        # "arm" and "fliegen" are not the nouns "Arm" and "Fliegen".
        yield f"({key})"
    yield key
    if bare := _articles(lang).fullmatch(key):
        key = bare[1]
        yield key
    if word.isupper():
        yield key.upper()


@cache
def _articles(lang: str) -> re.Pattern[str]:
    names = (name.replace("_", " ") for name in ARTICLES.get(lang, ()))
    starts = [name + (" ?" if name.endswith("'") else " ") for name in map(_folded, names)]
    joined = "ال"  # The Arabic article is part of its word.
    return re.compile(f"(?:{'|'.join([*starts, joined])})(..+)")


def _folded(text: str) -> str:
    text = text.replace("İ", "i").casefold().replace("’", "'").replace("œ", "oe").replace("-", " ")
    text = unicodedata.normalize("NFD", text).translate(_AS_HIRAGANA)
    return " ".join(_OPTIONAL_MARKS.sub("", text).split())


def _unaccented(folded: str) -> str:
    return re.sub("[\u0300-\u036f]", "", folded).replace("ı", "i")


@cache
def _tables(lang: str) -> tuple[Table, dict[str, _Sense]]:
    """A language's plain table, and its senses by subject."""
    if lang not in language.translated():
        return {}, {}
    lines: dict[str, list[str]] = {"": []}
    cues, subject = {}, ""
    for line in _lines("aliases", f"{lang}.txt"):
        if line.startswith("["):
            subject, _, listed = line[1:].partition("] ")
            cues[subject], lines[subject] = frozenset(_folded(listed).split(", ")), []
        else:
            lines[subject].append(line)
    plain = _table([*lines[""], *_lines("names", f"{lang}.txt")], lang)
    return plain, {name: _Sense(cues[name], _table(lines[name], lang)) for name in cues}


def _table(lines: Iterable[str], lang: str) -> Table:
    """The first line to list a word wins, and a listed word wins over a form made from another."""
    table: Table = {}
    for line in lines:
        picture, _, listed = line.partition(" ")
        for word in re.split(", |/", _folded(listed)):
            table.setdefault(word, picture.strip("-"))
    rules = [(re.compile(_folded(old)), new) for old, new in _PLURALS.get(lang, ())]
    for word, picture in list(table.items()):
        plural = next((old.sub(new, word, 1) for old, new in rules if old.search(word)), word)
        table.setdefault(plural, picture)
    # Capitals are often typed without accents. A short word would then be another: MAIS, UNA.
    capitals = {_unaccented(word).upper(): p for word, p in table.items() if len(word) > 5}
    return capitals | table


@cache
def _subjects() -> dict[str, _Subject]:
    rows = (line.split(" | ") for line in _lines("subjects.txt"))
    return {
        name: _Subject(pictures, _unaccented(_folded(words)).split(", "))
        for name, pictures, words in rows
    }


def _lines(*parts: str) -> list[str]:
    text = files.bundled("wordlists").joinpath("pictures", *parts).read_text("utf-8")
    return [line for line in text.splitlines() if not line.startswith("#")]
