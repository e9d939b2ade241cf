import re
from random import Random

import pytest

from benchmarks import naive
from tests.making import common
from wspdf.core import files
from wspdf.words import blocked
from wspdf.words.guard import blanked, is_rude, masks_rude, scrambled

RUDE = naive.blocked("en", "obscure", "added/en")


def shown(text, lang="en", extra=()):
    return "".join(piece or "_" for piece in blanked(text, lang, extra).pieces)


@pytest.mark.parametrize("word", ["shut", "duck", "pass", "can't", "batch", "ducks", "shutter"])
def test_other_letters_are_blanked_where_the_vowels_would_mask_a_rude_word(word):
    assert shown(word) != re.sub("[aeiou]", "_", word)
    assert not blanked(word, "en").vowels and "_" in shown(word)


@pytest.mark.parametrize(
    ("text", "prompt"),
    [("parrot", "p_rr_t"), ("cat", "c_t"), ("3 bears", "3 b__rs"), ("éléphant", "_l_ph_nt")],
)
def test_an_innocent_word_loses_just_its_vowels(text, prompt):
    assert (shown(text), blanked(text, "en").vowels) == (prompt, True)


@pytest.mark.parametrize("word", ["count", "country", "tweet", "sleet", "shout"])
def test_two_blanks_in_a_row_do_not_stand_for_one_letter_of_a_rude_word(word):
    assert not re.search("c_+nt|tw_+t|sl_+t|sh_+t", shown(word)) and "_" in shown(word)


@pytest.mark.parametrize("word", ["duck", "luck", "this"])
def test_a_scramble_is_no_near_miss_of_a_rude_word(word):
    for seed in range(40):
        [cells] = scrambled(word, "en", Random(seed))
        assert not re.search("UCK|SIHT|HSIT|SHTI|HIT", "".join(cells))


def test_a_scramble_moves_more_than_an_accent():
    made = {"".join(scrambled("niño", "es", Random(seed))[0]) for seed in range(100)}
    assert "ÑINO" not in made and len(made) > 10


@pytest.mark.parametrize("word", ["sky", "nth", "TV", "2024", "שלום", "ねこ"])
def test_a_word_without_vowels_is_neither_whole_nor_all_blanks(word):
    assert 0 < shown(word).count("_") < len(word) and not blanked(word, "en").vowels


def test_no_common_word_is_blanked_into_a_blocked_one():
    every = "\n".join(naive.blocked("en"))
    for word in common(600, longest=6):
        assert not re.search(f"^{shown(word).upper().replace('_', '.')}$", every, re.M), word


def test_masks_follow_the_language_and_the_users_own_list():
    assert shown("pata", "es") != "p_t_" == shown("pita")
    assert shown("grump", extra=("gramp",)) != "gr_mp" == shown("grump")
    assert masks_rude(["C", None, "A", "S", "S"], "en")
    assert is_rude(tuple("xmèrdex"), "en") and not is_rude(tuple("MERCI"), "fr")


@pytest.mark.parametrize("word", ["hits", "class", "tip", "pace", "ice cream", "hist", "carp"])
def test_a_scramble_is_never_the_word_a_listed_word_or_rude(word):
    listed = [tuple("THIS"), tuple("PIT"), tuple("CAPE")]
    for seed in range(20):
        parts = scrambled(word, "en", Random(seed), listed)
        assert list(map(sorted, parts)) == [sorted(part) for part in word.upper().split()]
        letters = "".join(map("".join, parts))
        assert letters not in (word.upper().replace(" ", ""), "THIS", "PIT", "CAPE")
        assert not any(rude in letters for rude in RUDE)


@pytest.mark.parametrize(("word", "listed"), [("a", []), ("aa", []), ("on", [("N", "O")])])
def test_a_word_with_no_safe_order_has_no_scramble(word, listed):
    assert scrambled(word, "en", Random(1), listed) is None


@pytest.mark.parametrize("lang", sorted(set(blocked.languages()) - {"nb", "nn"}))
def test_every_list_has_added_words_that_are_no_fault_in_a_saved_puzzle(lang):
    assert (files.bundled("wordlists") / "blocked" / "added" / f"{lang}.txt").is_file()
    assert len(blocked.own_words(lang, "A") - blocked.own_words("en", "A")) >= 40 or lang == "en"
    assert blocked.blocked_words(lang, "A", obscure=False) < blocked.own_words(lang, "A")


def test_every_latin_grid_is_held_to_the_worst_words_of_the_other_languages():
    for word in ["PUTA", "MERDE", "CUL", "FOTZE", "CAZZO", "KUT", "KURWA", "VITTU"]:
        assert tuple(word) in blocked.blocked_words("en", "A")
        assert tuple(word) not in blocked.blocked_words("en", "A", obscure=False)
