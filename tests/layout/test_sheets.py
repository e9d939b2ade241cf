from collections import Counter
from itertools import combinations, pairwise

import pytest

from tests.geometry import (
    MM,
    PICTURE,
    aloud,
    assert_tidy,
    blanks,
    extents,
    found,
    smallest_type,
    texts,
)
from tests.making import ANIMALS, common, pages, puzzle, sheets
from wspdf.core.diagnostics import WspdfError
from wspdf.layout.pages import Box, Lines, Picture
from wspdf.layout.paper import default_paper

FARM = ["cat", "dog", "pig", "cow", "goat", "sheep"]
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
    assert {"Name", "Date", "Week 3", "Room 4"} < set(texts(sheet))
    assert "→ ↓ ↘ ↗" in " ".join(" ".join(texts(sheet)).split())
    assert "Answer key" in texts(key)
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
        assert_tidy(page, 24)
        assert smallest_type(page) >= 16


def test_large_print_that_cannot_be_had_is_refused():
    with pytest.raises(WspdfError, match=r"40x40 grid .* 16 pt"):
        pages(common(20), size=40, large_print=True)


@pytest.mark.parametrize("count", [10, 30])
def test_a_crossword_has_its_clues_side_by_side(count):
    printed = pages(ANIMALS[:count], "crossword", word_bank=True)
    for page in printed:
        assert_tidy(page, 40)
    every = (each for page in printed if not page.is_key for each in extents(page))
    across, down = (each for each in every if each.what in ("Across", "Down"))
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


def test_only_one_of_several_sheets_has_a_version():
    assert not any("Version" in text for page in pages(FARM) for text in texts(page))
    _, second, _, key = pages(FARM, count=2)
    assert "Version 2" in texts(second) and "Answer key · Version 2" in texts(key)


@pytest.mark.parametrize("given", [{}, {"shape": "fish"}])
def test_a_short_list_uses_the_page(given):
    for page in pages(FARM, **given):
        words = [each for each in extents(page) if each.what in FARM]
        assert min(each.size for each in words) >= 18
        assert max(each.bottom for each in words) > page.height * 0.78


@pytest.mark.parametrize("size", [12, 22])
def test_no_type_is_under_the_size_that_was_asked_for(size):
    for page in sheets(ANIMALS[:10], "crossword", type_size=size, footer="Room 4"):
        assert_tidy(page, 24)
        assert smallest_type(page) >= size


def test_a_long_glossary_is_one_two_sided_sheet(shared):
    lines = (shared / "glossary-35-terms.txt").read_text("utf-8").splitlines()[2:]
    terms = [(line.split(":")[0].split(" (")[0], line.rsplit(": ", 1)[1]) for line in lines]
    front, back = sheets(terms, "crossword", title="Cells")
    assert any(text.startswith("Continued on the next page") for text in texts(front))
    assert "Cells (continued)" in texts(back) and not any("next page" in t for t in texts(back))
    assert max(each.bottom for each in extents(back)) > back.height * 0.7


@pytest.mark.parametrize("per_page", [1, 4])
@pytest.mark.parametrize(
    ("given", "letters"),
    [
        ({"list": "clues"}, 6),
        ({"list": "scrambled"}, 6),
        ({"list": "missing-vowels"}, 1),
        ({"message": "well done", "size": 9}, 1),
    ],
)
def test_a_blank_has_room_for_a_childs_hand(given, letters, per_page):
    words = [("rabbit", "It hops"), ("badger", "It digs"), ("turtle", "It has a shell")]
    printed = sheets(words, per_page=per_page, **given)
    rules = [rule for page in printed for rule in blanks(page)]
    assert len(rules) >= 3
    assert min(right - left for left, right, _ in rules) >= letters * 6 * MM
    for page in printed:
        for (left, right, y), (start, end, other) in combinations(blanks(page), 2):
            assert right < start or end < left or abs(y - other) >= 9 * MM
        assert not any("_" in text for text in texts(page))


@pytest.mark.parametrize(
    ("kind", "given"),
    [
        ("wordsearch", {"list": "pictures"}),
        ("wordsearch", {"list": "pictures", "per_page": 2}),
        ("crossword", {"pictures": True, "islands": True}),
        ("scramble", {"pictures": True}),
        ("matching", {"pictures": True}),
    ],
)
def test_a_picture_clue_is_15_mm_and_does_not_name_itself(kind, given):
    printed = sheets(FARM, kind, **given)
    pictures = [each for page in printed for each in found(page, Picture)]
    assert len({each.emoji for each in pictures}) == len(FARM)
    assert all(each.side >= 15 * MM and each.alt == "Picture" for each in pictures)


def test_a_word_with_no_picture_stands_by_its_tick_box():
    [sheet] = sheets([*FARM, "although"], pictures=True)
    [word] = (each for each in extents(sheet) if each.what == "although")
    boxes = [e for e in extents(sheet) if not e.size and e.top < word.bottom < e.bottom + 5]
    assert any(0 < word.left - box.right < word.size for box in boxes)


@pytest.mark.parametrize("count", [10, 15, 20])
@pytest.mark.parametrize("given", [{}, {"word_bank": True, "message": "Reach for the stars"}])
def test_clues_leave_the_grid_a_good_size(count, given):
    printed = sheets(ANIMALS[:count], list="clues", **given)
    cells = [each for each in extents(printed[0]) if each.what == "cell"]
    assert max(each.right for each in cells) - min(each.left for each in cells) > 75 * MM
    assert cells[0].size > 14 and len(printed) <= 2
    for page in printed:
        assert_tidy(page, 40)


def test_a_word_bank_stands_beside_a_grid_that_it_would_squeeze():
    [sheet] = sheets(ANIMALS[:9], list="clues", word_bank=True, message="Well done", size=10)
    cells = [each for each in extents(sheet) if each.what == "cell"]
    [bank] = (each for each in extents(sheet) if each.what == "Word bank")
    assert bank.left > cells[-1].right and bank.top < cells[-1].top
    assert list(aloud(sheet.items))[-10] == "Word bank"


@pytest.mark.parametrize(("kind", "given"), [("crossword", {}), ("wordsearch", {"list": "clues"})])
def test_clues_stand_beside_the_grid_on_a_wide_page(kind, given):
    [sheet] = sheets(ANIMALS[:12], kind, paper="11x8.5", **given)
    starts = tuple(clue[:9] for _, clue in ANIMALS[:12])
    clues = [each for each in extents(sheet) if each.what.startswith(starts)]
    assert len(clues) >= 12 and min(each.left for each in clues) > sheet.width / 2
    assert_tidy(sheet, 40)


@pytest.mark.parametrize("kind", ["practice", "scramble"])
@pytest.mark.parametrize("longest", ["tractor", "caterpillar"])
def test_one_long_word_does_not_make_an_odd_row(kind, longest):
    [sheet] = sheets([*FARM[:5], longest], kind, pictures=True, style="playful")
    tops = [each.top for each in extents(sheet) if each.what == PICTURE and each.size >= 15 * MM]
    steps = [b - a for a, b in pairwise(tops) if 0 < b - a < 150 and a > 140][:5]
    assert len(steps) == 5 and max(steps) - min(steps) < 0.1
    assert kind == "practice" or len({box.width for box in found(sheet, Box)}) == 1


@pytest.mark.parametrize("per_page", [1, 4])
def test_a_fill_in_keeps_each_length_under_its_heading(per_page):
    words = ["rain", "train", "paint", "snail", "afraid", "play", "today", "spray", "holiday"]
    [sheet] = sheets(words, "crossword", islands=True, hints=True, per_page=per_page)
    every = [e for e in extents(sheet) if per_page == 1 or (e.right < 306 and e.bottom < 396)]
    heads = [each for each in every if each.what.endswith(" letters")]
    for word in (each for each in every if each.what in words):
        above = [each for each in heads if each.left <= word.left and each.top < word.top]
        assert max(above, key=lambda each: each[:2]).what == f"{len(word.what)} letters"


def test_a_picture_beside_its_word_is_named():
    [sheet] = sheets(FARM, pictures=True)
    assert [each.alt for each in found(sheet, Picture)] == sorted(FARM)


def test_a_playful_page_keeps_its_border_clear_and_tells_no_answer():
    answers = {each.emoji for each in found(sheets(FARM, pictures=True)[0], Picture)}
    [sheet] = sheets(FARM, list="scrambled", style="playful", title="Cat and dog")
    assert_tidy(sheet, 40)
    shown = {each.emoji for each in found(sheet, Picture)}
    assert len(shown) >= 3 and not shown & (answers | set("🐱🐶🐷🐮"))
    wave = max(found(sheet, Lines), key=lambda each: len(each.segments)).segments
    words = [each for each in extents(sheet) if each.size and each.what != PICTURE]
    assert min(each.left for each in words) > 40 + min(x for x, *_ in wave) + 8
    assert max(each.bottom for each in words) < 40 + max(y for _, y, *_ in wave) - 8


def test_a_page_is_read_in_the_order_of_speech():
    sheet, key = (list(aloud(page.items)) for page in pages(FARM[:3], title="Pets", footer="Hi"))
    assert sheet[:2] == ["Pets", "Name Date"] and sheet[2].startswith("Find and circle")
    assert sheet[-4:] == ["grid", "cat", "dog", "pig"]
    places = {e.text: f"{e.row + 1}, {e.col + 1}" for e in puzzle(FARM[:3], title="Pets").entries}
    start = key.index("grid") + 1
    assert [each[:-2] for each in key[start : start + 3]] == [f"{w} {places[w]}" for w in FARM[:3]]


def test_blanks_are_read_aloud():
    [sheet] = sheets(["rabbit"], list="missing-vowels")
    assert list(aloud(sheet.items))[-1] == "1 r blank bb blank t"


def test_the_sheet_may_speak_another_language_than_its_words():
    [sheet] = sheets(["אבא", "בית", "גמל", "דלת"], sheet_lang="en")
    at = {each.what: each.left for each in extents(sheet)}
    assert at["Name"] < at["Date"] and at["אבא"] > at["דלת"]
