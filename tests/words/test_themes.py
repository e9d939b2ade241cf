"""Finding the bundled themes, and making sheets from them."""

import pytest

import wspdf
from wspdf.core.diagnostics import WspdfError
from wspdf.words import themes
from wspdf.words.pictures import pictures_for

GROUPS = themes.groups()


@pytest.mark.parametrize(
    ("asked", "name"),
    [
        ("fall", "autumn"),
        ("math", "numbers"),
        ("Human Body", "body"),
        ("solar system", "space"),
        ("colors", "colours"),
        ("St. Patrick’s Day", "st-patricks"),
        ("chinese_new_year", "lunar-new-year"),
        ("volcano", "volcanoes"),
        ("Caring for our planet", "environment"),
    ],
)
def test_a_theme_is_found_by_another_name(asked, name):
    assert themes.read_theme(asked) == themes.read_theme(name)


@pytest.mark.parametrize("name", ["", "s", "../blocked/en", "themes", "{name}"])
def test_nothing_else_is_a_theme(name):
    with pytest.raises(WspdfError, match="There is no theme"):
        themes.read_theme(name)


def test_the_index_lists_each_theme_once_and_each_other_name_finds_it():
    index = list(themes._index())
    assert sorted(name for _, name, _ in index) == themes.theme_names()
    others = [themes._key(other) for _, _, names in index for other in names]
    assert len(others) == len(set(others) - set(themes.theme_names()))


def has_pictures(theme):
    """Whether every word has a picture, and a different one."""
    found = pictures_for([word.text for word in theme.words], "en", theme.title or "")
    return all(found) and len(set(found)) == len(found)


def test_every_first_word_has_a_picture_of_its_own():
    assert len(GROUPS["First words"]) >= 12
    for name in [*GROUPS["First words"], "cvc"]:
        assert has_pictures(themes.read_theme(name)), name
    assert not has_pictures(themes.read_theme("grammar"))


@pytest.mark.parametrize("name", [name for name in GROUPS["Phonics"] if name.startswith("cvc")])
def test_cvc_words_have_their_vowel_and_join_into_one_crossword(name):
    words = [word.text for word in themes.read_theme(name).words]
    shapes = {"".join("V" if c in "aeiou" else "C" for c in word) for word in words}
    assert shapes == {"CVC"}
    assert {word[1] for word in words} == set(name[4:] or "aeiou")
    assert len(wspdf.CrosswordPuzzle(theme=name, seed=1).entries) == len(words)
