from pathlib import Path

import pytest

from tests.book.support import chapter
from wspdf.book import rules
from wspdf.core.diagnostics import WspdfError
from wspdf.layout.book.measure import extent
from wspdf.layout.pages import Box, Document, Group, Lines, Mark, Page, Text
from wspdf.layout.text.shaping import shape
from wspdf.layout.text.typefaces import Font

WORD = shape("word", Font("andika", "en"))


def check(item, count=24, marks=(), lang="en", large=False, trim=(6, 9)):
    """A book whose third page holds the item."""
    book = [Page(trim[0] * 72, trim[1] * 72)] * count
    book[2] = book[2]._replace(items=(item,), marks=marks)
    extents = [extent(page.items, None) for page in book]
    return rules.check(Document("", lang, tuple(book)), extents, True, large, "")


@pytest.mark.parametrize(
    ("item", "more", "rule"),
    [
        (Text(99, 99, 6.9, WORD), {}, "7 pt or more, and is down to 6.9 pt on page 3"),
        (Group(99, 99, (Text(0, 0, 10, WORD),), 0.5), {}, "down to 5.0 pt"),
        (Text(99, 99, 15, WORD), {"large": True}, "16 pt or more"),
        (Lines(((99, 99, 120, 99),), 0.5), {}, "Lines must be 0.75 pt"),
        (Box(26, 99, 9, 9, 0), {}, "gutter must be 0.375 in"),
        (Box(30, 99, 9, 9, 0), {"count": 152}, "gutter must be 0.5 in"),
        (Box(400, 99, 9, 9, 0), {"lang": "he"}, "gutter"),
        (Box(410, 99, 9, 9, 0), {}, "Margins must be 0.25 in"),
        (Text(99, 640, 9, WORD), {}, "Margins"),
        (Box(99, 99, 9, 9, 0), {"marks": (Mark("A"),)}, "no bookmarks"),
        (Box(99, 99, 9, 9, 0), {"count": 25}, "even number"),
        (Box(99, 99, 9, 9, 0), {"count": 830}, "24 to 828 pages, and has 830"),
        (Box(99, 99, 9, 9, 0), {"count": 608, "trim": (8.5, 11)}, "24 to 590 pages, and has 608"),
        (Box(99, 99, 9, 9, 0), {"count": 782, "trim": (210 / 25.4, 297 / 25.4)}, "24 to 780 pages"),
        (Box(99, 99, 9, 9, 0), {"trim": (11.69, 16.54)}, "from 4x6 to 8.5x11.69 in, and is 11.69x"),
        (Box(99, 99, 9, 9, 0), {"trim": (11, 8.5)}, "The trim must be"),
        (Box(99, 99, 9, 9, 0), {"trim": (4, 5)}, "The trim must be"),
    ],
)
def test_each_broken_rule_is_named(item, more, rule):
    with pytest.raises(WspdfError, match=rule):
        check(item, **more)


def test_a_page_just_inside_the_rules_passes():
    assert check(Box(27.5, 18.5, 386, 611, 0)) == []


def test_a_thin_book_is_not_print_ready_and_can_still_be_proofed(book):
    text = 'title = "Book"\nprint_ready = true\n' + chapter(pick=5)
    status, _, err = book(text)
    assert status == 1
    assert "24 to 590 pages, and has 8" in err
    assert not Path("book.pdf").exists()
    assert book(text, "-o", "book.json").status == 1
    assert "cannot also be print-ready" in book(text, "--booklet").err
    assert book(text, "--no-print-ready").status == 0


def test_an_unusual_trim_gets_a_note(book):
    text = 'title = "Book"\npaper = "7x7"\n' + chapter(count=18, pick=3)
    status, _, err = book(text, "--print-ready")
    assert status == 0
    assert "7x7 in is not one of the usual trim sizes" in err
    assert 'clues in "Sea" were written by a language model' in err
    data = Path("book.pdf").read_bytes()
    assert not any(name in data for name in (b"/StructTreeRoot", b"/Metadata", b"/Outlines"))
