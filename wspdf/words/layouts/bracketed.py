"""A word with its clue in brackets: ``cuadro (picture)``."""

from wspdf.core.patterns import lazy
from wspdf.words import spellings
from wspdf.words.blocks import Line
from wspdf.words.layouts import Attempt, each_open

_LINE = lazy(
    r"([^(),;:=]{1,60}?) (?<![-–—] )[(（]((?:[^()]|\([^()]*\)){2,1000})[)）]( *[-–—:].*|\.?)"
)


def read(lines: list[Line]) -> Attempt:
    return Attempt(each_open(lines, _settle), 0.85)


def _settle(line: Line) -> list[Line] | None:
    found = _LINE.fullmatch(line.text)
    if not found or spellings.is_grammar(found[2]) or " - " in found[1]:
        return None
    entry = line.entry(found[1], found[2], "a word with its clue in brackets")
    rest = found[3].strip(" -–—:.")
    return [entry, line._replace(text=rest).skipped("Remark after the clue")] if rest else [entry]
