"""What .ipuz, .puz and colon files all do with what they have no field for."""

import pytest

from tests.kinds.crossword.samples import SQUARE, built, changed, laid
from wspdf.core.diagnostics import WspdfError
from wspdf.formats import colon, ipuz, puz
from wspdf.formats.loading import loads
from wspdf.kinds.crossword.verify import faults

pytestmark = pytest.mark.parametrize("module", [ipuz, puz, colon])


def round_trip(module, puzzle):
    data, notes = module.write([puzzle])
    [back] = loads(data, "x").puzzles
    assert faults(back) == []
    return back, " ".join(note.message for note in notes)


def test_islands_stay_meant_and_a_message_is_named(module):
    puzzle, _ = built(["cat", "hat", "jump"], islands=True, message="map")
    back, notes = round_trip(module, puzzle)
    assert (back.grid, back.body.islands, back.intro) == (puzzle.grid, True, "")
    assert "does not hold the hidden message" in notes


def test_a_picture_becomes_an_emoji_and_an_article_is_left_out(module):
    puzzle = changed(laid(*SQUARE), 1, text="a tree", hidden="tree", clue=None, picture="🌳")
    back, notes = round_trip(module, puzzle)
    assert ("TREE", "🌳") in {(entry.text.upper(), entry.clue) for entry in back.entries}
    assert "emoji" in notes and "take no squares" in notes


@pytest.mark.parametrize(("lang", "words"), [("nl", "ijsbeer rijst"), ("fr", "cœur sœurs")])
def test_ij_and_oe_keep_their_squares(module, lang, words):
    puzzle, _ = built(words.split(), lang=lang)
    back, _ = round_trip(module, puzzle)
    assert str(back.grid).replace("Ĳ", "IJ") == str(puzzle.grid).replace("Ĳ", "IJ")


@pytest.mark.parametrize("kind", ["scramble", "matching", "practice", "bingo"])
def test_another_kind_is_refused(module, kind):
    with pytest.raises(WspdfError, match=f"cannot hold a .*{kind}"):
        module.write([laid(*SQUARE), laid(*SQUARE, kind=kind)])
