import json
from pathlib import Path

import pytest

from tests.kinds.crossword.samples import HEBREW, SQUARE, laid, random_crosswords
from wspdf.core import limits
from wspdf.core.diagnostics import WspdfError
from wspdf.core.puzzle import Entry, Puzzle
from wspdf.formats import saved
from wspdf.formats.loading import load, loads
from wspdf.kinds.wordsearch.body import Body as SearchBody

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "puzzles-v1.json"
PIE = {"text": "pie", "cells": ["P", "I", "E"], "row": 0, "col": 0, "direction": "R", "clue": None}
GRID = [["P", "I", "E"], ["T", None, "K"]]


def read(entry=None, file=None, **fields):
    entries = [PIE | (entry or {})]
    puzzle = {"kind": "wordsearch", "title": "Treats", "grid": GRID, "entries": entries} | fields
    document = {"format": "wspdf", "version": 1, "puzzles": [puzzle]} | (file or {})
    return loads(json.dumps(document).encode(), "x.json")


def test_a_version_1_file_opens_with_every_field():
    loaded = load(VERSION_1)
    search, crossword = loaded.puzzles
    assert (search.body.message_cells, search.pupil, search.number) == (("Y", "U", "M"), "Zoë", 3)
    assert (crossword.body.given, crossword.body.circled) == (((0, 0),), ((0, 3), (2, 3)))
    assert crossword.entries[2] == Entry("cake", tuple("CAKE"), 0, 3, "D", "It may have candles", 2)
    assert search.entries[2].bonus
    assert dict(loaded.options[0])["paper"] == "a4" and loaded.notes == ()
    unused = [
        n
        for n, default in Puzzle._field_defaults.items()
        if all(getattr(p, n) == default for p in loaded.puzzles)
    ]
    assert unused == ["lang", "part"]


def test_writing_what_was_read_gives_the_same_text():
    loaded = load(VERSION_1)
    data = saved.write(loaded.puzzles, list(map(dict, loaded.options)))
    ours, theirs = data.decode().splitlines(), VERSION_1.read_text("utf-8").splitlines()
    assert ours[:3] + ours[4:] == theirs[:3] + theirs[4:]  # the options are in another order
    assert json.loads(data) == json.loads(VERSION_1.read_bytes())


def test_in_version_1_an_option_is_for_the_kind_that_had_it():
    puzzles = load(VERSION_1).puzzles
    for looks, version in (
        ([{"hints": True}, {}], 1),
        ([{"hints": True}, {"hints": True}], 2),
        ([{}, {"hints": True}], 2),
        ([{"case": "lower"}, {}], 2),
        ([{"style": "playful"}] * 2, 2),
    ):
        data = saved.write(puzzles, looks)
        assert json.loads(data)["version"] == version
        assert list(map(dict, loads(data, "x.json").options)) == looks


def test_puzzles_round_trip():
    odd = laid(*SQUARE, title='"Quotes", [brackets] \\ and 😀', seed=2**64)
    puzzles = (*random_crosswords(8), laid(*HEBREW, lang="he"), odd)
    assert loads(saved.write(puzzles), "x.json").puzzles == puzzles


def test_the_documented_fields_are_enough():
    entry = Entry("pie", ("P", "I", "E"), 0, 0, "R")
    grid = (("P", "I", "E"), ("T", None, "K"))
    assert read().puzzles == (Puzzle("wordsearch", "Treats", grid, (entry,), body=SearchBody()),)


def test_a_missing_language_and_missing_numbers_are_worked_out():
    [puzzle] = read({"text": "ילד", "direction": "L"}, kind="crossword").puzzles
    assert (puzzle.lang, puzzle.entries[0].number) == ("he", 1)


def test_unknown_fields_and_options_are_noted():
    loaded = read({"hint": 1}, {"options": {"names": "class.txt", "case": "lower"}})
    assert loaded.options == ((("case", "lower"),),)
    assert ['"names"' in loaded.notes[0].message, '"hint"' in loaded.notes[1].message] == [True] * 2


def test_unprintable_characters_are_left_out_with_a_note():
    loaded = read({"clue": "Two\nlines\x07\ud800"})
    assert loaded.puzzles[0].entries[0].clue == "Two lines"
    assert str(loaded.notes[0]).startswith('x.json, puzzle 1, entry 1: "clue" holds')


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"file": {"version": 3}}, "newer wspdf .* version 3.* Upgrade"),
        ({"file": {"format": "other"}}, 'format is "other"'),
        ({"file": {"puzzles": []}}, "no puzzles"),
        ({"file": {"options": {"paper": "a9"}}}, 'option "paper" is wrong'),
        ({"kind": "maze"}, 'puzzle 1: "kind" is "maze"'),
        ({"title": 5}, '"title" is 5, not text'),
        ({"title": "x" * 1001}, "limit of 1,000 characters"),
        ({"lang": "klingon"}, "not a language code"),
        ({"grid": []}, "grid is empty"),
        ({"grid": ["PIE"]}, "not a list"),
        ({"grid": [["A", "B"], ["C"]]}, "Row 1 of the grid has 1 cells"),
        ({"grid": [["A", ["B"]]]}, 'cell of "grid" is a list'),
        ({"grid": [["A", ""]]}, "cell is blank"),
        ({"grid": [["A"] * 101]}, "limit of 100 a side"),
        ({"entries": [PIE] * 1001}, "limit of 1,000 entries"),
        ({"entries": [{"text": "pie"}]}, 'entry 1: "cells" is missing'),
        ({"given": [[1, 1]], "kind": "crossword"}, "grid has no letter"),
        ({"circled": [3], "kind": "crossword"}, "must hold pairs"),
        ({"entry": {"row": True}}, '"row" is true, not a whole number'),
        ({"entry": {"cells": []}}, '"cells" is empty'),
        ({"entry": {"cells": ["P", None]}}, "holds null"),
        ({"entry": {"cells": ["P"] * 101}}, "limit of 100 cells"),
        ({"entry": {"direction": "DR"}, "kind": "crossword"}, "Use one of R, L, D"),
        ({"entries": [PIE | {"number": 1}, PIE], "kind": "crossword"}, 'no "number"'),
    ],
)
def test_what_is_wrong_is_named_with_its_place(change, message):
    with pytest.raises(WspdfError, match=message) as caught:
        read(**change)
    assert caught.value.place.startswith("x.json") and caught.value.hint


def test_a_file_too_large_to_open_again_is_not_written(monkeypatch):
    monkeypatch.setattr(limits, "SAVED_BYTES", 100)
    with pytest.raises(WspdfError, match="could not be opened again"):
        saved.write([laid(*SQUARE)])
