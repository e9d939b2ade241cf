"""An order with its words and names read."""

from dataclasses import replace
from typing import NamedTuple

from wspdf.core import files
from wspdf.core.diagnostics import Note, WspdfError
from wspdf.core.options import Options
from wspdf.core.puzzle import Kind
from wspdf.core.wordlist import Pupil, Reading, WordList
from wspdf.pipeline import kinds, sources
from wspdf.web import limits
from wspdf.web.order import NAMES, PASTED, Order, Pasted, Theme, Upload
from wspdf.words import reading, roster


class Job(NamedTuple):
    """All that the puzzles and their pages depend on."""

    kind: Kind
    lists: tuple[WordList, ...]
    options: Options
    pupils: tuple[Pupil, ...]

    @property
    def total(self) -> int:
        return len(self.lists) * (len(self.pupils) or self.options.count)

    @property
    def own_title(self) -> str:
        """The title that the lists share, if they do."""
        titles = {each.title or "" for each in self.lists}
        return titles.pop() if len(titles) == 1 else ""


def read(order: Order) -> Reading:
    """Every list of the source, read just as the command line would."""
    match order.source:
        case Pasted(text):
            return reading.read_data(text.encode(), PASTED, order.options)
        case Upload(name, data):
            return sources.titled(reading.read_data(data, name, order.options), name)
        case Theme(name):
            return sources.from_theme(name)


def plan(order: Order, found: Reading) -> tuple[Job, list[Note]]:
    lists, notes, *_ = sources.chosen([found], order.options)
    pupils: tuple[Pupil, ...] = ()
    if order.names:
        pupils, more = roster.read_roster_text(order.names, NAMES, order.options)
        notes += more
    return Job(order.kind, lists, order.options, pupils), list(notes)


def check_size(job: Job) -> None:
    if job.total <= limits.PUZZLES:
        return
    if len(job.lists) > 1:
        flag, fix = "--section", "Choose one list"
    else:
        flag, fix = ("--names", "Give fewer names") if job.pupils else ("--count", "Ask for fewer")
    raise WspdfError(
        f"{flag}: {job.total:,} puzzles is over this page’s limit of {limits.PUZZLES}.",
        f"{fix}, or run the command shown under the preview.",
    )


def opening(job: Job) -> Job | None:
    """The first puzzle alone, where the rest cannot change how its sheet and key look."""
    options = job.options
    shares_pages = options.booklet or options.per_page > 1 or options.keys_per_page > 1
    if job.total == 1 or shares_pages or any(pupil.level for pupil in job.pupils):
        return None
    return Job(job.kind, job.lists[:1], replace(options, count=1), job.pupils[:1])


def file_name(order: Order, job: Job, format: str) -> str:
    fallback = kinds.NAMES[job.kind][job.total > 1]
    if isinstance(order.source, Upload):
        fallback = sources.title_from(order.source.name)
    stem = files.file_stem(job.options.title or job.own_title or fallback)
    ending = "-key" if format == "pdf" and job.options.key == "only" else ""
    return f"{stem}{ending}.{format}"
