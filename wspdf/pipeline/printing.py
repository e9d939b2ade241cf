"""From a job to pages: those of a handout, unless another binding is given."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from wspdf.core import language
from wspdf.core.diagnostics import Mention, Note, Rank, Text, some
from wspdf.core.sheet import Sheet
from wspdf.layout.handout import Handout
from wspdf.layout.pages import Document, Page
from wspdf.layout.piece import Piece
from wspdf.layout.style import Style
from wspdf.layout.text import typefaces
from wspdf.pipeline import printouts
from wspdf.pipeline.job import Job
from wspdf.pipeline.printer import Printer
from wspdf.pipeline.printouts import Printout
from wspdf.pipeline.workers import Workers


class Pages(NamedTuple):
    """A document whose pages may be laid out only as they are asked for."""

    title: str
    lang: str
    pages: Iterable[Page]
    author: str = ""


class Binding(Protocol):
    """A way to put a job on pages."""

    tagged: bool

    def pages(self, job: Job, printer: Printer) -> Pages: ...


def document(
    job: Job, workers: Workers, binding: Binding | None = None
) -> tuple[Document, list[Note]]:
    printer = Printer(workers)
    title, lang, found, author = pages(job, printer, binding)
    return Document(title, lang, tuple(found), author), list(printer.notes)


def pages(job: Job, printer: Printer, binding: Binding | None = None) -> Pages:
    """The printer holds all the notes once the last page has been taken."""
    printer.notes.update(dict.fromkeys(_on_fonts(job)))
    return binding.pages(job, printer) if binding else _handout(job, printer)


def _handout(job: Job, printer: Printer) -> Pages:
    (first, options), last = job[0], job[-1][0]
    lang = options.sheet_lang or first.lang
    phrases = language.phrases(lang, first.kind)
    title = first.title if first.title == last.title else f"{first.title} – {last.title}"
    # Keys are for the teacher, so they are in large print only if every sheet is.
    styles = {Style.of(own) for own in {id(own): own for _, own in job}.values()}
    style = min(styles, key=lambda each: (each.type_size, each.family != Style().family, each))
    # Each small key names its own list, so their pages have a title only if it is everyone's.
    shared = title if all(puzzle.title == title for puzzle, _ in job) else ""
    handout = Handout(options, shared, lang, style)
    found = handout.pages(_pieces(job, handout, printer), several=len(job) > 1)
    name = " · ".join(filter(None, (title, phrases["answer_key"] * (options.key == "only"))))
    return Pages(name or phrases[first.kind], lang, found)


def _pieces(job: Job, handout: Handout, printer: Printer) -> Iterator[Piece]:
    (first, options), counts = job[0], set()
    wanted = options.keys_per_page
    if options.key == "after" and wanted > options.per_page and not first.part:
        wanted = options.per_page
        text = Text(
            "With {option}, the keys are {count} to a page, like the sheets.",
            option=Mention("key", "after"),
            count=wanted,
        )
        printer.notes[Note(text, code="keys-per-page", rank=Rank.CHANGED)] = None
    ordered = printouts.in_order(job, options.per_page, wanted)
    if options.per_page > 1 and ordered and ordered[0].alone:
        text = Text(
            "There is one {what}, so copies of it fill the page. {option} makes more.",
            what="version of each sheet" if first.part else "puzzle",
            option=Mention("count"),
        )
        printer.notes[Note(text, code="copies")] = None
    for piece in filter(None, printer.pieces(ordered, partial(_arranged, handout))):
        counts.add(piece.per_page if piece.is_key else wanted)
        yield piece
    if not counts:
        raise printouts.no_keys(job)
    if (fewest := min(counts)) < wanted:
        message = f"{wanted} keys to a page would be too small to read, so a page has {fewest}."
        printer.notes[Note(message, code="keys-per-page", rank=Rank.CHANGED)] = None


def _arranged(handout: Handout, printout: Printout, sheet: Sheet) -> tuple[Piece, Sequence[Note]]:
    piece, notes = handout.piece(sheet, Style.of(printout.options), printout.per_page)
    return piece._replace(bundle=printout.bundle, alone=printout.alone), notes


def _on_fonts(job: Job) -> Iterator[Note]:
    for font in dict.fromkeys(options.font for _, options in job if options.font):
        yield from typefaces.embedding_notes(font)
        face = typefaces.first_choice(font, False)
        text = "".join({e.text for p, own in job if own.font == font for e in p.entries})
        letters = sorted(set(text + text.upper()))
        if lacking := [each for each in letters if each.isalnum() and not face.covers(each)]:
            message = f"The font lacks {some(lacking)}, so another prints them."
            yield Note(message, code="font-lacks", rank=Rank.CHANGED)
