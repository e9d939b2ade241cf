"""The Python interface. Keyword options are the command line's flags, with ``_`` for ``-``."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Self

from wspdf.core import language, values
from wspdf.core.diagnostics import (
    Mention,
    Note,
    OptionError,
    WspdfError,
    as_keyword,
    quote,
    ranked,
    reworded,
    some,
)
from wspdf.core.files import StrPath
from wspdf.core.options import SPECS, Options
from wspdf.core.puzzle import Puzzle
from wspdf.core.sheet import LetterGrid
from wspdf.core.wordlist import Pupil, Reading
from wspdf.formats import text
from wspdf.kinds import registry
from wspdf.pipeline import batch, opening, packets, printouts, saving, sources
from wspdf.pipeline.job import PACKET_DEFAULTS, Job, changed, disagreements, renumbered, with_values
from wspdf.pipeline.workers import Workers
from wspdf.words import reading

__all__ = ["CrosswordPuzzle", "WordSearchPuzzle", "WspdfError", "load", "make_book", "pack", "save"]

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


@contextmanager
def _in_keywords() -> Iterator[None]:
    """An error that leaves here names keywords, not flags."""
    try:
        yield
    except WspdfError as error:
        raise reworded(error, _as_argument).with_traceback(error.__traceback__) from None


def _as_argument(mention: Mention) -> str:
    return "path" if mention.option == "output" else as_keyword(mention)


class Worksheet:
    """One finished sheet of any kind."""

    _puzzle: Puzzle
    _options: Options
    _notes: Sequence[Note]
    _inputs: Sequence[StrPath]

    @property
    def kind(self) -> str:
        return self._puzzle.kind

    @property
    def pupil(self) -> str:
        return self._puzzle.pupil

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
        return [note.worded(_as_argument) for note in ranked(self._notes)]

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
        """Rows of letters, or of a card's words. None is a gap. Some kinds have no grid."""
        key = registry.get(self.kind).key(self._puzzle, self._options)
        grids = key.every(LetterGrid) if key else []
        return [list(row) for row in (grids[0].rows if grids else self._puzzle.grid)]

    def __str__(self) -> str:
        return self._shown(hide=True)

    def __repr__(self) -> str:
        grid = self._puzzle.grid
        what = f"{len(grid[0])}x{len(grid)}" if isinstance(self, _GridPuzzle) else self.kind
        return f"<{type(self).__name__} {quote(self.title)}, {what}, seed {self.seed}>"

    def show(self, hide: bool = True) -> None:
        """Print the sheet as text, and with ``hide=False`` its key too."""
        print(self._shown(hide), end="")

    @_in_keywords()
    def _shown(self, hide: bool) -> str:
        [sheet] = printouts.sheets([(self._puzzle._replace(part=0), self._options)])
        both = sheet.sheet(), None if hide else sheet._replace(is_key=True).sheet()
        return "\n".join(text.write(each) for each in both if each)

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


class _GridPuzzle(Worksheet):
    _kind: ClassVar[str]
    _gap: ClassVar[str]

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
        with _in_keywords():
            request = _Request(words, file, theme, options)
            return request.made(partial(batch.make, cls._kind), jobs, cls)

    @classmethod
    def _one(
        cls,
        words: Words | None,
        file: StrPath | None,
        theme: str | None,
        given: Mapping[str, object],
    ) -> Self:
        with _in_keywords():
            request = _Request(words, file, theme, given)
            if request.options.count > 1 or given.get("names") is not None:
                hint = f"For more, use {cls.__name__}.batch()."
                raise OptionError("This makes one puzzle.", hint)
            if len(lists := request.read.lists) > 1:
                titles = some([each.title or "untitled" for each in lists])
                raise WspdfError(
                    f"There are {len(lists)} lists: {titles}.",
                    f"Give section= or merge=True, or use {cls.__name__}.batch(file=...).",
                    str(file or ""),
                )
            made: Self = request.made(partial(batch.make, cls._kind), 1, cls)[0]
            return made

    def __str__(self) -> str:
        return text.grid(tuple(map(tuple, self.grid)), self._gap)


class WordSearchPuzzle(_GridPuzzle):
    """A word search that holds every word exactly once, and nothing rude."""

    _kind, _gap = "wordsearch", " "


class CrosswordPuzzle(_GridPuzzle):
    """A crossword; or, where the words have no clues, a fill-in puzzle."""

    _kind, _gap = "crossword", "#"


_CLASSES: dict[str, type[Worksheet]] = {c._kind: c for c in (WordSearchPuzzle, CrosswordPuzzle)}


def pack(
    words: Words | None = None,
    *,
    file: StrPath | None = None,
    theme: str | None = None,
    sheets: str | Sequence[str] | None = None,
    **options: object,
) -> list[Worksheet]:
    """A packet for each list and pupil: all their sheets, in print order, for ``save``."""
    with _in_keywords():
        jobs = options.pop("jobs", 1)
        given = {name: value for name, value in options.items() if value is not None}
        request = _Request(words, file, theme, {**PACKET_DEFAULTS, **given})
        return request.made(partial(packets.make, sheets), jobs)


def load(path: StrPath) -> list[Worksheet]:
    """The puzzles of a .json, .ipuz, .puz or colon file, verified."""
    with _in_keywords():
        job, notes = opening.open_file(path)
    return [_worksheet(*pair, notes, [path]) for pair in job]


def save(
    puzzles: Iterable[Worksheet],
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

    with _in_keywords(), Workers(values.jobs(jobs)) as workers:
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
    return _told(made.saved, stacklevel=3)


def _save(
    sheets: Sequence[Worksheet],
    path: StrPath,
    key_file: StrPath | None,
    format: str | None,
    force: bool,
    jobs: int,
    given: Mapping[str, object],
) -> list[Path]:
    if not sheets:
        raise WspdfError("There are no puzzles to save.", "Give at least one.")
    with _in_keywords(), Workers(values.jobs(jobs)) as workers:
        notes: list[Note] = []
        job = renumbered(changed([(each._puzzle, each._options) for each in sheets], given, notes))
        job = _one_arrangement(job)
        inputs: list[StrPath] = [*saving.inputs(Options().changed(given))]
        inputs += {name for each in sheets for name in each._inputs}
        targets = saving.targets([Path(path)], key_file and Path(key_file), format)
        saving.check_targets(targets, inputs, force)
        saved = saving.save(job, targets, workers, inputs, force)
    return _told(saved._replace(notes=notes + saved.notes), stacklevel=4)


def _one_arrangement(job: Job) -> Job:
    """A value that only some puzzles were given holds for all. Two different ones cannot."""
    for name in disagreements(job):
        first, *others = {getattr(options, name) for _, options in job} - {SPECS[name].default}
        if others:
            raise OptionError(
                f"The puzzles were made with different values of {name}=, and a file has only one.",
                f"Give {name}= when saving them, or save them apart.",
            )
        job = with_values(job, **{name: first})
    return job


def _told(saved: saving.Saved, stacklevel: int) -> list[Path]:
    for note in ranked(saved.notes):
        warnings.warn(note.worded(_as_argument), stacklevel=stacklevel)
    return saved.paths


def _worksheet(
    puzzle: Puzzle,
    options: Options,
    notes: Sequence[Note],
    inputs: Sequence[StrPath],
    cls: type[Worksheet] | None = None,
) -> Any:
    sheet = object.__new__(cls or _CLASSES.get(puzzle.kind, Worksheet))
    sheet._puzzle, sheet._options, sheet._notes, sheet._inputs = puzzle, options, notes, inputs
    return sheet


class _Request:
    """The arguments of a call that makes puzzles, checked and read."""

    def __init__(
        self,
        words: Words | None,
        file: StrPath | None,
        theme: str | None,
        given: Mapping[str, object],
    ) -> None:
        names = given.get("names")
        self.pupils: Sequence[Pupil] = ()
        self.notes: Sequence[Note] = ()
        if isinstance(names, Iterable) and not isinstance(names, str | bytes):
            from wspdf.words.roster import read_names

            # The options are checked as if there were a roster file.
            self.options = replace(Options().changed({**given, "names": "-"}), names=None)
            self.pupils, self.notes = read_names(names)
        else:
            self.options = Options().changed(given)
        self.read = _read(words, file, theme, self.options)
        self.inputs = [*saving.inputs(self.options), *([file] if file else [])]

    def made(
        self, make: Callable[..., batch.Batch], jobs: object, cls: type[Worksheet] | None = None
    ) -> list[Any]:
        with Workers(values.jobs(jobs)) as workers:
            job, found, _ = make(self.read.lists, self.options, workers, pupils=self.pupils)
        notes = (*self.read.notes, *self.notes, *found)
        return [_worksheet(*pair, notes, self.inputs, cls) for pair in job]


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
