"""OpenDocument spreadsheets, streamed. Each cell holds its text as it is shown."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from wspdf.words.blocks import Part
from wspdf.words.entries import check_count
from wspdf.words.notes import Notes
from wspdf.words.sources.office import runs
from wspdf.words.sources.office.archive import Archive, attribute, whole
from wspdf.words.sources.office.sheets import MOST_COLUMNS, Workbook

_SPACING = {"s": " ", "tab": "\t", "line-break": "\n"}
_TAGS = ("style", "table-column", "table-row", "shapes")


def read(archive: Archive, notes: Notes) -> list[Part]:
    book = Workbook(notes)
    looks: dict[str, str] = {}
    number, column = 1, 0
    xml = archive.read("content.xml")
    check_count(xml.count(b"</text:p>"), notes.source)
    for element in archive.elements(xml, _TAGS, also="table"):
        hidden = attribute(element, "visibility") in ("collapse", "filter")
        if element.tag == "style":
            looks[attribute(element, "name")] = _look(element)
        elif element.tag == "table":
            hidden = looks.get(attribute(element, "style-name")) == "hidden"
            book.end_sheet(attribute(element, "name"), hidden)
            number, column = 1, 0
        elif element.tag == "table-column":
            start, column = column, column + _repeats(element, "columns")
            if hidden:
                book.sheet.hidden_columns.update(range(start, min(column, MOST_COLUMNS)))
        elif element.tag == "shapes":
            _put_boxes(book, element)
        else:
            start, number = number, number + _repeats(element, "rows")
            if _put_rows(book, element, range(start, number), looks) and hidden:
                book.sheet.hidden_rows.update(range(start, number))
    return book.parts()


def _repeats(element: Element, what: str) -> int:
    return whole(attribute(element, f"number-{what}-repeated"), 1) or 1


def _look(style: Element) -> str:
    if attribute(style.find("table-properties"), "display") == "false":
        return "hidden"
    settings = style.find("text-properties")
    position = attribute(settings, "text-position")
    if position and not position.startswith("0"):
        return "subscript" if position.startswith(("sub", "-")) else "superscript"
    if attribute(settings, "text-underline-style") not in ("", "none"):
        return "underline"
    return "bold" * (attribute(settings, "font-weight") == "bold")


def _put_boxes(book: Workbook, holder: Element) -> None:
    for shape in (each for each in holder if each.tag not in ("p", "annotation")):
        if text := " ".join("".join(each.itertext()) for each in shape.iter("p")).strip():
            book.sheet.text_boxes.append(text)


def _put_rows(book: Workbook, row: Element, numbers: range, looks: dict[str, str]) -> bool:
    """Whether they hold anything."""
    start, filled = 0, False
    for cell in row:
        columns = range(start, start := start + _repeats(cell, "columns"))
        _put_boxes(book, cell)
        text = "\n".join(runs.plain(_runs(each, "", looks)) for each in cell.findall("p"))
        stored = text.strip() or attribute(cell, "date-value")[:10] or attribute(cell, "value")
        if stored and (cell.tag == "covered-table-cell" or (len(cell) and not text.strip())):
            book.sheet.hidden_cells.append((numbers[0], stored))
        elif stored:
            filled, bold = True, looks.get(attribute(cell, "style-name")) == "bold"
            if height := whole(attribute(cell, "number-rows-spanned"), 0):
                book.sheet.merges[numbers[0], columns[0]] = numbers[0] + height - 1
            if len(numbers) > 1 or len(columns) > 1:  # the far corner first, to meet the limit
                book.put(numbers[-1], columns[-1], stored, "", bold)
            for number in numbers:
                for column in columns:
                    book.put(number, column, stored, "", bold)
    return filled


def _runs(element: Element, look: str, looks: dict[str, str]) -> Iterator[runs.Run]:
    look = looks.get(attribute(element, "style-name"), look)
    yield element.text or "", look
    for child in element:
        if child.tag in _SPACING:
            yield _SPACING[child.tag] * min(whole(attribute(child, "c"), 1), 2), look
        else:
            yield from _runs(child, look, looks)
        yield child.tail or "", look
