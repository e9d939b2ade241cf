"""Notes and errors for the page: where each belongs, and with controls in place of flags."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TypedDict

from wspdf.core.diagnostics import Note, WspdfError
from wspdf.core.options import SPECS
from wspdf.core.wordlist import WordList
from wspdf.web.fields import Field, fields
from wspdf.web.order import NAMES, PASTED

_MOST_NOTES = 100
_MOST_LINES = 500
_BY_FLAG = {spec.flag: name for name, spec in SPECS.items()}
# Quoted text is the user's own, and is matched only to be passed over.
_MENTION = re.compile(r'"[^"]*"|`wspdf[^`]*`|(?<![\w-])(--[a-z]+(?:-[a-z]+)*)(?: (\w[\w-]*))?')
_LINES = re.compile(r", lines? (\d+(?:-\d+)?(?:, \d+(?:-\d+)?)*)")


class Part(TypedDict, total=False):
    """Plain text; or the name of a control, and perhaps a value to give it."""

    text: str
    field: str
    value: str


class Message(TypedDict):
    error: bool
    parts: list[Part]
    beside: str
    """``words``, the name of a field, or ``pages``."""
    place: str
    lines: list[int]
    """In the box of pasted words or names."""
    word: str


def of_error(error: WspdfError, lists: Sequence[WordList] = ()) -> Message:
    note = Note(f"{error.message} {error.hint}".rstrip(), error.place, error.word)
    return _message(note, lists, True)


def of_notes(notes: Iterable[Note], lists: Sequence[WordList] = ()) -> list[Message]:
    every = list(dict.fromkeys(notes))
    if len(every) > _MOST_NOTES:
        every[_MOST_NOTES:] = [Note(f"There are {len(every) - _MOST_NOTES:,} more notes.")]
    return [_message(note, lists, False) for note in every]


def _message(note: Note, lists: Sequence[WordList], error: bool) -> Message:
    text, place = note.message, str(note.place)
    beside = "words" if place or note.word else "pages"
    if not place and note.word:
        place = _place_of(note.word, lists)
        beside = "words" if place else "pages"
    flag, _, rest = text.partition(": ")
    if _BY_FLAG.get(flag) in fields():
        text, beside = rest, _BY_FLAG[flag]
    lines: list[int] = []
    for box in (PASTED, NAMES):
        if place == box or place.startswith(f"{box}, "):
            beside = "names" if box == NAMES else beside
            lines = _numbers(place.removeprefix(box))
    for source in (PASTED, NAMES, *(each.source for each in lists[:1])):
        place = "" if place == source else place.removeprefix(f"{source}, ")
    return Message(
        error=error,
        parts=list(_parts(text)),
        beside=beside,
        place=place,
        lines=lines,
        word=note.word,
    )


def _place_of(text: str, lists: Sequence[WordList]) -> str:
    for each in lists:
        for word in each.words:
            if text in (word.text, word.clue):
                return each.source + (f", line {word.line}" if word.line else "")
    return ""


def _numbers(place: str) -> list[int]:
    """``, lines 2, 5-7`` is 2, 5, 6 and 7."""
    found = _LINES.match(place)
    runs = (run.split("-") for run in (found[1].split(", ") if found else ()))
    return [n for run in runs for n in range(int(run[0]), int(run[-1]) + 1)][:_MOST_LINES]


def _parts(text: str) -> Iterator[Part]:
    at = 0
    for found in _MENTION.finditer(text):
        if found[0].startswith('"'):
            continue
        flag, after = found[1], found[2] or ""
        field = fields().get(_BY_FLAG.get(flag, ""))
        end = found.end(1) if flag and after not in ("FILE", "N") else found.end()
        if field is None or after == "FILE":
            part = Part(text=f"{text[found.start() : end].strip('`')} (in a terminal)")
        elif _is_value(after, field):
            shown = field.choices.get(after, after)
            part = Part(text=f"{field.label}: {shown}", field=field.name, value=after)
            end = found.end()
        else:
            part = Part(text=field.label + ": N" * (after == "N"), field=field.name)
        yield from (Part(text=text[at : found.start()]), part)
        at = end
    yield Part(text=text[at:])


def _is_value(word: str, field: Field) -> bool:
    if field.choices:
        return word in field.choices
    return field.control != "switch" and any(map(str.isdigit, word))
