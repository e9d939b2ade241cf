"""The whole way from a book file to the files that it makes."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from wspdf.book import chapters, exports, fonts, reading
from wspdf.book.lists import Shelf
from wspdf.book.plan import Plan
from wspdf.core.diagnostics import Note, OptionError, WspdfError
from wspdf.core.files import StrPath
from wspdf.core.puzzle import Puzzle
from wspdf.pipeline import saving
from wspdf.pipeline.workers import Workers


class Made(NamedTuple):
    paths: list[Path]
    notes: list[Note]
    printed: bytes
    """For standard output."""
    puzzles: list[Puzzle]
    pages: int
    """0 where no pages were laid out."""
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
    exporter = exports.Exporter(plan, made, workers)
    key = "none" if key_file is not None and plan.options.key == "end" else plan.options.key
    pages = 0
    if plan.print_ready or any(t.format in exports.PAGED for t in targets if not t.keys_alone):
        pages, found = exporter.interior(key)
        notes += found
    files = []
    for target in targets:
        export = exporter.export(target.format, "only" if target.keys_alone else key)
        files.append((target, export.files))
        notes += export.notes
    saved = saving.write(files, protected, force)
    puzzles = [puzzle for chapter in made for puzzle in chapter.puzzles]
    seed = plan.options.seed or 0
    return Made(saved.paths, list(dict.fromkeys(notes)), saved.printed, puzzles, pages, seed)


def _check_request(plan: Plan) -> None:
    if plan.print_ready and plan.options.booklet:
        message = "A booklet is folded from office paper, so it cannot also be print-ready."
        hint = "Leave one out, or use --no-print-ready or --no-booklet."
        if place := plan.places.get("booklet") or plan.places.get("print_ready"):
            raise WspdfError(message, hint, place)
        raise OptionError(message, hint)
