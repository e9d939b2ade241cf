"""Short ways to state a reading, and small office files built from plain values."""

import io
import zipfile
from xml.sax.saxutils import escape, quoteattr

from wspdf.core.options import Options
from wspdf.words.reading import read_data

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
SHEET = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def read(content, name="list.txt", **options):
    data = content.encode() if isinstance(content, str) else content
    return read_data(data, name, Options().changed(options))


def brief(reading):
    """``[Title] cat|dog=A pet [Next title] fish``."""
    return " ".join(
        (f"[{each.title}] " if each.title else "")
        + "|".join(f"{word.text}={word.clue}" if word.clue else word.text for word in each.words)
        for each in reading.lists
    )


def told(notes):
    return "\n".join(map(str, notes))


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 1)
    return packed.getvalue()


def _links(*links):
    each = (
        f'<Relationship Id="r{i}" Type="{OFFICE}/{kind}" Target="{target}"/>'
        for i, (kind, target) in enumerate(links)
    )
    return f"<Relationships>{''.join(each)}</Relationships>"


def _sheet_data(rows):
    def cell(value):
        if isinstance(value, int | float):
            return f"<c><v>{value}</v></c>"
        return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'

    return "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)


def xlsx(sheets, strings="", styles="", hidden=(), merged="A1:A1"):
    """Each sheet is a list of rows, or the XML of its rows."""
    listed = "".join(
        f'<sheet name={quoteattr(name)} r:id="r{i}" '
        f'state="{"hidden" if name in hidden else "visible"}"/>'
        for i, name in enumerate(sheets)
    )
    members = {
        "_rels/.rels": _links(("officeDocument", "xl/workbook.xml")),
        "xl/workbook.xml": f'<workbook {SHEET} xmlns:r="{OFFICE}"><sheets>{listed}</sheets>'
        "</workbook>",
        "xl/_rels/workbook.xml.rels": _links(
            *(("worksheet", f"worksheets/{i}.xml") for i in range(len(sheets))),
            ("sharedStrings", "/xl/sharedStrings.xml"),
            ("styles", "styles.xml"),
        ),
        "xl/sharedStrings.xml": f"<sst {SHEET}>{strings}</sst>",
        "xl/styles.xml": f"<styleSheet {SHEET}>{styles}</styleSheet>",
    }
    for i, rows in enumerate(sheets.values()):
        data = rows if isinstance(rows, str) else _sheet_data(rows)
        members[f"xl/worksheets/{i}.xml"] = (
            f"<worksheet {SHEET}><sheetData>{data}</sheetData>"
            f'<mergeCells><mergeCell ref="{merged}"/></mergeCells></worksheet>'
        )
    return zipped(members)


def ods_cell(text, repeats=1):
    return f'<t:table-cell t:number-columns-repeated="{repeats}"><x:p>{text}</x:p></t:table-cell>'


def ods_row(*cells, repeats=1):
    return f'<t:table-row t:number-rows-repeated="{repeats}">{"".join(cells)}</t:table-row>'


def ods(sheets):
    tables = "".join(f'<t:table t:name="{name}">{rows}</t:table>' for name, rows in sheets.items())
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "content.xml": f'<document xmlns:t="table" xmlns:x="text">{tables}</document>',
        }
    )


def paragraph(text, style="", listed=False, bold=False):
    settings = f'<w:pStyle w:val="{style}"/>' if style else ""
    settings += '<w:numPr><w:numId w:val="1"/></w:numPr>' if listed else ""
    run = escape(text).replace("\t", "</w:t><w:tab/><w:t>").replace("\n", "</w:t><w:br/><w:t>")
    weight = "<w:rPr><w:b/></w:rPr>" if bold else ""
    return f"<w:p><w:pPr>{settings}</w:pPr><w:r>{weight}<w:t>{run}</w:t></w:r></w:p>"


def word_table(rows, bold_header=False):
    def cell(text, bold):
        return f"<w:tc>{''.join(paragraph(each, bold=bold) for each in text.split(chr(10)))}</w:tc>"

    body = "".join(
        f"<w:tr>{''.join(cell(text, bold_header and not i) for text in row)}</w:tr>"
        for i, row in enumerate(rows)
    )
    return f"<w:tbl>{body}</w:tbl>"


def docx(*body):
    """The style ids are German, as a German Word writes them; only their names are English."""
    names = {"Titel": "Title", "berschrift1": "heading 1", "berschrift2": "heading 2"}
    styles = "".join(
        f'<w:style w:styleId="{key}"><w:name w:val="{name}"/></w:style>'
        for key, name in names.items()
    )
    return zipped(
        {
            "_rels/.rels": _links(("officeDocument", "word/document.xml")),
            "word/_rels/document.xml.rels": _links(("styles", "styles.xml")),
            "word/styles.xml": f"<w:styles {WORD}>{styles}</w:styles>",
            "word/document.xml": f"<w:document {WORD}><w:body>{''.join(body)}</w:body>"
            "</w:document>",
        }
    )
