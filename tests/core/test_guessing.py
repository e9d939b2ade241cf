from pathlib import Path
from random import Random

import pytest

from wspdf.core import files
from wspdf.core.guessing import by_letters, guess

DOZENS = [
    line.split()
    for line in Path(__file__).with_name("dozens.txt").read_text("utf-8").splitlines()[1:]
]


@pytest.mark.parametrize("line", DOZENS, ids=lambda line: "-".join(line[:2]))
def test_a_dozen_ordinary_words_tell_their_language(line):
    lang, *words = line
    assert guess(words).lang == guess([word.upper() for word in words]).lang == lang


def test_no_dozen_from_an_english_theme_is_taken_as_foreign():
    for path in sorted((files.bundled("wordlists") / "themes").glob("*.txt")):
        lines = [line for line in path.read_text("utf-8").splitlines() if line[:1].isalpha()]
        words = [line.partition(":")[0] for line in lines]
        assert guess(Random(1).sample(words, min(12, len(words)))).lang == "en", path.stem


def test_translations_do_not_change_the_language_of_the_words():
    spanish = ["perro", "gato", "caballo", "vaca", "oveja", "cerdo"]
    english = ["dog", "cat", "horse", "cow", "sheep", "pig"]
    assert guess(spanish, english).lang == "es"
    assert guess(english, [f"En español se dice {word}" for word in spanish]) == ("en", True)


def test_sentences_settle_words_that_could_be_either():
    words = ["lion", "zebra", "panda", "koala"]
    clues = ["Il est le roi des animaux", "Un cheval avec des rayures noires"] * 2
    assert (guess(words).lang, guess(["lion", "tigre", "panda", "koala"], clues).lang) == (
        "en",
        "fr",
    )


def test_a_close_call_is_not_sure():
    assert not guess(["gato", "pato", "vaca", "tigre"]).sure


@pytest.mark.parametrize("words", [[], ["12", "345"], ["a"], ["🐄"]])
def test_a_list_without_words_is_english(words):
    assert guess(words) == ("en", True)


@pytest.mark.parametrize(
    ("words", "lang"),
    [
        ("cat dog piñata hen pig cow", "en"),
        ("niño árbol oso", "es"),
        ("żółw kot", "pl"),
        ("школа", "ru"),
        ("ねこ 学校", "ja"),
        ("كتاب", "ar"),
    ],
)
def test_the_letters_point_to_a_language(words, lang):
    assert by_letters(words.split()) == guess(words.split()).lang == lang
