from itertools import permutations
from random import Random

import pytest

from tests.kinds.crossword.samples import built, laid
from wspdf.kinds.crossword import fillin
from wspdf.kinds.crossword.body import with_given
from wspdf.kinds.crossword.verify import faults


def solutions(puzzle, given):
    """Every filled grid, by trying the words in every order."""
    found = set()
    for order in permutations(entry.cells for entry in puzzle.entries):
        letters = {(row, col): puzzle.grid[row][col] for row, col in given}
        if all(
            len(word) == len(entry.cells)
            and all(letters.setdefault(s, x) == x for s, x in zip(entry.path(), word, strict=True))
            for entry, word in zip(puzzle.entries, order, strict=True)
        ):
            found.add(order)
    return len(found)


def test_words_of_different_lengths_need_no_letters():
    assert fillin.givens(laid(("garden", 0, 0, "R"), ("goat", 0, 0, "D"), clued=False)) == ()


def test_two_words_that_could_swap_need_one_letter_that_tells_them_apart():
    [square] = fillin.givens(laid(("cat", 0, 0, "R"), ("car", 0, 0, "D"), clued=False))
    assert square in ((0, 2), (2, 0))


def test_words_with_the_same_cells_need_no_telling_apart():
    assert fillin.givens(laid(("were", 0, 0, "R"), ("we're", 0, 0, "D"), clued=False)) == ()


@pytest.mark.parametrize("seed", range(15))
def test_there_is_one_solution_and_no_letter_can_be_spared(seed):
    rng = Random(seed)
    words = list(dict.fromkeys("".join(rng.choices("abc", k=5)) for _ in range(6)))
    puzzle, _ = built(words, seed, clued=False)
    assert solutions(puzzle, puzzle.body.given) == 1
    for square in puzzle.body.given:
        fewer = tuple(other for other in puzzle.body.given if other != square)
        assert solutions(puzzle, fewer) > 1
        [fault] = faults(with_given(puzzle, fewer))
        assert "more than one way" in fault.message and not fault.fatal


def test_there_is_still_one_solution_when_the_work_runs_out(monkeypatch):
    words = [f"{first}a{second}at" for first in "bcdf" for second in "lmn"]
    puzzle, _ = built(words, clued=False)
    monkeypatch.setattr(fillin, "_WORK", 5)
    given = fillin.givens(puzzle)
    assert given and faults(with_given(puzzle, given)) == []
