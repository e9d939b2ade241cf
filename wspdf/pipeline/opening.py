"""Saved puzzles, read and verified."""

from collections.abc import Iterator
from typing import NamedTuple

from wspdf.core.diagnostics import Note, WspdfError, quote
from wspdf.core.files import StrPath
from wspdf.core.puzzle import Fault, Loaded, Puzzle
from wspdf.formats import loading
from wspdf.kinds.crossword.body import body_of, with_given
from wspdf.pipeline import kinds, sources

_SHOWN = 50


class Checked(NamedTuple):
    loaded: Loaded
    fatal: list[Note]
    """What stops a puzzle from being printed or solved."""
    flaws: list[Note]


def check(path: StrPath, block: tuple[str, ...] = ()) -> Checked:
    return _verified(loading.load(path), path, block)


def _verified(loaded: Loaded, path: StrPath, block: tuple[str, ...] = ()) -> Checked:
    fatal, notes = list(loaded.faults), list(loaded.notes)
    flaws: list[Note] = []
    for position, puzzle in enumerate(loaded.puzzles, 1):
        found = counted = kinds.faults(puzzle, kinds.blocked_for(puzzle, block))
        if found:
            # Obscure slang is only a note. So is whatever an author's crossword spells by chance.
            authored = puzzle.kind == "crossword" and puzzle.seed is None and not block
            plainly = frozenset() if authored else kinds.blocked_for(puzzle, block, obscure=False)
            counted = kinds.faults(puzzle, plainly)
        faults = set(counted)
        for fault in found:
            where = ", ".join((str(path), *_place(loaded, position, fault)))
            into = notes if fault not in faults else fatal if fault.fatal else flaws
            into.append(Note(fault.message, where))
    return Checked(loaded._replace(notes=tuple(notes)), fatal, flaws)


def _place(loaded: Loaded, position: int, fault: Fault) -> Iterator[str]:
    if len(loaded.puzzles) > 1:
        yield f"puzzle {position}"
    if loaded.lines and fault.entries:
        lines = sorted({loaded.lines[index] for index in fault.entries})
        yield " and ".join(f"line {number}" for number in lines)


def open_puzzles(path: StrPath) -> Loaded:
    """Refuses what cannot be solved. The rest of what is wrong joins the notes."""
    loaded, fatal, flaws = check(path)
    if fatal:
        every = [*fatal, *flaws]
        lines = "".join(f"\n  {note}" for note in every[:_SHOWN])
        more = "\n  and more" if len(every) > _SHOWN else ""
        raise WspdfError(
            f"This cannot be solved as it stands. Correct it:{lines}{more}", "", str(path)
        )
    if flaws and (given := tuple(map(_with_givens, loaded.puzzles))) != loaded.puzzles:
        note = Note(
            "With no clues there were several solutions, so some letters are given.", str(path)
        )
        loaded, _, flaws = _verified(
            loaded._replace(puzzles=given, notes=(*loaded.notes, note)), path
        )
    title = sources.title_from(str(path))
    puzzles = (
        p if p.title or p.seed is not None else p._replace(title=title) for p in loaded.puzzles
    )
    return loaded._replace(
        puzzles=tuple(puzzles), notes=tuple(dict.fromkeys((*loaded.notes, *flaws)))
    )


def _with_givens(puzzle: Puzzle) -> Puzzle:
    if (
        puzzle.kind != "crossword"
        or body_of(puzzle).given
        or any(entry.clue for entry in puzzle.entries)
    ):
        return puzzle
    from wspdf.kinds.crossword.fillin import givens

    return with_given(puzzle, givens(puzzle))


def open_crossword(path: StrPath) -> tuple[Puzzle, tuple[Note, ...]]:
    """The first crossword in a file."""
    loaded = open_puzzles(path)
    crosswords = [puzzle for puzzle in loaded.puzzles if puzzle.kind == "crossword"]
    if not crosswords:
        raise WspdfError(
            "This holds word searches, and only a crossword plays here.",
            "To play them in a browser, use `wspdf render FILE -o puzzle.html`.",
            str(path),
        )
    notes = loaded.notes
    if len(crosswords) > 1:
        message = (
            f"This is the first of {len(crosswords)} crosswords, {quote(crosswords[0].title)}."
        )
        notes += (Note(message, str(path)),)
    return crosswords[0], notes
