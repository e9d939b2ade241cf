"""A heading and its words on one line: ``Animals: cat, dog, hen``, ``sh: ship, shop, fish``."""

from wspdf.words import labels, splitting
from wspdf.words.blocks import GUESSED, Line
from wspdf.words.layouts import Attempt, each_open, mean, share
from wspdf.words.splitting import starts_capital, starts_small

RULE = "a label before its words"


def read(lines: list[Line]) -> Attempt:
    scores = [score for line in lines if line.is_open and (score := _score(line.text))]
    usual = len(scores) > max(1, sum(line.is_open for line in lines) * 0.4)

    def settle(line: Line) -> list[Line] | None:
        label, rest = splitting.at_mark(line.text) or ("", "")
        few = rest and max(map(splitting.size, [label, *splitting.dashed_parts(rest)])) < 3
        if not (usual and few) and not _score(line.text):
            return None
        spaced = not splitting.is_list(rest) and _score(line.text)
        return split(line, label, "|".join(rest.split()) if spaced else rest.replace(" - ", "|"))

    return Attempt(each_open(lines, settle), mean(scores))


def _score(text: str) -> float:
    label, rest = splitting.at_mark(text) or ("", "")
    if not rest or splitting.size(label) > 6:
        return 0
    parts = splitting.parts(rest) if splitting.is_list(rest) else rest.split()
    if labels.is_sound(label, parts) and len(parts) > 1:
        return 1
    return _as_category(label, parts) if splitting.is_list(rest) else 0.97 * _is_row(label, rest)


def _is_row(label: str, rest: str) -> bool:
    """``Test 1: cat dog hen pig``, with only spaces between the words."""
    bare = rest.replace(" ", "").isalpha() and rest == rest.lower()
    row = rest.count(" ") > 2 and splitting.small_words(rest) * 2.5 < rest.count(" ")
    return label[-1].isdigit() and bare and row


def split(line: Line, label: str, words: str) -> list[Line]:
    heading = Line(line.number, label, line.level or GUESSED, rule=RULE)
    return [heading, Line(line.number, words, cell=True)]


def _as_category(label: str, parts: list[str]) -> float:
    """Against a word and its synonyms, or a clue with commas: "Comet: Ice, dust, rock"."""
    if len(parts) >= 5 or labels.names_words(label):
        return 0.95
    if starts_capital(parts[0]) and all(map(starts_small, parts[1:])):
        return 0.4
    if len(parts) < 3:
        return 0.8 if label.istitle() and label.endswith("s") else 0.4
    plural = label.endswith("s") and share(part.endswith("s") for part in parts) < 0.5
    return 0.85 if plural or not starts_small(label) else 0.65
