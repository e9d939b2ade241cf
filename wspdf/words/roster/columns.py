"""Which columns of a roster hold the names, the level and each need."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from wspdf.core.diagnostics import WspdfError, quote
from wspdf.core.patterns import lazy
from wspdf.words.blocks import Row
from wspdf.words.cleaning import tidy
from wspdf.words.notes import Notes
from wspdf.words.roster.pupils import OTHER_LEVELS, Written, is_level_word, level_of
from wspdf.words.structure import markers
from wspdf.words.vocabulary import key, known

_HEADERS = {
    "first": known("""
        first first-name firstname first-names forename given-name givenname fname
        prénom vorname voornaam imię förnamn имя όνομα שם-פרטי primeiro-nome
    """),
    "preferred": known("preferred-name preferred-first-name nickname known-as goes-by"),
    "last": known("""
        last last-name lastname surname family-name familyname lname last-initial apellido apellidos
        nom-de-famille nachname familienname achternaam cognome sobrenome apelido nazwisko
        efternamn фамилия επώνυμο שם-משפחה
    """),
    "name": known("""
        name names full-name fullname display-name student students pupil pupils child children
        learner nombre nombres nombre-completo alumno alumnos alumna estudiante nom élève élèves
        schüler schülerin nome aluno alunno naam leerling uczeń imię-i-nazwisko namn ученик фио
        ονοματεπώνυμο שם الاسم اسم नाम ชื่อ 姓名 名前 이름
    """),
    "level": known("""
        level levels difficulty puzzle-level difficulty-level nivel dificultad niveau difficulté
        stufe schwierigkeit livello poziom уровень επίπεδο רמה المستوى
    """),
    "large_print": known("large-print largeprint large-type type-size font-size print-size"),
    "font": known("font typeface"),
    "words": known("words number-of-words no-of-words word-count how-many-words"),
}
_DETAILS = Written._fields[2:]
_ALSO_NAMES = known("child last first font words")
_OWNER = lazy(r"^(?:student|pupil|child|legal)s? (?:s )?(?=\w)")
_NOT_NAME = lazy(r"@|\d.*\d|^\d|^(?:[mfxy]|yes|no|male|female|boy|girl|true|false)$", re.I)
_ADD_HEADER = "To choose, add a header row such as First name, Last name, Level."

Cells = dict[int, list[str]]
"""The filled cells of each column."""


class Layout(NamedTuple):
    names: list[int]
    details: dict[str, int]
    """The columns of the level and the needs, by their fields of ``Written``."""
    joint: str | None = " "
    """What goes between the cells of a name. None if each cell is a pupil."""


def role(cell: str) -> str:
    name = _OWNER.sub("", key(cell.partition("(")[0]))
    return next((role for role, names in _HEADERS.items() if name in names), "")


def is_header(row: Row, first: bool) -> bool:
    """Child, Last and Nome are also names. ``first`` says that only titles stand above the row."""
    cells = row.filled
    named = [key(cell) for cell in cells if role(cell)]
    if len(named) != 1 or (len(cells) == 1 and role(cells[0]) in _DETAILS):
        return len(named) > 1
    if first:
        return len(cells) == 1 or named[0] not in _ALSO_NAMES
    return named[0] not in _ALSO_NAMES and not re.fullmatch("nome?|naam|namn", named[0])


def stacked(header: Row, rows: list[Row]) -> tuple[Row, list[Row]]:
    """A table that goes on beside itself, as ``Name, Level, Name, Level`` does, as one table."""
    named = [i for i, cell in enumerate(header.cells) if role(cell) not in ("", *_DETAILS)]
    width = next((i - named[0] for i in named[1:] if header.at(i) == header.at(named[0])), 0)
    if not width:
        return header, rows
    starts = range(0, len(header.cells), width)
    pieces = (row.cut(i, i + width) for i in starts for row in rows)
    return header.cut(0, width), [row for row in pieces if row.filled]


def levels_aligned(rows: list[Row]) -> list[Row]:
    """Lines that have a level after one name cell here and two there, with it in one column."""
    later = [cells for i, cells in _cells(rows).items() if i and not _is_data(cells)]
    levelled = [cells for cells in later if any(map(level_of, cells))]
    if not levelled or (len(levelled) == 1 and _holds_levels(levelled[0])):
        return rows
    width = max(len(row.cells) for row in rows)

    def moved(row: Row) -> Row:
        *start, end = row.cells
        if start and (
            level_of(end) or (end.islower() and "@" not in end and not start[0].islower())
        ):
            return Row(row.number, (*start, *[""] * (width - len(start)), end))
        return row

    return list(map(moved, rows))


def layout(header: Row | None, rows: list[Row], notes: Notes) -> Layout:
    cells = _cells(rows)
    found = _by_name(header, cells, notes) if header is not None else None
    found = found or _by_content(cells, rows[0].number, notes)
    for column in sorted(cells.keys() - {*found.names, *found.details.values()}):
        if header is not None and header.at(column).strip():
            notes.add("Column not used", header.number, tidy(header.at(column)), code="column")
        else:
            line, text = next(r.number for r in rows if r.at(column).strip()), cells[column][0]
            notes.add("Column not used, starting", line, tidy(text), _ADD_HEADER, code="column")
    return found


def _cells(rows: list[Row]) -> Cells:
    cells: Cells = {}
    for row in rows:
        for i, cell in enumerate(row.cells):
            if cell.strip():
                cells.setdefault(i, []).append(cell)
    return dict(sorted(cells.items()))


def _holds_levels(cells: list[str]) -> bool:
    return sum(map(is_level_word, cells)) * 2 >= len(cells)


def _by_name(header: Row, cells: Cells, notes: Notes) -> Layout | None:
    roles: dict[str, int] = {}
    for i, cell in enumerate(header.cells):
        if (found := role(cell)) and i in cells and not (found == "name" and _is_data(cells[i])):
            roles.setdefault(found, i)
    details = {each: roles[each] for each in _DETAILS if each in roles}
    for i in (i for i in cells if i not in roles.values() and _holds_levels(cells[i])):
        details.setdefault("level", i)
    return _named(header, cells, roles, details) or _unnamed(header, cells, details, notes)


def _named(
    header: Row, cells: Cells, roles: dict[str, int], details: dict[str, int]
) -> Layout | None:
    first, last, name = roles.get("first"), roles.get("last"), roles.get("name")
    if name is not None and (first is None) != (last is None):
        if not any(" " in cell.strip() for cell in cells[name][:3]) or first is None:
            # Nombre beside Apellidos is a first name; Nom beside Prénom is a last one.
            first, last = (name, last) if first is None else (first, name)
        elif key(header.at(name)) in ("nom", "name"):
            last = name
    if first is not None and last is not None:
        return Layout([first, last], details)
    only = next((i for i in (name, first, roles.get("preferred"), last) if i is not None), None)
    return None if only is None else _one_column(header, cells, only, details)


def _one_column(header: Row, cells: Cells, only: int, details: dict[str, int]) -> Layout:
    """It may hold Last, First without quotes, and so spill into the next."""
    after = cells.get(only + 1, []) if not header.at(only + 1).strip() else []
    spilt = only + 1 not in details.values() and all(c[0] == " " for c in after)
    return Layout([only, only + 1] if after and spilt else [only], details, ", ")


def _unnamed(header: Row, cells: Cells, details: dict[str, int], notes: Notes) -> Layout | None:
    for i, cell in enumerate(header.cells):
        if role(cell) not in ("", *_DETAILS) and i not in cells:
            cause = f"The column {quote(tidy(cell))} is empty."
            fix = "Write the names in it, or put that header over the column that has them."
            raise WspdfError(cause, fix, notes.place(header.number), code="no-names")
    rest = {i: column for i, column in cells.items() if i not in details.values()}
    return _by_content(rest, header.number, notes)._replace(details=details) if details else None


def _is_data(cells: list[str]) -> bool:
    bare = (markers.without_marker(cell.strip()[:100]) for cell in cells)
    return sum(not cell or bool(_NOT_NAME.search(cell)) for cell in bare) * 2 > len(cells)


def _is_label(cells: list[str], names: list[str]) -> bool:
    """Whether a column beside some names says something about them, as "support" or "Red" does."""
    if all(map(str.islower, cells)) and not any(map(str.islower, names)):
        return True
    if len(cells) > 3 and len(set(cells)) * 2 <= len(cells):
        return True
    return all(" " in name.strip() for name in names) and not any(" " in cell for cell in cells)


def _by_content(cells: Cells, line: int, notes: Notes) -> Layout:
    guessed = partial(notes.guess, line=line, fix=_ADD_HEADER)
    others = (i for i in cells if OTHER_LEVELS.issuperset(map(key, cells[i])))
    levelled = (*(i for i in cells if _holds_levels(cells[i])), *others)
    level = levelled[0] if levelled and len(cells) > 1 else None
    names = [i for i in cells if i != level and not _is_data(cells[i])] or list(cells)[:1]
    names[1:] = [i for i in names[1:] if not _is_label(cells[i], cells[names[0]])]
    if level is None:
        level = _later_level(cells, [i for i in cells if i not in names and i > names[0]], guessed)
    return _joined(cells, names, level, guessed)


def _later_level(cells: Cells, later: list[int], guessed: Callable[[str], None]) -> int | None:
    worded = [i for i in later if any(map(is_level_word, cells[i]))]
    numbers = [i for i in later if all(map(level_of, cells[i]))]
    if numbers and not worded:
        guessed("The numbers 1 to 4 were taken as levels")
    return next(iter(worded + numbers), None)


def _joined(
    cells: Cells, names: list[int], level: int | None, guessed: Callable[[str], None]
) -> Layout:
    """Whether several columns are one name, or a pupil each."""
    details = {} if level is None else {"level": level}
    if len(names) < 2:
        return Layout(names, details)
    one_line = len(cells[names[0]]) == 1 and cells[names[1]][0][0] == " "
    full = all(" " in cell.strip() for i in names for cell in cells[i])
    if (level is None and (full or one_line)) or (len(names) > 2):
        guessed("Each name on a line was taken as a pupil")
        return Layout(names, details, None)
    if all(cell.startswith(" ") for cell in cells[names[1]]):
        guessed('Two names on a line were taken as "Last, First"')
        return Layout(names[:2], details, ", ")
    guessed("Two columns were taken as first and last names")
    return Layout(names[:2], details)
