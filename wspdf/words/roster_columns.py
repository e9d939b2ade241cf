"""Which columns of a roster hold the names and the level."""

import re
from typing import NamedTuple

from wspdf.core.options import LEVELS
from wspdf.core.patterns import lazy
from wspdf.words import columns, vocabulary
from wspdf.words.blocks import Row
from wspdf.words.cleaning import tidy
from wspdf.words.notes import Notes
from wspdf.words.tables import filled

_HEADERS = {
    "first": vocabulary.known("""
        first first-name firstname first-names forename given-name givenname fname
        prénom vorname voornaam imię förnamn имя όνομα שם-פרטי primeiro-nome
    """),
    "preferred": vocabulary.known("preferred-name preferred-first-name nickname known-as goes-by"),
    "last": vocabulary.known("""
        last last-name lastname surname family-name familyname lname last-initial apellido apellidos
        nom-de-famille nachname familienname achternaam cognome sobrenome apelido nazwisko
        efternamn фамилия επώνυμο שם-משפחה
    """),
    "name": vocabulary.known("""
        name names full-name fullname display-name student students pupil pupils child children
        learner nombre nombres nombre-completo alumno alumnos alumna estudiante nom élève élèves
        schüler schülerin nome aluno alunno naam leerling uczeń imię-i-nazwisko namn ученик фио
        ονοματεπώνυμο שם الاسم اسم नाम ชื่อ 姓名 名前 이름
    """),
    "level": vocabulary.known("""
        level levels difficulty puzzle-level difficulty-level nivel dificultad niveau difficulté
        stufe schwierigkeit livello poziom уровень επίπεδο רמה المستوى
    """),
}
_OWNER = lazy(r"^(?:student|pupil|child|legal)s? (?:s )?(?=\w)")
_LEVELS = dict(zip("1234", LEVELS, strict=True)) | {level: level for level in LEVELS}
_NOT_NAME = lazy(r"@|\d.*\d|^\d|^(?:[mfxy]|yes|no|male|female|boy|girl|true|false)$", re.I)
_ADD_HEADER = "To choose, add a header row such as First name, Last name, Level."


class Layout(NamedTuple):
    names: list[int]
    """The columns that make up a name, in the order in which it is printed."""
    level: int | None = None
    each_a_pupil: bool = False


def level_of(text: str) -> str | None:
    return _LEVELS.get(vocabulary.key(text).removeprefix("level "))


def _role(cell: str) -> str:
    name = _OWNER.sub("", vocabulary.key(cell.partition("(")[0]))
    return next((role for role, names in _HEADERS.items() if name in names), "")


def is_header(row: Row) -> bool:
    """A family name such as Child or Last, beside an ordinary first name, is not a header."""
    cells = filled(row)
    roles = [_role(cell) for cell in cells]
    if len(cells) == 1:
        return roles[0] not in ("", "level")
    named = [c for c, role in zip(cells, roles, strict=True) if role]
    plain = [c for c in named if vocabulary.key(c) not in ("child", "last", "first")]
    return len(named) > 1 or bool(plain)


def layout(header: Row | None, rows: list[Row], notes: Notes) -> Layout:
    cells: dict[int, list[str]] = {}
    for row in rows:
        for i, cell in enumerate(row.cells):
            if cell.strip():
                cells.setdefault(i, []).append(cell)
    cells = dict(sorted(cells.items()))
    found = _by_name(header, cells) if header is not None else None
    found = found or _by_content(cells, rows[0].number if rows else None, notes)
    for column in sorted(cells.keys() - {*found.names, found.level}):
        if header is not None and header.at(column).strip():
            notes.add("Column not used", header.number, tidy(header.at(column)))
        else:
            line = next(row.number for row in rows if row.at(column).strip())
            notes.add("Column not used, starting", line, tidy(cells[column][0]), _ADD_HEADER)
    return found


def _holds_levels(cells: list[str]) -> bool:
    return sum(vocabulary.key(cell) in LEVELS for cell in cells) * 2 >= len(cells)


def _by_name(header: Row, cells: dict[int, list[str]]) -> Layout | None:
    roles: dict[str, int] = {}
    for i, cell in enumerate(header.cells):
        if (role := _role(cell)) and i in cells and not (role == "name" and _is_data(cells[i])):
            roles.setdefault(role, i)
    level = roles.get("level", next((i for i in cells if _holds_levels(cells[i])), None))
    first, last, name = roles.get("first"), roles.get("last"), roles.get("name")
    if name is not None and (first is None) != (last is None):
        if not any(" " in cell.strip() for cell in cells[name][:3]) or first is None:
            # Nombre beside Apellidos is a first name; Nom beside Prénom is a last one.
            first, last = (name, last) if first is None else (first, name)
        elif vocabulary.key(header.at(name)) in ("nom", "name"):
            last = name
    if first is not None and last is not None:
        return Layout([first, last], level)
    only = next((i for i in (name, first, roles.get("preferred"), last) if i is not None), None)
    if only is None:
        return None
    spilt = [i for i in cells if i > only and not header.at(i).strip() and i != level]
    if spilt == [only + 1] and all(cell.startswith(" ") for cell in cells[only + 1]):
        return Layout([only + 1, only], level)  # Last, First under one header, without quotes
    return Layout([only], level)


def _is_data(cells: list[str]) -> bool:
    return sum(bool(_NOT_NAME.search(cell.strip()[:100])) for cell in cells) * 2 > len(cells)


def _by_content(cells: dict[int, list[str]], line: int | None, notes: Notes) -> Layout:
    level = next((i for i in cells if _holds_levels(cells[i]) and len(cells) > 1), None)
    names = [
        i
        for i in cells
        if i != level and not _is_data(cells[i]) and not columns.is_numbering(cells[i])
    ] or list(cells)[:1]
    if level is None:
        later = [i for i in cells if i > names[0] and all(map(level_of, cells[i]))]
        if (level := next(iter(later), None)) is not None:
            notes.add("The numbers 1 to 4 were taken as levels", line, fix=_ADD_HEADER)
    if len(names) < 2:
        return Layout(names, level)
    full = all(" " in cell.strip() for i in names for cell in cells[i])
    if level is None and (full or len(names) > 2):
        notes.add("Each name on a line was taken as a pupil", line, fix=_ADD_HEADER)
        return Layout(names, None, True)
    first, second = names[:2]
    if all(cell.startswith(" ") for cell in cells[second]):
        notes.add('Names were taken as "Last, First" and turned round', line, fix=_ADD_HEADER)
        return Layout([second, first], level)
    notes.add("Two columns were taken as first and last names", line, fix=_ADD_HEADER)
    return Layout([first, second], level)
