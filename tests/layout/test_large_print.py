from itertools import pairwise, product

import pytest

from tests.geometry import assert_tidy, extents, found, smallest_type
from tests.making import ANIMALS, sheets
from wspdf.core.sheet import Item, LetterGrid, Listing, Sheet
from wspdf.layout.book.page import Geometry
from wspdf.layout.frame import Frame
from wspdf.layout.pages import Letters, Lines, Page, Text, walk
from wspdf.layout.sheets import panels
from wspdf.layout.style import Style
from wspdf.layout.text.shaping import ink
from wspdf.layout.text.typefaces import Font

PAGES = [{}, {"paper": "a4"}, {"paper": "11x8.5"}, {"paper": "a5"}, {"per_page": 2}]


def rulings(page):
    """The lines of a crossword's squares, where they are on the page."""
    return [
        (x + a, y + b, x + c, y + d)
        for item, x, y, _ in walk(page.items)
        if isinstance(item, Lines) and len(item.segments) > 4 and not item.gray
        for a, b, c, d in item.segments
    ]


def square(page):
    levels = sorted({round(y, 3) for _, y, _, other in rulings(page) if y == other})
    return min(b - a for a, b in pairwise(levels))


def listed(printed, entries):
    starts = tuple(text[:7] for entry in entries for text in entry)
    return [e.size for page in printed for e in extents(page) if e.what.startswith(starts)]


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize(("count", "given"), [(6, {}), (20, {}), (12, {"message": "well done"})])
def test_a_word_search_is_never_smaller_than_the_ordinary_one(count, given, page):
    entries = ANIMALS[:count]
    usual, large = (sheets(entries, large_print=on, **given, **page) for on in (False, True))
    before, after = found(usual[0], Letters)[0], found(large[0], Letters)[0]
    assert after.pitch >= before.pitch and after.inks[0].size > before.inks[0].size
    assert after.inks[0].font.bold
    assert min(listed(large, entries)) >= max(*listed(usual, entries), 16)
    for each in large:
        assert_tidy(each)


@pytest.mark.parametrize("page", PAGES)
def test_a_crossword_is_never_smaller_than_the_ordinary_one(page):
    entries = ANIMALS[:9]
    usual, large = (sheets(entries, "crossword", large_print=on, **page) for on in (False, True))
    assert square(large[0]) >= square(usual[0])
    assert min(listed(large, entries)) >= max(*listed(usual, entries), 16)


def test_the_instruction_moves_to_the_list_before_the_grid_shrinks():
    given = {"paper": "11x8.5", "per_page": 2, "count": 2, "message": "well done"}
    usual, large = (sheets(ANIMALS[:9], large_print=on, **given)[0] for on in (False, True))
    assert found(large, Letters)[0].pitch >= found(usual, Letters)[0].pitch
    told = [e for e in extents(large) if e.what.startswith(("Find and", "The unused"))]
    assert len(told) == 2 and all(each.top > large.height / 2 for each in told)


@pytest.mark.parametrize("trim", [(612, 792), (432, 648), (360, 576)])
def test_a_books_grid_is_never_smaller_than_the_ordinary_one(trim):
    words = Listing("", tuple(Item(word) for word, _ in ANIMALS[:20]))
    sheet = Sheet("Puzzle 1", "en", (LetterGrid((tuple("ABCDEFGHIJKLM"),) * 13), words))
    pitches = []
    for size in (0, 16):
        geometry = Geometry(trim, 27, Frame(0, 0, Style(type_size=size), classroom=False), "en")
        body = panels(sheet._replace(instruction="Find the words."), geometry.frame)[0][0]
        page = geometry.page(1, body, geometry.foot(1, "Chapter", 9))
        assert_tidy(page)
        pitches.append(found(page, Letters)[0].pitch)
    assert pitches[1] > pitches[0]


def test_numbers_that_would_fill_their_squares_stand_before_them():
    page = sheets(ANIMALS[:28], "crossword", large_print=True)[0]
    numbers = [each for each in extents(page) if each.what.isdigit()]
    assert square(page) < 31 and smallest_type(page) >= 16
    assert len({each.what for each in numbers}) > 20

    def in_a_square(number):
        x, y = (number.left + number.right) / 2, (number.top + number.bottom) / 2
        return sum(a == c < x and b < y < d for a, b, c, d in outline) % 2

    [(border, x, y, _)] = (e for e in walk(page.items) if getattr(e[0], "width", 0) > 1)
    outline = [(x + a, y + b, x + c, y + d) for a, b, c, d in border.segments]
    assert sum(map(in_a_square, numbers)) <= 1
    assert_tidy(page)


@pytest.mark.parametrize(("side", "least"), [(70, 0), (110, 0), (230, 16)])
@pytest.mark.parametrize("letter", "Wbg")
def test_a_given_letter_makes_way_for_its_number(side, least, letter):
    cells = list(product(range(6), repeat=2))
    grid = LetterGrid(((letter,) * 6,) * 6, True, tuple((at, 28) for at in cells))
    frame = Frame(side, 400, Style(type_size=least), classroom=False)
    page = Page(side, 400, panels(Sheet("", "en", (grid,)), frame)[0][0].items)
    number, given = (
        next(e for e in extents(page) if e.what in w) for w in (["28"], ["cell", letter])
    )
    rise = ink(letter, Font("andika", "en", bool(least)))[0] * given.size
    below = given.bottom - 0.1 * given.size - rise > number.bottom - 0.1 * number.size
    assert below or given.left >= number.right


def test_a_bar_does_not_touch_a_number():
    grid = LetterGrid(
        (("", ""),) * 2, True, (((1, 1), 3),), bars_right=((1, 0),), bars_below=((0, 1),)
    )
    page = Page(
        500, 700, panels(Sheet("", "en", (grid,), versioned=False), Frame(500, 700))[0][0].items
    )
    bars = max(found(page, Lines), key=lambda each: each.width)
    [number] = (each for each in found(page, Text) if each.line.text == "3")
    inside = bars.segments[0][0] + bars.width / 2 + 1
    assert number.x > inside and number.y - 0.72 * number.size > inside
