"""Errors that stop the work, and notes that travel beside a result."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Note(NamedTuple):
    """Something the user should know: what, where (``list.txt, line 3``) and about which word."""

    message: str
    place: str = ""
    word: str = ""

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


class WspdfError(Exception):
    """The input or request cannot be met. Names the cause, the fix and the place."""

    def __init__(self, message: str, hint: str = "", place: str = "", word: str = "") -> None:
        super().__init__(message, hint, place, word)
        self.message = message
        self.hint = hint
        self.place = place
        self.word = word

    def __str__(self) -> str:
        return f"{Note(self.message, self.place)} {self.hint}".rstrip()

    def at(self, place: str) -> "WspdfError":
        """The same error with a place, unless it already has one."""
        return type(self)(self.message, self.hint, self.place or place, self.word)


class OptionError(WspdfError):
    """An option has a wrong value, or two options contradict each other."""


def place(source: str, line: int | None) -> str:
    """Where something is, for a message: ``list.txt, line 3``."""
    if line is None:
        return source
    return f"{source}, line {line}" if source else f"line {line}"


def suggestion(wrong: str, known: Iterable[str]) -> str:
    """``Did you mean "x"?`` for the nearest known name, or an empty string."""
    from difflib import get_close_matches

    close = get_close_matches(wrong[:100].lower(), list(known), n=1)
    return f'Did you mean "{close[0]}"?' if close else ""


def quote(text: str, most: int = 40) -> str:
    """A user's text for a message: quoted, shortened, and free of control characters."""
    shown = text if len(text) <= most else text[: most - 1] + "…"
    return '"' + "".join(c if c.isprintable() else " " for c in shown) + '"'


def some(texts: Sequence[str], most: int = 5) -> str:
    """The first few texts, quoted, and how many more there are."""
    shown = ", ".join(quote(text) for text in texts[:most])
    return shown if len(texts) <= most else f"{shown} and {len(texts) - most:,} more"
