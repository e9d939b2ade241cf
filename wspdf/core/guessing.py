"""Telling the language of a list from its words and clues."""

from collections.abc import Sequence
from typing import NamedTuple

from wspdf.core import language


class Guess(NamedTuple):
    lang: str
    sure: bool
    """If not, the user should be told what was chosen."""


def guess(words: Sequence[str], clues: Sequence[str] = ()) -> Guess:
    """The language of the words. Clues may be in another one, as in a bilingual list."""
    return Guess(language.infer(words[:5000]), True)
