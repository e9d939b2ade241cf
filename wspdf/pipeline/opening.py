"""Saved puzzles, read and verified."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from wspdf.core import progress
from wspdf.core.diagnostics import Note, Place, WspdfError, quote
from wspdf.core.files import StrPath
from wspdf.core.options import Options
from wspdf.core.puzzle import Fault, Loaded, Puzzle
from wspdf.formats import loading
from wspdf.kinds import registry
from wspdf.pipeline import sources
from wspdf.pipeline.job import PACKET_DEFAULTS, Job
from wspdf.words.blocked import blocked_words

_NOTED = 3
_SHOWN = 50


class Checked(NamedTuple):
    loaded: Loaded
    fatal: list[Note]
    """What stops a puzzle from being printed or solved."""
    flaws: list[Note]


class Opened(NamedTuple):
    job: Job
    notes: tuple[Note, ...]


def check(path: StrPath, block: tuple[str, ...] = ()) -> Checked:
    return _verified(loading.load(path), str(path), block)


def _verified(loaded: Loaded, name: str, block: tuple[str, ...] = ()) -> Checked:
    fatal, notes = list(loaded.faults), list(loaded.notes)
    flaws: list[Note] = []
    sets: dict[tuple[str, str, int | None], list[Puzzle]] = defaultdict(list)
    found: list[tuple[Fault, Place]] = []
    for position, puzzle in enumerate(progress.through("Checking", loaded.puzzles), 1):
        found += ((f, _place(loaded, name, position, f)) for f in _faults(puzzle, block))
        sets[puzzle.kind, puzzle.title, puzzle.seed].append(puzzle)
    for (kind, title, _), puzzles in sets.items():
        where = Place(f"{name}, {quote(title)}" if len(sets) > 1 else name, name)
        found += ((fault, where) for fault in registry.get(kind).verify_set(puzzles))
    for fault, where in found:
        into = notes if fault.only_note else fatal if fault.fatal else flaws
        into.append(Note(fault.message, where, code="fault"))
    return Checked(loaded._replace(notes=tuple(notes)), fatal, flaws)


def _faults(puzzle: Puzzle, block: tuple[str, ...]) -> Iterator[Fault]:
    """Obscure slang is only a note. So is whatever an author's grid spells by chance."""
    kind, letters = (
        registry.get(puzzle.kind),
        {entry.cells[0] for entry in puzzle.entries if entry.cells},
    )
    if found := kind.verify(puzzle, blocked_words(puzzle.lang, letters, block)):
        authored = not kind.has_filler and puzzle.seed is None and not block
        plainly = frozenset() if authored else blocked_words(puzzle.lang, letters, block, False)
        counted = set(kind.verify(puzzle, plainly))
        yield from (each if each in counted else each._replace(only_note=True) for each in found)


def _place(loaded: Loaded, name: str, position: int, fault: Fault) -> Place:
    lines = sorted({loaded.lines[index] for index in fault.entries}) if loaded.lines else []
    puzzle = f"puzzle {position}" * (len(loaded.puzzles) > 1)
    shown = name, puzzle, " and ".join(f"line {number}" for number in lines)
    return Place(", ".join(filter(None, shown)), name, lines)


def open_file(path: StrPath) -> Opened:
    """Refuses what cannot be solved. The rest of what is wrong joins the notes."""
    return _opened(loading.load(path), str(path))


def open_data(data: bytes, name: str) -> Opened:
    return _opened(loading.loads(data, name), name)


def _opened(read: Loaded, name: str) -> Opened:
    loaded, fatal, flaws = _verified(read, name)
    if fatal:
        every = [*fatal, *flaws]
        lines = "".join(f"\n  {note}" for note in every[:_SHOWN])
        more = "\n  and more" if len(every) > _SHOWN else ""
        message = f"This cannot be solved as it stands. Correct it:{lines}{more}"
        raise WspdfError(message, "", name, code="unsolvable")
    if flaws:
        mended = [registry.get(puzzle.kind).mended(puzzle) for puzzle in read.puzzles]
        if found := tuple(note.at(name) for _, notes in mended for note in notes):
            puzzles = tuple(puzzle for puzzle, _ in mended)
            again = read._replace(puzzles=puzzles, notes=(*read.notes, *found))
            loaded, _, flaws = _verified(again, name)
    title = sources.title_from(name)
    titled = [
        p if p.title or p.seed is not None else p._replace(title=title) for p in loaded.puzzles
    ]
    return Opened(_job(titled, loaded), tuple(dict.fromkeys((*_in_short(loaded.notes), *flaws))))


def _in_short(notes: Sequence[Note]) -> Sequence[Note]:
    """A class set that is older than a rule can break it dozens of times. ``check`` names all."""
    minor = [note for note in notes if note.code == "fault"]
    if len(minor) <= _NOTED:
        return notes
    text = f"{minor[0].message} ({len(minor) - 1:,} more like this, which `wspdf check` names.)"
    others = (note for note in notes if note.code != "fault")
    return [*others, Note(text, minor[0].place, code="fault")]


def _job(puzzles: Sequence[Puzzle], loaded: Loaded) -> Job:
    usual = Options().changed(PACKET_DEFAULTS if any(p.part for p in puzzles) else {})
    options_of = cache(lambda kind, own: registry.get(kind).own(usual.changed(dict(own))))
    job = []
    for puzzle, own in zip(puzzles, loaded.options or [()] * len(puzzles), strict=True):
        options = options_of(puzzle.kind, own)
        job.append(
            (puzzle if options.title is None else puzzle._replace(title=options.title), options)
        )
    return job


def open_crossword(path: StrPath) -> tuple[Puzzle, tuple[Note, ...]]:
    """The first crossword in a file, for the terminal game."""
    job, notes = open_file(path)
    crosswords = [puzzle for puzzle, _ in job if puzzle.kind == "crossword"]
    if not crosswords:
        raise WspdfError(
            f"This holds {registry.get(job[0][0].kind).nouns[1]}, and only a crossword plays here.",
            "To play word searches in a browser, use `wspdf render FILE -o puzzle.html`.",
            str(path),
        )
    if len(crosswords) > 1:
        message = (
            f"This is the first of {len(crosswords)} crosswords, {quote(crosswords[0].title)}."
        )
        notes += (Note(message, str(path)),)
    return crosswords[0], notes
