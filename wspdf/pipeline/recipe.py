"""Everything that one puzzle depends on, and the making of it. Workers are sent recipes."""

from typing import TYPE_CHECKING, NamedTuple

from wspdf.core import seeds
from wspdf.core.diagnostics import Note, WspdfError
from wspdf.core.options import Options
from wspdf.core.puzzle import Kind, Puzzle
from wspdf.core.wordlist import Answer
from wspdf.pipeline import kinds
from wspdf.words.blocked import blocked_words

if TYPE_CHECKING:
    from wspdf.kinds.wordsearch.shapes import Shape

Made = tuple[Puzzle, tuple[Note, ...]]


class Recipe(NamedTuple):
    kind: Kind
    answers: tuple[Answer, ...]
    options: Options
    lang: str
    stream: tuple[int | str, ...]
    """What its random choices are named after."""
    block: tuple[str, ...] = ()
    shape: "Shape | None" = None
    most: tuple[int, int] = (0, 0)
    """The most letters, and the longest word, in the batch: advice on size must suit them all."""

    @property
    def letters(self) -> int:
        return sum(len(answer.cells) for answer in self.answers)


def make_all(recipes: list[Recipe]) -> list[Made | WspdfError]:
    """Stops at the first error, unless another draw of words might mend it."""
    results: list[Made | WspdfError] = []
    for recipe in recipes:
        try:
            results.append(make(recipe))
        except WspdfError as error:
            results.append(error)
            if not may_redraw(recipe):
                break
    return results


def may_redraw(recipe: Recipe) -> bool:
    """A few words may fail to cross by bad luck. With many, the cause lies elsewhere."""
    return recipe.kind == "crossword" and 0 < (recipe.options.pick or 0) <= 25


def make(recipe: Recipe) -> Made:
    answers, options, lang = recipe.answers, recipe.options, recipe.lang
    letters = {answer.cells[0] for answer in answers}
    blocked, rng = blocked_words(lang, letters, recipe.block), seeds.stream(*recipe.stream)
    if recipe.kind == "wordsearch":
        from wspdf.kinds.wordsearch.build import build

        puzzle, notes = build(
            answers, options, rng, lang=lang, blocked=blocked, shape=recipe.shape, most=recipe.most
        )
        made = puzzle, tuple(notes)
    else:
        from wspdf.kinds.crossword import build as crossword

        made = crossword.build(
            answers, rng, lang=lang, blocked=blocked, allow_unplaced=options.allow_unplaced
        )
    problems = [fault.message for fault in kinds.faults(made[0], blocked)]
    placed = {entry.text for entry in made[0].entries}
    if not options.allow_unplaced:
        problems += [f'"{each.text}" is missing.' for each in answers if each.text not in placed]
    if problems:
        raise WspdfError(
            f"The puzzle failed its check: {problems[0]}",
            "This is a fault in wspdf. Try another --seed, and please report it.",
        )
    return made
