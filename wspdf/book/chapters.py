"""The puzzles of each chapter. They depend on that chapter alone, and not on where it stands."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from wspdf.book import wording
from wspdf.book.plan import ChapterPlan, Plan
from wspdf.core import language, limits, seeds
from wspdf.core.alphabet import identity
from wspdf.core.diagnostics import Note, WspdfError, quote
from wspdf.core.puzzle import Puzzle
from wspdf.core.wordlist import WordList
from wspdf.kinds import registry
from wspdf.pipeline import batch
from wspdf.pipeline.job import Job
from wspdf.pipeline.workers import Workers


class Chapter(NamedTuple):
    title: str
    plan: ChapterPlan
    job: Job
    """Its puzzles are numbered through the book."""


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
            code="too-many-puzzles",
        )
    chapters: list[Chapter] = []
    seen: dict[Hashable, Chapter] = {}
    for chapter, own in pairs:
        found: list[Note] = []
        with wording.at(chapter.place):
            first = sum(len(each.job) for each in chapters) + 1
            chapters.append(_chapter(chapter, own, first, workers, found))
            _check_new(chapters[-1], seen)
        notes += wording.retold(found, chapter.place)
    return chapters


def _check_new(chapter: Chapter, seen: dict[Hashable, Chapter]) -> None:
    kind = registry.get(chapter.plan.kind)
    for puzzle, _ in chapter.job:
        same = kind.identity(puzzle)
        if same is not None and (earlier := seen.setdefault(same, chapter)) is not chapter:
            raise WspdfError(
                f"Puzzle {puzzle.number} is the same as one in the chapter {quote(earlier.title)}.",
                "Give this chapter a title, a seed or words of its own.",
                code="repeats",
            )


def _chapter(
    plan: ChapterPlan, lists: Sequence[WordList], first: int, workers: Workers, notes: list[Note]
) -> Chapter:
    if plan.title:  # it names the puzzles too, unless there are several lists to tell apart
        lists = [e._replace(title=(len(lists) > 1 and e.title) or plan.title) for e in lists]
    seed = plan.options.seed or 0
    own_seed = seeds.stream(seed, plan.kind, plan.title or "", plan.options.level).getrandbits(64)
    options = replace(plan.options, seed=own_seed)
    made = batch.make(plan.kind, lists, options, workers, in_turn=True)
    puzzles = made.puzzles
    notes += (*made.notes, *(_on_repeated_words(puzzles) if options.pick else ()))
    titles = {puzzle.title for puzzle in puzzles}
    phrases = language.phrases(options.sheet_lang or puzzles[0].lang, plan.kind)
    usual = titles.pop() if len(titles) == 1 else phrases[plan.kind]
    job = [(p._replace(number=n, seed=seed), own) for n, (p, own) in enumerate(made.job, first)]
    return Chapter(plan.title or usual, plan, job)


def _on_repeated_words(puzzles: Sequence[Puzzle]) -> Iterator[Note]:
    words = [identity(e.text, p.lang) for p in puzzles for e in p.entries if not e.bonus]
    if len(set(words)) < len(words):
        yield Note(
            f"The chapter draws {len(words):,} words and its lists run out after "
            f"{len(set(words)):,}, so some come again.",
            code="words-again",
        )
