"""Jumbling a list, and choosing the help that each level gets."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

from wspdf.core.diagnostics import Note, Rank, WspdfError, quote, some
from wspdf.core.puzzle import Entry, Puzzle
from wspdf.core.wordlist import Answer
from wspdf.kinds.contract import Made, Task
from wspdf.kinds.lists import entry_of
from wspdf.kinds.scramble.body import Body, Jumbled
from wspdf.words import guard

Cells = tuple[str, ...]

_WHY = "every other order of the letters is the same, another listed word, or rude"


def build(task: Task) -> Made:
    """The order of the words is the set's, so that one key serves a class."""
    rng, level, fold = task.rng(), task.options.level, task.options.accents == "fold"
    anagrams = defaultdict(list)
    for answer in task.answers:
        anagrams[tuple(sorted(answer.cells))].append(answer.cells)
    listed = [answer.cells for answer in task.answers]
    entries, left_out = [], []
    for answer in task.set_rng().sample(task.answers, len(task.answers)):
        text, rivals = answer.hidden or answer.text, anagrams[tuple(sorted(answer.cells))]
        if words := guard.scrambled(text, task.lang, rng, listed, task.block, fold):
            given = _given(answer.cells, rivals, level == "easy", task)
            entries.append(_entry(answer, Jumbled(tuple(chain(*words)), given), task))
        else:
            left_out.append(answer.text)
    if not entries:
        message = f"{some(left_out)} cannot be scrambled: {_WHY}."
        raise WspdfError(message, "Add longer words.", word=left_out[0], code="no-scramble")
    unclued = not all(entry.clue or entry.picture for entry in entries)
    body = Body(word_bank=level == "easy" or (level == "medium" and unclued))
    notes = [
        Note(
            f"The scramble leaves out {quote(text)}: {_WHY}.",
            word=text,
            code="not-scrambled",
            rank=Rank.DROPPED,
        )
        for text in left_out
    ]
    return Puzzle("scramble", "", (), tuple(entries), task.lang, body), notes


def _entry(answer: Answer, body: Jumbled, task: Task) -> Entry:
    """An expert gets no clue, and a picture that was asked for stands in for one."""
    bare = task.options.level == "expert" or (task.options.pictures and answer.picture)
    return entry_of(answer)._replace(clue=None if bare else answer.clue, body=body)


def _given(cells: Cells, anagrams: Sequence[Cells], initial: bool, task: Task) -> tuple[int, ...]:
    """The fewest letters that tell a word from its anagrams; and for beginners, the first."""
    given = {0} if initial and len(cells) > 3 else set()

    def rivals(places: set[int]) -> int:
        return sum(
            each != cells and all(each[at] == cells[at] for at in places) for each in anagrams
        )

    def rude(places: set[int]) -> bool:
        shown = [cell if at in places else None for at, cell in enumerate(cells)]
        return len(places) > 1 and guard.masks_rude(shown, task.lang, task.block)

    while left := rivals(given):
        choices = (given | {at} for at in range(len(cells)))
        useful = [places for places in choices if rivals(places) < left]
        given = min(useful, key=lambda places: (rude(places), rivals(places)))
    if initial and rude(given):
        return _given(cells, anagrams, False, task)
    return tuple(sorted(given))
