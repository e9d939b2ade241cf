"""A user's script for release 1.0, and files that it saved. Neither may ever be changed.

It runs in a copy of this folder, with nothing but wspdf installed.
"""

import json
import os
import shutil
import subprocess
import sys
import warnings
from pathlib import Path

import wspdf
from wspdf import CrosswordPuzzle, WordSearchPuzzle, WspdfError


def command(line, status=0, typed=""):
    environment = os.environ | {"XDG_DATA_HOME": os.path.abspath("data"), "PYTHONUTF8": "1"}
    done = subprocess.run(
        [sys.executable, "-m", "wspdf", *line.split()],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=environment,
    )
    assert done.returncode == status, (line, done.stderr)
    return done.stdout


def python_names():
    puzzle = WordSearchPuzzle(["cat", "dog", "ice cream"], level="easy", size=(9, 8), seed=1)
    assert (puzzle.words, puzzle.seed) == (["cat", "dog", "ice cream"], 1)
    assert [len(row) for row in puzzle.grid] == [9] * 8 and str(puzzle).count("\n") == 8
    text, row, col, direction, clue, number, bonus = puzzle.entries[0]
    assert (text, puzzle.grid[row][col], clue, number, bonus) == ("cat", "C", None, None, False)
    assert direction in ("R", "D") and all(isinstance(note, str) for note in puzzle.notes)
    assert puzzle.save("one.pdf", key_file="key.pdf") == [Path("one.pdf"), Path("key.pdf")]

    assert len(WordSearchPuzzle.from_file("animals.txt", 5, 4, 8, title="Five").words) == 5
    crossword = CrosswordPuzzle({"planet": "Mars is one", "star": "The Sun is one"})
    assert [entry.clue for entry in crossword.entries] == ["Mars is one", "The Sun is one"]
    both = WordSearchPuzzle.batch(file="animals.txt", names="class.csv", seed=2)
    wspdf.save([*both, crossword], "mixed.json", footer="Room 4")
    assert [each.grid for each in wspdf.load("mixed.json")] == [p.grid for p in (*both, crossword)]
    assert json.loads(Path("mixed.json").read_bytes())["version"] == 1
    assert wspdf.make_book("book.toml", "book.pdf", keys_per_page=2) == [Path("book.pdf")]
    try:
        WordSearchPuzzle(["hippopotamus"], size=5)
    except WspdfError as error:
        assert error.message and error.hint and isinstance(error.place, str)
        assert error.word == "hippopotamus"
    else:
        raise AssertionError("a word was fitted into too small a grid")


def saved_puzzles(names):
    for name in names:
        command(f"check {name}")
        puzzles = wspdf.load(name)
        wspdf.save(puzzles, f"{name}.pdf")
        if name.endswith(".json"):
            wspdf.save(puzzles, f"{name}.again", format="json")
            before, after = (json.loads(Path(n).read_bytes()) for n in (name, f"{name}.again"))
            assert before == after, name


def commands():
    command("make animals.txt --count 2 --shape heart --list scrambled --per-page 2 -o two.pdf")
    command("make animals.txt -o two.pdf", status=1)
    command("make animals.txt --level impossible", status=2)
    command("crossword --theme space --pick 8 --allow-unplaced -o space.html -o space.svg")
    assert "Room 4" not in command("render class.json --no-hints --key only -o -")
    [read] = json.loads(command("words animals.txt --json"))["lists"]
    assert read["entries"][0].keys() >= {"text", "clue"} and len(read["entries"]) == 16
    if sys.platform == "linux":
        shutil.copytree("progress", "data/wspdf/progress")
        assert "2 of 16 solved" in command("play crossword.json --plain", typed="quit\n")


warnings.simplefilter("ignore", UserWarning)
saved_puzzles(
    [
        *(path.name for path in Path().glob("*.*") if path.suffix in (".json", ".ipuz", ".puz")),
        "colon.txt",
    ]
)
python_names()
commands()
