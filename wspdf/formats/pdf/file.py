"""The PDF file: its pages, fonts, bookmarks and description, in a reportlab document."""

import zlib
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any, BinaryIO

from reportlab.pdfbase import pdfdoc

from wspdf.formats.pdf import content, fonts, typesetting
from wspdf.layout.pages import Document, Group, Item, Mark, Page, Painted, Panel
from wspdf.layout.text import typefaces


class _Ready(pdfdoc.PDFObject):  # type: ignore[misc]
    """An object that is already in PDF syntax, which is much faster than a tree of small ones."""

    __RefOnly__ = 1

    def __init__(self, data: bytes) -> None:
        self.data = data

    def format(self, document: Any) -> bytes:
        return self.data


class _File:
    def __init__(self) -> None:
        self.pdf = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 5))
        self.painter = content.Painter()
        self.tables: dict[int, Any] = {}
        self.shared: dict[str | bytes, str] = {}

    def reserve(self, data: bytes = b"") -> tuple[_Ready, str]:
        ready = _Ready(data)
        name = self.pdf.Reference(ready).name
        return ready, f"{self.pdf.idToObjectNumberAndVersion[name][0]} 0 R"

    def add(self, text: str) -> str:
        return self.reserve(text.encode())[1]

    def add_stream(self, packed: bytes, extra: str = "") -> str:
        head = f"<</Length {len(packed)}/Filter/FlateDecode{extra}>>\nstream\n".encode()
        return self.reserve(head + packed + b"\nendstream")[1]

    def contents(self, page: Page) -> str:
        """The page's streams. One that is the same on many pages is stored once."""
        parts = [f"q 1 0 0 1 0 {page.height:.2f} cm\n", *self.painter.parts(page.items), "Q\n"]
        streams: list[str | bytes] = []
        for painted, group in groupby(parts, key=lambda part: isinstance(part, Painted)):
            run: list[Any] = list(group)
            streams += (
                [each for part in run for each in part.streams] if painted else ["".join(run)]
            )
            self.tables.update((id(part.glyphs), part.glyphs) for part in run if painted)
        for stream in streams:
            if stream not in self.shared:
                packed = content.compress(stream) if isinstance(stream, str) else stream
                self.shared[stream] = self.add_stream(packed)
        return " ".join(self.shared[stream] for stream in streams)

    def fonts(self) -> str:
        glyphs: typesetting.Glyphs = {}
        for table in (self.painter.setter.glyphs, *self.tables.values()):
            typesetting.merge(glyphs, table)
        return "".join(
            f"/{typesetting.font_name(face)} "
            + fonts.embed(typefaces.face(face), glyphs[face], self.add, self.add_stream)
            for face in sorted(glyphs, key=typesetting.font_name)
        )

    def outline(self, marks: Sequence[tuple[Mark, str]]) -> str:
        tree: list[tuple[Mark, str, list[Any]]] = []
        for mark, page in marks:
            (tree[-1][2] if mark.level and tree else tree).append((mark, page, []))
        root, reference = self.reserve()
        root.data = f"<</Type/Outlines{self._branch(tree, reference)}/Count {len(tree)}>>".encode()
        return reference

    def _branch(self, nodes: Sequence[tuple[Mark, str, list[Any]]], parent: str) -> str:
        made = [self.reserve() for _ in nodes]
        for at, (mark, page, children) in enumerate(nodes):
            links = f"/Prev {made[at - 1][1]}" if at else ""
            links += f"/Next {made[at + 1][1]}" if at + 1 < len(nodes) else ""
            if children:
                links += f"{self._branch(children, made[at][1])}/Count -{len(children)}"
            entry = f"<</Title{_string(mark.title)}/Parent {parent}/Dest[{page}/Fit]{links}>>"
            made[at][0].data = entry.encode()
        return f"/First {made[0][1]}/Last {made[-1][1]}"


def write(document: Document) -> bytes:
    file = _File()
    (tree, parent), (resources, shared) = file.reserve(), file.reserve()
    pages, marks = [], []
    for page in document.pages:
        pages.append(
            file.add(
                f"<</Type/Page/Parent {parent}/MediaBox[0 0 {page.width:g} {page.height:g}]"
                f"/Resources {shared}/Contents[{file.contents(page)}]>>"
            )
        )
        marks += [(mark, pages[-1]) for mark in page.marks]
    tree.data = f"<</Type/Pages/Count {len(pages)}/Kids[{' '.join(pages)}]>>".encode()
    resources.data = f"<</Font<<{file.fonts()}>>>>".encode()
    outline = f"/Outlines {file.outline(marks)}/PageMode/UseOutlines" if marks else ""
    pdf = file.pdf
    pdf.Catalog = _Ready(
        f"<</Type/Catalog/Pages {parent}/Lang{_string(document.lang)}{outline}"
        "/ViewerPreferences<</DisplayDocTitle true>>>>".encode()
    )
    author = f"/Author{_string(document.author)}" if document.author else ""
    pdf.info = _Ready(f"<</Title{_string(document.title)}{author}/Creator(wspdf)>>".encode())
    checksum = 0
    for stream in file.shared:
        checksum = zlib.crc32(stream.encode() if isinstance(stream, str) else stream, checksum)
    pdf.updateSignature(str(checksum))
    return bytes(pdf.format())


class Writer:
    """Takes pages as they come."""

    def __init__(self, out: BinaryIO, lang: str, tagged: bool = True) -> None:
        self.out, self.lang = out, lang
        self.pages: list[tuple[int, Page]] = []

    def add(self, page: Page, panels: Mapping[Any, Painted] = {}, section: int = 0) -> None:
        def filled(items: tuple[Item, ...]) -> tuple[Item, ...]:
            return tuple(
                panels[item.key]
                if isinstance(item, Panel)
                else item._replace(items=filled(item.items))
                if isinstance(item, Group) and not item.recurs
                else item
                for item in items
            )

        self.pages.append((section, page._replace(items=filled(page.items))))

    def finish(self, title: str, author: str = "") -> None:
        pages = tuple(page for _, page in sorted(self.pages, key=lambda each: each[0]))
        self.out.write(write(Document(title, self.lang, pages, author)))


def _string(text: str) -> str:
    """In hexadecimal, so that no text can be taken for PDF syntax."""
    if text.isascii() and text.isalpha():
        return f"({text})"
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"
