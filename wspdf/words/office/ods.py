"""OpenDocument spreadsheets, streamed."""

from xml.etree.ElementTree import Element

from wspdf.words.blocks import Part
from wspdf.words.entries import check_count
from wspdf.words.notes import Notes
from wspdf.words.office.archive import Archive, attribute, whole
from wspdf.words.office.sheets import Workbook

_SPACING = {"s": " ", "tab": "\t", "line-break": "\n"}


def read(archive: Archive, notes: Notes) -> list[Part]:
    book = Workbook(notes)
    hidden_styles = set()
    number = 1
    xml = archive.read("content.xml")
    check_count(xml.count(b"</text:p>"), notes.source)
    for element in archive.elements(xml, ("style", "table-row"), also="table"):
        if element.tag == "style":
            if attribute(element.find("table-properties"), "display") == "false":
                hidden_styles.add(attribute(element, "name"))
        elif element.tag == "table":
            hidden = attribute(element, "style-name") in hidden_styles
            book.end_sheet(attribute(element, "name"), hidden)
            number = 1
        else:
            repeats = whole(attribute(element, "number-rows-repeated"), 1)
            _put_rows(book, element, range(number, number + repeats))
            number += repeats
    return book.parts()


def _put_rows(book: Workbook, row: Element, numbers: range) -> None:
    start = 0
    for cell in row:
        columns = range(start, start + whole(attribute(cell, "number-columns-repeated"), 1))
        start = columns.stop
        text = "\n".join(map(_text, cell.findall("p")))
        text = attribute(cell, "date-value")[:10] or text or attribute(cell, "value")
        if text.strip() and numbers and columns:
            book.put(numbers[-1], columns[-1], text)  # the far corner first, to meet the limit
            for number in numbers:
                for column in columns:
                    book.put(number, column, text)


def _text(element: Element) -> str:
    inner = (_SPACING.get(child.tag) or _text(child) for child in element)
    tails = (child.tail or "" for child in element)
    return (element.text or "") + "".join(a + b for a, b in zip(inner, tails, strict=True))
