"""The one table of output formats: from a job to the contents of one or more files."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from io import BytesIO
from typing import IO, TYPE_CHECKING, NamedTuple

from wspdf.core import progress
from wspdf.core.diagnostics import Mention, Note, OptionError, Rank, WspdfError
from wspdf.core.files import Contents
from wspdf.core.options import Options
from wspdf.kinds import registry
from wspdf.pipeline import printouts
from wspdf.pipeline.job import ARRANGEMENT, Job
from wspdf.pipeline.workers import Workers

if TYPE_CHECKING:
    from wspdf.pipeline.printing import Binding

_IN_MEMORY = 500
"""A PDF of more puzzles than this is written to a temporary file as it is made."""


class Export(NamedTuple):
    files: dict[str, Contents]
    """By what each adds to the name: "" for the only one, or such as "-2" and "-key"."""
    notes: Sequence[Note] = ()
    pages: int = 0

    def data(self) -> bytes:
        """The only file."""
        [contents] = self.files.values()
        if isinstance(contents, bytes):
            return contents
        with contents:
            return contents.read()


class Format(NamedTuple):
    write: Callable[[Job, Workers, "Binding | None"], Export]
    media_type: str
    paged: bool = False
    keys: bool = False
    """It can hold the keys alone."""
    numbered: bool = False
    """It may take several files."""
    kinds: tuple[str, ...] = registry.NAMES
    """Those that it can hold."""


def export(format: str, job: Job, workers: Workers, binding: "Binding | None" = None) -> Export:
    _check_kinds(format, job)
    return FORMATS[format].write(job, workers, binding)


def _check_kinds(format: str, job: Job) -> None:
    held = FORMATS[format].kinds
    if others := [name for name in dict.fromkeys(p.kind for p, _ in job) if name not in held]:
        raise WspdfError(
            f"The {format} format holds only {_nouns(held)}, and there are {_nouns(others)} here.",
            "Write a .pdf or .json file, or leave those out.",
            code="format-kind",
        )


def _nouns(kinds: Sequence[str]) -> str:
    *most, last = (registry.get(name).nouns[1] for name in kinds)
    return f"{', '.join(most)} and {last}" if most else last


def _write_pdf(
    out: IO[bytes], job: Job, workers: Workers, binding: "Binding | None"
) -> tuple[list[bool], list[Note]]:
    """Returns whether each page is a key, and the notes."""
    from wspdf.pipeline import printing
    from wspdf.pipeline.printer import Printer, painted_in

    tagged = binding.tagged if binding else True
    printer = Printer(workers, for_pdf=True, tagged=tagged)
    title, lang, pages, author = printing.pages(job, printer, binding)
    from wspdf.formats.pdf.file import Writer

    writer, are_keys = Writer(out, lang, tagged), []  # type: ignore[arg-type]
    for page in pages:
        writer.add(page, dict(painted_in(page.items)))
        are_keys.append(page.is_key)
    writer.finish(title, author)
    return are_keys, list(printer.notes)


def _pdf(job: Job, workers: Workers, binding: "Binding | None") -> Export:
    from wspdf.core import files

    with files.scratch(on_disk=len(job) > _IN_MEMORY) as out:
        are_keys, notes = _write_pdf(out, job, workers, binding)
    return Export({"": out.getvalue() if isinstance(out, BytesIO) else out}, notes, len(are_keys))


def _png(job: Job, workers: Workers, binding: "Binding | None") -> Export:
    from wspdf.formats import png

    are_keys, notes = _write_pdf(out := BytesIO(), job, workers, binding)
    return _by_page(are_keys, png.pictures(out.getvalue()), notes)


def _svg(job: Job, workers: Workers, binding: "Binding | None") -> Export:
    from wspdf.formats import svg
    from wspdf.pipeline import printing

    (title, lang, pages, _), notes = printing.document(job, workers, binding)
    drawn = (svg.write(page, title, lang) for page in pages)
    return _by_page([page.is_key for page in pages], drawn, notes)


def _by_page(are_keys: Sequence[bool], drawn: Iterable[bytes], notes: list[Note]) -> Export:
    sheets: list[bytes] = []
    keys: list[bytes] = []
    for done, (is_key, picture) in enumerate(zip(are_keys, drawn, strict=True), 1):
        (keys if is_key else sheets).append(picture)
        progress.report("Drawing", done, len(are_keys))
    files = _numbered(sheets) | _numbered(keys, "-key" if sheets else "")
    return Export(files, notes, len(are_keys))


def _numbered(files: Sequence[bytes], prefix: str = "") -> dict[str, Contents]:
    if len(files) == 1:
        return {prefix: files[0]}
    digits = len(str(len(files)))
    return {f"{prefix}-{n:0{digits}}": data for n, data in enumerate(files, 1)}


def _text(job: Job, workers: Workers, binding: "Binding | None") -> Export:
    texts = list(filter(None, workers.map("Printing", _texts, printouts.in_order(job))))
    if not texts:
        raise printouts.no_keys(job)
    return Export({"": "\n\n".join(texts).encode()})


def _texts(some: list[printouts.Printout]) -> list[str | None]:
    from wspdf.formats import text

    return [text.write(sheet) if (sheet := each.sheet()) else None for each in some]


def _html(job: Job, workers: Workers, binding: "Binding | None") -> Export:
    from wspdf.formats import html
    from wspdf.layout.text import typefaces

    if job[0][1].key == "only":
        raise OptionError(
            "An .html file is for playing, and shows no key.",
            "Leave out {option}.",
            code="no-key",
            option=Mention("key", "only"),
        )
    shown = progress.through("Printing", printouts.sheets(job))
    data = html.write([(each.puzzle, s, each.options) for each in shown if (s := each.sheet())])
    fonts = dict.fromkeys(options.font for _, options in job)
    notes = [note for font in fonts for note in typefaces.embedding_notes(font)]
    if any(puzzle.pupil for puzzle, _ in job):
        notes.append(Note("Whoever has the .html file can read every pupil's name.", code="names"))
    return Export({"": data}, notes)


def _json(job: Job, workers: Workers, binding: "Binding | None") -> Export:
    """How a sheet looks is saved. How the pages are arranged is chosen at each printing."""
    from wspdf.formats import saved
    from wspdf.layout.paper import default_paper
    from wspdf.layout.text.typefaces import FAMILIES

    notes = []

    @cache
    def looks(options: Options) -> dict[str, object]:
        if options.font and options.font.lower() not in FAMILIES:
            text = "A font file is not saved with the puzzles. Give {option} again to reprint."
            notes.append(
                Note(text, code="font-not-saved", rank=Rank.DROPPED, option=Mention("font"))
            )
            options = replace(options, font=None)
        options = replace(options, title=None, paper=options.paper or default_paper())
        found = options.differences("sheet", "page")
        return {k: v for k, v in found.items() if k == "paper" or k not in ARRANGEMENT}

    data = saved.write([puzzle for puzzle, _ in job], [looks(options) for _, options in job])
    return Export({"": data}, notes)


def _one_to_a_file(module: str, job: Job, workers: Workers, binding: "Binding | None") -> Export:
    write = import_module(f"wspdf.formats.{module}").write
    written = [write([puzzle]) for puzzle, _ in progress.through("Writing", job)]
    notes = dict.fromkeys(note for _, found in written for note in found)
    return Export(_numbered([data for data, _ in written]), list(notes))


_CROSSWORDS = ("crossword",)
_GRIDS = ("wordsearch", *_CROSSWORDS)

FORMATS = {
    "pdf": Format(_pdf, "application/pdf", paged=True, keys=True),
    "json": Format(_json, "application/json"),
    "txt": Format(_text, "text/plain", keys=True),
    "svg": Format(_svg, "image/svg+xml", paged=True, keys=True, numbered=True),
    "png": Format(_png, "image/png", paged=True, keys=True, numbered=True),
    "html": Format(_html, "text/html", kinds=_GRIDS),
    "ipuz": Format(
        partial(_one_to_a_file, "ipuz"), "application/json", numbered=True, kinds=_GRIDS
    ),
    "puz": Format(
        partial(_one_to_a_file, "puz"), "application/x-crossword", numbered=True, kinds=_CROSSWORDS
    ),
    "colon": Format(
        partial(_one_to_a_file, "colon"), "text/plain", numbered=True, kinds=_CROSSWORDS
    ),
}
