"""The PDF file, written a page at a time."""

import io
from collections.abc import Mapping
from typing import Any, BinaryIO

from wspdf.formats.pdf import catalog, fonts, typesetting
from wspdf.formats.pdf.content import Painted, Painter
from wspdf.formats.pdf.objects import Objects
from wspdf.formats.pdf.structure import Tags
from wspdf.layout.pages import Document, Mark, Page

_MOST_KEPT = 500
"""Streams that are remembered in case they come again."""


class Writer:
    """Writes each page as it comes, and keeps only its number and bookmarks.

    Without ``tagged`` the file is for a printer: no tags, metadata, bookmarks or invisible text.
    """

    def __init__(self, out: BinaryIO, lang: str, tagged: bool = True) -> None:
        self._lang = lang
        self._objects = Objects(out)
        self._tree, self._resources = self._objects.reserve(), self._objects.reserve()
        self._tags = Tags(self._objects) if tagged else None
        self._painter = Painter(tagged)
        self._pages: list[tuple[int, int, tuple[Mark, ...]]] = []
        self._streams: dict[bytes, str] = {}
        self._glyphs: typesetting.Glyphs = {}
        self._latest: typesetting.Glyphs = {}
        """The glyphs of the last panel's painter, which may yet gain more."""

    def add(
        self, page: Page, panels: Mapping[Any, Painted] | None = None, section: int = 0
    ) -> None:
        """``panels`` has what each Panel stands for. Pages go by section, and then as they came."""
        content = self._painter.page(page, panels or {})
        for glyphs in content.glyphs:
            if glyphs is not self._latest:
                typesetting.merge(self._glyphs, self._latest)
                self._latest = glyphs
        streams = " ".join(map(self._stream, content.streams))
        number, key = self._objects.reserve(), ""
        if self._tags and content.nodes:
            key = f"/StructParents {self._tags.add(number, section, content.nodes, content.texts)}"
        self._objects.put(
            number,
            f"<</Type/Page/Parent {self._tree} 0 R/MediaBox[0 0 {page.width:g} {page.height:g}]"
            f"/Resources {self._resources} 0 R/Contents[{streams}]{key}>>",
        )
        self._pages.append((section, number, page.marks))

    def finish(self, title: str, author: str = "") -> None:
        objects = self._objects
        for glyphs in self._latest, self._painter.setter.glyphs:
            typesetting.merge(self._glyphs, glyphs)
        objects.put(self._resources, f"<</Font<<{fonts.embed(self._glyphs, objects)}>>>>")
        self._pages.sort()
        about = None
        if self._tags:
            marks = [(mark, page) for _, page, own in self._pages for mark in own]
            about = catalog.Description(title, author, self._lang, marks, self._tags.finish())
        objects.close(
            catalog.write(objects, self._tree, [page for _, page, _ in self._pages], about)
        )

    def _stream(self, stream: bytes) -> str:
        if not (reference := self._streams.get(stream)):
            if len(self._streams) > _MOST_KEPT:
                self._streams.clear()
            reference = self._streams[stream] = self._objects.add_stream(stream)
        return reference


def write(
    document: Document, panels: Mapping[Any, Painted] | None = None, tagged: bool = True
) -> bytes:
    out = io.BytesIO()
    writer = Writer(out, document.lang, tagged)
    for page in document.pages:
        writer.add(page, panels)
    writer.finish(document.title, document.author)
    return out.getvalue()
