"""Dealing a list's words onto a set of cards, so that each word is used about equally."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from heapq import nsmallest
from typing import NamedTuple

from wspdf.core.diagnostics import WspdfError
from wspdf.core.puzzle import Puzzle
from wspdf.core.wordlist import Answer
from wspdf.kinds.contract import Task
from wspdf.kinds.lists import entry_of

_CARDS = ((30, 5, 24), (20, 4, 16), (12, 3, 9), (8, 3, 8))
"""The fewest words that suit a card, its side, and how many words it holds."""
_TRIES = 8


class Deal(NamedTuple):
    """The cards of one set."""

    calls: tuple[Answer, ...]
    side: int
    cards: dict[int, list[Answer]]
    """The words of each, by its place in the set."""


Deals = dict[tuple[int | str, ...], Deal]


def deal(tasks: Sequence[Task]) -> Deals:
    sets = defaultdict(list)
    for task in tasks:
        sets[task.seed].append(task)
    return {seed: _deal(members) for seed, members in sets.items()}


def _deal(tasks: Sequence[Task]) -> Deal:
    """Each card takes the least used of its pupil's words, and a new choice of them if it can."""
    calls = tuple(dict.fromkeys(answer for task in tasks for answer in task.answers))
    usual = min(max(*(len(task.answers) for task in tasks), _CARDS[-1][0]), len(calls))
    side, count = next(((s, n) for fewest, s, n in _CARDS if usual >= fewest), (0, 0))
    rng, uses, seen, cards = tasks[0].set_rng(), Counter[Answer](), set(), {}
    for task in tasks:
        own = set(task.answers)
        pool = task.answers if len(own) >= count else calls
        for _ in range(_TRIES):
            card = nsmallest(count, pool, key=lambda a: (a not in own, uses[a], rng.random()))
            if frozenset(card) not in seen:
                break
        seen.add(frozenset(card))
        uses.update(card)
        cards[task.index] = card
    return Deal(calls, side, cards)


def build(task: Task) -> Puzzle:
    """The entries are the pupil's words. The body holds the other words that are called."""
    calls, side, cards = task.prepared[task.seed]
    if not side:
        raise WspdfError(
            f"A bingo card needs {_CARDS[-1][0]} words or more, and there are {len(calls)}.",
            "Add words, or leave bingo out.",
            code="too-few",
        )
    card = cards[task.index]
    squares: list[str | None] = [each.text for each in task.rng().sample(card, len(card))]
    if len(squares) < side * side:
        squares.insert(len(squares) // 2, None)
    grid = tuple(tuple(squares[row * side : (row + 1) * side]) for row in range(side))
    own = dict.fromkeys((*task.answers, *card))
    others = tuple(answer.text for answer in calls if answer not in own)
    return Puzzle("bingo", "", grid, tuple(map(entry_of, own)), task.lang, others)
