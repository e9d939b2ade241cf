"""Islands, a largest size, a solution word, and a layout that has not been used."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from tests.kinds.crossword.samples import BLOCKED, COMMON, built, refusal
from wspdf.core import progress
from wspdf.core.diagnostics import Fix, as_note
from wspdf.kinds.crossword.verify import faults

PETS = ["rabbit", "hamster", "parrot", "tortoise", "kitten", "goldfish", "ferret", "canary"]


def groups(puzzle):
    """How many patches of squares there are, counting those that meet at a corner as one."""
    left, count = {square for entry in puzzle.entries for square in entry.path()}, 0
    while left:
        count, patch = count + 1, [left.pop()]
        for row, col in patch:
            near = left & set(product(range(row - 1, row + 2), range(col - 1, col + 2)))
            left -= near
            patch += near
    return count


@pytest.mark.parametrize(
    ("words", "fewest"),
    [
        ("cat dog", 2),
        ("jump cat hat chart", 2),
        ("cat hat mat bat rat fat", 3),
        ("ab ac ad", 2),
        ("bit toe bird was bolt pot lot ball see shy", 2),
    ],
)
def test_islands_hold_every_word_in_the_fewest_groups(words, fewest):
    for seed in range(3):
        puzzle, [note] = built(words.split(), seed, clued=False, islands=True)
        assert sorted(entry.text for entry in puzzle.entries) == sorted(words.split())
        assert groups(puzzle) == fewest and f"{fewest} separate groups" in note.message
        assert faults(puzzle, BLOCKED) == []
        assert faults(puzzle._replace(body=puzzle.body._replace(islands=False)))


def test_words_that_can_be_joined_make_no_islands():
    puzzle, notes = built(PETS, islands=True)
    assert (groups(puzzle), puzzle.body.islands, notes) == (1, False, ())


@pytest.mark.parametrize(("cols", "rows"), [(11, 11), (14, 8), (8, 14), (40, 40)])
def test_the_size_is_the_largest_grid(cols, rows):
    puzzle, _ = built(PETS, size=f"{cols}x{rows}")
    assert len(puzzle.grid) <= min(rows, 16) and len(puzzle.grid[0]) <= min(cols, 16)
    assert len(puzzle.entries) == len(PETS) and faults(puzzle, BLOCKED) == []


@pytest.mark.parametrize(
    ("words", "size", "cause"),
    [(PETS, "7", "8 letters"), (PETS, "8x4", "8x4"), (["cat", "dog", "jump"], "4x3", "4x3")],
)
def test_a_size_that_is_too_small_is_refused_with_one_that_fits(words, size, cause):
    error = refusal(words, size=size, islands=True)
    [fix] = as_note(error).fixes
    assert cause in error.message
    for seed in range(3):
        assert len(built(words, seed, size=fix.value, islands=True)[0].entries) == len(words)


def test_words_that_the_size_leaves_out_are_named():
    puzzle, notes = built(PETS, size=7, allow_unplaced=True)
    assert {note.word for note in notes} == set(PETS) - {e.text for e in puzzle.entries}
    assert "tortoise" in {note.word for note in notes} and len(puzzle.grid[0]) <= 7


@pytest.mark.parametrize("message", ["Best friend!", "a" * 5 + "r" * 8])
def test_each_letter_of_the_message_has_a_square_of_its_own(message):
    for seed in range(4):
        puzzle, _ = built(PETS, seed, message=message, islands=True)
        squares = puzzle.body.message_squares
        assert [puzzle.grid[r][c] for r, c in squares] == [*filter(str.isalpha, message.upper())]
        assert len(set(squares)) == len(squares) and puzzle.body.message == message
        assert faults(puzzle, BLOCKED) == []


def test_the_message_is_spread_over_the_words_and_avoids_their_first_letters():
    puzzle, _ = built(PETS, message="tiara")
    squares = set(puzzle.body.message_squares)
    assert squares.isdisjoint((entry.row, entry.col) for entry in puzzle.entries)
    shares = Counter(len(squares.intersection(entry.path())) for entry in puzzle.entries)
    assert shares[0] <= 3


def test_a_message_that_the_words_cannot_spell_names_what_is_missing():
    assert "no Z, no U, only 1 of the 2 Ps" in refusal(PETS, message="zuppa").message
    assert "no letters" in refusal(PETS, message="?!").message
    assert as_note(refusal(PETS, message="café")).fixes == (Fix("accents", "fold"),)
    assert built(PETS, message="café", accents="fold")[0].body.message_squares


def test_every_layout_of_a_small_list_is_found_before_one_repeats():
    # The long words meet at B or at D and "eta" crosses one, or it links them: 5, and each turned.
    taken = set()
    for seed in range(12):
        puzzle, _ = built(["bxxexxd", "byyayyd", "eta"], seed, taken=taken)
        assert faults(puzzle) == []
        taken.add(puzzle.grid)
        assert len(taken) == min(seed + 1, 10)


def test_a_long_list_is_placed_whole_and_can_be_cancelled_all_the_way():
    ticks = []
    with progress.watched(lambda *_: ticks.append(1)):
        puzzle, _ = built(Random(1).sample(COMMON, 150))
    assert len(puzzle.entries) == 150 and faults(puzzle, BLOCKED) == []
    assert len(ticks) > 150
