"""The matching sheet, as the pipeline sees it. An entry's body is the slot of its clue."""

from collections.abc import Hashable, Sequence

from wspdf.core.diagnostics import Note, WspdfError
from wspdf.core.options import Options
from wspdf.core.puzzle import Entry, Fault, Puzzle
from wspdf.core.record import Record
from wspdf.core.sheet import Sheet
from wspdf.core.wordlist import Answer, Word
from wspdf.kinds.contract import Fields, Kind, Made, Task
from wspdf.kinds.grids import telling_clues
from wspdf.kinds.matching import build, present, verify
from wspdf.words.blocked import Blocked


class Matching(Kind):
    name = "matching"
    nouns = "matching sheet", "matching sheets"

    def suits(self, words: Sequence[Word], options: Options) -> bool:
        return len(words) > 1 and all(word.clue or word.picture for word in words)

    def needs_picture(self, word: Word, options: Options) -> bool:
        return options.pictures and not word.clue

    def review(
        self, words: Sequence[Word], draws: Sequence[Sequence[Answer]], options: Options
    ) -> Sequence[Note]:
        for draw in draws if not options.pick else ():  # a bad pick is drawn again
            build.matchable(draw, options.pictures)
        return telling_clues(draws)

    def build(self, task: Task) -> Made:
        return build.build(task), ()

    def redraws(self, task: Task, error: WspdfError) -> bool:
        return len(task.answers) > 1

    def verify(self, puzzle: Puzzle, blocked: Blocked) -> list[Fault]:
        return verify.faults(puzzle)

    def sheet(self, puzzle: Puzzle, options: Options) -> Sheet:
        return present.sheet(puzzle, options)

    def key(self, puzzle: Puzzle, options: Options) -> Sheet:
        return present.key(puzzle, options)

    def shared_answers(self, puzzle: Puzzle) -> Hashable:
        return tuple(entry._replace(body=None) for entry in puzzle.entries)

    def entry_fields(self, entry: Entry) -> Fields:
        return {"slot": entry.body}

    def read_entry(self, entry: Entry, record: Record) -> Entry:
        return entry._replace(body=record.whole("slot"))


KIND = Matching()
