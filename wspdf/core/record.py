"""A JSON object of a saved file, as a kind reads it. Each method refuses a wrong value."""

from collections.abc import Sequence
from typing import Any, Protocol

from wspdf.core.diagnostics import WspdfError
from wspdf.core.puzzle import Cell, Grid

LARGEST = 1_000_000


class Record(Protocol):
    """A member that is never asked for is reported as unknown."""

    def has(self, name: str) -> bool:
        """Whether the member is there, and not null."""

    def get(self, name: str, default: Any) -> Any:
        """A value of the default's type, or the default."""

    def text(self, name: str) -> str:
        """One printable line, which may be missing."""

    def texts(self, name: str) -> tuple[str, ...]:
        """A list of such lines, which may be missing."""

    def whole(self, name: str, least: int = 0, most: int = LARGEST) -> int: ...

    def choice(self, name: str, allowed: Sequence[str]) -> str: ...

    def choices(self, name: str, allowed: Sequence[str], what: str) -> tuple[str, ...]:
        """A list, which may be missing. ``what`` names one of them in a message."""

    def letters(self, name: str, needed: bool = False) -> tuple[str, ...]:
        """A list of cells."""

    def grid(self, words: bool = False) -> Grid:
        """``grid``: equal rows of letters, or of whole words, with null for a gap."""

    def squares(self, name: str, grid: Grid) -> tuple[Cell, ...]:
        """Pairs of a row and a column, each of a square that has a letter."""

    def error(self, message: str, hint: str = "") -> WspdfError:
        """An error at this place in the file."""
