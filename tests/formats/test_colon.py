import pytest

from tests.kinds.crossword.samples import HEBREW, SQUARE, changed, facts, laid, random_crosswords
from wspdf.core.diagnostics import WspdfError
from wspdf.core.puzzle import Entry
from wspdf.formats import colon
from wspdf.formats.loading import load, loads
from wspdf.kinds.crossword.verify import faults


def read(*lines):
    return loads("\n".join(lines).encode(), "x.txt")


def faulty_lines(loaded):
    malformed = [(note.place.rpartition(" ")[2], True) for note in loaded.faults]
    return malformed + [
        (" ".join(str(loaded.lines[index]) for index in fault.entries), fault.fatal)
        for fault in faults(loaded.puzzles[0])
    ]


def test_the_good_samples_hold_the_same_sound_puzzle(shared):
    first, second = (load(path) for path in (shared / "colon").glob("good-*"))
    assert facts(first.puzzles[0]) == facts(second.puzzles[0])
    assert first.puzzles[0].entries[2].clue == "When the clock shows 12:00"
    assert faulty_lines(first) == faulty_lines(second) == []


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("letters-clash", ("3 4", True)),
        ("missing-field", ("3", True)),
        ("not-touching", ("5", False)),
        ("number-twice", ("1 2 4", True)),
        ("row-not-a-number", ("4", True)),
        ("same-place", ("1 5", True)),
    ],
)
def test_each_bad_sample_has_its_fault_on_its_lines(shared, name, expected):
    assert faulty_lines(load(shared / "colon" / f"bad-{name}.txt")) == [expected]


def test_comments_headers_spaces_and_any_origin_are_accepted():
    loaded = read(
        "# Pudding",
        "Row:Column:Direction:Number:Word:Clue",
        "",
        " 5 : 7 : H : 12 : Ice cream : Cold: very ",
        "5:8:Down:30:cake:",
    )
    assert loaded.puzzles[0].entries == (
        Entry("Ice cream", tuple("ICECREAM"), 0, 0, "R", "Cold: very", 12),
        Entry("cake", tuple("CAKE"), 0, 1, "D", None, 30),
    )
    assert (loaded.lines, loaded.faults) == ((4, 5), ())


def test_every_malformed_line_is_named_and_the_rest_is_read():
    loaded = read("0:0:a:1:cat:Pet", "x:-1:up:1:!:Bad", "0:0:d:cow:Moo", f"0:0:d:1:{'a' * 101}:")
    first, second, third = map(str, loaded.faults)
    assert all(part in first for part in ("line 2", 'row "x"', 'column "-1"', '"up"', "no letters"))
    assert "line 3" in second and "5 of the 6 fields" in second
    assert "line 4" in third and "limit of 100 letters" in third
    assert loaded.lines == (1,)


def test_a_file_with_no_good_line_still_names_its_faults():
    assert faulty_lines(read("a:b:across:1:cat:Pet")) == [("1", True), ("", True)]


def test_a_symbol_that_takes_no_square_is_noted():
    [note] = read("0:0:a:1:R&B:Music").notes
    assert '"&" takes no square' in note.message


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["0:0:a:1:cat:", "0:0:d:1:cow:", "500:0:a:2:owl:"], 'line 3: "owl" .* limit of 100'),
        (["0:0:a:1:cat:"] * 1001, "limit of 1,000 entries"),
        (["0:0:a:1:cat:", *[""] * 30_000, "0:0:d:1:cow:"], "limit of 20,000 lines"),
    ],
)
def test_limits_are_named(lines, message):
    with pytest.raises(WspdfError, match=message):
        read(*lines)


@pytest.mark.parametrize("columns", [(0, 1), (3, 2)])
def test_hebrew_columns_may_count_from_either_side(columns):
    across, down = columns
    loaded = read(f"0:{across}:a:1:שלום:Clue for שלום", f"0:{down}:d:2:לחם:Clue for לחם")
    assert loaded.puzzles == (laid(*HEBREW, lang="he"),)


def test_writing_gives_a_line_to_each_entry():
    data, notes = colon.write([laid(*SQUARE[::2])])
    assert data == b"0:0:across:1:garden:Clue for garden\n0:0:down:1:goat:Clue for goat\n"
    assert notes == ()


def test_crosswords_round_trip():
    turkish = laid(("kitap", 0, 0, "R"), ("iki", 0, 1, "D"), lang="tr")
    for puzzle in (*random_crosswords(8), laid(*HEBREW, lang="he"), turkish):
        assert facts(loads(colon.write([puzzle])[0], "x").puzzles[0]) == facts(puzzle)


def test_what_the_file_cannot_hold_is_reported():
    puzzle = changed(laid(*SQUARE, title="Outside", circled=((0, 0),)), 1, text="trée")
    data, (lost, respelt) = colon.write([puzzle])
    assert "the title or the circles" in lost.message
    assert '"trée"' in respelt.message and b":TREE:" in data


@pytest.mark.parametrize(
    ("puzzles", "message"),
    [
        ([laid(*SQUARE)] * 2, "one puzzle, not 2"),
        ([laid(*SQUARE, kind="wordsearch")], "word search"),
        ([changed(laid(*SQUARE), 1, cells=("TR", "E", "E"))], 'cannot hold "tree"'),
        ([laid(("cat", 0, 2, "L"), ("cow", 0, 2, "D"))], "against the direction"),
    ],
)
def test_what_would_be_garbled_is_refused(puzzles, message):
    with pytest.raises(WspdfError, match=message):
        colon.write(puzzles)


@pytest.mark.parametrize(("col", "cells"), [(3, 4), (4, 5)])
def test_oe_takes_one_square_or_two_as_the_crossings_need(col, cells):
    [puzzle] = read("0:0:across:1:cœur:Il bat", f"0:{col}:down:2:rêve:La nuit").puzzles
    assert len(puzzle.entries[0].cells) == cells and faults(puzzle) == []
