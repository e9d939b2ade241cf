"""The facts of a finished puzzle. Positions are as seen on the page, from 0 at the top left."""

from typing import Any, NamedTuple

from wspdf.core.diagnostics import Note, Text

Cell = tuple[int, int]
"""Row, column."""

Grid = tuple[tuple[str | None, ...], ...]
"""Rows of cells. None is outside the shape, or a crossword's gap."""

Settings = tuple[tuple[str, object], ...]
"""Options by name, with their values."""

STEPS: dict[str, Cell] = {
    "R": (0, 1),
    "L": (0, -1),
    "D": (1, 0),
    "U": (-1, 0),
    "DR": (1, 1),
    "DL": (1, -1),
    "UR": (-1, 1),
    "UL": (-1, -1),
}


class Entry(NamedTuple):
    """A word of a puzzle. In a crossword ``D`` is down, and ``R`` or ``L`` is across."""

    text: str
    cells: tuple[str, ...]
    row: int = 0
    col: int = 0
    direction: str = "R"
    clue: str | None = None
    number: int | None = None
    bonus: bool = False
    picture: str | None = None
    """An emoji."""
    hidden: str | None = None
    """The part of the text that takes cells, where not all of it does: "perro" of "el perro"."""
    body: object = None
    """What else it holds: a hashable value that its kind owns."""

    def path(self) -> list[Cell]:
        down, right = STEPS[self.direction]
        return [(self.row + i * down, self.col + i * right) for i in range(len(self.cells))]

    def ends(self) -> tuple[Cell, Cell]:
        (down, right), reach = STEPS[self.direction], len(self.cells) - 1
        return (self.row, self.col), (self.row + down * reach, self.col + right * reach)


class Puzzle(NamedTuple):
    kind: str
    title: str
    grid: Grid
    """Empty for a kind that has none."""
    entries: tuple[Entry, ...]
    lang: str = "en"
    body: object = None
    """What else it holds: a value that its kind owns."""
    number: int = 1
    """The version number that a sheet shares with its key. 0 is none."""
    pupil: str = ""
    seed: int | None = None
    author: str = ""
    copyright: str = ""
    intro: str = ""
    """The author's note to the solver."""
    part: int = 0
    """In a packet: its place there, from 1."""

    def __reduce__(self) -> tuple[Any, ...]:
        """Workers send thousands of these, and plain tuples pickle several times faster."""
        return _unpickled, (self[:3], list(map(tuple, self.entries)), self[4:])


def _unpickled(head: tuple[Any, ...], entries: list[Any], tail: tuple[Any, ...]) -> Puzzle:
    return Puzzle._make((*head, tuple(map(Entry._make, entries)), *tail))


class Fault(NamedTuple):
    """What a verifier found. A fatal fault means the puzzle cannot be printed or solved."""

    message: str | Text
    entries: tuple[int, ...] = ()
    """Indexes of the entries concerned."""
    fatal: bool = True
    only_note: bool = False
    """It breaks only a rule that is newer than some saved puzzles, or one that has exceptions."""


class Loaded(NamedTuple):
    """Puzzles as a file holds them, not yet verified."""

    puzzles: tuple[Puzzle, ...]
    notes: tuple[Note, ...] = ()
    """What the file holds that a Puzzle cannot."""
    faults: tuple[Note, ...] = ()
    """Parts that could not be read, such as malformed lines. All are fatal."""
    lines: tuple[int, ...] = ()
    """For a format with a line to each entry: the line of each entry of its one puzzle."""
    options: tuple[Settings, ...] = ()
    """The print options of each puzzle, in a format that saves them."""
