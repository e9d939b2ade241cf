"""Giving words their pictures, where the options ask for them."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from wspdf.core.diagnostics import Mention, Note, Rank, WspdfError, quote, some
from wspdf.core.options import Options
from wspdf.core.puzzle import Puzzle
from wspdf.core.wordlist import Word
from wspdf.kinds import registry
from wspdf.kinds.contract import Kind


def wanted(options: Options) -> bool:
    return options.pictures or options.list == "pictures"


def found_for(words: Sequence[Word], lang: str, title: str) -> list[Word]:
    """A picture that the user chose stays. The other words help to settle each one's sense."""
    from wspdf.words.pictures import pictures_for

    found = pictures_for([word.hidden or word.text for word in words], lang, title)
    pairs = zip(words, found, strict=True)
    return [w._replace(picture=new) if new and not w.picture else w for w, new in pairs]


def each_once(words: Sequence[Word], kind: Kind, options: Options) -> list[Word]:
    """A picture cannot be the only clue to two words, so that of the others becomes "".

    It goes to the word that it is named after, as to sheep and not lamb, or else to the first.
    """
    needy = [word for word in words if word.picture and kind.needs_picture(word, options)]
    needy.sort(key=lambda word: word.text.upper() != unicodedata.name((word.picture or " ")[0], ""))
    first: dict[str | None, Word] = {}
    others = {word for word in needy if first.setdefault(word.picture, word) is not word}
    return [word._replace(picture="") if word in others else word for word in words]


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
            "There is no picture for {words}{shared}, and the picture is the only clue.",
            'Give each one an emoji, as in "cow: 🐄"; or remove them; or use {pick}, '
            "which draws only words that have a picture.",
            word=needy[0],
            code="no-picture",
            words=some(needy, 12),
            shared=" but one that another word has" * any(word.picture == "" for word in bare),
            pick=Mention("pick"),
        )
    if not bare:
        return []
    texts = some([word.text for word in bare], 12)
    message = f'There is no picture for {texts}. To choose one, write "cow: 🐄".'
    return [Note(message, word=bare[0].text, code="no-picture", rank=Rank.DROPPED)]


def added_to(puzzle: Puzzle, options: Options, notes: list[Note]) -> Puzzle:
    """For a puzzle that was made before pictures were asked for."""
    kind = registry.get(puzzle.kind)
    listed = sorted((each for each in puzzle.entries if not each.bonus), key=lambda e: e.text)
    words = [Word(each.text, each.clue, None, each.picture, each.hidden) for each in listed]
    words = each_once(found_for(words, puzzle.lang, puzzle.title), kind, options)
    notes += on_missing(words, kind, options)
    found = {word.text: word.picture for word in words}
    entries = (each._replace(picture=found.get(each.text)) for each in puzzle.entries)
    return puzzle._replace(entries=tuple(entries))


def taken_from(puzzle: Puzzle, options: Options) -> Puzzle:
    """A picture stays where it is a word's only clue."""
    needs, pictured = registry.get(puzzle.kind).needs_picture, replace(options, pictures=True)
    entries = (
        each if needs(Word(each.text, each.clue), pictured) else each._replace(picture=None)
        for each in puzzle.entries
    )
    return puzzle._replace(entries=tuple(entries))
