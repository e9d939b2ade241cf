"""Reading the clues of an ipuz crossword, and finding the squares that each one belongs to."""

import html
import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from wspdf.core import limits
from wspdf.core.alphabet import spell
from wspdf.core.diagnostics import quote, some
from wspdf.core.numbering import LINKED, clue_order, numbered, runs
from wspdf.core.puzzle import STEPS, Cell, Entry
from wspdf.formats.ipuz_grid import AGAIN, Diagram, label
from wspdf.formats.jsontext import shown
from wspdf.formats.validation import Validation

_BREAK = re.compile(r"</?(?:br|p|div|li|hr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(
    r"</?(?:a|b|i|s|u|em|strong|big|small|sup|sub|span|font|strike|del|code|ul|ol|img)"
    r"(?:\s+[\w-]+\s*=[^<>]*)?\s*/?>",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w{1,31};")
WORD_BANK = "Clues:Word bank"
"""The heading of a fill-in's words: a list of clues with no direction, and a label."""
_MOST_HTML = 100 * limits.TEXT_CHARS


class _Clue(NamedTuple):
    is_down: bool
    label: str
    text: str
    fields: dict[str, Any]

    @property
    def name(self) -> str:
        return f"{self.label[:20]} {'down' if self.is_down else 'across'}".strip()


def plain_text(value: object, what: str, validation: Validation) -> str:
    """An HTML field as plain text. A bare < or &, which many files have, stays as it is."""
    if value is None or type(value) is int:
        return label(value)
    if not isinstance(value, str):
        raise validation.error(f"{what} is {shown(value)}, not text.", AGAIN)
    if "<img" in value.lower():
        validation.note(f"{what} has a picture, which is not shown.")
    text = re.sub(r'(?<==)"data:[^"]*"', '""', value)
    if len(text) > _MOST_HTML:
        raise validation.error(
            f"{what} is over the limit of {limits.TEXT_CHARS:,} characters.", "Shorten it."
        )
    text = re.sub(r"<sup>(?=[-+0-9])", "^", _BREAK.sub(" ", text))  # or 10² would read as 102
    text, tags = _TAG.subn("", text)
    if tags:
        validation.note("Italics and other text styles are shown as plain text.")
    return re.sub(r"[ \t\r\n]+", " ", _ENTITY.sub(lambda m: html.unescape(m[0]), text)).strip()


def read_entries(
    document: dict[str, Any], diagram: Diagram, validation: Validation
) -> tuple[Entry, ...]:
    clues = list(_clues(document.get("clues"), validation))
    across = _across_direction(clues, diagram)
    slots = _slots(diagram, across)
    validation.check_entries(len(slots))
    labels = diagram.labels or {(slot.row, slot.col): str(slot.number) for slot in slots}
    found: dict[tuple[Cell, bool], Entry] = {}
    continued: dict[tuple[bool, str], str] = {}
    for clue in _labelled(clues, slots, labels, validation):
        entry = _locate(clue, diagram, labels, "D" if clue.is_down else across, validation)
        key = ((entry.row, entry.col), clue.is_down)
        if key in found:
            raise validation.error(f"There are two clues for {quote(clue.name)}.", AGAIN)
        found[key] = _described(entry, clue, validation)
        continued |= dict.fromkeys(_continuations(clue), f"See {clue.name}")
    clued = {(cell, is_down) for (_, is_down), entry in found.items() for cell in entry.path()}
    # A numbered run with no clue is still a word, unless the file spells out what its words are.
    spelt_out = all(clue.fields.keys() & {"cells", "answer"} for clue in clues)
    for slot in slots:
        start, is_down = key = ((slot.row, slot.col), slot.direction == "D")
        is_word = (is_down, labels.get(start)) in continued or (start in labels and not spelt_out)
        if key not in clued and (is_word or not clues):
            found[key] = slot
    for (start, is_down), entry in found.items():
        if not entry.clue and (see := continued.get((is_down, labels.get(start, "")))):
            found[start, is_down] = entry._replace(clue=validation.text(see, "A clue"))
    validation.check_entries(len(found))
    numbers = [labels.get(start, "") for start, _ in found]
    if all(number.isdecimal() and len(number) <= 6 for number in numbers):
        entries = [e._replace(number=int(n)) for e, n in zip(found.values(), numbers, strict=True)]
    else:
        entries = list(numbered(found.values(), across == "L"))
        validation.note(
            "Not every word has a number in the grid, so all have standard numbers now."
        )
    return tuple(sorted(entries, key=clue_order))


def _clues(lists: object, validation: Validation) -> Iterator[_Clue]:
    if lists is None:
        return
    if not isinstance(lists, dict) or not all(isinstance(items, list) for items in lists.values()):
        raise validation.error('"clues" must hold a list for "Across" and one for "Down".', AGAIN)
    lists = {name: items for name, items in lists.items() if name != WORD_BANK}
    validation.check_entries(sum(map(len, lists.values())))
    directions = {name: name.partition(":")[0].strip().lower() for name in lists if lists[name]}
    if others := [name for name in directions if directions[name] not in ("across", "down")]:
        message = f"The clues under {some(others)} are neither across nor down"
        if len(others) == len(directions):
            raise validation.error(f"{message}.", "Only ordinary crosswords can be opened.")
        validation.note(f"{message}, and are left out.")
    for heading, direction in directions.items():
        for position, item in enumerate(() if heading in others else lists[heading], 1):
            what = f"Clue {position} under {quote(heading)}"
            if isinstance(item, list) and len(item) >= 2:
                item = {"number": item[0], "clue": item[1]}
            fields = item if isinstance(item, dict) else {"clue": item}
            text = validation.text(plain_text(fields.get("clue"), what, validation), what)
            if fields.get("image"):
                validation.note(f"{what} has a picture, which is not shown.")
            yield _Clue(direction == "down", (_numbers(fields) or [""])[0], text, fields)


def _numbers(fields: dict[str, Any]) -> list[str]:
    """A clue's number, and those of the words that it runs on into: 5, "5/12" or [5, 12]."""
    value = fields.get("number", fields.get("numbers"))
    written = ",".join(map(label, value)) if isinstance(value, list) else label(value)
    return [part.strip() for part in re.split("[,/&]", written[:100]) if part.strip()]


def _continuations(clue: _Clue) -> Iterator[tuple[bool, str]]:
    for number in _numbers(clue.fields)[1:]:
        yield clue.is_down, number
    parts = clue.fields.get("continued")
    for part in parts if isinstance(parts, list) else []:
        if isinstance(part, dict):
            yield label(part.get("direction")).lower().startswith("down"), label(part.get("number"))


def _path(diagram: Diagram, start: Cell, direction: str) -> list[Cell]:
    """The squares from this one up to a block, a bar or the edge."""
    grid = diagram.grid
    down, right = STEPS[direction]
    path: list[Cell] = []
    row, col = start
    while 0 <= row < len(grid) and 0 <= col < len(grid[0]) and grid[row][col]:
        if path and (path[-1], (row, col)) in diagram.bars:
            break
        path.append((row, col))
        row, col = row + down, col + right
    return path


def _entry(diagram: Diagram, path: Sequence[Cell], direction: str) -> Entry:
    cells = tuple(diagram.grid[row][col] or "" for row, col in path)
    return Entry("".join(cells), cells, *path[0], direction)


def _slots(diagram: Diagram, across: str) -> tuple[Entry, ...]:
    """Every run of two or more squares, with standard numbers."""
    return runs(diagram.grid, across == "L", diagram.bars)


def _across_direction(clues: Sequence[_Clue], diagram: Diagram) -> str:
    """The format has no field for right to left, but there the numbers stand at the right."""
    wanted = {clue.label for clue in clues if not clue.is_down} or set(diagram.labels.values())

    def fit(way: str) -> int:
        starts = ((s.row, s.col) for s in _slots(diagram, way) if s.direction == way)
        return sum(diagram.labels.get(start) in wanted for start in starts)

    return max("RL", key=fit)


def _labelled(
    clues: Sequence[_Clue], slots: Sequence[Entry], labels: dict[Cell, str], validation: Validation
) -> Iterator[_Clue]:
    """A list of bare clues, with no numbers, follows the order of the grid."""
    for is_down in (False, True):
        listed = [clue for clue in clues if clue.is_down == is_down]
        if not listed or any(clue.label or "cells" in clue.fields for clue in listed):
            yield from listed
            continue
        words = [slot for slot in slots if (slot.direction == "D") == is_down]
        if len(words) != len(listed):
            raise validation.error(
                f"The grid has {len(words)} {listed[0].name} words, "
                f"but there are {len(listed)} clues for them, with no numbers.",
                "Number the clues.",
            )
        for clue, word in zip(listed, words, strict=True):
            yield clue._replace(label=labels.get((word.row, word.col), ""))


def _locate(
    clue: _Clue, diagram: Diagram, labels: dict[Cell, str], direction: str, validation: Validation
) -> Entry:
    starts = [cell for cell, text in labels.items() if text == clue.label]
    if listed := _listed_cells(clue.fields.get("cells")):
        # The format counts from 1, but some programs count from 0.
        for base in (1, 0):
            path = [(row - base, col - base) for col, row in listed]
            for way in "D" if clue.is_down else "RL":
                run = _path(diagram, path[0], way)
                fits = run[: len(path)] == path or (len(run) > 1 and path[: len(run)] == run)
                if fits and (path[0] in starts or not starts):
                    if len(path) > len(run) and not any(_continuations(clue)):
                        validation.note(
                            f"The answer to {quote(clue.name)} runs on into other words."
                        )
                    return _entry(diagram, run[: len(path)], way)
        raise validation.error(
            f"The squares of clue {quote(clue.name)} are not a straight run from its number.", AGAIN
        )
    path = max((_path(diagram, start, direction) for start in starts[:10]), key=len, default=[])
    if len(path) < 2:
        raise validation.error(f"No word in the grid belongs to clue {quote(clue.name)}.", AGAIN)
    return _entry(diagram, path, direction)


def _listed_cells(value: object) -> list[list[int]]:
    pairs = value if isinstance(value, list) else []
    return pairs if all(type(p) is list and list(map(type, p)) == [int, int] for p in pairs) else []


def _described(entry: Entry, clue: _Clue, validation: Validation) -> Entry:
    """The entry with its clue, and with the breaks between words that the file gives."""
    text, words = entry.text, clue.text
    lengths = re.sub(r"[ ,]0$", "", label(clue.fields.get("enumeration")).strip("() ")[:100])
    parts = re.findall(r"([0-9]{1,3})([^0-9]*)", lengths)
    if sum(int(size) for size, _ in parts) == len(entry.cells):
        cells = iter(entry.cells)
        text = "".join(
            "".join(next(cells) for _ in range(int(size))) + _separator(after)
            for size, after in parts
        ).strip()
    elif lengths and words and not re.search(r"\(\d[-\d, ']*\)$", words):
        words = f"{words} ({lengths})"  # an answer that runs on, or "two words"
    answer = clue.fields.get("answer")
    if isinstance(answer, str) and len(answer) <= limits.TEXT_CHARS:
        spellings = (
            spell(answer, *way) for way in product(("en", "tr", "fr", "nl"), (False, True))
        )
        if entry.cells in spellings and (answer.strip() != entry.text):
            text = answer.strip()
    if words and (more := [f"{n} {'down' if d else 'across'}" for d, n in _continuations(clue)]):
        words = f"{LINKED}{', '.join(more)}) {words}"
    return entry._replace(
        text=validation.text(text, "An answer"),
        clue=validation.text(words, "A clue").strip() or None,
    )


def _separator(mark: str) -> str:
    return mark if mark in ("", "-", "'") else " "
