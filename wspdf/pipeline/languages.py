"""The language of each list, and what the user should know about it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice

from wspdf.core import language
from wspdf.core.diagnostics import Mention, Note, Rank
from wspdf.core.guessing import Guess, guess
from wspdf.core.options import Options
from wspdf.core.wordlist import Word, WordList
from wspdf.words import blocked

_SAMPLE = 5_000


def of_lists(lists: Sequence[WordList], options: Options, notes: list[Note]) -> list[str]:
    """Where a list alone leaves doubt, the rest of its file is heard too."""

    @cache
    def of_file(source: str) -> Guess:
        return _guess(word for each in lists if each.source == source for word in each.words)

    found = []
    for each in lists:
        if not (lang := options.lang or each.lang):
            lang, sure = _guess(each.words)
            if not sure and len(lists) > 1 and of_file(each.source).sure:
                whole = of_file(each.source).lang
                lang, sure = (whole, True) if whole == lang or _is_ascii(each) else (lang, sure)
            notes += _on_guess(lang, sure, each.source)
        if lang not in blocked.languages():
            notes.append(
                Note(
                    "There is no list of blocked words in {name}. {option} adds your own.",
                    code="no-blocked-list",
                    name=language.name(lang),
                    option=Mention("block"),
                )
            )
        found.append(lang)
    return found


def _is_ascii(source: WordList) -> bool:
    return all(word.text.isascii() for word in source.words[:_SAMPLE])


def _guess(words: Iterable[Word]) -> Guess:
    sample = list(islice(words, _SAMPLE))
    return guess([word.text for word in sample], [word.clue for word in sample if word.clue])


def _on_guess(lang: str, sure: bool, source: str) -> Iterator[Note]:
    if not sure or lang != "en":
        yield Note(
            "The words are taken to be {name}. {option} changes that."
            if sure
            else "The language is not clear from the words, so {name} is used. {option} sets it.",
            source,
            code="language",
            rank=Rank.HARMLESS if sure else Rank.GUESSED,
            name=language.name(lang),
            option=Mention("lang"),
        )


def on_phrases(lang: str, kind: str) -> Iterator[Note]:
    """A note where printed words fall back to English."""
    name = language.name(lang)
    if lang not in language.translated():
        yield Note(
            "There is no {name} translation, so the printed words are in English. "
            "{option} chooses another language for them.",
            code="no-translation",
            rank=Rank.CHANGED,
            name=name,
            option=Mention("sheet_lang"),
        )
    elif language.in_english(lang, kind):
        message = f"Some printed words have no {name} translation, and are in English."
        yield Note(message, code="no-translation", rank=Rank.CHANGED)
