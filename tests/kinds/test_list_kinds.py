"""Scrambles, matching, practice and bingo, made by `wspdf pack` and judged from the saved JSON."""

import json
from collections import Counter
from pathlib import Path

import pytest

from benchmarks import naive, naive_lists

CLUED = "cat: It purrs\ndog: It barks\nowl: It hoots\nbee: It hums\nice cream: A cold treat"
MANY = [
    a + b
    for a in ("b", "l", "m", "r", "s")
    for b in ("ake", "ore", "ight", "end", "ay", "ice", "ound")
]


@pytest.fixture
def made(cli):
    def make(kind, words, *flags):
        Path("list.txt").write_text(words if isinstance(words, str) else "\n".join(words), "utf-8")
        result = cli(
            "pack", "list.txt", "--sheets", kind, "--seed", 1, "-o", "x.json", "--force", *flags
        )
        make.err = result.err
        if result.status:
            return None
        puzzles = json.loads(Path("x.json").read_bytes())["puzzles"]
        assert [
            fault for each in puzzles for fault in naive_lists.faults(each, naive.blocked("en"))
        ] == []
        return puzzles

    return make


def checked(cli, change):
    """What `check` says of the last saved file, once its first puzzle has been changed."""
    saved = json.loads(Path("x.json").read_bytes())
    change(*saved["puzzles"])
    Path("changed.json").write_text(json.dumps(saved))
    result = cli("check", "changed.json")
    assert result.status == 1
    return result.err


def by_text(puzzle):
    return {entry["text"]: entry for entry in puzzle["entries"]}


def test_a_scramble_is_never_the_word_a_listed_word_or_rude(made):
    words = ["this", "stop", "pots", "tops", "spot", "was", "saw", "tea", "ice cream"]
    for puzzle in made("scramble", words, "--count", 40):
        shown = {text: "".join(entry["letters"]) for text, entry in by_text(puzzle).items()}
        assert shown.keys() == set(words) and shown["this"] != "SHIT"
        assert not {each.lower() for each in shown.values()} & set(words)
        assert sorted(shown["ice cream"][:3]) == sorted("ICE")


def test_anagrams_are_told_apart_by_a_given_letter(made):
    [puzzle] = made("scramble", ["stop", "spot", "pots", "green"])
    given = {text: entry.get("given") for text, entry in by_text(puzzle).items()}
    assert given == {"stop": [1], "spot": [1], "pots": [0], "green": None}


def test_a_word_with_no_safe_order_is_named(made):
    [puzzle] = made("scramble", ["on", "no", "cat", "I"])
    assert list(by_text(puzzle)) == ["cat"]
    assert all(f'"{word}"' in made.err for word in ("on", "no", "I"))
    assert made("scramble", ["on", "no"]) is None and "cannot be scrambled" in made.err


@pytest.mark.parametrize(
    ("level", "words", "bank", "clues"),
    [
        ("easy", CLUED, True, True),
        ("medium", CLUED, False, True),
        ("medium", MANY[:5], True, False),
        ("hard", MANY[:5], False, False),
        ("expert", CLUED, False, False),
    ],
)
def test_the_level_sets_the_help(made, level, words, bank, clues):
    [puzzle] = made("scramble", words, "--level", level)
    assert puzzle.get("word_bank", False) == bank
    assert any("clue" in entry for entry in puzzle["entries"]) == clues
    assert any("given" in entry for entry in puzzle["entries"]) == (level == "easy")


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"letters": list("THIS")}, 'spells "this"'),
        ({"letters": list("HITS")}, 'spells "hits"'),
        ({"letters": list("SHIT")}, "blocked word"),
        ({"letters": list("TIHX")}, "does not have its letters"),
        ({"given": []}, 'could also be "hits"'),
        ({"given": [9]}, "box that it does not have"),
        ({"given": ["0"]}, "whole numbers"),
    ],
)
def test_a_wrong_scramble_is_found(made, cli, change, told):
    made("scramble", ["this", "hits"])
    assert told in checked(cli, lambda puzzle: by_text(puzzle)["this"].update(change))


@pytest.mark.parametrize("count", [2, 3, 12, 13, 35])
def test_no_word_faces_its_own_clue_and_no_line_is_long(made, count):
    for puzzle in made(
        "matching", [f"{w}: Clue {n}" for n, w in enumerate(MANY[:count])], "--count", 5
    ):
        assert [entry["text"] for entry in puzzle["entries"]] == MANY[:count]
        assert all(0 < abs(entry["slot"] - at) < 12 for at, entry in enumerate(puzzle["entries"]))


def test_what_cannot_be_matched_is_named(made):
    assert made("matching", "big: Large\nhuge: large\nwee: Small") is None
    assert '"big", "huge" have the same clue' in made.err and "line 2" in made.err
    assert made("matching", ["cat", "dog"]) is None and '"cat", "dog"' in made.err


def test_a_wrong_matching_sheet_is_found(made, cli):
    made("matching", CLUED)
    told = checked(cli, lambda puzzle: puzzle["entries"][0].update(slot=0, clue="It barks"))
    assert all(each in told for each in ("faces its own clue", "same clue", "once each"))


def test_practice_keeps_every_word_in_its_order_and_spelling(made, cli):
    words = ["zebra", "I", "a", "Mrs", "can't", "éclair"]
    [puzzle] = made("practice", words)
    assert puzzle["entries"] == [{"text": word} for word in words]
    assert "twice" in checked(cli, lambda puzzle: puzzle["entries"].append({"text": "Zebra"}))


@pytest.mark.parametrize(("count", "side", "free"), [(8, 3, 1), (12, 3, 0), (20, 4, 0), (35, 5, 1)])
def test_bingo_cards_differ_and_share_the_words_out_evenly(made, count, side, free):
    cards = [puzzle["grid"] for puzzle in made("bingo", MANY[:count], "--count", 30)]
    assert {(len(card), *map(len, card)) for card in cards} == {(side,) * (side + 1)}
    assert len(set(map(str, cards))) == 30
    uses = Counter(word for card in cards for row in card for word in row)
    assert uses.pop(None, 0) == 30 * free and len(uses) == count
    assert max(uses.values()) - min(uses.values()) <= 1


def test_one_callers_sheet_holds_every_word_of_every_card(made, cli):
    cards = made("bingo", MANY, "--count", 6, "--pick", 10)
    shown = cli("render", "x.json", "--key", "only", "-o", "-").out
    assert shown.count("Caller’s sheet") == 1
    assert all(word in shown for card in cards for row in card["grid"] for word in row if word)


def test_too_few_words_for_bingo(made):
    assert made("bingo", MANY[:7]) is None and "8 words or more" in made.err


def test_wrong_bingo_cards_are_found(made, cli):
    def turn(first, second):
        second["grid"] = [row[::-1] for row in first["grid"]]

    def repeat(first, second):
        first["grid"][0] = [first["grid"][1][0], "other", None]

    made("bingo", MANY[:8], "--count", 2)
    assert "are alike" in checked(cli, turn)
    assert all(each in checked(cli, repeat) for each in ("2 times", "never called", "free square"))
