import math
import re
from collections import Counter
from random import Random

import pytest

from benchmarks import grids, naive
from tests.making import common, made, naive_faults, puzzle
from wspdf.core import finder, progress
from wspdf.core.diagnostics import WspdfError
from wspdf.kinds.wordsearch import build, scanner, verify

TRICKY = ["cat", "cats", "saw", "was", "were", "we're", "level", "ice cream", "at", "class"]


def dense(density, count):
    """Lists of 20 words, each with the side that gives this density."""
    found, seed = [], 0
    while len(found) < count:
        words = common(20, seed := seed + 1)
        side = round((sum(map(len, words)) / density) ** 0.5)
        if abs(sum(map(len, words)) / side**2 - density) < 0.01:
            found.append((words, side))
    return found


def unused(each):
    used = {cell for entry in each.entries for cell in entry.path()}
    cells = ((r, c, cell) for r, row in enumerate(each.grid) for c, cell in enumerate(row))
    return "".join(cell for r, c, cell in cells if cell and (r, c) not in used)


def test_nested_mirrored_and_palindromic_words_each_have_cells_of_their_own():
    batch = made(TRICKY, count=40, level="hard")
    assert naive_faults(batch.puzzles) == []
    assert all([entry.text for entry in each.entries] == TRICKY for each in batch.puzzles)
    [note] = [note for note in batch.notes if note.code == "nested"]
    assert all(pair in note.message for pair in ("cat in cats", "saw in was", "were in we're"))


@pytest.mark.parametrize("density", [1.0, 1.1])
def test_dense_grids_hold_every_word(density):
    puzzles = [puzzle(words, size=side, level="hard") for words, side in dense(density, 4)]
    assert [len(each.entries) for each in puzzles] == [20] * 4
    assert naive_faults(puzzles) == []


@pytest.mark.parametrize(("level", "ways"), [("easy", 2), ("medium", 4), ("hard", 8)])
def test_directions_are_even_and_words_reach_every_part(level, ways):
    puzzles = [puzzle(words, size=side, level=level) for words, side in dense(0.8, 50)]
    counts = Counter(entry.direction for each in puzzles for entry in each.entries)
    assert len(counts) == ways
    assert all(0.7 < count * ways / counts.total() < 1.3 for count in counts.values())
    parts = Counter(
        (row * 2 // len(each.grid), col * 2 // len(each.grid))
        for each in puzzles
        for entry in each.entries
        for row, col in entry.path()
    )
    assert max(parts.values()) < 1.4 * min(parts.values())


@pytest.mark.parametrize("scale", [1.75, 3])
def test_the_side_follows_from_the_letters(scale):
    words = common(20)
    side = math.ceil((sum(map(len, words)) * scale) ** 0.5)
    grid = puzzle(words, scale=scale).grid
    assert (len(grid), len(grid[0])) == (side, side)
    assert len(puzzle(["hippopotamus", "ox"]).grid) == 12


def test_a_size_is_columns_by_rows_and_directions_are_kept():
    each = puzzle(common(8), size="17x9", directions="L,UR")
    assert (len(each.grid[0]), len(each.grid)) == (17, 9)
    assert {entry.direction for entry in each.entries} == {"L", "UR"}


def test_words_interlock_unless_told_not_to():
    def shared(each):
        cells = [cell for entry in each.entries for cell in entry.path()]
        return len(cells) - len(set(cells))

    assert all(map(shared, made(common(20), count=10).puzzles))
    assert not any(map(shared, made(common(20), count=10, no_overlap=True).puzzles))


@pytest.mark.parametrize("words", [common(40), ["cat", "hippopotamus"], common(1000, longest=6)])
def test_a_size_that_is_too_small_names_one_that_works(words):
    with pytest.raises(WspdfError, match="10x10 grid") as raised:
        puzzle(words, size=10)
    size = re.search(r"--size (\d+)", raised.value.hint)[1]
    assert len(puzzle(words, size=size).entries) == len(words)


def test_tiny_alphabets_get_other_filler():
    for words in (["AA", "AAA", "AAAA"], ["abab", "baab", "abba", "aab", "ab"]):
        assert naive_faults(made(words, count=5, level="hard").puzzles) == []


def test_filler_is_the_words_own_letters_with_their_accents():
    words = [*common(19), "piñata"]
    for each in made(words, count=10).puzzles:
        assert set(unused(each)) <= set("".join(words).upper())
        assert "Ñ" in unused(each)


def test_rude_words_are_kept_out_of_grids_full_of_their_letters(tmp_path):
    (block := tmp_path / "block.txt").write_text("tat\nsis\n")
    words = ["tissue", "assist", "exists", "status", "ass", "pool", "cusp", "mist"]
    puzzles = made(words, count=30, size=12, block=block).puzzles
    assert naive_faults(puzzles) == []
    for each in puzzles:
        found = naive.readings(each.grid, ["TAT", "SIS"])
        assert (len(found["TAT"]), len(found["SIS"])) == (1, 1)  # in status, and in assist


def test_a_puzzle_depends_only_on_the_seed_its_place_and_the_words():
    few, many = (made(common(12), count=count).puzzles for count in (3, 30))
    assert few == many[:3]
    assert len({each.grid for each in many}) == 30
    assert puzzle(common(12), seed=2).grid != few[0].grid


def test_a_batch_that_cannot_all_differ_repeats_with_a_note():
    assert len(made(["ox"], size="2x1", directions="R,L", count=2).puzzles) == 2
    batch = made(["ox"], size="2x1", directions="R,L", count=3)
    assert len(batch.puzzles) == 3 and any("repeats" in str(note) for note in batch.notes)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_message_uses_every_unused_cell(level):
    puzzles = made(common(12), message="Well done, class!", level=level, count=3).puzzles
    assert [unused(each) for each in puzzles] == ["WELLDONECLASS"] * 3
    assert naive_faults(puzzles) == []


def test_a_message_that_holds_listed_words_is_cut_by_others():
    words = ["cat", "dog", "hamster", "rabbit", "goldfish", "parrot"]
    assert (
        naive_faults(made(words, message="Cats and dogs in class", size=15, count=5).puzzles) == []
    )


def test_a_message_in_a_roomy_grid_comes_first():
    batch = made(common(5), message="Top marks", size=12)
    assert unused(batch.puzzles[0]).startswith("TOPMARKS")
    assert "does not use every unused cell" in str(batch.notes[0])


@pytest.mark.parametrize(("message", "cause"), [("Oh, crap!", 'word "crap"'), ("?!", "no letters")])
def test_a_message_that_cannot_be_hidden_is_refused(message, cause):
    with pytest.raises(WspdfError, match=cause):
        puzzle(common(8), message=message)


def test_a_shape_grows_until_every_word_fits():
    small, large = (puzzle(common(count), shape="heart") for count in (5, 40))
    assert len(large.entries) == 40 and len(large.grid) > len(small.grid)
    assert large.grid[-1][0] is None
    assert naive_faults([small, large]) == []


def test_expert_plants_near_misses():
    words = [word for word in common(60) if len(word) > 6][:12]

    def near_misses(level):
        wanted = {
            (word[:at] + letter + word[at + 1 :]).upper()
            for word in words
            for at in range(len(word))
            for letter in set("".join(words)) - {word[at]}
        }
        return sum(
            map(len, naive.readings(puzzle(words, level=level, size=16).grid, wanted).values())
        )

    assert near_misses("hard") == 0
    assert near_misses("expert") >= 5


def test_picks_are_fresh_and_of_the_right_length():
    pool = [*Random(1).sample(common(2000, longest=12), 1500), "damn"]
    batch = made(pool, pick=10, min_length=4, max_length=5, count=20)
    hands = [frozenset(entry.text for entry in each.entries) for each in batch.puzzles]
    assert len(set(hands)) == 20 and {len(hand) for hand in hands} == {10}
    assert {len(word) for hand in hands for word in hand} == {4, 5}


def test_rude_words_are_not_drawn_from_a_dictionary():
    batch = made([*common(1200), "damn", "crap"], pick=5)
    assert "Not drawn, being blocked words: 2." in map(str, batch.notes)


def test_a_long_list_is_packed_group_by_group():
    words = common(120, longest=6)
    each = puzzle(words, size=math.ceil(sum(map(len, words)) ** 0.5), level="hard")
    assert len(each.entries) == 120 and naive_faults([each]) == []


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_few_words_lie_side_by_side(level):
    share, least, most = grids.parallel_words(level, 20)
    assert share < 0.15 and 0.85 < least <= most < 1.15


@pytest.mark.parametrize("size", [None, 8])
def test_a_word_that_is_rude_backwards_runs_forwards(size):
    words = ["much", "gossip", "separate", "table", "window", "garden", "pencil", "yellow"]
    batch = made(words, level="hard", count=20, size=size)
    ways = [{each.entries[at].direction for each in batch.puzzles} for at in range(4)]
    assert set().union(*ways[:3]) <= {"R", "D", "DR", "UR"} and ways[3] - {"R", "D", "DR", "UR"}
    assert naive_faults(batch.puzzles) == [] and not batch.notes


def test_forwards_is_leftwards_in_hebrew():
    batch = made(["סקסופון", "ניזק", "כלב"], directions="R,L", count=6)
    assert {each.entries[1].direction for each in batch.puzzles} == {"L"}


def test_a_word_that_can_only_run_backwards_gets_a_note_whose_fix_works():
    [note] = made(["much", "table"], directions="L,U").notes
    assert (note.code, note.word) == ("rude-backwards", "much")
    assert not made(["much", "table"], directions=note.fixes[0].value).notes


def test_an_english_grid_holds_no_obscenity_of_another_language():
    words = ["perro", "gato", "caballo", "vaca", "oveja", "cerdo", "pato", "mula", "puma"]
    for each in made(words, lang="en", count=30, level="hard").puzzles:
        assert not any(naive.readings(each.grid, ["PUTA", "PUTO", "CULO", "CACA", "PEDO"]).values())


@pytest.mark.parametrize("shape", ["cat", "fish", "butterfly"])
def test_a_shape_suits_its_words(shape):
    assert grids.shape_use(shape, count=3)[1] > 0.45
    grid = puzzle(["cat", "dog", "hen", "pig", "cow", "fox"], shape=shape).grid
    assert sum(bool(cell) for row in grid for cell in row) < 70


def test_a_long_search_can_be_cancelled():
    calls = []

    def cancel(*_):
        calls.append(None)
        if len(calls) > 20:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), progress.watched(cancel):
        puzzle(common(24), size=11)


def test_puzzles_are_the_same_without_the_native_finder(monkeypatch):
    def batch():
        for cached in finder.both_ways, scanner._coded, build._filler, verify._blocked_finder:
            cached.cache_clear()
        return made(common(12), message="Well done", level="expert", count=3).puzzles

    pytest.importorskip("ahocorasick_rs")
    native = batch()
    monkeypatch.setattr(finder, "NativeFinder", finder.PlainFinder)
    assert batch() == native
