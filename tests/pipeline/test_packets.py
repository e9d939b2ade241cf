import json
import re
from collections import Counter
from pathlib import Path

import pypdf
import pytest

import wspdf
from tests.geometry import assert_tidy, texts
from tests.making import ANIMALS, options_of
from wspdf.core.diagnostics import OptionError, WspdfError
from wspdf.core.wordlist import Pupil
from wspdf.pipeline import packets, printing
from wspdf.pipeline.workers import Workers
from wspdf.words import reading

PLAIN = ["practice", "wordsearch", "scramble", "crossword"]
WORDS = ["rain", "train", "paint", "snail", "afraid", "play"]
TERM = "Week 1\nrain\ntrain\npaint\nI\n\nWeek 2\nsheep\ngreen\nbox\nfly\n"


def packed(words, sheets=None, pupils=(), **given):
    lists = reading.read_entries(words).lists
    lists = [each._replace(title="Words") for each in lists]
    return packets.make(sheets, lists, options_of(**given), Workers(), pupils=pupils)


def kinds(batch):
    return [puzzle.kind for puzzle in batch.puzzles]


def words_of(puzzle):
    return {entry.text for entry in puzzle.entries}


def outline(batch):
    """Each page as the places in the packet of what is on it, with K before a page of keys."""
    shown = []
    for page in printing.document(batch.job, Workers())[0].pages:
        assert_tidy(page)
        places = "".join(re.findall(r"(\d) of \d", " ".join(texts(page))))
        shown.append("K" * page.is_key + places if page.items else "-")
    return " ".join(shown)


def test_a_page_of_keys_is_not_headed_by_lists_that_are_not_on_it(tmp_path):
    (tmp_path / "term.txt").write_text(TERM + "\nWeek 3\nkite\nnight\ncry\n")
    wspdf.save(wspdf.pack(file=tmp_path / "term.txt", seed=1), tmp_path / "k.pdf", key="only")
    first = pypdf.PdfReader(tmp_path / "k.pdf").pages[0].extract_text()
    assert first.startswith("Answer key\n") and "Week 1" in first and "Week 3" not in first


def test_without_sheets_it_makes_what_suits_the_list():
    assert kinds(packed(WORDS)) == PLAIN
    assert kinds(packed(ANIMALS[:6])) == [*PLAIN, "matching"]
    assert kinds(packed(["cow", "pig", "horse"], pictures=True)) == [*PLAIN, "matching"]
    assert kinds(packed(["a", "I"])) == ["practice"]
    assert kinds(packed(WORDS, "crossword, Word Search")) == ["crossword", "wordsearch"]


def test_clues_that_do_not_suit_a_kind_stop_only_a_sheet_that_was_asked_for():
    some = [*ANIMALS[:4], "zebra crossing"]
    batch = packed(some)
    assert kinds(batch) == PLAIN and not any(entry.clue for entry in batch.puzzles[3].entries)
    assert ["made without clues" in n.message for n in batch.notes if "clue" in n.message] == [True]
    with pytest.raises(WspdfError, match="no clue"):
        packed(some, "crossword")
    with pytest.raises(WspdfError, match="no picture"):
        packed(["cow", "because"], list="pictures")
    twins = packed([("big", "Large"), ("huge", "Large"), ("tiny", "Small")])
    assert kinds(twins) == PLAIN and any("is left out" in note.message for note in twins.notes)


def test_all_the_sheets_of_a_packet_have_the_same_words():
    puzzles = packed(ANIMALS, pick=6, count=3).puzzles
    assert [puzzle.part for puzzle in puzzles] == [1, 2, 3, 4, 5] * 3
    drawn = [{frozenset(words_of(each)) for each in puzzles[at : at + 5]} for at in (0, 5, 10)]
    assert [len(each) for each in drawn] == [1, 1, 1] and drawn[0] != drawn[1]
    order = [word for word, _ in ANIMALS]
    assert (own := [entry.text for entry in puzzles[0].entries]) == sorted(own, key=order.index)


def test_a_word_of_one_letter_is_practised_and_named_where_it_is_left_out():
    batch = packed(["I", "a", *WORDS])
    assert ["a" in words_of(puzzle) for puzzle in batch.puzzles] == [True, False, False, False]
    assert any(
        'too short for a word search or scramble or crossword: "I", "a"' in str(note)
        for note in batch.notes
    )


def test_words_that_cannot_cross_still_give_a_crossword():
    [puzzle] = packed(["cat", "hat", "six", "fix"], "crossword").puzzles
    assert puzzle.body.islands and len(puzzle.entries) == 4


def test_each_pupil_gets_what_the_roster_says():
    pupils = [Pupil("One", "easy"), Pupil("Two", "hard", 20, "atkinson", 4)]
    job = packed(WORDS, "wordsearch,scramble,crossword", pupils).job
    assert [(p.pupil, len(p.entries)) for p, _ in job] == [("One", 6)] * 3 + [("Two", 4)] * 3
    assert [own.level for _, own in job] == ["easy", "easy", "medium", "hard", "hard", "medium"]
    assert {(own.type_size, own.font) for _, own in job[3:]} == {(20, "atkinson")}
    assert words_of(job[3][0]) == set(WORDS[:4])


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({}, "1 2 3 1 2 3 K3 K2 K2"),
        ({"keys_per_page": 4}, "1 2 3 1 2 3 K322"),
        ({"duplex": True, "key": "none"}, "1 2 3 - 1 2 3 -"),
        ({"key": "after", "keys_per_page": 4}, "1 2 3 K2 1 2 3 K23"),
        ({"per_page": 2, "key": "none"}, "11 22 33"),
        ({"per_page": 2, "key": "none", "count": 1}, "11 22 33"),
        ({"per_page": 2, "key": "none", "count": 3}, "11 22 33 1 2 3"),
        ({"booklet": True, "key": "none"}, "1 23 1 23"),
    ],
)
def test_the_order_of_the_pages(given, expected):
    """The scramble's key is printed once, and only like sheets share a page."""
    batch = packed(WORDS[:4], "practice,wordsearch,scramble", **{"count": 2, **given})
    assert outline(batch) == expected


def test_a_key_that_is_not_for_most_of_the_class_names_its_pupils():
    pupils = [Pupil(name, words=4 if name in "DE" else None) for name in "ABCDE"]
    job = packed(WORDS, "scramble", pupils, key="only").job
    first, second = (" ".join(texts(page)) for page in printing.document(job, Workers())[0].pages)
    assert "afraid" in first and not re.search(r"\b[ABC]\b", first)
    assert "afraid" not in second and "D, E" in second


def test_a_set_of_bingo_cards_has_one_callers_sheet():
    job = packed(ANIMALS[:12], "bingo", count=5).job
    pages = printing.document(job, Workers())[0].pages
    assert Counter(page.is_key for page in pages) == {False: 5, True: 1}


@pytest.mark.parametrize(
    ("sheets", "given", "message"),
    [
        ("scrambel", {}, '--sheets: .*Did you mean "scramble"'),
        ("bingo,bingo", {}, "named twice"),
        ("practice,scramble", {"shape": "heart"}, "--shape does not apply to a practice sheet or"),
    ],
)
def test_mistakes_are_explained(sheets, given, message):
    with pytest.raises(OptionError, match=message):
        packed(WORDS, sheets, **given)


def test_a_terms_packets_from_the_command_line_and_from_python(cli):
    Path("term.txt").write_text(TERM)
    Path("class.csv").write_text("Name,Level\nPupil One,easy\nPupil Two,hard\n")
    usual = "pack term.txt --names class.csv --seed 2 --duplex".split()  # noqa: SIM905
    result = cli(*usual, "-o", "a.pdf", "-o", "a.json", "--key-file", "keys.pdf", "--jobs", 1)
    assert "Made 4 packets (practice, wordsearch, scramble, crossword) with seed 2" in result.err
    pages = [page.extract_text() for page in pypdf.PdfReader("a.pdf").pages]
    assert [re.findall(r"Pupil \w+", each)[0] for each in pages[3:5]] == ["Pupil One", "Pupil Two"]
    assert (len(pages), len(pypdf.PdfReader("keys.pdf").pages)) == (16, 3)
    saved = json.loads(Path("a.json").read_bytes())
    assert (saved["version"], [each["kind"] for each in saved["puzzles"]]) == (2, PLAIN * 4)
    assert cli("check", "a.json").status == 0

    cli(*usual, "-o", "b.pdf", "--key-file", "b-keys.pdf", "--jobs", 2)
    cli("render", "a.json", "--duplex", "-o", "c.pdf", "--key-file", "c-keys.pdf")
    sheets = wspdf.pack(file="term.txt", names="class.csv", seed=2, duplex=True)
    wspdf.save(sheets, "d.pdf", key_file="d-keys.pdf")
    assert [(each.kind, each.pupil) for each in sheets[:4]] == [(k, "Pupil One") for k in PLAIN]
    for name in "bcd":
        assert Path(f"{name}.pdf").read_bytes() == Path("a.pdf").read_bytes()
        assert Path(f"{name}-keys.pdf").read_bytes() == Path("keys.pdf").read_bytes()


def test_practice_alone_has_no_key_to_print(cli):
    result = cli("pack", "--words", "cat, dog", "--sheets", "practice", "--key", "only")
    assert result.status == 1 and "no key to print" in result.err and not list(Path().iterdir())


@pytest.mark.parametrize(("message", "solution"), [("party", "party"), ("Well done", "")])
def test_a_message_that_a_crossword_cannot_spell_stops_no_packet(message, solution):
    batch = packed(WORDS, "wordsearch,crossword", message=message)
    assert [puzzle.body.message for puzzle in batch.puzzles] == [message, solution]
    assert ("no-solution-word" in [note.code for note in batch.notes]) == (not solution)
