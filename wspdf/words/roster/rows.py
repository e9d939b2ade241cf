"""A roster's lines and tables as rows, and which of those are headings."""

import re
from collections.abc import Iterator

from wspdf.core.patterns import lazy
from wspdf.words import labels
from wspdf.words.blocks import Block, Line, Row, Table
from wspdf.words.notes import Notes
from wspdf.words.roster.pupils import SUFFIXES, is_detail, is_level_word, level_of
from wspdf.words.sources import delimited
from wspdf.words.sources import text as plain_text
from wspdf.words.structure import markers
from wspdf.words.vocabulary import key, known

_CLASS_WORDS = known("""
    class classroom roster register homeroom students pupils names teacher group table boys girls
    clase alumnos grupo classe élèves groupe klasse klassenliste gruppe turma groep класс список
""")
# These are also people's names, so they need a number or the like beside them.
_WEAK_WORDS = known("list room grade year period total school set lista curso liste klas klasa")
_SUMS = known("""
    total totals average averages mean median class-average points-possible possible-points
    max-points maximum out-of due-date student-test test-student promedio moyenne durchschnitt
""")
_LEVEL_LABEL = lazy(r"([\w ]{3,20}?) ?(?::| [-–—]) ?(\S.*)")


def skip(what: str, row: Row, notes: Notes) -> None:
    notes.add(what, row.number, row.shown, code="not-a-pupil")


def rows_of(blocks: list[Block], notes: Notes) -> list[Row]:
    lines = []
    rows: list[Row] = []
    for block in blocks:
        if isinstance(block, Table):
            rows += (_rejoined(row, block.separator) for row in _merged_down(block.rows))
            continue
        line = plain_text.marked(block)
        if (line.level and not _level_heading(line.text)) or labels.clutter(line.text):
            skip("Heading, not used as a name", Row(line.number, (line.text,)), notes)
        elif line.text:
            lines.append(line)
    lines = markers.strip(lines, notes, lettered=False)
    mark = delimited.separator([line.text for line in lines]) or ","
    rows += (_rejoined(_split(line, mark, notes), mark) for line in lines)
    return sorted(row for row in rows if row.filled)


def _merged_down(rows: list[Row]) -> Iterator[Row]:
    """A level or a need in a cell that is merged over several rows belongs to each of them."""
    above = Row(0, ())
    for row in rows:
        shared = {i: above.at(i) for i in row.merged if is_detail(above.at(i))}
        width = max(len(row.cells), max(shared, default=0) + 1)
        above = Row(row.number, tuple(shared.get(i, row.at(i)) for i in range(width)))
        if row.filled:
            yield above


def _rejoined(row: Row, separator: str) -> Row:
    """Undo a split at a comma that is part of a name: ``Lee, Jr.`` or ``Ruiz, Ana,easy``."""
    if separator != ",":
        return row
    tight = any(cell[:1].strip() for cell in row.cells[1:])
    cells = list(row.cells[:1])
    for cell in row.cells[1:]:
        inner = tight and cell.startswith(" ") and cell.strip() and cells[-1].strip()
        named = not level_of(cell) and not re.search(r"[@\d]", cell + cells[-1])
        if (inner and named) or key(cell) in SUFFIXES:
            cells[-1] += f", {cell.strip()}"
        else:
            cells.append(cell)
    return Row(row.number, tuple(cells))


def _split(line: Line, mark: str, notes: Notes) -> Row:
    if '"' not in line.text:
        return Row(line.number, tuple(line.text.split(mark)))
    return delimited.table([line.text], mark, notes, line.number).rows[0]


def is_title(row: Row, apart: bool) -> bool:
    """``apart`` says that it is at the top, or under an empty line, where ``Oak Class`` is one."""
    first, *others = row.filled
    if key(first) in _SUMS or first.startswith("//") or first.endswith(":"):
        return True
    if others:
        return False
    if first.startswith("# ") or labels.is_date(first) or labels.clutter(first):
        return True
    return _names_a_class(first, apart)


def _names_a_class(first: str, apart: bool) -> bool:
    words = key(first).split()
    rest = [word for word in words if word not in _CLASS_WORDS and word not in _WEAK_WORDS]
    if len(rest) == len(words):
        return False
    if rest and _CLASS_WORDS.isdisjoint(words):
        return bool(re.search(r"\d|['’]s |:", first)) or (apart and all(len(w) < 2 for w in rest))
    if not rest:
        return apart or len(words) > 1 or words[0] in _CLASS_WORDS
    unlike_a_name = re.search(r"\d|['’]s |:| \w$", first) or (
        first[0].isupper() and first.split()[-1].islower()
    )
    return apart or bool(unlike_a_name)


def speaks_of_a_class(name: str) -> bool:
    return not _CLASS_WORDS.union(("mr", "mrs", "ms", "miss")).isdisjoint(key(name).split())


def _level_heading(text: str) -> str:
    level = key(text).removesuffix(" group")
    return level if is_level_word(level) else ""


def under_levels(rows: list[Row], notes: Notes) -> list[Row]:
    """Where levels head the lines or columns of their pupils, each name beside its level."""
    levels: list[str] = []
    found = []
    for row in rows:
        label = _LEVEL_LABEL.fullmatch(row.cells[0].strip())
        if all(map(_level_heading, row.filled)) and (levels or row is rows[0]):
            levels = [_level_heading(cell) for cell in row.cells]
        elif row is rows[0] and all(is_title(Row(0, (cell,)), True) for cell in row.filled):
            skip("Heading, not used as a name", row, notes)
            levels = [""] * len(row.cells)
        elif len(row.cells) > 3 and all(map(is_level_word, row.cells[1::2])):
            pairs = range(0, len(row.cells), 2)
            found += [Row(row.number, (row.cells[i].strip(), row.at(i + 1))) for i in pairs]
        elif label and (level := _level_heading(label[1])):
            names = filter(str.strip, (label[2], *row.cells[1:]))
            found += [Row(row.number, (name.strip(), level)) for name in names]
        elif len(levels) > 1:
            beside = zip(row.cells, levels + [""] * len(row.cells), strict=False)
            found += [
                Row(row.number, (name.strip(), level)) for name, level in beside if name.strip()
            ]
        else:
            found.append(Row(row.number, (*row.cells, *levels)))
    return found


def is_level_heading(row: Row) -> bool:
    return all(map(_level_heading, row.filled))
