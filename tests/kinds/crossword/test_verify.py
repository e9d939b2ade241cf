import pytest

from tests.kinds.crossword.samples import HEBREW, SQUARE, changed, laid
from wspdf.core.alphabet import spell
from wspdf.kinds.crossword.body import Body, with_given
from wspdf.kinds.crossword.verify import faults

GOOD = laid(*SQUARE)


def with_message(text, *squares):
    return GOOD._replace(body=Body(message=text, message_squares=squares))


def test_sound_crosswords_have_no_faults():
    assert faults(GOOD) == []
    assert faults(laid(*HEBREW, lang="he")) == []


def test_an_authors_own_numbers_are_no_fault():
    assert faults(changed(changed(GOOD, 1, number=40), 2, number=7)) == []


def test_folded_accents_still_spell_the_word():
    assert faults(changed(GOOD, 1, text="Trée!")) == []


@pytest.mark.parametrize(
    ("puzzle", "words", "entries", "fatal"),
    [
        (laid(*SQUARE[::2], ("drum", 0, 2, "D")), 'clash where "drum" (2 down)', (0, 2), True),
        (laid(*SQUARE, ("gar", 0, 0, "R")), "are in the same place", (0, 4), True),
        (laid(*SQUARE, ("dens", 0, 3, "R")), "run into each other and overlap", (0, 4), True),
        (laid(*SQUARE, ("owl", 6, 0, "R")), '"owl" (4 across) touches no other', (4,), False),
        (laid(*SQUARE, ("owl", 6, 0, "R"), ("ox", 6, 0, "D")), "cut off", (4, 5), False),
        (changed(GOOD, 1, number=1), "number 1 is used twice", (0, 1, 2), True),
        (changed(GOOD, 1, number=2), "number 2 is used twice", (1, 3), False),
        (changed(GOOD, 1, number=None), "has no number", (1,), True),
        (changed(GOOD, 1, clue=None), '"tree" (3 across) has no clue', (1,), False),
        (changed(GOOD, 1, text="bush"), 'is spelt "TREE"', (1,), False),
        (changed(GOOD, 1, text="true", cells=spell("true")), 'grid has "TREE"', (1,), True),
        (changed(GOOD, 0, text="gardens", cells=spell("gardens")), "off the grid", (0,), True),
        (laid(("tree", 0, 0, "R"), ("Tree", 0, 0, "D")), "are the same word", (0, 1), False),
        (with_given(GOOD, ((1, 1),)), "given at row 2, column 2", (), True),
        (GOOD._replace(body=Body(bars_right=((0, 1),))), "runs through a bar", (0,), True),
        (with_message("rod", (0, 2), (1, 0), (0, 5)), 'spell "RON", not "rod"', (), True),
        (with_message("rr", (0, 2), (0, 2)), "one square twice", (), True),
        (with_message("r", (1, 1)), "in no word", (), True),
        (changed(GOOD, 1, text="a tree", hidden="a"), 'is spelt "TREE"', (1,), False),
        (GOOD._replace(entries=()), "no words", (), True),
    ],
)
def test_each_fault_is_found_alone(puzzle, words, entries, fatal):
    [fault] = faults(puzzle)
    assert words in fault.message
    assert (fault.entries, fault.fatal) == (entries, fatal)


@pytest.mark.parametrize(
    ("extra", "how"), [(("top", 3, 4, "R"), "no gap"), (("ox", 4, 1, "R"), "side by side")]
)
def test_words_that_run_into_each_other_are_named(extra, how):
    apart, touching = faults(laid(*SQUARE, extra))
    assert "crosses no other word" in apart.message
    assert how in touching.message and touching.entries == (1, 4) and not touching.fatal


def test_a_letter_in_no_word_is_found():
    grid = (*GOOD.grid[:3], (*GOOD.grid[3][:5], "Q"))
    [fault] = faults(GOOD._replace(grid=grid))
    assert '"Q" at row 4, column 6' in fault.message


def test_every_fault_comes_at_once_with_the_fatal_ones_first():
    puzzle = changed(laid(*SQUARE, ("owl", 6, 0, "R"), ("gar", 0, 0, "R")), 1, clue=None)
    assert [(f.entries, f.fatal) for f in faults(puzzle)] == [
        ((0, 5), True),
        ((4,), False),
        ((1,), False),
    ]


@pytest.mark.parametrize("word", ["oa", "ao", "oe", "ar"])
def test_blocked_words_are_found_on_diagonals(word):
    found = faults(GOOD, frozenset({spell(word)}))
    assert found and all("blocked word" in f.message and not f.fatal for f in found)


def test_a_blocked_word_is_allowed_inside_an_entry_either_way_round():
    assert faults(GOOD, frozenset({spell("den"), spell("drag")})) == []
