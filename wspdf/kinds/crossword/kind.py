"""The crossword, as the pipeline sees it."""

from collections.abc import Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import TYPE_CHECKING

from wspdf.core.alphabet import spell
from wspdf.core.diagnostics import Note, Rank, Text, WspdfError, as_note, quote, some
from wspdf.core.numbering import numbered
from wspdf.core.options import Options
from wspdf.core.puzzle import Fault, Puzzle
from wspdf.core.wordlist import Answer, Word
from wspdf.kinds.contract import Fields, Made, Task
from wspdf.kinds.crossword.body import Body, body_of, is_fill_in, with_given
from wspdf.kinds.grids import GridKind, telling_clues
from wspdf.words.blocked import Blocked

if TYPE_CHECKING:
    from wspdf.core.record import Record
    from wspdf.core.sheet import Sheet

_SQUARES = ("given", "circled", "bars_right", "bars_below", "message_squares")


class Crossword(GridKind):
    name = "crossword"
    nouns = "crossword", "crosswords"
    options = frozenset(
        {"size", "message", "allow_unplaced", "islands", "hints", "example", "word_bank"}
    )
    directions = "R", "L", "D"
    in_packet = MappingProxyType({"islands": True})
    variety = Text("More words, or longer ones, can cross in more ways.")
    has_filler = False

    def suits(self, words: Sequence[Word], options: Options) -> bool:
        return sum(len(spell(word.hidden or word.text)) >= self.shortest for word in words) > 1

    def needs_picture(self, word: Word, options: Options) -> bool:
        return options.pictures and not word.clue

    def review(
        self, words: Sequence[Word], draws: Sequence[Sequence[Answer]], options: Options
    ) -> Sequence[Note]:
        bare = [word.text for word in words if not (word.clue or word.picture)]
        if len(bare) == len(words):
            message = "There are no clues, so the crossword is a fill-in puzzle."
            return [Note(message, code="fill-in", rank=Rank.CHANGED)]
        if bare:
            raise WspdfError(
                f"There is no clue for {some(bare)}.",
                'Write each line as "word: clue"; or remove every clue, for a fill-in puzzle.',
                word=bare[0],
                code="no-clue",
            )
        return telling_clues(draws)

    def build(self, task: Task) -> Made:
        from wspdf.kinds.crossword.build import build

        def built(options: Options) -> Made:
            rng, blocked = task.rng(), task.blocked
            return build(
                task.answers, options, rng, lang=task.lang, blocked=blocked, taken=task.taken
            )

        try:
            return built(task.options)
        except WspdfError as error:
            if not task.in_packet or as_note(error).code != "message-letters":
                raise
        puzzle, notes = built(replace(task.options, message=""))
        message = quote(task.options.message)
        told = f"The words lack letters of {message}, so the crossword has no solution word."
        return puzzle, [*notes, Note(told, code="no-solution-word", rank=Rank.DROPPED)]

    def redraws(self, task: Task, error: WspdfError) -> bool:
        """A few words may fail to cross by bad luck. With many, the cause lies elsewhere."""
        by_chance = as_note(error).code in ("cannot-cross", "too-small", "message-letters")
        return by_chance and len(task.answers) <= 25

    def verify(self, puzzle: Puzzle, blocked: Blocked) -> list[Fault]:
        from wspdf.kinds.crossword.verify import faults

        return faults(puzzle, blocked)

    def mended(self, puzzle: Puzzle) -> Made:
        from wspdf.kinds.crossword.fillin import givens

        if body_of(puzzle).given or not is_fill_in(puzzle) or not (given := givens(puzzle)):
            return puzzle, ()
        message = "With no clues there were several solutions, so some letters are given."
        return with_given(puzzle, given), [Note(message, code="givens", rank=Rank.CHANGED)]

    def sheet(self, puzzle: Puzzle, options: Options) -> "Sheet":
        from wspdf.kinds.crossword.present import sheet

        return sheet(puzzle, options)

    def key(self, puzzle: Puzzle, options: Options) -> "Sheet":
        from wspdf.kinds.crossword.present import key

        return key(puzzle, options)

    def json_version(self, puzzle: Puzzle) -> int:
        return 1 if body_of(puzzle)._replace(given=(), circled=()) == Body() else 2

    def fields(self, puzzle: Puzzle) -> Fields:
        body = {name: value for name, value in body_of(puzzle)._asdict().items() if value}
        return body | {"grid": puzzle.grid}

    def read(self, puzzle: Puzzle, record: "Record") -> Puzzle:
        grid, entries = record.grid(), puzzle.entries
        unnumbered = [entry for entry in entries if entry.number is None]
        if 0 < len(unnumbered) < len(entries):
            raise record.error(
                f'{quote(unnumbered[0].text)} has no "number".', "Number every entry, or none."
            )
        if unnumbered:
            entries = numbered(entries, rtl=any(entry.direction == "L" for entry in entries))
        squares = {name: record.squares(name, grid) for name in _SQUARES}
        body = Body(islands=record.get("islands", False), message=record.text("message"), **squares)
        return puzzle._replace(grid=grid, entries=entries, body=body)


KIND = Crossword()
