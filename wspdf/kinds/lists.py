"""What the kinds that have no grid of letters have in common."""

from wspdf.core.alphabet import identity, spell
from wspdf.core.diagnostics import quote
from wspdf.core.puzzle import Entry, Fault, Puzzle
from wspdf.core.wordlist import Answer


def entry_of(answer: Answer) -> Entry:
    return Entry(
        answer.text, answer.cells, clue=answer.clue, picture=answer.picture, hidden=answer.hidden
    )


def entry_faults(puzzle: Puzzle) -> list[Fault]:
    """Each word is there once, and its cells spell it."""
    faults, first = [], dict[str, int]()
    for at, entry in enumerate(puzzle.entries):
        if (earlier := first.setdefault(identity(entry.text, puzzle.lang), at)) != at:
            faults.append(Fault(f"{quote(entry.text)} is listed twice.", (earlier, at)))
        word = entry.hidden or entry.text
        if entry.cells not in (spell(word, puzzle.lang), spell(word, puzzle.lang, fold=True)):
            faults.append(Fault(f"The cells of {quote(entry.text)} do not spell it.", (at,)))
    return faults
