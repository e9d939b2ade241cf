"""Checks a matching sheet with none of the builder's code."""

from wspdf.core.diagnostics import quote, some
from wspdf.core.puzzle import Fault, Puzzle
from wspdf.kinds.lists import entry_faults


def faults(puzzle: Puzzle) -> list[Fault]:
    """An entry's body is the slot of its clue."""
    found, entries = entry_faults(puzzle), puzzle.entries
    if {entry.body for entry in entries} != set(range(len(entries))):
        found.append(Fault(f"The slots are not 0 to {len(entries) - 1}, once each."))
    owners: dict[tuple[object, ...], int] = {}
    for at, entry in enumerate(entries):
        shown = entry.picture, *(entry.clue or "").casefold().split()
        if shown == (None,):
            found.append(Fault(f"{quote(entry.text)} has no clue or picture.", (at,)))
        elif (owner := owners.setdefault(shown, at)) != at:
            both = some([entries[owner].text, entry.text])
            found.append(Fault(f"{both} have the same clue.", (owner, at)))
        if entry.body == at:
            found.append(Fault(f"{quote(entry.text)} faces its own clue.", (at,), fatal=False))
    return found
