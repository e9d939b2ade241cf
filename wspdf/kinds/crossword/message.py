"""The solution word: a message that numbered squares spell, with a square for each letter."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from wspdf.core.alphabet import plain, spell
from wspdf.core.diagnostics import Fix, Text, WspdfError, quote
from wspdf.core.puzzle import Cell, Puzzle
from wspdf.core.wordlist import Answer
from wspdf.kinds.crossword.body import body_of


def letters_of(message: str, answers: Sequence[Answer], lang: str, fold: bool) -> tuple[str, ...]:
    """The message's cells, or an error if the words do not have them all."""
    letters = spell(message, lang, fold)
    if message.strip() and not letters:
        raise WspdfError(
            f"The message {quote(message)} has no letters.", "Write a word.", code="empty-message"
        )
    _check(message, letters, [cell for answer in answers for cell in answer.cells], lang)
    return letters


def _check(message: str, letters: Sequence[str], there: Sequence[str], lang: str) -> None:
    needed, held = Counter(letters), Counter(there)
    if not (missing := needed - held):
        return
    shortages = [
        f"only {held[x]} of the {needed[x]} {x}s" if held[x] else f"no {x}" for x in missing
    ]
    needed, held = (Counter("".join(plain(x, lang) for x in each)) for each in (letters, there))
    folding = Text(" Or use {fix}.", fix=Fix("accents", "fold")) if needed <= held else ""
    raise WspdfError(
        "Each letter of the message {what} needs a square of its own, but the words have {lack}.",
        "Choose another message, or add a word with the missing letters.{folding}",
        code="message-letters",
        what=quote(message),
        lack=", ".join(shortages[:20]) + " and more" * (len(shortages) > 20),
        folding=folding,
    )


def uncrossable(answers: Sequence[Answer], letters: Sequence[str]) -> set[tuple[int, int]]:
    """Letters, as a word and a position, that must not be crossed or the message would run short.

    A crossing makes one square of two letters. They are taken from the words with most to spare.
    """
    kept: set[tuple[int, int]] = set()
    spare = [len(answer.cells) for answer in answers]
    for letter, needed in Counter(letters).items():
        places = [
            (word, at)
            for word, answer in enumerate(answers)
            for at, cell in enumerate(answer.cells)
            if cell == letter
        ]
        for _ in range(2 * needed - len(places) if len(places) > 1 else 0):
            places.remove(place := max(places, key=lambda place: spare[place[0]]))
            spare[place[0]] -= 1
            kept.add(place)
    return kept


def with_message(puzzle: Puzzle, message: str, letters: Sequence[str], rng: Random) -> Puzzle:
    """The squares are spread over the words, and avoid letters that are or may be printed."""
    through: dict[Cell, list[int]] = {}
    for word, entry in enumerate(puzzle.entries):
        for square in entry.path():
            through.setdefault(square, []).append(word)
    _check(message, letters, [puzzle.grid[row][col] or "" for row, col in through], puzzle.lang)
    given, starts = set(body_of(puzzle).given), {(e.row, e.col) for e in puzzle.entries}
    uses: Counter[int] = Counter()

    def drawback(square: Cell) -> tuple[bool, bool, int, float]:
        used = sum(uses[word] for word in through[square])
        return square in given, square in starts, used, rng.random()

    squares = []
    for letter in letters:
        square = min((s for s in through if puzzle.grid[s[0]][s[1]] == letter), key=drawback)
        uses.update(through.pop(square))
        squares.append(square)
    body = body_of(puzzle)._replace(message=message, message_squares=tuple(squares))
    return puzzle._replace(body=body)
