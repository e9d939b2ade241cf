"""One pupil from what was written of them: the name to print, the level and their needs."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wspdf.core.diagnostics import WspdfError, quote, suggestion
from wspdf.core.options import LEVELS
from wspdf.core.patterns import lazy
from wspdf.core.wordlist import Pupil
from wspdf.words.cleaning import tidy
from wspdf.words.entries import check_text
from wspdf.words.notes import Notes
from wspdf.words.vocabulary import key, known

SUFFIXES = ("jr", "sr", "ii", "iii", "iv", "ph d", "phd")
_OTHER_NAMES = (
    "1 easier simple beginner fácil facile leicht einfach makkelijk łatwy",
    "2 med normal moderate intermediate medio moyen mittel gemiddeld średni",
    "3 harder difficult difícil difficile schwer schwierig moeilijk trudny",
    "4 very-hard experto experte esperto",
)
_LEVELS = {
    name: level
    for level, names in zip(LEVELS, _OTHER_NAMES, strict=True)
    for name in known(f"{level} {names}")
}
# Schools name their own levels so. None of them says which of ours is meant.
OTHER_LEVELS = known("""
    advanced support core extension stretch challenge foundation basic higher lower tricky
""")
_FONTS = ("andika", "atkinson", "noto")
_YES = known("yes y x true 1 ✓ ✔ ☑ ✅ large large-print sí oui ja sim tak да")
_NO = known("no n false 0 - ☐ none n/a all default standard regular normal non nein nee não нет")
_LARGE_PRINT = 16.0
# A name, then something set apart from it; and a name, then a last word that may be a level.
_APART = lazy(r"(.*?\w\.?) ?(?:[(\[]([^()\[\]]+)[)\]]|(?: [-–—]+|[-–—]+ |[:=/|;]) ?(\w[\w ]*))")
_INSIDE = lazy(
    rf"(.*?)(?:[(\[:=,/|]|[-–—] | [-–—]) ?({'|'.join(LEVELS)})\b(?! level)[)\]]?(.*[^)\]].*)", re.I
)
_LAST_WORD = lazy(r"(.*?\w\.?)[ ,–—-]+((?:level |very )?\w+)", re.I)


class Written(NamedTuple):
    """What a roster says of one pupil. The names of the fields are the roles of its columns."""

    line: int | None
    name: str
    level: str = ""
    large_print: str = ""
    font: str = ""
    words: str = ""


def level_of(text: str) -> str | None:
    return _LEVELS.get(key(text).removeprefix("level ").removesuffix(" level"))


def is_level_word(text: str) -> bool:
    return bool(level_of(text)) and not key(text).isdigit()


def is_detail(text: str) -> bool:
    """Whether the text is what a column of levels or needs holds, and no name."""
    first = key(text).partition(" ")[0]
    return bool(level_of(text)) or first[:1].isdigit() or first in {*_YES, *_FONTS}


def pupils(written: Sequence[Written], notes: Notes) -> list[Pupil]:
    for each in written:
        check_text(each.name, "name", notes.place(each.line))
    return [_pupil(each, notes) for each in _levels_off_names(written, notes)]


def _levels_off_names(written: Sequence[Written], notes: Notes) -> list[Written]:
    """``Ann (easy)`` is plain. ``Ann Hard`` and ``Ann 2`` depend on the rest of the roster."""
    apart = [_APART.fullmatch(each.name) for each in written]
    counted, worded = _habits(written)
    typed = worded or any(level_of(found[2] or found[3]) for found in apart if found)
    done = []
    for each, found in zip(written, apart, strict=True):
        name, level, end = each.name, "", _LAST_WORD.fullmatch(each.name)
        if (inside := _INSIDE.fullmatch(name)) and any(map(str.isalpha, inside[1] + inside[3])):
            name, level = _level_inside(each, inside, notes)
        elif found:
            name, level = _level_apart(each, found, typed, notes)
        elif end:
            name, level = _level_at_end(each, end, counted, worded, notes)
        if name == each.name and (found or (end and is_level_word(end[2]))):
            what, fix = "All of this was taken as the name", "Put a level in a column of its own."
            notes.guess(what, each.line, name, fix)
        done.append(each._replace(name=name, level=each.level or level))
    return done


def _pupil(written: Written, notes: Notes) -> Pupil:
    line, name, level, size, font, words = written

    def wrong(text: str, what: str, fix: str) -> WspdfError:
        fix += ", or leave it empty. If the column is about something else, give it another header."
        cause = f"{quote(text)} is not {what}."
        return WspdfError(cause, fix.lstrip(), notes.place(line), code="roster-value")

    pupil = Pupil(_turned(name, line, notes), level_of(level))
    if not pupil.level and level.strip("-–—"):
        fix = f"{suggestion(level, LEVELS)} Write {', '.join(LEVELS)} or 1 to 4"
        raise wrong(level, "a level", fix)
    if pupil.level and pupil.level not in key(level) and not level[-1].isdigit():
        notes.guess(f"Taken as the level {pupil.level}", line, level)
    if key(size) in _YES:
        pupil = pupil._replace(type_size=_LARGE_PRINT)
    elif key(size) not in _NO:
        found = re.fullmatch(r"(\d\d?(?:[.,]\d+)?) ?(?:pts?|points?)?", size, re.I)
        if not found or not 7 <= (points := float(found[1].replace(",", "."))) <= 48:
            raise wrong(size, "a size of print", "Write yes, no or a size from 7 to 48")
        pupil = pupil._replace(type_size=points)
    if key(font) not in _NO:
        if (family := key(font).split()[0]) not in _FONTS:
            fix = f"{suggestion(font, _FONTS)} Write andika, atkinson or noto"
            raise wrong(font, "one of wspdf's fonts", fix)
        pupil = pupil._replace(font=family)
    if key(words) not in _NO or words == "0":
        if not (found := re.fullmatch(r"([1-9]\d{0,3})(?:[.,]0+| words)?", words)):
            raise wrong(words, "a number of words", "Write a number from 1 up")
        pupil = pupil._replace(words=int(found[1]))
    return pupil


def _turned(name: str, line: int | None, notes: Notes) -> str:
    """``Lee, Ben, Jr.`` as ``Ben Lee Jr.``"""
    pieces = [piece.strip() for piece in name.split(",") if piece.strip()]
    suffixes = [piece for piece in pieces[1:] if key(piece) in SUFFIXES]
    last, *first = (piece for i, piece in enumerate(pieces) if not i or piece not in suffixes)
    if not first:
        return ", ".join(pieces)
    notes.change('Names written "Last, First" were turned round', line)
    return tidy(" ".join([*first, last, *suffixes]))


def _habits(written: Sequence[Written]) -> tuple[bool, bool]:
    """Whether names here end in the number of a level, and whether in the word for one."""
    ends = [end for each in written if (end := _LAST_WORD.fullmatch(each.name))]
    numbered = [end for end in ends if end[2].isdigit()]
    counted = len({end[1] for end in numbered}) * 2 > len(written)
    worded = sum(is_level_word(end[2]) for end in ends) > 1
    return counted and all(level_of(end[2]) for end in numbered), worded


def _level_inside(each: Written, found: re.Match[str], notes: Notes) -> tuple[str, str]:
    if found[1].strip():
        notes.add("What follows the level, not used", each.line, found[3].strip(), code="level")
    return found[1].strip() or found[3].strip(" -–—:"), found[2]


def _level_apart(each: Written, found: re.Match[str], typed: bool, notes: Notes) -> tuple[str, str]:
    tail = found[2] or found[3]
    misspelt = tail.islower() and (typed or suggestion(tail, LEVELS))
    if level_of(tail) or misspelt or (typed and found[3]) or key(tail) in OTHER_LEVELS:
        return found[1], tail
    if tail.islower() and not each.name.islower():
        notes.add("Not a level, so not used", each.line, tail, code="level")
        return found[1], ""
    return each.name, ""


def _level_at_end(
    each: Written, end: re.Match[str], counted: bool, worded: bool, notes: Notes
) -> tuple[str, str]:
    name, last = each.name, end[2]
    surname = last.isalpha() and (last.istitle() or name.isupper() or name.islower())
    third = " " in end[1] and key(last) in LEVELS
    if not level_of(last) or not (counted if last.isdigit() else worded or third or not surname):
        return name, ""
    if surname or last.isdigit():
        notes.guess("The end of the name was taken as a level", each.line, name)
    return end[1], last
