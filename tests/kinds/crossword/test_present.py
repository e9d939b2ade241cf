import pytest

from tests.making import ANIMALS, made, options_of, puzzle
from wspdf.core.diagnostics import WspdfError
from wspdf.pipeline import kinds

TREATS = [("ice cream", "Cold"), ("merry-go-round", "It turns"), ("cake", "Baked (4)")]


def test_clues_carry_their_lengths_and_the_sheet_no_letters():
    sheet = kinds.sheet(puzzle(TREATS, "crossword"), options_of())
    assert [section.heading for section in sheet.sections] == ["Across", "Down"]
    clues = {item.text for section in sheet.sections for item in section.items}
    assert clues == {"Cold\xa0(3,5)", "It turns\xa0(5-2-5)", "Baked (4)"}
    assert {cell for row in sheet.board.rows for cell in row} == {"", None}


def test_the_word_bank_is_alphabetical():
    bank = kinds.sheet(puzzle(TREATS, "crossword"), options_of(word_bank=True)).sections[-1]
    assert [item.text for item in bank.items] == ["cake", "ice cream", "merry-go-round"]


def test_the_key_has_letters_positions_and_directions():
    each = puzzle(ANIMALS[:6], "crossword")
    key = kinds.key(each, options_of())
    assert key.board.rows == each.grid
    assert {(i.text, i.where, i.arrow) for section in key.sections for i in section.items} == {
        (entry.text, (entry.row, entry.col), entry.direction) for entry in each.entries
    }


def test_without_clues_the_words_are_grouped_by_length():
    batch = made(["planet", "pear", "tent", "apple"], "crossword")
    sheet = kinds.sheet(batch.puzzles[0], options_of())
    assert [(s.heading, len(s.items)) for s in sheet.sections] == [
        ("4 letters", 2),
        ("5 letters", 1),
        ("6 letters", 1),
    ]
    assert "fill-in" in str(batch.notes[0])


def test_a_missing_clue_is_named():
    with pytest.raises(WspdfError, match='no clue for "scone"'):
        puzzle([*TREATS, "scone"], "crossword")
