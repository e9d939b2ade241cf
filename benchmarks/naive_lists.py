"""The naive checker's rules for the kinds that have no grid of letters. No import from wspdf."""

import unicodedata
from collections.abc import Iterator
from typing import Any

Puzzle = dict[str, Any]


def _bare(text: str) -> str:
    """Letters and digits alone, with no accents, capitals or final forms."""
    plain = unicodedata.normalize("NFKD", text.casefold()).replace("œ", "oe").replace("ł", "l")
    return "".join(filter(str.isalnum, plain)).translate(str.maketrans("ךםןףץ", "כמנפצ"))


def _scramble(puzzle: Puzzle, rude: set[str]) -> Iterator[str]:
    entries = puzzle["entries"]
    words = [_bare(entry.get("hidden", entry["text"])) for entry in entries]
    for entry, word in zip(entries, words, strict=True):
        shown = _bare("".join(entry["letters"]))
        if sorted(shown) != sorted(word) or shown in words:
            yield f"{shown} is no scramble of {word}"
        if any(each in "".join(entry["letters"]) for each in rude):
            yield f"{shown} is rude"
        for other, rival in zip(entries, words, strict=True):
            anagram = rival != word and sorted(other["letters"]) == sorted(entry["letters"])
            if anagram and all(rival[at] == word[at] for at in entry.get("given", ())):
                yield f"{shown} can be {word} or {rival}"


def _matching(puzzle: Puzzle, rude: set[str]) -> Iterator[str]:
    entries = puzzle["entries"]
    slots = [entry["slot"] for entry in entries]
    if sorted(slots) != list(range(len(slots))) or any(a == b for a, b in enumerate(slots)):
        yield "the slots are wrong"
    clues = {(entry.get("clue"), entry.get("picture")) for entry in entries} - {(None, None)}
    if len(clues) != len(entries):
        yield "not every word has a clue of its own"


def _bingo(puzzle: Puzzle, rude: set[str]) -> Iterator[str]:
    words = [word for row in puzzle["grid"] for word in row if word]
    if len(words) not in (8, 9, 16, 24) or len(set(words)) < len(words):
        yield "the card is not full of different words"
    if set(words) - {entry["text"] for entry in puzzle["entries"]}:
        yield "the card has a word that is not in the list"


def _practice(puzzle: Puzzle, rude: set[str]) -> Iterator[str]:
    if len({entry["text"] for entry in puzzle["entries"]}) < len(puzzle["entries"]):
        yield "a word is there twice"


RULES = {"scramble": _scramble, "matching": _matching, "bingo": _bingo, "practice": _practice}


def faults(puzzle: Puzzle, rude: set[str]) -> Iterator[str]:
    return RULES[puzzle["kind"]](puzzle, rude)
