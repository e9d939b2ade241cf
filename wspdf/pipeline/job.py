"""A job: finished puzzles in print order, each with the options that it is printed with."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import cache
from types import MappingProxyType

from wspdf.core.diagnostics import Mention, Note, OptionError, Rank
from wspdf.core.options import PRINT_OPTIONS, SPECS, Options
from wspdf.core.puzzle import Puzzle
from wspdf.kinds import registry
from wspdf.kinds.contract import Kind
from wspdf.pipeline import pictures

Job = list[tuple[Puzzle, Options]]

ARRANGEMENT = ("paper", "key", "keys_per_page", "per_page", "duplex", "booklet")
"""The options of a whole file. All the puzzles of a job agree on them."""
PACKET_DEFAULTS = MappingProxyType({"keys_per_page": 4})
"""Where a packet's options differ from those of a single kind."""


def rearranged(job: Job, options: Options) -> Job:
    """The job with the arrangement of these options."""
    return with_values(job, **{name: getattr(options, name) for name in ARRANGEMENT})


def with_values(job: Job, **values: object) -> Job:
    new = {id(own): own for _, own in job}
    new = {key: replace(own, **values) for key, own in new.items()}  # type: ignore[arg-type]
    return [(puzzle, new[id(own)]) for puzzle, own in job]


def changed(job: Job, given: Mapping[str, object], notes: list[Note] | None = None) -> Job:
    """The job with other print options, each for the kinds that take it. None means not given."""
    given = {name: value for name, value in given.items() if value is not None}
    for name in given:
        if name in SPECS and name not in PRINT_OPTIONS:
            raise OptionError(
                "{option} cannot change a finished puzzle.",
                "Give it when making one.",
                code="not-a-print-option",
                option=Mention(name),
            )
    asked = Options().changed(given)
    refuse_foreign(asked, [registry.get(name) for name in dict.fromkeys(p.kind for p, _ in job)])
    values = {name: getattr(asked, name) for name in given}

    @cache
    def own(options: Options, kind: str) -> Options:
        return registry.get(kind).own(replace(options, **values))

    if asked.title is not None:
        job = [(puzzle._replace(title=asked.title), options) for puzzle, options in job]
    job = [(puzzle, own(options, puzzle.kind)) for puzzle, options in job]
    if values.get("pictures") is False:
        job = [(pictures.taken_from(*pair), pair[1]) for pair in job]
    if pictures.wanted(asked):
        found = [] if notes is None else notes
        job = [(pictures.added_to(p, o, found) if pictures.wanted(o) else p, o) for p, o in job]
    return job


def refuse_foreign(options: Options, kinds: Collection[Kind]) -> None:
    """An option that none of the kinds takes is a mistake."""
    for name in options.differences():
        if not any(kind.takes(name) for kind in kinds):
            raise OptionError(
                "{option} does not apply to a {kinds}.",
                "Leave it out.",
                code="other-kind",
                option=Mention(name),
                kinds=" or a ".join(kind.nouns[0] for kind in kinds),
            )


def disagreements(job: Job) -> list[str]:
    """Where puzzles from several places differ in their arrangement."""
    different = {id(options): options for _, options in job}.values()
    return [name for name in ARRANGEMENT if len({getattr(o, name) for o in different}) > 1]


def renumbered(job: Job) -> Job:
    """Puzzles that were made apart may share a version number, and need to be told apart."""
    if len({(p.kind, p.title, p.number) for p, _ in job}) == len(job):
        return job
    counts: Counter[object] = Counter()
    numbered = []
    for puzzle, options in job:
        series = (puzzle.kind, puzzle.title) if puzzle.part else None
        counts[series] += 1
        numbered.append((puzzle._replace(number=counts[series]), options))
    return numbered


def joined(jobs: Collection[Job], given: Mapping[str, object]) -> tuple[Job, list[Note]]:
    """Several jobs as one, with the given print options. The first settles the arrangement."""
    job = [pair for each in jobs for pair in each]
    kinds = [registry.get(name) for name in dict.fromkeys(puzzle.kind for puzzle, _ in job)]
    asked = [name for name in Options().changed(given).differences() if name in PRINT_OPTIONS]
    unused = [name for name in asked if not any(kind.takes(name) for kind in kinds)]
    notes: list[Note] = []
    job = changed(job, {name: value for name, value in given.items() if name not in unused}, notes)
    reasons = dict.fromkeys(unused, "None of these puzzles has a use for {option}.")
    for name in disagreements(job):
        reasons[name] = "The files differ in {option}, so that of the first is used."
    notes += [
        Note(text, code="option-unused", rank=Rank.CHANGED, option=Mention(name))
        for name, text in reasons.items()
    ]
    return renumbered(rearranged(job, job[0][1])) if len(jobs) > 1 else job, notes


def packets(job: Job) -> Iterator[range]:
    """The places in the job of each packet. A puzzle that is in none stands alone."""
    start = 0
    for at in range(1, len(job)):
        before, this = job[at - 1][0], job[at][0]
        if not 0 < before.part < this.part or before.pupil != this.pupil:
            yield range(start, start := at)
    yield range(start, len(job))
