"""The word search, as the pipeline sees it."""

from collections.abc import Collection, Iterator, Sequence
from typing import TYPE_CHECKING

from wspdf.core.diagnostics import Mention, Note, Rank, Text, some
from wspdf.core.options import Options
from wspdf.core.puzzle import STEPS, Fault, Puzzle
from wspdf.core.wordlist import Answer, Word
from wspdf.kinds.contract import Fields, Made, Task
from wspdf.kinds.grids import GridKind, telling_clues
from wspdf.kinds.wordsearch.body import Body, body_of
from wspdf.words.blocked import Blocked

if TYPE_CHECKING:
    from wspdf.core.record import Record
    from wspdf.core.sheet import Sheet


class WordSearch(GridKind):
    name = "wordsearch"
    nouns = "word search", "word searches"
    options = frozenset(
        {"level", "directions", "size", "scale", "no_overlap", "shape", "message", "bonus"}
        | {"list", "hints", "example", "word_bank"}
    )
    directions = tuple(STEPS)
    variety = Text(
        "More words, a larger {size} or a harder {level} gives more.",
        size=Mention("size"),
        level=Mention("level"),
    )

    def needs_picture(self, word: Word, options: Options) -> bool:
        return options.list == "pictures"

    def review(
        self, words: Sequence[Word], draws: Sequence[Sequence[Answer]], options: Options
    ) -> Sequence[Note]:
        notes = telling_clues(draws) if options.list == "clues" else []
        if pairs := list(dict.fromkeys(pair for draw in draws for pair in _nested(draw))):
            message = f"Some words are inside others, yet have cells of their own: {some(pairs)}."
            notes.append(Note(message, code="nested", rank=Rank.HARMLESS))
        return notes

    def built_in(self, option: str) -> Collection[str]:
        from wspdf.kinds.wordsearch import shapes

        return shapes.NAMES if option == "shape" else ()

    def prepare(self, tasks: Sequence[Task]) -> object:
        """The shape, and the most letters and the longest word: advice on size must suit all."""
        shape, most, options = None, (0, 0), tasks[0].options
        if options.shape:
            from wspdf.kinds.wordsearch import shapes

            shape = shapes.load(options.shape)
        if options.size:
            different = {id(task.answers): task for task in tasks}.values()
            longest = max(len(each.cells) for task in different for each in task.answers)
            most = max(task.letters for task in different), longest
        return shape, most

    def build(self, task: Task) -> Made:
        from wspdf.kinds.wordsearch.build import build

        shape, most = task.prepared
        return build(
            task.answers,
            task.options,
            task.rng(),
            lang=task.lang,
            blocked=task.blocked,
            shape=shape,
            most=most,
        )

    def verify(self, puzzle: Puzzle, blocked: Blocked) -> list[Fault]:
        from wspdf.kinds.wordsearch.verify import faults

        return faults(puzzle, blocked)

    def sheet(self, puzzle: Puzzle, options: Options) -> "Sheet":
        from wspdf.kinds.wordsearch.present import sheet

        return sheet(puzzle, options)

    def key(self, puzzle: Puzzle, options: Options) -> "Sheet":
        from wspdf.kinds.wordsearch.present import key

        return key(puzzle, options)

    def json_version(self, puzzle: Puzzle) -> int:
        return 1

    def fields(self, puzzle: Puzzle) -> Fields:
        body = {name: value for name, value in body_of(puzzle)._asdict().items() if value}
        return body | {"grid": puzzle.grid}

    def read(self, puzzle: Puzzle, record: "Record") -> Puzzle:
        directions = record.choices("directions", self.directions, "A direction")
        body = Body(directions, record.text("message"), record.letters("message_cells"))
        return puzzle._replace(grid=record.grid(), body=body)


def _nested(answers: Sequence[Answer]) -> Iterator[str]:
    """Such as "ball in balloon", for each word that can be read inside another."""
    spelt = [f"|{'|'.join(answer.cells)}|" for answer in answers]
    backwards = [f"|{'|'.join(answer.cells[::-1])}|" for answer in answers]
    every = " ".join(spelt + backwards)
    for index, word in enumerate(spelt):
        if every.count(word) > 1 + (word == backwards[index]):
            for other, answer in enumerate(answers):
                equal = len(answer.cells) == len(answers[index].cells)
                if (word in spelt[other] or word in backwards[other]) and (
                    other > index or not equal
                ):
                    yield f"{answers[index].text} in {answer.text}"
                    break


KIND = WordSearch()
