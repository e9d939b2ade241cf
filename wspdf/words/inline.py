"""Words typed on the command line."""

import re

from wspdf.core.options import Options
from wspdf.core.wordlist import Word
from wspdf.words import sides, spellings, splitting
from wspdf.words.blocks import Line
from wspdf.words.cleaning import tidy, visible
from wspdf.words.entries import check_count
from wspdf.words.notes import WHOLE, Notes


def words(text: str, options: Options, notes: Notes) -> list[Word]:
    check_count(sum(map(text.count, ",;|\n\t ")), notes.source)
    lines = [line for each in text.splitlines() if (line := visible(each, notes, None).strip())]
    if options.split == "lines":
        return [Word(tidy(line)) for line in lines]
    found = [word for line in lines for word in _line(line, options.split, notes)]
    spaced = options.split == "auto" and "," not in text and _is_one_phrase(found)
    if spaced:
        notes.guess("Split into words at the spaces", None, fix=WHOLE)
    if spaced or options.split == "spaces":
        found = [Word(piece) for word in found for piece in word.text.split()]
    if options.columns:
        pairs = [Line(0, word.text, clue=word.clue) for word in found]
        found = [Word(line.text, line.clue) for line in sides.orient([], pairs, options, notes)]
    return [each for word in found for each in spellings.expand(word, notes)]


def _is_one_phrase(found: list[Word]) -> bool:
    return len(found) == 1 and not found[0].clue and splitting.size(found[0].text) > 2


def _line(line: str, mode: str, notes: Notes) -> list[Word]:
    if mode in ("words", "spaces"):
        return [Word(tidy(piece)) for piece in splitting.dashed_parts(line)]
    if not splitting.at_mark(line):
        if mode == "clues" and (pair := splitting.at_separator(line)):
            return [Word(tidy(pair[0]), tidy(pair[1]) or None)]
        pieces = line.split(",") if splitting.is_thousands(line) else splitting.parts(line)
        return [Word(tidy(piece)) for piece in pieces]
    # Clues hold commas, so a comma ends one only before the next word that has a clue.
    found: list[Word] = []
    for group in re.split(r"[;|]", line):
        clued = False
        for piece in filter(str.strip, group.split(",")):
            if pair := splitting.at_mark(piece.strip()):
                found.append(Word(tidy(pair[0]), tidy(pair[1]) or None))
                clued = bool(pair[1])
            elif clued and (group != line or mode == "clues" or splitting.size(piece) > 1):
                if group == line and mode == "auto":
                    fix = "Put semicolons between the entries to be sure."
                    notes.guess("Taken as part of the clue before it", None, tidy(piece), fix)
                found[-1] = found[-1]._replace(clue=tidy(f"{found[-1].clue},{piece}"))
            else:
                found.append(Word(tidy(piece)))
                clued = False
    return found
