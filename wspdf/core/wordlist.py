"""Word lists, as they were read and as they are handed to a puzzle builder."""

from typing import NamedTuple

from wspdf.core.diagnostics import Note


class Word(NamedTuple):
    """An entry in the user's own spelling, with its line or row in the file."""

    text: str
    clue: str | None = None
    line: int | None = None
    picture: str | None = None
    """An emoji."""
    hidden: str | None = None
    """The part of the text that takes cells, where not all of it does: "perro" of "el perro"."""


class WordList(NamedTuple):
    """``title`` is None where the file gives none. ``source`` names the file, for messages."""

    title: str | None
    words: tuple[Word, ...]
    source: str = ""


class Reading(NamedTuple):
    """The lists in a file, and notes on all that was skipped, changed or guessed."""

    lists: tuple[WordList, ...]
    notes: tuple[Note, ...] = ()


class Answer(NamedTuple):
    """A word spelt out in cells, ready to be placed. A bonus word is hidden but not listed."""

    text: str
    cells: tuple[str, ...]
    clue: str | None = None
    bonus: bool = False
    picture: str | None = None
    hidden: str | None = None


class Pupil(NamedTuple):
    """A line of a roster. ``level`` is one of ``options.LEVELS``, or None."""

    name: str
    level: str | None = None
    type_size: float | None = None
    """Large print, in points."""
    font: str | None = None
    words: int | None = None
    """How many of the list's words this pupil gets."""
