"""A book on folded office paper: the size of its pages, and what that costs."""

from wspdf.core import language
from wspdf.core.diagnostics import Fix, Note, Rank
from wspdf.core.options import Options
from wspdf.core.values import paper_size
from wspdf.layout import imposition
from wspdf.layout.pages import Document
from wspdf.layout.paper import default_paper
from wspdf.layout.style import Style

_OFFICE_PAPERS = ("letter", "a4", "legal", "tabloid", "a3")

Size = tuple[float, float]


def page_size(options: Options) -> Size:
    """Office paper is itself folded. A trim size is scaled, unless that would spoil large print."""
    trim = _trim(options)
    if not options.booklet:
        return trim
    sheet = _sheet(options)
    refitted = trim == sheet or (Style.of(options).large and _scale(trim, sheet) < 1)
    return imposition.half(*sheet) if refitted else trim


def imposed(document: Document, options: Options, smallest: float) -> tuple[Document, list[Note]]:
    """``smallest`` is the size of the smallest type in it."""
    size, sheet = page_size(options), _sheet(options)
    sides = imposition.booklet(document.pages, sheet, language.is_rtl(document.lang))
    paper, notes = "A4" if sheet == paper_size("a4") else "letter", []
    if (scale := _scale(size, sheet)) < 1:
        notes.append(
            Note(
                f"The pages are scaled to {scale:.0%} to fit folded {paper} paper, so the smallest "
                f"type is {smallest * scale:.1f} pt. With {{fix}} they are laid out to fit it.",
                code="scaled",
                rank=Rank.CHANGED,
                fix=Fix("paper", paper.lower()),
            )
        )
    elif _trim(options) not in (size, sheet):
        notes.append(
            Note(
                f"To stay in large print, the pages are laid out for folded {paper}.",
                code="scaled",
                rank=Rank.CHANGED,
            )
        )
    return document._replace(pages=tuple(sides)), notes


def _trim(options: Options) -> Size:
    return paper_size(options.paper or default_paper())


def _sheet(options: Options) -> Size:
    if (trim := _trim(options)) in map(paper_size, _OFFICE_PAPERS):
        return trim
    return paper_size("a4" if options.paper == "a5" else default_paper())


def _scale(size: Size, sheet: Size) -> float:
    width, height = imposition.half(*sheet)
    return round(min(width / size[0], height / size[1]), 6)
