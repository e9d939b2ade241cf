"""The whole way from a book file to the files that it makes."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from wspdf.book import chapters, fonts, reading
from wspdf.book.binding import BookBinding
from wspdf.book.chapters import Chapter
from wspdf.book.lists import Shelf
from wspdf.book.plan import Plan
from wspdf.core.diagnostics import Fix, Note, OptionError, Text, WspdfError, some
from wspdf.core.files import StrPath
from wspdf.core.wordlist import WordList
from wspdf.pipeline import exports, saving
from wspdf.pipeline.job import Job, with_values
from wspdf.pipeline.workers import Workers


class Made(NamedTuple):
    saved: saving.Saved
    """With all the book's notes."""
    lists: list[WordList]
    job: Job
    seed: int


def save(
    path: StrPath,
    outputs: Sequence[StrPath] = (),
    *,
    key_file: StrPath | None = None,
    format: str | None = None,
    print_ready: bool | None = None,
    force: bool = False,
    workers: Workers,
    options: Mapping[str, object],
) -> Made:
    """``print_ready`` and ``options`` override the file, except where they are None."""
    targets = saving.targets(outputs, key_file, format, Path(path).stem)
    plan = reading.read(path, options, print_ready)
    _check_request(plan)
    fonts.check(plan)
    gathered = list(map(Shelf().gather, plan.chapters))
    inputs = (name for each in gathered for name in each.inputs)
    protected = list(dict.fromkeys([path, *saving.inputs(plan.options), *inputs]))
    saving.check_targets(targets, protected, force)

    notes = [*plan.notes, *(note for each in gathered for note in each.notes)]
    made = chapters.make(plan, [each.lists for each in gathered], workers, notes)
    job, binding = [pair for chapter in made for pair in chapter.job], BookBinding(plan, made)
    if plan.print_ready:
        notes += _on_themes(made)
        if not any(exports.FORMATS[t.format].paged for t in targets if not t.keys_alone):
            # The rules hold whatever is written.
            interior = job if key_file is None else with_values(job, key="none")
            notes += exports.export("pdf", interior, workers, binding).notes
    saved = saving.save(job, targets, workers, protected, force, binding)
    lists = list(dict.fromkeys(each for own in gathered for each in own.lists))
    return Made(saved._replace(notes=[*notes, *saved.notes]), lists, job, plan.options.seed or 0)


def _check_request(plan: Plan) -> None:
    if plan.print_ready and plan.options.booklet:
        message = "A booklet is folded from office paper, so it cannot also be print-ready."
        fixes = {"one": Fix("print_ready", False), "other": Fix("booklet", False)}
        hint = Text("Leave one out, or use {one} or {other}.", **fixes)
        place = plan.places.get("booklet") or plan.places.get("print_ready", "")
        raise (WspdfError if place else OptionError)(message, hint, place, code="not-print-ready")


def _on_themes(made: Sequence[Chapter]) -> Iterator[Note]:
    titles = [
        title
        for title, plan, job in made
        if any(source.key == "theme" for source in plan.sources)
        and any(entry.clue for entry in job[0][0].entries)
    ]
    if titles:
        yield Note(
            f"The bundled words and clues in {some(titles)} were written by a language model. "
            "Amazon KDP, among others, asks publishers to declare machine-written text.",
            code="machine-written",
        )
