"""Making text from files and keyboards safe to show in a terminal."""

import os
import unicodedata

_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_LEFT_TO_RIGHT_MARK = "\u200e"


def safe(text: str) -> str:
    """One line in which control codes are spelt out, so that the terminal cannot obey them."""
    return "".join(
        ascii(c)[1:-1] if c in _OVERRIDES or unicodedata.category(c) in ("Cc", "Cs") else c
        for c in " ".join(text.split())
    )


def safe_lines(text: str) -> str:
    return "\n".join(map(safe, text.splitlines()))


def pinned(letter: str) -> str:
    """A square's text, marked so that a terminal does not reorder a row of Hebrew or Arabic."""
    right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in letter)
    return safe(letter) + _LEFT_TO_RIGHT_MARK * right_to_left


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def typed_path(text: str) -> str:
    """A path as typed or dragged into the terminal: quotes are dropped and ``~`` is home."""
    path = text.strip()
    if len(path) > 2 and path[0] == path[-1] and path[0] in "\"'":
        path = path[1:-1]
    return path if "\0" in path else os.path.expanduser(path)
