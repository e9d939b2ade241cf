from collections import Counter

import pytest

from tests.geometry import assert_tidy, extents, smallest_type, texts
from tests.making import ANIMALS, common, pages
from wspdf.core.diagnostics import WspdfError
from wspdf.layout.paper import default_paper

LONG = "The quick brown fox jumps over the lazy dog again and again and again"


@pytest.mark.parametrize("paper", ["letter", "a4", "6x9"])
@pytest.mark.parametrize(("count", "size"), [(1, 5), (20, 15), (12, "40x9"), (60, 28), (150, 50)])
def test_every_word_is_listed_and_nothing_overflows(paper, count, size):
    words = common(count, longest=5 if count == 1 else 9)
    printed = pages(words, size=size, paper=paper, title=LONG * 3)
    for page in printed:
        assert_tidy(page, 30)
    for is_key in (False, True):
        lines = [text for page in printed if page.is_key == is_key for text in texts(page)]
        assert [line for line in lines if line in words] == sorted(words)


def test_a_usual_sheet_has_its_parts_and_a_large_centred_grid():
    sheet, key = pages(common(20), title="Week 3", footer="Room 4")
    assert {"Name", "Date", "Week 3", "Room 4", "Version 1"} < set(texts(sheet))
    assert "→ ↓ ↘ ↗" in " ".join(" ".join(texts(sheet)).split())
    assert "Answer key · Version 1" in texts(key)
    cells = [each for each in extents(sheet) if each.what == "cell"]
    left, right = min(each.left for each in cells), max(each.right for each in cells)
    assert right - left > 420 and abs(left + right - sheet.width) < 6


def test_columns_differ_by_one_word_at_most():
    words = common(13, longest=5)
    [sheet] = pages(words, key="none")
    columns = Counter(each.left for each in extents(sheet) if each.what in words)
    assert list(columns.values()) == [3, 3, 3, 2, 2]


def test_a_long_phrase_and_an_unbroken_title_wrap():
    printed = pages([LONG, *common(15)], title="W" * 200, instructions=LONG * 3, footer=LONG * 3)
    for page in printed:
        assert_tidy(page, 40)
    assert LONG in " ".join(texts(printed[0]))


def test_a_list_continues_at_a_readable_size():
    sheets = pages(common(150), size=40, key="none", title="Many")
    assert len(sheets) == 2 and "Many (continued)" in texts(sheets[1])
    assert smallest_type(sheets[1]) >= 8.5


@pytest.mark.parametrize("kind", ["wordsearch", "crossword"])
def test_large_print_is_16_points_throughout(kind):
    for page in pages(ANIMALS[:14], kind, large_print=True, count=2, keys_per_page=4, footer="Hi"):
        assert_tidy(page, 40)
        assert smallest_type(page) >= 16


def test_large_print_that_cannot_be_had_is_refused():
    with pytest.raises(WspdfError, match=r"40x40 grid .* 16 pt"):
        pages(common(20), size=40, large_print=True)


@pytest.mark.parametrize("count", [10, 30])
def test_a_crossword_has_its_clues_side_by_side(count):
    printed = pages(ANIMALS[:count], "crossword", word_bank=True)
    for page in printed:
        assert_tidy(page, 40)
    across, down = (each for each in extents(printed[0]) if each.what in ("Across", "Down"))
    assert across.top == down.top and across.right < printed[0].width / 2 < down.left


def test_a_right_to_left_page_is_mirrored():
    [sheet] = pages(["אבא", "בית", "גמל", "דלת"], key="none")
    at = {each.what: each.left for each in extents(sheet)}
    assert at["שם"] > at["תאריך"] and at["אבא"] > at["בית"] > at["דלת"]


@pytest.mark.parametrize(
    ("locale", "paper"),
    [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("en_GB.UTF-8", "a4"), ("C", "letter")],
)
def test_the_paper_follows_the_locale(monkeypatch, locale, paper):
    monkeypatch.setenv("LC_ALL", locale)
    assert default_paper() == paper
