"""Very long files of one entry to a line, read without weighing each line against the rest."""

import unicodedata

from wspdf.core.options import Options
from wspdf.core.patterns import lazy
from wspdf.core.wordlist import Word, WordList
from wspdf.words import columns, labels, markers, outline, steps, vocabulary
from wspdf.words.blocks import NUMBERED, Line
from wspdf.words.cleaning import tidy, unformatted
from wspdf.words.layouts import pairs
from wspdf.words.notes import NO_TITLES, Notes
from wspdf.words.sources import delimited, text

_LEAST_LINES = 5_000
_MOST_WEEKLY_LINES = 50_000
# Indic and Thai vowel signs do not count as word characters.
_WORD = r"[\w\u0900-\u0963\u0e01-\u0e4e]+"
_PLAIN = lazy(
    rf"(?=[^_]{{0,100}}$){_WORD}(?:['’.-]{_WORD})*(?: [^\W\d_]+(?:['’-][^\W_]+)?){{0,2}}['.]?"
)
_NOT_PLAIN_CLUE = lazy(r'["<&\[\U0001f000-\U0001faff]|  |\*\*')
_CELL_MARKS = ("\t", ",", ";")


def read(lines: list[str], options: Options, notes: Notes) -> list[WordList] | None:
    """The lists, or None if the file is not of this kind.

    A plain line is its word and its clue, whole. Only the other lines need entering in the ledger.
    """
    if (
        len(lines) < _LEAST_LINES
        or options.split != "auto"
        or options.headings == "first"
        or options.columns
    ):
        return None
    if len(lines) < _MOST_WEEKLY_LINES and any(map(labels.is_heading, lines[:200])):
        return None
    if (shape := _shape(lines)) is None:
        return None
    mark, counted = shape
    if counted:
        notes.add("The number after each word is not used")
    notes.ledger.usual_rule = "a line of a long list"
    sections = [outline.Section(None)]
    words, start = sections[0].words, _header_rows(lines[0], mark, options, notes)
    entry, clue, new = "", "", tuple.__new__
    for number, raw in enumerate(lines[start:], start + 1):
        entry, _, clue = raw.partition(mark or "\n")
        plain = entry.isalpha() or _PLAIN.fullmatch(entry := entry.rstrip(" "))
        if (
            plain
            and (not clue or _is_plain(clue))
            and (raw.isascii() or unicodedata.is_normalized("NFC", raw))
        ):
            words.append(
                new(Word, (entry, None if counted else clue.strip() or None, number, None, None))
            )
        elif raw and (line := _line(raw, number, mark, counted, options, notes)).level:
            sections.append(outline.Section(line))
            words = sections[-1].words
        elif raw:
            words += steps.entries(
                markers.strip(steps.reported([line], notes), notes), options, notes
            )
    return outline.lists(sections, False, notes)


def _is_plain(clue: str) -> bool:
    return clue.isprintable() and not _NOT_PLAIN_CLUE.search(clue)


def _line(raw: str, number: int, mark: str, counted: bool, options: Options, notes: Notes) -> Line:
    line = Line(number, tidy(unformatted(raw, notes, number)))
    if mark in _CELL_MARKS and mark in raw:
        entry, *rest = delimited.table([raw], mark, notes, number).rows[0].cells
        clue = "" if counted else tidy(mark.join(rest))
        line = line.entry(tidy(entry), clue or None, pairs.RULE)
    notes.ledger.lines.setdefault("", {})[number] = f"{line.text} {line.clue or ''}"
    line = steps.bare(line)
    numbered = line.is_open and options.headings == "auto" and labels.is_heading(line.text)
    return line.heading(NUMBERED, "a numbered heading") if numbered else line


def _shape(lines: list[str]) -> tuple[str, bool] | None:
    """What follows the entry on each line, and whether after that comes a number, not a clue."""
    picked = (
        line.strip() for i in range(0, len(lines), len(lines) // 100) for line in lines[i : i + 5]
    )
    sample = [line for line in picked if line]
    most = len(sample) * 0.9
    if sum(bool(_PLAIN.fullmatch(line)) for line in sample) > most:
        return "", False
    for mark in (*_CELL_MARKS, ": ", " - ", " – ", " "):
        halves = [h for line in sample if _PLAIN.fullmatch((h := line.partition(mark))[0]) and h[2]]
        if sum(rest.strip().replace(".", "").isdigit() for _, _, rest in halves) > most:
            return mark, True
        if mark in _CELL_MARKS:  # only two columns, and no cell that spans lines
            halves = [h for h in halves if mark not in h[2] or h[2][0] + h[2][-1] == '""']
        if len(halves) > most and mark != " " and not labels.numbered(halves[0][0]):
            spans = mark in _CELL_MARKS and any(line.count('"') % 2 for line in lines)
            likely = columns.explains([h[0] for h in halves], [h[2] for h in halves])
            return (
                None
                if spans or (mark in _CELL_MARKS and likely <= columns.UNKNOWN)
                else (mark, False)
            )
    return None


def _header_rows(first: str, mark: str, options: Options, notes: Notes) -> int:
    cells = first.split(mark) if mark else [first]
    roles = list(map(vocabulary.column_role, cells))
    named = all(roles) and (roles[0] == "word" or len(roles) > 1)
    if (
        named
        and options.headings == "auto"
        and (cells[1:] or first.istitle() or text.is_csv(notes.source))
    ):
        notes.harmless("Header row", 1, first, NO_TITLES)
        return 1
    return 0
