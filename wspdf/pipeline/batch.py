"""From word lists to a job of different, verified puzzles."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from wspdf.core import seeds
from wspdf.core.diagnostics import Note, Rank, WspdfError
from wspdf.core.options import Options
from wspdf.core.puzzle import Entry, Puzzle
from wspdf.core.wordlist import Pupil, WordList
from wspdf.kinds import registry
from wspdf.kinds.contract import Made
from wspdf.pipeline import building
from wspdf.pipeline.job import Job, refuse_foreign
from wspdf.pipeline.planning import Order, Plan
from wspdf.pipeline.selection import Part, Selection
from wspdf.pipeline.workers import Workers

_ATTEMPTS = 25
_MANY = 1000
"""So many versions of a list often set a word alike, and it saves memory to keep that once."""


class Batch(NamedTuple):
    job: Job
    notes: list[Note]
    seed: int

    @property
    def puzzles(self) -> list[Puzzle]:
        return [puzzle for puzzle, _ in self.job]


def make(
    kind: str,
    lists: Sequence[WordList],
    options: Options,
    workers: Workers,
    *,
    pupils: Sequence[Pupil] = (),
    in_turn: bool = False,
) -> Batch:
    """``pupils`` stands in for the roster file. With ``in_turn``, picks use up each list."""
    parts = [Part(registry.get(kind), options)]
    refuse_foreign(options, [parts[0].kind])
    plan = Plan(lists, options, seed_of(options), lambda _: parts, pupils, in_turn=in_turn)
    return carry_out(plan, workers)


def seed_of(options: Options) -> int:
    return seeds.draw_seed() if options.seed is None else options.seed


def carry_out(plan: Plan, workers: Workers) -> Batch:
    orders, variety = _prepared(plan), _Variety(plan)
    job: Job = []
    notes: dict[tuple[Selection, Note], None] = {}
    sets: dict[tuple[Selection, str], list[Puzzle]] = defaultdict(list)
    numbers: Counter[tuple[str, str]] = Counter()
    known: dict[Entry, Entry] = {}
    results = workers.map("Making", building.build_all, [order.task for order in orders])
    for order, result in zip(orders, results, strict=True):
        with plan.placing(order.selection):
            puzzle, found = variety.settled(order, result)
        notes.update(((order.selection, note), None) for note in found)
        numbers[order.title, puzzle.kind] += 1
        entries = puzzle.entries
        if len(orders) > _MANY and not plan.options.pick:
            entries = tuple(map(known.setdefault, entries, entries))
        puzzle = puzzle._replace(
            title=order.title,
            entries=entries,
            number=numbers[order.title, puzzle.kind],
            pupil=order.pupil.name,
            seed=plan.seed,
            part=order.place,
        )
        job.append((puzzle, order.task.options))
        sets[order.selection, puzzle.kind].append(puzzle)
    for (selection, kind), puzzles in sets.items():
        building.refuse(registry.get(kind).verify_set(puzzles))
        if repeats := variety.repeats[selection, kind]:
            notes[selection, _on_repeats(puzzles, repeats)] = None
    return Batch(job, list(dict.fromkeys((*plan.notes, *plan.placed(notes)))), plan.seed)


def _prepared(plan: Plan) -> list[Order]:
    prepared = {}
    for name in dict.fromkeys(order.task.kind for order in plan.orders):
        own = [order for order in plan.orders if order.task.kind == name]
        prepared[name] = registry.get(name).prepare([order.task for order in own])
        if size := own[0].task.options.size:
            # The fullest grid is tried first, so that a size that is too small is refused at once.
            different = {id(order.task.answers): order for order in own}.values()
            fullest = max(different, key=lambda order: order.task.letters)
            if len(different) > 1 and fullest.task.letters > size[0] * size[1]:
                with plan.placing(fullest.selection):
                    building.build(fullest.task._replace(prepared=prepared[name]))
    for at, order in enumerate(plan.orders):
        plan.orders[at] = order._replace(
            task=order.task._replace(prepared=prepared[order.task.kind])
        )
    return plan.orders


class _Variety:
    """Builds a puzzle again where it repeats an earlier one, or failed for its draw of words."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.seen: dict[str, set[Hashable]] = defaultdict(set)
        self.repeats: Counter[tuple[Selection, str]] = Counter()
        self._used_up: set[Hashable] = set()

    def settled(self, order: Order, result: Made | WspdfError) -> Made:
        kind, plan = order.part.kind, self.plan
        seen, repeat = self.seen[kind.name], None
        for attempt in range(_ATTEMPTS + 1):
            if attempt:
                order = plan.again(order, attempt, getattr(result, "word", ""))
                [result] = building.build_all([order.task._replace(taken=seen)])
            if isinstance(result, WspdfError):
                failure = result
                if not (plan.may_redraw and kind.redraws(order.task, result)):
                    break
            elif (identity := kind.identity(result[0])) is None or identity not in seen:
                seen.add(identity)
                return result
            else:
                repeat = result
                if self._source(order) in self._used_up:
                    break
        if repeat is None:
            raise failure
        self._used_up.add(self._source(order))
        self.repeats[order.selection, kind.name] += 1
        return repeat

    def _source(self, order: Order) -> Hashable:
        """What its puzzle is made from: equal for those that run out of new ones together."""
        words = None if self.plan.may_redraw else order.task.answers
        return order.selection, order.task.kind, order.task.options.level, words


def _on_repeats(puzzles: Sequence[Puzzle], repeats: int) -> Note:
    kind = registry.get(puzzles[0].kind)
    return Note(
        "No more different {kinds} were found, so {repeats} of the {total:,} "
        "{repeat} an earlier one. {advice}",
        code="repeats",
        rank=Rank.CHANGED,
        kinds=kind.nouns[1],
        repeats=repeats,
        total=len(puzzles),
        repeat="repeats" if repeats == 1 else "repeat",
        advice=kind.variety,
    )
