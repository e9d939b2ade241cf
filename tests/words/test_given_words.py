"""Words that come from the command line, Python, a text box or a bundled theme."""

import pytest

from tests.words.support import brief, told
from wspdf.core.diagnostics import WspdfError
from wspdf.core.options import Options
from wspdf.words.reading import read_entries, read_inline, read_text
from wspdf.words.themes import read_theme, theme_names


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cat, ice cream,", "cat|ice cream"),
        ("Week 1, word; list", "Week 1|word|list"),
        ("cat dog fish", "cat|dog|fish"),
        ("ice cream", "ice cream"),
        ("123,456,789", "123|456|789"),
        ("12,345,678", "12|345|678"),
        ("colour/color, grey", "colour|color|grey"),
        ("cat: A pet, dog: It barks, hen", "cat=A pet|dog=It barks|hen"),
        ("week: Seven days, in a row, day: Not night", "week=Seven days, in a row|day=Not night"),
        ("cat: Soft, furry; dog: Loud", "cat=Soft, furry|dog=Loud"),
    ],
)
def test_inline(text, expected):
    assert brief(read_inline(text, Options())) == expected


def test_inline_errors_name_the_flag():
    with pytest.raises(WspdfError, match=r"--words: .* lost a letter"):
        read_inline("cat, caf\ufffd", Options())


def test_python_entries_are_taken_as_they_are():
    reading = read_entries(iter(["Week 1", " and/or ", ("cat", "A pet"), ["dog", None], "CAT"]))
    assert brief(reading) == "Week 1|and/or|cat=A pet|dog"
    assert "Repeated" in told(reading.notes)


@pytest.mark.parametrize("items", ["cat", None, [], [3], [("cat", 3)], [("a", "b", "c")], [""]])
def test_wrong_python_entries(items):
    with pytest.raises(WspdfError):
        read_entries(items)


def test_pasted_text():
    assert brief(read_text("\ufeff# Pets\ncat\ud800\ndog", "", Options())) == "[Pets] cat|dog"


def test_every_theme_reads_with_a_title():
    assert len(theme_names()) >= 40
    assert all(read_theme(name).title for name in theme_names())
    assert read_theme("Fairy Tales") == read_theme("fairy-tales")


def test_a_mistyped_theme_gets_a_suggestion():
    with pytest.raises(WspdfError, match='Did you mean "animals"'):
        read_theme("animls")
