"""A word with its clue in brackets or quotation marks: ``cuadro (picture)``, ``cat "It purrs"``."""

from wspdf.core.patterns import lazy
from wspdf.words import spellings
from wspdf.words.blocks import Line
from wspdf.words.layouts import Attempt, each_open

_LINE = lazy(
    r"([^(),;:=]{1,60}?) (?<![-–—] )"
    r"(?:[(（]((?:[^()]|\([^()]*\)){2,1000})[)）]|\[(\w+ [\w ,.'-]+)\]|[\"“]([^\"“”]+)[\"”])"
    r"( *[-–—:].*|[.,]?)"
)


def read(lines: list[Line]) -> Attempt:
    return Attempt(each_open(lines, _settle), 0.96 if lines[3:] else 0.85)


def _settle(line: Line) -> list[Line] | None:
    if not (found := _LINE.fullmatch(line.text)):
        return None
    word, clue, rest = found[1], found[2] or found[3] or found[4], found[5].strip(" -–—:.,")
    if spellings.is_grammar(clue) or " - " in word or not any(map(str.isalpha, clue)):
        return None
    entry = line.entry(word, clue, "a word with its clue in brackets")
    return [entry, line._replace(text=rest).skipped("Remark after the clue")] if rest else [entry]
