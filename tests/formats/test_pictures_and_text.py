import io
import json
import re
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageFilter

from benchmarks.naive import readings

WORDS = "before, ice cream, cat"


def test_key_lines_count_from_0_and_say_so(cli):
    out = cli("make", "--words", WORDS, "-o", "-", "-o", "a.json").out
    [puzzle] = json.loads(Path("a.json").read_text())["puzzles"]
    assert "".join(" ".join(row) + "\n" for row in puzzle["grid"]) in out
    assert "counted from 0" in out
    lines = re.findall(r"^([A-Z]+)\[(\d+)\]\[(\d+)\]([RLDU]+)$", out, re.MULTILINE)
    assert [line[0] for line in lines] == ["BEFORE", "CAT", "ICECREAM"]
    for word, row, col, _ in lines:
        [place] = readings(puzzle["grid"], [word])[word]
        assert (int(row), int(col)) in place and puzzle["grid"][int(row)][int(col)] == word[0]


def test_text_in_an_svg_stays_text(cli):
    title = '<script>alert(1)</script> & "co"'
    assert cli("make", "--words", WORDS, "--title", title, "-o", "a.svg").status == 0
    for name in ("a.svg", "a-key.svg"):
        elements = list(ElementTree.parse(name).iter())
        assert title in [each.text for each in elements if each.tag.endswith("text")]
        assert not [each for each in elements if each.tag.endswith("script")]


def test_each_page_is_a_picture_of_its_own(cli):
    cli("make", "--words", WORDS, "--count", "2", "--keys-per-page", "2", "-o", "a.png")
    assert sorted(path.name for path in Path().iterdir()) == ["a-1.png", "a-2.png", "a-key.png"]
    assert Image.open("a-1.png").size == (1700, 2200)


def test_a_browser_draws_the_svg_as_the_pdf_prints(cli, page):
    words = "שלום, כלב, cat, किताब, مدرسة"
    cli("make", "--words", words, "--lang", "en", "--key", "only", "-o", "a.svg", "-o", "a.png")
    page.set_viewport_size({"width": 816, "height": 1056})
    page.goto(Path("a.svg").resolve().as_uri())
    page.evaluate("document.fonts.ready")
    drawn = Image.open(io.BytesIO(page.screenshot())).convert("L")
    printed = Image.open("a.png").convert("L").resize(drawn.size, Image.Resampling.BOX)
    blurred = (each.filter(ImageFilter.GaussianBlur(2)) for each in (drawn, printed))
    assert ImageChops.difference(*blurred).getextrema()[1] < 60
    assert printed.getextrema()[0] < 10
