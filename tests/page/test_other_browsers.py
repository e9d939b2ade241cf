"""The main job of wspdf.html, and of the playable file, from the disk in Firefox and in WebKit."""

import base64
import json

import pytest

from tests.page import webdriver
from tests.web.support import CLUED, by_command
from wspdf.core.puzzle import STEPS

# The browser's own dialogue for saving cannot be driven, so the file is taken from its link.
CATCH = """
const create = URL.createObjectURL, blobs = {};
URL.createObjectURL = (blob) => { const href = create(blob); blobs[href] = blob; return href; };
window.caught = new Promise((resolve) => {
    HTMLAnchorElement.prototype.click = function () {
        const reader = new FileReader();
        reader.onload = () => resolve(reader.result.split(",")[1]);
        reader.readAsDataURL(blobs[this.href]);
    };
});
"""


@pytest.fixture(scope="module", params=webdriver.BROWSERS)
def other(request, tmp_path_factory):
    with webdriver.started(request.param, tmp_path_factory.mktemp(request.param)) as browser:
        yield browser


def settle(browser):
    browser.find("#stage:is([data-state=ready], [data-state=failed])")
    assert browser.run("return document.querySelector('.messages .error')?.textContent") is None


def test_a_class_set_and_a_packet_have_the_bytes_of_the_command(other, built, tmp_path):
    other.open(built)
    other.find("#order:not([inert])")
    other.type("#text", CLUED.replace("\n", "\ue007"))
    other.click("#fold-names summary")
    other.type("#names", "Ana, easy\ue007Zoë, hard")
    (tmp_path / "names.txt").write_text("Ana, easy\nZoë, hard", "utf-8")
    for kind, summary in (("wordsearch", "2 word searches"), ("pack", "2 packets")):
        other.click(f"[name=kind][value={kind}]")
        settle(other)
        assert other.text("#summary").startswith(summary)
        assert other.run("return document.getElementById('groups').offsetHeight") > 0
        shown = (
            "const i = document.querySelector('figure img'); return i.decode().then(() => i.width)"
        )
        assert other.run(shown) > 200
        other.run(CATCH)
        other.click("#download")
        data = base64.b64decode(other.run("return window.caught"))
        assert data == by_command(other.text("#command"), tmp_path)


@pytest.mark.parametrize("command", ["make", "crossword"])
def test_the_playable_file_can_be_solved(command, other, cli, tmp_path):
    (tmp_path / "words.txt").write_text(CLUED)
    assert cli(command, "words.txt", "--seed", "1", "-o", "p.html", "-o", "p.json").status == 0
    [puzzle] = json.loads((tmp_path / "p.json").read_bytes())["puzzles"]
    other.open(tmp_path / "p.html")
    for entry in puzzle["entries"]:
        assert "Well done" not in other.text("#screen")
        down, right = STEPS[entry["direction"]]
        cells = [
            f'#screen [data-cell="{entry["row"] + i * down},{entry["col"] + i * right}"]'
            for i in range(len(entry["text"]))
        ]
        if command == "make":
            other.drag(cells[0], cells[-1])
        else:
            for cell, letter in zip(cells, entry["text"], strict=True):
                other.drag(cell, cell)
                other.keys(letter)
    assert "Well done" in other.text("#screen")
