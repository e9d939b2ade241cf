"""Crosswords for tests, laid out by hand or built."""

from random import Random

import pytest

from wspdf.core import files
from wspdf.core.alphabet import spell
from wspdf.core.diagnostics import WspdfError
from wspdf.core.numbering import numbered
from wspdf.core.options import Options
from wspdf.core.puzzle import Entry, Puzzle
from wspdf.core.wordlist import Answer
from wspdf.kinds.crossword.body import Body
from wspdf.kinds.crossword.build import build


def bundled_words(name):
    lines = (files.bundled("wordlists") / name).read_text("utf-8").splitlines()
    return [line for line in lines if line.isalpha()]


COMMON = [word for word in bundled_words("themes/common.txt") if len(word) > 1]
BLOCKED = frozenset(map(spell, bundled_words("blocked/en.txt")))


def laid(*places, lang="en", clued=True, given=(), circled=(), **fields):
    """From (text, row, col, direction) tuples, with standard numbers. The first letter stands."""
    entries = [
        Entry(text, spell(text, lang), row, col, way, f"Clue for {text}" if clued else None)
        for text, row, col, way in places
    ]
    letters = {}
    for entry in reversed(entries):
        letters.update(zip(entry.path(), entry.cells, strict=True))
    height, width = (max(axis) + 1 for axis in zip(*letters, strict=True))
    grid = tuple(tuple(letters.get((r, c)) for c in range(width)) for r in range(height))
    rtl = any(entry.direction == "L" for entry in entries)
    return Puzzle(
        "crossword", "", grid, numbered(entries, rtl), lang, Body(given, circled)
    )._replace(**fields)


def changed(puzzle, index, **fields):
    entries = list(puzzle.entries)
    entries[index] = entries[index]._replace(**fields)
    return puzzle._replace(entries=tuple(entries))


def built(words, seed=1, lang="en", clued=True, blocked=BLOCKED, taken=(), **options):
    answers = [Answer(w, spell(w, lang), f"Clue for {w}" if clued else None) for w in words]
    return build(
        answers, Options().changed(options), Random(seed), lang=lang, blocked=blocked, taken=taken
    )


def refusal(words, **options):
    with pytest.raises(WspdfError) as caught:
        built(words, **options)
    return caught.value


def random_crosswords(count):
    for seed in range(count):
        rng = Random(seed)
        words = rng.sample(COMMON, rng.randint(4, 9))
        yield built(words, seed, clued=seed % 3 > 0, allow_unplaced=True)[0]


def facts(puzzle):
    """What every format must keep."""
    entries = {(e.cells, e.row, e.col, e.direction, e.number, e.clue) for e in puzzle.entries}
    return puzzle.grid, entries


SQUARE = (("garden", 0, 0, "R"), ("tree", 3, 0, "R"), ("goat", 0, 0, "D"), ("dove", 0, 3, "D"))
HEBREW = (("שלום", 0, 3, "L"), ("לחם", 0, 2, "D"))
