"""Checks bingo cards with none of the builder's code."""

from collections import Counter
from collections.abc import Sequence

from wspdf.core.diagnostics import quote, some
from wspdf.core.puzzle import Fault, Grid, Puzzle
from wspdf.kinds.lists import entry_faults


def faults(puzzle: Puzzle) -> list[Fault]:
    found, side = entry_faults(puzzle), len(puzzle.grid)
    if side not in (3, 4, 5) or any(len(row) != side for row in puzzle.grid):
        return [*found, Fault("The card is not 3x3, 4x4 or 5x5.")]
    squares = Counter(word for row in puzzle.grid for word in row)
    if squares.pop(None, 0) > 1:
        found.append(Fault("The card has more than one free square.", fatal=False))
    listed = {entry.text for entry in puzzle.entries}
    for word, count in squares.items():
        if count > 1:
            found.append(Fault(f"{quote(str(word))} is on the card {count} times."))
        if word not in listed:
            found.append(Fault(f"{quote(str(word))} is on the card, but is never called."))
    return found


def winning_lines(card: Grid) -> frozenset[frozenset[str | None]]:
    """Two cards with the same lines always win together, however they are turned."""
    diagonals = ([row[way * at - (way < 0)] for at, row in enumerate(card)] for way in (1, -1))
    return frozenset(map(frozenset, (*card, *zip(*card, strict=True), *diagonals)))


def set_faults(puzzles: Sequence[Puzzle]) -> list[Fault]:
    found, first = [], dict[object, Puzzle]()
    for puzzle in puzzles:
        square = all(len(row) == len(puzzle.grid) for row in puzzle.grid)
        if square and (twin := first.setdefault(winning_lines(puzzle.grid), puzzle)) is not puzzle:
            message = f"Cards {twin.number} and {puzzle.number} are alike."
            found.append(Fault(message, fatal=False))
    lists = {frozenset(entry.text for entry in puzzle.entries) for puzzle in puzzles}
    if len(lists) == 1:
        uses = Counter(word for puzzle in puzzles for row in puzzle.grid for word in row if word)
        most = max(uses.values(), default=0)
        # Part of a set may have been saved, so this is only a note.
        if rare := sorted(word for word in lists.pop() if uses[word] < most - 1):
            found.append(Fault(f"Fewer cards than usual hold {some(rare)}.", only_note=True))
    return found
