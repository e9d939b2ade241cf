"""Saved puzzles (.json): the lasting record of both kinds, with all that a reprint needs."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, TypeVar

from wspdf.core import language, limits, values
from wspdf.core.diagnostics import Note, OptionError, WspdfError, quote, some
from wspdf.core.numbering import numbered
from wspdf.core.options import SPECS
from wspdf.core.puzzle import STEPS, Cell, Entry, Grid, Kind, Loaded, Puzzle
from wspdf.formats.jsontext import block, line, members, shown
from wspdf.formats.validation import Validation
from wspdf.kinds.crossword.body import Body
from wspdf.kinds.wordsearch.body import Body as SearchBody

VERSION = 1

_T = TypeVar("_T")
_Object = dict[str, Any]
_FIX = "Correct it, or save the puzzle again."
_WANTED = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}
_FILE_FIELDS = ("format", "version", "options", "puzzles")
_DIRECTIONS = {"wordsearch": tuple(STEPS), "crossword": ("R", "L", "D")}
_PRINT_OPTIONS = [name for name, spec in SPECS.items() if spec.group in ("sheet", "page")]
_LARGEST = 1_000_000
_language_code = lru_cache(maxsize=32)(values.language_code)


def write(
    puzzles: Sequence[Puzzle], options: Mapping[str, object]
) -> tuple[bytes, tuple[Note, ...]]:
    fields = {"format": line("wspdf"), "version": line(VERSION)}
    if options:
        fields["options"] = line(dict(options))
    fields["puzzles"] = block(map(_puzzle_text, puzzles), 1)
    data = (members(fields, 0) + "\n").encode()
    if len(data) > limits.SAVED_BYTES or len(puzzles) > limits.PUZZLES:
        raise WspdfError(
            f"The saved file would be over the limit of {limits.SAVED_BYTES // 1_000_000} MB or "
            f"{limits.PUZZLES:,} puzzles, and could not be opened again.",
            "Save fewer puzzles in each file.",
        )
    return data, ()


def _puzzle_text(puzzle: Puzzle) -> str:
    fields = {"kind": line(puzzle.kind), "title": line(puzzle.title)}
    body: Any = puzzle.body
    for owner in (puzzle, body) if body else (puzzle,):
        for name, default in owner._field_defaults.items():
            if name != "body" and (
                (value := getattr(owner, name)) != default or name in ("lang", "number")
            ):
                fields[name] = line(value)
    fields["grid"] = block(map(_cells_text, puzzle.grid), 3)
    fields["entries"] = block(map(_entry_text, puzzle.entries), 3)
    return members(fields, 2)


_cell_text = lru_cache(maxsize=4096)(line)


def _cells_text(cells: Sequence[str | None]) -> str:
    return f"[{', '.join(map(_cell_text, cells))}]"


def _entry_text(entry: Entry) -> str:
    clue = "null" if entry.clue is None else line(entry.clue)
    number = "" if entry.number is None else f', "number": {entry.number}'
    bonus = ', "bonus": true' if entry.bonus else ""
    return (
        f'{{"text": {line(entry.text)}, "cells": {_cells_text(entry.cells)}, "row": {entry.row}, '
        f'"col": {entry.col}, "direction": "{entry.direction}", "clue": {clue}{number}{bonus}}}'
    )


def read(document: _Object, validation: Validation) -> Loaded:
    """The puzzles of a parsed file."""
    return _Reader(validation).file(document)


class _Reader:
    def __init__(self, validation: Validation) -> None:
        self.validation = validation
        self.good_cells: set[str | None] = {None}

    def file(self, document: _Object) -> Loaded:
        validation = self.validation
        if self.need(document, "format", str) != "wspdf":
            raise validation.error(
                f'The format is {shown(document["format"])}, not "wspdf".',
                "Use a file that wspdf saved.",
            )
        version = self.whole(document, "version", 1)
        if version > VERSION:
            raise validation.error(
                f"A newer wspdf saved this file, in format version {version}; "
                f"this one reads version {VERSION}.",
                "Upgrade wspdf.",
            )
        self.note_unknown(document, _FILE_FIELDS)
        options = self.options(self.get(document, "options", {}))
        items = self.need(document, "puzzles", list)
        if not items:
            raise validation.error("The file holds no puzzles.", _FIX)
        if len(items) > limits.PUZZLES:
            raise validation.error(
                f"The file is over the limit of {limits.PUZZLES:,} puzzles.", "Split it."
            )
        source = validation.place
        puzzles = []
        for position, item in enumerate(items, 1):
            validation.place = f"{source}, puzzle {position}"
            puzzles.append(self.puzzle(self.typed(item, "The puzzle", dict), position))
        return Loaded(tuple(puzzles), validation.notes, options=options)

    def options(self, saved: _Object) -> tuple[tuple[str, object], ...]:
        self.note_unknown(saved, _PRINT_OPTIONS, "print option")
        options = []
        for name, value in saved.items():
            if name in _PRINT_OPTIONS and value is not None:
                try:
                    options.append((name, SPECS[name].parse(value)))
                except OptionError as error:
                    raise self.validation.error(
                        f'The saved option "{name}" is wrong: {error.message}', error.hint or _FIX
                    ) from None
        return tuple(options)

    def puzzle(self, item: _Object, position: int) -> Puzzle:
        validation = self.validation
        kind: Kind = self.choice(item.get("kind"), '"kind"', tuple(_DIRECTIONS))
        self.note_unknown(item, Puzzle._fields + SearchBody._fields + Body._fields)
        grid = self.grid(self.need(item, "grid", list))
        entries = self.entries(self.need(item, "entries", list), kind)
        directions = self.get(item, "directions", [])
        message_cells = self.get(item, "message_cells", [])
        search = SearchBody(
            tuple(self.choice(d, "A direction", tuple(STEPS)) for d in directions),
            self.text(item, "message"),
            self.letters(message_cells, "message_cells"),
        )
        crossword = Body(self.squares(item, "given", grid), self.squares(item, "circled", grid))
        return Puzzle(
            kind,
            self.text(item, "title"),
            grid,
            entries,
            lang=self.lang(item, entries),
            body=search if kind == "wordsearch" else crossword,
            number=position if item.get("number") is None else self.whole(item, "number", 0),
            pupil=self.text(item, "pupil"),
            seed=None if item.get("seed") is None else self.whole(item, "seed", 0, 2**64),
            author=self.text(item, "author"),
            copyright=self.text(item, "copyright"),
            intro=validation.intro(self.get(item, "intro", "")),
        )

    def lang(self, item: _Object, entries: Sequence[Entry]) -> str:
        if not (code := self.text(item, "lang")):
            return language.infer([entry.text for entry in entries])
        try:
            return _language_code(code)
        except OptionError as error:
            raise self.validation.error(f'"lang": {error.message}', error.hint) from None

    def grid(self, rows: list[Any]) -> Grid:
        widths = [len(self.typed(row, 'A row of "grid"', list)) for row in rows]
        self.validation.check_grid(len(rows), max(widths, default=0))
        for row, width in enumerate(widths):
            if width != widths[0]:
                raise self.validation.error(
                    f"Row {row} of the grid has {width} cells, but row 0 has {widths[0]}.",
                    "Make the rows equal, with null for a gap.",
                )
        self.check_cells(list(chain.from_iterable(rows)), "grid")
        return tuple(map(tuple, rows))

    def entries(self, items: list[Any], kind: Kind) -> tuple[Entry, ...]:
        validation = self.validation
        validation.check_entries(len(items))
        puzzle = validation.place
        entries = []
        for position, item in enumerate(items, 1):
            validation.place = f"{puzzle}, entry {position}"
            entries.append(self.entry(self.typed(item, "The entry", dict), kind))
        validation.place = puzzle
        unnumbered = [entry for entry in entries if entry.number is None]
        if kind == "wordsearch" or not unnumbered:
            return tuple(entries)
        if len(unnumbered) < len(entries):
            raise validation.error(
                f'{quote(unnumbered[0].text)} has no "number".', "Number every entry, or none."
            )
        return numbered(entries, rtl=any(entry.direction == "L" for entry in entries))

    def entry(self, item: _Object, kind: Kind) -> Entry:
        self.note_unknown(item, Entry._fields)
        text = self.validation.text(self.need(item, "text", str), '"text"')
        cells = self.letters(self.need(item, "cells", list), "cells")
        if not text.strip() or not cells:
            raise self.validation.error(f'"{"text" if cells else "cells"}" is empty.', _FIX)
        if len(cells) > limits.WORD_CELLS:
            raise self.validation.error(
                f"{quote(text)} is over the limit of {limits.WORD_CELLS} cells.", "Shorten it."
            )
        clue = self.text(item, "clue")
        return Entry(
            text,
            cells,
            self.whole(item, "row", -_LARGEST),
            self.whole(item, "col", -_LARGEST),
            self.choice(item.get("direction"), '"direction"', _DIRECTIONS[kind]),
            clue if clue.strip() else None,
            None if item.get("number") is None else self.whole(item, "number", 0),
            self.get(item, "bonus", False),
        )

    def letters(self, cells: list[Any], name: str) -> tuple[str, ...]:
        if None in cells:
            raise self.validation.error(f'"{name}" holds null, which only the grid may.', _FIX)
        self.check_cells(cells, name)
        return tuple(cells)

    def check_cells(self, cells: list[Any], name: str) -> None:
        try:
            if self.good_cells.issuperset(cells):
                return
        except TypeError:
            pass  # a list or an object among them, which is named below
        for cell in cells:
            if cell is not None:
                self.good_cells.add(
                    self.validation.cell(self.typed(cell, f'A cell of "{name}"', str))
                )

    def squares(self, item: _Object, name: str, grid: Grid) -> tuple[Cell, ...]:
        pairs = self.get(item, name, [])
        for pair in pairs:
            if not isinstance(pair, list) or [type(n) for n in pair] != [int, int]:
                raise self.validation.error(f'"{name}" must hold pairs such as [0, 2].', _FIX)
            row, col = pair
            if not (0 <= row < len(grid) and 0 <= col < len(grid[0]) and grid[row][col]):
                raise self.validation.error(
                    f'"{name}" holds [{shown(row)}, {shown(col)}], where the grid has no letter.',
                    _FIX,
                )
        return tuple(dict.fromkeys((row, col) for row, col in pairs))

    def text(self, item: _Object, name: str) -> str:
        return self.validation.text(self.get(item, name, ""), f'"{name}"')

    def whole(self, item: _Object, name: str, least: int, most: int = _LARGEST) -> int:
        value = item.get(name)
        if type(value) is float and value.is_integer():
            value = int(value)
        elif type(value) is not int:
            value = self.need(item, name, int)
        if not least <= value <= most:
            raise self.validation.error(
                f'"{name}" is {shown(value)}, outside the limits of {least:,} to {most:,}.', _FIX
            )
        return value

    def choice(self, value: object, what: str, allowed: tuple[str, ...]) -> Any:
        if value not in allowed:
            found = "missing" if value is None else shown(value)
            raise self.validation.error(f"{what} is {found}.", f"Use one of {', '.join(allowed)}.")
        return value

    def get(self, item: _Object, name: str, default: _T) -> Any:
        value = item.get(name)
        return default if value is None else self.typed(value, f'"{name}"', type(default))

    def need(self, item: _Object, name: str, kind: type[_T]) -> _T:
        if name not in item:
            raise self.validation.error(
                f'"{name}" is missing.', "Add it, or save the puzzle again."
            )
        return self.typed(item[name], f'"{name}"', kind)

    def typed(self, value: object, what: str, kind: type[_T]) -> _T:
        if type(value) is not kind:
            raise self.validation.error(f"{what} is {shown(value)}, not {_WANTED[kind]}.", _FIX)
        return value

    def note_unknown(self, item: _Object, known: Collection[str], what: str = "field") -> None:
        if unknown := [name for name in item if name not in known]:
            self.validation.note(f"An unknown {what} is not used: {some(unknown)}.")
