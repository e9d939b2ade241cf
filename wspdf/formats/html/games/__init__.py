"""The kinds that can be played. Each has a module here, a script and a style sheet of its name."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NamedTuple

from wspdf.core.options import Options
from wspdf.core.puzzle import Puzzle
from wspdf.core.sheet import Listing, Sheet
from wspdf.formats.html.keyboard import Keyboard

Line = tuple[int, int]
"""One of a sheet's listings, and an item of it."""


class Game(NamedTuple):
    """What a kind's script needs beside the sheet."""

    answers: dict[str, object]
    task: object
    """What else makes it another puzzle, for saved progress. Its ``ascii`` must never change."""
    texts: Sequence[str]
    """What may be shown during play, and is not on the sheet."""
    scripts: tuple[str, ...]
    keyboard: Keyboard | None = None


def of(puzzle: Puzzle, sheet: Sheet, options: Options) -> Game:
    game: Game = import_module(f"{__name__}.{puzzle.kind}").game(puzzle, sheet, options)
    return game


def lines(sheet: Sheet, wanted: Callable[[Listing], bool]) -> dict[int, Line]:
    """Where each entry stands in the wanted listings, in reading order."""
    return {
        item.entry: (at, place)
        for at, listing in enumerate(sheet.every(Listing))
        if wanted(listing)
        for place, item in enumerate(listing.items)
        if item.entry is not None
    }
