"""Parsers for option values. Each takes text, as typed, or a value of the right type."""

import codecs
import os
import re
import unicodedata
from collections.abc import Callable, Sequence

from wspdf.core import language, limits
from wspdf.core.diagnostics import OptionError, option_place, quote, suggestion
from wspdf.core.puzzle import STEPS

_MM = 72 / 25.4
_PAPERS = {
    "letter": (612.0, 792.0),
    "legal": (612.0, 1008.0),
    "tabloid": (792.0, 1224.0),
    "a3": (297 * _MM, 420 * _MM),
    "a4": (210 * _MM, 297 * _MM),
    "a5": (148 * _MM, 210 * _MM),
}


def _wrong(value: object, wanted: str, hint: str = "") -> OptionError:
    return OptionError(f"{quote(str(value))} is not {wanted}.", hint, code="wrong-value")


def switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise _wrong(value, "true or false", "Write true or false, without quotes.")
    return value


def one_of(allowed: Sequence[object]) -> Callable[[object], object]:
    by_name = {str(choice): choice for choice in allowed}

    def parse(value: object) -> object:
        if (name := str(value).strip().lower()) not in by_name:
            raise _wrong(value, "one of " + ", ".join(by_name), suggestion(name, by_name))
        return by_name[name]

    return parse


def whole(least: int, most: int) -> Callable[[object], int]:
    def parse(value: object) -> int:
        digits = str(value).strip()
        if not re.fullmatch(r"[0-9]{1,30}", digits) or int(digits) < least:
            raise _wrong(value, f"a whole number of {least} or more")
        if int(digits) > most:
            raise OptionError(f"{digits} is over the limit of {most:,}.", "Ask for less.")
        return int(digits)

    return parse


def jobs(value: object) -> int | None:
    """Windows cannot wait on more than 61 processes."""
    try:
        return None if value is None else whole(1, 60)(value)
    except OptionError as error:
        raise error.at(option_place("jobs")) from None


def number(least: float, most: float) -> Callable[[object], float]:
    def parse(value: object) -> float:
        try:
            if least <= (result := float(str(value))) <= most:
                return result
        except ValueError:
            pass
        raise _wrong(value, f"a number from {least:g} to {most:g}")

    return parse


def text(value: object) -> str:
    """One line of text. Line ends and tabs become spaces."""
    if not isinstance(value, str):
        raise _wrong(value, "text", "Put it in quotes.")
    if len(value) > limits.TEXT_CHARS:
        raise OptionError(
            f"The text is over the limit of {limits.TEXT_CHARS:,} characters.", "Shorten it."
        )
    line = unicodedata.normalize("NFC", " ".join(value.split()))
    for char in line:
        if unicodedata.category(char) in ("Cc", "Cs"):
            raise OptionError(
                f"The text holds U+{ord(char):04X}, which is not a printable character.",
                "Type it again.",
            )
    return line


def _several(value: object) -> Sequence[object]:
    return value if isinstance(value, list | tuple) else [value]


def texts(value: object) -> tuple[str, ...]:
    return tuple(text(str(item) if type(item) is int else item) for item in _several(value))


def words(value: object) -> tuple[str, ...]:
    parts = (part.strip() for item in texts(value) for part in re.split("[,;]", item))
    return tuple(filter(None, parts))


def path(value: object) -> str:
    if not isinstance(value, str | os.PathLike) or not str(value) or "\0" in str(value):
        raise _wrong(value, "a name")
    return str(os.fspath(value))


def paths(value: object) -> tuple[str, ...]:
    return tuple(map(path, _several(value)))


def directions(value: object) -> tuple[str, ...]:
    given = " ".join(words(sorted(value, key=str) if isinstance(value, set) else value))
    names = given.upper().split()
    for name in names or [""]:
        if name not in STEPS:
            raise _wrong(name, "a direction", f"Use any of {','.join(STEPS)}.")
    return tuple(name for name in STEPS if name in names)


def size(value: object) -> tuple[int, int]:
    """Columns, rows."""
    written = "x".join(map(str, _several(value)))
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[xX×]\s*([0-9]{1,9}))?\s*", written)
    if not match:
        raise _wrong(written, "a size", "Write 15, or columns x rows such as 17x15.")
    side = whole(1, limits.GRID_SIDE)
    return side(match[1]), side(match[2] or match[1])


def paper(value: object) -> str:
    name = str(value).strip().lower()
    paper_size(name)
    return name


def paper_size(name: str) -> tuple[float, float]:
    """Width and height in points."""
    if name in _PAPERS:
        return _PAPERS[name]
    if match := re.fullmatch(r"([0-9]+(?:\.[0-9]+)?)[x×]([0-9]+(?:\.[0-9]+)?)(mm|in)?", name):
        unit = _MM if match[3] == "mm" else 72.0
        sides = float(match[1]) * unit, float(match[2]) * unit
        if min(sides) >= 4 * 72 and max(sides) <= 48 * 72:
            return sides
    hint = f"Use {', '.join(_PAPERS)}, or sides of 4 to 48 inches such as 6x9 or 170x240mm."
    raise _wrong(name, "a paper size", f"{suggestion(name, _PAPERS)} {hint}".lstrip())


def encoding(value: object) -> str:
    try:
        b"a".decode(codecs.lookup(text(value)).name, "ignore")
    except (LookupError, ValueError):
        raise _wrong(value, "an encoding", "Try utf-8, cp1252 or mac-roman.") from None
    return str(value)


def language_code(value: object) -> str:
    """The language alone: pt-BR is pt."""
    code = re.split("[-_.]", text(value).lower())[0]
    if not language.is_known(code):
        raise _wrong(value, "a language code", f"Try one of {', '.join(language.translated())}.")
    return code
