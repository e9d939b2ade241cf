"""Word lists, as they were read and as they are handed to a puzzle builder."""

from collections.abc import Iterable
from typing import NamedTuple

from wspdf.core.diagnostics import Fix, Note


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
    lang: str | None = None
    """The language, where it is known and need not be guessed."""


class Fate(NamedTuple):
    """What a piece of a file became, and the rule that decided."""

    line: int | None
    text: str
    became: str
    """word, clue, picture, title, changed or skipped."""
    rule: str
    sheet: str = ""
    source: str = ""


class Alternative(NamedTuple):
    """Another way to read a file: what to call it, and the options that select it."""

    label: str
    fixes: tuple[Fix, ...]


class Reading(NamedTuple):
    """The lists in a file, and notes on all that was skipped, changed or guessed."""

    lists: tuple[WordList, ...]
    notes: tuple[Note, ...] = ()
    skipped: tuple[Fate, ...] = ()
    """The pieces that are in no list."""
    alternatives: tuple[Alternative, ...] = ()
    ledger: Iterable[Fate] = ()
    """Every piece, in the file's order. It is worked out only when it is read."""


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
