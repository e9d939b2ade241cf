import pytest

from tests.making import ANIMALS, made, options_of, puzzle
from wspdf.core.diagnostics import WspdfError
from wspdf.core.sheet import Listing, Message
from wspdf.kinds.crossword import present
from wspdf.kinds.crossword.body import with_given

TREATS = [("ice cream", "Cold"), ("merry-go-round", "It turns"), ("cake", "Baked (4)")]


def test_clues_carry_their_lengths_and_the_sheet_no_letters():
    sheet = present.sheet(puzzle(TREATS, "crossword"), options_of())
    assert [section.heading for section in sheet.every(Listing)] == ["Across", "Down"]
    clues = {item.text for section in sheet.every(Listing) for item in section.items}
    assert clues == {"Cold\xa0(3,5)", "It turns\xa0(5-2-5)", "Baked (4)"}
    assert {cell for row in sheet.blocks[0].rows for cell in row} == {"", None}


def test_the_word_bank_is_alphabetical():
    bank = present.sheet(puzzle(TREATS, "crossword"), options_of(word_bank=True)).every(Listing)[-1]
    assert [item.text for item in bank.items] == ["cake", "ice cream", "merry-go-round"]


def test_the_key_has_letters_positions_and_directions():
    each = puzzle(ANIMALS[:6], "crossword")
    key = present.key(each, options_of())
    assert key.blocks[0].rows == each.grid
    assert {
        (i.text, i.where, i.arrow) for section in key.every(Listing) for i in section.items
    } == {(entry.text, (entry.row, entry.col), entry.direction) for entry in each.entries}


def test_without_clues_the_words_are_grouped_by_length():
    batch = made(["planet", "pear", "tent", "apple"], "crossword")
    sheet = present.sheet(batch.puzzles[0], options_of())
    assert [(s.heading, len(s.items)) for s in sheet.every(Listing)] == [
        ("4 letters", 2),
        ("5 letters", 1),
        ("6 letters", 1),
    ]
    assert any("fill-in" in str(note) for note in batch.notes)


def test_a_missing_clue_is_named():
    with pytest.raises(WspdfError, match='no clue for "scone"'):
        puzzle([*TREATS, "scone"], "crossword")


def given(each, **options):
    rows = present.sheet(each, options_of(**options)).blocks[0].rows
    return {(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell}


def test_hints_give_first_letters_and_the_example_one_word():
    each = puzzle(ANIMALS[:8], "crossword")
    assert given(each, hints=True) >= {(entry.row, entry.col) for entry in each.entries}
    assert given(each, example=True) in [set(entry.path()) for entry in each.entries]


def test_given_letters_never_mask_a_rude_word():
    each = puzzle([("shut", "Not open"), ("tent", "A home of cloth")], "crossword")
    [path] = [entry.path() for entry in each.entries if entry.text == "shut"]
    assert given(with_given(each, (path[0], path[1], path[3]))) == set(path)


def test_the_solution_word_has_numbered_squares_and_only_the_key_tells_it():
    each = puzzle(ANIMALS[:10], "crossword", message="a bear")
    sheet, key = (show(each, options_of()) for show in (present.sheet, present.key))
    assert "".join(each.grid[r][c] for r, c in sheet.blocks[0].solution) == "ABEAR"
    assert sheet.every(Message)[0].blanks == (1, 4) and "a bear" not in sheet.every(Message)[0].text
    assert key.every(Message)[0].text.endswith("a bear")


def test_a_picture_takes_the_place_of_the_written_clue():
    each = puzzle([("cat", "It purrs"), ("goat", "It butts")], "crossword", pictures=True)
    items = [
        i for s in present.sheet(each, options_of(pictures=True)).every(Listing) for i in s.items
    ]
    assert sorted((i.text, i.picture.emoji) for i in items) == [("(3)", "🐈"), ("(4)", "🐐")]
