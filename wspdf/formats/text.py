"""Sheets and keys as plain text."""

import unicodedata
from itertools import groupby

from wspdf.core import language
from wspdf.core.alphabet import spell
from wspdf.core.puzzle import Grid
from wspdf.core.sheet import Item, Sheet

_HEADING = "WORD[row][column]direction, with row and column counted from 0"
_PLAIN_SPACES = {0xA0: " ", 0x202F: None}


def grid(rows: Grid, gap: str = " ", blank: str = "_") -> str:
    """A line for each row, with a space between the cells."""
    cells = [[gap if cell is None else cell or blank for cell in row] for row in rows]
    widest = max(_width(cell) for row in cells for cell in row)
    lines = (" ".join(cell + " " * (widest - _width(cell)) for cell in row) for row in cells)
    return "".join(line.rstrip() + "\n" for line in lines)


def _width(cell: str) -> int:
    if cell.isascii():
        return len(cell)
    spacing = (char for char in cell if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in spacing)


def write(sheet: Sheet) -> str:
    phrases, board = language.phrases(sheet.lang), sheet.board
    version = phrases["version"].format(n=sheet.number)
    heading = sheet.title, phrases["answer_key"] * sheet.is_key, version, sheet.pupil
    parts = [" - ".join(filter(None, heading))]
    if sheet.instruction or sheet.arrows:
        ways = f"{phrases['directions']} {' '.join(sheet.arrows)}" if sheet.arrows else ""
        parts.append(f"{sheet.instruction} {ways}".strip())
    parts.append(grid(_shown(sheet), "#" if board.boxed else " ").rstrip("\n"))
    if not sheet.is_key and not board.boxed and (board.rings or board.loops):
        spots = [f"[{row}][{col}]" for row, col in board.rings]
        spots += [f"[{a}][{b}]-[{c}][{d}]" for (a, b), (c, d) in board.loops]
        parts.append(f"Circled, as [row][column] from 0: {' '.join(spots)}")
    if sheet.message:
        blanks = "   ".join(" ".join("_" * length) for length in sheet.blanks)
        parts.append(f"{sheet.message}\n{blanks}".rstrip())
    for number, section in enumerate(sheet.sections):
        legend = f"{phrases['answer_key']} ({_HEADING}):" if sheet.is_key and not number else ""
        lines = [legend, section.heading, *(_line(item, sheet) for item in section.items)]
        parts.append("\n".join(filter(None, lines)))
    return "\n\n".join(filter(None, [*parts, sheet.footer])).translate(_PLAIN_SPACES) + "\n"


def _shown(sheet: Sheet) -> Grid:
    """A key's filler becomes dots, and a crossword's empty squares show their numbers."""
    board = sheet.board
    groups = groupby(() if sheet.is_key else board.numbers, key=lambda each: each[0])
    numbers = {at: "/".join(str(number) for _, number in group) for at, group in groups}
    looped, cols, underlined = board.looped(), len(board.rows[0]), set(board.underlined)

    def shown(cell: str | None, at: tuple[int, int]) -> str | None:
        if cell and board.faded and not looped[at[0] * cols + at[1]] and at not in underlined:
            return "."
        return f"{numbers[at]}{cell}" if at in numbers else cell

    return tuple(
        tuple(shown(cell, (row, col)) for col, cell in enumerate(cells))
        for row, cells in enumerate(board.rows)
    )


def _line(item: Item, sheet: Sheet) -> str:
    label = f"{item.label}. " if item.label else ""
    if item.where is None:
        return label + item.text
    row, col = item.where
    return f"{label}{''.join(spell(item.text, sheet.lang))}[{row}][{col}]{item.arrow}"
