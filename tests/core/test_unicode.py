"""ICU is the oracle. Its wheel is not on every platform, so those tests may skip."""

import json
import plistlib
import sys
import unicodedata
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from tests.conftest import missing
from wspdf.core import unicode
from wspdf.core.unicode.sorting import TABLES
from wspdf.layout.paper import default_paper

LANGUAGES = [
    line.split()[0].decode() for line in (TABLES / "tailorings.txt").read_bytes().splitlines()
]
SCRIPTS = [
    "abcdehlnosyzACDHLNZ",
    "aáàâäåæcçdeéèêëiíïnñoóôöøœsßuúüÁÄÅÉÑÖ",
    "aăâạặầdđeêếoôơợuưıİiIłżźčř",
    "αάβεέηιϊσςωώΑΆΣ",
    "абгґеёєиійїщъьяЕЁЙ",
    "אבכךמםשת\u05b8\u05bc",
    "اأآبةتکكیيپهو\u064e",
    "अआकखडड़षज्ञािीं",
    "กขคเแโไะาำิี่้",
    "あかがはぱっアカガーッ",
    "가각나다한글",
    "人大小中山水火木日月猫犬鱼",
]


@pytest.fixture(scope="module")
def icu():
    try:
        import icu
    except ImportError:
        missing("PyICU is not installed")
    return icu


@cache
def everyday():
    """Short words that often tie, in each script alone and then mixed."""
    rng = Random(1)
    pools = [*SCRIPTS, "ab1290 -'.A", "".join(SCRIPTS)]
    words = {"".join(rng.choices(pool, k=rng.randint(1, 4))) for pool in pools for _ in range(30)}
    return sorted(unicodedata.normalize("NFC", word) for word in words if word[0].isalnum())


@pytest.mark.parametrize("lang", ["en", "fr", "de", "nl", *LANGUAGES])
def test_the_order_is_that_of_icu(icu, lang):
    collator = icu.Collator.createInstance(icu.Locale(lang))
    collator.setAttribute(icu.UCollAttribute.NUMERIC_COLLATION, icu.UCollAttributeValue.ON)
    rng = Random(lang)
    own = sorted(map(str, collator.getTailoredSet(None)))
    own = [
        each
        for each in own
        if each.isalpha() and all(c < "\u1400" or "ぁ" <= c <= "ヶ" for c in each)
    ]
    pool = [*rng.sample(own, min(len(own), 40)), *"acdhnz"]
    words = ["".join(rng.choices(pool, k=rng.randint(1, 3))) for _ in range(150)]
    words = [unicodedata.normalize("NFC", word) for word in words]
    ours = sorted(everyday() + words, key=unicode.sort_key(lang))
    theirs = collator.getSortKey
    assert [(a, b) for a, b in pairwise(ours) if theirs(a) > theirs(b)] == []


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "2nd 10th apple Apple éclair ice iceberg zebra"),
        ("es", "nube nutria ñandú oso"),
        ("sv", "apa zebra ål älg örn"),
        ("cy", "ci cwch chwech lori llaeth"),
        ("cs", "cibule hrad chata ikona"),
        ("th", "กา เกม ไก่ ขา"),
        ("zh", "猫 鸟 鱼"),
    ],
)
def test_well_known_orders(lang, words):
    assert sorted(set(words.split()), key=unicode.sort_key(lang)) == words.split()


def test_the_runs_are_those_of_icu(icu):
    rng = Random(2)
    parts = ["שלום", "كلب", "cat", "3", "12", "٣", " ", " ", *"()[].,-+%:/!", "ש\u05b8"]
    for _ in range(1500):
        text, rtl = "".join(rng.choices(parts, k=rng.randint(1, 9))), rng.random() < 0.5
        bidi = icu.Bidi()
        bidi.setPara(icu.UnicodeString(text), icu.Bidi.DEFAULT_RTL if rtl else icu.Bidi.DEFAULT_LTR)
        spans = [bidi.getVisualRun(at) for at in range(bidi.countRuns())]
        wanted = [(text[start : start + length], way == 1) for start, length, way in spans]
        assert seen(unicode.visual_runs(text, rtl)) == seen(wanted), (text, rtl)


def seen(runs):
    return [(char, rtl) for text, rtl in runs for char in (text[::-1] if rtl else text)]


def test_brackets_stay_with_the_latin_words_inside_them():
    assert unicode.visual_runs("שלום Mr Lee (room 3)", True) == [
        ("Mr Lee (room 3)", False),
        ("שלום ", True),
    ]


@pytest.mark.parametrize(
    "cut", ["c|a|f|é", "कि|ता|ब", "क्ष|मा", "ช้|า|ง", "한|글", "a|👩\u200d🌾|🇫🇷", "שָׁ|ל"]
)
def test_graphemes(cut):
    text = unicodedata.normalize("NFD", cut.replace("|", ""))
    assert unicode.graphemes(text) == unicodedata.normalize("NFC", cut).split("|")


@pytest.mark.parametrize(
    "cut",
    ["a |well-|fed |cat", "猫|と|「犬」|で|す。", "コー|ヒー|と|チョ|コ |(3)", "ค้นหา|คำ|ใน|ตาราง"],
)
def test_where_a_line_may_end(cut):
    assert unicode.line_pieces(cut.replace("|", "")) == cut.split("|")


def test_every_language_has_a_name():
    names = json.loads((TABLES / "languages.json").read_text("utf-8"))
    assert (names["cy"], names["haw"]) == ("Welsh", "Hawaiian") and all(names.values())


@pytest.mark.parametrize(
    ("setting", "paper"),
    [
        ("en_GB", "a4"),
        ("en_US", "letter"),
        ("en_US@rg=dezzzz", "a4"),
        ("zh-Hans_CN", "a4"),
        (None, "letter"),
    ],
)
def test_a_mac_with_no_lang_follows_its_own_settings(setting, paper, tmp_path, monkeypatch):
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    if setting:
        (folder := tmp_path / "Library/Preferences").mkdir(parents=True)
        data = plistlib.dumps({"AppleLocale": setting}, fmt=plistlib.FMT_BINARY)
        (folder / ".GlobalPreferences.plist").write_bytes(data)
    assert default_paper() == paper
