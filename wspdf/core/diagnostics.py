"""Errors that stop the work, and notes that travel beside a result. Both are values.

Their text never spells a flag. It has a ``{name}`` for each argument, and an argument may be a
``Mention`` of an option or a ``Fix``, which each front end words in its own way::

    Note("{what} is too long. Use {fix}.", code="too-long", what=quote(text), fix=Fix("size", 15))

Text with no arguments is not a template. In text that has some, a user's words are arguments too.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from string import Formatter
from typing import Self


class Rank(IntEnum):
    """The order in which notes are shown."""

    DROPPED = 0
    CHANGED = 1
    GUESSED = 2
    ADVICE = 3
    HARMLESS = 4


@dataclass(frozen=True)
class Mention:
    """An option that a message speaks of, perhaps with a value."""

    option: str
    value: object = None


class Fix(Mention):
    """An option, and a value for it that mends the trouble."""


Wording = Callable[[Mention], str]
Part = str | Mention


def as_flag(mention: Mention) -> str:
    flag, value = "--" + mention.option.replace("_", "-"), mention.value
    if value is None or isinstance(value, bool):
        return "--no-" + flag[2:] if value is False else flag
    plain = all(c.isalnum() or c in ",.-_/" for c in str(value))
    return f"{flag} {value}" if plain else f'{flag} "{value}"'


def as_keyword(mention: Mention) -> str:
    return f"{mention.option}=" + ("" if mention.value is None else repr(mention.value))


class Text:
    """A template and its arguments. It can be an argument itself, as an optional clause is."""

    def __init__(self, template: str, /, **arguments: object) -> None:
        self.template, self.arguments = template, arguments

    def parts(self) -> Iterator[Part]:
        if not self.arguments:
            yield self.template
            return
        for plain, name, spec, _ in Formatter().parse(self.template):
            yield plain
            if name is not None:
                value = self.arguments[name]
                if isinstance(value, Text):
                    yield from value.parts()
                else:
                    yield value if isinstance(value, Mention) else format(value, spec or "")

    def worded(self, wording: Wording = as_flag) -> str:
        return "".join(each if isinstance(each, str) else wording(each) for each in self.parts())

    @property
    def fixes(self) -> tuple[Fix, ...]:
        return tuple(dict.fromkeys(each for each in self.parts() if isinstance(each, Fix)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and self.worded() == other.worded()

    def __hash__(self) -> int:
        return hash(self.worded())

    def __repr__(self) -> str:
        return f"Text({self.worded()!r})"


class Place(str):
    """Where something is. It reads as ``list.txt, line 3``, and keeps its parts."""

    source: str
    lines: tuple[int, ...]
    option: str
    """The option whose value is at fault, where that is the place."""

    def __new__(
        cls, shown: str = "", source: str | None = None, lines: Iterable[int] = (), option: str = ""
    ) -> Self:
        self = super().__new__(cls, shown)
        self.source = shown if source is None else source
        self.lines, self.option = tuple(lines), option
        return self


def place(source: str, line: int | None) -> Place:
    if line is None:
        return Place(source)
    return Place(f"{source}, line {line}" if source else f"line {line}", source, (line,))


def option_place(option: str, wording: Wording = as_flag) -> Place:
    return Place(wording(Mention(option)), "", (), option)


def _placed(where: str) -> Place:
    return where if isinstance(where, Place) else Place(where)


def _worded_place(where: Place, wording: Wording) -> Place:
    return option_place(where.option, wording) if where.option else where


def _text(text: str | Text, arguments: Mapping[str, object]) -> Text:
    return text if isinstance(text, Text) else Text(text, **arguments)


class Note:
    """Something the user should know: what, where, about which word, and how much it matters."""

    def __init__(
        self,
        text: str | Text,
        place: str = "",
        word: str = "",
        *,
        code: str = "",
        rank: Rank = Rank.ADVICE,
        **arguments: object,
    ) -> None:
        self.text, self.place, self.word = _text(text, arguments), _placed(place), word
        self.code, self.rank = code, rank

    @property
    def message(self) -> str:
        return self.text.worded()

    @property
    def fixes(self) -> tuple[Fix, ...]:
        return self.text.fixes

    def at(self, place: str) -> "Note":
        """The same note with a place, unless it already has one."""
        return Note(self.text, self.place or place, self.word, code=self.code, rank=self.rank)

    def worded(self, wording: Wording = as_flag) -> str:
        where, message = _worded_place(self.place, wording), self.text.worded(wording)
        return f"{where}: {message}" if where else message

    def __str__(self) -> str:
        return self.worded()

    def __repr__(self) -> str:
        return f"Note({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Note) and (str(self), self.word) == (str(other), other.word)

    def __hash__(self) -> int:
        return hash(str(self))


def ranked(notes: Iterable[Note]) -> list[Note]:
    """Each note once, with what was dropped, changed or guessed first."""
    return sorted(dict.fromkeys(notes), key=lambda note: note.rank)


class WspdfError(Exception):
    """The input or request cannot be met. Names the cause, the fix and the place."""

    def __init__(
        self,
        message: str | Text,
        hint: str | Text = "",
        place: str = "",
        word: str = "",
        *,
        code: str = "",
        **arguments: object,
    ) -> None:
        self._cause, self._advice = _text(message, arguments), _text(hint, arguments)
        self._code = code
        self.message, self.hint = self._cause.worded(), self._advice.worded()
        self.place, self.word = _placed(place), word
        super().__init__(self.message, self.hint, self.place, word)

    def __str__(self) -> str:
        return f"{self.place}{': ' * bool(self.place)}{self.message} {self.hint}".rstrip()

    def at(self, place: str) -> "WspdfError":
        """The same error with a place, unless it already has one."""
        where = self.place or place
        return type(self)(self._cause, self._advice, where, self.word, code=self._code)


class OptionError(WspdfError):
    """An option has a wrong value, or two options contradict each other."""


def as_note(error: WspdfError) -> Note:
    """An error's cause and advice as one value, with its code and fixes."""
    joined = "{cause} {advice}" if error.hint else "{cause}"
    text = Text(joined, cause=error._cause, advice=error._advice)
    return Note(text, error.place, error.word, code=error._code, rank=Rank.DROPPED)


def reworded(error: WspdfError, wording: Wording) -> WspdfError:
    """The same error, with its options named as one front end names them."""
    cause, advice = error._cause.worded(wording), error._advice.worded(wording)
    where = _worded_place(error.place, wording)
    return type(error)(cause, advice, where, error.word, code=error._code)


def suggestion(wrong: str, known: Iterable[str]) -> str:
    """``Did you mean "x"?`` for the nearest known name, or an empty string."""
    from difflib import get_close_matches

    close = get_close_matches(wrong[:100].lower(), list(known), n=1)
    return f'Did you mean "{close[0]}"?' if close else ""


def quote(text: str, most: int = 40) -> str:
    """A user's text for a message: quoted, shortened, and free of control characters."""
    shown = text if len(text) <= most else text[: most - 1] + "…"
    return '"' + "".join(c if c.isprintable() else " " for c in shown) + '"'


def some(texts: Sequence[str], most: int = 5) -> str:
    """The first few texts, quoted, and how many more there are."""
    shown = ", ".join(quote(text) for text in texts[:most])
    return shown if len(texts) <= most else f"{shown} and {len(texts) - most:,} more"
