import base64
import io
import json
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import uharfbuzz as hb
from PIL import Image, ImageChops, ImageFilter

from benchmarks.naive import readings
from wspdf.formats import png, svg
from wspdf.formats.pdf import file
from wspdf.layout.pages import Document, Page, Picture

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
    options = "--lang", "en", "--key", "only", "--title", "Boo 🎃 🧑\u200d🌾"
    cli("make", "--words", words, *options, "-o", "a.svg", "-o", "a.png")
    page.set_viewport_size({"width": 816, "height": 1056})
    page.goto(Path("a.svg").resolve().as_uri())
    page.evaluate("document.fonts.ready")
    drawn = Image.open(io.BytesIO(page.screenshot())).convert("L")
    printed = Image.open("a.png").convert("L").resize(drawn.size, Image.Resampling.BOX)
    blurred = (each.filter(ImageFilter.GaussianBlur(2)) for each in (drawn, printed))
    assert ImageChops.difference(*blurred).getextrema()[1] < 60
    assert printed.getextrema()[0] < 10


def test_pictures_have_alternative_text():
    items = Picture(0, 0, 50, "🐄", 'a <"cow">'), Picture(50, 0, 50, "🧑\u200d🌾", "fermière")
    page = Page(100, 50, items)
    paths = ElementTree.fromstring(svg.write(page, "x", "en")).findall(".//{*}path[@role='img']")
    assert [each.get("aria-label") for each in paths] == ['a <"cow">', "fermière"]
    [data] = png.pictures(file.write(Document("x", "en", (page,))))
    picture = Image.open(io.BytesIO(data))
    assert picture.info["Description"] == 'a <"cow">, fermière'
    assert picture.getextrema() == (0, 255) and round(picture.info["dpi"][0]) == 200


def test_an_embedded_font_has_its_licence_and_no_reserved_name(cli):
    cli("make", "--words", WORDS, "--key", "none", "-o", "a.svg", "-o", "a.html")
    ids = hb.OTNameIdPredefined
    for name in "a.svg", "a.html":
        fonts = re.findall(r"font/ttf;base64,([^)]+)", Path(name).read_text("utf-8"))
        assert fonts
        for face in (hb.Face(base64.b64decode(each)) for each in fonts):
            named = {number for number, _ in face.list_names() if "Andika" in face.get_name(number)}
            assert named <= {ids.COPYRIGHT, ids.LICENSE}
            assert "SIL International" in face.get_name(ids.COPYRIGHT)
            assert "PERMISSION & CONDITIONS" in face.get_name(ids.LICENSE)


def test_pdf_and_png_have_the_same_bytes_without_pillow(cli):
    arguments = ["make", "--words", WORDS, "--seed", "1", "--key", "none", "--paper", "a4"]
    cli(*arguments, "-o", "a.pdf", "-o", "a.png")
    script = (
        "import sys; sys.modules['PIL'] = None; from wspdf.cli.main import run;"
        "sys.exit(run(sys.argv[1:]))"
    )
    outputs = ["-o", Path("b.pdf").resolve(), "-o", Path("b.png").resolve()]
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", script, *arguments, *outputs], cwd=root, check=True)
    for suffix in "pdf", "png":
        assert Path(f"a.{suffix}").read_bytes() == Path(f"b.{suffix}").read_bytes()
