"""Several pairs to a line, as flashcards are exported: ``perro,dog;gato,cat;casa,house``."""

from wspdf.words import splitting
from wspdf.words.blocks import Line
from wspdf.words.layouts import Attempt, each_open


def read(lines: list[Line]) -> Attempt:
    return Attempt(each_open(lines, _settle), 0.97)


def _settle(line: Line) -> list[Line] | None:
    cards = [card.strip() for card in line.text.split(";") if card.strip()]
    found = [splitting.at_mark(card) or splitting.at_separator(card) for card in cards[:5000]]
    pairs = [each for each in found if each and each[1] and not splitting.is_list(each[1])]
    if len(pairs) < max(3, len(cards)):
        return None
    return [line.entry(word, clue, "several pairs to a line") for word, clue in pairs]
