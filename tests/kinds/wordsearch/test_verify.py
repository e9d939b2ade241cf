import json

import pytest

from wspdf.core.puzzle import Entry, Puzzle
from wspdf.kinds.wordsearch.body import Body as SearchBody
from wspdf.kinds.wordsearch.verify import faults
from wspdf.words.blocked import blocked_words


def found(rows, *entries, **more):
    grid = tuple(tuple(None if cell == "." else cell for cell in row) for row in rows.split())
    placed = tuple(Entry(text, tuple(text.upper()), *place) for text, *place in entries)
    every = faults(
        Puzzle("wordsearch", "", grid, placed, body=SearchBody(**more)), blocked_words("en", "A")
    )
    return " ".join(fault.message for fault in every)


@pytest.mark.parametrize(
    ("rows", "entries"),
    [
        ("CATS QQQQ CATQ", [("cats", 0, 0, "R"), ("cat", 2, 0, "R")]),
        ("SAW QQQ WAS", [("saw", 0, 0, "R"), ("was", 2, 0, "R")]),
        ("NOON", [("noon", 0, 3, "L")]),
        ("CLASS", [("class", 0, 0, "R")]),
        ("OXQAS.S", [("ox", 0, 0, "R")]),
    ],
)
def test_what_the_rules_allow(rows, entries):
    assert found(rows, *entries) == ""


@pytest.mark.parametrize(
    ("rows", "entries", "message"),
    [
        ("CATS", [("cats", 0, 0, "R"), ("cat", 0, 0, "R")], '"cat" has no cells of its own'),
        ("SAW", [("saw", 0, 0, "R"), ("was", 0, 2, "L")], 'its own: it lies inside "saw"'),
        ("CATAC", [("cat", 0, 0, "R")], '"cat" is also found'),
        ("QOX XQQ", [("ox", 0, 1, "R")], "between row 1, column 2 and row 2, column 1"),
        ("COT", [("cat", 0, 0, "R")], 'the grid reads "COT"'),
        ("TAC", [("cat", 0, 1, "L")], '"cat" runs off the grid'),
        ("CAT QQQ CAT", [("cat", 0, 0, "R"), ("Cat", 2, 0, "R")], '"Cat" is listed twice'),
        ("OXS QSQ AQQ", [("ox", 0, 0, "R")], 'blocked word "ASS"'),
        ("OXQDÁMN", [("ox", 0, 0, "R")], 'blocked word "DAMN"'),
        ("OXQdamn", [("ox", 0, 0, "R")], 'blocked word "DAMN"'),
        ("SEASS", [("sea", 0, 0, "R")], 'blocked word "ASS"'),
        ("OX?", [("ox", 0, 0, "R")], "not one letter"),
        ("OX", [], "no words"),
    ],
)
def test_what_they_forbid(rows, entries, message):
    assert message in found(rows, *entries)


def test_the_message_and_the_directions_are_checked():
    assert found("HOXI", ("ox", 0, 1, "R"), message="Hi") == ""
    assert "do not spell the message" in found("IOXH", ("ox", 0, 1, "R"), message="Hi")
    assert "not among" in found("OX", ("ox", 0, 0, "R"), directions=("D",))


def test_known_grids_pass_and_every_corrupted_key_is_named(cli, shared, tmp_path):
    assert cli("check", shared / "known-grids.json").status == 0
    for field, change in [("row", 1), ("col", -1), ("text", "s")]:
        for index in range(7):
            known = json.loads((shared / "known-grids.json").read_text())
            entry = known["puzzles"][index % 2]["entries"][index]
            entry[field] += change
            (tmp_path / "bad.json").write_text(json.dumps(known))
            result = cli("check", "bad.json")
            assert result.status == 1 and f'"{entry["text"]}"' in result.err
            assert cli("render", "bad.json").status == 1


def checked(rows, entry, lang="en"):
    grid = tuple(map(tuple, rows.split()))
    return faults(Puzzle("wordsearch", "", grid, (entry,), lang), blocked_words(lang, "A"))


@pytest.mark.parametrize(
    ("rows", "place", "noted"),
    [
        ("HCUM", (0, 3, "L"), True),
        ("H C U M", (3, 0, "U"), True),
        ("QQQM QQUQ QCQQ HQQQ", (0, 3, "DL"), True),
        ("QQQH QQCQ QUQQ MQQQ", (3, 0, "UR"), False),
        ("MUCH", (0, 0, "R"), False),
    ],
)
def test_a_word_that_is_rude_backwards_is_only_a_note(rows, place, noted):
    every = checked(rows, Entry("much", tuple("MUCH"), *place))
    assert [fault.only_note for fault in every] == [True] * noted


def test_only_the_hidden_part_takes_cells():
    dog = Entry("el perro", tuple("PERRO"), hidden="perro")
    assert checked("PERRO", dog, "es") == []
    assert checked("PERRO", dog._replace(hidden=None), "es")
    assert checked("PERRO", dog._replace(text="el gato"), "es")


@pytest.mark.parametrize(
    ("text", "lang", "spellings"), [("cœur", "fr", ["CŒUR", "COEUR"]), ("ijs", "nl", ["IJS", "ĲS"])]
)
def test_both_spellings_of_a_ligature_pass(text, lang, spellings):
    for cells in spellings:
        assert checked(cells + " " + "Q" * len(cells), Entry(text, tuple(cells)), lang) == []
    assert checked("CŒN ŒUF", Entry("œuf", tuple("ŒUF"), 1), "fr") == []
