"""The colon file: a crossword with a line to each entry, row:column:direction:number:word:clue."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import islice

from wspdf.core import language, limits
from wspdf.core.alphabet import spell
from wspdf.core.diagnostics import Note, WspdfError, as_note, place, quote, some
from wspdf.core.guessing import by_letters
from wspdf.core.puzzle import Cell, Entry, Grid, Loaded, Puzzle
from wspdf.formats import losses
from wspdf.formats.validation import Validation
from wspdf.kinds.crossword.body import Body, body_of, clue_text

FORM = "row:column:direction:number:word:clue"

_FILE = "A colon file"
_DIRECTIONS = {
    **dict.fromkeys(("across", "a", "h", "horizontal"), "R"),
    **dict.fromkeys(("down", "d", "v", "vertical"), "D"),
}
_LINE_END = re.compile(r"\r\n?|\n")
_HEADER = re.compile(r"row\s*:\s*col(umn)?\s*:\s*dir[a-z\s:]*", re.IGNORECASE)
_INVISIBLE = "\ufeff\u200b\u200e\u200f\x1a"
_MOST_LINES = 20 * limits.PUZZLE_WORDS


def is_colon(text: str) -> bool:
    """Whether any early line is near enough to the form that its faults are worth naming."""
    for line in _LINE_END.split(text[:100_000]):
        fields = [field.strip().lower() for field in line.split(":", 5)]
        has_direction = any(field in _DIRECTIONS for field in fields[1:4])
        if len(fields) >= 3 and (has_direction or "".join(fields[:2]).isdecimal()):
            return True
    return False


def read(text: str, validation: Validation) -> Loaded:
    """The lines that can be read make the puzzle; each of the others is a fault."""
    source = validation.place
    lines = _entry_lines(text, validation)
    entries: list[Entry] = []
    numbers: list[int] = []
    faults: list[Note] = []
    for number, line in lines:
        validation.place = place(source, number)
        try:
            entries.append(_entry(line, validation))
            numbers.append(number)
        except WspdfError as error:
            faults.append(as_note(error))
    lang = by_letters([entry.text for entry in entries])
    entries = _spelt(entries, lang)
    if language.is_rtl(lang):
        entries = _right_to_left(entries)
    _check_extent(entries, numbers, source)
    grid, placed = _lay_out(entries)
    puzzle = Puzzle("crossword", "", grid, placed, lang, Body(islands=losses.ISLANDS in text))
    return Loaded((puzzle,), validation.notes, tuple(faults), tuple(numbers))


def _entry_lines(text: str, validation: Validation) -> list[tuple[int, str]]:
    lines = _LINE_END.split(text.rstrip(), _MOST_LINES)
    stripped = ((n, line.strip().strip(_INVISIBLE).strip()) for n, line in enumerate(lines, 1))
    kept = (
        (number, line)
        for number, line in stripped
        if line and not line.startswith("#") and not _HEADER.fullmatch(line[:100])
    )
    found = list(islice(kept, limits.PUZZLE_WORDS + 1))
    validation.check_entries(len(found))
    if len(lines) > _MOST_LINES:
        raise validation.error(
            f"The file is over the limit of {_MOST_LINES:,} lines.", "Remove the empty ones."
        )
    return found


def _entry(line: str, validation: Validation) -> Entry:
    fields = [field.strip() for field in line.split(":", 5)]
    if len(fields) < 6:
        raise validation.error(
            f"The line {quote(line)} has only {len(fields)} of the 6 fields.", f"Write {FORM}."
        )
    row, col, direction, number, word, clue = fields
    wrong = [
        f"the {what} {quote(value)} is not a whole number from 0 to 999999"
        for what, value in (("row", row), ("column", col), ("number", number))
        if not (value.isdecimal() and len(value) <= 6)
    ]
    if direction.lower() not in _DIRECTIONS:
        wrong.append(f"the direction {quote(direction)} is not across or down (A, D, H or V)")
    word = unicodedata.normalize("NFC", validation.text(word, "The word"))
    cells = spell(word)
    if not cells:
        wrong.append(f"the word {quote(word)} has no letters")
    elif len(cells) > limits.WORD_CELLS:
        wrong.append(f"the word {quote(word)} is over the limit of {limits.WORD_CELLS} letters")
    if wrong:
        raise validation.error("T" + "; ".join(wrong)[1:] + ".", f"Write {FORM}.")
    if symbols := [c for c in word if unicodedata.category(c)[0] == "S" or c in "&@#%*_/?"]:
        validation.note(f"In {quote(word)}, {some(list(dict.fromkeys(symbols)))} takes no square.")
    clue = validation.text(clue, "The clue").strip()
    way = _DIRECTIONS[direction.lower()]
    return Entry(word, cells, int(row), int(col), way, clue or None, int(number))


def _spelt(entries: Sequence[Entry], lang: str) -> list[Entry]:
    """Œ and ij take one square or two, whichever makes the words cross."""
    spellings = (
        [e._replace(cells=spell(e.text, way)) for e in entries] for way in _spellings(lang)
    )
    return max(spellings, key=_agreement)


def _spellings(lang: str) -> tuple[str, ...]:
    """The languages to spell in. The first gives each written letter one square."""
    return ("en", "fr", "nl") if lang in ("en", "fr", "nl") else (lang,)


def _right_to_left(entries: Sequence[Entry]) -> list[Entry]:
    """Columns count from the right, where reading starts, unless the words only fit otherwise."""
    from_left = [e._replace(direction="L" if e.direction == "R" else "D") for e in entries]
    from_right = [e._replace(col=-e.col) for e in from_left]
    return max(from_right, from_left, key=_agreement)


def _agreement(entries: Sequence[Entry]) -> int:
    """Crossings whose letters agree, less those whose letters clash."""
    letters: dict[Cell, str] = {}
    score = 0
    for entry in entries:
        for cell, letter in zip(entry.path(), entry.cells, strict=True):
            if cell in letters:
                score += 1 if letters[cell] == letter else -1
            letters.setdefault(cell, letter)
    return score


def _check_extent(entries: Sequence[Entry], lines: Sequence[int], source: str) -> None:
    """Refuse too large a grid, naming the line that lies farthest from the rest."""
    for axis, name in enumerate(("rows", "columns")):
        ends = sorted(
            (cell[axis], i) for i, e in enumerate(entries) for cell in (e.path()[0], e.path()[-1])
        )
        if ends and (side := ends[-1][0] - ends[0][0] + 1) > limits.GRID_SIDE:
            middle = ends[len(ends) // 2][0]
            _, index = max(ends[-1], ends[0], key=lambda end: abs(end[0] - middle))
            raise WspdfError(
                f"{quote(entries[index].text)} makes the grid {side:,} {name}, "
                f"over the limit of {limits.GRID_SIDE} a side.",
                "Check its row and column.",
                place(source, lines[index]),
                code="bad-puzzle-file",
            )


def _lay_out(entries: Sequence[Entry]) -> tuple[Grid, tuple[Entry, ...]]:
    """The smallest grid that holds the entries. Where letters clash, the first stands."""
    letters: dict[Cell, str] = {}
    for entry in reversed(entries):
        letters.update(zip(entry.path(), entry.cells, strict=True))
    rows, cols = (
        range(min(axis), max(axis) + 1) for axis in zip(*letters or [(0, 0)], strict=True)
    )
    grid = tuple(tuple(letters.get((r, c)) for c in cols) for r in rows)
    return grid, tuple(e._replace(row=e.row - rows[0], col=e.col - cols[0]) for e in entries)


def write(puzzles: Sequence[Puzzle]) -> tuple[bytes, tuple[Note, ...]]:
    puzzle = losses.only_puzzle(puzzles, _FILE)
    words, lang = _words(puzzle)
    leftward = {entry.direction == "L" for entry in puzzle.entries if entry.direction != "D"}
    if leftward - {language.is_rtl(lang)}:
        raise losses.cannot_hold(_FILE, "words that run against the direction of their alphabet")
    lines = [f"# {losses.ISLANDS}\n"] if body_of(puzzle).islands else []
    for entry, word in zip(puzzle.entries, words, strict=True):
        col = len(puzzle.grid[0]) - 1 - entry.col if language.is_rtl(lang) else entry.col
        direction = "down" if entry.direction == "D" else "across"
        clue = " ".join(clue_text(entry).splitlines())
        lines.append(f"{entry.row}:{col}:{direction}:{entry.number}:{word}:{clue}\n")
    covered = {cell for entry in puzzle.entries for cell in entry.path()}
    squares = sum(cell is not None for row in puzzle.grid for cell in row)
    stray = ["the squares that are in no word"] if squares > len(covered) else []
    notes = losses.left_out(puzzle, _FILE, (), stray)
    if changed := [
        e.text
        for e, word in zip(puzzle.entries, words, strict=True)
        if word != (e.hidden or e.text)
    ]:
        notes.append(
            losses.changed(f"Written with the letters of the grid alone: {some(changed)}.")
        )
    return "".join(lines).encode(), tuple(notes)


def _words(puzzle: Puzzle) -> tuple[list[str], str]:
    """Each entry written so that reading it gives its cells, and the language it is read in."""
    words = [entry.hidden or entry.text for entry in puzzle.entries]
    while True:
        lang = by_letters(words)
        wrong = [
            (i, entry)
            for i, entry in enumerate(puzzle.entries)
            if ":" in words[i] or spell(words[i], _spellings(lang)[0]) != entry.cells
        ]
        if not wrong:
            return words, lang
        for i, entry in wrong:
            if words[i] == "".join(entry.cells):
                raise WspdfError(
                    f"{_FILE} holds one letter in each square, "
                    f"so it cannot hold {quote(entry.text)}.",
                    "Use .json or .ipuz.",
                    word=entry.text,
                    code="cannot-hold",
                )
            words[i] = "".join(entry.cells)
