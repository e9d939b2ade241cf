"""A book in each output format: as pages, or as its puzzles alone."""

from collections.abc import Sequence
from dataclasses import replace

from wspdf.book import booklet, rules
from wspdf.book.chapters import Chapter
from wspdf.book.plan import Plan
from wspdf.book.printing import Press, Printed
from wspdf.core.diagnostics import Note
from wspdf.core.options import SPECS, Options
from wspdf.layout.pages import Document
from wspdf.pipeline import kinds
from wspdf.pipeline.exports import FORMATS, Export
from wspdf.pipeline.workers import Workers

PAGED = ("pdf", "png", "svg")


class Exporter:
    def __init__(self, plan: Plan, chapters: Sequence[Chapter], workers: Workers) -> None:
        self.plan, self.chapters, self.workers = plan, chapters, workers
        self._printed: dict[tuple[str, bool], Printed] = {}

    def interior(self, key: str) -> tuple[int, list[Note]]:
        """Holds the book itself to the print rules, and gives its number of pages."""
        printed, plan = self._print(key, True), self.plan
        notes = rules.check(printed, plan.print_ready, plan.options.large_print, plan.source)
        return len(printed.document.pages), notes

    def export(self, format: str, key: str) -> Export:
        if format in PAGED:
            return self._paged(format, key)
        if format == "txt":
            return self._text(key)
        options, differing = self._shared_options()
        puzzles = [puzzle for chapter in self.chapters for puzzle in chapter.puzzles]
        files, notes = FORMATS[format](puzzles, replace(options, key=key), self.workers)
        if differing and format in ("json", "html"):
            message = f"A .{format} file has one look for all its puzzles, so it leaves out "
            notes = [*notes, Note(f"{message}what the chapters differ in: {', '.join(differing)}.")]
        return Export(files, notes)

    def _print(self, key: str, for_pdf: bool) -> Printed:
        if (key, for_pdf) not in self._printed:
            press = Press(self.plan, self.chapters, self.workers, for_pdf)
            self._printed[key, for_pdf] = press.run(key)
        return self._printed[key, for_pdf]

    def _paged(self, format: str, key: str) -> Export:
        printed, options = self._print(key, format != "svg"), self.plan.options
        rules.check(printed, False, options.large_print, self.plan.source)
        document, notes = printed.document, list(printed.notes)
        if options.booklet:
            smallest = min(extent.type for extent in printed.extents)
            document, found = booklet.imposed(document, options, smallest)
            notes += found
        files = _drawn(document, format)
        if format == "pdf":
            return Export({"": files[0]}, notes)
        digits = len(str(len(files)))
        return Export({f"-{n:0{digits}}": data for n, data in enumerate(files, 1)}, notes)

    def _text(self, key: str) -> Export:
        from wspdf.formats import text

        pairs = [(p, chapter.plan.options) for chapter in self.chapters for p in chapter.puzzles]
        sheets = [kinds.sheet(*pair) for pair in pairs if key != "only"]
        sheets += [kinds.key(*pair) for pair in pairs if key != "none"]
        return Export({"": "\n\n".join(map(text.write, sheets)).encode()})

    def _shared_options(self) -> tuple[Options, list[str]]:
        """The looks on which the chapters agree, and the names of the others."""
        agreed, differing = {}, []
        plans = [chapter.plan for chapter in self.chapters]
        for name, spec in SPECS.items():
            if spec.group == "sheet" or name == "font":
                found = {getattr(p.options, name) for p in plans if spec.kind in ("", p.kind)}
                differing += [name] * (len(found) > 1)
                agreed[name] = found.pop() if len(found) == 1 else spec.default
        return replace(self.plan.options, **agreed), differing


def _drawn(document: Document, format: str) -> list[bytes]:
    if format == "svg":
        from wspdf.formats import svg

        return [svg.write(page, document.title, document.lang) for page in document.pages]
    from wspdf.formats import png
    from wspdf.formats.pdf import file

    pdf = file.write(document)
    return png.write(pdf) if format == "png" else [pdf]
