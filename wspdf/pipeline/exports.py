"""The one table of output formats: from puzzles to the bytes of one or more files."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from wspdf.core.diagnostics import Note, OptionError
from wspdf.core.options import Options
from wspdf.core.puzzle import Puzzle
from wspdf.pipeline import kinds
from wspdf.pipeline.workers import Workers

if TYPE_CHECKING:
    from wspdf.layout.pages import Document


class Export(NamedTuple):
    files: dict[str, bytes]
    """By what each adds to the name: "" for the only one, or such as "-2" and "-key"."""
    notes: Sequence[Note] = ()


def _pdf(puzzles: Sequence[Puzzle], options: Options, workers: Workers) -> Export:
    from wspdf.pipeline import printing

    document, notes = printing.document(puzzles, options, workers, for_pdf=True)
    from wspdf.formats.pdf import file

    return Export({"": file.write(document)}, notes)


def _png(puzzles: Sequence[Puzzle], options: Options, workers: Workers) -> Export:
    from wspdf.formats import png
    from wspdf.formats.pdf import file
    from wspdf.pipeline import printing

    document, notes = printing.document(puzzles, options, workers, for_pdf=True)
    return Export(_by_page(document, png.write(file.write(document))), notes)


def _svg(puzzles: Sequence[Puzzle], options: Options, workers: Workers) -> Export:
    from wspdf.formats import svg
    from wspdf.pipeline import printing

    document, notes = printing.document(puzzles, options, workers)
    pages = [svg.write(page, document.title, document.lang) for page in document.pages]
    return Export(_by_page(document, pages), notes)


def _by_page(document: "Document", pictures: Sequence[bytes]) -> dict[str, bytes]:
    pairs = list(zip(document.pages, pictures, strict=True))
    sheets = [picture for page, picture in pairs if not page.is_key]
    keys = [picture for page, picture in pairs if page.is_key]
    return _numbered(sheets) | _numbered(keys, "-key" if sheets else "")


def _numbered(files: Sequence[bytes], prefix: str = "") -> dict[str, bytes]:
    if len(files) == 1:
        return {prefix: files[0]}
    digits = len(str(len(files)))
    return {f"{prefix}-{n:0{digits}}": data for n, data in enumerate(files, 1)}


def _text(puzzles: Sequence[Puzzle], options: Options, workers: Workers) -> Export:
    from wspdf.formats import text

    sheets = [kinds.sheet(puzzle, options) for puzzle in puzzles if options.key != "only"]
    keys = [kinds.key(puzzle, options) for puzzle in puzzles if options.key != "none"]
    ordered = sheets + keys
    if options.key == "after":
        ordered = [each for pair in zip(sheets, keys, strict=True) for each in pair]
    return Export({"": "\n\n".join(map(text.write, ordered)).encode()})


def _html(puzzles: Sequence[Puzzle], options: Options, workers: Workers) -> Export:
    from wspdf.formats import html

    if options.key == "only":
        raise OptionError(
            "An .html file is for playing, and shows no key.", "Leave out --key only."
        )
    data = html.write([(each, kinds.sheet(each, options)) for each in puzzles], options)
    named = any(each.pupil for each in puzzles)
    notes = [Note("Whoever has the .html file can read every pupil's name.")] if named else []
    return Export({"": data}, notes)


def _json(puzzles: Sequence[Puzzle], options: Options, workers: Workers) -> Export:
    """How a sheet looks is saved. How the pages are arranged is chosen at each printing."""
    from wspdf.formats import saved
    from wspdf.layout.paper import default_paper
    from wspdf.layout.text.typefaces import FAMILIES

    notes = []
    if options.font and options.font.lower() not in FAMILIES:
        notes.append(
            Note("A font file is not saved with the puzzles. Give --font again to reprint.")
        )
        options = replace(options, font=None)
    options = replace(options, title=None, paper=options.paper or default_paper())
    looks = options.differences("sheet")
    looks |= {k: v for k, v in options.differences("page").items() if k in LOOKS}
    data, found = saved.write(puzzles, [looks] * len(puzzles)), ()
    return Export({"": data}, (*notes, *found))


def _one_to_a_file(module: str) -> Callable[[Sequence[Puzzle], Options, Workers], Export]:
    def export(puzzles: Sequence[Puzzle], options: Options, workers: Workers) -> Export:
        written = [import_module(f"wspdf.formats.{module}").write([each]) for each in puzzles]
        notes = dict.fromkeys(note for _, found in written for note in found)
        return Export(_numbered([data for data, _ in written]), list(notes))

    return export


LOOKS = ("paper", "large_print", "font")
"""The page options that are saved with the puzzles."""

FORMATS = {
    "pdf": _pdf,
    "json": _json,
    "txt": _text,
    "svg": _svg,
    "png": _png,
    "html": _html,
    "ipuz": _one_to_a_file("ipuz"),
    "puz": _one_to_a_file("puz"),
    "colon": _one_to_a_file("colon"),
}
KEY_FORMATS = ("pdf", "txt", "svg", "png")
"""Those that can hold the keys alone."""
