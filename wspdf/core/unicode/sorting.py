"""Alphabetical order by the Unicode collation algorithm, with each language's own rules.

``scripts/build_unicode_tables.py`` writes the tables from ICU, and describes them.
"""

import json
import unicodedata
from bisect import bisect
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

TABLES = Path(__file__).with_name("tables")

Weights = tuple[int, int, int]
"""Of a letter, of its accent and of its case. 0 is no weight."""
SortKey = tuple[tuple[int, ...], tuple[int, ...], tuple[int, ...]]

COMMON = 0x500
UNLISTED = 0xFE000000
_CASE_BITS = 0xC000


@lru_cache(maxsize=32)
def sort_key(lang: str) -> Callable[[str], SortKey]:
    """A key for alphabetical order by the language's rules, with numbers in order of value."""
    return lru_cache(maxsize=4096)(Collator(_section("tailorings", lang)).key)


@cache
def _section(name: str, label: str) -> dict[str, Any]:
    """One line of a table. Only the lines that a list needs are ever parsed."""
    start = f"{label} ".encode()
    with open(TABLES / f"{name}.txt", "rb") as lines:
        line = next((each for each in lines if each.startswith(start)), b"{}")
    found: dict[str, Any] = json.loads(line.removeprefix(start))
    return found


def root_page(char: str) -> dict[str, Any]:
    return _section("root", f"{ord(char) >> 8:x}")


@lru_cache(maxsize=1024)
def decoded(written: str) -> list[Weights]:
    """``2a 0.8800`` is a letter and then an accent. What is left out is the common weight."""
    padded = ([*(int(n, 16) for n in each.split(".")), COMMON, COMMON] for each in written.split())
    return [(each[0], each[1], each[2]) for each in padded]


class Collator:
    def __init__(self, tailoring: dict[str, Any]) -> None:
        self.tailoring = tailoring
        self.letters: dict[str, str] = tailoring.get("letters", {})
        self.longest = max([2, *map(len, self.letters)])
        self.starts, self.ranks = tailoring.get("scripts", ([], [0]))

    def key(self, text: str) -> SortKey:
        found = list(self._counted(text))
        upper_first = self.tailoring.get("upper_first")
        return (
            tuple(self._ranked(letter) for letter, _, _ in found if letter),
            tuple(accent for _, accent, _ in found if accent),
            tuple(case ^ _CASE_BITS if upper_first else case & ~_CASE_BITS for *_, case in found),
        )

    def _counted(self, text: str) -> Iterator[Weights]:
        """Some languages pass over spaces and punctuation, with any accents on them."""
        limit, passing = self.tailoring.get("ignored_up_to", 0), False
        for each in self.weights(text):
            passing = each[0] <= limit if each[0] else passing
            if not passing:
                yield each

    def _ranked(self, letter: int) -> int:
        """A language may put its own script first. A number's weight has its value added."""
        plain, value = letter & 0xFFFFFFFF, letter >> 32
        rank: int = self.ranks[bisect(self.starts, plain)]
        return (rank << 32 | plain) << 128 | min(value, 2**128 - 1)

    def weights(self, text: str) -> Iterator[Weights]:
        text = "".join(
            unicodedata.normalize("NFD", char) if "가" <= char <= "힣" else char
            for char in unicodedata.normalize("NFC", text)
        )
        at = 0
        while at < len(text):
            end = at
            while text[end : end + 1].isdecimal():
                end += 1
            if end > at:
                zero = decoded(root_page("0")["0"])[0][0]
                yield int(text[at:end]) << 32 | zero, COMMON, COMMON
            else:
                end, found = self._longest_match(text, at)
                yield from found
            at = end

    def _longest_match(self, text: str, at: int) -> tuple[int, list[Weights]]:
        """Several characters can be one letter, as ch is in Czech."""
        page = root_page(text[at])
        for end in range(min(at + self.longest, len(text)), at, -1):
            if (written := self.letters.get(text[at:end], page.get(text[at:end]))) is not None:
                return end, decoded(written)
        return at + 1, [(self._unlisted(text[at]), COMMON, COMMON)]

    def _unlisted(self, char: str) -> int:
        """Chinese characters stand in one long row. Whatever is in no table goes last."""
        for table in (self.tailoring, _section("root", "han")):
            first, row = table.get("han", (0, ""))
            if (place := row.find(char)) >= 0:
                return int(first + place)
        return UNLISTED + ord(char)
