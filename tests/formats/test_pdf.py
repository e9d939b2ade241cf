import json
import subprocess
import sys
from pathlib import Path

import pypdf
import pypdfium2
import pytest

from tests.conftest import missing
from tests.making import common
from wspdf.core.diagnostics import WspdfError
from wspdf.formats.pdf import file
from wspdf.formats.pdf.content import Painter
from wspdf.layout.pages import Document, Ink, Letters, Page, Panel, Text
from wspdf.layout.text.shaping import shape
from wspdf.layout.text.typefaces import Font

SCRIPTS = {
    "pl": "żółw, książka, źródło",
    "tr": "ışık, İzmir, dağ",
    "vi": "trường học, nước, Việt Nam",
    "el": "θάλασσα, ήλιος, γάτα",
    "ru": "школа, ёжик, книга",
    "he": "שלום, כלב, חתול",
    "ar": "مدرسة, سلام, كتاب",
    "hi": "विद्यालय, किताब, कृष्ण",
    "th": "โรงเรียน, น้ำแข็ง, ช้าง",
    "zh": "学校, 图书馆, 熊猫",
}


def run(*command):
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


@pytest.mark.parametrize("case", ["upper", "lower"])
def test_the_grid_can_be_read_back_from_the_sheet_and_the_key(cli, case):
    words = ", ".join(common(20))
    assert cli("make", "--words", words, "--case", case, "-o", "a.pdf", "-o", "a.json").status == 0
    grid = json.loads(Path("a.json").read_text())["puzzles"][0]["grid"]
    letters = getattr("".join(map("".join, grid)), case)()
    for page in pypdf.PdfReader("a.pdf").pages:
        assert letters in "".join(page.extract_text().split())


def test_each_letter_is_centred_in_its_cell_as_a_reader_measures_it():
    rows = ("W", "I", None, "L", "M"), ("", "I", "I", "W", "T")
    grid = Letters(10, 40, 33.3, rows, (Ink(Font("andika", "en"), 20),))
    pdf = pypdfium2.PdfDocument(file.write(Document("x", "en", (Page(200, 99, (grid,)),))))
    text = pdf[0].get_textpage()
    letters = [i for i in range(text.count_chars()) if text.get_text_range(i, 1).isalpha()]
    boxes = [text.get_charbox(i, loose=True) for i in letters]
    centres = [10 + 33.3 * (col + 0.5) for row in rows for col, cell in enumerate(row) if cell]
    assert [(left + right) / 2 for left, _, right, _ in boxes] == pytest.approx(centres, abs=0.1)


def test_a_sheet_has_no_trace_of_where_the_words_are(cli):
    cli(
        "make",
        "--theme",
        "animals",
        "--pick",
        "8",
        "--list",
        "clues",
        "--key",
        "none",
        "-o",
        "a.pdf",
        "-o",
        "a.json",
    )
    [page] = pypdf.PdfReader("a.pdf").pages
    entries = json.loads(Path("a.json").read_text())["puzzles"][0]["entries"]
    assert not {entry["text"] for entry in entries} & set(page.extract_text().split())
    stream = page.get_contents().get_data()
    assert stream.split(b" TL ")[1].split(b"ET")[0].count(b"Tf") == 0  # one ink for the whole grid


def test_a_batch_has_a_title_a_language_and_bookmarks(cli):
    title = "Año (1) \\ <b>"
    cli(
        "make",
        "--words",
        "niño, árbol",
        "--lang",
        "es",
        "--count",
        "2",
        "--title",
        title,
        "-o",
        "a.pdf",
    )
    pdf = pypdf.PdfReader("a.pdf")
    assert (pdf.metadata.title, pdf.root_object["/Lang"]) == (title, "es")
    first, second, keys, inside = pdf.outline
    assert first.title == f"{title} · Versión 1"
    assert [pdf.get_destination_page_number(m) for m in (first, second, keys, *inside)] == [
        0,
        1,
        2,
        2,
        3,
    ]


@pytest.mark.parametrize("lang", SCRIPTS)
def test_every_script_gives_a_sound_file_whose_text_can_be_copied(cli, program, lang):
    if lang == "zh":
        try:
            shape("学", Font("andika", "zh"))
        except WspdfError:
            missing("there is no Chinese font on this system")
    assert cli("make", "--words", SCRIPTS[lang], "--lang", lang, "-o", "a.pdf").status == 0
    assert "No syntax or stream encoding errors" in run(program("qpdf"), "--check", "a.pdf")
    fonts = run(program("pdffonts"), "a.pdf").splitlines()[2:]
    assert fonts and all(line.split()[-5:-2] == ["yes"] * 3 for line in fonts)
    copied = run(program("pdftotext"), "-l", "1", "a.pdf", "-")
    assert [word for word in SCRIPTS[lang].split(", ") if word not in copied] == []


@pytest.mark.parametrize(
    "font", ["atkinson", Path(__file__).parents[2] / "fonts/NotoSans-Bold.ttf"]
)
def test_another_font(cli, font):
    cli("make", "--words", "cat, dog", "--font", font, "-o", "a.pdf")
    names = [
        f["/BaseFont"]
        for f in pypdf.PdfReader("a.pdf").pages[0]["/Resources"]["/Font"].values()
        for f in [f.get_object()]
    ]
    assert any(("Atkinson" if font == "atkinson" else "NotoSans-Bold") in name for name in names)


@pytest.mark.parametrize("lang", ["hi", "ar"])
def test_workers_give_the_same_bytes_though_each_meets_other_glyphs(lang):
    def written(painters):
        words = SCRIPTS[lang].split(", ")
        lines = [Text(9, 20, 12, shape(f"{word} (a)", Font("andika", lang))) for word in words]
        order = list(enumerate(lines))[:: 1 if len(painters) == 1 else -1]
        panels = {n: painters[n % len(painters)].paint((line,), True) for n, line in order}
        pages = tuple(Page(99, 99, (Panel(n),)) for n in range(len(lines)))
        return file.write(Document("x", lang, pages), panels)

    assert written([Painter()]) == written([Painter(), Painter()])


def test_pillow_is_not_loaded_for_a_pdf_and_reportlab_can_still_use_it(tmp_path):
    script = f"""
import sys, wspdf
wspdf.WordSearchPuzzle(["cat", "dog"], seed=1).save({str(tmp_path / "a.pdf")!r})
assert "PIL.Image" not in sys.modules
from PIL import Image
from reportlab.lib.utils import ImageReader
assert Image is sys.modules["PIL.Image"]
assert ImageReader(Image.new("L", (3, 2))).getSize() == (3, 2)
"""
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True)
