"""What the three workbook formats share: cells gathered into a table, within the limits."""

import math

from wspdf.core import limits
from wspdf.core.diagnostics import WspdfError
from wspdf.words.blocks import Part, Row, Table
from wspdf.words.cleaning import tidy, unformatted, visible
from wspdf.words.notes import Notes


def number_text(value: float) -> str:
    """A number as a spreadsheet shows it: 12, not 12.0."""
    if math.isfinite(value) and value == int(value) and abs(value) < 1e21:
        return str(int(value))
    return f"{value:.15g}"


def sprawling(source: str) -> WspdfError:
    return WspdfError(
        f"The workbook is over the limit of {limits.LIST_ENTRIES:,} cells, "
        "counting the empty ones between its first and last.",
        "Delete stray cells far from the words, or copy the words into a new workbook.",
        source,
    )


class Workbook:
    """Call ``put`` for each cell of a sheet, then ``end_sheet``. Rows count from 1."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._sheets: list[tuple[str, dict[int, dict[int, str]]]] = []
        self._rows: dict[int, dict[int, str]] = {}
        self._area = self._chars = self._height = self._width = 0

    def put(self, row: int, column: int, text: str) -> None:
        if not text or text.isspace():
            return
        self._height, self._width = max(self._height, row), max(self._width, column + 1)
        if self._area + self._height * self._width > limits.LIST_ENTRIES:
            raise sprawling(self._notes.source)
        self._chars += len(text)  # one stored text can fill any number of cells
        if self._chars > limits.UNPACKED_BYTES:
            raise WspdfError(
                f"The workbook is over the limit of {limits.UNPACKED_BYTES // 1_000_000} MB "
                "unpacked.",
                "Copy only the words into a new file.",
                self._notes.source,
            )
        self._rows.setdefault(row, {})[column] = text

    def end_sheet(self, name: str, hidden: bool) -> None:
        name = tidy(visible(name, self._notes, None))
        if self._rows and hidden:
            self._notes.add("Hidden sheet, not used", text=name, fix="Unhide it to use it.")
        elif self._rows:
            self._sheets.append((name, self._rows))
        self._area += self._height * self._width
        self._rows, self._height, self._width = {}, 0, 0

    def parts(self) -> list[Part]:
        parts = []
        for name, rows in self._sheets:
            self._notes.sheet = name if len(self._sheets) > 1 else ""
            table = Table([self._row(number, rows[number]) for number in sorted(rows)])
            parts.append(Part([table], name))
        self._notes.sheet = ""
        return parts

    def _row(self, number: int, cells: dict[int, str]) -> Row:
        texts = [""] * (max(cells) + 1)
        for column, text in cells.items():
            texts[column] = unformatted(text.replace("\r", "\n"), self._notes, number).strip()
        return Row(number, tuple(texts))
