"""The list of kinds. Each is imported when it is first asked for."""

from functools import cache
from importlib import import_module

from wspdf.kinds.contract import Kind

NAMES = (
    "practice",
    "wordsearch",
    "scramble",
    "crossword",
    "matching",
    "bingo",
)
"""Folders of this package, in the order of a packet. Each has a ``kind.py`` with ``KIND``."""

FIRST_OWNERS = dict.fromkeys(("size", "message", "hints", "example"), "wordsearch")
FIRST_OWNERS["word_bank"] = "crossword"
"""Each of these options once belonged to one kind. In a file of version 1 it still does."""


@cache
def get(name: str) -> Kind:
    kind: Kind = import_module(f"wspdf.kinds.{name}.kind").KIND
    return kind


def every() -> list[Kind]:
    return [get(name) for name in NAMES]
