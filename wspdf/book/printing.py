"""From a book's chapters to its pages."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from wspdf.book import booklet, fonts, wording
from wspdf.book.chapters import Chapter
from wspdf.book.plan import Plan
from wspdf.core.diagnostics import Note, WspdfError, some
from wspdf.core.options import Options
from wspdf.core.puzzle import Puzzle
from wspdf.layout import worksheet
from wspdf.layout.book import interior as book
from wspdf.layout.book import puzzle as book_puzzle
from wspdf.layout.book import solutions as book_solutions
from wspdf.layout.book.interior import Entry, Part
from wspdf.layout.book.measure import Extent, Measurer
from wspdf.layout.book.page import Geometry, least_gutter
from wspdf.layout.book.solutions import Solution
from wspdf.layout.pages import Block, Document, Painted
from wspdf.layout.style import Frame
from wspdf.pipeline import kinds, printing
from wspdf.pipeline.workers import Workers

_FEWER = {6: 4, 4: 2, 2: 1}


class Printed(NamedTuple):
    document: Document
    """The pages in reading order, before any imposition."""
    extents: list[Extent]
    """What was measured on each page."""
    notes: list[Note]


class _Finish:
    """Measures each panel and, for a PDF, paints it. A painted panel cannot be measured."""

    def __init__(self, for_pdf: bool) -> None:
        self.paint = printing.painting() if for_pdf else None

    def __call__(
        self, panels: Sequence[Block]
    ) -> tuple[tuple[Block, ...], dict[tuple[bytes, ...], Extent]]:
        if not self.paint:
            return tuple(panels), {}
        painted = tuple(map(self.paint, panels))
        streams = [item.streams for p in painted for item in p.items if isinstance(item, Painted)]
        extents = (Measurer().extent(panel.items) for panel in panels)
        return painted, dict(zip(streams, extents, strict=True))


def _language(plan: Plan, chapters: Sequence[Chapter]) -> str:
    spoken = Counter(puzzle.lang for chapter in chapters for puzzle in chapter.puzzles)
    return plan.options.lang or max(spoken, key=spoken.__getitem__)


class Press:
    """Lays out a book whose puzzles are made. ``key`` is end, none or only."""

    def __init__(
        self, plan: Plan, chapters: Sequence[Chapter], workers: Workers, for_pdf: bool
    ) -> None:
        self.plan, self.chapters, self.workers, self.for_pdf = plan, chapters, workers, for_pdf
        self.lang = _language(plan, chapters)
        self.measurer = Measurer()

    def run(self, key: str) -> Printed:
        """The gutter follows the page count, which follows the gutter: it widens until they fit."""
        plan, options = self.plan, self.plan.options
        style = Frame(0, 0, options.font or "andika", options.large_print)
        style = style._replace(classroom=False, strict=plan.print_ready)
        count = sum(len(chapter.puzzles) + 1 for chapter in self.chapters)
        if key == "end":
            count += sum(len(c.puzzles) // c.plan.options.keys_per_page for c in self.chapters)
        while True:
            gutter = least_gutter(0 if options.booklet else count)
            geometry = Geometry(booklet.page_size(options), gutter, style, self.lang)
            notes: list[Note] = []
            parts = [self._part(chapter, geometry, notes) for chapter in self.chapters]
            keys = self._solutions(geometry, notes) if key == "end" else []
            with self._at_its_line():
                pages = book.pages(plan.front, parts, keys, geometry)
            if options.booklet or least_gutter(count := len(pages)) <= gutter:
                break
        title = plan.front.title
        if key == "only":
            notes, title = [], f"{title} · {geometry.phrases['solutions']}"
            keys = self._solutions(geometry, notes)
            with self._at_its_line():
                pages = book.solutions_alone(plan.front, parts, keys, geometry)
        if plan.print_ready or options.booklet:
            pages = [page._replace(marks=()) for page in pages]
        extents = [self.measurer.extent(page.items) for page in pages]
        return Printed(Document(title, self.lang, tuple(pages), plan.front.author), extents, notes)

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

    def _part(self, chapter: Chapter, geometry: Geometry, notes: list[Note]) -> Part:
        options, place = chapter.plan.options, chapter.plan.place
        frame = geometry.frame._replace(family=options.font or "andika")
        work = partial(_sheets, options, frame, self.lang, self.for_pdf)
        with wording.at(place):
            laid = list(self.workers.map("Printing", work, chapter.puzzles))
        entries = []
        for puzzle, (panels, extents, found) in zip(chapter.puzzles, laid, strict=True):
            self.measurer.known.update(extents)
            notes += wording.retold(found, place)
            entries.append(Entry(puzzle.number, puzzle.title, panels))
        notes += wording.retold(fonts.notes(chapter.puzzles, options), place)
        plan = chapter.plan
        return Part(chapter.title, plan.kind, plan.introduction, tuple(entries), frame.family)

    def _solutions(self, geometry: Geometry, notes: list[Note]) -> list[Solution]:
        solutions: list[Solution] = []
        fewer: dict[tuple[int, int], list[str]] = {}
        for chapter in self.chapters:
            wanted = chapter.plan.options.keys_per_page
            with wording.at(chapter.plan.place):
                own = self._keys(chapter, geometry, wanted, notes)
            if own[0].per_page < wanted:
                fewer.setdefault((wanted, own[0].per_page), []).append(chapter.title)
            solutions += own
        fix = " key_lists = false leaves more room." * self.plan.front.key_lists
        notes += (
            Note(
                f"{wanted} solutions to a page would be too small to read, "
                f"so a page has {fitted} for {some(titles)}.{fix}"
            )
            for (wanted, fitted), titles in fewer.items()
        )
        return solutions

    def _keys(
        self, chapter: Chapter, geometry: Geometry, per_page: int, notes: list[Note]
    ) -> list[Solution]:
        options = chapter.plan.options
        frame = book_solutions.frame(geometry, per_page)._replace(family=options.font or "andika")
        work = partial(
            _keys, options, frame, self.lang, self.for_pdf, per_page, self.plan.front.key_lists
        )
        try:
            laid = list(self.workers.map("Solving", work, chapter.puzzles))
        except worksheet.TooSmall:
            if per_page == 1:
                raise
            return self._keys(chapter, geometry, _FEWER[per_page], notes)
        for _, extents, found in laid:
            self.measurer.known.update(extents)
            notes += wording.retold(found, chapter.plan.place)
        return [solution for solution, _, _ in laid]


def _sheets(
    options: Options, frame: Frame, lang: str, for_pdf: bool, puzzles: list[Puzzle]
) -> list[tuple[tuple[Block, ...], dict[tuple[bytes, ...], Extent], list[Note]]]:
    finish, results = _Finish(for_pdf), []
    for puzzle in puzzles:
        name = book.puzzle_name(puzzle.number, puzzle.title, lang)
        sheet = kinds.sheet(puzzle, options)._replace(title=name)
        panels, notes = book_puzzle.panels(sheet, frame)
        results.append((*finish(panels), notes))
    return results


def _keys(
    options: Options,
    frame: Frame,
    lang: str,
    for_pdf: bool,
    per_page: int,
    listed: bool,
    puzzles: list[Puzzle],
) -> list[tuple[Solution, dict[tuple[bytes, ...], Extent], list[Note]]]:
    finish, results = _Finish(for_pdf), []
    for puzzle in puzzles:
        name = book.puzzle_name(puzzle.number, puzzle.title, lang)
        key = kinds.key(puzzle, options)._replace(title=name)
        key = key if listed else book_solutions.grid_alone(key)
        solution, notes = book_solutions.solution(key, frame, per_page, lang)
        panels, extents = finish(solution.panels)
        results.append((solution._replace(panels=panels), extents, notes))
    return results
