import io
import subprocess
import sys
from random import Random

import pytest

from tests.play import puzzles
from wspdf.formats.loading import load
from wspdf.play.start import EXAMPLE, play


def open_file(path):
    return load(path).puzzles[0], ()


@pytest.fixture
def run(monkeypatch, capsys):
    """Plays these lines through a pipe, and gives all that was printed."""

    def run(path, *lines, status=0, opener=puzzles.open_puzzle):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert play(path, False, opener) == status
        return "".join(capsys.readouterr())

    return run


def test_the_numbered_grid_and_the_clues_are_shown(run):
    assert (
        " 1_   _   _  2_   _   _\n"
        "  _   .   .   _   .   .\n"
        "  _   .   .   _   .   .\n"
        "13_   _   _   _   .   .\n\n"
        "Across\n1 across: Mars is one (6)\n13 across: Wet weather (4)\n"
    ) in run("small")


def test_a_puzzle_is_played_to_the_end_over_two_sessions(run):
    out = run("small", "write 1 across planet", "WRITE 1 Pear", "d", "quit", "write 2 noon")
    assert "1 across or 1 down?" in out and "Right: 1 down is solved. 2 of 4" in out
    out = run("small", "2 noon", "13a", "write 13", "rain")
    assert "progress is back" in out and " or 2 down?" not in out
    assert "4 of 4 solved.\nFinished! You solved" in out
    out = run("small", "restart", "undo")
    assert "You have finished" in out and "0 of 4" in out and "Undone. 4 of 4" in out


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        (["write 1 across sun"], '1 across needs 6 letters, and "sun" has 3.'),
        (["write 2 across noon"], "There is no 2 across, only 2 down."),
        (["write 99 down noon"], 'There is no clue "99".'),
        (["write"], "For example: write 1 across WORD"),
        (["erase 1 sideways"], "For example: erase 1 across"),
        (["erase 1", "up"], "not across or down"),
        (["wrte 1"], 'Did you mean "write"?'),
        (["help"], "open FILE"),
        (["undo"], "Nothing to undo."),
        (["write 13 down"], "Written, but 13 across is not right yet."),
        (["2d moon", "check"], "2 down is wrong in square 1."),
        (["2d noon", "check 2"], "No wrong letters."),
        (["2d moon", "1a planet"], "2 down is now N O O N."),
        (["1a planet", "2d moon"], "square 1 is N, from 1 across, which is solved."),
        (["1a planet", "2d noon", "erase 1 across"], "letters stay: _ _ _ N _ _."),
        (["reveal 2 letter", "reveal 2 letter"], "2 down is N O _ _."),
        (["1a planet", "reveal all"], "complete, with 8 squares revealed."),
        (["open", "nothing", "'french'", "1 ete"], "Look at the accents."),
        (["open nothing", "", "2 noon"], "Right: 2 down"),
        (["open nothing", "write 2 noon"], "Right: 2 down"),
        (["open warned"], "Warning: warned, line 2: A [b]word touches no other."),
        (["open rebus", "1 start", "2 tarot"], "Finished!"),
        (["open hebrew", "1 שלום", "2 לב"], "Finished!"),
        (["open japanese", "1 さくら", "show grid"], "1さ 2く  ら\n  .   _   ."),
        (["open fill_in", "13 rain", "show"], "4 letters: noon, pear, rain (used)\n6 letters:"),
    ],
)
def test_replies(run, lines, reply):
    assert reply in run("small", *lines)


def test_a_bad_file_is_explained_and_asked_for_again(run):
    out = run("lost", "", "gone", "open small", "2 noon")
    assert "lost: There is no such file." in out and "gone: There is" in out and "Right" in out
    assert "Crossword file to open" in run("lost", status=1)
    assert "Across" not in run("lost", "quit", "small", status=1)


def test_a_word_search_is_refused(run):
    search = puzzles.SMALL._replace(kind="wordsearch")
    assert "x: This is not a crossword." in run("x", status=1, opener=lambda _: (search, ()))


def test_markup_and_escape_codes_stay_text(run):
    out = run("markup", "open \x1b[2J", "", "write 1 ice cream")
    assert r"[bold]Cold[/x] \x1b[2J (3,5)" in out and "Finished!" in out
    assert "\x1b" not in out and "\x07" not in out


def test_unsaved_progress_is_reported(run, data_folder):
    data_folder.write_text("in the way")
    out = run("small", "2 noon")
    assert "not being saved" in out and "was not saved" in out


def test_no_input_crashes_it(run):
    random = Random(1)
    parts = "write erase show check reveal undo restart open 1 2 13 0 1.2 across d all letter noon"
    parts = [*parts.split(), "planet", "rebus", "²", "٣", "acroſſ", "\0", "\udcff", "9" * 5000, "-"]
    for _ in range(20):
        lines = [" ".join(random.choices(parts, k=random.randrange(4))) for _ in range(100)]
        assert "solved." in run("small", *lines)


def test_a_console_that_is_not_utf8_gets_plain_mode(monkeypatch):
    screen = io.TextIOWrapper(io.BytesIO(), "ascii")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"1 \xff\nreveal all"), "ascii"))
    monkeypatch.setattr(sys, "stdout", screen)
    monkeypatch.setattr("wspdf.play.console.is_terminal", lambda: True)
    assert play("hebrew", False, puzzles.open_puzzle) == 0
    screen.flush()
    assert b"Finished!" in screen.buffer.getvalue()


def solution(path):
    entries = open_file(path)[0].entries
    return [f"{e.number} {'d' if e.direction == 'D' else 'a'} {''.join(e.cells)}" for e in entries]


def test_the_example_opens_without_a_file_and_is_not_changed(run):
    before = EXAMPLE.read_bytes()
    assert "You solved the whole" in run(None, *solution(EXAMPLE), opener=open_file)
    assert EXAMPLE.read_bytes() == before


@pytest.mark.parametrize(
    "name",
    ["kotwords-test.puz", "kotwords-test.ipuz", "puzpy-unicode.puz", "ipuzzler-3x3-shape.ipuz"],
)
def test_public_files_can_be_solved(run, shared, name):
    path = str(shared / "formats" / name)
    assert "You solved the whole" in run(path, *solution(path), opener=open_file)


def test_plain_mode_does_not_import_textual():
    code = "import sys, wspdf.play.start; sys.exit('textual' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=EXAMPLE.parents[2]).returncode == 0


def test_bars_are_shown_and_end_words(run):
    shown = run("barred", "1d oxe", "1d ox")
    assert " 1_  2_   _\n        ---\n  _|  _| 3_\n---\n 4_   _   _\n" in shown
    assert "1 down needs 2 letters" in shown and "1 of 5 solved" in shown


def test_a_picture_is_a_clue_and_an_article_takes_no_squares(run):
    shown = run("pictured", "1d pear")
    assert "1 down: 🍐 (4)" in shown and "Words to fit" not in shown and "1 of 4 solved" in shown
