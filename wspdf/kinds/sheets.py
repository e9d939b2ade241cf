"""What the sheets and keys of every kind have in common."""

from collections.abc import Iterable

from wspdf.core import language
from wspdf.core.options import Options
from wspdf.core.puzzle import Entry, Puzzle
from wspdf.core.sheet import Block, Item, Listing, Picture, Sheet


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


def alphabetical(puzzle: Puzzle) -> list[int]:
    """The indexes of the entries, in the order of their language."""
    order = language.sort_key(puzzle.lang)
    keys = [order(entry.hidden or entry.text) for entry in puzzle.entries]
    return sorted(range(len(keys)), key=keys.__getitem__)


def word_bank(puzzle: Puzzle, options: Options, done: int | None = None) -> Listing:
    """The listed words to choose from. The entry that is ``done`` as an example is ticked."""
    items = tuple(
        Item(puzzle.entries[at].text, ticked=at == done, entry=at)
        for at in alphabetical(puzzle)
        if not puzzle.entries[at].bonus
    )
    return Listing(phrases(puzzle, options)["word_bank"], items, ticks=True, bank=True)


def _decorations(puzzle: Puzzle, secret: bool) -> tuple[str, ...]:
    from wspdf.words.pictures import decorations, picture_for

    hidden = [entry for entry in puzzle.entries if secret or entry.bonus]
    telling = {picture_for(entry.hidden or entry.text, puzzle.lang) for entry in hidden}
    telling |= {entry.picture for entry in hidden}
    words = sorted(entry.hidden or entry.text for entry in puzzle.entries)
    found = decorations(puzzle.title, words, puzzle.lang)
    return tuple(picture for picture in found if picture not in telling)
