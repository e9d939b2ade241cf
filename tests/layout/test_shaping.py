from pathlib import Path

import pytest

from wspdf.core.diagnostics import WspdfError
from wspdf.layout.text.shaping import shape
from wspdf.layout.text.typefaces import Font
from wspdf.layout.text.wrapping import wrap


def runs(text, lang):
    return [(Path(run.face.path).stem, run.text) for run in shape(text, Font("andika", lang)).runs]


def test_digits_and_latin_keep_their_order_inside_hebrew():
    from_left = " ".join(text for _, text in runs("שבוע 12 של ABC", "he")).split()
    assert from_left == ["ABC", "של", "12", "שבוע"]


def test_each_script_has_its_face():
    assert runs("cat γάτα", "en") == [("Andika-Regular", "cat "), ("NotoSans-Regular", "γάτα")]


def test_arabic_letters_join():
    def glyphs(text):
        [run] = shape(text, Font("andika", "ar")).runs
        return {glyph.number for cluster in run.clusters for glyph in cluster.glyphs}

    assert glyphs("قلم").isdisjoint(glyphs("ق") | glyphs("ل") | glyphs("م"))


def test_a_character_that_no_font_has_is_named():
    with pytest.raises(WspdfError, match=r'U\+10FFFD.* in "Week'):
        shape("Week \U0010fffd", Font("andika", "en"))


def test_a_wrong_font_is_explained(tmp_path):
    (tmp_path / "fake.ttf").write_text("not a font")
    with pytest.raises(WspdfError, match="not a font"):
        shape("cat", Font(str(tmp_path / "fake.ttf"), "en"))
    with pytest.raises(WspdfError, match='Did you mean "atkinson"'):
        shape("cat", Font("atkinsen", "en"))


def test_thai_wraps_between_words():
    lines = wrap("โรงเรียนหนังสือนักเรียน", Font("andika", "th"), 4)
    assert [line.text for line in lines] == ["โรงเรียน", "หนังสือ", "นักเรียน"]
