"""The puzzles of each chapter. They depend on that chapter alone, and not on where it stands."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from wspdf.book import wording
from wspdf.book.dealing import Dealer
from wspdf.book.plan import ChapterPlan, Plan
from wspdf.core import language, limits, seeds
from wspdf.core.alphabet import identity
from wspdf.core.diagnostics import Note, WspdfError, quote
from wspdf.core.options import Options
from wspdf.core.puzzle import Grid, Kind, Puzzle
from wspdf.core.wordlist import Answer, WordList
from wspdf.pipeline import batch, remarks
from wspdf.pipeline.batch import Batch
from wspdf.pipeline.pool import Pool
from wspdf.pipeline.workers import Workers
from wspdf.words import reading

_DEALS = 25


class Chapter(NamedTuple):
    title: str
    plan: ChapterPlan
    puzzles: tuple[Puzzle, ...]
    """Numbered through the book."""


def make(
    plan: Plan, lists: Sequence[Sequence[WordList]], workers: Workers, notes: list[Note]
) -> list[Chapter]:
    """``lists`` has the word lists of each chapter."""
    pairs = list(zip(plan.chapters, lists, strict=True))
    if (total := sum(chapter.options.count * len(own) for chapter, own in pairs)) > limits.PUZZLES:
        raise WspdfError(
            f"{total:,} puzzles is over the limit of {limits.PUZZLES:,}.",
            "Lower count, which is for each list of a chapter.",
            plan.source,
        )
    chapters: list[Chapter] = []
    seen: dict[Grid, Chapter] = {}
    for chapter, own in pairs:
        found: list[Note] = []
        with wording.at(chapter.place):
            chapters.append(_chapter(chapter, own, len(seen) + 1, workers, found))
            _check_new(chapters[-1], seen)
        notes += wording.retold(found, chapter.place)
    return chapters


def _check_new(chapter: Chapter, seen: dict[Grid, Chapter]) -> None:
    for puzzle in chapter.puzzles:
        if earlier := seen.get(puzzle.grid):
            raise WspdfError(
                f"Puzzle {puzzle.number} is the same as one in the chapter {quote(earlier.title)}.",
                "Give this chapter a title, a seed or words of its own.",
            )
        seen[puzzle.grid] = chapter


def _chapter(
    plan: ChapterPlan, lists: Sequence[WordList], first: int, workers: Workers, notes: list[Note]
) -> Chapter:
    if plan.title:  # it names the puzzles too, unless there are several lists to tell apart
        lists = [e._replace(title=(len(lists) > 1 and e.title) or plan.title) for e in lists]
    name = plan.options.seed or 0, plan.kind, plan.title or "", plan.options.level
    options = replace(plan.options, seed=seeds.stream(*name).getrandbits(64))
    if options.pick:
        puzzles = _dealt(plan, lists, options, workers, notes)
    else:
        puzzles, found, _ = batch.make(plan.kind, lists, options, workers)
        notes += found
    titles = {puzzle.title for puzzle in puzzles}
    usual = titles.pop() if len(titles) == 1 else language.phrases(puzzles[0].lang)[plan.kind]
    numbered = (p._replace(number=n, seed=plan.options.seed) for n, p in enumerate(puzzles, first))
    return Chapter(plan.title or usual, plan, tuple(numbered))


def _dealt(
    plan: ChapterPlan,
    lists: Sequence[WordList],
    options: Options,
    workers: Workers,
    notes: list[Note],
) -> list[Puzzle]:
    """Each hand becomes a list of its own, for one puzzle."""
    pools = [_pool(plan, each, options, notes) for each in lists]
    count, size, seed = options.count, options.pick or 0, options.seed or 0
    names = ([word.text for word in each.words[:30]] for each in lists)
    rngs = [seeds.stream(seed, "deck", *name) for name in names]
    dealer = Dealer([pool.words for pool in pools], pools[0].lang, rngs)
    hands: dict[int, list[WordList]] = {}
    for at in sorted(range(len(pools)), key=lambda at: len(pools[at].words)):
        hands[at] = [lists[at]._replace(words=dealer.deal(at, size)) for _ in range(count)]
    puzzles: list[Puzzle] = []
    for at, pool in enumerate(pools):
        # Lists that share their words must not share their grids.
        own = replace(options, count=1, lang=pool.lang, seed=rngs[at].getrandbits(64))
        if plan.kind == "crossword":
            made = _crosswords(hands[at], dealer, at, own, workers)
        else:
            made = [batch.make(plan.kind, hands[at], own, workers)]
        puzzles += (puzzle for each in made for puzzle in each.puzzles)
        notes += _remarks(pool, plan.kind, made)
    notes += _repeats(puzzles)
    return puzzles


def _remarks(pool: Pool, kind: Kind, made: Sequence[Batch]) -> list[Note]:
    """What was said of each hand's words is said once for the whole list."""
    hands = [
        [Answer(e.text, e.cells, e.clue, e.bonus) for e in puzzle.entries]
        for each in made
        for puzzle in each.puzzles
    ]
    whole = list(remarks.on_words(pool, kind, hands))
    openings = tuple(note.message.partition(":")[0] + ":" for note in whole)
    return whole + [n for each in made for n in each.notes if not n.message.startswith(openings)]


def _pool(plan: ChapterPlan, source: WordList, options: Options, notes: list[Note]) -> Pool:
    lang = options.lang or language.infer([word.text for word in source.words[:5000]])
    bonus = reading.read_entries(options.bonus).lists[0].words if options.bonus else ()
    pool = Pool(source, bonus, options, lang)
    notes += [*pool.notes, *remarks.on_language(lang, options)]
    if plan.kind == "crossword":
        notes += remarks.on_clues(pool)
    return pool


def _crosswords(
    hands: list[WordList], dealer: Dealer, deck: int, options: Options, workers: Workers
) -> list[Batch]:
    """A hand whose words will not cross, or that gives a grid for the second time, is redealt."""
    made: dict[Grid, Batch] = {}
    results = list(workers.map("Making", partial(_attempts, options), hands))
    for hand, result in zip(hands, results, strict=True):
        for attempt in range(_DEALS):
            if isinstance(result, Batch) and result.puzzles[0].grid not in made:
                break
            awkward = result.word if isinstance(result, WspdfError) else ""
            dealer.take_back(deck, hand.words, awkward or hand.words[0].text)
            hand = hand._replace(words=dealer.deal(deck, len(hand.words)))
            [result] = _attempts(replace(options, seed=(options.seed or 0) + attempt + 1), [hand])
        if isinstance(result, WspdfError):
            raise result
        if result.puzzles[0].grid in made:
            raise WspdfError(
                f"Only {len(made)} different puzzles could be made from these words.",
                "Ask for fewer, or add words.",
                hand.source,
            )
        made[result.puzzles[0].grid] = result
    return list(made.values())


def _attempts(options: Options, hands: list[WordList]) -> list[Batch | WspdfError]:
    results: list[Batch | WspdfError] = []
    for hand in hands:
        try:
            results.append(batch.make("crossword", [hand], options, Workers(), redraw=False))
        except WspdfError as error:
            results.append(error)
    return results


def _repeats(puzzles: Sequence[Puzzle]) -> list[Note]:
    words = [identity(e.text, p.lang) for p in puzzles for e in p.entries if not e.bonus]
    if len(set(words)) == len(words):
        return []
    return [
        Note(
            f"The chapter draws {len(words):,} words and its lists run out after "
            f"{len(set(words)):,}, so some come again."
        )
    ]
