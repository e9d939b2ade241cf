import pytest

from tests.making import ANIMALS, made, options_of, puzzle
from wspdf.core.diagnostics import WspdfError
from wspdf.core.wordlist import Pupil
from wspdf.pipeline import kinds


def sheet(words, **given):
    return kinds.sheet(puzzle(words, **given), options_of(**given))


def listed(words, **given):
    return [item.text for section in sheet(words, **given).sections for item in section.items]


@pytest.mark.parametrize(
    ("lang", "ordered"),
    [
        ("en", "apple Banana cherry"),
        ("es", "árbol nube ñandú oso"),
        ("sv", "apa zebra åka äpple öga"),
        ("de", "Äpfel Birne Zug"),
    ],
)
def test_the_list_is_in_the_order_of_its_language(lang, ordered):
    assert listed(ordered.split()[::-1], lang=lang) == ordered.split()


def test_a_pupils_sheet_holds_no_answers():
    shown = sheet(ANIMALS[:10], bonus="newt", message="Well done")
    assert not any((shown.board.loops, shown.board.starts, shown.board.rings, shown.board.faded))
    assert not any(item.where for item in shown.sections[0].items)
    assert "newt" not in repr(shown) and "Well done" not in repr(shown)
    assert "Bonus words that are not in the list: 1." in shown.instruction
    assert shown.blanks == (4, 4) and "first" not in shown.message
    assert "first 8" in sheet(ANIMALS[:3], message="Well done", size=12).message


def test_clues_are_not_in_the_order_of_their_answers_and_match_the_key():
    options, each = options_of(list="clues"), puzzle(ANIMALS[:10])
    clues, answers = (show(each, options).sections[0].items for show in (kinds.sheet, kinds.key))
    order = [item.text for item in answers]
    assert order != sorted(order)
    assert [(i.label, i.text) for i in clues] == [(i.label, dict(ANIMALS)[i.text]) for i in answers]


def test_scrambles_are_neither_the_word_nor_another_nor_rude():
    for seed in range(25):
        shown = [
            text.split()[0]
            for text in listed(["this", "hits", "carp"], list="scrambled", seed=seed)
        ]
        assert sorted(map(sorted, shown)) == [list("ACPR"), list("HIST"), list("HIST")]
        assert not {"THIS", "HITS", "CARP", "SHIT", "CRAP"} & set(shown)


def test_missing_vowels_and_no_list():
    assert sorted(listed(["café", "book"], list="missing-vowels")) == ["b_\u202f_k", "c_f_"]
    assert listed(ANIMALS[:7], list="none") == []
    assert "Words to find: 7." in sheet(ANIMALS[:7], list="none").instruction


@pytest.mark.parametrize(
    ("words", "mode", "cause"),
    [
        ([("cat", "It purrs"), "dog"], "clues", '"dog"'),
        (["שלום", "כלב"], "missing-vowels", "vowel"),
    ],
)
def test_a_list_that_cannot_be_shown_that_way_is_refused(words, mode, cause):
    with pytest.raises(WspdfError, match=cause):
        listed(words, list=mode)


def test_hints_and_the_example():
    each = puzzle(ANIMALS[:8], bonus="newt")
    shown = kinds.sheet(each, options_of(hints=True, example=True))
    assert set(shown.board.rings) == {(e.row, e.col) for e in each.entries if not e.bonus}
    [ticked] = [item.text for item in shown.sections[0].items if item.ticked]
    [path] = [entry.path() for entry in each.entries if entry.text == ticked]
    assert shown.board.loops == ((path[0], path[-1]),)


def test_easy_words_run_the_way_the_language_reads():
    assert sheet(["שלום", "כלב", "חתול"], level="easy").arrows == ("L", "D")


def test_a_roster_gives_each_pupil_a_level_that_the_sheet_does_not_show():
    pupils = [Pupil("Pupil A", "easy"), Pupil("Pupil B", "hard")]
    easy, hard = made(ANIMALS, pupils=pupils, pick=16).puzzles
    assert [len({entry.direction for entry in each.entries}) for each in (easy, hard)] == [2, 8]
    a, b = (kinds.sheet(each, options_of()) for each in (easy, hard))
    assert (a.pupil, b.pupil) == ("Pupil A", "Pupil B")
    assert a._replace(board=b.board, pupil=b.pupil, number=b.number) == b
