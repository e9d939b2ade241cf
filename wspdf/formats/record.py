"""Typed reading of one JSON object of a saved file."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, TypeVar

from wspdf.core.diagnostics import WspdfError, some
from wspdf.core.puzzle import Cell, Grid
from wspdf.core.record import LARGEST
from wspdf.formats.jsontext import shown
from wspdf.formats.validation import Validation

_T = TypeVar("_T")
_WANTED = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


class JsonRecord:
    """A ``core.record.Record``, which documents its methods."""

    def __init__(
        self, item: object, what: str, validation: Validation, good_cells: set[str | None]
    ) -> None:
        self.validation, self._good_cells = validation, good_cells
        self.item: dict[str, Any] = self._typed(item, what, dict)
        self._asked: set[str] = set()

    def inner(self, item: object, what: str) -> "JsonRecord":
        return JsonRecord(item, what, self.validation, self._good_cells)

    def error(self, message: str, hint: str = "") -> WspdfError:
        return self.validation.error(message, hint or "Correct it, or save the puzzle again.")

    def note_unknown(self, what: str = "field") -> None:
        if not self._asked.issuperset(self.item):
            unknown = [name for name in self.item if name not in self._asked]
            self.validation.note(f"An unknown {what} is not used: {some(unknown)}.")

    def value(self, name: str) -> Any:
        self._asked.add(name)
        return self.item.get(name)

    def has(self, name: str) -> bool:
        return self.value(name) is not None

    def get(self, name: str, default: Any) -> Any:
        value = self.value(name)
        return default if value is None else self._typed(value, f'"{name}"', type(default))

    def need(self, name: str, kind: type[_T]) -> _T:
        if name not in self.item:
            raise self.error(f'"{name}" is missing.', "Add it, or save the puzzle again.")
        return self._typed(self.value(name), f'"{name}"', kind)

    def text(self, name: str) -> str:
        text = self.get(name, "")
        return self.validation.text(text, f'"{name}"') if text else ""

    def texts(self, name: str) -> tuple[str, ...]:
        return tuple(self._line(each, f'An item of "{name}"') for each in self.get(name, []))

    def whole(self, name: str, least: int = 0, most: int = LARGEST) -> int:
        value = self.value(name)
        if type(value) is float and value.is_integer():
            value = int(value)
        elif type(value) is not int:
            value = self.need(name, int)
        if not least <= value <= most:
            raise self.error(
                f'"{name}" is {shown(value)}, outside the limits of {least:,} to {most:,}.'
            )
        return value

    def choice(self, name: str, allowed: Sequence[str]) -> str:
        return self._one_of(self.value(name), f'"{name}"', allowed)

    def choices(self, name: str, allowed: Sequence[str], what: str) -> tuple[str, ...]:
        return tuple(self._one_of(each, what, allowed) for each in self.get(name, []))

    def letters(self, name: str, needed: bool = False) -> tuple[str, ...]:
        cells = self.need(name, list) if needed else self.get(name, [])
        if needed and not cells:
            raise self.error(f'"{name}" is empty.')
        if None in cells:
            raise self.error(f'"{name}" holds null, which only the grid may.')
        self._check_cells(cells, name)
        return tuple(cells)

    def grid(self, words: bool = False) -> Grid:
        rows = self.need("grid", list)
        widths = [len(self._typed(row, 'A row of "grid"', list)) for row in rows]
        self.validation.check_grid(len(rows), max(widths, default=0))
        for row, width in enumerate(widths):
            if width != widths[0]:
                raise self.error(
                    f"Row {row} of the grid has {width} cells, but row 0 has {widths[0]}.",
                    "Make the rows equal, with null for a gap.",
                )
        if words:
            what = 'A square of "grid"'
            return tuple(tuple(c if c is None else self._line(c, what) for c in r) for r in rows)
        self._check_cells(list(chain.from_iterable(rows)), "grid")
        return tuple(map(tuple, rows))

    def squares(self, name: str, grid: Grid) -> tuple[Cell, ...]:
        pairs = self.get(name, [])
        for pair in pairs:
            if not isinstance(pair, list) or [type(n) for n in pair] != [int, int]:
                raise self.error(f'"{name}" must hold pairs such as [0, 2].')
            row, col = pair
            if not (0 <= row < len(grid) and 0 <= col < len(grid[0]) and grid[row][col]):
                raise self.error(
                    f'"{name}" holds [{shown(row)}, {shown(col)}], where the grid has no letter.'
                )
        return tuple(dict.fromkeys((row, col) for row, col in pairs))

    def _line(self, value: object, what: str) -> str:
        return self.validation.text(self._typed(value, what, str), what)

    def _one_of(self, value: Any, what: str, allowed: Sequence[str]) -> str:
        if value not in allowed:
            found = "missing" if value is None else shown(value)
            raise self.error(f"{what} is {found}.", f"Use one of {', '.join(allowed)}.")
        return str(value)

    def _check_cells(self, cells: list[Any], name: str) -> None:
        try:
            if self._good_cells.issuperset(cells):
                return
        except TypeError:
            pass  # a list or an object among them, which is named below
        for cell in cells:
            if cell is not None:
                text = self._typed(cell, f'A cell of "{name}"', str)
                self._good_cells.add(self.validation.cell(text))

    def _typed(self, value: object, what: str, kind: type[_T]) -> _T:
        if type(value) is not kind:
            raise self.error(f"{what} is {shown(value)}, not {_WANTED[kind]}.")
        return value
