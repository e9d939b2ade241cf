import pytest

from tests.play.puzzles import FRENCH, HEBREW, REBUS, SMALL, crossword
from wspdf.core.diagnostics import WspdfError
from wspdf.kinds.crossword.body import with_given
from wspdf.play.crossword import Crossword
from wspdf.play.game import Game


def start(puzzle):
    return Game.new(Crossword(puzzle))


def one_word(text, lang="en"):
    return start(crossword((1, 0, 0, "R", text, "Clue"), lang=lang))


def test_a_move_leaves_the_old_state_alone():
    game = start(SMALL)
    assert game.type("pl").letters == {(0, 0): "P", (0, 1): "L"}
    assert (game.letters, game.cursor) == ({}, (0, 0))


def test_arrows_jump_gaps_and_stop_at_the_edge():
    game = start(SMALL).move("D").move("R")
    assert (game.cursor, game.word.name) == ((1, 3), "2 down")
    assert game.move("R").cursor == (1, 3)
    assert game.move("U").turn().word.name == "1 across"


def test_backspace_erases_here_and_then_backwards():
    game = start(SMALL).type("planet").backspace().backspace()
    assert ("".join(game.written(game.word)), game.cursor) == ("PLAN", (0, 4))


def test_erasing_keeps_only_the_letters_of_answered_crossings():
    game = start(SMALL).type("planet").next_word(2).type("pear").next_word().type("no")
    planet = game.crossword.words[0]
    assert game.erase(planet).written(planet) == ("P", "", "", "", "", "")


def test_given_letters_cannot_be_changed():
    game = start(with_given(SMALL, ((0, 1),)))
    assert game.type("xxx").erase(game.word).move("R").delete().letters == {(0, 1): "L"}
    with pytest.raises(WspdfError, match="square 2 is L, which is given"):
        game.write(game.word, "pirate")


def test_marks_last_until_the_letter_changes():
    game = start(SMALL).type("pxx")
    game = game.check(game.word.path)
    assert game.marked == {(0, 1), (0, 2)}
    game = game.reveal([(0, 0), (0, 1)])
    assert (game.marked, game.revealed) == ({(0, 2)}, {(0, 1)})


@pytest.mark.parametrize(
    ("answer", "lang", "typed"),
    [
        ("été", "fr", "e\u0301te\u0301"),
        ("ecole", "fr", "École"),
        ("strasse", "de", "Straße"),
        ("ilık", "tr", "ilık"),
        ("ήλιος", "el", "ήλιος"),
        ("שלום", "he", "שָׁלוֹם"),
        ("किताब", "hi", "किताब"),
        ("क्षमा", "hi", "क्षमा"),
        ("น้ำแข็ง", "th", "น้ำแข็ง"),
        ("o'clock", "en", "O’Clock"),
        (("R", "&", "B"), "en", "r&b"),
    ],
)
def test_an_answer_can_be_typed_key_by_key_or_written_whole(answer, lang, typed):
    game = one_word(answer, lang)
    assert game.write(game.word, typed).is_finished
    for key in typed:
        game = game.type(key)
    assert game.is_finished


def test_accents_count_where_the_grid_has_them():
    assert start(FRENCH).type("ete").mistakes == {(0, 0), (0, 2)}


def test_across_runs_leftwards_in_hebrew():
    assert start(HEBREW).type("של").letters == {(0, 3): "ש", (0, 2): "ל"}


def test_a_written_answer_is_shared_out_among_rebus_squares():
    game = start(REBUS)
    assert game.write(game.word, "start").written(game.word) == ("S", "TAR", "T")
    with pytest.raises(WspdfError, match="needs 5 letters in 3 squares"):
        game.write(game.word, "sit")


@pytest.mark.parametrize(("text", "lengths"), [("ice cream", "3,5"), ("yo-yo", "2-2")])
def test_phrases_show_their_lengths(text, lengths):
    assert one_word(text).word.prompt == f"Clue ({lengths})"


def test_a_second_solution_of_a_fill_in_puzzle_is_accepted():
    game = start(crossword((1, 0, 0, "R", "cat", None), (1, 0, 0, "D", "cow", None)))
    assert game.type("cow").next_word().type("cat").is_finished
    assert not game.type("cow").next_word().type("cow").is_finished


def test_every_word_gets_a_name_of_its_own():
    board = Crossword(
        crossword(
            (7, 0, 0, "R", "cat", "x"),
            (9, 0, 0, "D", "cow", "x"),
            (7, 2, 0, "R", "won", "x"),
            (None, 0, 2, "D", "tan", "x"),
        )
    )
    assert [word.name for word in board.words] == ["7 across", "7.2 across", "9 down", "10 down"]
    assert board.labels[0, 0] == "7/9"


def test_a_square_in_no_word_is_given():
    puzzle = crossword((1, 0, 0, "R", "at", "x"))._replace(grid=(("A", "T", None, "X"),))
    assert start(puzzle).type("at").is_finished


@pytest.mark.parametrize(
    ("lang", "cells", "typed"),
    [
        ("nl", ("Ĳ", "S"), "ijs"),
        ("nl", ("I", "J", "S"), "ijs"),
        ("fr", ("Œ", "I", "L"), "œil"),
        ("fr", ("O", "E", "I", "L"), "œil"),
    ],
)
def test_ij_and_oe_can_be_typed_whether_they_take_one_square_or_two(lang, cells, typed):
    game = one_word(cells, lang)
    assert game.type(typed).is_finished and game.write(game.word, typed).is_finished
