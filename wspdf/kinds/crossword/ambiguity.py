"""The verifier's own test that a crossword with no clues has one solution: plain backtracking."""

from collections import Counter

from wspdf.core import progress
from wspdf.core.puzzle import Cell, Puzzle
from wspdf.kinds.crossword.body import body_of

_WORK = 1_000_000

_Word = tuple[str, ...]
_Choices = dict[int, list[_Word]]


def misplaceable(puzzle: Puzzle) -> tuple[int, ...]:
    """The entries that differ in a second solution. Empty if a bounded search finds none."""
    entries = puzzle.entries
    paths = [entry.path() for entry in entries]
    through: dict[Cell, list[tuple[int, int]]] = {}
    for slot, path in enumerate(paths):
        for position, square in enumerate(path):
            through.setdefault(square, []).append((slot, position))
    copies = Counter(entry.cells for entry in entries)
    choices: _Choices = {
        slot: [word for word in copies if len(word) == len(path)] for slot, path in enumerate(paths)
    }
    for square in body_of(puzzle).given:
        for slot, position in through.get(square, ()):
            letter = entries[slot].cells[position]
            choices[slot] = [word for word in choices[slot] if word[position] == letter]

    def write(choices: _Choices, filled: dict[int, _Word], slot: int) -> _Choices:
        """What the open slots can still take, now that this one is filled."""
        word = filled[slot]
        left = {other: words for other, words in choices.items() if other != slot}
        if sum(used == word for used in filled.values()) == copies[word]:
            for other, words in left.items():
                if len(paths[other]) == len(word):
                    left[other] = [w for w in words if w != word]
        for square, letter in zip(paths[slot], word, strict=True):
            for other, position in through[square]:
                if other in left:
                    left[other] = [w for w in left[other] if w[position] == letter]
        return left

    stack: list[tuple[_Choices, dict[int, _Word], int | None]] = [(choices, {}, None)]
    work = 0
    while stack and work < _WORK:
        progress.tick()
        choices, filled, last = stack.pop()
        work += len(entries) + sum(map(len, choices.values())) // 20
        if last is not None:
            choices = write(choices, filled, last)
        if not choices:
            if moved := [slot for slot, word in filled.items() if word != entries[slot].cells]:
                return tuple(sorted(moved))
            continue
        slot = min(choices, key=lambda s: len(choices[s]))
        work += len(choices[slot]) * len(filled) // 20
        # The true word is tried first, since a second solution is usually close to the first.
        for word in sorted(choices[slot], key=entries[slot].cells.__eq__):
            stack.append((choices, {**filled, slot: word}, slot))
    return ()
