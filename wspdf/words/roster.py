"""Class rosters."""

from wspdf.core.diagnostics import Note
from wspdf.core.files import StrPath, read_bytes
from wspdf.core.options import LEVELS, Options
from wspdf.core.wordlist import Pupil


def read_roster(path: StrPath, options: Options) -> tuple[tuple[Pupil, ...], tuple[Note, ...]]:
    pupils = []
    for line in filter(str.strip, read_bytes(path).decode("utf-8-sig", "replace").splitlines()):
        name, _, level = line.rpartition(",")
        level = level.strip().lower()
        if level in LEVELS:
            pupils.append(Pupil(name.strip(), level))
        elif level not in ("level", "name"):
            pupils.append(Pupil(line.strip(", ")))
    return tuple(pupils), ()
