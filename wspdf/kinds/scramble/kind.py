"""The scramble, as the pipeline sees it."""

from collections.abc import Hashable, Sequence

from wspdf.core.alphabet import spell
from wspdf.core.diagnostics import Note
from wspdf.core.options import Options
from wspdf.core.puzzle import Entry, Fault, Puzzle
from wspdf.core.record import Record
from wspdf.core.sheet import Sheet
from wspdf.core.wordlist import Answer, Word
from wspdf.kinds.contract import Fields, Kind, Made, Task
from wspdf.kinds.grids import telling_clues
from wspdf.kinds.scramble import build, present, verify
from wspdf.kinds.scramble.body import Body, Jumbled, body_of, jumbled
from wspdf.words.blocked import Blocked


class Scramble(Kind):
    name = "scramble"
    nouns = "scramble", "scrambles"
    options = frozenset({"level", "word_bank"})
    shortest = 2

    def suits(self, words: Sequence[Word], options: Options) -> bool:
        return any(len(set(spell(word.hidden or word.text))) > 2 for word in words)

    def review(
        self, words: Sequence[Word], draws: Sequence[Sequence[Answer]], options: Options
    ) -> Sequence[Note]:
        return telling_clues(draws)

    def build(self, task: Task) -> Made:
        return build.build(task)

    def verify(self, puzzle: Puzzle, blocked: Blocked) -> list[Fault]:
        return verify.faults(puzzle, blocked)

    def sheet(self, puzzle: Puzzle, options: Options) -> Sheet:
        return present.sheet(puzzle, options)

    def key(self, puzzle: Puzzle, options: Options) -> Sheet:
        return present.key(puzzle, options)

    def shared_answers(self, puzzle: Puzzle) -> Hashable:
        return tuple(entry.text for entry in puzzle.entries)

    def fields(self, puzzle: Puzzle) -> Fields:
        return {"word_bank": True} if body_of(puzzle).word_bank else {}

    def entry_fields(self, entry: Entry) -> Fields:
        return {name: value for name, value in jumbled(entry)._asdict().items() if value}

    def read(self, puzzle: Puzzle, record: Record) -> Puzzle:
        return puzzle._replace(body=Body(record.get("word_bank", False)))

    def read_entry(self, entry: Entry, record: Record) -> Entry:
        given = tuple(record.get("given", []))
        if any(type(place) is not int for place in given):
            raise record.error('"given" must hold whole numbers, such as [0].')
        return entry._replace(body=Jumbled(record.letters("letters", needed=True), given))


KIND = Scramble()
