"""Bingo, as the pipeline sees it. A puzzle is one card, and its key is the caller's sheet."""

from collections.abc import Hashable, Sequence

from wspdf.core.options import Options
from wspdf.core.puzzle import Fault, Puzzle
from wspdf.core.record import Record
from wspdf.core.sheet import Sheet
from wspdf.core.wordlist import Word
from wspdf.kinds.bingo import build, present, verify
from wspdf.kinds.contract import Fields, Kind, Made, Task
from wspdf.words.blocked import Blocked


class Bingo(Kind):
    name = "bingo"
    nouns = "bingo card", "bingo cards"

    def suits(self, words: Sequence[Word], options: Options) -> bool:
        """It is a game for the whole class, so it is made only when it is asked for."""
        return False

    def prepare(self, tasks: Sequence[Task]) -> object:
        return build.deal(tasks)

    def build(self, task: Task) -> Made:
        return build.build(task), ()

    def verify(self, puzzle: Puzzle, blocked: Blocked) -> list[Fault]:
        return verify.faults(puzzle)

    def verify_set(self, puzzles: Sequence[Puzzle]) -> list[Fault]:
        return verify.set_faults(puzzles)

    def identity(self, puzzle: Puzzle) -> Hashable:
        return verify.winning_lines(puzzle.grid)

    def sheet(self, puzzle: Puzzle, options: Options) -> Sheet:
        return present.sheet(puzzle, options)

    def key(self, puzzle: Puzzle, options: Options) -> Sheet:
        return present.caller(puzzle, options)

    def shared_answers(self, puzzle: Puzzle) -> Hashable:
        return frozenset((*(entry.text for entry in puzzle.entries), *present.other_calls(puzzle)))

    def fields(self, puzzle: Puzzle) -> Fields:
        others = present.other_calls(puzzle)
        return ({"other_calls": others} if others else {}) | {"grid": puzzle.grid}

    def read(self, puzzle: Puzzle, record: Record) -> Puzzle:
        return puzzle._replace(grid=record.grid(words=True), body=record.texts("other_calls"))


KIND = Bingo()
