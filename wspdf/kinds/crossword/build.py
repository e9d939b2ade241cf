"""From a list of answers to a finished crossword."""

from collections.abc import Sequence
from random import Random

from wspdf.core import language, limits
from wspdf.core.alphabet import plain
from wspdf.core.diagnostics import Note, WspdfError, quote, some
from wspdf.core.numbering import clue_order, numbered
from wspdf.core.puzzle import Cell, Entry, Puzzle
from wspdf.core.wordlist import Answer
from wspdf.kinds.crossword.board import Board, bits
from wspdf.kinds.crossword.body import Body, with_given
from wspdf.kinds.crossword.diagonals import DiagonalGuard
from wspdf.kinds.crossword.fillin import givens
from wspdf.kinds.crossword.search import arrange

_OR_GO_ON = "or use --allow-unplaced to go on without"


def build(
    answers: Sequence[Answer],
    rng: Random,
    *,
    lang: str,
    blocked: frozenset[tuple[str, ...]],
    allow_unplaced: bool = False,
) -> tuple[Puzzle, tuple[Note, ...]]:
    """A connected crossword with no title. ``blocked`` holds words as plain cells."""
    _check_limits(answers)
    if not allow_unplaced:
        _check_room(answers)
    linked = _largest_group(answers)
    left_out = {i: _why_apart(i, answers) for i in range(len(answers)) if i not in linked}
    if left_out and not allow_unplaced:
        raise _apart_error(answers, left_out)
    chosen = [answers[i] for i in sorted(linked)]
    letters: dict[str, int] = {}
    words = [[letters.setdefault(cell, len(letters)) for cell in a.cells] for a in chosen]
    guard = DiagonalGuard([[plain(cell, lang) for cell in a.cells] for a in chosen], blocked)
    board = arrange(words, rng, guard)
    if unplaced := [i for i, start in zip(sorted(linked), board.start, strict=True) if not start]:
        if not allow_unplaced:
            raise _no_room_error([answers[i].text for i in unplaced], board)
        left_out |= dict.fromkeys(unplaced, "found no place to cross another word")
    notes = tuple(
        Note(f"{quote(answers[i].text)} {why}, so it is left out.", word=answers[i].text)
        for i, why in sorted(left_out.items())
    )
    puzzle = _puzzle(board, chosen, lang)
    if not any(entry.clue for entry in puzzle.entries):
        puzzle = with_given(puzzle, givens(puzzle))
    return puzzle, notes


def _check_limits(answers: Sequence[Answer]) -> None:
    if len(answers) > limits.PUZZLE_WORDS:
        raise WspdfError(
            f"{len(answers):,} words are over the limit of {limits.PUZZLE_WORDS:,} in a puzzle.",
            "Split the list, or draw some of it with --pick.",
        )
    for answer in answers:
        if len(answer.cells) > limits.GRID_SIDE:
            raise WspdfError(
                f"{quote(answer.text)} is over the limit of {limits.GRID_SIDE} letters.",
                "Shorten it.",
                word=answer.text,
            )
    if len(answers) < 2 or all(len(answer.cells) < 2 for answer in answers):
        texts = [answer.text for answer in answers]
        raise WspdfError(
            "A crossword needs at least two words of two or more letters, "
            f"and the list has {'only ' + some(texts) if texts else 'none'}.",
            "Add more words.",
            word=texts[0] if texts else "",
        )


def _check_room(answers: Sequence[Answer]) -> None:
    if (letters := sum(len(answer.cells) for answer in answers)) > limits.GRID_SIDE**2:
        raise WspdfError(
            f"The words have {letters:,} letters, too many for a grid at the limit of "
            f"{limits.GRID_SIDE} squares a side.",
            "Split the list, or draw some of it with --pick.",
        )


def _largest_group(answers: Sequence[Answer]) -> set[int]:
    """The most answers that shared letters link together. Of equal groups, the first."""
    holders: dict[str, list[int]] = {}
    crossable = [i for i, answer in enumerate(answers) if len(answer.cells) > 1]
    for i in crossable:
        for cell in answers[i].cells:
            holders.setdefault(cell, []).append(i)
    largest: set[int] = set()
    for first in crossable:
        group, fresh = {first}, [first]
        while fresh:
            for cell in answers[fresh.pop()].cells:
                reached = set(holders.pop(cell, ())) - group
                group |= reached
                fresh += reached
        largest = max(largest, group, key=len)
    return largest


def _why_apart(index: int, answers: Sequence[Answer]) -> str:
    if len(answers[index].cells) < 2:
        return "is too short for a crossword"
    return "shares no letter with the other words"


def _apart_error(answers: Sequence[Answer], reasons: dict[int, str]) -> WspdfError:
    texts = [answers[i].text for i in reasons]
    if len(texts) == 1:
        message = f"{quote(texts[0])} {next(iter(reasons.values()))}, so it cannot cross any."
    else:
        message = (
            f"{some(texts, 20)} cannot cross the other words: "
            "each needs two or more letters, and one of them in common with the rest."
        )
    them = "it" if len(texts) == 1 else "them"
    hint = f"Remove {them}, add a word that links {them} to the rest, {_OR_GO_ON} {them}."
    return WspdfError(message, hint, word=texts[0])


def _no_room_error(texts: Sequence[str], board: Board) -> WspdfError:
    them = "it" if len(texts) == 1 else "them"
    if sum(map(len, board.words)) > limits.GRID_SIDE**2 // 3:
        return WspdfError(
            f"The grid reached the limit of {limits.GRID_SIDE} squares a side "
            f"with no room for {some(texts)}.",
            f"Split the list, draw some of it with --pick, {_OR_GO_ON} {them}.",
            word=texts[0],
        )
    return WspdfError(
        f"No place was found for {some(texts, 10)} to cross another word: "
        "the letters in common are taken or too close together.",
        f"Add a longer word or two with the same letters, {_OR_GO_ON} {them}.",
        word=texts[0],
    )


def _puzzle(board: Board, answers: Sequence[Answer], lang: str) -> Puzzle:
    """The board cropped, turned if it is taller than wide, and mirrored for right to left."""
    entries = []
    for word in bits(board.placed):
        row, col, is_down = board.position(word)
        text, cells, clue, _, *more = answers[word]
        entries.append(
            Entry(text, cells, row, col, "D" if is_down else "R", clue, None, False, *more)
        )
    rows, cols = _extent(entries)
    if len(rows) > len(cols):
        turned = {"R": "D", "D": "R"}
        entries = [e._replace(row=e.col, col=e.row, direction=turned[e.direction]) for e in entries]
    if rtl := language.is_rtl(lang):
        entries = [e._replace(col=-e.col, direction=e.direction.replace("R", "L")) for e in entries]
    rows, cols = _extent(entries)
    entries = [e._replace(row=e.row - rows[0], col=e.col - cols[0]) for e in entries]
    letters: dict[Cell, str] = {}
    for entry in entries:
        letters.update(zip(entry.path(), entry.cells, strict=True))
    grid = tuple(tuple(letters.get((r, c)) for c in range(len(cols))) for r in range(len(rows)))
    return Puzzle(
        "crossword", "", grid, tuple(sorted(numbered(entries, rtl), key=clue_order)), lang, Body()
    )


def _extent(entries: Sequence[Entry]) -> tuple[range, range]:
    rows, cols = zip(*(cell for entry in entries for cell in entry.path()), strict=True)
    return range(min(rows), max(rows) + 1), range(min(cols), max(cols) + 1)
