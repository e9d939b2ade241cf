"""The tags of a PDF: valid, in reading order, and giving nothing away."""

import io
import json
import os
import re
import subprocess
from pathlib import Path

import pypdf
import pytest

from wspdf.formats import png
from wspdf.formats.pdf import file
from wspdf.formats.pdf.content import Painter
from wspdf.kinds import registry
from wspdf.layout.pages import (
    Document,
    Group,
    Ink,
    Labels,
    Letters,
    Lines,
    Page,
    Panel,
    Picture,
    Text,
    tagged,
)
from wspdf.layout.text.shaping import shape
from wspdf.layout.text.typefaces import Font

FONT = Font("andika", "en")
INK = Ink(FONT, 12)
BOOK = """title = "Pets & <friends>"
author = "A. N. Author"
introduction = "Find the words."
[[chapter]]
theme = "animals"
count = 2
pick = 8
[[chapter]]
kind = "crossword"
theme = "space"
count = 1
pick = 6
"""


def text(words, y=20):
    return Text(10, y, 12, shape(words, FONT))


def rule():
    return Lines(((0, 5, 90, 5),))


def odd_nesting():
    """What layout may hand over, though PDF/UA allows none of it as it stands."""
    listed = [
        text("bare"),
        rule(),
        Picture(0, 0, 9, "🐄", "cow"),
        tagged("heading", [text("head")]),
        tagged(
            "list", [tagged("item", [text("one"), rule(), text("two"), Picture(0, 0, 9, "🐕")])]
        ),
        tagged("part", [text("chat")], lang="fr"),
    ]
    return (
        tagged("paragraph", [text("last")], order=1),
        tagged("heading", [text("first")]),
        tagged("list", listed),
        tagged("item", [rule()], alt="blank"),
        tagged("list", []),
        Letters(0, 50, 20, ((None, ""), ("A", None)), (INK,)),
        tagged("decoration", [text("unread"), tagged("title", [text("unread")])]),
    )


def written(items, panels=None, **options):
    return file.write(Document("x", "en", (Page(200, 200, items),)), panels, **options)


def spoken(source):
    """Each passage as a screen reader meets it: its tag, and its text."""
    pdf = pypdf.PdfReader(io.BytesIO(source) if isinstance(source, bytes) else source)
    marks = {page.indirect_reference.idnum: marked(page) for page in pdf.pages}

    def words(element):
        if "/Alt" in element:
            return f" {element['/Alt']} "
        if "/ActualText" in element:
            return element["/ActualText"]
        page = marks.get(element.raw_get("/Pg").idnum) if "/Pg" in element else None
        return "".join(
            page[k] if isinstance(k, int) else words(k.get_object()) for k in element["/K"]
        )

    def passages(element):
        if element["/S"] in ("/Document", "/Sect", "/Div", "/L"):
            return [each for kid in element["/K"] for each in passages(kid.get_object())]
        return [(element["/S"][1:], " ".join(words(element).split()))]

    return passages(pdf.root_object["/StructTreeRoot"]["/K"])


def marked(page):
    """The text of each marked piece, by the page's own fonts."""
    fonts = {}
    for name, font in page["/Resources"]["/Font"].items():
        pairs = re.findall(r"<(\w+)> <(\w+)>\n", font["/ToUnicode"].get_data().decode())
        fonts[name] = {
            glyph: bytes.fromhex(meaning).decode("utf-16-be") for glyph, meaning in pairs
        }
    found, mark = {}, None
    stream = page.get_contents().get_data().decode()
    pattern = r"MCID (\d+)|(Artifact)|(/F\S+) \S+ Tf|<(?!feff)([0-9a-f]+)>"
    for number, artifact, name, glyphs in re.findall(pattern, stream):
        if number or artifact:
            mark = int(number) if number else None
            assert mark is None or mark not in found
            found[mark] = ""
        elif name:
            font = fonts[name]
        else:
            found[mark] += "".join(font[each] for each in re.findall("....", glyphs))
    return found


def test_every_kind_of_file_passes_pdf_ua(cli, program):
    Path("book.toml").write_text(BOOK)
    Path("class.csv").write_text("Name\nAda\nשרה\n", "utf-8")
    Path("odd.pdf").write_bytes(written(odd_nesting()))
    animals = "--theme", "animals", "--pick", "6"
    hebrew = "--words", "שלום, כלב, חתול, בית", "--title", "חיות (room 3)"
    runs = [
        ("make", *animals, "--names", "class.csv", "--keys-per-page", "2", "--duplex"),
        ("make", *animals, "--list", "missing-vowels", "--per-page", "2", "--shape", "heart"),
        ("make", *animals, "--key", "only", "--large-print", "--title", "Boo 🎃"),
        ("make", "--words", "cow, dog, cat", "--pictures", "--style", "playful"),
        ("make", *hebrew, "--count", "2", "--booklet"),
        ("make", *hebrew, "--sheet-lang", "en"),
        ("make", "--words", "مدرسة, سلام, كتاب"),
        ("make", "--words", "विद्यालय, किताब, कृष्ण"),
        ("make", "--words", "โรงเรียน, น้ำแข็ง, ช้าง"),
        ("crossword", *animals, "--word-bank", "--booklet"),
        ("crossword", *animals, "--hints"),
        ("pack", *animals, "--sheets", ",".join(registry.NAMES), "--pick", "9"),
        ("book", "book.toml"),
    ]
    for number, arguments in enumerate(runs):
        result = cli(*arguments, "--seed", "1", "-o", f"{number}.pdf")
        assert result.status == 0, result.err
    command = [program("verapdf"), "-f", "ua1", "--format", "text", "-v", *Path().glob("*.pdf")]
    quick = os.environ | {"JAVA_OPTS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"}
    report = subprocess.run(command, capture_output=True, text=True, env=quick).stdout
    assert [line[:4] for line in report.splitlines()] == ["PASS"] * (len(runs) + 1), report


@pytest.mark.parametrize("words", ["cat, horse, ice cream", "חתול, כלב, שלום"])
def test_a_sheet_is_read_from_its_title_to_its_list(cli, words):
    Path("class.txt").write_text("Ada\n")
    options = "--title", "Pets", "--names", "class.txt", "--key", "none"
    cli("make", "--words", words, *options, "-o", "a.pdf", "-o", "a.json")
    [puzzle] = json.loads(Path("a.json").read_text("utf-8"))["puzzles"]
    read = spoken("a.pdf")
    rows = [("P", " ".join(row if words.isascii() else row[::-1])) for row in puzzle["grid"]]
    listed = [("LI", word) for word in words.split(", ")]
    assert read[-len(rows + listed) :] == rows + listed
    assert read.index(("H1", "Pets")) < len(read) - len(rows + listed) - 1  # the instruction


def test_a_key_gives_each_word_with_its_own_position(cli):
    words = "cat, horse, zebra"
    cli("make", "--words", words, "--key", "only", "--seed", "1", "-o", "a.pdf", "-o", "a.json")
    [puzzle] = json.loads(Path("a.json").read_text())["puzzles"]
    items = [said for tag, said in spoken("a.pdf") if tag == "LI"]
    assert len(items) == 3
    for said, entry in zip(items, sorted(puzzle["entries"], key=lambda e: e["text"]), strict=True):
        assert said.startswith(f"{entry['text']} {entry['row'] + 1}, {entry['col'] + 1}")


@pytest.mark.parametrize(
    "arguments",
    [
        ("make", "--list", "clues"),
        ("make", "--list", "missing-vowels"),
        ("make", "--list", "pictures"),
        ("crossword", "--pictures"),
    ],
)
def test_the_tags_give_no_answer_away(cli, arguments):
    Path("words.txt").write_text("horse: You ride it\nsheep: It has wool\nsnake: It hisses\n")
    assert cli(*arguments, "words.txt", "--key", "none", "-o", "a.pdf").status == 0
    read = spoken("a.pdf")
    assert sum(tag == "LI" for tag, _ in read) == 3
    assert not re.search("horse|sheep|snake|🐎|🐑|🐍", str(read), re.IGNORECASE)


def test_whatever_holds_what_is_read_in_order_and_decoration_is_not():
    items = ["bare", "cow", "head", "one two 🐕", "chat"]
    last = ("P", "blank"), ("P", "A"), ("P", "last")
    expected = [("H1", "first"), *(("LI", each) for each in items), *last]
    assert spoken(written(odd_nesting())) == expected


@pytest.mark.parametrize("lines", [("one two", "three"), ("שלום (א)", "עולם")])
def test_the_lines_of_a_passage_do_not_run_together(lines):
    assert spoken(written((tagged("paragraph", map(text, lines)),))) == [("P", " ".join(lines))]


def test_the_columns_of_a_list_are_read_across():
    spots = (0, 20), (0, 40), (0, 60)
    columns = [Labels(spots, texts, INK, 0) for texts in (("a", "", "c"), ("1", "", ""))]
    assert spoken(written((tagged("list", columns),))) == [("LI", "a 1"), ("LI", "c")]


@pytest.mark.parametrize("alone", [False, True])
@pytest.mark.parametrize("before", [(), (text("top"),)])
def test_panels_that_share_a_page_keep_their_own_text(alone, before):
    painter, long = Painter(), tuple(text(str(n)) for n in range(30))
    panels = {n: painter.paint((text(n), Group(0, 0, long, 1, True)), alone) for n in "ab"}
    items = (*before, Panel("a"), Panel("b"), Panel("a"), text("end"))
    expected = [each for name in "aba" for each in (name, *map(str, range(30)))]
    read = [said for _, said in spoken(written(items, panels))]
    assert read == ["top"] * len(before) + expected + ["end"]


def test_pages_go_by_section():
    writer = file.Writer(out := io.BytesIO(), "en")
    for words, section in ("a", 0), ("key a", 1), ("b", 0), ("key b", 1):
        writer.add(Page(99, 99, (text(words),)), section=section)
    writer.finish("x")
    order = ["a", "b", "key a", "key b"]
    assert [page.extract_text().strip() for page in pypdf.PdfReader(out).pages] == order
    assert [said for _, said in spoken(out.getvalue())] == order


def test_tags_move_no_ink():
    rows = ("A", None, "W"), ("", "ש", "कि"), (None, None, None), ("I", None, "ป่")
    lines = [
        Text(10, 130 + 20 * at, 9 + 3 * at, shape(each, Font("andika", "he")))
        for at, each in enumerate(["חיות (room 3) בבית, שָׁלוֹם", "سلام (تحية) a", "किताब น้ำ (a)"])
    ]
    items = (Letters(60, 30, 24, rows, (INK,)), *lines, *odd_nesting()[:2])
    [with_tags], [without] = (png.pictures(written(items, tagged=each)) for each in (True, False))
    assert with_tags == without


def test_a_file_for_a_printer_has_nothing_but_ink(cli):
    Path("book.toml").write_text(
        BOOK.replace("count = 2", "count = 12").replace("Pets", "سلام किताब")
    )
    result = cli("book", "book.toml", "--print-ready", "-o", "a.pdf")
    assert result.status == 0, result.err
    pdf = pypdf.PdfReader("a.pdf")
    assert pdf.metadata is None and set(pdf.root_object) == {"/Type", "/Pages", "/PageMode"}
    for page in pdf.pages:
        assert not re.search(rb"BDC|BMC| Tr", page.get_contents().get_data())
