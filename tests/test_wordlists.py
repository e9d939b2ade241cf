"""The rules for the plain files in wordlists/, checked without importing wspdf."""

import re
import unicodedata
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent / "wordlists"
BLOCKED = sorted((ROOT / "blocked").glob("*.txt"))
LANGUAGES = [path for path in BLOCKED if path.stem != "digits"]
THEMES = sorted((ROOT / "themes").glob("*.txt"))
CLUED = [p for p in THEMES if p.stem != "common" and not p.stem.startswith("dolch")]

# Dolch's own counts, less "a" and "I" in the pre-primer list.
DOLCH_LEVELS = {"pre-primer": 38, "primer": 52, "first": 41, "second": 46, "third": 41}


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def lines(path):
    return path.read_text(encoding="utf-8").splitlines()


def blocked(language):
    path = ROOT / "blocked" / f"{language}.txt"
    return [line for line in lines(path) if not line.startswith("#")]


def entries(name):
    """A theme's (word, clue) pairs. The clue is empty where there is none."""
    body = [x for x in lines(ROOT / "themes" / f"{name}.txt") if not x.startswith(("#", "//"))]
    return [(word, clue) for word, _, clue in (line.partition(": ") for line in body)]


def words(name):
    return [word for word, _ in entries(name)]


def notes(name):
    return " ".join(x for x in lines(ROOT / "themes" / f"{name}.txt") if x.startswith("//"))


def letters(word):
    return "".join(filter(str.isalpha, word.lower()))


def stem(word):
    """The word without a common ending, so that "baker" is found in "baking"."""
    return re.sub(r"(?<=.{3})(ing|ers?|ed|es|s)$|(?<=.{4})[ey]$", "", word)


@each(BLOCKED + THEMES)
def test_file_is_tidy_utf8(path):
    text = path.read_bytes().decode("utf-8")
    assert re.fullmatch(r"[a-z]+(-[a-z]+)*", path.stem)
    assert text.startswith("# ")
    assert text.endswith("\n")
    assert unicodedata.is_normalized("NFC", text)
    assert all(line and line == line.strip() for line in text[:-1].split("\n"))


def test_every_promised_language_has_a_blocked_list():
    promised = {"en", "es", "fr", "de", "pt", "it", "nl", "pl", "ru", "el", "he", "ar"}
    assert promised | {"sv", "tr", "hi", "th"} <= {path.stem for path in LANGUAGES}


@each(BLOCKED)
def test_blocked_list_names_its_source_and_licence(path):
    comments = " ".join(line for line in lines(path) if line.startswith("#"))
    assert "Source:" in comments
    assert re.search("CC BY|MIT|licence", comments)
    for name in re.findall(r"licences/([\w-]+\.txt)", comments):
        assert (ROOT / "licences" / name).is_file()


@each(LANGUAGES)
def test_blocked_words_are_single_lower_case_words(path):
    listed = blocked(path.stem)
    assert len(listed) >= {"en": 300, "obscure": 10}.get(path.stem, 40)
    for word in listed:
        assert word == word.lower()
        assert all(unicodedata.category(char)[0] in "LM" for char in word), word
        assert 3 <= len(letters(word)) <= 12, word


@each(BLOCKED)
def test_no_blocked_entry_contains_another(path):
    listed = blocked(path.stem)
    assert len(listed) == len(set(listed))
    assert [(a, b) for a in listed for b in listed if a != b and (a in b or a[::-1] in b)] == []


def test_english_covers_what_a_parent_would_complain_of():
    listed = blocked("en")
    rude = "arse ass butt crap damn fart fck fuck fuk hell hitler kill kkk nazi poop sex shit wtf"
    assert [word for word in rude.split() if not any(b in word for b in listed)] == []
    assert not {"angry", "black", "girl", "god"} & set(listed)


def test_blocked_numbers_have_three_digits_or_more():
    assert "666" in blocked("digits")
    assert all(re.fullmatch("[0-9]{3,}", number) for number in blocked("digits"))


@each(THEMES)
def test_theme_has_no_repeated_or_blocked_word(path):
    listed = [letters(word) for word in words(path.stem)]
    assert len(listed) == len(set(listed))
    assert not set(listed) & set(blocked("en"))


def test_there_are_enough_themes():
    named = {"animals", "space", "weather", "winter", "ocean", "farm", "food", "sports"}
    assert named <= {path.stem for path in CLUED}
    assert len(CLUED) >= 42


@each(CLUED)
def test_theme_has_a_credit_and_16_to_40_clued_words(path):
    assert lines(path)[1].startswith("// ")
    pairs = entries(path.stem)
    assert 16 <= len(pairs) <= 40
    assert len({clue for _, clue in pairs}) == len(pairs)
    for word, clue in pairs:
        assert re.fullmatch("[A-Za-z]+( [A-Za-z]+)*", word)
        assert 3 <= len(letters(word)) <= 12, word
        assert 0 < len(clue) <= 70, word


@each(CLUED)
def test_no_clue_gives_its_word_away(path):
    given_away = [
        (word, clue)
        for word, clue in entries(path.stem)
        for part in word.lower().split()
        if part in clue.lower() or re.search(rf"\b{stem(part)}", clue.lower())
    ]
    assert given_away == []


@pytest.mark.parametrize(("name", "count"), [*DOLCH_LEVELS.items(), ("nouns", 95)])
def test_dolch_list_is_complete_and_credited(name, count):
    pairs = entries(f"dolch-{name}")
    assert len(pairs) == count
    assert all(len(word) > 1 and not clue for word, clue in pairs)
    assert "Edward William Dolch" in notes(f"dolch-{name}")


def test_dolch_is_the_five_levels_together():
    levels = [word for level in DOLCH_LEVELS for word in words(f"dolch-{level}")]
    assert sorted(words("dolch")) == sorted(levels)
    assert "Edward William Dolch" in notes("dolch")
    assert '"a" and "I"' in notes("dolch")


def test_common_is_a_credited_dictionary_of_plain_words():
    pairs = entries("common")
    assert len(pairs) >= 3000
    assert all(re.fullmatch("[a-z]{3,12}", word) and not clue for word, clue in pairs)
    assert "SCOWL" in notes("common")
    assert "model-made" in notes("common")
    assert "Kevin Atkinson" in (ROOT / "licences" / "scowl.txt").read_text(encoding="utf-8")


def test_common_is_fit_for_a_classroom():
    listed = words("common")
    assert not {"beer", "corpse", "death", "drug", "gun", "ugly", "war", "wine"} & set(listed)
    assert [word for word in listed if re.search("^ass|cock|crap|rape|sex|shit", word)] == []
