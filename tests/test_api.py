import json
import re

import pypdf
import pytest

import wspdf
from tests.making import ANIMALS, common
from wspdf import CrosswordPuzzle, WordSearchPuzzle, WspdfError


def test_a_puzzle_from_a_list(capsys):
    puzzle = WordSearchPuzzle(["pear", "Apple", "ice cream", "apple"], size=9, level="easy")
    assert puzzle.words == ["Apple", "ice cream", "pear"]
    assert str(puzzle) == "".join(" ".join(row) + "\n" for row in puzzle.grid)
    assert len(puzzle.grid) == 9 and "Repeated" in puzzle.notes[0]
    first = puzzle.entries[0]
    assert puzzle.grid[first.row][first.col] == "A"
    puzzle.show()
    hidden = capsys.readouterr().out
    assert str(puzzle) in hidden and "ice cream" in hidden and "[" not in hidden
    puzzle.show(hide=False)
    assert f"\nAPPLE[{first.row}][{first.col}]{first.direction}\n" in capsys.readouterr().out


def test_the_seed_makes_it_again_from_any_kind_of_collection():
    puzzle = WordSearchPuzzle(["cat", "dog"])
    for words in (
        "cat, dog",
        {"dog", "cat"},
        iter(["cat", "dog"]),
        {"cat": "Purrs", "dog": "Barks"},
    ):
        assert WordSearchPuzzle(words, seed=puzzle.seed).grid == puzzle.grid


def test_from_a_file(tmp_path):
    (path := tmp_path / "many.txt").write_text("\n".join(common(300)))
    puzzle = WordSearchPuzzle.from_file(path, 12, 4, 6, case="lower")
    assert len(puzzle.words) == 12 and all(4 <= len(word) <= 6 for word in puzzle.words)
    assert puzzle.title == "Many" and str(puzzle).islower()
    with pytest.raises(WspdfError, match="is an input"):
        puzzle.save(path, force=True)


def test_python_and_the_command_line_agree(cli, tmp_path):
    cli(
        "make", "--theme", "space", "--pick", 9, "--count", 3, "--seed", 4, "--hints", "-o", "a.pdf"
    )
    puzzles = WordSearchPuzzle.batch(theme="space", pick=9, count=3, seed=4, hints=True)
    [path] = wspdf.save(puzzles, tmp_path / "b.pdf")
    assert path.read_bytes() == (tmp_path / "a.pdf").read_bytes()


def test_puzzles_made_apart_are_saved_together_and_loaded(tmp_path):
    puzzles = [
        WordSearchPuzzle(common(6)),
        WordSearchPuzzle(common(6)),
        CrosswordPuzzle(ANIMALS[:6]),
    ]
    sheets, keys = wspdf.save(puzzles, tmp_path / "a.pdf", key_file=tmp_path / "keys.pdf")
    for path in sheets, keys:
        text = "".join(page.extract_text() for page in pypdf.PdfReader(path).pages)
        assert re.findall(r"Version (\d)", text) == ["1", "2", "3"]
    loaded = wspdf.load(*wspdf.save(puzzles, tmp_path / "a.json"))
    assert [(type(p), p.grid, p.entries) for p in loaded] == [
        (type(p), p.grid, p.entries) for p in puzzles
    ]


def test_names_may_be_a_list_and_looks_may_differ(tmp_path):
    puzzles = WordSearchPuzzle.batch("cat, dog", names=["Name", "Sam Lee"], case="lower")
    assert [each.pupil for each in puzzles] == ["Name", "Sam Lee"]
    puzzles.append(WordSearchPuzzle("red, blue", title="Colours", paper="a5"))
    [path] = wspdf.save(puzzles, tmp_path / "a.txt")
    assert all(str(each) in path.read_text("utf-8") for each in puzzles)


def test_notes_and_errors_name_keywords(tmp_path):
    puzzle = WordSearchPuzzle(["кот", "собака"])
    assert "lang=" in puzzle.notes[0] and "--" not in puzzle.notes[0]
    puzzle.save(tmp_path / "a.txt")
    with pytest.raises(WspdfError) as caught:
        puzzle.save(tmp_path / "a.txt")
    assert "force=True" in caught.value.hint


def test_a_book(tmp_path):
    (path := tmp_path / "b.toml").write_text('title = "B"\n[[chapter]]\nwords = "cat, dog"\n')
    [made] = wspdf.make_book(path, tmp_path / "b.pdf", paper="6x9")
    assert pypdf.PdfReader(made).pages[0].mediabox.width == 432
    with pytest.raises(WspdfError, match="count"):
        wspdf.make_book(path, tmp_path / "c.pdf", count=3)


def test_saving_replaces_only_with_force_and_warns_of_what_it_changed(tmp_path):
    puzzle = WordSearchPuzzle(common(5), size=40)
    puzzle.save(tmp_path / "a.pdf")
    with pytest.raises(WspdfError, match="exists"):
        puzzle.save(tmp_path / "a.pdf")
    with pytest.warns(UserWarning, match="too small to read"):
        puzzle.save(tmp_path / "a.pdf", force=True, keys_per_page=6)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: WordSearchPuzzle([]), "no words"),
        (lambda: WordSearchPuzzle(), "one source"),
        (lambda: WordSearchPuzzle(["cat"], levle="easy"), 'Did you mean "level"'),
        (lambda: WordSearchPuzzle(["cat"], count=2), "batch"),
        (lambda: CrosswordPuzzle(["cat", "hat"], shape="heart"), "does not apply"),
        (lambda: WordSearchPuzzle(["cat"]).save("a.pdf", size=9), "finished puzzle"),
        (lambda: CrosswordPuzzle("cat, hat").save("a.pdf", list="none"), "list= does not apply"),
        (lambda: WordSearchPuzzle(["cat"], size="big"), '^size=: "big" is not a size'),
        (lambda: WordSearchPuzzle(["cat"], pick=3), "Use pick=1,"),
        (lambda: WordSearchPuzzle.batch(["cat"], names=["A"], count=2), "names= .* count="),
        (lambda: wspdf.pack(["cat"], sheets=["maze"]), "^sheets=: "),
        (
            lambda: wspdf.save([WordSearchPuzzle("ox", paper=p) for p in ("a4", "a5")], "a.pdf"),
            "paper=",
        ),
    ],
)
def test_mistakes_are_explained(call, message):
    with pytest.raises(WspdfError, match=message):
        call()


def test_a_picture_that_two_words_share_goes_to_the_one_it_is_named_after():
    puzzle = WordSearchPuzzle(["lamb", "sheep", "pony", "horse"], list="pictures", pick=2)
    assert list(puzzle.words) == ["horse", "sheep"]


def test_many_notes_on_a_saved_set_are_told_as_one(tmp_path, cli):
    entry = {"text": "dog", "cells": list("DOG"), "row": 0, "col": 0, "direction": "R"}
    puzzle = {"kind": "wordsearch", "grid": [list("DOGX"), list("PUTA")], "entries": [entry]}
    saved = {"format": "wspdf", "version": 1, "puzzles": [{**puzzle, "lang": "en"}] * 5}
    (tmp_path / "old.json").write_text(json.dumps(saved))
    rendered, checked = cli("render", "old.json"), cli("check", "old.json")
    assert rendered.err.count("PUTA") == 1 and "4 more like this" in rendered.err
    assert (checked.status, checked.err.count("PUTA")) == (0, 5)
