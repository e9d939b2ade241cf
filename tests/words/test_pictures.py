"""How words find their pictures, and the tables in wordlists/pictures/."""

import re
from pathlib import Path

import pytest

from wspdf.core import language
from wspdf.core.unicode import graphemes
from wspdf.layout.text.typefaces import is_picture
from wspdf.words.pictures import decorations, picture_for, pictures_for
from wspdf.words.themes import read_theme, theme_names

TABLES = Path(__file__).resolve().parents[2] / "wordlists" / "pictures"


def lines(*parts):
    text = TABLES.joinpath(*parts).read_text("utf-8")
    return [line for line in text.splitlines() if not line.startswith("#")]


def names(lang):
    return [line.split(" ", 1) for line in lines("names", f"{lang}.txt")]


def aliases(lang):
    """The (picture, word) pairs above the first subject, without their plurals."""
    plain = "\n".join(lines("aliases", f"{lang}.txt")).partition("\n[")[0]
    rows = (line.split(" ", 1) for line in plain.splitlines())
    return [(p, word.partition("/")[0]) for p, words in rows for word in words.split(", ")]


SUBJECTS = {name: rest for name, *rest in (line.split(" | ") for line in lines("subjects.txt"))}


@pytest.mark.parametrize("lang", language.translated())
def test_every_language_has_names_and_each_alias_finds_its_picture(lang):
    assert len(names(lang)) >= 900
    wrong = [(p, w) for p, w in aliases(lang) if (picture_for(w.strip("()"), lang) or "-") != p]
    assert wrong == []
    headings = [line for line in lines("aliases", f"{lang}.txt") if line.startswith("[")]
    subjects = [line[1:].partition("]")[0] for line in headings]
    assert len(set(subjects)) == len(subjects)
    assert set(subjects) <= set(SUBJECTS)


@pytest.mark.parametrize(("lang", "least"), [("en", 600), ("es", 300), ("fr", 300), ("de", 300)])
def test_there_are_enough_aliases_beyond_the_cldr_names(lang, least):
    cldr = {name.lower() for _, name in names(lang)}
    assert len({word.lower() for p, word in aliases(lang) if p != "-"} - cldr) >= least


def test_every_picture_prints_and_is_fit_for_a_classroom():
    files = [path.relative_to(TABLES) for path in TABLES.glob("*/*.txt")]
    used = {line.split()[0] for file in files for line in lines(file) if line[0] not in "[-"}
    used |= {each for pictures, _ in SUBJECTS.values() for each in graphemes(pictures)}
    assert [each for each in used if not is_picture(each)] == []
    unfit = "🖕💩🔫💣🚬🍺🍷🍸🍾🥃🎰👙🩲🏩💋⚰🤬🤮🔞"
    coloured = "💙💚💛💜🧡🖤🔴🔵🟢🟡🟥🟦"
    assert not {each[0] for each in used} & set(unfit + coloured)


@pytest.mark.parametrize(
    ("lang", "words", "picture"),
    [
        ("en", "apple, Apple, APPLES, an apple, red apple", "🍎"),
        ("en", "box, boxes, the box", "📦"),
        ("en", "puppy, puppies", "🐶"),
        ("en", "mouse, mice", "🐁"),
        ("en", "ice cream, ice-cream, icecream", "🍦"),
        ("en", "father", "👨"),
        ("en", "glasses", "👓"),
        ("es", "el perro, los perros, PERRO", "🐕"),
        ("es", "león, los leones, LEÓN", "🦁"),
        ("es", "pez, peces", "🐟"),
        ("es", "el sobre", "✉️"),
        ("fr", "l’éléphant, l'éléphant, des éléphants, ELEPHANT", "🐘"),
        ("fr", "un œuf, oeufs", "🥚"),
        ("fr", "cheval, les chevaux", "🐎"),
        ("de", "die Katze, Katzen, katze", "🐈"),
        ("de", "der Arm, Arm, ARM", "💪"),
        ("de", "Fuß, FUSS, die Füße", "🦶"),
        ("it", "il cane", "🐕"),
        ("el", "σκύλος, ΣΚΥΛΟΣ, ο σκύλος", "🐕"),
        ("ru", "ёж, еж", "🦔"),
        ("tr", "ayı, AYI", "🐻"),
        ("tr", "inek, İNEK", "🐄"),
        ("ar", "كلب, الكلب, كَلْب", "🐕"),
        ("ja", "犬, いぬ, イヌ", "🐕"),
    ],
)
def test_the_forms_of_a_word_find_one_picture(lang, words, picture):
    assert {picture_for(word, lang) for word in words.split(", ")} == {picture}


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "red, blue, cares, news, times, pick, cooking, beer, gun, the, a, perro, , -"),
        ("es", "sobre, una, UNA, de, te"),
        ("fr", "mais, MAIS, de, car, the"),
        ("de", "arm, fliegen, Eisen, Reisen, Bar, Pickel"),
        ("tr", "dış, DIŞ"),
        ("cy", "ci, dog"),
        ("../names/en", "dog"),
    ],
)
def test_a_word_that_only_resembles_a_name_has_no_picture(lang, words):
    assert [word for word in words.split(", ") if picture_for(word, lang)] == []


@pytest.mark.parametrize(
    ("lang", "word", "plain", "title", "settled"),
    [
        ("en", "mouse", "🐁", "Unit 3: Parts of a computer", "🖱️"),
        ("en", "cricket", "🦗", "Sports", "🏏"),
        ("en", "bat", "🦇", "Baseball words", None),
        ("en", "shower", "🚿", "Weather", "🌦️"),
        ("en", "orange", "🍊", "COLORS", None),
        ("en", "Turkey", "🦃", "Countries of Europe", None),
        ("en", "kiwi", "🥝", "Birds", None),
        ("es", "la cometa", "🪁", "El espacio", "☄️"),
        ("es", "ratón", "🐁", "Spanish: computers", "🖱️"),
        ("fr", "avocat", "🥑", "Les métiers", None),
        ("de", "die Maus", "🐁", "Am Computer", "🖱️"),
    ],
)
def test_a_title_settles_the_sense(lang, word, plain, title, settled):
    assert picture_for(word, lang, "Week 1") == plain
    assert picture_for(word, lang, title) == settled


def test_the_other_words_settle_the_sense_when_the_title_does_not():
    assert pictures_for(["mouse", "keyboard", "screen"], "en")[0] == "🖱️"
    assert pictures_for(["mouse", "keyboard", "cat", "dog"], "en")[0] == "🐁"
    assert pictures_for(["naranja", "rojo", "azul"], "es", "Semana 2") == [None] * 3
    assert pictures_for(["football", "soccer"], "en") == ["🏈", "⚽"]


def test_every_theme_has_decorations_of_its_own():
    neutral = decorations("Week 1", ["because"], "en")
    assert len(neutral) >= 3
    for name in theme_names():
        first_line = (TABLES.parent / "themes" / f"{name}.txt").read_text("utf-8").split("\n")[0]
        found = decorations(re.sub("^# ", "", first_line), [], "en")
        assert found != neutral, name
        assert len(set(found)) >= 8, name


def test_decorations_follow_the_narrowest_subject_in_any_language():
    assert "🚜" in decorations("Los animales de la granja", [], "es")
    assert "🎄" in decorations("Frohe Weihnachten!", [], "de")
    untitled = [word.text for word in read_theme("weather").words]
    assert "🌈" in decorations("", untitled, "en")
    assert decorations("", untitled, "en") == decorations("Weather", [], "en")
