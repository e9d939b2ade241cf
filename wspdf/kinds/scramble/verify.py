"""Checks a scramble with none of the builder's code."""

from collections.abc import Iterator

from wspdf.core.alphabet import spell
from wspdf.core.diagnostics import quote
from wspdf.core.puzzle import Entry, Fault, Puzzle
from wspdf.kinds.lists import entry_faults
from wspdf.kinds.scramble.body import jumbled
from wspdf.words.blocked import Blocked


def faults(puzzle: Puzzle, blocked: Blocked) -> list[Fault]:
    found = entry_faults(puzzle)
    listed = {entry.cells: entry.text for entry in puzzle.entries}
    for at, entry in enumerate(puzzle.entries):
        found += (
            Fault(f"The scramble of {quote(entry.text)} {problem}.", (at,))
            for problem in _problems(entry, listed, puzzle.lang, blocked)
        )
    return found


def _problems(
    entry: Entry, listed: dict[tuple[str, ...], str], lang: str, blocked: Blocked
) -> Iterator[str]:
    letters, given = jumbled(entry)
    if sorted(letters) != sorted(entry.cells):
        yield "does not have its letters"
        return
    if letters in listed:
        yield f"spells {quote(listed[letters])}"
    bare = [letter for cell in letters for letter in spell(cell, lang, fold=True)]
    spans = (tuple(bare[a:b]) for b in range(len(bare) + 1) for a in range(max(b - 20, 0), b))
    if not blocked.isdisjoint(spans):
        yield "shows a blocked word"
    if not all(0 <= place < len(letters) for place in given):
        yield "gives a letter in a box that it does not have"
        return
    for cells, text in listed.items():
        if (
            len(cells) == len(letters)
            and cells != entry.cells
            and all(cells[place] == entry.cells[place] for place in given)
            and sorted(cells) == sorted(letters)
        ):
            yield f"could also be {quote(text)}"
