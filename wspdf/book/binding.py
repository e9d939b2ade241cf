"""A book's puzzles on pages, among its front matter and before its solutions."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice

from wspdf.book import booklet, rules, wording
from wspdf.book.chapters import Chapter
from wspdf.book.plan import Plan
from wspdf.core import language
from wspdf.core.diagnostics import Note, Rank, WspdfError, some
from wspdf.core.sheet import Sheet
from wspdf.layout import sheets
from wspdf.layout.book import interior, matter, solutions
from wspdf.layout.book.interior import Entry, Part
from wspdf.layout.book.measure import Extent, extent
from wspdf.layout.book.page import Geometry, least_gutter
from wspdf.layout.book.solutions import Solution
from wspdf.layout.frame import Frame
from wspdf.layout.pages import Block, Document, Page
from wspdf.layout.piece import Piece
from wspdf.layout.style import Style
from wspdf.pipeline import printouts
from wspdf.pipeline.job import Job
from wspdf.pipeline.printer import Finished, Printer
from wspdf.pipeline.printing import Pages
from wspdf.pipeline.printouts import Printout


class BookBinding:
    def __init__(self, plan: Plan, chapters: Sequence[Chapter]) -> None:
        self.plan, self.chapters, self.tagged = plan, chapters, not plan.print_ready
        spoken = Counter(puzzle.lang for chapter in chapters for puzzle, _ in chapter.job)
        options = plan.options
        self.lang = options.sheet_lang or options.lang or max(spoken, key=spoken.__getitem__)

    def pages(self, job: Job, printer: Printer) -> Pages:
        """Raises an error if they break a print rule."""
        plan, key, rest = self.plan, job[0][1].key, iter(job)
        chapters = [each._replace(job=list(islice(rest, len(each.job)))) for each in self.chapters]
        printer.measure = _measured
        earlier = wording.retold(printer.take_notes(), plan.source)
        pages, notes = self._interior(chapters, key, printer)
        if plan.print_ready or plan.options.booklet:
            pages = [page._replace(marks=()) for page in pages]
        title = plan.front.title
        if key == "only":
            title += f" · {language.phrases(self.lang)['solutions']}"
        document = Document(title, self.lang, tuple(pages), plan.front.author)
        extents = [extent(page.items, _known) for page in pages]
        print_ready, large = plan.print_ready and key != "only", Style.of(plan.options).large
        notes += rules.check(document, extents, print_ready, large, plan.source)
        if plan.options.booklet:
            document, found = booklet.imposed(document, plan.options, min(e.type for e in extents))
            notes += found
        printer.notes.update(dict.fromkeys((*earlier, *notes)))
        return Pages(*document)

    def _interior(
        self, chapters: Sequence[Chapter], key: str, printer: Printer
    ) -> tuple[list[Page], list[Note]]:
        """The gutter follows the page count, which follows the gutter: it widens until they fit."""
        plan, options = self.plan, self.plan.options
        style = Style.of(options)._replace(playful=False)
        frame = Frame(0, 0, style, classroom=False, strict=plan.print_ready)
        count = sum(len(chapter.job) + 1 for chapter in chapters)
        while True:
            gutter = least_gutter(0 if options.booklet else count)
            geometry = Geometry(booklet.page_size(options), gutter, frame, self.lang)
            notes: list[Note] = []
            parts = [self._part(chapter, geometry, printer, notes) for chapter in chapters]
            keys = self._solutions(chapters, geometry, printer, notes) if key == "end" else []
            with self._at_its_line():
                pages = interior.pages(plan.front, parts, keys, geometry)
            if options.booklet or least_gutter(count := len(pages)) <= gutter:
                break
        if key == "only":
            if not (keys := self._solutions(chapters, geometry, printer, notes := [])):
                raise printouts.no_keys(chapters[0].job)
            with self._at_its_line():
                pages = interior.solutions_alone(plan.front, parts, keys, geometry)
        return pages, notes

    @contextmanager
    def _at_its_line(self) -> Iterator[None]:
        """For a title that is too long for its page."""
        try:
            yield
        except WspdfError as error:
            plan, places = self.plan, {}
            for chapter in self.chapters:
                places[chapter.title] = chapter.plan.places.get("title", chapter.plan.place)
            for name in ("author", "subtitle", "title"):
                places[getattr(plan.front, name)] = plan.places.get(name, plan.source)
            with wording.at(places.get(error.word, plan.source)):
                raise

    def _part(
        self, chapter: Chapter, geometry: Geometry, printer: Printer, notes: list[Note]
    ) -> Part:
        plan, own = chapter.plan, printouts.sheets(chapter.job)
        with wording.at(plan.place):
            pieces = list(printer.pieces(own, partial(_puzzle, geometry.frame, self.lang)))
            emblem = matter.emblem_for(own[0].sheet())
        notes += wording.retold(printer.take_notes(), plan.place)
        entries = tuple(
            Entry(each.puzzle.number, each.puzzle.title, piece)
            for each, piece in zip(own, pieces, strict=True)
            if piece
        )
        family = Style.of(plan.options).family
        return Part(chapter.title, emblem, plan.introduction, entries, family)

    def _solutions(
        self, chapters: Sequence[Chapter], geometry: Geometry, printer: Printer, notes: list[Note]
    ) -> list[Solution]:
        arrange = partial(_solution, geometry, self.plan.front.key_lists)
        found: list[Solution] = []
        fewer: dict[tuple[int, int], list[str]] = {}
        for title, plan, job in chapters:
            wanted = plan.options.keys_per_page
            own = [each for each in printouts.in_order(job, 1, wanted) if each.is_key]
            own.sort(key=lambda each: each.answers or (each.puzzle.number,))
            with wording.at(plan.place):
                pieces = list(printer.pieces(own, arrange))
            notes += wording.retold(printer.take_notes(), plan.place)
            if (fitted := min((each.per_page for each in pieces if each), default=wanted)) < wanted:
                fewer.setdefault((wanted, fitted), []).append(title)
            found += (
                Solution(each.answers or (each.puzzle.number,), piece)
                for each, piece in zip(own, pieces, strict=True)
                if piece
            )
        fix = " key_lists = false leaves more room." * self.plan.front.key_lists
        notes += (
            Note(
                f"{wanted} solutions to a page would be too small to read, "
                f"so a page has {fitted} for {some(titles)}.{fix}",
                code="keys-per-page",
                rank=Rank.CHANGED,
            )
            for (wanted, fitted), titles in fewer.items()
        )
        return found


def _name(printout: Printout, lang: str) -> str:
    """Such as "Puzzle 3 · Animals". A title that only names the kind is left off."""
    puzzle, numbers = printout.puzzle, printout.answers
    phrases = language.phrases(lang, puzzle.kind)
    name = phrases["puzzle"].format(n=f"{numbers[0]}–{numbers[-1]}" if numbers else puzzle.number)
    return name if puzzle.title == phrases[puzzle.kind] else f"{name} · {puzzle.title}"


def _puzzle(frame: Frame, lang: str, printout: Printout, sheet: Sheet) -> tuple[Piece, list[Note]]:
    name, frame = _name(printout, lang), frame._replace(style=Style.of(printout.options))
    panels, notes = sheets.panels(sheet._replace(title=name), frame)
    return Piece(name, tuple(panels)), notes


def _solution(
    geometry: Geometry, listed: bool, printout: Printout, key: Sheet
) -> tuple[Piece, list[Note]]:
    lang, per_page, style = geometry.lang, printout.per_page, Style.of(printout.options)
    frame = solutions.frame(geometry, per_page)._replace(style=style._replace(playful=False))
    key = (key if listed else key.grid_alone())._replace(title=_name(printout, lang))
    return solutions.solution(key, frame, per_page, lang)


def _measured(panel: Block) -> Extent:
    return extent(panel.items, _known)


def _known(key: Hashable) -> Extent:
    assert isinstance(key, Finished)
    return Extent._make(key.measured)
