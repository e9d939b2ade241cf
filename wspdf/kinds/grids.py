"""What the kinds that set words in a grid of letters have in common."""

import re
from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, ClassVar

from wspdf.core.diagnostics import Note, Rank, some
from wspdf.core.puzzle import Entry, Puzzle
from wspdf.core.wordlist import Answer
from wspdf.kinds.contract import Fields, Kind

if TYPE_CHECKING:
    from wspdf.core.record import Record

_FAR = -1_000_000


class GridKind(Kind):
    shortest = 2
    directions: ClassVar[tuple[str, ...]]
    """Those in which an entry may run."""

    def identity(self, puzzle: Puzzle) -> Hashable:
        return puzzle.grid

    def entry_fields(self, entry: Entry) -> Fields:
        fields: Fields = {"cells": entry.cells, "row": entry.row, "col": entry.col}
        fields |= {"direction": entry.direction, "clue": entry.clue}
        if entry.number is not None:
            fields["number"] = entry.number
        if entry.bonus:
            fields["bonus"] = True
        return fields

    def read_entry(self, entry: Entry, record: "Record") -> Entry:
        return entry._replace(
            cells=record.letters("cells", needed=True),
            row=record.whole("row", _FAR),
            col=record.whole("col", _FAR),
            direction=record.choice("direction", self.directions),
            number=record.whole("number") if record.has("number") else None,
            bonus=record.get("bonus", False),
        )


def telling_clues(draws: Sequence[Sequence[Answer]]) -> list[Note]:
    """A note on the clues that hold their own answers."""
    texts = list(dict.fromkeys(each.text for draw in draws for each in draw if _tells(each)))
    if not texts:
        return []
    message = f"The clue holds its own answer: {some(texts)}."
    return [Note(message, word=texts[0], code="telling-clue", rank=Rank.ADVICE)]


def _tells(answer: Answer) -> bool:
    text, clue = (answer.hidden or answer.text).casefold(), (answer.clue or "").casefold()
    return text in clue and bool(re.search(rf"(?<!\w){re.escape(text)}(?!\w)", clue))
