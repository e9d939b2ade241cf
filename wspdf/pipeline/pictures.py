"""Giving words their pictures, where the options ask for them."""

from collections.abc import Sequence
from typing import TypeVar

from wspdf.core.diagnostics import Mention, Note, Rank, WspdfError, quote, some
from wspdf.core.options import Options
from wspdf.core.puzzle import Entry
from wspdf.core.wordlist import Word
from wspdf.kinds import registry
from wspdf.kinds.contract import Kind
from wspdf.pipeline.job import Job

_W = TypeVar("_W", Word, Entry)


def wanted(options: Options) -> bool:
    return options.pictures or options.list == "pictures"


def found_for(words: Sequence[_W], lang: str, title: str) -> list[_W]:
    """A picture that the user chose stays. The other words help to settle each one's sense."""
    from wspdf.words.pictures import pictures_for

    found = pictures_for([word.hidden or word.text for word in words], lang, title)
    pairs = zip(words, found, strict=True)
    return [w._replace(picture=new) if new and not w.picture else w for w, new in pairs]


def each_once(words: Sequence[Word], kind: Kind, options: Options) -> list[Word]:
    """A picture cannot be the only clue to two words, so the later one goes without."""
    first: dict[str | None, Word] = {}
    return [
        word._replace(picture=None)
        if kind.needs_picture(word, options) and first.setdefault(word.picture, word) is not word
        else word
        for word in words
    ]


def check_chosen(words: Sequence[Word]) -> None:
    """Refuse a picture of the user's that cannot be printed."""
    for word in words:
        if word.picture:
            from wspdf.layout.text.typefaces import is_picture

            if not is_picture(word.picture):
                raise WspdfError(
                    f"{quote(word.picture)}, the picture for {quote(word.text)}, "
                    "is not an emoji that can be printed.",
                    "Choose another, or leave it out.",
                    word=word.text,
                    code="unknown-picture",
                )


def on_missing(words: Sequence[Word], kind: Kind, options: Options) -> list[Note]:
    """A note on the words that have no picture; an error if it would be a word's only clue."""
    bare = [word for word in words if not word.picture] if wanted(options) else []
    if needy := [word.text for word in bare if kind.needs_picture(word, options)]:
        raise WspdfError(
            "There is no picture for {words}, or only that of another word, "
            "and the picture is the only clue.",
            'Give each one an emoji, as in "cow: 🐄"; or remove them; or use {pick}, '
            "which draws only words that have a picture.",
            word=needy[0],
            code="no-picture",
            words=some(needy, 12),
            pick=Mention("pick"),
        )
    if not bare:
        return []
    texts = some([word.text for word in bare], 12)
    message = f'There is no picture for {texts}. To choose one, write "cow: 🐄".'
    return [Note(message, word=bare[0].text, code="no-picture", rank=Rank.DROPPED)]


def added_to(job: Job) -> tuple[Job, list[Note]]:
    """For puzzles that were made before pictures were asked for."""
    done, notes = [], []
    for puzzle, options in job:
        if wanted(options) and not all(e.picture or e.bonus for e in puzzle.entries):
            found = found_for(puzzle.entries, puzzle.lang, puzzle.title)
            pairs = zip(puzzle.entries, found, strict=True)
            puzzle = puzzle._replace(entries=tuple(old if old.bonus else new for old, new in pairs))
            words = [Word(e.text, e.clue, picture=e.picture) for e in found if not e.bonus]
            kind = registry.get(puzzle.kind)
            notes += on_missing(each_once(words, kind, options), kind, options)
        done.append((puzzle, options))
    return done, notes
