"""JSON text: parsing it within the limits, and writing it with a grid row to a line."""

import json
import re
from collections.abc import Iterable

from wspdf.core import limits
from wspdf.core.diagnostics import WspdfError, place, quote
from wspdf.formats.validation import Validation

# No file within the other limits comes near these. They bound the parser's memory.
_CONTAINERS = 2_000_000
_ITEMS = max(limits.PUZZLES, limits.GRID_SIDE**2)
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{},'))
_AS_BRACKETS = bytes.maketrans(b"{}", b"[]")
_FIX = "Correct it, or save the puzzle again from the program that made it."

line = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
"""A value on one line."""


def block(lines: Iterable[str], depth: int, brackets: str = "[]") -> str:
    """An array or object with one item to a line, for a place that is ``depth`` levels in."""
    indent = "\n" + "  " * depth
    body = f",{indent}  ".join(lines)
    return f"{brackets[0]}{indent}  {body}{indent}{brackets[1]}" if body else brackets


def members(fields: dict[str, str], depth: int) -> str:
    """An object whose values are already written."""
    return block((f"{line(name)}: {value}" for name, value in fields.items()), depth, "{}")


def parse(text: str, validation: Validation) -> object:
    _check_structure(text, validation)
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        rest = text[error.pos : error.pos + 20].strip()
        if not rest or error.msg.startswith("Unterminated"):
            message = "The JSON stops before it is complete."
        else:
            message = f"The JSON is not valid at column {error.colno}, near {quote(rest)}."
        raise WspdfError(message, _FIX, place(validation.place, error.lineno)) from None
    except ValueError:
        raise validation.error("The JSON holds a number that is too long.", _FIX) from None


def shown(value: object) -> str:
    """A JSON value, for a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return quote(value) if isinstance(value, str) else line(value)[:30]


def _check_structure(text: str, validation: Validation) -> None:
    """Measure the brackets and commas outside strings, before the parser builds anything."""
    marks = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = marks.translate(_AS_BRACKETS, _NOT_STRUCTURE).replace(b'""', b"")
    if marks.count(b'"') > 2 * _CONTAINERS:
        raise validation.error(f"The JSON is over the limit of {_CONTAINERS:,} texts.", "Split it.")
    marks = re.sub(rb'"[^"]*"?', b"", marks)
    wide_rows = b"," * limits.GRID_SIDE + b"],[" + b"," * limits.GRID_SIDE
    if b"," * _ITEMS in marks or (len(marks) > _CONTAINERS and wide_rows in marks):
        raise _too_long(validation)
    brackets = marks.replace(b",", b"")
    too_deep = b"[" * (limits.JSON_DEPTH + 1)
    if too_deep not in brackets:
        if brackets.count(b"[") > _CONTAINERS:
            raise validation.error(
                f"The JSON is over the limit of {_CONTAINERS:,} lists and objects.", "Split it."
            )
        for _ in range(limits.JSON_DEPTH):
            if b"[]" * (_ITEMS + 1) in brackets:
                raise _too_long(validation)
            brackets = brackets.replace(b"[]", b"")  # the innermost level
    if too_deep in brackets or b"[]" in brackets:
        raise validation.error(
            f"The JSON is nested deeper than the limit of {limits.JSON_DEPTH} levels.",
            "Check that it is a puzzle file.",
        )


def _too_long(validation: Validation) -> WspdfError:
    return validation.error(
        f"A list in the JSON is over the limit of {limits.PUZZLES:,} puzzles, "
        f"{limits.PUZZLE_WORDS:,} entries or {limits.GRID_SIDE} cells a side.",
        "Split the file, or use a smaller puzzle.",
    )
