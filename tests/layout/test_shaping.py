import unicodedata
from pathlib import Path

import pytest

from wspdf.core import language
from wspdf.core.diagnostics import WspdfError
from wspdf.layout.pages import Picture
from wspdf.layout.text import system_fonts, typefaces
from wspdf.layout.text.shaping import ink, shape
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
    lines = wrap("นักเรียนอยู่ที่โรงเรียน", Font("andika", "th"), 4)
    assert [line.text for line in lines] == ["นักเรียน", "อยู่ที่", "โรงเรียน"]


def test_the_picture_face_takes_emoji_and_nothing_else():
    assert runs("Week 1 🎃 #2 ↗", "en") == [
        ("Andika-Regular", "Week 1 "),
        ("NotoEmoji-Regular", "🎃"),
        ("Andika-Regular", " #2 ↗"),
    ]
    assert not any(map(typefaces.is_picture, ["1", "#", " ", "cow", "🐄🐄", "é", ""]))


@pytest.mark.parametrize(
    "emoji", ["🐄", "🧑\u200d🌾", "👩🏽\u200d🚀", "☀\ufe0f", "🇫🇷", "1\ufe0f\u20e3"]
)
def test_a_picture_is_one_drawing_that_fills_its_square(emoji):
    x, y, size, line, _ = Picture(10, 20, 100, emoji).glyph()
    [run] = line.runs
    assert sum(bool(glyph.advance) for each in run.clusters for glyph in each.glyphs) == 1
    above, below = ink(emoji, Font("andika", "en"))
    assert y - above * size >= 19.9 and y + below * size <= 120.1
    assert 70 < size <= 100 and x + line.width * size / 2 == pytest.approx(60, abs=5)


def test_what_is_no_picture_is_refused():
    with pytest.raises(WspdfError, match='no picture for "cow"'):
        Picture(0, 0, 10, "cow").glyph()


@pytest.mark.parametrize(
    ("title", "faces"),
    [
        ("Żółw Tiếng Ζώα Їжак 2", {"PlaypenSans-Bold"}),
        ("Boo 🎃", {"PlaypenSans-Bold", "NotoEmoji-Regular"}),
        ("Farm חיות", {"Andika-Bold", "NotoSansHebrew-Bold"}),
    ],
)
def test_a_playful_title_has_one_style_of_letter(title, faces):
    line = shape(title, typefaces.playful(title, Font("andika", "en")))
    assert {Path(run.face.path).stem for run in line.runs} == faces


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """A folder that stands for all of the computer's fonts."""

    def forget():
        for each in system_fonts._installed, typefaces.face_for, shape:
            each.cache_clear()

    monkeypatch.setattr(system_fonts, "_folders", lambda: [str(tmp_path)])
    forget()
    yield tmp_path
    forget()


@pytest.mark.parametrize(
    ("lang", "name"),
    [
        ("ja", unicodedata.normalize("NFD", "ヒラギノ角ゴシック W3.ttc")),
        ("ja", "YuGothR.ttc"),
        ("ko", "AppleSDGothicNeo.ttc"),
        ("ko", "malgun.ttf"),
        ("zh", "Hiragino Sans GB.ttc"),
        ("zh", "msyh.ttc"),
    ],
)
def test_the_fonts_of_a_mac_and_of_windows_are_found(installed, lang, name):
    for each in name, "Arial Unicode.ttf":
        (installed / each).touch()
    assert Path(next(system_fonts.likely("CJK", lang))[0]).name == name


@pytest.mark.parametrize(("words", "lang"), [("ねこ, いぬ", "ja"), ("cat, dog", "ko")])
def test_a_missing_font_is_not_blamed_on_our_own_labels(installed, cli, words, lang):
    result = cli("make", "--words", words, "--lang", lang, "-o", "a.pdf")
    assert result.status == 1 and "U+" not in result.err
    assert f"No font here prints {language.name(lang)}." in result.err


@pytest.mark.parametrize(("rights", "noted"), [(0, 0), (2, 1), (4, 0), (6, 0), (8, 0), (0x200, 1)])
def test_a_font_that_forbids_embedding_gets_a_note(tmp_path, rights, noted):
    data = bytearray(Path(typefaces.first_choice("atkinson", False).key.path).read_bytes())
    entry = data.index(b"OS/2")
    start = int.from_bytes(data[entry + 8 : entry + 12])
    data[start + 8 : start + 10] = rights.to_bytes(2)
    (tmp_path / "own.ttf").write_bytes(data)
    notes = typefaces.embedding_notes(str(tmp_path / "own.ttf"))
    assert [note.code for note in notes] == ["font-embedding"] * noted
