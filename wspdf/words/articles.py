"""Listing "el perro", and hiding only PERRO."""

import re

from wspdf.core.diagnostics import Mention, Note, Rank
from wspdf.core.wordlist import Reading, Word, WordList
from wspdf.words.vocabulary import ARTICLES


def hide(read: Reading, lang: str | None) -> Reading:
    lists = tuple(_hidden(each, lang or each.lang) for each in read.lists)
    if any(word.hidden for each in lists for word in each.words):
        return read._replace(lists=lists)
    text = "No word starts with an article, so {option} changed nothing."
    note = Note(text, code="no-articles", rank=Rank.ADVICE, option=Mention("no_articles"))
    return read._replace(notes=(*read.notes, note))


def _hidden(source: WordList, lang: str | None) -> WordList:
    """Without a language, the articles are those of the one that fits the most words."""
    names = {"nb": "no", "nn": "no"}.get(lang or "", lang)
    patterns = [_pattern(found) for name, found in ARTICLES.items() if names in (None, name)]
    if not patterns:
        return source
    best = max(patterns, key=lambda each: sum(bool(each.match(w.text)) for w in source.words[:500]))

    def hidden(word: Word) -> Word:
        found = best.match(word.text)
        return word._replace(hidden=word.text[found.end() :]) if found else word

    return source._replace(words=tuple(map(hidden, source.words)))


def _pattern(articles: tuple[str, ...]) -> re.Pattern[str]:
    each = (
        name.replace("_", " ").replace("'", "['’]") + (" ?" if name[-1] == "'" else " ")
        for name in articles
    )
    return re.compile(rf"(?:{'|'.join(each)})(?=\w\w)", re.I)
