import pytest

from wspdf.core.alphabet import identity, lower, spell, spelling_language


@pytest.mark.parametrize(
    ("text", "lang", "kept", "folded"),
    [
        ("we're a-OK", "en", "W E R E A O K", None),
        ("R2D2", "en", "R 2 D 2", None),
        ("cafe\u0301", "fr", "C A F É", "C A F E"),
        ("ñandú", "es", "Ñ A N D Ú", "Ñ A N D U"),
        ("Fuß", "de", "F U ẞ", "F U S S"),
        ("iyi ılık", "tr", "İ Y İ I L I K", None),
        ("cœur", "fr", "C O E U R", None),
        ("IJsvrij", "nl", "Ĳ S V R Ĳ", None),
        ("minijurk", "nl", "M I N I J U R K", None),
        ("öga", "sv", "Ö G A", None),
        ("ήλιος", "el", "Η Λ Ι Ο Σ", None),
        ("שָׁלוֹם", "he", "ש ל ו מ", None),
        ("Việt", "vi", "V I Ệ T", "V I Ê T"),
        ("किताब", "hi", "कि ता ब", None),
        ("ช้าง", "th", "ช้ า ง", None),
    ],
)
def test_cells(text, lang, kept, folded):
    assert spell(text, lang) == tuple(kept.split())
    assert spell(text, lang, fold=True) == tuple((folded or kept).split())


def test_small_letters_follow_the_language():
    assert [lower(cell, "tr") for cell in "İI"] == ["i", "ı"]
    assert lower("Σ", "el") + lower("ẞ", "de") == "σß"
    assert identity("ΦΩΣ") == identity("φως")


@pytest.mark.parametrize(("text", "cells", "lang"), [("œuf", "ŒUF", "fr"), ("ijs", "IJS", "nl")])
def test_cells_that_were_saved_letter_by_letter_can_be_spelt_again(text, cells, lang):
    assert spell(text, spelling_language(text, cells, lang)) == tuple(cells)
    assert spelling_language(text, spell(text, lang), lang) == lang
