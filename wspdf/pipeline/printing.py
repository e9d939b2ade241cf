"""From a job to pages: those of a handout, unless another binding is given."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from wspdf.core import language
from wspdf.core.diagnostics import Mention, Note, Rank, some
from wspdf.core.sheet import Sheet
from wspdf.layout.handout import Handout
from wspdf.layout.pages import Document, Page
from wspdf.layout.piece import Piece
from wspdf.layout.style import Style
from wspdf.layout.text import typefaces
from wspdf.pipeline import printouts
from wspdf.pipeline.job import Job
from wspdf.pipeline.printer import Arrange, Printer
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
    title = first.title if first.title == last.title else f"{first.title} – {last.title}"
    lang = options.sheet_lang or first.lang
    # Keys are for the teacher, so they are in large print only if every sheet is.
    styles = {Style.of(own) for own in {id(own): own for _, own in job}.values()}
    style = min(styles, key=lambda each: (each.type_size, each.family != Style().family, each))
    ordered = printouts.in_order(job, options.per_page)
    notes = []
    wanted = options.keys_per_page
    if options.key == "after" and wanted > options.per_page and not first.part:
        wanted = options.per_page
        notes.append(
            Note(
                "With {option}, the keys are {count} to a page, like the sheets.",
                code="keys-per-page",
                rank=Rank.CHANGED,
                option=Mention("key", "after"),
                count=wanted,
            )
        )
    if options.per_page > 1 and ordered and ordered[0].alone and options.key != "only":
        notes.append(
            Note(
                "There is one {what}, so copies of it fill the page. {option} makes more.",
                code="copies",
                what="version of each sheet" if first.part else "puzzle",
                option=Mention("count"),
            )
        )
    handout = partial(Handout, options, title, lang, style)
    if wanted == 1:
        fitted, pieces = 1, printer.pieces(ordered, _arranger(handout(1)))
    else:
        own = [each for each in ordered if each.is_key]
        keys, fitted = printer.keys(own, lambda count: _arranger(handout(count)), wanted)
        sheets = [each for each in ordered if not each.is_key]
        laid = printer.pieces(sheets, _arranger(handout(fitted))), _emptying(keys)
        pieces = (next(laid[each.is_key]) for each in ordered)
    if fitted < wanted:
        message = f"{wanted} keys to a page would be too small to read, so a page has {fitted}."
        notes.append(
            Note(message, code="keys-per-page", rank=Rank.HARMLESS if first.part else Rank.CHANGED)
        )
    printer.notes.update(dict.fromkeys(notes))
    phrases = language.phrases(lang, first.kind)
    name = " · ".join(filter(None, (title, phrases["answer_key"] * (options.key == "only"))))
    found = handout(fitted).pages(filter(None, pieces), several=len(job) > 1)
    return Pages(name or phrases[first.kind], lang, _at_least_one(found, job))


def _emptying(pieces: list[Piece | None]) -> Iterator[Piece | None]:
    """Each is let go as it is taken."""
    pieces.reverse()
    while pieces:
        yield pieces.pop()


def _arranger(handout: Handout) -> Arrange:
    return partial(_arranged, handout)


def _arranged(handout: Handout, printout: Printout, sheet: Sheet) -> tuple[Piece, Sequence[Note]]:
    piece, notes = handout.piece(sheet, Style.of(printout.options))
    return piece._replace(bundle=printout.bundle, alone=printout.alone), notes


def _at_least_one(found: Iterator[Page], job: Job) -> Iterator[Page]:
    if (first := next(found, None)) is None:
        raise printouts.no_keys(job)
    yield first
    yield from found


def _on_fonts(job: Job) -> Iterator[Note]:
    for font in dict.fromkeys(options.font for _, options in job if options.font):
        yield from typefaces.embedding_notes(font)
        face = typefaces.first_choice(font, False)
        text = "".join({e.text for p, own in job if own.font == font for e in p.entries})
        letters = sorted(set(text + text.upper()))
        if lacking := [each for each in letters if each.isalnum() and not face.covers(each)]:
            message = f"The font lacks {some(lacking)}, so another prints them."
            yield Note(message, code="font-lacks", rank=Rank.CHANGED)
