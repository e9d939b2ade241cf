"""Messages from the rest of wspdf, retold for a book: at a line, with keys in place of flags."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from wspdf.core.diagnostics import Note, WspdfError
from wspdf.core.options import SPECS

_FLAG = re.compile(r'"[^"]*"|(?<![\w-])--([a-z][a-z-]*[a-z])(?: ([A-Za-z0-9][\w-]*))?')
_NOT_IN_BOOKS = re.compile("(?<=--paper)(?:,| or) fewer to a page")


def in_keys(text: str) -> str:
    """``Use --pick 5`` becomes ``Use pick = 5``. What is in quotes is the user's, and stays."""
    return _FLAG.sub(_as_key, _NOT_IN_BOOKS.sub("", text))


def _as_key(match: re.Match[str]) -> str:
    name, after = (match[1] or "").replace("-", "_"), match[2] or ""
    if name not in SPECS and name != "words":
        return match[0]
    if re.fullmatch(r"[0-9.]+", after):
        return f"{name} = {after}"
    if name in SPECS and (after in ("FILE", *SPECS[name].choices) or after[:1].isdigit()):
        return f'{name} = "{after}"'
    return f"`{name}` {after}".rstrip()


@contextmanager
def at(place: str) -> Iterator[None]:
    """Whatever goes wrong inside is a fault of the book file, and never of the command's usage."""
    try:
        yield
    except WspdfError as error:
        inner = "" if error.place.startswith("--words") else error.place
        message = str(Note(in_keys(error.message), inner))
        raise WspdfError(message, in_keys(error.hint), place, error.word) from None


def retold(notes: Iterable[Note], place: str) -> list[Note]:
    """A note that names no file of its own is given the place."""
    return [
        Note(in_keys(message), place if not own or own.startswith("--words") else own, word)
        for message, own, word in ((note.message, note.place, note.word) for note in notes)
    ]
