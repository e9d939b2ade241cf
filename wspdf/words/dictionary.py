"""Very long files of one entry to a line, read without weighing each line against the rest."""

import re
import unicodedata

from wspdf.core.options import Options
from wspdf.core.wordlist import Word, WordList
from wspdf.words import bodies, labels, markers, splitting, text, vocabulary
from wspdf.words.blocks import Line
from wspdf.words.cleaning import unformatted
from wspdf.words.notes import Notes

_LEAST_LINES = 5_000
# Indic and Thai vowel signs do not count as word characters.
_WORD = r"[\w\u0900-\u0963\u0e01-\u0e4e]+"
_PLAIN = re.compile(rf"{_WORD}(?:['’.-]{_WORD})*(?: [^\W\d]+(?:['’-]\w+)?){{0,2}}['.]?").fullmatch
_CLUE_MARKS = (": ", "\t", " - ", " – ")


def read(lines: list[str], options: Options, notes: Notes) -> list[WordList] | None:
    """The lists, or None if the file is not of this kind."""
    if len(lines) < _LEAST_LINES or options.split != "auto" or options.headings == "first":
        return None
    sample = [line.strip() for line in lines[:: len(lines) // 500 | 1] if line.strip()]
    mark = next((m for m in ("", *_CLUE_MARKS) if _fits(sample, m)), None)
    if mark is None:
        return None
    found: list[tuple[Line | None, list[Word]]] = [(None, [])]
    words = found[0][1]
    start = _header_rows(lines[0], mark, options, notes)
    for number, raw in enumerate(lines[start:], start + 1):
        entry, _, clue = raw.partition(mark) if mark else (raw, "", "")
        simple = (entry.isalpha() or _PLAIN(entry)) and (not clue or clue.isprintable())
        if simple and (raw.isascii() or unicodedata.is_normalized("NFC", raw)):
            words.append(Word(entry, clue.strip() or None, number))
            continue
        line = text.marked(Line(number, unformatted(raw, notes, number).replace("\n", " ")))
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
    return [WordList(head and head.text, tuple(members)) for head, members in found]


def _fits(sample: list[str], mark: str) -> bool:
    if not mark:
        return sum(bool(_PLAIN(line)) for line in sample) > len(sample) * 0.9
    halves = [line.partition(mark) for line in sample]
    clued = [h for h in halves if _PLAIN(h[0]) and splitting.size(h[2]) > 1 and "\t" not in h[2]]
    return sum(not labels.numbered(h[0]) for h in clued) > len(sample) * 0.9


def _header_rows(first: str, mark: str, options: Options, notes: Notes) -> int:
    cells = first.split(mark) if mark else [first]
    named = vocabulary.key(cells[0]) in vocabulary.WORDS and all(map(vocabulary.column_role, cells))
    if (
        named
        and options.headings == "auto"
        and (mark or first.istitle() or text.is_csv(notes.source))
    ):
        notes.add("Header row, not used", 1, first, "--headings marked reads it as a word.")
        return 1
    return 0
