import json
from pathlib import Path

import pytest

from tests.play.puzzles import FILL_IN, SMALL
from wspdf.play.crossword import Crossword
from wspdf.play.progress import Progress
from wspdf.play.session import Session

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "progress-v1.json"


@pytest.fixture
def file(data_folder):
    path = Progress(Crossword(SMALL)).path
    assert path.is_relative_to(data_folder)
    path.parent.mkdir(parents=True)
    return path


def typed(text):
    session = Session(SMALL)
    session.update(session.game.type(text))
    return session


def changed(**fields):
    return json.dumps(json.loads(VERSION_1.read_text()) | fields).encode()


def test_progress_follows_the_content_and_not_the_title():
    typed("pla")
    again = Session(SMALL._replace(title="Renamed", entries=SMALL.entries[::-1]))
    assert (again.resumed, again.game.cursor, len(again.game.letters)) == (True, (0, 3), 3)
    assert not Session(FILL_IN).resumed


def test_an_undo_is_saved():
    assert typed("p").undo()
    assert not Session(SMALL).resumed


def test_a_version_1_file_opens(file):
    file.write_bytes(VERSION_1.read_bytes())
    session = Session(SMALL)
    game = session.game
    assert (session.take_warnings(), file.stem) == ([], json.loads(file.read_text())["puzzle"])
    assert game.letters == {(0, 0): "P", (0, 1): "É", (1, 0): "E"}
    assert (game.marked, game.revealed) == ({(0, 1)}, {(1, 0)})
    assert (game.cursor, game.word.name) == ((0, 0), "1 down")


@pytest.mark.parametrize(
    "damage",
    [
        *(b"", b"{", b"[]", b"null", b"\xff\xfe\x00"),
        pytest.param(b"[" * 100_000, id="deep"),
        {"version": "1"},
        {"puzzle": "another"},
        {"letters": [[9, 9, "A"]]},
        {"letters": [[0, 0, 5]], "revealed": [], "marked": []},
        {"marked": [[[], 1]]},
        {"cursor": None},
    ],
)
def test_a_damaged_file_is_reported_and_kept(file, damage):
    data = damage if isinstance(damage, bytes) else changed(**damage)
    for n in (1, 2):
        file.write_bytes(data)
        (warning,) = typed("p").take_warnings()
        kept = Path(f"{file}.damaged-{n}")
        assert "damaged" in warning and str(kept) in warning
        assert kept.read_bytes() == data
    assert Session(SMALL).resumed


def test_a_newer_file_is_reported_and_never_replaced(file):
    file.write_bytes(changed(version=2))
    session = typed("p")
    assert "newer" in session.take_warnings()[0]
    assert not session.is_saved
    assert file.read_bytes() == changed(version=2)


def test_a_file_that_cannot_be_read_is_reported(file):
    file.mkdir()
    assert "cannot be opened" in typed("p").take_warnings()[0]


def test_an_unwritable_folder_is_reported_once_and_tried_again(data_folder):
    data_folder.write_text("in the way")
    session = typed("p")
    session.update(session.game.type("l"))
    (warning,) = session.take_warnings()
    assert "not being saved" in warning and not session.is_saved
    data_folder.unlink()
    session.update(session.game.type("a"))
    assert session.is_saved and len(Session(SMALL).game.letters) == 3
