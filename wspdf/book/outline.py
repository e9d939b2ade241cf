"""Where each key of a TOML text stands, which tomllib does not tell; and the limits on its shape.

The scan never judges syntax. It runs first, so that tomllib only sees texts of a harmless size.
"""

import re
import tomllib
from collections import Counter

from wspdf.core.diagnostics import WspdfError, place

Address = tuple[str | int, ...]
"""The keys and indexes that lead to a value: ``("chapter", 0, "title")``."""

DEPTH = 20
TOKENS = 100_000
BARE_CHARS = 1_000

_TOKEN = re.compile(
    r'''(?P<comment>\#[^\n]*+)
      | (?P<text>"""(?:[^"\\]++|\\.|"(?!""))*+(?:"{3,5})?
               | \'\'\'(?:[^']++|'(?!''))*+(?:'{3,5})?
               | "(?:[^"\\\n]++|\\[^\n])*+"?
               | '[^'\n]*+'?)
      | (?P<mark>[][{}=,.]|\n\s*+)
      | (?P<bare>[^][{}=,.\#"'\s]++)''',
    re.VERBOSE | re.DOTALL,
)


class _Scan:
    def __init__(self) -> None:
        self.lines: dict[Address, int] = {}
        self.table: Address = ()
        self.repeats: Counter[Address] = Counter()
        self.open: list[tuple[Address, int | None]] = []
        """The arrays, each with the index reached, and the inline tables that are not closed."""
        self.key: list[str] = []
        self.value: Address | None = None
        """Set while a value is being read."""
        self.header = 0

    def take(self, token: str, is_mark: bool, line: int) -> None:
        if token[0] == "\n":
            if not self.open:
                self.key, self.value, self.header = [], None, 0
        elif self.value is None:
            self._in_key(token, is_mark, line)
        else:
            self._in_value(self.value, token, line)

    def _in_key(self, token: str, is_mark: bool, line: int) -> None:
        if not is_mark:
            self.key.append(_name(token))
        elif token == "=":
            self.value = (*(self.open[-1][0] if self.open else self.table), *self.key)
            self._record(self.value, line)
            self.key = []
        elif token == "[":
            self.header += 1
        elif token == "]" and self.header:
            self._enter_table(line)
        elif token == "}":
            self._close()

    def _enter_table(self, line: int) -> None:
        self.table = ()
        for at, name in enumerate(self.key, 1):
            self.table += (name,)
            if self.header > 1 and at == len(self.key):
                self.repeats[self.table] += 1
            if count := self.repeats[self.table]:
                self.table += (count - 1,)
        self._record(self.table, line)
        self.key, self.header = [], 0

    def _in_value(self, value: Address, token: str, line: int) -> None:
        if token in ("]", "}"):
            self._close()
        elif token == "," and self.open:
            owner, index = self.open.pop()
            self.open.append((owner, None if index is None else index + 1))
            self.value = None if index is None else (*owner, index + 1)
        else:
            self.lines.setdefault(value, line)
            if token in ("[", "{"):
                self.open.append((value, 0 if token == "[" else None))
                self.value = (*value, 0) if token == "[" else None

    def _close(self) -> None:
        if self.open:
            self.value = self.open.pop()[0]

    def _record(self, address: Address, line: int) -> None:
        for length in range(1, len(address) + 1):
            self.lines.setdefault(address[:length], line)


def _name(token: str) -> str:
    if token[0] not in "\"'":
        return token
    if "\\" not in token:
        return token[1:-1]
    try:
        return str(tomllib.loads(f"key = {token}")["key"])
    except tomllib.TOMLDecodeError:
        return token


def lines_of(text: str, source: str) -> dict[Address, int]:
    scan, line = _Scan(), 1
    for count, match in enumerate(_TOKEN.finditer(text)):
        token = match[0]
        if count > TOKENS:
            raise WspdfError(
                f"The book file is over the limit of {TOKENS:,} keys, values and marks.",
                "Keep long word lists in files of their own, and name them with file.",
                source,
            )
        if match.lastgroup == "bare" and len(token) > BARE_CHARS:
            raise WspdfError(
                f"A key or number is over the limit of {BARE_CHARS:,} characters.",
                "Shorten it, or put it in quotes if it is text.",
                place(source, line),
            )
        if match.lastgroup != "comment":
            scan.take(token, match.lastgroup == "mark", line)
        # Words with no dot between them are a slip, not a path, and tomllib will say so.
        if match.lastgroup == "mark" and max(len(scan.open), len(scan.value or ())) > DEPTH:
            raise _too_deep(source, line)
        if token == "." and len(scan.key) > DEPTH:
            raise _too_deep(source, line)
        del scan.key[DEPTH + 1 :]
        line += token.count("\n")
    return scan.lines


def _too_deep(source: str, line: int) -> WspdfError:
    return WspdfError(
        f"The nesting is over the limit of {DEPTH} levels.",
        "Check the brackets: a book needs only keys and [[chapter]] tables.",
        place(source, line),
    )
