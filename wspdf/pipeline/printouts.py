"""The sheets and keys of a job, in the order in which they are printed."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from wspdf.core.diagnostics import WspdfError
from wspdf.core.options import Options
from wspdf.core.puzzle import Puzzle
from wspdf.core.sheet import Sheet
from wspdf.kinds import registry
from wspdf.pipeline.job import Job, packets

_NAMES_ON_A_KEY = 3


class Printout(NamedTuple):
    """A puzzle's sheet or key, and how it stands among the others."""

    puzzle: Puzzle
    options: Options
    is_key: bool = False
    versioned: bool = True
    parts: int = 0
    """How many sheets its packet has."""
    bundle: int = 0
    """Equal for the sheets that share a page, or that are stapled together."""
    alone: bool = False
    """Nothing else may share its page, so copies of it do."""
    per_page: int = 1
    """For a key: the most that may share its page."""
    answers: tuple[int, ...] = ()
    """For a key that several puzzles share: their numbers."""

    def sheet(self) -> Sheet | None:
        """None for the key of a kind that has no answers."""
        kind, puzzle = registry.get(self.puzzle.kind), self.puzzle
        sheet = (kind.key if self.is_key else kind.sheet)(puzzle, self.options)
        if sheet is None or (self.versioned and not self.parts):
            return sheet
        part = (puzzle.part, self.parts) if self.parts else None
        activity = "" if sheet.activity == sheet.title else sheet.activity
        return sheet._replace(versioned=self.versioned, part=part, activity=activity)


def sheets(job: Job) -> list[Printout]:
    """In the job's order."""
    counts = Counter((puzzle.title, puzzle.kind) for puzzle, _ in job)
    found = []
    for places in packets(job):
        parts = job[places[-1]][0].part
        for puzzle, options in map(job.__getitem__, places):
            versioned = puzzle.number > 1 or counts[puzzle.title, puzzle.kind] > 1
            # In a packet a pupil's name does for a version, and leaves room for the rest.
            found.append(
                Printout(puzzle, options, False, versioned and not (parts and puzzle.pupil), parts)
            )
    return found


def in_order(job: Job, per_page: int = 1, keys_per_page: int = 1) -> list[Printout]:
    """Packets that share pages stand side by side, the same sheet of each.

    So no sheet shows the answers of its neighbour, and the cut pile is in order.
    """
    plain, where = sheets(job), job[0][1].key
    keys = {} if where == "none" else _keys(plain)
    if keys_per_page > 1:
        keys = {at: key._replace(per_page=keys_per_page) for at, key in keys.items()}
    ordered: list[Printout] = []
    bundle = 0
    for stack, alone in _stacks(job, per_page) if where != "only" else ():
        for together in zip(*stack, strict=True) if per_page > 1 else stack:
            bundle += 1
            ordered += (plain[at]._replace(bundle=bundle, alone=alone) for at in together)
        if where == "after":
            ordered += (keys.pop(at) for places in stack for at in places if at in keys)
    # The keys that serve a whole class lead those of their title.
    for _, run in groupby(sorted(keys), key=lambda at: job[at][0].title):
        ordered += sorted((keys[at] for at in run), key=lambda key: not key.answers)
    return ordered


def no_keys(job: Job) -> WspdfError:
    return WspdfError(
        f"A {registry.get(job[0][0].kind).nouns[0]} has no answers, so there is no key to print.",
        "Ask for the sheets alone.",
        code="no-key",
    )


def _stacks(job: Job, per_page: int) -> Iterator[tuple[list[range], bool]]:
    """The packets or single sheets that share their pages, and whether there is only one."""

    def likeness(places: range) -> list[tuple[str, str]]:
        return [(p.title, p.kind) for p, _ in map(job.__getitem__, places) if p.part]

    for _, run in groupby(packets(job), key=likeness):
        alike = list(run)
        for at in range(0, len(alike), per_page):
            yield alike[at : at + per_page], len(alike) == 1


def _keys(plain: Sequence[Printout]) -> dict[int, Printout]:
    """Each key, by the place of the last puzzle that it answers."""
    keys: dict[int, Printout] = {}
    shared: dict[tuple[str, str], dict[Hashable, list[int]]] = {}
    for at, each in enumerate(plain):
        puzzle = each.puzzle
        if (answers := registry.get(puzzle.kind).shared_answers(puzzle)) is None:
            keys[at] = each._replace(is_key=True)
        else:
            shared.setdefault((puzzle.title, puzzle.kind), {}).setdefault(answers, []).append(at)
    for groups in shared.values():
        total = sum(map(len, groups.values()))
        for places in groups.values():
            keys.update(_shared_keys(plain, places, len(places) > max(total / 2, 1)))
    return keys


def _shared_keys(
    plain: Sequence[Printout], places: list[int], most: bool
) -> Iterator[tuple[int, Printout]]:
    """The key for most of a class names nobody. Any other names the pupils that it is for."""
    named = all(plain[at].puzzle.pupil for at in places)
    step = len(places) if most else _NAMES_ON_A_KEY if named else 1
    for start in range(0, len(places), step):
        own = places[start : start + step]
        key = plain[own[0]]._replace(is_key=True)
        if len(own) > 1:
            names = "" if most else ", ".join(plain[at].puzzle.pupil for at in own)
            key = key._replace(
                puzzle=key.puzzle._replace(pupil=names, number=0),
                versioned=False,
                answers=tuple(plain[at].puzzle.number for at in own),
            )
        yield own[-1], key
