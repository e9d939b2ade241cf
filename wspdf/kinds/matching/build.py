"""Setting each word's clue in the right-hand column, never opposite it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from wspdf.core.diagnostics import WspdfError, quote, some
from wspdf.core.puzzle import Entry, Puzzle
from wspdf.core.wordlist import Answer
from wspdf.kinds.contract import Task
from wspdf.kinds.lists import entry_of

_MOST_IN_GROUP = 12
"""More lines than this are a tangle, and may not fit on one page."""


def build(task: Task) -> Puzzle:
    entries = matchable(task.answers, task.options.pictures)
    rng, groups = task.rng(), -(-len(entries) // _MOST_IN_GROUP)
    ends = pairwise(len(entries) * n // groups for n in range(groups + 1))
    slots = [slot for start, end in ends for slot in _shuffled(range(start, end), rng)]
    placed = tuple(entry._replace(body=slot) for entry, slot in zip(entries, slots, strict=True))
    return Puzzle("matching", "", (), placed, task.lang)


def matchable(answers: Sequence[Answer], pictures: bool) -> list[Entry]:
    """The entries with what the sheet shows of each, or an error if that cannot tell them apart."""
    entries = [entry_of(answer) for answer in answers]
    if pictures:  # the picture is the clue, unless two words have the same one
        uses = Counter(entry.picture for entry in entries)
        entries = [
            e._replace(clue=None) if e.picture and uses[e.picture] == 1 else e for e in entries
        ]
    _check(entries)
    return entries


def _check(entries: Sequence[Entry]) -> None:
    if bare := [entry.text for entry in entries if not (entry.clue or entry.picture)]:
        raise WspdfError(
            f"A matching sheet needs a clue or a picture, and there is none for {some(bare)}.",
            'Write each line as "word: clue".',
            word=bare[0],
            code="no-clue",
        )
    if len(entries) < 2:
        raise WspdfError("A matching sheet needs two words or more.", "Add words.", code="too-few")
    alike = defaultdict(list)
    for entry in entries:
        alike[" ".join((entry.clue or "").casefold().split()), entry.picture].append(entry)
    for first, *others in alike.values():
        if others:
            what = f"clue, {quote(first.clue)}" if first.clue else f"picture, {first.picture}"
            raise WspdfError(
                f"{some([each.text for each in (first, *others)])} have the same {what}, "
                "so they cannot be matched.",
                "Give each a clue of its own.",
                word=others[0].text,
                code="same-clue",
            )


def _shuffled(places: range, rng: Random) -> list[int]:
    """One cycle through them all, so that none stays and the group does not fall into parts."""
    cycle = rng.sample(places, len(places))
    following = dict(pairwise([*cycle, cycle[0]]))
    return [following[place] for place in places]
