"""The .ipuz format (ipuz.org): crosswords in and out, and word searches out."""

import html
import re
from collections.abc import Sequence
from typing import Any

from wspdf.core.diagnostics import Note
from wspdf.core.guessing import by_letters
from wspdf.core.numbering import clue_order, enumeration, numbered, runs, stated_lengths
from wspdf.core.puzzle import Entry, Loaded, Puzzle
from wspdf.formats import losses
from wspdf.formats.ipuz_clues import WORD_BANK, plain_text, read_entries
from wspdf.formats.ipuz_grid import read_diagram
from wspdf.formats.jsontext import block, line, members, shown
from wspdf.formats.validation import Validation
from wspdf.kinds.crossword.body import bars, body_of, clue_text, is_fill_in

_FILE = "An .ipuz file"
_CREDITS = ("title", "author", "copyright", "intro")


def read(document: dict[str, Any], validation: Validation) -> Loaded:
    """The crossword of a parsed file."""
    _check_kind(document.get("kind"), validation)
    diagram = read_diagram(document, validation)
    entries = read_entries(document, diagram, validation)

    def text(name: str) -> str:
        return plain_text(document.get(name), f'"{name}"', validation)

    notes, islands = losses.without_islands(text("notes"))
    puzzle = Puzzle(
        "crossword",
        validation.text(text("title"), "The title"),
        diagram.grid,
        entries,
        by_letters([entry.text for entry in entries]),
        body=diagram.body._replace(islands=islands),
        author=validation.text(text("author"), "The author"),
        copyright=validation.text(text("copyright"), "The copyright"),
        intro=validation.intro(" ".join(dict.fromkeys((text("intro"), notes))).strip()),
    )
    if text("explanation"):
        validation.note("The explanation for after the puzzle is solved is not shown.")
    return Loaded((puzzle,), validation.notes)


def _check_kind(kind: object, validation: Validation) -> None:
    kinds = [k.lower() for k in (kind if isinstance(kind, list) else [kind]) if isinstance(k, str)]
    if not kinds:
        raise validation.error('The ipuz file has no "kind".', "Export the puzzle again.")
    if not any("ipuz.org/crossword" in k for k in kinds):
        name = kinds[0].partition("#")[0].rpartition("/")[2]
        raise validation.error(
            f"This ipuz file is of the kind {shown(name)}, and only crosswords can be opened.",
            "To print a word search again, save it as .json when you make it.",
        )
    if any("diagramless" in k or "arrowword" in k for k in kinds):
        validation.note("The puzzle will be shown as an ordinary crossword, with grid and numbers.")


def write(puzzles: Sequence[Puzzle]) -> tuple[bytes, tuple[Note, ...]]:
    puzzle = losses.only_puzzle(puzzles, _FILE, ("crossword", "wordsearch"))
    fields = {
        "version": line("http://ipuz.org/v2"),
        "kind": line([f"http://ipuz.org/{puzzle.kind}#1"]),
        "origin": line("wspdf"),
    }
    fields |= {name: line(_html(text)) for name in _CREDITS if (text := getattr(puzzle, name))}
    fields["dimensions"] = line({"width": len(puzzle.grid[0]), "height": len(puzzle.grid)})
    body, notes = _crossword(puzzle) if puzzle.kind == "crossword" else _word_search(puzzle)
    return (members(fields | body, 0) + "\n").encode(), tuple(notes)


def _crossword(puzzle: Puzzle) -> tuple[dict[str, str], list[Note]]:
    notes = losses.left_out(
        puzzle, _FILE, (*_CREDITS, "given", "circled", "bars_right", "bars_below")
    )
    entries = puzzle.entries
    pairs = {((entry.row, entry.col), entry.number) for entry in entries}
    if not len(pairs) == len(dict(pairs)) == len({number for _, number in pairs}):
        entries = numbered(entries, rtl=any(entry.direction == "L" for entry in entries))
        notes.append(
            losses.changed(
                f"{_FILE} needs one number to each square, so the author's have changed. "
                "Check any clue that refers to another."
            )
        )
    numbers = {(entry.row, entry.col): entry.number for entry in entries}
    letters = {cell for row in puzzle.grid for cell in row}
    gap = next(mark for n in range(1, 99) if (mark := "#" * n) not in letters)
    # The usual mark of a square with no number is 0, which may also be a letter or a number.
    empty = "" if "0" in letters or 0 in numbers.values() else 0
    given, circled, parted = set(body_of(puzzle).given), set(body_of(puzzle).circled), bars(puzzle)

    def square(row: int, col: int, letter: str | None) -> object:
        label = numbers.get((row, col), empty) if letter else gap
        extras: dict[str, object] = {"value": letter} if (row, col) in given else {}
        style = {"shapebg": "circle"} if (row, col) in circled else {}
        sides = {"T": (row - 1, col), "L": (row, col - 1)}
        if barred := "".join(side for side in sides if ((row, col), sides[side]) in parted):
            style["barred"] = barred
        if style:
            extras["style"] = style
        return {"cell": label, **extras} if extras else label

    diagram = ([square(r, c, x) for c, x in enumerate(row)] for r, row in enumerate(puzzle.grid))
    usual = {
        (run.row, run.col, run.direction, len(run.cells)) for run in runs(puzzle.grid, bars=parted)
    }
    lists: dict[str, list[str]] = {"Across": [], "Down": []}
    for e in sorted(entries, key=clue_order):
        clue = _clue(e, (e.row, e.col, e.direction, len(e.cells)) in usual)
        lists["Down" if e.direction == "D" else "Across"].append(line(clue))
    if is_fill_in(puzzle):
        bank = sorted(entries, key=lambda entry: (len(entry.cells), entry.cells))
        lists[WORD_BANK] = [line(_html(entry.hidden or entry.text)) for entry in bank]
    fields = {
        "block": line(gap),
        "empty": line(empty),
        "showenumerations": line(True),
        "puzzle": block(map(line, diagram), 1),
        "solution": block((line([cell or gap for cell in row]) for row in puzzle.grid), 1),
        "clues": members({name: block(clues, 2) for name, clues in lists.items()}, 1),
    }
    if body_of(puzzle).islands:
        fields["notes"] = line(losses.ISLANDS)
    return fields, notes


def _clue(entry: Entry, follows_from_grid: bool) -> dict[str, object]:
    text, lengths = clue_text(entry), enumeration(entry)
    stated = stated_lengths(entry)
    if sum(map(int, re.findall(r"\d+", stated))) > len(entry.cells):  # it runs on into other words
        text, lengths = text.rpartition("(")[0].rstrip(), stated
    clue: dict[str, object] = {
        "number": entry.number,
        "clue": _html(text),
        "enumeration": lengths,
        "answer": entry.hidden or entry.text,
    }
    if not follows_from_grid:
        clue["cells"] = _coordinates(entry)
    return clue


def _word_search(puzzle: Puzzle) -> tuple[dict[str, str], list[Note]]:
    entries = puzzle.entries
    # A solver's program matches a word against the grid, so each is written as its cells.
    places = {"".join(entry.cells): line({"cells": _coordinates(entry)}) for entry in entries}
    lost = {
        "the clues": any(entry.clue for entry in entries),
        "which words are a bonus": any(entry.bonus for entry in entries),
        "the spaces and punctuation in words": any(
            len(e.hidden or e.text) > len("".join(e.cells)) for e in entries
        ),
        "the second of two words with the same letters": len(places) < len(entries),
    }
    fields = {
        "puzzle": block(map(line, puzzle.grid), 1),
        "solution": members(places, 1),
        "showanswers": line("during"),
    }
    return fields, losses.left_out(puzzle, _FILE, _CREDITS, [what for what in lost if lost[what]])


def _coordinates(entry: Entry) -> list[list[int]]:
    """Column and row, counted from 1."""
    return [[col + 1, row + 1] for row, col in entry.path()]


def _html(text: str) -> str:
    return html.escape(text, quote=False)
