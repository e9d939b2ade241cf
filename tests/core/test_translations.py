import unicodedata
from string import Formatter

import pytest

from wspdf.core import language

ENGLISH = language.phrases("en")
OTHERS = [lang for lang in language.translated() if lang != "en"]


def placeholders(text):
    return [name for _, name, _, _ in Formatter().parse(text) if name is not None]


def test_the_promised_languages_are_there():
    assert " ".join(OTHERS) == "ar de el es fr he hi it ja ko nl pl pt ru sv th tr uk vi zh"


@pytest.mark.parametrize("lang", OTHERS)
def test_keys_and_placeholders_match_english(lang):
    found = {key: placeholders(text) for key, text in language.phrases(lang).items()}
    assert found == {key: placeholders(text) for key, text in ENGLISH.items()}


@pytest.mark.parametrize("lang", OTHERS)
def test_phrases_are_tidy_and_instructions_are_translated(lang):
    for key, text in language.phrases(lang).items():
        assert text and text == unicodedata.normalize("NFC", text).strip()
        assert text != ENGLISH[key] or len(text.split()) < 3
