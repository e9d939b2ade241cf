"""Notes and errors for the page: where each belongs, with controls where they name options."""

import sys
from collections.abc import Iterable, Sequence
from typing import TypedDict

from wspdf.core.diagnostics import (
    Fix,
    Mention,
    Note,
    Place,
    Rank,
    WspdfError,
    as_flag,
    as_note,
    place,
)
from wspdf.core.wordlist import WordList
from wspdf.pipeline.notes import folded
from wspdf.web.fields import Field, fields
from wspdf.web.order import NAMES, PASTED

_MOST_NOTES = 100
_MOST_LINES = 500
_NO_SYSTEM_FONTS = (
    "This one-file page cannot use your computer’s fonts. The installed wspdf can, "
    "and “wspdf serve” opens the same page."
)


class Part(TypedDict, total=False):
    """Plain text; or the name of a control, and perhaps a value to give it."""

    text: str
    field: str
    value: str | bool


class Message(TypedDict):
    error: bool
    harmless: bool
    parts: list[Part]
    beside: str
    """``words``, the name of a field, or ``pages``."""
    place: str
    lines: list[int]
    """In the box of pasted words or names."""
    word: str
    overPages: bool
    """It is about the puzzles, so it stands over them, though it may mark a word."""


def of_error(error: WspdfError, lists: Sequence[WordList] = ()) -> Message:
    note = as_note(error)
    if note.code == "font-missing" and sys.platform == "emscripten":
        note = Note(f"{error.message} {_NO_SYSTEM_FONTS}", note.place, note.word)
    return _message(note, lists, True)


def of_notes(notes: Iterable[Note], lists: Sequence[WordList] = ()) -> list[Message]:
    # A language that is not in doubt is shown in its menu, and needs no note.
    every = folded(n for n in notes if (n.code, n.rank) != ("language", Rank.HARMLESS))
    if len(every) > _MOST_NOTES:
        every[_MOST_NOTES:] = [Note(f"There are {len(every) - _MOST_NOTES:,} more notes.")]
    return [_message(note, lists, False) for note in every]


def _message(note: Note, lists: Sequence[WordList], error: bool) -> Message:
    where = note.place or _place_of(note.word, lists)
    shown = str(where)
    if where.option in fields():
        beside, shown = where.option, ""
    elif where.source == NAMES:
        beside = "names"
    else:
        beside = "words" if where and not where.option else "pages"
    for source in (PASTED, NAMES, *(each.source for each in lists[:1])):
        shown = "" if shown == source else shown.removeprefix(f"{source}, ")
    parts = (Part(text=p) if isinstance(p, str) else control_for(p) for p in note.text.parts())
    return Message(
        error=error,
        harmless=note.rank is Rank.HARMLESS,
        parts=[part for part in parts if part["text"]],
        beside=beside,
        place=shown,
        lines=list(where.lines[:_MOST_LINES]) if where.source in (PASTED, NAMES) else [],
        word=note.word,
        overPages=False,
    )


def _place_of(text: str, lists: Sequence[WordList]) -> Place:
    for each in lists if text else ():
        for word in each.words:
            if text in (word.text, word.clue):
                return place(each.source, word.line)
    return Place()


def control_for(mention: Mention) -> Part:
    """An option as the page names it. One that the page cannot set keeps its flag."""
    field, value = fields().get(mention.option), mention.value
    in_terminal = Part(text=f"{as_flag(mention)} (in a terminal)")
    if field is None:
        return in_terminal
    if value in (None, "N"):
        part = Part(text=field.label, field=field.name)
        return part | Part(value=True) if field.control == "switch" else part
    shown = field.showing(value)
    if isinstance(shown, bool):
        part = Part(text=field.label + ": off" * (not shown), field=field.name)
    elif label := _label(shown, field):
        part = Part(text=f"{field.label}: {label}", field=field.name)
    else:
        return in_terminal
    return part | Part(value=shown) if isinstance(mention, Fix) else part


def _label(value: str, field: Field) -> str:
    """Empty for a value that the control does not offer."""
    if not value or not field.choices:
        return value or field.unset
    each = value.split(",") if field.control in ("arrows", "ticks") else [value]
    return (
        ", ".join(map(field.choices.__getitem__, each)) if field.choices.keys() >= {*each} else ""
    )
