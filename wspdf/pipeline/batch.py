"""From word lists to a batch of different, verified puzzles."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wspdf.core import language, limits, seeds
from wspdf.core.diagnostics import Note, OptionError, WspdfError, quote
from wspdf.core.options import SPECS, Options
from wspdf.core.puzzle import Kind, Puzzle
from wspdf.core.wordlist import Pupil, Word, WordList
from wspdf.pipeline import kinds, recipe, remarks
from wspdf.pipeline.pool import Pool
from wspdf.pipeline.recipe import Recipe
from wspdf.pipeline.workers import Workers
from wspdf.words import reading

_ATTEMPTS = 25


class Batch(NamedTuple):
    puzzles: list[Puzzle]
    notes: list[Note]
    seed: int


class _Order(NamedTuple):
    pool: Pool
    recipe: Recipe
    title: str
    pupil: str
    redraw: bool


def make(
    kind: Kind,
    lists: Sequence[WordList],
    options: Options,
    workers: Workers,
    *,
    pupils: Sequence[Pupil] = (),
    redraw: bool = True,
) -> Batch:
    """``pupils`` stands in for the roster file. ``redraw`` lets a bad pick be drawn again."""
    _check_kind(kind, options)
    seed = seeds.draw_seed() if options.seed is None else options.seed
    notes: list[Note] = []
    if options.names:
        from wspdf.words.roster import read_roster

        pupils, found = read_roster(options.names, options)
        notes += found
    if (total := len(lists) * (len(pupils) or options.count)) > limits.PUZZLES:
        raise WspdfError(
            f"{total:,} puzzles is over the limit of {limits.PUZZLES:,}.", "Make them in parts."
        )
    if any(pupil.level for pupil in pupils) and (kind == "crossword" or options.directions):
        why = "A crossword has no levels" if kind == "crossword" else "--directions was given"
        notes.append(Note(f"{why}, so the roster's levels do not set the directions."))
    template = Recipe(kind, (), options, "", (), block_list(options, notes))
    if options.shape:
        from wspdf.kinds.wordsearch import shapes

        template = template._replace(shape=shapes.load(options.shape))
    try:
        bonus = reading.read_entries(options.bonus).lists[0].words if options.bonus else ()
    except WspdfError as error:
        raise error.at("--bonus") from None
    orders: list[_Order] = []
    for each in lists:
        orders += _orders(each, bonus, template, seed, pupils, redraw, notes)
    if options.size:
        orders = _sized(orders, options.size)
    puzzles = _puzzles(orders, seed, workers, notes)
    return Batch(puzzles, list(dict.fromkeys(notes)), seed)


def block_list(options: Options, notes: list[Note]) -> tuple[str, ...]:
    """The words of the user's own ``block`` files."""
    plain = Options(split="words", headings="marked", encoding=options.encoding)
    words: list[str] = []
    for path in options.block:
        read = reading.read_file(path, plain)
        words += (word.text for each in read.lists for word in each.words)
        notes += read.notes
    return tuple(words)


def _check_kind(kind: Kind, options: Options) -> None:
    for name in options.differences("puzzle", "sheet"):
        if SPECS[name].kind not in ("", kind):
            raise OptionError(
                f"{SPECS[name].flag} does not apply to a {kinds.NAMES[kind][0]}.", "Leave it out."
            )


def _orders(
    source: WordList,
    bonus: Sequence[Word],
    template: Recipe,
    seed: int,
    pupils: Sequence[Pupil],
    redraw: bool,
    notes: list[Note],
) -> list[_Order]:
    options, kind = template.options, template.kind
    lang = options.lang or language.infer([word.text for word in source.words[:5000]])
    pool = Pool(source, bonus, options, lang)
    notes += [*pool.notes, *remarks.on_language(lang, options)]
    if kind == "crossword":
        notes += remarks.on_clues(pool)
    title = source.title or language.phrases(lang)[kind] if options.title is None else options.title
    # Named after the list and not its position, so that other lists do not change its puzzles.
    name = (seed, kind, *(word.text for word in source.words[:30]))
    levelled = any(pupil.level for pupil in pupils)
    answers = () if options.pick else pool.spelt(pool.words)
    orders = []
    for index, pupil in enumerate(pupils or [Pupil("")] * options.count):
        if options.pick and not (levelled and index):
            answers = pool.spelt(pool.draw(seeds.stream(*name, "pick", index)))
        own = replace(options, level=pupil.level) if pupil.level else options
        made = template._replace(answers=answers, options=own, lang=lang, stream=(*name, index))
        orders.append(_Order(pool, made, title, pupil.name, redraw and not levelled))
    notes += remarks.on_words(
        pool, kind, {id(o.recipe.answers): o.recipe.answers for o in orders}.values()
    )
    return orders


def _sized(orders: list[_Order], size: tuple[int, int]) -> list[_Order]:
    """Try the fullest grid first, so that a size that is too small is refused at once."""
    different = {id(order.recipe.answers): order for order in orders}.values()
    if len(different) == 1:
        return orders
    fullest = max(different, key=lambda order: order.recipe.letters)
    longest = max(len(each.cells) for order in different for each in order.recipe.answers)
    most = fullest.recipe.letters, longest
    if most[0] > size[0] * size[1]:
        [result] = recipe.make_all([fullest.recipe._replace(most=most)])
        if isinstance(result, WspdfError):
            raise _placed(result, fullest, orders)
    return [order._replace(recipe=order.recipe._replace(most=most)) for order in orders]


def _puzzles(orders: list[_Order], seed: int, workers: Workers, notes: list[Note]) -> list[Puzzle]:
    puzzles: list[Puzzle] = []
    seen: set[object] = set()
    numbers: Counter[str] = Counter()
    results = workers.map("Making", recipe.make_all, [order.recipe for order in orders])
    for order, result in zip(orders, results, strict=True):
        for attempt in range(1, _ATTEMPTS + 1):
            failed = isinstance(result, WspdfError)
            if failed and not (order.redraw and recipe.may_redraw(order.recipe)):
                break
            if not isinstance(result, WspdfError) and result[0].grid not in seen:
                break
            [result] = recipe.make_all([_again(order, attempt)])
        if isinstance(result, WspdfError):
            raise _placed(result, order, orders)
        puzzle, found = result
        if puzzle.grid in seen:
            raise WspdfError(
                f"Only {len(seen)} different puzzles could be made from these words.",
                "Ask for fewer, or allow more words, room or directions.",
                order.pool.source.source,
            )
        seen.add(puzzle.grid)
        notes += (note.at(order.pool.source.source) for note in found)
        numbers[order.title] += 1
        number = numbers[order.title]
        puzzles.append(
            puzzle._replace(title=order.title, number=number, pupil=order.pupil, seed=seed)
        )
    return puzzles


def _again(order: _Order, attempt: int) -> Recipe:
    again = order.recipe._replace(stream=(*order.recipe.stream, attempt))
    if order.redraw and again.options.pick:
        drawn = order.pool.draw(seeds.stream(*again.stream, "pick"))
        return again._replace(answers=order.pool.spelt(drawn))
    return again


def _placed(error: WspdfError, order: _Order, orders: list[_Order]) -> WspdfError:
    where = order.pool.place_of(error.word)
    if orders[0].pool is not orders[-1].pool and order.pool.source.title:
        where = f"{where}, {quote(order.pool.source.title)}".lstrip(", ")
    return error.at(where)
