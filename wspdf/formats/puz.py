"""Across Lite .puz crosswords. puzpy packs the bytes and works out the checksums."""

import re
from collections.abc import Sequence
from typing import Any

from wspdf.core import files
from wspdf.core.diagnostics import Note, WspdfError, quote, some
from wspdf.core.guessing import by_letters
from wspdf.core.numbering import runs
from wspdf.core.puzzle import Cell, Entry, Grid, Loaded, Puzzle
from wspdf.formats import losses
from wspdf.formats.validation import Validation, capital
from wspdf.kinds.crossword.body import Body, bars, body_of, clue_text

MAGIC = b"ACROSS&DOWN\0"

_FILE = "A .puz file"
_MOST_BYTES = 2_000_000
_MOST_REBUSES = 99
_AGAIN = "Download or export it again."
_OTHER_FORMAT = "Use .ipuz or .json."
_REBUS_KEYS, _REBUS_TABLE, _MARKUP = b"GRBS", b"RTBL", b"GEXT"
_REVEALED, _CIRCLED = 0x40, 0x80
_GAPS, _BLANK = ".:", "-"
# Files that claim Latin-1 are mostly written on Windows, with its quotes and dashes.
_WINDOWS = {n: c for n in range(0x80, 0xA0) if (c := bytes([n]).decode("cp1252", "ignore"))}
_AS_LATIN_1 = {ord(c): n for n, c in _WINDOWS.items()}
"""puzpy encodes version 1.3 as Latin-1, and these then come out as the bytes of cp1252."""


def read(data: bytes, validation: Validation) -> Loaded:
    file = _unpack(data, validation)

    def text(value: str, what: str) -> str:
        return validation.text(value.translate(_WINDOWS), what).strip()

    grid = _grid(file, validation)
    slots = sorted(runs(grid), key=_file_order)
    validation.check_entries(len(slots))
    if len(slots) != len(file.clues):
        raise validation.error(
            f"The grid has {len(slots):,} words, but the file has {len(file.clues):,} clues.",
            _AGAIN,
        )
    entries = [
        slot._replace(clue=text(clue, f"Clue {slot.number}") or None)
        for slot, clue in zip(slots, file.clues, strict=True)
    ]
    is_fill_in = not any(entry.clue for entry in entries)
    given = _marked(file, grid, _REVEALED) if is_fill_in else ()
    if sum(char not in _GAPS + _BLANK for char in file.fill) > len(given):
        validation.note("The letters that a solver has already entered are not used.")
    notepad, islands = losses.without_islands(file.notes.translate(_WINDOWS))
    puzzle = Puzzle(
        "crossword",
        text(file.title, "The title"),
        grid,
        tuple(sorted(entries, key=lambda entry: entry.direction == "D")),
        by_letters([entry.text for entry in entries]),
        body=Body(given, _marked(file, grid, _CIRCLED), islands=islands),
        author=text(file.author, "The author"),
        copyright=text(file.copyright, "The copyright"),
        intro=validation.intro(notepad),
    )
    return Loaded((puzzle,), validation.notes)


def _unpack(data: bytes, validation: Validation) -> Any:
    import puz

    files.check_size(data, validation.place, _MOST_BYTES)
    try:
        file = puz.load(data)
    except (puz.PuzzleFormatError, ValueError):
        raise validation.error("The .puz file is damaged or cut short.", _AGAIN) from None
    validation.check_grid(file.height, file.width)
    if len(file.solution) != file.width * file.height:
        raise validation.error("The .puz file's grid is damaged.", _AGAIN)
    if file.solution_state != puz.SolutionState.Unlocked:
        raise validation.error(
            "The answers in this .puz file are locked or left out.",
            "Ask its publisher for a copy with the answers.",
        )
    if file.puzzletype == puz.PuzzleType.Diagramless:
        validation.note("This is a diagramless puzzle, but its grid and numbers will be shown.")
    return file


def _grid(file: Any, validation: Validation) -> Grid:
    keys = file.extensions.get(_REBUS_KEYS, b"")
    table = file.extensions.get(_REBUS_TABLE, b"").decode(file.encoding, "replace")
    rebuses = {int(key) + 1: text for key, text in re.findall(r"([0-9]{1,3}):([^;]*)", table)}
    cells: list[str | None] = []
    for index, char in enumerate(file.solution):
        if char in _GAPS:
            cells.append(None)
            continue
        if index < len(keys) and keys[index]:
            char = rebuses.get(keys[index], "\ufffd")
            if "\ufffd" in char:
                raise validation.error("The .puz file's table of rebus squares is damaged.", _AGAIN)
        cells.append(validation.cell(capital(validation.cell(char.translate(_WINDOWS)))))
    validation.check_answers([cell for cell in cells if cell], _BLANK)
    return tuple(tuple(cells[i : i + file.width]) for i in range(0, len(cells), file.width))


def _marked(file: Any, grid: Grid, flag: int) -> tuple[Cell, ...]:
    marks = file.extensions.get(_MARKUP, b"")[: file.width * file.height]
    cells = (divmod(index, file.width) for index, mark in enumerate(marks) if mark & flag)
    return tuple((row, col) for row, col in cells if grid[row][col])


def _file_order(entry: Entry) -> tuple[int, int, bool]:
    return entry.row, entry.col, entry.direction == "D"


def write(puzzles: Sequence[Puzzle]) -> tuple[bytes, tuple[Note, ...]]:
    import puz

    puzzle = losses.only_puzzle(puzzles, _FILE)
    if bars(puzzle):
        raise losses.cannot_hold(_FILE, "bars between squares", _OTHER_FORMAT)
    entries = sorted(puzzle.entries, key=_file_order)
    notes = _check_entries(puzzle.grid, entries)
    clues = [clue_text(entry) for entry in entries]
    intro = puzzle.intro
    if not any(clues):
        words = sorted(entries, key=lambda entry: (len(entry.cells), entry.cells))
        intro = f"{intro} {', '.join(e.hidden or e.text for e in words)}".strip()
        notes.append(losses.changed(f"{_FILE} has no word list, so the words are in its notepad."))
    intro = losses.with_islands(intro, body_of(puzzle).islands)
    cells = [cell and cell.replace("Ĳ", "IJ") for row in puzzle.grid for cell in row]
    texts = [puzzle.title, puzzle.author, puzzle.copyright, intro, *clues]
    if (version := _version(cells, texts)) == "1.3":
        texts = [text.translate(_AS_LATIN_1) for text in texts]
        cells = [cell and cell.translate(_AS_LATIN_1) for cell in cells]
    else:
        notes.append(
            losses.changed("The text needs .puz version 2.0, which older programs cannot open.")
        )

    file = puz.Puzzle(version)
    file.height, file.width = len(puzzle.grid), len(puzzle.grid[0])
    file.title, file.author, file.copyright, file.notes, *file.clues = texts
    file.solution = "".join(cell[0] if cell else "." for cell in cells)
    marks = bytearray(len(cells))
    for flag, squares in ((_REVEALED, body_of(puzzle).given), (_CIRCLED, body_of(puzzle).circled)):
        for row, col in squares:
            marks[row * file.width + col] |= flag
    file.fill = "".join(
        char if char == "." or mark & _REVEALED else _BLANK
        for char, mark in zip(file.solution, marks, strict=True)
    )
    file.extensions.update(_rebus_sections(cells, file.encoding))
    if any(marks):
        file.extensions[_MARKUP] = bytes(marks)
    phrases = any(re.search(r"[\s-]", entry.hidden or entry.text) for entry in entries)
    held = ("title", "author", "copyright", "intro", "given", "circled")
    notes += losses.left_out(puzzle, _FILE, held, ["the breaks in phrases"] if phrases else [])
    return file.tobytes(), tuple(notes)


def _check_entries(grid: Grid, entries: Sequence[Entry]) -> list[Note]:
    """The format has no entries: a reader finds the words, and their numbers, in the grid."""
    if any(entry.direction == "L" for entry in entries):
        raise losses.cannot_hold(_FILE, "a right-to-left crossword", _OTHER_FORMAT)
    slots = {(_file_order(slot), slot.cells): slot for slot in runs(grid)}
    placed = [slots.pop((_file_order(entry), entry.cells), None) for entry in entries]
    odd = [entry.text for entry, slot in zip(entries, placed, strict=True) if slot is None]
    if odd := odd + [slot.text for slot in slots.values()]:
        raise WspdfError(
            f"{_FILE} needs each run of squares to be exactly one word, unlike {some(odd)}.",
            "Move the words apart, or use .ipuz or .json.",
            code="cannot-hold",
        )
    if any(slot and slot.number != e.number for e, slot in zip(entries, placed, strict=True)):
        return [
            losses.changed(
                f"{_FILE} always has standard numbers, so the author's have changed. "
                "Check any clue that refers to another."
            )
        ]
    return []


def _version(cells: Sequence[str | None], texts: Sequence[str]) -> str:
    """1.3 is cp1252 throughout. 2.0 has any text, but only ASCII in the grid."""
    letters = "".join(filter(None, cells))
    if unfit := [c for c in letters if not _is_cp1252(c) or c in _GAPS + ";"]:
        raise losses.cannot_hold(_FILE, f"{quote(unfit[0])} in its grid", _OTHER_FORMAT)
    beyond = next((c for text in texts for c in text if not _is_cp1252(c)), None)
    if beyond is None:
        return "1.3"
    if not letters.isascii():
        both = f"both {quote(max(letters))} in its grid and {quote(beyond)} in its text"
        raise losses.cannot_hold(_FILE, both, _OTHER_FORMAT)
    return "2.0"


def _is_cp1252(char: str) -> bool:
    return char <= "\xff" or ord(char) in _AS_LATIN_1


def _rebus_sections(cells: Sequence[str | None], encoding: str) -> dict[bytes, bytes]:
    rebuses = dict.fromkeys(cell for cell in cells if cell and len(cell) > 1)
    if len(rebuses) > _MOST_REBUSES:
        raise WspdfError(
            f"{_FILE} holds at most {_MOST_REBUSES} different rebus squares.",
            _OTHER_FORMAT,
            code="cannot-hold",
        )
    keys = {cell: key for key, cell in enumerate(rebuses, 1)}
    if not keys:
        return {}
    return {
        _REBUS_KEYS: bytes(keys[cell] + 1 if cell in keys else 0 for cell in cells),
        _REBUS_TABLE: "".join(f"{key:2}:{cell};" for cell, key in keys.items()).encode(encoding),
    }
