"""The Python interface. Keyword options are the command line's flags, with ``_`` for ``-``."""

import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import ClassVar, NamedTuple, Self

from wspdf.core import language, values
from wspdf.core.diagnostics import Note, OptionError, WspdfError, quote, some
from wspdf.core.files import StrPath
from wspdf.core.options import SPECS, Options
from wspdf.core.puzzle import Kind, Puzzle
from wspdf.core.wordlist import Reading
from wspdf.formats import text
from wspdf.pipeline import batch, kinds, opening, saving, sources
from wspdf.pipeline.workers import Workers
from wspdf.words import reading

__all__ = ["CrosswordPuzzle", "WordSearchPuzzle", "WspdfError", "load", "make_book", "save"]

Words = str | Iterable[str | tuple[str, str | None]] | Mapping[str, str]
"""``"cat, dog"``, a list of words, pairs of a word and its clue, or a dict of them."""


class Entry(NamedTuple):
    """A word in the grid. ``row`` and ``col`` count from 0 at the top left."""

    text: str
    row: int
    col: int
    direction: str
    clue: str | None
    number: int | None
    bonus: bool


class _Puzzle:
    _kind: ClassVar[Kind]
    _puzzle: Puzzle
    _options: Options
    _notes: Sequence[Note]
    _inputs: Sequence[StrPath]

    def __init__(
        self, words: Words | None = None, *, theme: str | None = None, **options: object
    ) -> None:
        """One verified puzzle from the words, or from a bundled theme."""
        vars(self).update(vars(self._one(words, None, theme, options)))

    @classmethod
    def from_file(
        cls,
        path: StrPath,
        word_count: int | None = None,
        shortest: int | None = None,
        longest: int | None = None,
        **options: object,
    ) -> Self:
        """One puzzle from a file: of all its words, or ``word_count`` of them at random."""
        named = {"pick": word_count, "min_length": shortest, "max_length": longest}
        given = options | {name: value for name, value in named.items() if value is not None}
        return cls._one(None, path, None, given)

    @classmethod
    def batch(
        cls,
        words: Words | None = None,
        *,
        file: StrPath | None = None,
        theme: str | None = None,
        jobs: int = 1,
        **options: object,
    ) -> list[Self]:
        """``count`` different puzzles for each list, or one for each pupil in ``names``."""
        chosen = Options().changed(options)
        return cls._made(_read(words, file, theme, chosen), file, chosen, jobs)

    @classmethod
    def _one(
        cls,
        words: Words | None,
        file: StrPath | None,
        theme: str | None,
        given: Mapping[str, object],
    ) -> Self:
        options = Options().changed(given)
        read = _read(words, file, theme, options)
        if options.count > 1 or options.names:
            raise OptionError("This makes one puzzle.", f"For more, use {cls.__name__}.batch().")
        if len(read.lists) > 1:
            titles = some([each.title or "untitled" for each in read.lists])
            raise WspdfError(
                f"There are {len(read.lists)} lists: {titles}.",
                f"Give section= or merge=True, or use {cls.__name__}.batch(file=...).",
                str(file or ""),
            )
        return cls._made(read, file, options, 1)[0]

    @classmethod
    def _made(cls, read: Reading, file: StrPath | None, options: Options, jobs: int) -> list[Self]:
        with Workers(values.jobs(jobs)) as workers:
            made = batch.make(cls._kind, read.lists, options, workers)
        inputs = [*saving.inputs(options), *([file] if file else [])]
        notes = (*read.notes, *made.notes)
        return [
            cls._of(puzzle, replace(options, title=None), notes, inputs) for puzzle in made.puzzles
        ]

    @classmethod
    def _of(
        cls, puzzle: Puzzle, options: Options, notes: Sequence[Note], inputs: Sequence[StrPath]
    ) -> Self:
        self = cls.__new__(cls)
        self._puzzle, self._options, self._notes, self._inputs = puzzle, options, notes, inputs
        return self

    @property
    def title(self) -> str:
        return self._puzzle.title

    @property
    def seed(self) -> int | None:
        """Give it as ``seed=`` to make the same puzzle again."""
        return self._puzzle.seed

    @property
    def notes(self) -> list[str]:
        """All that was skipped, joined or guessed on the way from the list to the puzzle."""
        return list(map(str, self._notes))

    @property
    def entries(self) -> list[Entry]:
        """The key, in alphabetical order."""
        order = language.sort_key(self._puzzle.lang)
        ordered = sorted(self._puzzle.entries, key=lambda entry: order(entry.text))
        return [Entry(*(getattr(entry, name) for name in Entry._fields)) for entry in ordered]

    @property
    def words(self) -> list[str]:
        """The listed words in alphabetical order, as they were spelt."""
        return [entry.text for entry in self.entries if not entry.bonus]

    @property
    def grid(self) -> list[list[str | None]]:
        """Rows of letters. None is outside the shape, or a crossword's gap."""
        return [list(row) for row in kinds.key(self._puzzle, self._options).board.rows]

    def __str__(self) -> str:
        rows = tuple(map(tuple, self.grid))
        return text.grid(rows, "#" if self._kind == "crossword" else " ")

    def __repr__(self) -> str:
        size = f"{len(self._puzzle.grid[0])}x{len(self._puzzle.grid)}"
        return f"<{type(self).__name__} {quote(self.title)}, {size}, seed {self.seed}>"

    def show(self, hide: bool = True) -> None:
        """Print the sheet as text, and with ``hide=False`` its key too."""
        print(text.write(kinds.sheet(self._puzzle, self._options)), end="")
        if not hide:
            print("\n" + text.write(kinds.key(self._puzzle, self._options)), end="")

    def save(
        self,
        path: StrPath,
        *,
        key_file: StrPath | None = None,
        format: str | None = None,
        force: bool = False,
        **options: object,
    ) -> list[Path]:
        """Write the puzzle in the format that the name ends in. Returns the files written."""
        return _save([self], path, key_file, format, force, 1, options)


class WordSearchPuzzle(_Puzzle):
    """A word search that holds every word exactly once, and nothing rude."""

    _kind = "wordsearch"


class CrosswordPuzzle(_Puzzle):
    """A crossword; or, where the words have no clues, a fill-in puzzle."""

    _kind = "crossword"


def load(path: StrPath) -> list[WordSearchPuzzle | CrosswordPuzzle]:
    """The puzzles of a .json, .ipuz, .puz or colon file, verified."""
    loaded = opening.open_puzzles(path)
    options = Options().changed(dict(loaded.options))
    return [
        (CrosswordPuzzle if each.kind == "crossword" else WordSearchPuzzle)._of(
            each, options, loaded.notes, [path]
        )
        for each in loaded.puzzles
    ]


def save(
    puzzles: Iterable[WordSearchPuzzle | CrosswordPuzzle],
    path: StrPath,
    *,
    key_file: StrPath | None = None,
    format: str | None = None,
    force: bool = False,
    jobs: int = 1,
    **options: object,
) -> list[Path]:
    """Write several puzzles together. Returns the files written."""
    return _save(list(puzzles), path, key_file, format, force, jobs, options)


def make_book(
    path: StrPath,
    output: StrPath,
    *,
    key_file: StrPath | None = None,
    format: str | None = None,
    print_ready: bool | None = None,
    force: bool = False,
    jobs: int = 1,
    **options: object,
) -> list[Path]:
    """Make the book that a TOML file describes. Keywords override the file."""
    from wspdf.book import making

    with Workers(values.jobs(jobs)) as workers:
        made = making.save(
            path,
            [Path(output)],
            key_file=key_file and Path(key_file),
            format=format,
            print_ready=print_ready,
            force=force,
            workers=workers,
            options=options,
        )
    for note in made.notes:
        warnings.warn(str(note), stacklevel=2)
    return made.paths


def _save(
    puzzles: Sequence[_Puzzle],
    path: StrPath,
    key_file: StrPath | None,
    format: str | None,
    force: bool,
    jobs: int,
    given: Mapping[str, object],
) -> list[Path]:
    if not puzzles:
        raise WspdfError("There are no puzzles to save.", "Give at least one.")
    for name in given:
        if name in SPECS and SPECS[name].group not in ("sheet", "page"):
            raise OptionError(
                f"{name}= cannot change a finished puzzle.", "Give it when making one."
            )
    options = _shared({each._options.changed(given): each._kind for each in puzzles})
    inputs = [*saving.inputs(options), *{name for each in puzzles for name in each._inputs}]
    targets = saving.targets([Path(path)], key_file and Path(key_file), format)
    saving.check_targets(targets, inputs, force)
    with Workers(values.jobs(jobs)) as workers:
        plain = _numbered([each._puzzle for each in puzzles])
        saved = saving.save(plain, targets, options, workers, inputs, force)
    for note in saved.notes:
        warnings.warn(str(note), stacklevel=3)
    return saved.paths


def _shared(each: Mapping[Options, Kind]) -> Options:
    """One file has one set of print options, so the puzzles must agree on them."""
    agreed = {}
    for name, spec in SPECS.items():
        if spec.group in ("sheet", "page"):
            found = {getattr(own, name) for own, kind in each.items() if spec.kind in ("", kind)}
            if len(found) > 1:
                raise OptionError(
                    f"The puzzles were made with different values of {name}=.",
                    f"Give {name}= when saving them, or save them apart.",
                )
            agreed[name] = found.pop() if found else spec.default
    return Options(**agreed)


def _numbered(puzzles: list[Puzzle]) -> list[Puzzle]:
    """Puzzles that were made one at a time are all version 1, and need to be told apart."""
    if len({(each.title, each.number) for each in puzzles}) == len(puzzles):
        return puzzles
    return [each._replace(number=number) for number, each in enumerate(puzzles, 1)]


def _read(
    words: Words | None, file: StrPath | None, theme: str | None, options: Options
) -> Reading:
    if [words, file, theme].count(None) != 2:
        raise OptionError("A puzzle needs one source of words.", "Give words, a file or theme=.")
    if isinstance(words, os.PathLike):
        raise OptionError("A path is not a list of words.", "Use from_file(path).")
    if file is not None:
        read = sources.from_file(file, options)
    elif words is None:
        read = sources.from_theme(str(theme))
    elif isinstance(words, str):
        read = reading.read_inline(words, options)
    elif isinstance(words, set | frozenset):  # a set's order differs from one run to the next
        read = reading.read_entries(sorted(words, key=str))
    else:
        read = reading.read_entries(words.items() if isinstance(words, Mapping) else words)
    return sources.chosen([read], options)
