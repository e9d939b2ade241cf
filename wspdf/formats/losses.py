"""What the writers of other programs' formats share: saying what does not fit."""

from collections.abc import Sequence

from wspdf.core.diagnostics import Note, Rank, WspdfError
from wspdf.core.guessing import by_letters
from wspdf.core.puzzle import Puzzle
from wspdf.kinds import registry

USE_JSON = "Save it as .json, which holds everything."
ISLANDS = "The words are meant to stand in separate groups."
"""Written among a file's remarks, since no other format has a field for it."""

_FIELDS = {
    "title": "the title",
    "author": "the author",
    "copyright": "the copyright",
    "intro": "the author's note",
    "pupil": "the pupil's name",
    "given": "the given letters",
    "circled": "the circles",
    "bars_right": "the bars",
    "bars_below": "the bars",
    "message": "the hidden message",
}


def only_puzzle(
    puzzles: Sequence[Puzzle], file: str, kinds: Sequence[str] = ("crossword",)
) -> Puzzle:
    """``file`` is the start of a sentence, such as "A .puz file". It holds these ``kinds``."""
    for puzzle in puzzles:
        if puzzle.kind not in kinds:
            raise cannot_hold(file, f"a {registry.get(puzzle.kind).nouns[0]}")
    if len(puzzles) != 1:
        raise WspdfError(
            f"{file} holds one puzzle, not {len(puzzles):,}.",
            "Write each to a file of its own, or use .json.",
            code="one-puzzle",
        )
    return puzzles[0]


def cannot_hold(file: str, what: str, hint: str = USE_JSON) -> WspdfError:
    return WspdfError(f"{file} cannot hold {what}.", hint, code="cannot-hold")


def changed(message: str) -> Note:
    return Note(message, code="format-change", rank=Rank.CHANGED)


def left_out(
    puzzle: Puzzle, file: str, held: Sequence[str], more: Sequence[str] = ()
) -> list[Note]:
    """Notes on all that the puzzle has beyond the fields that are ``held``."""
    lost = [
        what
        for name, what in _FIELDS.items()
        if name not in held and (getattr(puzzle, name, None) or getattr(puzzle.body, name, None))
    ]
    if puzzle.lang != by_letters([entry.text for entry in puzzle.entries]):
        lost.append("the language")
    if any(entry.hidden for entry in puzzle.entries):
        lost.append("the parts of words that take no squares")
    notes = []
    if any(entry.picture for entry in puzzle.entries):
        if puzzle.kind == "crossword":
            notes.append(changed(f"{file} does not hold pictures, so the clues have emoji."))
        else:
            lost.append("the pictures")
    if lost := list(dict.fromkeys([*lost, *more])):
        listed = " or ".join(filter(None, (", ".join(lost[:-1]), lost[-1])))
        message = f"{file} does not hold {listed}. A .json file holds everything."
        notes.append(Note(message, code="not-held", rank=Rank.DROPPED))
    return notes


def with_islands(remarks: str, islands: bool) -> str:
    return f"{remarks} {ISLANDS * islands}".strip()


def without_islands(remarks: str) -> tuple[str, bool]:
    return remarks.replace(ISLANDS, "").strip(), ISLANDS in remarks
