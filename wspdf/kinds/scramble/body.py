"""What a scramble holds beside its words."""

from typing import NamedTuple

from wspdf.core.puzzle import Entry, Puzzle


class Body(NamedTuple):
    word_bank: bool = False
    """The pupil's level gives the words to choose from."""


class Jumbled(NamedTuple):
    """The body of an entry."""

    letters: tuple[str, ...] = ()
    """The cells as they are printed. Each word of a phrase is jumbled on its own."""
    given: tuple[int, ...] = ()
    """The boxes that are filled in already, from 0."""


def body_of(puzzle: Puzzle) -> Body:
    return puzzle.body if isinstance(puzzle.body, Body) else Body()


def jumbled(entry: Entry) -> Jumbled:
    return entry.body if isinstance(entry.body, Jumbled) else Jumbled()
