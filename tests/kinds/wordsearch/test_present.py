import pytest

from tests.making import ANIMALS, made, options_of, puzzle
from wspdf.core.diagnostics import WspdfError
from wspdf.core.sheet import Blank, Listing, Message, typed
from wspdf.core.wordlist import Pupil
from wspdf.formats import text
from wspdf.kinds.wordsearch import present


def sheet(words, **given):
    return present.sheet(puzzle(words, **given), options_of(**given))


def listed(words, **given):
    return [
        typed(item.text)
        for section in sheet(words, **given).every(Listing)
        for item in section.items
    ]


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
    assert not any(
        (
            shown.blocks[0].loops,
            shown.blocks[0].starts,
            shown.blocks[0].rings,
            shown.blocks[0].faded,
        )
    )
    assert not any(item.where for item in shown.every(Listing)[0].items)
    assert "newt" not in repr(shown) and "Well done" not in repr(shown)
    assert "Bonus words that are not in the list: 1." in shown.instruction
    [message] = shown.every(Message)
    assert message.blanks == (4, 4) and "first" not in message.text
    assert "first 8" in sheet(ANIMALS[:3], message="Well done", size=12).every(Message)[0].text


def test_clues_are_not_in_the_order_of_their_answers_and_match_the_key():
    options, each = options_of(list="clues"), puzzle(ANIMALS[:10])
    clues, answers = (
        show(each, options).every(Listing)[0].items for show in (present.sheet, present.key)
    )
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
    assert sorted(listed(["café", "book"], list="missing-vowels")) == ["b__k", "c_f_"]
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
    shown = present.sheet(each, options_of(hints=True, example=True))
    assert set(shown.blocks[0].rings) == {(e.row, e.col) for e in each.entries if not e.bonus}
    [ticked] = [item.text for item in shown.every(Listing)[0].items if item.ticked]
    [path] = [entry.path() for entry in each.entries if entry.text == ticked]
    assert shown.blocks[0].loops == ((path[0], path[-1]),)


def test_easy_words_run_the_way_the_language_reads():
    assert sheet(["שלום", "כלב", "חתול"], level="easy").arrows == ("L", "D")


def test_a_roster_gives_each_pupil_a_level_that_the_sheet_does_not_show():
    pupils = [Pupil("Pupil A", "easy"), Pupil("Pupil B", "hard")]
    easy, hard = made(ANIMALS, pupils=pupils, pick=16).puzzles
    assert [len({entry.direction for entry in each.entries}) for each in (easy, hard)] == [2, 8]
    a, b = (present.sheet(each, options_of()) for each in (easy, hard))
    assert (a.pupil, b.pupil) == ("Pupil A", "Pupil B")
    assert a.arrows == ("R", "D") and len(b.arrows) == 8
    assert a.instruction == b.instruction and "easy" not in repr(a)


def test_missing_vowels_never_mask_a_rude_word_and_the_instruction_says_so():
    words = ["shut", "duck", "pass", "can't", "batch", "sky"]
    prompts = listed(words, list="missing-vowels")
    assert not {"sh_t", "d_ck", "p_ss", "c_n't", "b_tch"} & set(prompts)
    assert all("_" in prompt for prompt in prompts)
    assert "missing letters" in sheet(words, list="missing-vowels").instruction
    assert "missing vowels" in sheet(["rabbit", "lemon"], list="missing-vowels").instruction


def test_clues_have_answer_lines_and_may_have_a_bank():
    each = puzzle(ANIMALS[:5])
    options = options_of(list="clues", word_bank=True, example=True)
    clues, bank = present.sheet(each, options).every(Listing)
    done, *others = clues.items
    assert done.answer == each.entries[done.entry].text
    assert all(i.answer == (Blank(len(each.entries[i.entry].cells)),) for i in others)
    assert [item.text for item in bank.items] == sorted(word for word, _ in ANIMALS[:5])
    assert [item.entry for item in bank.items if item.ticked] == [done.entry]


def test_an_article_is_listed_but_neither_scrambled_nor_blanked():
    each = puzzle(["perro"], lang="es")
    each = each._replace(entries=(each.entries[0]._replace(text="el perro", hidden="perro"),))

    def shown(mode):
        return typed(present.sheet(each, options_of(list=mode)).every(Listing)[0].items[0].text)

    assert shown("words") == "el perro" and shown("missing-vowels") == "el p_rr_"
    assert sorted(shown("scrambled")) == sorted("PERRO")
    assert "\nPERRO[" in text.write(present.key(each, options_of()))
