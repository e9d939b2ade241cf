"""What a crossword holds beside its grid and entries."""

from typing import NamedTuple

from wspdf.core.puzzle import Cell, Entry, Puzzle


class Body(NamedTuple):
    given: tuple[Cell, ...] = ()
    """Squares whose letters are printed for the solver."""
    circled: tuple[Cell, ...] = ()
    bars_right: tuple[Cell, ...] = ()
    """Squares with a bar along their right side, which ends a word as a gap does."""
    bars_below: tuple[Cell, ...] = ()
    islands: bool = False
    """The words are meant to stand in separate groups."""
    message: str = ""
    """The solution word."""
    message_squares: tuple[Cell, ...] = ()
    """The squares that spell it, in its own order."""


def body_of(puzzle: Puzzle) -> Body:
    return puzzle.body if isinstance(puzzle.body, Body) else Body()


def with_given(puzzle: Puzzle, given: tuple[Cell, ...]) -> Puzzle:
    return puzzle._replace(body=body_of(puzzle)._replace(given=given))


def bars(puzzle: Puzzle) -> frozenset[tuple[Cell, Cell]]:
    """Neighbouring squares with a bar between them, each pair both ways round."""
    body = body_of(puzzle)
    pairs = [((row, col), (row, col + 1)) for row, col in body.bars_right]
    pairs += [((row, col), (row + 1, col)) for row, col in body.bars_below]
    return frozenset(pairs + [(second, first) for first, second in pairs])


def is_clued(entry: Entry) -> bool:
    """A picture is a clue, just as words are."""
    return bool(entry.clue or entry.picture)


def clue_text(entry: Entry) -> str:
    """The clue where only text can be shown: its picture is then an emoji."""
    return " ".join(filter(None, (entry.picture, entry.clue)))


def is_fill_in(puzzle: Puzzle) -> bool:
    """With no clue at all, the solver is given the words and finds their places."""
    return not any(map(is_clued, puzzle.entries))
