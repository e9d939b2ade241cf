"""Class rosters, from the same kinds of file as word lists."""

import re
from dataclasses import replace

from wspdf.core import files, limits
from wspdf.core.diagnostics import Note, WspdfError, quote, suggestion
from wspdf.core.files import StrPath
from wspdf.core.options import LEVELS, Options
from wspdf.core.patterns import lazy
from wspdf.core.wordlist import Pupil
from wspdf.words import labels, markers, roster_columns, sources, vocabulary
from wspdf.words.blocks import Block, Line, Part, Row, Table
from wspdf.words.cleaning import tidy
from wspdf.words.entries import check_text
from wspdf.words.notes import Notes
from wspdf.words.roster_columns import Layout, level_of
from wspdf.words.sources import delimited
from wspdf.words.sources import text as plain_text
from wspdf.words.sources.decoding import is_unicode
from wspdf.words.tables import check_area, filled, shown

Roster = tuple[tuple[Pupil, ...], tuple[Note, ...]]

_CLASS_WORDS = vocabulary.known("""
    class classroom roster register list room grade year period homeroom students pupils names
    teacher total school clase lista alumnos curso classe liste élèves klasse klassenliste turma
    klas groep klasa класс список
""")
_LEVEL_AFTER_NAME = lazy(
    rf"(.*?\S)(?:(?: [-–—=]|:) ?(\w+)| ?\(([1-4]|{'|'.join(LEVELS)})\)| ({'|'.join(LEVELS)}))"
)
_SUFFIXES = ("jr", "sr", "ii", "iii", "iv")
_MOST_ROWS = limits.PUZZLES + 100


def read_roster(path: StrPath, options: Options) -> Roster:
    data, notes = files.read_bytes(path), Notes(str(path))
    if is_unicode(data):  # --encoding is then meant for the word list
        options = replace(options, encoding=None)
    content = sources.load(data, options, notes)
    return _roster(_text_parts(content, notes) if isinstance(content, str) else content, notes)


def read_roster_text(text: str, name: str, options: Options) -> Roster:
    """Pasted names. No option changes how they are read."""
    files.check_size(text[: limits.FILE_BYTES + 1].encode(errors="replace"), name)
    notes = Notes(name)
    return _roster(_text_parts(text.removeprefix("\ufeff"), notes), notes)


def _check_count(count: int, most: int, notes: Notes) -> None:
    if count > most:
        raise WspdfError(
            f"The roster is over the limit of {limits.PUZZLES:,} pupils.", "Split it.", notes.source
        )


def _text_parts(text: str, notes: Notes) -> list[Part]:
    lines = plain_text.split(text, notes)
    _check_count(sum(bool(line.strip(",; \t")) for line in lines), _MOST_ROWS, notes)
    return [Part(plain_text.blocks(lines, notes))]


def _roster(parts: list[Part], notes: Notes) -> Roster:
    pupils: list[Pupil] = []
    seen = set()
    used = sources.main_parts(parts, notes)
    for part in used:
        notes.sheet = part.name if len(parts) > 1 else ""
        if len(used) > 1:
            notes.add("The pupils of several sheets were joined", text=part.name)
        rows = _rows(part.blocks, notes)
        _check_count(len(pupils) + len(rows), _MOST_ROWS, notes)
        for number, pupil in _pupils(rows, notes):
            if pupil.name.casefold() in seen:
                notes.add("Pupils of the same name each get a puzzle", number, pupil.name)
            seen.add(pupil.name.casefold())
            pupils.append(pupil)
            _check_count(len(pupils), limits.PUZZLES, notes)
    if not pupils:
        raise WspdfError("The roster has no names.", "Write one name to a line.", notes.source)
    return tuple(pupils), notes.all()


def _rows(blocks: list[Block], notes: Notes) -> list[Row]:
    """Lines and tables alike as rows, without headings and the clutter of a page."""
    lines = []
    rows: list[Row] = []
    for block in blocks:
        if isinstance(block, Table):
            rows += (_rejoined(row, block.separator) for row in block.rows if filled(row))
        elif (line := plain_text.marked(block)).level or labels.clutter(line.text):
            notes.add("Heading, not used as a name", line.number, line.text)
        elif line.text:
            lines.append(line)
    lines = markers.strip(lines, notes, lettered=False)
    mark = delimited.separator([line.text for line in lines]) or ","
    split = (_rejoined(_split(line, mark, notes), mark) for line in lines)
    rows += filter(filled, split)
    return sorted(rows, key=lambda row: row.number)


def _rejoined(row: Row, separator: str) -> Row:
    """Undo a split at a comma that is part of a name: ``Lee, Jr.`` or ``Ruiz, Ana,easy``."""
    if separator != ",":
        return row
    tight = any(cell[:1].strip() for cell in row.cells[1:])
    cells = list(row.cells[:1])
    for cell in row.cells[1:]:
        inner = tight and cell.startswith(" ") and cell.strip() and cells[-1].strip()
        named = not level_of(cell) and not re.search(r"[@\d]", cell + cells[-1])
        if (inner and named) or vocabulary.key(cell) in _SUFFIXES:
            cells[-1] += f", {cell.strip()}"
        else:
            cells.append(cell)
    return Row(row.number, tuple(cells))


def _split(line: Line, mark: str, notes: Notes) -> Row:
    if '"' not in line.text:
        return Row(line.number, tuple(line.text.split(mark)))
    return delimited.table([line.text], mark, notes, line.number).rows[0]


def _is_title(row: Row) -> bool:
    cells = filled(row)
    words = vocabulary.key(cells[0]).split()
    if cells[0].startswith(("# ", "//")) or labels.is_date(cells[0]):
        return len(cells) == 1 or cells[0][0] == "/"
    if len(cells) > 1:
        return cells[0].endswith(":") or words == ["total"]
    return bool(_CLASS_WORDS.intersection(words) or labels.clutter(cells[0])) or cells[0][-1] == ":"


def _pupils(rows: list[Row], notes: Notes) -> list[tuple[int, Pupil]]:
    check_area(Table(rows), notes)
    top = next((i for i, row in enumerate(rows[:12]) if roster_columns.is_header(row)), None)
    header = None if top is None else rows[top]
    body = []
    for i, row in enumerate(rows):
        if header is not None and filled(row) == filled(header):
            notes.add("Header row, not used", row.number, shown(row))
        elif (top is not None and i < top) or _is_title(row):
            notes.add("Heading, not used as a name", row.number, shown(row))
        else:
            body.append(row)
    layout = roster_columns.layout(header, body, notes)
    found = []
    for row in body:
        names = _names(row, layout, notes)
        if not names:
            notes.add("Row with no name, not used", row.number, shown(row))
        level = "" if layout.level is None else tidy(row.at(layout.level))
        for name in names:
            found.append((row.number, _pupil(name, level, row.number, notes)))
    return found


def _names(row: Row, layout: Layout, notes: Notes) -> list[str]:
    cells = [row.at(column).strip() for column in layout.names]
    if layout.each_a_pupil or len(cells) == 1:
        names = [markers.without_marker(tidy(piece)) for c in cells for piece in c.split("\n")]
    else:
        names = [markers.without_marker(tidy(" ".join(cells)))]
    return [name for name in names if any(map(str.isalnum, name))]


def _pupil(name: str, level: str, number: int, notes: Notes) -> Pupil:
    check_text(name, "name", notes.place(number))
    if not level and (found := _LEVEL_AFTER_NAME.fullmatch(name)):
        written = next(filter(None, found.groups()[1:]))
        if level_of(written):
            name, level = found[1], written
    last, comma, first = map(str.strip, name.partition(","))
    if comma and first and last and vocabulary.key(first) not in _SUFFIXES:
        notes.add('Names written "Last, First" were turned round', number)
        first, _, suffix = first.partition(",")
        name = tidy(f"{first} {last} {suffix}")
    if level and level_of(level) is None and level not in "-–—":
        raise WspdfError(
            f"{quote(level)} is not a level.",
            f"{suggestion(level, LEVELS)} Write {', '.join(LEVELS)} or 1 to 4, or leave it empty. "
            "If the column is about something else, give it another header.".lstrip(),
            notes.place(number),
        )
    return Pupil(name, level_of(level))
