"""Spelling practice: every word, in the list's own order and spelling. It has no key."""

from wspdf.core.options import Options
from wspdf.core.puzzle import Fault, Puzzle
from wspdf.core.sheet import Handwriting, Item, Sheet
from wspdf.kinds import sheets
from wspdf.kinds.contract import Kind, Made, Task
from wspdf.kinds.lists import entry_faults, entry_of
from wspdf.words.blocked import Blocked


class Practice(Kind):
    name = "practice"
    nouns = "practice sheet", "practice sheets"

    def build(self, task: Task) -> Made:
        entries = tuple(entry_of(answer)._replace(clue=None) for answer in task.answers)
        return Puzzle(self.name, "", (), entries, task.lang), ()

    def verify(self, puzzle: Puzzle, blocked: Blocked) -> list[Fault]:
        return entry_faults(puzzle)

    def sheet(self, puzzle: Puzzle, options: Options) -> Sheet:
        phrases = sheets.phrases(puzzle, options)
        items = tuple(
            Item(entry.text, picture=sheets.illustration(entry), entry=at)
            for at, entry in enumerate(puzzle.entries)
        )
        headings = phrases["look"], phrases["trace"], phrases["cover_and_write"]
        lines = Handwriting(items, 2, headings)
        return sheets.sheet(puzzle, options, [lines], phrases["look_trace_cover_write"])


KIND = Practice()
