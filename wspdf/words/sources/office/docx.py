"""Word documents. Each paragraph, and each row of a table, counts as a line."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from xml.etree.ElementTree import Element

from wspdf.core.diagnostics import Rank
from wspdf.words.blocks import Block, Line, Part, Row, Table
from wspdf.words.cleaning import tidy, visible
from wspdf.words.entries import check_count
from wspdf.words.notes import Notes
from wspdf.words.sources import aligned
from wspdf.words.sources.office import runs
from wspdf.words.sources.office.archive import Archive, whole
from wspdf.words.sources.office.docx_styles import Settings, Styles, is_on, settings

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Tracked deletions, second copies of drawings, phonetic guides and settings.
_UNSEEN = ("del", "moveFrom", "Fallback", "rt", "pPr", "rPr")
_MOST_SPAN = 64


def read(archive: Archive, main: str, notes: Notes) -> list[Part]:
    xml = archive.read(main)
    check_count(sum(map(xml.count, (b"<w:p>", b"<w:p ", b"<w:p/", b"<w:br"))), notes.source)
    styles = Styles()
    for kind, member in archive.links(main).values():
        if kind in ("styles", "numbering"):
            for element in archive.elements(archive.read(member), ("style", "abstractNum", "num")):
                styles.add(element)
        elif kind in ("header", "footer", "footnotes", "endnotes"):
            for paragraph in archive.elements(archive.read(member), ("p",)):
                if text := tidy("".join(each.text or "" for each in paragraph.iter("t"))):
                    what = "Page headers, footers and footnotes are not read"
                    notes.add(what, text=text, code="page-margin")
    document = _Document(styles, notes)
    document.add(_body(archive.elements(xml, ("p", "tbl", "sdt"))))
    return [Part(aligned.tables(aligned.at_bold(document.blocks, document.leads)))]


def _within(element: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements with these tags that a reader of the document sees."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN:
            yield from _within(child, *tags)


def _body(elements: Iterable[Element]) -> Iterator[Element]:
    """Paragraphs and tables, with the runs of each form field that was never filled in marked."""
    for element in elements:
        for control in element.iter("sdt"):
            if is_on(settings(control.find("sdtPr")), "showingPlcHdr"):
                for run in control.iter("r"):
                    run.set("skip", "Placeholder")
        yield from _within(element, "p", "tbl") if element.tag == "sdt" else (element,)


def _joined(elements: Iterable[Element]) -> Iterator[Element]:
    """A paragraph whose mark was deleted, with changes tracked, runs on into the next."""
    held = Element("p")
    for element in elements:
        if element.tag == "p" and {"del", "moveFrom"} & settings(_mark(element)).keys():
            held.extend(child for child in element if child.tag != "pPr")
            continue
        if len(held):
            if element.tag == "p":
                element[:0] = list(held)
            else:
                yield held
            held = Element("p")
        yield element
    if len(held):
        yield held


def _mark(paragraph: Element) -> Element | None:
    return None if (own := paragraph.find("pPr")) is None else own.find("rPr")


def _characters(element: Element) -> str:
    if element.tag == "sym":  # its meaning depends on its font, so it is reported as invisible
        return "\uf020"
    return _CHARACTERS.get(element.tag) or element.text or ""


class _Document:
    def __init__(self, styles: Styles, notes: Notes) -> None:
        self.blocks: list[Block] = []
        self.leads: dict[int, str] = {}
        """The first bold part of each block that has one."""
        self._styles = styles
        self._notes = notes
        self._number = 0

    def add(self, elements: Iterable[Element]) -> None:
        for element in _joined(elements):
            if element.tag == "tbl":
                self._table(element)
                continue
            self._paragraph(element)
            for box in _within(element, "txbxContent"):
                self.add(_within(box, "p", "tbl"))

    def _next_line(self) -> int:
        self._number += 1
        check_count(self._number, self._notes.source)
        return self._number

    def _runs(self, element: Element, outer: Settings) -> Iterator[tuple[str, Settings]]:
        """Each piece of text and its settings. An equation is written on one line."""
        for each in _within(element, "r", "sup", "sub", "den", "rad"):
            if each.tag == "r":
                found = _within(each, "t", "sym", "txbxContent", *_CHARACTERS)
                own = self._styles.resolved(each, "r")
                yield "".join(map(_characters, found)), outer | own | each.attrib
            elif each.tag in ("sup", "sub"):
                raised = "superscript" if each.tag == "sup" else "subscript"
                yield from self._runs(each, outer | {"vertAlign": raised})
            else:
                yield "/" if each.tag == "den" else "√", outer
                yield from self._runs(each, outer)

    def _text(self, paragraph: Element, style: Settings) -> tuple[str, str]:
        """What the paragraph shows, and its first bold part."""
        shown, weights = [], list[tuple[str, bool]]()
        for skip, group in groupby(self._runs(paragraph, style), lambda run: _skip(run[1])):
            if skip and (text := tidy("".join(text for text, _ in group))):
                rank = Rank.HARMLESS if skip == "Contents" else Rank.DROPPED
                self._notes.add(f"{skip}, not used", self._number, text, code="hidden", rank=rank)
            for text, own in () if skip else group:
                look = own.get("vertAlign", "").replace("baseline", "")
                shown.append((text, look or "underline" * is_on(own, "u")))
                weights.append((text, is_on(own, "b") or not text.strip()))
        text = runs.plain(shown)
        if (label := self._styles.label(style)) and not _skip(style):
            text = f"{label}{':' * (label[-1].isalnum() and bool(text.strip()))} {text}"
        stretches = (
            "".join(t for t, _ in x) for bold, x in groupby(weights, lambda w: w[1]) if bold
        )
        lead = next(filter(str.strip, stretches), "")
        return visible(text, self._notes, self._number), tidy(lead)

    def _paragraph(self, paragraph: Element) -> None:
        self._next_line()
        style = self._styles.resolved(paragraph, "p")
        level, indent = whole(style.get("level", ""), 0), 4 * whole(style.get("ilvl", ""), 0)
        texts, lead = self._text(paragraph, style)
        bold = tidy(texts).endswith(lead or "\n") and len(lead) * 2 > len(tidy(texts))
        if lead and not bold:
            self.leads[len(self.blocks)] = lead
        for i, text in enumerate(texts.split("\n")):
            number = self._next_line() if i else self._number
            if text.lstrip().startswith("//"):
                self._notes.harmless("Comment", number, "")
            elif text.strip():
                listed = is_on(style, "numId")
                self.blocks.append(Line(number, text.rstrip(), level, listed, bold, indent))

    def _table(self, table: Element) -> None:
        rows = list(_within(table, "tr"))
        cells = [list(_within(row, "tc")) for row in rows]
        if any(cell.find("tbl") is not None for row in cells for cell in row):
            # A table that holds tables only lays out the page.
            for cell in (cell for row in cells for cell in row):
                self.add(_within(cell, "p", "tbl"))
            return
        found = []
        for row, members in zip(rows, cells, strict=True):
            number, weights, merged = self._next_line(), [], []
            shape = settings(row.find("trPr"))
            texts = [""] * min(whole(shape.get("gridBefore", ""), 0), _MOST_SPAN)
            for cell in members:
                own = settings(cell.find("tcPr"))
                span = whole(own.get("gridSpan", ""), 1)
                merged += [len(texts)] * (own.get("vMerge", "restart") != "restart")
                lines = list(self._texts(cell))
                weights += [tidy(text) == bold for text, bold in lines if text.strip()]
                texts.append("\n".join(text for text, _ in lines).strip())
                texts += [""] * (min(span, _MOST_SPAN) - 1)
            apart = (bool(weights) and all(weights)) or is_on(shape, "tblHeader")
            found.append(Row(number, tuple(texts), apart, tuple(merged)))
        self.blocks.append(Table(found))

    def _texts(self, element: Element) -> Iterator[tuple[str, str]]:
        for paragraph in _joined(_within(element, "p")):
            yield self._text(paragraph, self._styles.resolved(paragraph, "p"))
            for box in _within(paragraph, "txbxContent"):
                yield from self._texts(box)


def _skip(run: Settings) -> str:
    """What the text is, if it is not to be read."""
    return "Hidden text" if is_on(run, "vanish") else run.get("skip", "")
