"""What the sheets and keys of every kind have in common."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from wspdf.core import language
from wspdf.core.options import Options
from wspdf.core.puzzle import Entry, Puzzle
from wspdf.core.sheet import Block, Item, Listing, Picture, Sheet

_ANY_SUBJECT = ("⭐", "🎈", "✨", "🖍", "🌈")
"""Decorations for a sheet whose subject has too few."""
_NO_THING = {"FACE", "WITH", "AND", "OF", "WHITE", "BLACK"}


def phrases(puzzle: Puzzle, options: Options) -> dict[str, str]:
    """The printed words, with those of the puzzle's kind, in the language of the sheet."""
    return language.phrases(options.sheet_lang or puzzle.lang, puzzle.kind)


def sheet(
    puzzle: Puzzle,
    options: Options,
    blocks: Iterable[Block],
    instruction: str,
    *remarks: str,
    secret: bool = False,
) -> Sheet:
    """A pupil's sheet. The user's own instruction replaces ``instruction``, but no remark.

    ``secret`` says that the pupil has to think of the words, so no decoration may show one.
    """
    said = instruction if options.instructions is None else options.instructions
    return Sheet(
        puzzle.title,
        puzzle.lang,
        tuple(blocks),
        False,
        puzzle.number,
        puzzle.pupil,
        " ".join(filter(None, (said, *remarks, puzzle.intro))),
        footer=" · ".join(filter(None, (options.footer, puzzle.author, puzzle.copyright))),
        sheet_lang=options.sheet_lang or "",
        decorations=_decorations(puzzle, secret) if options.style == "playful" else (),
        activity=phrases(puzzle, options).get(puzzle.kind, ""),
    )


def key(puzzle: Puzzle, options: Options, blocks: Iterable[Block], caption: str = "") -> Sheet:
    return Sheet(
        puzzle.title,
        puzzle.lang,
        tuple(blocks),
        True,
        puzzle.number,
        puzzle.pupil,
        sheet_lang=options.sheet_lang or "",
        caption=caption,
        activity=phrases(puzzle, options).get(puzzle.kind, ""),
    )


def picture_clue(entry: Entry) -> Picture | None:
    """The entry's picture, with an alternative text that does not say what it shows."""
    return Picture(entry.picture) if entry.picture else None


def illustration(entry: Entry) -> Picture | None:
    """The entry's picture, for where its word is printed too."""
    return Picture(entry.picture, entry.text) if entry.picture else None


def alphabetical(puzzle: Puzzle) -> tuple[int, ...]:
    """The indexes of the entries, in the order of their language."""
    return _in_order(tuple([each.hidden or each.text for each in puzzle.entries]), puzzle.lang)


@lru_cache(maxsize=8)
def _in_order(texts: tuple[str, ...], lang: str) -> tuple[int, ...]:
    keys = list(map(language.sort_key(lang), texts))
    return tuple(sorted(range(len(keys)), key=keys.__getitem__))


def positions(puzzle: Puzzle, indexes: Sequence[int], labels: Sequence[str]) -> tuple[Item, ...]:
    """For a key: these entries, each with its place in the grid."""
    entries = map(puzzle.entries.__getitem__, indexes)
    return tuple(
        [
            Item(e.text, label, False, None, e.cells, (e.row, e.col), e.direction, at)
            for at, e, label in zip(indexes, entries, labels, strict=True)
        ]
    )


def word_bank(puzzle: Puzzle, options: Options, done: int | None = None) -> Listing:
    """The listed words to choose from. The entry that is ``done`` as an example is ticked."""
    items = tuple(
        Item(puzzle.entries[at].text, ticked=at == done, entry=at)
        for at in alphabetical(puzzle)
        if not puzzle.entries[at].bonus
    )
    return Listing(phrases(puzzle, options)["word_bank"], items, ticks=True, bank=True)


def _decorations(puzzle: Puzzle, secret: bool) -> tuple[str, ...]:
    from wspdf.words.pictures import decorations, picture_for, pictures_for

    lang, words = puzzle.lang, [entry.hidden or entry.text for entry in puzzle.entries]
    senses = pictures_for(words, lang, puzzle.title)
    telling: set[str] = set()
    for entry, word, sense in zip(puzzle.entries, words, senses, strict=True):
        if secret or entry.bonus:
            telling.update(word.upper().split())
            for picture in filter(None, (entry.picture, sense, picture_for(word, lang))):
                telling |= _shown_in(picture)
    found = decorations(puzzle.title, sorted(words), lang)
    suiting = [each for each in found if telling.isdisjoint(_shown_in(each))]
    others = [each for each in _ANY_SUBJECT if telling.isdisjoint(_shown_in(each))]
    return tuple(dict.fromkeys(suiting + others))[: max(len(suiting), 3)]


def _shown_in(picture: str) -> set[str]:
    """The words of its Unicode name, so that a cow's face counts as a cow."""
    return {picture[0], *unicodedata.name(picture[0], "").split()} - _NO_THING
