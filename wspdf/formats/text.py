"""Sheets and keys as plain text."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import count, groupby

from wspdf.core import language
from wspdf.core.puzzle import Cell, Grid
from wspdf.core.sheet import (
    Block,
    Card,
    Handwriting,
    Item,
    Jumbles,
    LetterGrid,
    Listing,
    Message,
    Pairs,
    Sheet,
    Spelling,
    typed,
)

_HEADING = "WORD[row][column]direction, with row and column counted from 0"
_PLAIN_SPACES = {0xA0: " ", 0x202F: " "}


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
    phrases = language.phrases(sheet.spoken)
    caption = (sheet.caption or phrases["answer_key"]) * sheet.is_key
    parts = [" - ".join(filter(None, (sheet.title, caption, sheet.label, sheet.pupil)))]
    ways = f"{phrases['directions']} {' '.join(sheet.arrows)}" if sheet.arrows else ""
    parts.append(f"{sheet.instruction} {ways}".strip())
    legend = f"{phrases['answer_key']} ({_HEADING}):"
    for block in sheet.blocks:
        lines = _lines(block, sheet.is_key)
        if isinstance(block, Listing) and any(item.where for item in block.items):
            lines, legend = [legend, *lines], ""
        parts.append("\n".join(line.rstrip() for line in lines if line))
    return "\n\n".join(filter(None, [*parts, sheet.footer])).translate(_PLAIN_SPACES) + "\n"


def _lines(block: Block, is_key: bool) -> list[str]:
    match block:
        case LetterGrid():
            letters = grid(_shown(block, is_key), "#" if block.boxed else " ").rstrip("\n")
            return [letters, *_marks(block, is_key)]
        case Listing():
            return [block.heading, *map(_item, block.items)]
        case Message():
            numbers = count(1)
            words = (
                " ".join(f"_{next(numbers)}_" if block.numbered else "_" for _ in range(length))
                for length in block.blanks
            )
            return [block.text, "   ".join(words)]
        case Jumbles():
            return _table(
                (f"{row.clue.label}.", _spelt(row.letters), _spelt(row.boxes), _shows(row.clue))
                for row in block.rows
            )
        case Pairs() if block.joins:
            joined = ((block.left[a], block.right[b]) for a, b in block.joins)
            return _table((_item(left), "->", _item(right)) for left, right in joined)
        case Pairs():
            facing = zip(block.left, block.right, strict=True)
            return _table((_item(left), "o          o", _item(right)) for left, right in facing)
        case Handwriting():
            line = "_" * max(2 * _width(typed(item.text)) + 2 for item in block.items)
            return _table((_item(item), *[line] * block.copies) for item in block.items)
        case Card():
            squares = (
                [_item(each) if each else f"*{block.free}*" for each in row] for row in block.rows
            )
            return _table(squares, " | ")


def _table(rows: Iterable[Sequence[str]], between: str = "  ") -> list[str]:
    rows = list(rows)
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    return [
        between.join(cell + " " * (n - _width(cell)) for cell, n in zip(row, widths, strict=True))
        for row in rows
    ]


def _spelt(words: Spelling) -> str:
    return "   ".join(" ".join(cell or "_" for cell in word) for word in words)


def _marks(block: LetterGrid, is_key: bool) -> list[str]:
    """What is drawn on a grid, and cannot be typed in it."""

    def spots(cells: Iterable[Cell]) -> list[str]:
        return [f"[{row}][{col}]" for row, col in cells]

    loops = [] if is_key else ["-".join(spots(loop)) for loop in block.loops]
    marks = {
        "Circled": spots(block.rings) + loops,
        "Shaded, in order": spots(block.solution),
        "A bar to the right": spots(block.bars_right),
        "A bar below": spots(block.bars_below),
    }
    return [
        f"\n{name}, as [row][column] from 0: {' '.join(at)}" for name, at in marks.items() if at
    ]


def _shown(block: LetterGrid, is_key: bool) -> Grid:
    """A key's filler becomes dots, and a crossword's empty squares show their numbers."""
    groups = groupby(() if is_key else block.numbers, key=lambda each: each[0])
    numbers = {at: "/".join(str(number) for _, number in group) for at, group in groups}
    looped, cols, underlined = block.looped(), len(block.rows[0]), set(block.underlined)

    def shown(cell: str | None, at: Cell) -> str | None:
        if cell and block.faded and not looped[at[0] * cols + at[1]] and at not in underlined:
            return "."
        return f"{numbers[at]}{cell}" if at in numbers else cell

    return tuple(
        tuple(shown(cell, (row, col)) for col, cell in enumerate(cells))
        for row, cells in enumerate(block.rows)
    )


def _shows(item: Item) -> str:
    return " ".join(filter(None, (item.picture and item.picture.emoji, typed(item.text))))


def _item(item: Item) -> str:
    label, answer = f"{item.label}. " if item.label else "", typed(item.answer)
    if item.where:
        return f"{label}{answer}[{item.where[0]}][{item.where[1]}]{item.arrow}"
    if isinstance(item.answer, str):
        return label + _shows(item) + (f" = {answer}" if answer else "")
    return f"{label}{_shows(item)} {'_' * max(len(answer), 8)}"
