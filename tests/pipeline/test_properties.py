"""Seeded: any list and options give verified puzzles on tidy pages, or a clear error."""

from random import Random

import pytest

from benchmarks import mixed
from tests.geometry import assert_tidy, smallest_type
from tests.making import ANIMALS, document, made, naive_faults
from wspdf.core.diagnostics import WspdfError
from wspdf.formats import loading, saved
from wspdf.layout.frame import TooSmall


def looks(rng):
    text = " ".join(rng.choices(mixed.TRICKY, k=rng.choice([1, 3, 8, 30])))
    choices = {
        "paper": ["a4", "a5", "6x9", "legal", "a3", "11x8.5"],
        "title": [text, ""],
        "footer": [text],
        "instructions": [text, ""],
        "case": ["lower"],
        "large_print": [True],
        "font": ["atkinson", "noto"],
        "key": ["after", "only"],
        "keys_per_page": [2, 4, 6],
        "per_page": [2, 4],
        "booklet": [True],
        "duplex": [True],
    }
    return {name: rng.choice(each) for name, each in choices.items() if rng.random() < 0.25}


def check_pages(puzzles, given):
    try:
        printed = document(puzzles, **given)
    except TooSmall as error:
        assert "--paper" in error.hint
        return
    for page in printed.pages:
        assert_tidy(page)
        assert not given.get("large_print") or smallest_type(page) >= 16


@pytest.mark.parametrize("seed", range(120))
def test_any_word_search(seed):
    rng = Random(seed)
    words, given = mixed.request(rng)
    given |= looks(rng) | {"hints": seed % 5 == 0, "example": seed % 7 == 0}
    given["list"] = rng.choice(["words", "words", "scrambled", "none"])
    try:
        puzzles = made(words, count=2, **given).puzzles
    except WspdfError as error:
        assert "size" in given and "--size" in error.hint
        return
    assert all([e.text for e in each.entries if not e.bonus] == words for each in puzzles)
    assert naive_faults(puzzles, given["lang"]) == []
    assert list(loading.loads(saved.write(puzzles), "a.json").puzzles) == puzzles
    check_pages(puzzles, given)


@pytest.mark.parametrize("seed", range(25))
def test_any_crossword(seed):
    rng = Random(seed)
    words = [each if seed % 4 else each[0] for each in ANIMALS]
    given = looks(rng) | {"pick": rng.randint(2, 14), "word_bank": seed % 3 == 0, "seed": seed}
    puzzles = made(words, "crossword", **given).puzzles
    assert naive_faults(puzzles) == []
    check_pages(puzzles, given)
