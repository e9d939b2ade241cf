"""Excel workbooks, streamed.

calamine lays out every empty cell of a sheet before any limit can be checked, and shows a failed
formula as an empty cell, so it is not used here.
"""

import re
from datetime import date, timedelta
from xml.etree.ElementTree import Element

from wspdf.core import limits
from wspdf.words.blocks import Part
from wspdf.words.notes import Notes
from wspdf.words.office.archive import Archive, attribute, damaged, whole
from wspdf.words.office.sheets import Workbook, number_text, sprawling

_REFERENCE = re.compile(r"\$?([A-Z]{1,7})")
_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")
_DATE_FORMATS = (*range(14, 18), 22, *range(27, 32), 36, *range(50, 59))
_TIME_FORMATS = (*range(18, 22), 45, 46, 47)
_LITERALS = re.compile(r'"[^"]*"|\[[^\]]*\]|\\.|General', re.I)


def read(archive: Archive, main: str, notes: Notes) -> list[Part]:
    links = archive.links(main)
    by_kind = dict(links.values())
    listed = list(archive.elements(archive.read(main), ("sheet", "workbookPr")))
    from_1904 = any(each.get("date1904") in ("1", "true") for each in listed)
    epoch = date(1904, 1, 1) if from_1904 else date(1899, 12, 30)
    sheets = []
    for sheet in (each for each in listed if each.tag == "sheet"):
        if (link := links.get(attribute(sheet, "id"))) is None:
            raise damaged(archive.source)
        if link[0] == "worksheet":
            sheets.append((sheet, archive.read(link[1])))
    if sum(_least_area(xml) for _, xml in sheets) > limits.LIST_ENTRIES:
        raise sprawling(archive.source)
    strings = []
    if "sharedStrings" in by_kind:
        shared = archive.read(by_kind["sharedStrings"])
        strings = [_text(item) for item in archive.elements(shared, ("si",))]
    formats = _formats(archive, by_kind["styles"]) if "styles" in by_kind else []
    book = Workbook(notes)
    for sheet, xml in sheets:
        number = 0
        for row in archive.elements(xml, ("row",)):
            number, column = whole(row.get("r", ""), 0) or number + 1, -1
            for cell in row:
                column = _column(cell.get("r", ""), column + 1)
                try:
                    book.put(number, column, _value(cell, strings, formats, epoch))
                except (IndexError, ValueError):
                    raise damaged(archive.source) from None
        book.end_sheet(sheet.get("name", ""), sheet.get("state", "visible") != "visible")
    return book.parts()


def _least_area(xml: bytes) -> int:
    """The cells that a sheet surely spans, found without parsing so that a giant fails at once."""
    filled = xml.count(b"</v>") + xml.count(b"</is>")
    if not 20_000 < filled <= limits.LIST_ENTRIES:
        return filled
    names = set(re.findall(rb'<c r="([A-Z]{1,3})[^>/]*><[vif]', xml))
    width = max((_column(name.decode(), 0) + 1 for name in names), default=1)
    last = xml.rfind(b"<row", 0, max(xml.rfind(b"</v>"), xml.rfind(b"</is>")))
    numbered = re.match(rb'<row r="(\d{1,9})"', xml[last : last + 20])
    return max(filled, width * (int(numbered[1]) if numbered else xml.count(b"<row", 0, last)))


def _column(reference: str, default: int) -> int:
    if not (found := _REFERENCE.match(reference)):
        return default
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1


def _text(item: Element) -> str:
    """The runs of a string, without its phonetic guides."""
    runs = (child if child.tag == "t" else child.find("t") for child in item if child.tag != "rPh")
    text = "".join(run.text or "" for run in runs if run is not None)
    return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), text)


def _formats(archive: Archive, member: str) -> list[str]:
    """The number format of each cell style."""
    codes = dict.fromkeys(map(str, _DATE_FORMATS), "d") | dict.fromkeys(
        map(str, _TIME_FORMATS), "h"
    )
    styles: list[str] = []
    for element in archive.elements(archive.read(member), ("numFmts", "cellXfs")):
        for each in element:
            if element.tag == "cellXfs":
                styles.append(each.get("numFmtId", ""))
            else:
                code = _LITERALS.sub("", each.get("formatCode", "")[:255])
                codes[each.get("numFmtId", "")] = code.lower()
    return [codes.get(style, "") for style in styles]


def _value(cell: Element, strings: list[str], formats: list[str], epoch: date) -> str:
    kind, value = cell.get("t", "n"), cell.findtext("v") or ""
    if (inline := cell.find("is")) is not None:
        return _text(inline)
    if not value.strip():
        return "#FORMULA!" if kind != "str" and cell.find("f") is not None else ""
    if kind == "s":
        return strings[int(value)]
    if kind == "b":
        return "TRUE" if value in ("1", "true") else "FALSE"
    if kind != "n":
        return value[:10] if kind == "d" else value
    number, style = float(value), whole(cell.get("s", ""), 0)
    code = formats[style] if style < len(formats) else ""
    if 0 <= number < 2_000_000 and ("d" in code or "y" in code or "mmm" in code):
        return (epoch + timedelta(int(number))).isoformat()
    if 0 <= number < 1 and "h" in code:
        return "{}:{:02}".format(*divmod(round(number * 1440), 60))
    return number_text(number).zfill(len(code) if not code.strip("0") else 0)
