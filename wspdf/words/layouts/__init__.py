"""The ways of writing a list, one to a file. Each reads all it is given and says how sure it is.

A layout of lines has ``read(lines) -> Attempt``. It settles the open lines that fit it, with the
two sides of a pair in the order written, and leaves the rest as they are. A layout of a table has
``plan(band) -> Plan``. ``words.chooser`` picks among them.
"""

from collections.abc import Callable, Iterable
from math import fsum
from typing import NamedTuple

from wspdf.core.wordlist import Alternative
from wspdf.words.blocks import Line

Pairs = tuple[tuple[int, int | None], ...]


class Attempt(NamedTuple):
    lines: list[Line]
    confidence: float
    """From 0 to 1: how likely it is that the lines which fit were meant this way."""


class Plan(NamedTuple):
    """How to read a table. Columns count from 0."""

    fit: float
    rule: str = ""
    pairs: Pairs = ()
    """Each column of words, and the column of its clues. None at all if each column is a list."""
    groups: tuple[int, ...] = ()
    """The columns that name each row's list."""
    chosen_by: Alternative | None = None


def each_open(lines: list[Line], settle: Callable[[Line], Iterable[Line] | None]) -> list[Line]:
    """The lines, with each open one replaced by what ``settle`` makes of it, if anything."""
    return [new for line in lines for new in (line.is_open and settle(line)) or (line,)]


def share(flags: Iterable[object]) -> float:
    return mean(map(bool, flags))


def mean(numbers: Iterable[float]) -> float:
    """These stand in for ``statistics``, which is slow to import."""
    found = list(numbers)
    return fsum(found) / len(found) if found else 0.0


def median(numbers: Iterable[float]) -> float:
    found = sorted(numbers)
    return mean(found[(len(found) - 1) // 2 : len(found) // 2 + 1])
