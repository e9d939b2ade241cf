"""Word lists from wherever the user keeps them, each with a title."""

import re
from collections.abc import Iterable
from pathlib import PurePath

from wspdf.core.files import StrPath
from wspdf.core.options import Options
from wspdf.core.wordlist import Reading
from wspdf.words import reading, sections, themes


def from_file(path: StrPath, options: Options) -> Reading:
    return titled(reading.read_file(path, options), str(path))


def from_theme(name: str) -> Reading:
    return Reading((themes.read_theme(name),))


def titled(read: Reading, file_name: str) -> Reading:
    """A list that has no title takes the file's name."""
    title = title_from(file_name)
    return read._replace(
        lists=tuple(each._replace(title=each.title or title) for each in read.lists)
    )


def title_from(file_name: str) -> str:
    """``farm_animals.txt`` is "Farm animals"."""
    stem = "".join(c if c.isprintable() else " " for c in PurePath(file_name).stem)
    words = " ".join(re.sub(r"_|(?<!\d)-|-(?!\d)", " ", stem).split())
    return words[:1].upper() + words[1:]


def chosen(readings: Iterable[Reading], options: Options) -> Reading:
    """The lists of all the readings, after ``section`` and ``merge``."""
    every = list(readings)
    result = sections.choose([each for read in every for each in read.lists], options)
    return result._replace(notes=(*(note for read in every for note in read.notes), *result.notes))
