"""Very long files of one entry to a line, read without weighing each line against the rest."""

import re
import unicodedata
from typing import NamedTuple

from wspdf.core.options import Options
from wspdf.core.patterns import lazy
from wspdf.core.wordlist import Word, WordList
from wspdf.words import bodies, labels, markers, splitting, vocabulary
from wspdf.words.blocks import Line
from wspdf.words.cleaning import tidy, unformatted
from wspdf.words.notes import Notes
from wspdf.words.sources import delimited, text

_LEAST_LINES = 5_000
_MOST_WEEKLY_LINES = 50_000
# Indic and Thai vowel signs do not count as word characters.
_WORD = r"[\w\u0900-\u0963\u0e01-\u0e4e]+"
_PLAIN = lazy(
    rf"(?=[^_]{{0,100}}$){_WORD}(?:['’.-]{_WORD})*(?: [^\W\d_]+(?:['’-][^\W_]+)?){{0,2}}['.]?"
)
_NOT_PLAIN_CLUE = lazy(r'["*_`<&\[\\]|  ')
_CELL_MARKS = ("\t", ",", ";")


class _Shape(NamedTuple):
    mark: str
    """What follows the entry on each line, if anything does."""
    counted: bool = False
    """After the mark comes a number, such as a frequency, and not a clue."""


def read(lines: list[str], options: Options, notes: Notes) -> list[WordList] | None:
    """The lists, or None if the file is not of this kind."""
    if len(lines) < _LEAST_LINES or options.split != "auto" or options.headings == "first":
        return None
    if len(lines) < _MOST_WEEKLY_LINES and any(map(labels.is_heading, lines[:200])):
        return None
    if (shape := _shape(lines)) is None:
        return None
    if shape.counted:
        notes.add("The number after each word is not used")
    words: list[Word] = []
    found: list[tuple[Line | None, list[Word]]] = [(None, words)]
    mark, counted = shape
    start = _header_rows(lines[0], mark, options, notes)
    entry, clue = "", ""
    for number, raw in enumerate(lines[start:], start + 1):
        if mark:
            entry, _, clue = raw.partition(mark)
        else:
            entry = raw
        if (
            (entry.isalpha() or _PLAIN.fullmatch(entry.rstrip(" ")))
            and (not clue or (clue.isprintable() and not _NOT_PLAIN_CLUE.search(clue)))
            and (raw.isascii() or unicodedata.is_normalized("NFC", raw))
        ):
            words.append(Word(entry.rstrip(), None if counted else clue.strip() or None, number))
        elif raw:
            line = _line(raw, number, shape, notes)
            if line.level or (options.headings == "auto" and labels.is_heading(line.text)):
                words = []
                found.append((line, words))
            elif kind := labels.clutter(line.text):
                notes.add(f"{kind}, not used", number)
            elif line.text:
                words += bodies.lone_words(markers.strip([line], notes), notes)
    for heading, members in found:
        if heading and not members:
            notes.add("Heading with no words of its own, not used", heading.number, heading.text)
    return [WordList(head.text if head else None, tuple(members)) for head, members in found]


def _line(raw: str, number: int, shape: _Shape, notes: Notes) -> Line:
    if shape.mark not in _CELL_MARKS or shape.mark not in raw:
        return text.marked(Line(number, unformatted(raw, notes, number).replace("\n", " ")))
    entry, *rest = delimited.table([raw], shape.mark, notes, number).rows[0].cells
    clue = "" if shape.counted else tidy(shape.mark.join(rest))
    if clue and not entry.strip():
        notes.add("Clue with no word, not used", number, clue)
    return Line(number, tidy(entry), clue=clue or None)


def _shape(lines: list[str]) -> _Shape | None:
    step = len(lines) // 100
    picked = (line.strip() for i in range(0, len(lines), step) for line in lines[i : i + 5])
    sample = [line for line in picked if line]
    most = len(sample) * 0.9
    if sum(bool(_PLAIN.fullmatch(line)) for line in sample) > most:
        return _Shape("")
    for mark in (*_CELL_MARKS, ": ", " - ", " – "):
        halves = (line.partition(mark) for line in sample)
        rests = [
            rest
            for entry, _, rest in halves
            if _PLAIN.fullmatch(entry) and not labels.numbered(entry)
        ]
        if sum(rest.strip().replace(".", "").isdigit() for rest in rests) > most:
            return _Shape(mark, counted=True)
        if mark in _CELL_MARKS:  # only two columns, and no cell that spans lines
            rests = [r for r in rests if mark not in r or re.fullmatch('"[^"]*"', r)]
        if len(rests) > most and sum(splitting.size(rest) > 2 for rest in rests) > most / 2:
            spans = mark in _CELL_MARKS and any(line.count('"') % 2 for line in lines)
            return None if spans else _Shape(mark)
    return None


def _header_rows(first: str, mark: str, options: Options, notes: Notes) -> int:
    cells = first.split(mark) if mark else [first]
    named = vocabulary.column_role(cells[0]) == "word" and all(map(vocabulary.column_role, cells))
    likely = (mark and len(cells) > 1) or first.istitle() or text.is_csv(notes.source)
    if named and likely and options.headings == "auto":
        notes.add("Header row, not used", 1, first, "--headings marked reads it as a word.")
        return 1
    return 0
