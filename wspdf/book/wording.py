"""Messages from the rest of wspdf, retold for a book: at a line, with keys in place of flags."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from wspdf.core.diagnostics import Mention, Note, WspdfError, as_flag, reworded
from wspdf.core.options import SPECS


def as_key(mention: Mention) -> str:
    """As it is written in a book file: ``pick = 5``."""
    if mention.option not in SPECS and mention.option != "words":
        return as_flag(mention)
    if mention.value is None:
        return f"`{mention.option}`"
    return f"{mention.option} = {json.dumps(mention.value, ensure_ascii=False, default=str)}"


@contextmanager
def at(place: str) -> Iterator[None]:
    """Whatever goes wrong inside is a fault of the book file, and never of the command's usage."""
    try:
        yield
    except WspdfError as error:
        told = reworded(error, as_key)
        message = str(Note(told.message, "" if error.place.option == "words" else told.place))
        raise WspdfError(message, told.hint, place, error.word) from None


def retold(notes: Iterable[Note], place: str) -> list[Note]:
    """A note that names no file of its own is given the place."""
    return [
        Note(
            note.text.worded(as_key),
            note.place if note.place and not note.place.option else place,
            note.word,
            code=note.code,
            rank=note.rank,
        )
        for note in notes
    ]
