"""Word documents. Each paragraph, and each row of a table, counts as a line."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from wspdf.words.blocks import Block, Line, Part, Row, Table
from wspdf.words.cleaning import tidy, visible
from wspdf.words.entries import check_count
from wspdf.words.notes import Notes
from wspdf.words.office.archive import Archive, attribute, whole
from wspdf.words.sources import text as plain_text

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Tracked deletions, second copies of drawings, phonetic guides and settings.
_UNSEEN = ("del", "moveFrom", "Fallback", "rt", "pPr", "rPr")
_MOST_SPAN = 64


class _Style(NamedTuple):
    level: int = 0
    listed: bool = False
    subtitle: bool = False


def read(archive: Archive, main: str, notes: Notes) -> list[Part]:
    styles: dict[str, _Style] = {}
    for kind, member in archive.links(main).values():
        if kind == "styles":
            found = archive.elements(archive.read(member), ("style",))
            styles = {attribute(style, "styleId"): _style(style) for style in found}
        elif kind in ("header", "footer", "footnotes", "endnotes"):
            for paragraph in archive.elements(archive.read(member), ("p",)):
                if text := tidy("".join(each.text or "" for each in paragraph.iter("t"))):
                    notes.add("Page headers, footers and footnotes are not read", text=text)
    document = _Document(styles, notes)
    xml = archive.read(main)
    check_count(sum(map(xml.count, (b"<w:p>", b"<w:p ", b"<w:p/", b"<w:br"))), notes.source)
    for element in archive.elements(xml, ("p", "tbl")):
        document.add(element)
    return [Part(plain_text.with_tab_tables(document.blocks))]


def _style(style: Element) -> _Style:
    name = attribute(style.find("name"), "val").lower()
    level = whole(attribute(style.find("pPr/outlineLvl"), "val"), 9) + 2
    if heading := re.fullmatch(r"heading ([1-9])", name):
        level = int(heading[1]) + 1
    level = 1 if name == "title" else min(level, 9) if level < 11 else 0
    return _Style(level, style.find("pPr/numPr") is not None, name == "subtitle")


def _is_on(switch: Element | None) -> bool:
    return switch is not None and attribute(switch, "val") not in ("0", "false", "off")


def _within(element: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements with these tags that a reader of the document sees."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN:
            yield from _within(child, *tags)


def _is_bold(element: Element) -> bool:
    runs = [run for run in element.iter("r") if (run.findtext("t") or "").strip()]
    return bool(runs) and all(
        _is_on(run.find("rPr/b")) or attribute(run.find("rPr/rStyle"), "val") == "Strong"
        for run in runs
    )


class _Document:
    def __init__(self, styles: dict[str, _Style], notes: Notes) -> None:
        self.blocks: list[Block] = []
        self._styles = styles
        self._notes = notes
        self._number = 0

    def add(self, element: Element) -> None:
        if element.tag == "tbl":
            self._table(element)
            return
        self._paragraph(element)
        for box in _within(element, "txbxContent"):
            for inner in _within(box, "p", "tbl"):
                self.add(inner)

    def _next_line(self) -> int:
        self._number += 1
        check_count(self._number, self._notes.source)
        return self._number

    def _text(self, paragraph: Element) -> str:
        pieces = []
        for run in _within(paragraph, "r"):
            found = _within(run, "t", "txbxContent", *_CHARACTERS)
            text = "".join(_CHARACTERS.get(each.tag) or each.text or "" for each in found)
            if not _is_on(run.find("rPr/vanish")):
                pieces.append(text)
            elif text.strip():
                self._notes.add("Hidden text, not used", self._number, tidy(text))
        return visible("".join(pieces), self._notes, self._number)

    def _paragraph(self, paragraph: Element) -> None:
        self._next_line()
        style = self._styles.get(attribute(paragraph.find("pPr/pStyle"), "val"), _Style())
        numbering = attribute(paragraph.find("pPr/numPr/numId"), "val")
        listed = numbering != "0" if numbering else style.listed
        depth = whole(attribute(paragraph.find("pPr/numPr/ilvl"), "val"), 0)
        bold = _is_bold(paragraph)
        for i, text in enumerate(self._text(paragraph).split("\n")):
            number = self._next_line() if i else self._number
            if not text.strip():
                continue
            if style.subtitle:
                self._notes.add("Subtitle, not used", number, tidy(text))
            elif text.lstrip().startswith("//"):
                self._notes.add("Comment, not used", number)
            else:
                line = Line(number, text.rstrip(), style.level, listed, bold, depth * 4)
                self.blocks.append(line)

    def _table(self, table: Element) -> None:
        rows = list(_within(table, "tr"))
        cells = [list(_within(row, "tc")) for row in rows]
        if any(cell.find("tbl") is not None for row in cells for cell in row):
            # A table that holds tables only lays out the page.
            for cell in (cell for row in cells for cell in row):
                for inner in _within(cell, "p", "tbl"):
                    self.add(inner)
            return
        found = []
        for row, members in zip(rows, cells, strict=True):
            number = self._next_line()
            skipped = whole(attribute(row.find("trPr/gridBefore"), "val"), 0)
            texts = [""] * min(skipped, _MOST_SPAN)
            for cell in members:
                span = whole(attribute(cell.find("tcPr/gridSpan"), "val"), 1)
                texts += ["\n".join(self._texts(cell)).strip(), *[""] * (min(span, _MOST_SPAN) - 1)]
            found.append(Row(number, tuple(texts)))
        headed = len(rows) > 1 and (
            _is_on(rows[0].find("trPr/tblHeader")) or (_is_bold(rows[0]) and not _is_bold(rows[1]))
        )
        self.blocks.append(Table(found, headed))

    def _texts(self, element: Element) -> Iterator[str]:
        for paragraph in _within(element, "p"):
            yield self._text(paragraph)
            for box in _within(paragraph, "txbxContent"):
                yield from self._texts(box)
