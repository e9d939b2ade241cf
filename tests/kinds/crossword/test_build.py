import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from tests.kinds.crossword.samples import BLOCKED, COMMON, built, refusal
from wspdf.core.alphabet import spell
from wspdf.core.diagnostics import Fix, WspdfError, as_note
from wspdf.core.numbering import runs
from wspdf.kinds.crossword.verify import faults

FRUIT = [
    "apple",
    "banana",
    "cherry",
    "grape",
    "lemon",
    "mango",
    "melon",
    "orange",
    "peach",
    "pear",
    "plum",
    "apricot",
]


def crossings(puzzle):
    squares = sum(cell is not None for row in puzzle.grid for cell in row)
    return sum(len(entry.cells) for entry in puzzle.entries) - squares


def slots(entries):
    return [(e.number, e.direction, e.row, e.col, e.cells) for e in entries]


def test_the_runs_of_the_grid_are_exactly_the_words_with_standard_numbers():
    puzzle, notes = built(FRUIT)
    assert sorted(entry.text for entry in puzzle.entries) == sorted(FRUIT)
    assert slots(puzzle.entries) == slots(runs(puzzle.grid))
    assert all(entry.clue == f"Clue for {entry.text}" for entry in puzzle.entries)
    assert (puzzle.kind, puzzle.title, puzzle.body.given, notes) == ("crossword", "", (), ())


def test_the_classroom_lists_are_dense_and_compact(shared):
    lists = [path.read_text().split() for path in sorted((shared / "crossword-lists").iterdir())]
    puzzles = [built(words)[0] for words in lists]
    assert [len(p.entries) for p in puzzles] == [10, 15, 20, 30, 40, 60]
    assert [faults(p, BLOCKED) for p in puzzles] == [[]] * 6
    assert sum(map(crossings, puzzles)) >= 215
    assert sum(len(p.grid) * len(p.grid[0]) for p in puzzles) <= 2414
    assert all(1 <= len(p.grid[0]) / len(p.grid) <= 1.7 for p in puzzles)


@pytest.mark.parametrize("seed", range(40))
def test_any_list_gives_a_verified_crossword_or_an_error_that_names_a_word(seed):
    rng = Random(seed)
    if seed % 2:
        words = rng.sample(COMMON, rng.randint(2, 10))
    else:
        made_up = ("".join(rng.choices("abcé1", k=rng.randint(2, 7))) for _ in range(8))
        words = list(dict.fromkeys(made_up))
    try:
        puzzle, notes = built(words, seed, clued=seed % 3 > 0)
    except WspdfError as error:
        assert error.word in words and f'"{error.word}"' in error.message
        puzzle, notes = built(words, seed, allow_unplaced=True)
        assert notes
    assert sorted([e.text for e in puzzle.entries] + [n.word for n in notes]) == sorted(words)
    assert faults(puzzle, BLOCKED) == []
    assert len(puzzle.grid) <= len(puzzle.grid[0])


def test_seeds_give_different_layouts():
    assert len({built(FRUIT[:7], seed)[0].grid for seed in range(30)}) >= 24


def test_the_layout_does_not_depend_on_the_hash_seed():
    code = f"from tests.kinds.crossword.samples import built; print(built({FRUIT}, clued=False))"
    for hash_seed in "12":
        output = subprocess.check_output(
            [sys.executable, "-c", code],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            cwd=Path(__file__).parents[3],
            text=True,
        )
        assert output.strip() == str(built(FRUIT, clued=False))


def test_hebrew_runs_leftwards_and_is_numbered_from_the_right():
    puzzle, _ = built(["שלום", "ילדים", "מלכה", "לחמניה", "שמים", "משפחה"], lang="he")
    assert {entry.direction for entry in puzzle.entries} == {"L", "D"}
    assert slots(puzzle.entries) == slots(runs(puzzle.grid, rtl=True))
    assert faults(puzzle) == []


def test_blocked_words_are_kept_off_the_diagonals_whatever_their_accents():
    words = [word.replace("e", "é") for word in FRUIT]
    blocked = frozenset(("E", letter) for letter in "ALNOPR")
    assert faults(built(words, blocked=frozenset())[0], blocked)
    for seed in range(3):
        assert faults(built(words, seed, blocked=blocked)[0], blocked) == []


def test_a_blocked_word_inside_an_entry_does_not_stop_it():
    puzzle, _ = built(["grape", "apple"], blocked=frozenset({spell("ape"), spell("apple")}))
    assert len(puzzle.entries) == 2


@pytest.mark.parametrize(
    "words",
    [
        ["aa", "aaa", "aaaa"],
        ["cat", "cats", "scat"],
        ["were", "we're"],
        ["abcdefghijklmnopqrst", "zzzzzzzzzzazzzzzzzzz"],
        ["pneumonoultramicroscopicsilicovolcanoconiosis", "cat", "dog"],
    ],
)
def test_awkward_lists_are_placed_whole(words):
    puzzle, _ = built(words)
    assert len(puzzle.entries) == len(words) and faults(puzzle) == []


def test_a_word_that_cannot_cross_is_named_with_fixes_that_work():
    words = ["jump", "cat", "hat", "chart"]
    error = refusal(words)
    assert '"jump" shares no letter' in error.message and error.word == "jump"
    assert as_note(error).fixes == (Fix("islands", True), Fix("allow_unplaced", True))
    puzzle, [note] = built(words, allow_unplaced=True)
    assert note.word == "jump" and "shares no letter" in note.message
    assert len(puzzle.entries) == 3


def test_words_that_all_need_the_same_letter_end_in_advice():
    with pytest.raises(WspdfError, match=r"No place was found for .* Add a word"):
        built(["ab", "ac", "ad"])
    puzzle, notes = built(["ab", "ac", "ad"], allow_unplaced=True)
    assert (len(puzzle.entries), len(notes)) == (2, 1)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "at least two words"),
        (["cat"], 'only "cat"'),
        (["a" * 101, "cat"], "limit of 100 letters"),
        (COMMON[:1001], "limit of 1,000"),
        ([word * 4 for word in COMMON[:900]], "limit of 6,700 for a crossword of 900 words"),
    ],
)
def test_lists_that_are_too_small_or_too_large_are_refused(words, message):
    with pytest.raises(WspdfError, match=message):
        built(words)
