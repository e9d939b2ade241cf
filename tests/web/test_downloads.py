"""The preview, the download and the command that is shown all give the same thing."""

import json
import shlex

import pytest

from tests.web.support import CLUED, POND, WEEKS, by_command, error_of, said
from tests.words.support import xlsx
from wspdf.kinds import registry
from wspdf.web.fields import fields

NASTY = """<script>alert(1)</script> & "it's" $HOME `id` \\ !"""
EVERY_OPTION = {
    "section": "Pond",
    "merge": True,
    "encoding": "utf-8",
    "split": "lines",
    "headings": "marked",
    "columns": "1",
    "no_articles": True,
    "sheet_lang": "fr",
    "pictures": True,
    "style": True,
    "type_size": "17.5",
    "pick": "4",
    "min_length": "3",
    "max_length": "10",
    "lang": "es",
    "accents": "fold",
    "count": "3",
    "seed": "0",
    "level": "hard",
    "directions": "R,D,UL",
    "size": "14x13",
    "scale": "2.25",
    "no_overlap": True,
    "shape": "circle",
    "message": "Well done",
    "bonus": "mud, lily pad",
    "title": "--help",
    "instructions": "Find them",
    "footer": "Room 4",
    "case": "lower",
    "list": "scrambled",
    "word_bank": True,
    "hints": True,
    "example": True,
    "paper": "30x20",
    "large_print": True,
    "font": "atkinson",
    "key": "after",
    "keys_per_page": "2",
    "per_page": "2",
    "duplex": True,
    "booklet": True,
}
ORDERS = {
    "plain words": {"text": "frog, newt, heron, won't"},
    "shell characters": {
        "text": '# WORDS\nfrog: $HOME `id` \\n\nWORDS: it\'s "so"\nnewt: a & b',
        "options": {"title": NASTY, "list": "clues"},
    },
    "key booklet": {"theme": "space", "options": {"pick": "6", "count": "3", "key": "only"}},
    "crossword": {"kind": "crossword", "text": CLUED, "options": {"islands": True, "size": "9x8"}},
    "packet": {"kind": "pack", "text": CLUED, "options": {"names": "Zoë, easy\nBen"}},
    "ticked": {
        "kind": "pack",
        "sheets": ["practice", "scramble"],
        "text": POND,
        "options": {"keys_per_page": "1"},
    },
    "bingo": {"kind": "bingo", "theme": "farm", "options": {"count": "3"}},
    "names": {"text": POND, "options": {"names": "Zoë, easy\nBen O'Neil, hard"}},
    "workbook": {"fileName": "-it's a list.xlsx", "options": {"section": "Week 2"}},
    "every option": {"text": f"# Pond\n{POND}# Farm\ncow\npig", "options": EVERY_OPTION},
}


def test_every_option_of_a_word_search_is_tried():
    offered = {
        name for name in fields().keys() - {"sheets"} if registry.get("wordsearch").takes(name)
    }
    assert offered == {*EVERY_OPTION, "names"}


@pytest.mark.parametrize("order", ORDERS.values(), ids=ORDERS)
def test_the_command_makes_the_same_bytes(order, client, tmp_path):
    file = xlsx(WEEKS) if "fileName" in order else None
    shown = client.preview(order, file)
    assert shown["complete"]
    if file:
        (tmp_path / shown["listFile"]).write_bytes(file)
    if shown["namesFile"]:
        (tmp_path / shown["namesFile"]).write_text(order["options"]["names"], "utf-8")
    download = client.post("/download/pdf", order, file)
    name = json.loads(download.headers["Wspdf-Download"])["name"]
    assert shlex.split(shown["command"].split(" <<")[0])[-1] == name
    assert by_command(shown["command"], tmp_path) == download.data


@pytest.mark.parametrize("format", ["html", "json"])
def test_the_other_downloads_match_the_command_too(format, client, cli, tmp_path):
    order = {"theme": "farm", "options": {"pick": "6", "count": "2"}}
    *arguments, _ = shlex.split(client.preview(order)["command"])[1:]
    assert cli(*arguments, f"farm.{format}").status == 0
    made = (tmp_path / f"farm.{format}").read_bytes()
    assert client.post(f"/download/{format}", order).data == made


def test_each_page_of_the_preview_is_a_page_of_the_file(client, cli, tmp_path):
    order = {"theme": "farm", "options": {"pick": "6", "count": "3", "keys_per_page": "2"}}
    *arguments, _ = shlex.split(client.preview(order)["command"])[1:]
    assert cli(*arguments, "p.svg").status == 0
    for index in range(3):
        shown = client.preview(order | {"sheet": index, "key": index})
        assert shown["sheet"]["svg"] == (tmp_path / f"p-{index + 1}.svg").read_text("utf-8")
        last = min(index + 1, 2)
        assert shown["key"]["svg"] == (tmp_path / f"p-key-{last}.svg").read_text("utf-8")
    assert shown["summary"] == "3 word searches, 5 pages"


@pytest.mark.parametrize(
    ("options", "is_early"),
    [
        ({"count": "3", "pick": "4"}, True),
        ({"names": "Ana\nBen\nCleo", "key": "after", "duplex": True}, True),
        ({"names": "Ana\nBen\nCleo, hard", "pick": "4"}, True),
        ({"count": "3", "per_page": "2"}, False),
        ({"count": "3", "booklet": True}, False),
    ],
)
def test_the_first_reply_for_a_class_set_shows_its_real_first_pages(options, is_early, client):
    order = {"text": POND, "options": options}
    first, whole = client.preview(order | {"opening": True}), client.preview(order)
    assert (first["complete"], whole["complete"]) == (not is_early, True)
    for side in ("sheet", "key"):
        assert (first[side] or {}).get("svg") == (whole[side] or {}).get("svg")
    assert client.preview(order | {"opening": True})["complete"]


@pytest.mark.parametrize(
    ("title", "name"),
    [(NASTY, "script-alert-1-script-it-s-home-id.pdf"), ("../Ζώα\r\nX: y", "ζώα-x-y.pdf")],
)
def test_a_title_gives_a_harmless_file_name(title, name, client):
    download = client.post("/download/pdf", {"text": POND, "options": {"title": title}})
    assert json.loads(download.headers["Wspdf-Download"])["name"] == name
    assert download.headers["Content-Disposition"].startswith("attachment; filename=")
    assert not set("<>/&\r\n") & set(download.headers["Content-Disposition"])


@pytest.mark.parametrize("kind", registry.NAMES)
def test_every_kind_is_offered_and_its_first_sheet_comes_early(kind, client):
    assert f'name="kind" value="{kind}"' in client.open("/").text
    order = {"kind": kind, "theme": "farm", "options": {"pick": "9", "count": "3"}}
    first, whole = client.preview(order | {"opening": True}), client.preview(order)
    assert (first["complete"], whole["kinds"]) == (False, [kind])
    # Bingo deals its words among all the cards.
    assert first["sheet"]["svg"] == whole["sheet"]["svg"] or kind == "bingo"


def test_a_download_holds_the_lists_that_the_preview_leaves_out(client, monkeypatch):
    monkeypatch.setattr("wspdf.web.limits.PUZZLES", 2)
    order, file = {"fileName": "term.xlsx"}, xlsx(WEEKS)
    shown = client.preview(order, file)
    assert (shown["summary"], shown["sheet"]["count"]) == ("3 word searches", 2)
    assert any("the download all 3" in said(each) for each in shown["messages"])
    assert len(client.post("/download/json", order, file).json["puzzles"]) == 3


@pytest.mark.parametrize("changes", [{}, {"hints": False, "title": "Again", "key": "none"}])
def test_saved_puzzles_are_printed_as_the_command_prints_them(changes, client, tmp_path):
    made = {"kind": "pack", "text": CLUED, "options": {"hints": True, "paper": "a5"}}
    saved = client.post("/download/json", made).data
    (tmp_path / "week.json").write_bytes(saved)
    order = {"fileName": "week.json", "changes": changes}
    shown = client.preview(order, saved)
    assert shown["saved"]["settings"].items() >= {"hints": True, "paper": "a5"}.items()
    printed = client.post("/download/pdf", order, saved).data
    assert printed == by_command(shown["command"], tmp_path)
    assert (printed == client.post("/download/pdf", made).data) == (not changes)


def test_a_saved_option_can_be_cleared_and_a_damaged_file_is_explained(client):
    saved = client.post("/download/json", {"text": POND, "options": {"footer": "Room 4"}}).data
    order = {"fileName": "pond.json"}
    assert "Room 4" in client.preview(order, saved)["sheet"]["svg"]
    assert (
        "Room 4" not in client.preview(order | {"changes": {"footer": ""}}, saved)["sheet"]["svg"]
    )
    error = error_of(client.preview(order, saved[:-30]))
    assert (error["beside"], error["place"][:9]) == ("words", "pond.json")
