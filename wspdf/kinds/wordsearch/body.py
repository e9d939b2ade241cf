"""What a word search holds beside its grid and entries."""

from typing import NamedTuple

from wspdf.core.puzzle import Puzzle


class Body(NamedTuple):
    directions: tuple[str, ...] = ()
    """The directions in play. Empty means those that the entries use."""
    message: str = ""
    """What the unused cells spell, in reading order."""
    message_cells: tuple[str, ...] = ()


def body_of(puzzle: Puzzle) -> Body:
    return puzzle.body if isinstance(puzzle.body, Body) else Body()
