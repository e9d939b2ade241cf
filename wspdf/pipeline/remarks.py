"""What the user should know about a list before its puzzles are made."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from wspdf.core import language
from wspdf.core.diagnostics import Note, WspdfError, quote, some
from wspdf.core.options import Options
from wspdf.core.puzzle import Kind
from wspdf.core.wordlist import Answer
from wspdf.pipeline.pool import Pool
from wspdf.words import blocked

_NAMED = 6
"""Notes of one kind that name a word each, before the rest are summed up."""


def on_language(lang: str, options: Options) -> Iterator[Note]:
    if lang == "en":
        return
    name = language.name(lang)
    if not options.lang:
        yield Note(f"The letters suggest {name}, so it is used. --lang changes that.")
    if lang not in language.translated():
        yield Note(f"There is no {name} translation, so the printed words are in English.")
    if lang not in blocked.languages():
        yield Note(f"There is no list of blocked words in {name}. --block FILE adds your own.")


def on_clues(pool: Pool) -> Iterator[Note]:
    bare = [word.text for word in pool.words if not word.clue]
    if len(bare) == len(pool.words):
        yield Note("There are no clues, so this is a fill-in puzzle.", pool.source.source)
    elif bare:
        raise WspdfError(
            f"There is no clue for {some(bare)}.",
            'Write each line as "word: clue"; or remove every clue, for a fill-in puzzle.',
            pool.place_of(bare[0]),
            bare[0],
        )


def on_words(pool: Pool, kind: Kind, hands: Iterable[Sequence[Answer]]) -> Iterator[Note]:
    pairs: dict[tuple[str, str], None] = {}
    telling: dict[str, None] = {}
    for answers in hands:
        if kind == "wordsearch":
            pairs.update(dict.fromkeys(_nested(answers)))
        if kind == "crossword" or pool.options.list == "clues":
            telling.update((each.text, None) for each in answers if _tells(each))
    source, named = pool.source.source, 0 if pool.options.pick else _NAMED
    for inner, outer in islice(pairs, named):
        message = f"{quote(inner)} can also be read in {quote(outer)}. Each has cells of its own."
        yield Note(message, pool.place_of(inner), inner)
    if rest := [f"{inner} in {outer}" for inner, outer in islice(pairs, named, None)]:
        yield Note(
            f"Some words can be read in others, yet have cells of their own: {some(rest)}.", source
        )
    if telling:
        yield Note(
            f"The clue holds its own answer: {some(list(telling))}.", source, next(iter(telling))
        )


def _tells(answer: Answer) -> bool:
    text, clue = answer.text.casefold(), (answer.clue or "").casefold()
    return text in clue and bool(re.search(rf"(?<!\w){re.escape(text)}(?!\w)", clue))


def _nested(answers: Sequence[Answer]) -> Iterator[tuple[str, str]]:
    """Each word that can be read inside another, with that other."""
    spelt = [f"|{'|'.join(answer.cells)}|" for answer in answers]
    backwards = [f"|{'|'.join(answer.cells[::-1])}|" for answer in answers]
    every = " ".join(spelt + backwards)
    for index, word in enumerate(spelt):
        if every.count(word) > 1 + (word == backwards[index]):
            for other, answer in enumerate(answers):
                equal = len(answer.cells) == len(answers[index].cells)
                if (word in spelt[other] or word in backwards[other]) and (
                    other > index or not equal
                ):
                    yield answers[index].text, answer.text
                    break
