"""What a matching sheet and its key show."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from string import ascii_uppercase
from typing import cast

from wspdf.core.options import Options
from wspdf.core.puzzle import Entry, Puzzle
from wspdf.core.sheet import Item, Listing, Pairs, Sheet
from wspdf.kinds import sheets


def sheet(puzzle: Puzzle, options: Options) -> Sheet:
    clued = any(entry.clue for entry in puzzle.entries)
    instruction = sheets.phrases(puzzle, options)["match_clues" if clued else "match_pictures"]
    groups = (pairs._replace(joins=()) for pairs in _groups(puzzle))
    return sheets.sheet(puzzle, options, groups, instruction, secret=True)


def key(puzzle: Puzzle, options: Options) -> Sheet:
    """The lines as they should be drawn. A class's sheets differ, so theirs lists the pairs."""
    if puzzle.number:
        return sheets.key(puzzle, options, _groups(puzzle))
    items = tuple(
        Item(
            f"{entry.text} — {entry.clue}" if entry.clue else entry.text,
            str(at + 1),
            picture=sheets.illustration(entry),
            entry=at,
        )
        for at, entry in enumerate(puzzle.entries)
    )
    clued = any(entry.clue for entry in puzzle.entries)
    return sheets.key(puzzle, options, [Listing("", items, "clues" if clued else "words")])


def _groups(puzzle: Puzzle) -> Iterator[Pairs]:
    """A long list falls into groups that no line leaves."""
    entries = puzzle.entries
    slots = [cast(int, entry.body) for entry in entries]
    owners = sorted(range(len(slots)), key=slots.__getitem__)
    ends = [at + 1 for at, furthest in enumerate(accumulate(slots, max)) if furthest == at]
    for start, end in pairwise([0, *ends]):
        places = range(start, end)
        yield Pairs(
            tuple(Item(entries[at].text, str(at + 1), entry=at) for at in places),
            tuple(_clue(entries[owners[at]], owners[at], at) for at in places),
            tuple((at - start, slots[at] - start) for at in places),
        )


def _clue(entry: Entry, index: int, slot: int) -> Item:
    return Item(entry.clue or "", _letter(slot), picture=sheets.picture_clue(entry), entry=index)


def _letter(place: int) -> str:
    """A to Z, and then AA, AB and so on."""
    before, last = divmod(place, len(ascii_uppercase))
    return (_letter(before - 1) if before else "") + ascii_uppercase[last]
