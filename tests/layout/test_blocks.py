from itertools import pairwise

import pytest

from tests.geometry import MM, aloud, assert_tidy, extents, found, smallest_type, texts
from wspdf.core.sheet import (
    Card,
    Handwriting,
    Item,
    Jumble,
    Jumbles,
    LetterGrid,
    Listing,
    Message,
    Pairs,
    Picture,
    Sheet,
)
from wspdf.formats import text
from wspdf.layout.frame import Frame, TooSmall
from wspdf.layout.pages import Box, Lines, Page, Text
from wspdf.layout.sheets import panels
from wspdf.layout.style import Style

WORDS = {
    "en": "cat rabbit antidisestablishment dog hedgehog owl newt swan",
    "he": "שלום כלב חתול ספר בית מורה תלמיד שולחן",
    "hi": "किताब कमल पानी विद्यालय हाथी कलम घर फल",
}


def laid(*blocks, lang="en", size=(532, 712), role="sheet", type_size=0):
    frame = Frame(*size, Style(type_size=type_size), role)
    sheet = Sheet("Title", lang, blocks, role != "sheet", versioned=False)
    return [Page(*size, panel.items) for panel in panels(sheet, frame)[0]]


def pairs(words, picture=None, joined=False):
    """Each word's clue is one place further down."""
    count = len(words)
    left = tuple(Item(word, str(at + 1), entry=at) for at, word in enumerate(words))
    owners = [(at - 1) % count for at in range(count)]
    right = tuple(Item(f"of {words[at]}", f"c{at}", picture=picture, entry=at) for at in owners)
    return Pairs(left, right, tuple((at, (at + 1) % count) for at in range(count)) * joined)


def jumbles(words):
    return Jumbles(
        tuple(
            Jumble((tuple(word[::-1]),), (("",) * len(word),), Item("A clue", str(at + 1)))
            for at, word in enumerate(words)
        )
    )


def handwriting(words):
    return Handwriting(tuple(map(Item, words)), 2, ("Look", "Trace", "Write"))


def card(words):
    squares = [*map(Item, words[:4]), None, *map(Item, words[4:8])]
    return Card(tuple(tuple(squares[at : at + 3]) for at in (0, 3, 6)), "Free")


@pytest.mark.parametrize("block", [pairs, jumbles, handwriting, card])
@pytest.mark.parametrize("lang", WORDS)
@pytest.mark.parametrize(("size", "least"), [((532, 712), 0), ((532, 712), 18), ((258, 348), 0)])
def test_every_block_stays_in_its_frame(block, lang, size, least):
    words = WORDS[lang].split()
    if block is jumbles and lang == "hi":
        words = ["कमल", "कलम", "घर"]
    for page in laid(block(words), lang=lang, size=size, type_size=least):
        assert_tidy(page, 0)
        assert smallest_type(page) >= max(least, 7)


def test_each_letter_has_a_box_to_write_in():
    [page] = laid(jumbles(["cat", "rabbit"]))
    boxes = found(page, Box)
    assert len(boxes) == 9 and min(box.width for box in boxes) >= 6 * MM


def test_a_word_has_a_grey_copy_and_room_to_be_written_twice():
    words = ["a", "rabbit", "hedgehog"]
    [page] = laid(handwriting(words))
    assert [each.line.text for each in found(page, Text) if each.gray > 0.5] == words
    assert list(aloud(page.items))[-3:] == words
    lines = [each.segments[0] for each in found(page, Lines) if each.gray == 0.3][2:]
    assert len(lines) >= 9 and all(c - a >= 8 * 6 * MM for a, _, c, _ in lines[-2:])
    levels = sorted({y for _, y, _, _ in lines})
    assert all(b - a >= 9 * MM for a, b in pairwise(levels))


def test_rows_that_need_two_pages_share_them_evenly():
    first, second = laid(handwriting([f"w{n}" for n in range(26)]))
    counts = [sum(each.gray > 0.5 for each in found(page, Text)) for page in (first, second)]
    assert sum(counts) == 26 and abs(counts[0] - counts[1]) <= 4


def test_pairs_that_are_too_tall_are_split_so_that_no_line_leaves_its_page():
    words = [f"word{n}" for n in range(12)]
    printed = laid(pairs(words, Picture("🐄")), size=(360, 500))
    assert len(printed) > 1
    seen = []
    for page in printed:
        left = [each for each in texts(page) if each in words]
        right = [each[3:] for each in texts(page) if each.startswith("of ")]
        assert sorted(left) == sorted(right) and all(map(str.__ne__, left, right))
        seen += left
    assert seen == words


def test_a_key_joins_each_word_to_its_own_clue():
    words = ["cat", "dog", "owl"]
    [page] = laid(pairs(words, joined=True), role="key")
    level = {each.what: each.bottom for each in extents(page)}
    [joins] = found(page, Lines)
    for word, (_, start, _, end) in zip(words, joins.segments, strict=True):
        assert end - start == pytest.approx(
            level[f"of {word}"] - level[f"{word}\xa0–\xa0c{words.index(word)}"]
        )
    assert list(aloud(page.items))[-2:] == ["3 owl\xa0–\xa0c2", "c2 of owl"]


def test_a_small_key_lists_pairs_that_have_no_room_for_lines():
    [page] = laid(
        pairs([f"w{n}" for n in range(30)], joined=True), size=(258, 200), role="small key"
    )
    assert "w7\xa0–\xa0c7" in texts(page)


def test_a_clue_that_no_page_can_hold_is_named():
    with pytest.raises(TooSmall, match="Far too long"):
        laid(Listing("", (Item("Far too long " * 900),), "clues"))


def test_bars_and_the_solution_word_are_drawn_and_typed():
    grid = LetterGrid((("", ""),) * 2, True, bars_right=((0, 0),), solution=((1, 1), (0, 1)))
    blocks = grid, Message("Solution:", (2,), numbered=True)
    [page] = laid(*blocks)
    [(x1, y1, x2, y2)] = max(found(page, Lines), key=lambda each: each.width).segments
    assert x1 == x2 == y2 and y1 == 0
    assert sum(not box.stroke for box in found(page, Box)) == 4
    assert [each for each in texts(page) if each.isdigit()] == ["1", "2", "1", "2"]
    typed = text.write(Sheet("Title", "en", blocks))
    assert "in order, as [row][column] from 0: [1][1] [0][1]" in typed and "_1_ _2_" in typed
    assert "A bar to the right, as [row][column] from 0: [0][0]" in typed


def test_blocks_as_plain_text():
    blocks = jumbles(["cat"]), pairs(["ox", "yak"]), handwriting(["ox"]), card(list("abcdefgh"))
    assert text.write(Sheet("Title", "en", blocks, versioned=False)).split("\n\n") == [
        "Title",
        "1.  t a c  _ _ _  A clue",
        "1. ox   o          o  c1. of yak\n2. yak  o          o  c0. of ox",
        "ox  ______  ______",
        "a | b      | c\nd | *Free* | e\nf | g      | h\n",
    ]
