"""What a bingo card and the caller's sheet show."""

from wspdf.core import language
from wspdf.core.options import Options
from wspdf.core.puzzle import Puzzle
from wspdf.core.sheet import Card, Item, Listing, Sheet
from wspdf.kinds import sheets


def other_calls(puzzle: Puzzle) -> tuple[str, ...]:
    """The words that only other pupils' cards can hold."""
    return puzzle.body if isinstance(puzzle.body, tuple) else ()


def sheet(puzzle: Puzzle, options: Options) -> Sheet:
    phrases = sheets.phrases(puzzle, options)
    items: dict[str | None, Item] = {
        entry.text: Item(entry.text, picture=sheets.illustration(entry), entry=at)
        for at, entry in enumerate(puzzle.entries)
    }
    card = Card(tuple(tuple(map(items.get, row)) for row in puzzle.grid), phrases["free"])
    return sheets.sheet(puzzle, options, [card], phrases["mark_words"])


def caller(puzzle: Puzzle, options: Options) -> Sheet:
    """In alphabetical order, so that a winning line is quick to check."""
    phrases, order = sheets.phrases(puzzle, options), language.sort_key(puzzle.lang)
    others = other_calls(puzzle)
    clued = not others and any(entry.clue for entry in puzzle.entries)
    items = {text: Item(text) for text in others} | {
        each.text: Item(
            f"{each.text} — {each.clue}" if clued and each.clue else each.text, entry=at
        )
        for at, each in enumerate(puzzle.entries)
    }
    ordered = tuple(items[text] for text in sorted(items, key=order))
    listing = Listing("", ordered, "clues" if clued else "words", ticks=True)
    made = sheets.key(puzzle, options, [listing], phrases["caller"])
    return made._replace(instruction=phrases["call_words"])
