"""The keys of a book file: which there are, where each may stand, and how its value is read."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any

from wspdf.core import limits, values
from wspdf.core.diagnostics import OptionError, quote, suggestion
from wspdf.core.options import SPECS
from wspdf.layout.book.text import Paragraph
from wspdf.pipeline.packets import kind_name

PROSE_CHARS = 50_000

_MARKER = re.compile(r"([-*•]|[0-9]{1,2}[.)]|#{1,3}) +(?=\S)")


def _line(value: object) -> str:
    """A year is a fair title, with or without its quotes."""
    return values.text(str(value) if type(value) is int else value)


def _title(value: object) -> str:
    if not (title := _line(value)):
        raise OptionError("It is empty.", "Give it some text.")
    return title


def _prose_lines(value: object) -> list[str]:
    if not isinstance(value, str):
        raise OptionError(f"{quote(str(value))} is not text.", 'Put it between """ and """.')
    if len(value) > PROSE_CHARS:
        raise OptionError(
            f"The text is over the limit of {PROSE_CHARS:,} characters.", "Shorten it."
        )
    for word in set(value.split()):
        values.text(word)
    text = unicodedata.normalize("NFC", value).strip()
    return [" ".join(line.split()) for line in text.splitlines()]


def _notice(value: object) -> tuple[Paragraph, ...]:
    """Each line stays a line."""
    lines = _prose_lines(value)
    pairs = zip(["", *lines], lines, strict=False)
    return tuple(Paragraph(line, close=bool(before)) for before, line in pairs if line)


def _prose(value: object) -> tuple[Paragraph, ...]:
    """Lines run on, until a blank line, a ``# Heading`` or an item of a list."""
    found: list[Paragraph] = []
    runs_on = False
    for line in _prose_lines(value):
        match = _MARKER.match(line)
        # A sentence may happen to wrap just before a number and a full stop.
        if match and runs_on and match[1][0].isdigit() and not found[-1].marker:
            match = match if match[1][:-1] == "1" else None
        if match and match[1][0] == "#":
            found.append(Paragraph(line[match.end() :], heading=True))
        elif match:
            marker = match[1] if match[1][0].isdigit() else "•"
            found.append(Paragraph(line[match.end() :], marker))
        elif line and runs_on:
            found[-1] = found[-1]._replace(text=f"{found[-1].text} {line}")
        elif line:
            found.append(Paragraph(line))
        runs_on = bool(line) and not found[-1].heading
    return tuple(found)


def _names(value: object) -> tuple[str, ...]:
    if not (names := values.paths(value)):
        raise OptionError("The list is empty.", "Name at least one.")
    if len(names) > limits.PUZZLES:
        raise OptionError(f"The list is over the limit of {limits.PUZZLES:,} names.", "Shorten it.")
    for name in names:
        if len(name) > limits.TEXT_CHARS:
            raise OptionError(
                f"A name is over the limit of {limits.TEXT_CHARS:,} characters.", "Shorten it."
            )
        if any(char < " " for char in name):
            raise OptionError(
                f"A backslash in {quote(name)} was read as a control character.",
                "Write / between folders.",
            )
    return names


def _words(value: object) -> str | tuple[str | tuple[str, str], ...]:
    """Text as for the flag, a list with one entry to an item, or a table of words and clues."""
    if isinstance(value, str):
        return value
    items = list(map(list, value.items())) if isinstance(value, dict) else value
    entries: list[str | tuple[str, str]] = []
    for item in items if isinstance(items, list) else [None]:
        match item:
            case str() if ": " in item:
                word, _, clue = item.partition(": ")
                entries.append((word, clue))
            case str() | int() if not isinstance(item, bool):
                entries.append(str(item))
            case [str() as word, str() as clue]:
                entries.append((word, clue))
            case _:
                raise OptionError(
                    f"{quote(str(value if item is None else item))} is not a word.",
                    'Write ["cat", "dog"], or with clues {cat = "A pet", dog = "It barks"}.',
                )
    return tuple(entries)


Parser = Callable[[Any], Any]

_REFUSED = {
    "names": "A book is not made for each pupil. For a class set, use `wspdf make`.",
    "per_page": "A book has one puzzle to a page. For the solutions, use keys_per_page.",
    "duplex": "A book is always laid out for both sides. Leave it out.",
}
_FLAGS = ("output", "key_file", "format", "force", "jobs", "quiet")
_WHOLE_BOOK = ("paper", "large_print", "type_size", "key", "booklet")
_OTHER_NAMES = {
    "trim": "paper",
    "trim_size": "paper",
    "page_size": "paper",
    "difficulty": "level",
    "type": "kind",
    "name": "title",
    "language": "lang",
    "intro": "introduction",
    "description": "introduction",
    "puzzles": "count",
    "solutions": "key",
    "solutions_per_page": "keys_per_page",
    "toc": "contents",
}
_SHARED: dict[str, Parser] = {
    **{name: spec.parse for name, spec in SPECS.items() if name not in _REFUSED},
    "title": _title,
    "kind": kind_name,
    "introduction": _prose,
}
SOURCES: dict[str, Parser] = {
    "file": _names,
    "files": _names,
    "folder": _names,
    "theme": _names,
    "words": _words,
}
IN_CHAPTER = {name: _SHARED[name] for name in _SHARED if name not in _WHOLE_BOOK} | SOURCES
AT_TOP: dict[str, Parser] = {
    **_SHARED,
    "version": values.whole(1, 10**9),
    "subtitle": _line,
    "author": _line,
    "copyright": _notice,
    "contents": values.switch,
    "key_lists": values.switch,
    "print_ready": values.switch,
}
OVERRIDES = tuple(
    name
    for name, spec in SPECS.items()
    if name == "seed" or (spec.group == "page" and name not in _REFUSED)
)
"""The options that the command line and Python may give over the file's."""


def parser(key: str, in_chapter: bool) -> Parser:
    """The reader of the key's value, or an error that says where the key belongs."""
    name, known = key.replace("-", "_"), IN_CHAPTER if in_chapter else AT_TOP
    if name in known:
        return known[name]
    if name in _REFUSED:
        raise OptionError(f"{key} does not apply to a book.", _REFUSED[name])
    if name in _FLAGS:
        raise OptionError(
            f"{key} is not part of a book file.", "Give it on the command line, as a flag."
        )
    if name in AT_TOP:
        raise OptionError(
            f"{key} applies to the whole book, not to one chapter.",
            "Move it above the first [[chapter]].",
        )
    if name in IN_CHAPTER:
        raise OptionError(f"{key} belongs to a chapter.", "Put a [[chapter]] line above it.")
    if name.lower() in _OTHER_NAMES:
        hint = f'Did you mean "{_OTHER_NAMES[name.lower()]}"?'
    else:
        hint = suggestion(name, [*AT_TOP, *SOURCES, "chapter"])
    hint = hint.replace('"chapter"', "[[chapter]]")
    raise OptionError(f"There is no key {quote(key)}.", hint or "`wspdf book --help` lists them.")
