import json

import pytest

from tests.kinds.crossword.samples import HEBREW, SQUARE, changed, facts, laid, random_crosswords
from wspdf.core.diagnostics import WspdfError
from wspdf.core.numbering import clue_with_lengths
from wspdf.core.puzzle import Entry, Puzzle
from wspdf.formats import ipuz
from wspdf.formats.loading import load, loads
from wspdf.kinds.crossword.verify import faults
from wspdf.kinds.wordsearch.body import Body as SearchBody

CAT = {
    "version": "http://ipuz.org/v2",
    "kind": ["http://ipuz.org/crossword#1"],
    "dimensions": {"width": 3, "height": 3},
    "puzzle": [[1, 0, 2], [0, "#", 0], [0, None, 0]],
    "solution": [["C", "A", "T"], ["O", "#", "E"], ["W", None, "A"]],
    "clues": {"Across": [[1, "Pet"]], "Down": [[1, "Moo"], [2, "Drink"]]},
}
USUAL = [("CAT", 1, "Pet"), ("COW", 1, "Moo"), ("TEA", 2, "Drink")]


def read(**fields):
    return loads(json.dumps(CAT | fields).encode(), "x.ipuz")


def across(*clues):
    return {"clues": CAT["clues"] | {"Across": list(clues)}}


def first(field, square):
    return {field: [[square, *CAT[field][0][1:]], *CAT[field][1:]]}


def words(loaded):
    return [(entry.text, entry.number, entry.clue) for entry in loaded.puzzles[0].entries]


def test_the_public_file_with_a_rebus_and_circles(shared):
    [puzzle] = load(shared / "formats" / "kotwords-test.ipuz").puzzles
    assert puzzle.grid[2:5:2] == (("I", "J", "XYZ", "L", "M"), (None, "1", "2", "$", "@"))
    assert puzzle.entries[0].clue.endswith("αβγδε") and len(puzzle.entries) == 10
    assert (puzzle.body.circled, puzzle.intro) == (((2, 0), (2, 4)), "Notepad text goes here.")
    assert faults(puzzle) == []
    assert loads(ipuz.write([puzzle])[0], "x").puzzles == (puzzle,)


def test_the_public_file_with_null_cells(shared):
    loaded = load(shared / "formats" / "ipuzzler-3x3-shape.ipuz")
    assert loaded.puzzles[0].grid == ((None, "H", None), ("C", "A", "T"), (None, "T", None))
    assert words(loaded) == [("CAT", 2, "Feline"), ("HAT", 1, "Fedora")]


@pytest.mark.parametrize(
    "fields",
    [
        {},
        across("Pet"),
        across(["1", "Pet"]),
        across({"number": 1, "clue": "Pet", "cells": [[1, 1], [2, 1], [3, 1]]}),
        across({"number": 1, "clue": "Pet", "cells": [[0, 0], [1, 0], [2, 0]]}),
        {"clues": {"Across:Horizontal": ["Pet"], "down": ["Moo", "Drink"], "Zones": []}},
        {"block": "X", "empty": "-", "puzzle": [["1", "-", "2"], ["-", "X", "-"], ["-", "X", "-"]]},
        {"puzzle": [[0, 0, 0], [0, "#", 0], [0, "#", 0]]},
        first("solution", {"value": "c"}),
    ],
)
def test_the_same_puzzle_in_other_dialects(fields):
    loaded = read(**fields)
    assert (words(loaded), loaded.notes) == (USUAL, ())


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("Tom &amp; <i>Jerry</i><br/>star", "Tom & Jerry star"),
        ("a<b and c>d, R&D, &lt;i&gt;", "a<b and c>d, R&D, <i>"),
        ("10<sup>2</sup>", "10^2"),
    ],
)
def test_html_becomes_plain_text(written, plain):
    assert words(read(**across([1, written])))[0][2] == plain


def test_an_enumeration_gives_the_breaks_between_words():
    assert words(read(**across({"number": 1, "clue": "x", "enumeration": "1-2"})))[0][0] == "C-AT"


def test_linked_clues_point_to_each_other():
    clue = {"number": 1, "clue": "Pet drink", "enumeration": "3,3"}
    clue["continued"] = [{"direction": "Down", "number": "2"}]
    loaded = read(clues={"Across": [clue], "Down": [[1, "Moo"]]})
    assert [text for _, _, text in words(loaded)] == [
        "(with 2 down) Pet drink (3,3)",
        "Moo",
        "See 1 across",
    ]


def test_a_word_whose_clue_is_missing_is_kept():
    assert words(read(**across()))[0] == ("CAT", 1, None)


def test_bars_end_words_and_may_come_from_a_named_style():
    puzzle = [[1, 0, {"cell": 2, "style": "wall"}], *CAT["puzzle"][1:]]
    loaded = read(puzzle=puzzle, styles={"wall": {"barred": "L"}})
    assert words(loaded)[0][0] == "CA" and loaded.puzzles[0].body.bars_right == ((0, 1),)


def test_the_public_barred_file_is_sound_and_keeps_its_bars(shared):
    [puzzle] = load(shared / "formats" / "misjudged" / "ipuzzler-3x3-barred.ipuz").puzzles
    assert (puzzle.body.bars_right, puzzle.body.bars_below) == (((1, 0), (1, 1)), ((0, 2), (1, 0)))
    assert faults(puzzle) == [] and loads(ipuz.write([puzzle])[0], "x").puzzles == (puzzle,)


def test_a_linked_clue_has_the_lengths_of_its_whole_answer_once(shared):
    [puzzle] = load(shared / "formats" / "misjudged" / "ipuzzler-5x5-linked-clues.ipuz").puzzles
    data = ipuz.write([puzzle])[0]
    assert json.loads(data)["clues"]["Across"][-1]["clue"].endswith('attic"')
    assert loads(data, "x").puzzles == (puzzle,)
    first, _, last = map(clue_with_lengths, puzzle.entries[:3])
    assert first == "See 5 across\xa0(5)" and last.endswith('attic"\xa0(5,5,5)')


@pytest.mark.parametrize(
    "fields",
    [
        {"solution": CAT["puzzle"]},
        {"solution": [[{"cell": 0}] * 3] * 3},
        {"solution": [["1", ":", "2"], [":", "#", ":"], [":", None, ":"]], "empty": ":"},
        {"solution": [["X"] * 3] * 3, "puzzle": [[1, 0, 2], [0] * 3, [0] * 3]},
    ],
)
def test_a_solution_that_only_looks_like_one_is_refused(fields):
    with pytest.raises(WspdfError, match="holds no answers"):
        read(**fields)


def test_a_fill_ins_words_are_a_list_of_clues_with_no_direction():
    puzzle = laid(*SQUARE, clued=False)
    document = json.loads(data := ipuz.write([puzzle])[0])
    assert document["clues"]["Clues:Word bank"] == ["dove", "goat", "tree", "garden"]
    assert "answers" not in document and loads(data, "x").notes == ()


@pytest.mark.parametrize(
    ("fields", "note"),
    [
        (first("puzzle", {"cell": 1, "style": {"color": "FF0000"}}), "Colours"),
        (first("solution", ["C", "B"]), "several answers"),
        (across([1, 'Pet <img src="cat.png">']), "picture"),
        ({"clues": CAT["clues"] | {"Diagonal": [[1, "Odd"]]}}, '"Diagonal" are neither'),
        ({"notes": "x" * 2000}, "cut to the limit"),
    ],
)
def test_what_cannot_be_shown_is_reported(fields, note):
    loaded = read(**fields)
    assert words(loaded) == USUAL and note in loaded.notes[0].message


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"kind": ["http://ipuz.org/sudoku#1"]}, '"sudoku", and only crosswords'),
        ({"solution": None}, "holds no answers"),
        ({"dimensions": {"width": 4, "height": 3}}, "has 3 squares, but the width is 4"),
        ({"dimensions": {"width": 3, "height": 2}}, "has 3 rows, but the height is 2"),
        ({"dimensions": {"width": 10**9, "height": 3}}, "limit of 100 a side"),
        ({"dimensions": [3, 3]}, '"dimensions" must'),
        (first("solution", 0), "row 1, column 1: This square has no answer"),
        (first("solution", {"Across": "C", "Down": "B"}), "different answers"),
        (across([9, "Pet"]), 'No word .* "9 across"'),
        (across([1, "Pet"], [1, "Again"]), "two clues"),
        (across("Pet", "Extra"), "1 across words, but there are 2 clues"),
        (across({"number": 1, "cells": [[1, 1], [3, 3]]}), "not a straight run"),
        ({"clues": {"Zones": [[1, "Odd"]]}}, "neither across nor down"),
    ],
)
def test_what_cannot_be_read_is_refused(fields, message):
    with pytest.raises(WspdfError, match=message):
        read(**fields)


def test_crosswords_round_trip_whole():
    phrases = laid(("ice cream", 0, 0, "R"), ("e-mail", 0, 2, "D"), title="A <b> & c", author="Me")
    marked = laid(*SQUARE, given=((0, 1),), circled=((0, 1), (3, 3)), intro="Hello")
    digits = laid(("100", 0, 0, "R"), ("101", 0, 0, "D"))
    for puzzle in (*random_crosswords(8), laid(*HEBREW, lang="he"), phrases, marked, digits):
        data, notes = ipuz.write([puzzle])
        assert (loads(data, "x").puzzles, notes) == ((puzzle,), ())


def test_words_that_run_into_each_other_keep_their_squares():
    puzzle = laid(*SQUARE, ("top", 3, 4, "R"), ("ox", 4, 0, "R"))
    assert facts(loads(ipuz.write([puzzle])[0], "x").puzzles[0]) == facts(puzzle)


def test_two_numbers_in_one_square_are_renumbered_with_a_note():
    data, [note] = ipuz.write([changed(laid(*SQUARE), 2, number=9)])
    assert "one number to each square" in note.message
    assert facts(loads(data, "x").puzzles[0]) == facts(laid(*SQUARE))


def test_a_word_search_is_written_with_the_place_of_each_word():
    entry = Entry("p-ie", ("P", "I", "E"), 0, 2, "L", "Baked")
    grid = (("E", "I", "P"), ("T", None, "K"))
    data, [note] = ipuz.write(
        [Puzzle("wordsearch", "Treats", grid, (entry,), body=SearchBody(message="tk"))]
    )
    document = json.loads(data)
    assert document["kind"] == ["http://ipuz.org/wordsearch#1"]
    assert document["puzzle"] == [["E", "I", "P"], ["T", None, "K"]]
    assert document["solution"] == {"PIE": {"cells": [[3, 1], [2, 1], [1, 1]]}}
    assert "the hidden message, the clues or the spaces" in note.message


def test_several_puzzles_are_refused():
    with pytest.raises(WspdfError, match="one puzzle, not 2"):
        ipuz.write([laid(*SQUARE)] * 2)
