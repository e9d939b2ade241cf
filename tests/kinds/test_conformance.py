"""What every kind in the registry must do, in every script."""

import json

import pytest

from tests.geometry import assert_tidy, smallest_type, texts
from tests.making import made
from wspdf.core import language
from wspdf.core.diagnostics import WspdfError
from wspdf.core.options import SPECS
from wspdf.core.sheet import LetterGrid, Listing
from wspdf.formats import text
from wspdf.kinds import registry
from wspdf.pipeline import exports, opening, printing
from wspdf.pipeline.job import changed
from wspdf.pipeline.workers import Workers

SCRIPTS = {
    "en": "garden, planet, ice cream, turtle, basket, window, rabbit, candle, orange",
    "fr": "école, cœur, fenêtre, château, rivière, étoile, forêt, oiseau, légume",
    "el": "θάλασσα, δέντρο, σχολείο, βιβλίο, ήλιος, αστέρι, ποτάμι, γάτα, νερό",
    "ru": "кошка, собака, дерево, школа, книга, солнце, река, облако, окно",
    "he": "חתול, אריה, שולחן, מחברת, חלון, פרפר, תפוח, ארנב, שמלה",
    "ar": "مدرسة, كتاب, شجرة, قمر, نافذة, مكتب, سمكة, تفاحة, حديقة",
    "hi": "किताब, कमल, बादल, मछली, बकरी, कलम, तितली, कबूतर, पहाड़",
    "th": "โรงเรียน, หนังสือ, ดอกไม้, แมลง, ทะเล, ภูเขา, กระดาษ, อาหาร, ดินสอ",
}
kinds = pytest.mark.parametrize("name", registry.NAMES)


def job_of(name, lang="en", **given):
    words = [(word, f"{101 + n} + 1") for n, word in enumerate(SCRIPTS[lang].split(", "))]
    islands = {"islands": True} if registry.get(name).takes("islands") else {}
    return made(words, name, lang=lang, **{"count": 2, **islands, **given}).job


def exported(format, job):
    return exports.export(format, job, Workers())


@kinds
def test_a_kind_is_whole(name):
    kind = registry.get(name)
    assert kind.name == name and len(kind.nouns) == 2
    assert all(not SPECS[option].shared for option in kind.options)
    assert all(kind.takes(option) for option in kind.in_packet)
    assert name in language.phrases("en", name)


def test_every_option_is_some_kinds():
    assert all(any(kind.takes(option) for kind in registry.every()) for option in SPECS)


@kinds
@pytest.mark.parametrize("lang", SCRIPTS)
def test_it_is_verified_repeatable_saved_whole_and_inside_the_margins(name, lang):
    kind, job = registry.get(name), job_of(name, lang)
    puzzles = [puzzle for puzzle, _ in job]
    faults = [fault for each in puzzles for fault in kind.verify(each, frozenset())]
    assert [fault for fault in faults + kind.verify_set(puzzles) if not fault.only_note] == []
    assert job_of(name, lang) == job

    opened = opening.open_data(exported("json", job).data(), "saved.json")
    assert [puzzle for puzzle, _ in opened.job] == puzzles
    assert not [note for note in opened.notes if "unknown" in note.message]
    assert exported("txt", opened.job) == exported("txt", job)

    for page in printing.document(job[:1], Workers())[0].pages:
        assert_tidy(page)
        assert texts(page)


@kinds
def test_its_verifier_can_fail(name):
    kind, [(puzzle, _), _] = registry.get(name), job_of(name)
    doubled = puzzle._replace(entries=(*puzzle.entries, puzzle.entries[0]))
    assert [fault for fault in kind.verify(doubled, frozenset()) if not fault.only_note]


@kinds
@pytest.mark.parametrize("lang", ["en", "he"])
def test_the_sheet_holds_no_answer(name, lang):
    """Either the words are the task and the key says where they go, or they are not shown."""
    kind, [(puzzle, options), _] = registry.get(name), job_of(name, lang)
    sheet, key = kind.sheet(puzzle, options), kind.key(puzzle, options)
    assert not sheet.is_key and (key is None or (key.is_key and key.blocks != sheet.blocks))
    assert not any(item.where or item.arrow for b in sheet.every(Listing) for item in b.items)
    assert not any(getattr(block, "joins", ()) for block in sheet.blocks)
    for grid in sheet.every(LetterGrid):
        assert not (grid.loops or grid.starts or grid.faded or grid.underlined)
        assert not grid.boxed or not any(map(any, grid.rows))
    shown = text.write(sheet).casefold()
    words = {entry.text for entry in puzzle.entries}
    on_card = words.intersection(square for row in puzzle.grid for square in row)
    listed = [word.casefold() in shown for word in on_card or words]
    assert all(listed) or not any(listed)
    assert key is None or all(
        repr(entry.text)[1:-1] in repr(key.blocks) for entry in puzzle.entries
    )


@kinds
def test_it_prints_large_and_with_pictures(name):
    words = ["cow", "pig", "horse", "sheep", "duck", "rabbit", "snail", "tiger", "lemon"]
    islands = {"islands": True} if registry.get(name).takes("islands") else {}
    job = made(words, name, pictures=True, large_print=True, **islands).job
    assert all(entry.picture for entry in job[0][0].entries)
    for page in printing.document(job, Workers())[0].pages:
        assert_tidy(page)
        assert smallest_type(page) >= 16 or any(map(str.isdigit, texts(page)))
    saved = json.loads(exported("json", job).data())
    assert saved["version"] == 2 and all(e["picture"] for e in saved["puzzles"][0]["entries"])


@kinds
@pytest.mark.parametrize("format", exports.FORMATS)
def test_each_format_holds_it_or_says_so(name, format):
    job = changed(job_of(name, count=1), {"key": "none"})
    if name in exports.FORMATS[format].kinds:
        assert exported(format, job).data()
    else:
        with pytest.raises(WspdfError, match=registry.get(name).nouns[1]):
            exported(format, job)
