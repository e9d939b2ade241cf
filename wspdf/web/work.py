"""The work that an order asks for, as a value: new puzzles to make, or saved ones to print."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wspdf.core import files
from wspdf.core.diagnostics import Note, WspdfError, option_place
from wspdf.core.options import SPECS, Options
from wspdf.core.wordlist import Pupil, Reading, WordList
from wspdf.kinds import registry
from wspdf.pipeline import batch, job, opening, packets, sources
from wspdf.pipeline.job import Job
from wspdf.pipeline.workers import Workers
from wspdf.web import limits
from wspdf.web.fields import PACKET, SUBCOMMANDS
from wspdf.web.order import NAMES, PASTED, Order, Pasted, Reprint, Theme, Upload
from wspdf.words import reading, roster

Made = tuple[Job, Sequence[Note]]

_OPENING_COPIES = 2
"""One would be printed with no version number."""


class Making(NamedTuple):
    """All that new puzzles and their pages depend on."""

    kind: str
    sheets: tuple[str, ...] | None
    lists: tuple[WordList, ...]
    options: Options
    pupils: tuple[Pupil, ...]

    @property
    def copies(self) -> int:
        return len(self.pupils) or self.options.count

    @property
    def total(self) -> int:
        return len(self.lists) * self.copies

    @property
    def nouns(self) -> tuple[str, str]:
        return ("packet", "packets") if self.kind == PACKET else registry.get(self.kind).nouns

    @property
    def own_title(self) -> str:
        """The title that the lists share, if they do."""
        titles = {each.title or "" for each in self.lists}
        return titles.pop() if len(titles) == 1 else ""

    def unarranged(self) -> "Making":
        """Other paper, or the keys in another place, needs no new puzzles."""
        usual = {name: SPECS[name].default for name in job.ARRANGEMENT}
        return self._replace(options=replace(self.options, **usual))

    def make(self) -> Made:
        given = self.lists, self.options, Workers(1)  # forking a threaded server is not safe
        if self.kind in SUBCOMMANDS:
            made = batch.make(self.kind, *given, pupils=self.pupils)
        else:
            made = packets.make(self.sheets, *given, pupils=self.pupils)
        return made.job, made.notes

    def arranged(self, made: Job) -> Made:
        return job.rearranged(made, self.options), ()

    def previewed(self) -> "Making":
        """As many of the lists as a preview holds. The others do not change their puzzles."""
        return self._replace(lists=self.lists[: max(limits.PUZZLES // self.copies, 1)])

    def opening(self) -> "Making":
        """The first few puzzles, unless the rest may share their pages."""
        if self.options.booklet or self.options.per_page > 1:
            return self
        options = replace(self.options, count=min(self.options.count, _OPENING_COPIES))
        first = self._replace(options=options, pupils=self.pupils[:_OPENING_COPIES])
        return first._replace(lists=self.lists[:1])


class Reprinting(NamedTuple):
    """Saved puzzles, and how their printing is to differ. A change to None clears an option."""

    file: Upload
    changes: tuple[tuple[str, object], ...] = ()
    paper: str | None = None
    """For a file that names none."""

    def unarranged(self) -> "Reprinting":
        return Reprinting(self.file)

    def make(self) -> Made:
        return opening.open_data(self.file.data, self.file.name)

    def given(self, made: Job) -> dict[str, object]:
        return ({} if made[0][1].paper else {"paper": self.paper}) | dict(self.changes)

    def arranged(self, made: Job) -> Made:
        given = self.given(made)
        cleared = {name: SPECS[name].default for name, value in given.items() if value is None}
        notes: list[Note] = []
        return job.with_values(job.changed(made, given, notes), **cleared), notes


Work = Making | Reprinting


def read(source: Pasted | Upload | Theme, options: Options) -> Reading:
    """Every list of the source, read just as the command line would."""
    match source:
        case Pasted(text):
            return reading.read_data(text.encode(), PASTED, options)
        case Upload(name, data):
            return sources.titled(reading.read_data(data, name, options), name)
        case Theme(name):
            return sources.from_theme(name)


def read_pupils(order: Order) -> tuple[tuple[Pupil, ...], Sequence[Note]]:
    if not order.names:
        return (), ()
    return roster.read_roster_text(order.names, NAMES, replace(order.options, encoding=None))


def making(order: Order, lists: tuple[WordList, ...], pupils: tuple[Pupil, ...]) -> Making:
    return Making(order.kind, order.sheets, lists, order.options, pupils)


def reprinting(order: Reprint) -> Reprinting:
    return Reprinting(order.file, tuple(order.changes.items()), order.paper)


def check_size(work: Making) -> None:
    if work.copies > limits.PUZZLES:
        raise WspdfError(
            f"{work.copies:,} of each list is over this page’s limit of {limits.PUZZLES}.",
            "Make them in parts.",
            option_place("names" if work.pupils else "count"),
            code="too-many-copies",
        )


def file_name(title: str, options: Options, format: str) -> str:
    ending = "-key" if format == "pdf" and options.key == "only" else ""
    return f"{files.file_stem(title)}{ending}.{format}"


def title_of(order: Order, work: Making) -> str:
    """What the downloads are named after."""
    fallback = work.nouns[work.total > 1]
    if isinstance(order.source, Upload):
        fallback = sources.title_from(order.source.name)
    return work.options.title or work.own_title or fallback
