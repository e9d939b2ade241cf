"""What the playable file holds, seen without a browser."""

import base64
import json
import re
import subprocess
import sys

import pytest
import uharfbuzz as hb

from tests.formats.playable.support import CROSS, SEARCH, SECRETS, data_of, source, word
from wspdf.core.alphabet import spell
from wspdf.core.diagnostics import WspdfError
from wspdf.core.options import Options
from wspdf.core.puzzle import Puzzle
from wspdf.core.sheet import Listing, typed
from wspdf.formats.html import games
from wspdf.kinds import registry


@pytest.mark.parametrize(
    ("puzzle", "options"),
    [(CROSS, {})]
    + [(SECRETS, {"list": mode}) for mode in ("clues", "scrambled", "missing-vowels", "none")],
)
def test_answers_are_neither_in_the_source_nor_behind_base64(puzzle, options):
    (described,) = data_of(source(puzzle, **options))["puzzles"]
    decoded = base64.b64decode(described.pop("sealed")).decode("latin-1")
    readable = (json.dumps(described) + decoded).lower()
    for secret in (*(entry.text for entry in puzzle.entries), "hi, you", '"ends"', '"answer"'):
        assert not re.search(rf"(?<!\w){secret}(?!\w)", readable)
    assert described["loops"] == []
    assert not described["boxed"] or not any(cell for row in described["rows"] for cell in row)


def test_the_same_input_gives_the_same_bytes_in_any_process(tmp_path, monkeypatch):
    made = []
    for hashing in ("1", "2"):
        monkeypatch.setenv("PYTHONHASHSEED", hashing)
        path = tmp_path / f"{hashing}.html"
        command = ["crossword", "--words", "café,école,élève,crêpe", "--seed", "3", "-o", path]
        subprocess.run([sys.executable, "-m", "wspdf", *command], check=True, capture_output=True)
        made.append(path.read_bytes())
    assert made[0] == made[1]


def test_fonts_are_subset_and_a_batch_shares_them():
    one, many = source(SEARCH), source(*[SEARCH] * 30)
    assert one.count(b"data:font/ttf") == many.count(b"data:font/ttf") > 0
    assert len(one) < 150_000
    assert len(many) - len(one) < 29 * 2000


def test_an_unknown_font_is_refused():
    with pytest.raises(WspdfError, match="There is no font"):
        source(SEARCH, font="comic")


@pytest.mark.parametrize("mode", ["words", "scrambled", "missing-vowels"])
@pytest.mark.parametrize("case", ["upper", "lower"])
@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "cat,cot,act,ice cream,yo-yo,we're,were,queue,İzmir"),
        ("de", "Straße,Bär,Öl"),
        ("tr", "ılık,iki,İzmir"),
        ("el", "σκύλος,γάτα,προϊόν"),
    ],
)
def test_every_line_of_a_list_is_tied_to_its_word(mode, case, lang, words):
    entries = tuple(word(text, n, 0, "R", lang=lang) for n, text in enumerate(words.split(",")))
    grid = tuple((*entry.cells, *"X" * 10)[:10] for entry in entries)
    puzzle = Puzzle("wordsearch", "", grid, entries, lang)
    options = Options(list=mode, case=case, example=True)
    sheet = registry.get("wordsearch").sheet(puzzle, options)
    tied = games.of(puzzle, sheet, options).answers["words"]
    assert sorted(each["line"] for each in tied) == [(0, n) for n in range(len(entries))]
    for entry, each in zip(entries, tied, strict=True):
        prompt = typed(sheet.every(Listing)[0].items[each["line"][1]].text)
        assert set(spell(prompt, lang, True)) <= set(spell(entry.text, lang, True))


def test_embedded_fonts_have_their_licence_and_no_reserved_name():
    page = source(SEARCH._replace(title="Pets 🎃"), style="playful").decode()
    fonts = [hb.Face(base64.b64decode(each)) for each in re.findall(r"ttf;base64,([^)]+)", page)]
    ids = hb.OTNameIdPredefined
    assert {font.get_name(ids.FONT_FAMILY) for font in fonts} == {"wspdf subset"}
    assert all("PERMISSION & CONDITIONS" in font.get_name(ids.LICENSE) for font in fonts)
    assert any(ord("🎃") in font.unicodes for font in fonts)


def test_every_puzzle_of_a_file_has_a_name_of_its_own():
    def names(*puzzles):
        return [each["name"] for each in data_of(source(*puzzles))["puzzles"]]

    ada, cross = SEARCH._replace(pupil="Ada"), CROSS._replace(title="Pets", pupil="Ada")
    assert names(SEARCH, SEARCH._replace(number=2)) == ["Version 1", "Version 2"]
    assert names(ada, cross) == ["Ada · Word search", "Ada · Crossword"]
    assert names(ada, ada) == ["Ada · Version 1", "Ada · Version 1 (2)"]


def test_a_roster_gives_each_pupil_their_own_arrows_type_and_font(cli, tmp_path):
    roster = "Name,Level,Large print,Font\nAda,easy,20,atkinson\nBen,hard,,\n"
    (tmp_path / "class.csv").write_text(roster)
    made = cli("make", "--words", "owl,fox,deer", "--names", "class.csv", "-o", "p.html")
    assert made.status == 0
    ada, ben = data_of((tmp_path / "p.html").read_bytes())["puzzles"]
    assert set(ada["arrows"]) < set(ben["arrows"])
    assert (ada["typeSize"], ben["typeSize"]) == (20, 0)
    assert ada["font"] != ben["font"]


def test_a_kind_that_cannot_be_played_is_refused(cli, tmp_path):
    made = cli("pack", "--words", "owl,fox,wolf", "--sheets", "wordsearch,scramble", "-o", "p.html")
    assert made.status == 1
    assert "holds only word searches and crosswords" in made.err
    assert not (tmp_path / "p.html").exists()
