"""Reading the squares of an ipuz crossword: letters, labels, circles and bars."""

from typing import Any, NamedTuple

from wspdf.core.puzzle import Cell, Grid
from wspdf.formats.jsontext import shown
from wspdf.formats.validation import Validation, capital
from wspdf.kinds.crossword.body import Body

AGAIN = "Correct it, or export the puzzle again."

_NEIGHBOURS = {"T": (-1, 0), "R": (0, 1), "B": (1, 0), "L": (0, -1)}


class Diagram(NamedTuple):
    grid: Grid
    labels: dict[Cell, str]
    """What is printed in the corner of a square; nearly always a number."""
    bars: frozenset[tuple[Cell, Cell]]
    """Neighbours with a bar between them, each pair both ways round."""
    body: Body


def read_diagram(document: dict[str, Any], validation: Validation) -> Diagram:
    height, width = _dimensions(document.get("dimensions"), validation)
    if document.get("solution") is None:
        raise validation.no_answers()
    squares = _rows(document, "puzzle", height, width, validation)
    answers = _rows(document, "solution", height, width, validation)
    gap = label(document.get("block")) or "#"
    empty = label(document.get("empty", 0))
    letters: dict[Cell, str] = {}
    labels: dict[Cell, str] = {}
    bars: set[tuple[Cell, Cell]] = set()
    given, circled, unanswered = [], [], []
    source = validation.place
    for row, col in ((r, c) for r in range(height) for c in range(width)):
        validation.place = f"{source}, row {row + 1}, column {col + 1}"
        square = squares[row][col]
        square = square if isinstance(square, dict) else {"cell": square}
        mark = square.get("cell", empty)
        printed = _letter(square.get("value"), validation)
        letter = _letter(answers[row][col], validation)
        letter = printed if printed and (not letter or answers[row][col] == 0) else letter
        if label(mark) == gap or letter == gap or (mark is None and letter in ("", empty)):
            if letter not in ("", "#", gap, empty):
                validation.note("A block has a letter in the solution, which is left out.")
            continue
        # The usual mark of an empty square is 0, but as text that is a digit in a number puzzle.
        if not letter or (letter == empty and (empty != "0" or answers[row][col] == 0)):
            unanswered.append(validation.error("This square has no answer in the solution.", AGAIN))
        letters[row, col] = letter
        if label(mark) not in ("", empty):
            labels[row, col] = label(mark)
        if printed and printed == letter:
            given.append((row, col))
        elif printed not in ("", empty):
            validation.note(
                "A square starts with a letter that is not its answer, which is left out."
            )
        style = _style(square.get("style"), document.get("styles"))
        if style.get("shapebg") == "circle":
            circled.append((row, col))
        for side, (down, right) in _NEIGHBOURS.items():
            if side in str(style.get("barred", "")).upper():
                beyond = (row + down, col + right)
                bars |= {((row, col), beyond), (beyond, (row, col))}
        if any(v and k not in ("barred", "named") and v != "circle" for k, v in style.items()):
            validation.note("Colours and marks in squares, other than circles, are not shown.")
    validation.place = source
    # Some files fill the solution with a copy of the empty grid, numbers and all.
    own = [x for cell, x in letters.items() if x != labels.get(cell) and cell not in given]
    if len(given) < len(letters) or not letters:
        validation.check_answers(own, ("", empty))
    if unanswered:
        raise unanswered[0]
    bars = {pair for pair in bars if pair[0] in letters and pair[1] in letters}
    body = Body(
        tuple(given),
        tuple(circled),
        bars_right=tuple(cell for cell, beyond in sorted(bars) if beyond[1] > cell[1]),
        bars_below=tuple(cell for cell, beyond in sorted(bars) if beyond[0] > cell[0]),
    )
    grid = tuple(tuple(letters.get((r, c)) for c in range(width)) for r in range(height))
    return Diagram(grid, labels, frozenset(bars), body)


def label(value: object) -> str:
    """A label or a clue's number as text, since files give them as text or as numbers."""
    if type(value) is float and value.is_integer():
        value = int(value)
    return str(value).strip() if type(value) in (str, int) else ""


def _dimensions(value: object, validation: Validation) -> tuple[int, int]:
    sides = [label(value.get(k)) for k in ("height", "width")] if isinstance(value, dict) else [""]
    if not all(side.isdecimal() and len(side) < 20 for side in sides):
        raise validation.error('"dimensions" must give a whole "width" and "height".', AGAIN)
    height, width = map(int, sides)
    validation.check_grid(height, width)
    return height, width


def _rows(
    document: dict[str, Any], name: str, height: int, width: int, validation: Validation
) -> list[list[Any]]:
    rows = document.get(name)
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise validation.error(f'"{name}" is missing, or is not a list of rows.', AGAIN)
    if len(rows) != height:
        raise validation.error(
            f'"{name}" has {len(rows):,} rows, but the height is {height}.', AGAIN
        )
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise validation.error(
                f'Row {number} of "{name}" has {len(row):,} squares, but the width is {width}.',
                AGAIN,
            )
    return rows


def _letter(value: object, validation: Validation) -> str:
    """What a square holds, or an empty string."""
    if isinstance(value, dict):
        if "value" not in value and value.keys() & {"Across", "Down"}:
            raise validation.error(
                "This square has different answers across and down, which cannot be shown.",
                "Give it one answer.",
            )
        value = value.get("value")
    if isinstance(value, list) and value:
        if len(value) > 1:
            validation.note("A square allows several answers, and only the first is used.")
        value = value[0]
    if value is not None and type(value) not in (str, int):
        raise validation.error(f"This square holds {shown(value)}, not a letter.", AGAIN)
    return validation.cell(capital(validation.cell(text))) if (text := label(value)) else ""


def _style(style: object, named: object) -> dict[str, Any]:
    if isinstance(style, str) and isinstance(named, dict):
        style = named.get(style)
    return style if isinstance(style, dict) else {}
