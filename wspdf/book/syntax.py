"""A book file as TOML. A slip in the syntax is named with its line and its likely cure."""

import re
import tomllib
from typing import Any, NamedTuple

from wspdf.book import outline
from wspdf.book.outline import Address
from wspdf.core import files
from wspdf.core.diagnostics import Note, WspdfError, place, quote
from wspdf.core.files import StrPath
from wspdf.formats.decoding import decode
from wspdf.formats.validation import Validation

BOOK_BYTES = 1_000_000

_POSITION = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")
_SWITCHES = {"true": "true", "yes": "true", "on": "true"} | dict.fromkeys(
    ("false", "no", "off"), "false"
)
_FORM = 'Write each line as key = value, such as title = "Winter Puzzles".'


class Parsed(NamedTuple):
    source: str
    table: dict[str, Any]
    lines: dict[Address, int]
    notes: tuple[Note, ...]

    def place(self, address: Address) -> str:
        """The line of the value, or else of the nearest thing that holds it."""
        while address and address not in self.lines:
            address = address[:-1]
        return place(self.source, self.lines.get(address))


def parse(path: StrPath) -> Parsed:
    source, data = str(path), files.read_bytes(path, BOOK_BYTES)
    validation = Validation(source)
    try:
        text = re.sub("\r\n?", "\n", decode(data, validation))
    except WspdfError as error:
        raise WspdfError(error.message, "Save the book file as UTF-8 text.", source) from None
    lines = outline.lines_of(text, source)
    try:
        return Parsed(source, tomllib.loads(text), lines, validation.notes)
    except tomllib.TOMLDecodeError as error:
        raise _explained(str(error), text, lines, source) from None


def _explained(report: str, text: str, lines: dict[Address, int], source: str) -> WspdfError:
    rows = text.split("\n")
    position = _POSITION.search(report)
    cause = _POSITION.sub("", report)[:200]
    if position and position[1]:
        number, column = int(position[1]), int(position[2])
    else:  # what was never closed began with the last key
        number = max(lines.values(), default=1)
        if cause.startswith('Expected "\'"'):
            number = text.count("\n", 0, text.rfind("'")) + 1
        elif not re.search(r"Unterminated|Unclosed|'''", cause):
            number = len(text.rstrip().split("\n"))
        column = 0
    if cause.startswith('Expected "\'"') or (cause.startswith("Found invalid") and "\\n" in cause):
        cause = "Unterminated string"
    row = rows[number - 1]
    return WspdfError(
        f"{quote(row.strip(), 60)} is not valid TOML ({cause[:1].lower()}{cause[1:]}).",
        _cure(cause, row, row[column - 1 : column] if column else ""),
        place(source, number),
    )


def _cure(cause: str, row: str, char: str) -> str:
    key, equals, value = (part.strip() for part in row.partition("="))
    if char and char in "“”„‘’«»":
        return 'Use straight quotes (") in place of curly ones.'
    if char and not char.isprintable() and char not in "\t\n":
        return f"Remove the invisible character U+{ord(char):04X}, or type a plain space for it."
    if re.search("overwrite|twice|Duplicate|redefine|mutate", cause):
        if key.startswith("["):
            return "Start each chapter with [[chapter]], in double brackets."
        return "Give each key once. Is a [[chapter]] line missing above it?"
    if re.search("Unescaped|hex value|Escaped character", cause):
        return "Write / between folders, and \\\\ for a backslash in text."
    if re.search("Unterminated|Illegal character|'''", cause):
        return 'Close the quotes. Text of several lines stands between """ and """.'
    if re.search("array$|inline table", cause):
        return 'Put commas between the items, and close the brackets: ["cat", "dog"].'
    if key.startswith("["):
        return "Start each chapter with [[chapter]], on a line of its own."
    if key.startswith(("//", ";")):
        return "Start a comment with #."
    if not equals:
        if slip := re.fullmatch(r"([\w-]{1,30})\s*:\s*(.{1,60})", key):
            return f"Write {slip[1]} = {_literal(slip[2])}."
        if cause == "Invalid value":
            return 'Put each item in quotes, and close the list with ]: ["cat", "dog"].'
        return f"{_FORM} Start a comment with #."
    if re.fullmatch(r"[A-Za-z]{1,20}(?: [A-Za-z]{1,20}){1,2}", key):
        return f"Write {key.replace(' ', '_')}, with no space."
    value = value.partition(" #")[0].strip()
    if not re.fullmatch(r"[\w-]{1,30}", key, re.ASCII):
        return _FORM
    if not value:
        return "Give it a value, or remove the line."
    if value[0] in "[{":
        return 'Put each item in straight quotes, with commas between: ["cat", "dog"].'
    if value[0] in "\"'":
        return (
            'Put nothing after the closing quote. Write \\" for a quote inside text, '
            'and several items as ["cat", "dog"].'
        )
    return f"Write {key} = {_literal(value)}." if len(value) <= 60 else "Put the text in quotes."


def _literal(value: str) -> str:
    """What was probably meant, as TOML."""
    value = value.strip("\"',; ")
    if value.isascii() and value.isdigit():
        return str(int(value))
    return _SWITCHES.get(value.lower()) or quote(value, 60)
