"""Whole books, read back from their PDFs."""

import re
import subprocess
from pathlib import Path

import pypdf
import pytest

from tests.book.support import ROOT, chapter, pages, puzzles, words
from wspdf.book import making
from wspdf.layout.book.page import least_gutter
from wspdf.pipeline.workers import Workers

TOP = 'title = "Book"\npaper = "6x9"\n'
SIX_LINES = """title = "Winter Puzzles"
paper = "6x9"
[[chapter]]
title = "Animals"
file = "animals.txt"
count = 20
pick = 12
"""


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    folder = tmp_path_factory.mktemp("example")
    outputs = [folder / "book.pdf", folder / "book.json"]
    making.save(ROOT / "examples/book/book.toml", outputs, workers=Workers(), options={})
    return folder, pages(outputs[0])


def references(book):
    """For each puzzle: its page and the page it points to; and the same of its solution."""
    sheets, keys = {}, {}
    for number, page in enumerate(book, 1):
        if there := re.search(r"Solution on page (\d+)", page.text):
            sheets.setdefault(
                int(re.search(r"Puzzle (\d+)", page.text)[1]), (number, int(there[1]))
            )
        named = re.findall(r"Puzzle (\d+) ·", page.text)
        for puzzle, back in zip(
            named, re.findall(r"Puzzle on page (\d+)", page.text), strict=False
        ):
            keys.setdefault(int(puzzle), (int(back), number))
    return sheets, keys


def assert_bound(book, gutter, rtl=False):
    assert len(book) % 2 == 0
    for number, page in enumerate(book, 1):
        if not page.margins:
            continue
        spine_left = number % 2 != rtl
        assert page.margins[0 if spine_left else 2] >= gutter
        assert min(page.margins) >= 18
        if number > 2:
            folio = page.foot[-len(str(number)) :] if spine_left else page.foot[: len(str(number))]
            assert "".join(char for _, char in folio) == str(number)
            assert (page.width - folio[-1][0] if spine_left else folio[0][0]) < 55


def test_the_example_has_100_sound_puzzles_and_repeats_no_word_in_a_chapter(example, cli):
    found = puzzles(example[0] / "book.json")
    assert [each["number"] for each in found] == list(range(1, 101))
    assert {each["kind"] for each in found} == {"wordsearch", "crossword"}
    for start in range(0, 100, 16):
        drawn = [word for each in found[start : start + 16] for word in words(each)]
        assert len(drawn) == len(set(drawn))
    assert cli("check", example[0] / "book.json").err == "Checked 100 puzzles: OK.\n"


def test_references_are_true_both_ways(example):
    sheets, keys = references(example[1])
    assert list(sheets) == list(range(1, 101))
    assert sheets == keys


def test_the_contents_are_true_and_chapters_open_on_the_right(example):
    book = example[1]
    contents = book[2].text + " " + book[3].text
    rows = re.findall(r"([A-Z][A-Za-z ]+?) (\d+)", contents.replace("Contents", ""))
    assert len(rows) == 2 + 7 + 48
    for title, number in rows:
        assert title in book[int(number) - 1].text
    openers = [n for n, page in enumerate(book, 1) if " – Puzzle " in page.text]
    assert [number % 2 for number in [*openers, int(dict(rows)["Solutions"])]] == [1] * 8


def test_the_example_meets_the_print_rules(example, program):
    folder, book = example
    assert {(page.width, page.height) for page in book} == {(612, 792)}
    assert_bound(book, 27)
    assert min(page.smallest for page in book) >= 7
    reader = pypdf.PdfReader(folder / "book.pdf")
    assert not reader.outline
    assert not any("/Annots" in page for page in reader.pages)
    for font in reader.pages[0]["/Resources"]["/Font"].values():
        assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]
    widths = re.findall(
        rb"([\d.]+) w ", b"".join(p.get_contents().get_data() for p in reader.pages)
    )
    assert min(map(float, widths)) >= 0.75
    check = subprocess.run([program("qpdf"), "--check", folder / "book.pdf"], capture_output=True)
    assert check.returncode == 0


def test_six_lines_make_a_finished_book_with_bookmarks(book):
    Path("animals.txt").write_bytes((ROOT / "wordlists/themes/animals.txt").read_bytes())
    assert book(SIX_LINES).status == 0
    read, reader = pages("book.pdf"), pypdf.PdfReader("book.pdf")
    assert (read[0].width, read[0].height, read[0].text) == (432, 648, "Winter Puzzles")
    assert "Animals 5 Solutions 27" in read[2].text
    assert_bound(read, 27)
    assert read[5].margins[2] > read[5].margins[0] == pytest.approx(read[6].margins[2], abs=2)
    marks = [each for each in reader.outline if not isinstance(each, list)]
    assert [(each.title, reader.get_destination_page_number(each) + 1) for each in marks] == [
        ("Winter Puzzles", 1),
        ("Contents", 3),
        ("Animals", 5),
        ("Solutions", 27),
    ]
    assert book(SIX_LINES, "--print-ready").status == 0


def test_the_gutter_follows_the_page_count(book):
    counts = (150, 151, 300, 301, 500, 501, 700, 701)
    assert [least_gutter(n) / 9 for n in counts] == [3, 4, 4, 5, 5, 6, 6, 7]
    inside = []
    for count in (2, 117):  # only its front matter takes the second past 150 pages
        book(TOP + chapter(count=count, pick=3, size=10))
        read = pages("book.pdf")
        inside.append(read[0].margins[0])
    assert len(read) > 150
    assert inside[1] - inside[0] == pytest.approx(9, abs=0.1)


def test_a_right_to_left_book_is_bound_on_the_right(book):
    source = 'words = "כלב, חתול, אריה, נמר, פיל"'
    assert book('title = "חידות"\n' + chapter("חיות", source, count=2)).status == 0
    read = pages("book.pdf")
    assert_bound(read, 45, rtl=True)
    assert read[0].margins[2] > read[0].margins[0]


def test_large_print_is_16_pt_throughout_and_long_clues_face_their_grid(book):
    front = 'title = "Book"\ncopyright = "Small print"\nintroduction = "Hello"\nfooter = "Foot"\n'
    text = front + chapter(pick=16, size=16) + chapter("Clues", kind="crossword", pick=18)
    status, _, err = book(text, "--large-print")
    assert status == 0
    assert "2 solutions to a page would be too small to read, so a page has 1" in err
    read = pages("book.pdf")
    assert min(page.smallest for page in read) >= 16
    sheets, keys = references(read)
    assert sheets == keys
    grid = sheets[2][0]
    assert grid % 2 == 0
    assert "Across" in read[grid].text
    assert "Across" not in read[grid - 1].text


def test_solutions_without_lists_go_more_to_a_page(book):
    text = "keys_per_page = 6\n" + TOP + chapter(count=6, pick=14, size=15)
    assert "too small to read" in book(text).err
    assert "too small to read" not in book("key_lists = false\n" + text).err
    assert len({page for _, page in references(pages("book.pdf"))[1].values()}) == 1


def test_long_front_matter_runs_on_and_loses_nothing(book):
    numbered = " ".join(f"w{n}" for n in range(900))
    chapters = "".join(
        chapter(f"Part {chr(65 + n % 26) * (1 + n // 26)}", pick=2) for n in range(30)
    )
    assert book(f'introduction = "{numbered}"\n{TOP}{chapters}').status == 0
    read = pages("book.pdf")
    assert re.findall(r"w\d+", " ".join(page.text for page in read)) == numbered.split()
    rows = re.findall(r"(Part [A-Z]+) (\d+)", read[2].text + " " + read[3].text)
    assert len(rows) == 30
    assert all(f"{title} Puzzle" in read[int(number) - 1].text for title, number in rows)
    assert_bound(read, 27)


def test_a_key_file_refers_to_the_pages_of_the_book(book):
    assert book(TOP + chapter(count=3, pick=5), "--key-file", "keys.pdf").status == 0
    read = pages("book.pdf")
    assert not any("Solution" in page.text for page in read)
    keys = references(pages("keys.pdf"))[1]
    assert len(keys) == 3
    assert all(f"Puzzle {n} · Sea" in read[page - 1].text for n, (page, _) in keys.items())


@pytest.mark.parametrize(
    ("flags", "size", "note"),
    [
        ((), (792, 612), "scaled to 92%"),
        (("--paper", "a4"), (842, 595), ""),
        (("--paper", "a5"), (842, 595), ""),
        (("--large-print", "--keys-per-page", 1), (792, 612), "To stay in large print"),
    ],
)
def test_a_booklet_is_imposed_on_office_paper(book, flags, size, note):
    status, _, err = book(TOP + chapter(count=3, pick=4), "--booklet", *flags)
    assert status == 0
    assert note in err
    assert ("scaled" in err) == ("scaled" in note)
    sides = pages("book.pdf")
    assert {(round(side.width), round(side.height)) for side in sides} == {size}
    assert len(sides) == 6
    assert "Book" in sides[0].text
    assert "Puzzle 1 · Sea" in sides[5].text
    assert "Puzzle 2 · Sea" in sides[5].text
