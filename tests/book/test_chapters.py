import re
from collections import Counter
from pathlib import Path

import pytest

from tests.book.support import chapter, pages, puzzles, words
from wspdf.kinds import registry

TOP = 'title = "Book"\n'


@pytest.fixture
def made(book):
    def call(text, *flags):
        result = book(TOP + text, "-o", "book.json", *flags)
        assert result.status == 0, result.err
        return puzzles()

    return call


def grids(found, title):
    return [each["grid"] for each in found if each["title"] == title]


def test_editing_adding_or_moving_a_chapter_changes_no_other(made):
    sea, farm = chapter(count=2, pick=6), chapter("Farm", 'theme = "farm"', count=2, pick=6)
    before = made(sea + farm)
    after = made(chapter("New", pick=5) + farm.replace("pick = 6", "pick = 7") + sea)
    assert len(grids(before, "Sea")) == 2
    assert grids(after, "Sea") == grids(before, "Sea")
    assert grids(after, "Farm") != grids(before, "Farm")
    assert [each["number"] for each in after] == [1, 2, 3, 4, 5]


def test_a_seed_changes_the_book_or_one_chapter(made, book):
    text = chapter(pick=6) + chapter("Again", pick=6)
    usual, reseeded, own = made(text), made(text, "--seed", 5), made(text + "seed = 5\n")
    assert grids(usual, "Sea") != grids(reseeded, "Sea")
    assert grids(own, "Sea") == grids(usual, "Sea")
    assert grids(own, "Again") == grids(reseeded, "Again")
    assert "with seed 1:" in book(TOP + text).err


def test_no_word_comes_again_until_the_list_is_used_up(book):
    source = 'words = "ant, bee, cow, dog, eel, fox, gnu, hen, jay, owl"'
    assert (
        "come again" in book(TOP + chapter(source=source, count=5, pick=4), "-o", "book.json").err
    )
    uses = Counter()
    for puzzle in puzzles():
        assert len(set(words(puzzle))) == 4
        uses.update(words(puzzle))
        assert max(uses.values()) == 1 or len(uses) == 10
    assert set(uses.values()) == {2}


@pytest.mark.parametrize("seed", range(4))
def test_a_word_in_two_files_is_drawn_once(made, seed):
    Path("a.txt").write_text("ant\nbee\ncow\ndog\neel\nfox\ngnu\nhen\njay\nowl\n")
    Path("b.txt").write_text("Ant\nBee\nCow\nDog\nyak\npig\n")
    found = made(chapter(source='files = ["a.txt", "b.txt"]', count=2, pick=3), "--seed", seed)
    assert [each["title"] for each in found] == ["A", "A", "B", "B"]
    assert len({word.lower() for each in found for word in words(each)}) == 12


def test_a_hand_that_will_not_cross_is_dealt_again(made):
    source = 'words = "zzz, qqq, stone, notes, tones, onset, stern, rents, terse, reset, trees"'
    found = made(chapter(source=source, kind="crossword", count=3, pick=3))
    drawn = [word for each in found for word in words(each)]
    assert len(drawn) == len(set(drawn)) == 9
    assert not {"zzz", "qqq"} & set(drawn)


def test_a_chapter_that_repeats_another_is_refused(book):
    status, _, err = book(TOP + chapter(pick=5) * 2)
    assert status == 1
    assert 'line 6: Puzzle 2 is the same as one in the chapter "Sea"' in err


def test_a_chapter_may_be_of_any_kind_and_a_set_shares_its_solution(book, cli):
    text = TOP + "".join(chapter(name, kind=name, pick=8) for name in registry.NAMES)
    text += chapter("Cards", kind="bingo", count=3)
    assert book(text, "-o", "book.pdf", "-o", "book.json").status == 0
    assert [each["kind"] for each in puzzles()] == [*registry.NAMES, *["bingo"] * 3]
    assert cli("check", "book.json").status == 0
    read, first = [page.text for page in pages("book.pdf")], len(registry.NAMES) + 1
    [solution] = [n for n, page in enumerate(read, 1) if f"Puzzle {first}–{first + 2}" in page]
    cards = [page for page in read if re.match(r"Puzzle \d+ · Cards", page)]
    assert [f"Solution on page {solution}" in page for page in cards] == [True] * 3
    assert "Solution on" not in next(page for page in read if "Puzzle 1 · practice" in page)
