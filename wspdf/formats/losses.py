"""What the writers of other programs' formats share: saying what does not fit."""

from collections.abc import Sequence

from wspdf.core import language
from wspdf.core.diagnostics import Note, WspdfError
from wspdf.core.puzzle import Puzzle

USE_JSON = "Save it as .json, which holds everything."
_FIELDS = {
    "title": "the title",
    "author": "the author",
    "copyright": "the copyright",
    "intro": "the author's note",
    "pupil": "the pupil's name",
    "given": "the given letters",
    "circled": "the circles",
    "message": "the hidden message",
}


def only_puzzle(puzzles: Sequence[Puzzle], file: str) -> Puzzle:
    """``file`` is the start of a sentence, such as "A .puz file"."""
    if len(puzzles) != 1:
        raise WspdfError(
            f"{file} holds one puzzle, not {len(puzzles):,}.",
            "Write each to a file of its own, or use .json.",
        )
    return puzzles[0]


def only_crossword(puzzles: Sequence[Puzzle], file: str) -> Puzzle:
    puzzle = only_puzzle(puzzles, file)
    if puzzle.kind != "crossword":
        raise WspdfError(f"{file} cannot hold a word search.", "Use .json or .ipuz.")
    return puzzle


def left_out(
    puzzle: Puzzle, file: str, held: Sequence[str], more: Sequence[str] = ()
) -> list[Note]:
    """A note on all that the puzzle has beyond the fields that are ``held``."""
    lost = [
        what
        for name, what in _FIELDS.items()
        if name not in held and (getattr(puzzle, name, None) or getattr(puzzle.body, name, None))
    ]
    if puzzle.lang != language.infer([entry.text for entry in puzzle.entries]):
        lost.append("the language")
    if not (lost := [*lost, *more]):
        return []
    listed = " or ".join(filter(None, (", ".join(lost[:-1]), lost[-1])))
    return [Note(f"{file} does not hold {listed}. A .json file holds everything.")]
