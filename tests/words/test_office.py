"""Workbooks and Word documents."""

from pathlib import Path

import pytest

from tests.words import support
from tests.words.support import brief, docx, ods, ods_cell, ods_row, paragraph, read, told, xlsx
from wspdf.core.diagnostics import WspdfError

XLS = (Path(__file__).parent / "fixtures" / "weeks.xls").read_bytes()
WEEKS = "[Week 1] cat|dog [Week 2] hen|pig"


def test_each_sheet_is_a_list_and_like_notes_are_joined():
    sheets = {f"Week {n}": [["Spelling"], ["Word", "Clue"], ["cat", "Purrs"]] for n in range(1, 37)}
    sheets |= {"Read me": [["Exported today"]], "Old": [["ant"]], "Sheet3": []}
    reading = read(xlsx(sheets, hidden=["Old"]), "year.xlsx")
    assert brief(reading) == " ".join(f"[Week {n}] cat=Purrs" for n in range(1, 37))
    assert len(reading.notes) == 4
    assert '"Week 3" and 33 more, line 2: Header row' in told(reading.notes)
    assert 'Hidden sheet, not used: "Old"' in told(reading.notes)
    assert 'Sheet not used: "Read me"' in told(reading.notes)


def test_sheets_with_the_same_weeks_are_told_apart():
    rows = [["Week 1", "Week 2"], ["cat", "hen"]]
    reading = read(xlsx({"Autumn": rows, "Spring": [rows[0], ["owl"]]}), "year.xlsx")
    assert brief(reading) == "[Autumn: Week 1] cat [Autumn: Week 2] hen [Spring: Week 1] owl"


def test_an_error_names_its_sheet():
    with pytest.raises(WspdfError, match='sheet "Two", line 2: "x" has only one letter'):
        read(xlsx({"One": [["cat"]], "Two": [["dog"], ["x"]]}), "book.xlsx")


def test_cells_read_as_excel_shows_them():
    strings = "<si><r><t>ca</t></r><r><t>fé_x000D_</t></r><rPh><t>guide</t></rPh></si>"
    styles = (
        '<numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts>'
        '<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="14"/></cellXfs>'
    )
    cells = [
        't="s"><v>0',
        't="b"><v>1',
        "><v>1492.0",
        's="1"><v>7',
        's="2"><v>45000',
        't="e"><v>#N/A',
    ]
    data = "".join(f'<row r="{n}"><c r="C{n}" {c}</v></c></row>' for n, c in enumerate(cells, 3))
    reading = read(xlsx({"Sheet1": data}, strings, styles), "book.xlsx")
    assert brief(reading) == "café|TRUE|1492|007"
    assert 'line 7: Date, not used: "2023-03-15"' in told(reading.notes)
    assert "line 8: Formula without a result" in told(reading.notes)


def test_ods_with_the_empty_rows_that_libreoffice_writes():
    padding = ods_row(ods_cell("", 16384), repeats=1_048_000)
    first = ods_row(ods_cell("ice<x:s/><x:span>cream</x:span>"), ods_cell("A cold sweet food"))
    book = ods({"Food": first + padding, "Pets": ods_row(repeats=2) + ods_row(ods_cell("cat"))})
    reading = read(book, "book.ods")
    assert brief(reading) == "[Food] ice cream=A cold sweet food [Pets] cat"
    assert reading.lists[1].words[0].line == 3


def test_xls():
    assert brief(read(XLS, "weeks.xls")) == "[Week 1] café=A place for coffee [Week 2] 1492|TRUE"


def test_word_headings_lists_and_descriptions():
    document = docx(
        paragraph("Autumn spelling", "Titel"),
        paragraph("Pets", "berschrift1"),
        paragraph("Animals that live with us"),
        paragraph("cat", listed=True),
        paragraph("dog", listed=True),
        paragraph("Farm", "berschrift1"),
        paragraph("hen\npig"),
    )
    reading = read(document, "list.docx")
    assert brief(reading) == "[Pets] cat|dog [Farm] hen|pig"
    assert "line 3: " in told(reading.notes)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ([support.word_table([["Week 1", "Week 2"], ["cat", "hen"], ["dog", "pig"]])], WEEKS),
        ([support.word_table([["Week 1", "Week 2"], ["cat\ndog", "hen\npig"]])], WEEKS),
        ([support.word_table([["Week 1\ncat\ndog", "Week 2\nhen\npig"]])], WEEKS),
        ([support.word_table([["Week 1", "cat, dog"], ["Week 2", "hen, pig"]])], WEEKS),
        ([paragraph("Week 1\tWeek 2"), paragraph("cat\then"), paragraph("dog\tpig")], WEEKS),
        (
            [
                paragraph("Week 1", bold=True),
                support.word_table([["1.", "cat", "2.", "dog"]]),
                paragraph("Week 2", bold=True),
                support.word_table(
                    [["Word", "Monday", "Tuesday"], ["hen", "", ""], ["pig", "", ""]]
                ),
            ],
            WEEKS,
        ),
        (
            [support.word_table([["Asia", "Europe"], ["India", "Spain"], ["Laos", "Italy"]], True)],
            "[Asia] India|Laos [Europe] Spain|Italy",
        ),
        (
            [
                paragraph("Rocks", bold=True),
                support.word_table([["Word", "Meaning"], ["clay", "Sticky\nsoil"]]),
            ],
            "[Rocks] clay=Sticky soil",
        ),
    ],
)
def test_word_tables(body, expected):
    assert brief(read(docx(*body), "list.docx")) == expected


def test_word_tracked_changes_hidden_text_and_text_boxes():
    box = f"<w:txbxContent>{paragraph('boxed')}</w:txbxContent>"
    document = docx(
        "<w:p><w:r><w:t>c</w:t></w:r><w:del><w:r><w:delText>u</w:delText></w:r></w:del>"
        "<w:ins><w:r><w:t>at</w:t></w:r></w:ins></w:p>",
        "<w:p><w:r><w:rPr><w:vanish/></w:rPr><w:t>secret</w:t></w:r></w:p>",
        f"<w:p><w:r><w:Choice>{box}</w:Choice><w:Fallback>{box}</w:Fallback></w:r></w:p>",
    )
    reading = read(document, "list.docx")
    assert brief(reading) == "cat|boxed"
    assert told(reading.notes) == 'list.docx, line 2: Hidden text, not used: "secret".'


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"%PDF-1.7\n", "list.txt", "a PDF"),
        (b"\x89PNG\r\n\x1a\n", "list.png", "a picture"),
        (b"\xff\xd8\xff\xe0", "list.jpg", "a picture"),
        (b"{\\rtf1\\ansi cat}", "list.txt", "RTF"),
        (b"<!DOCTYPE html><p>cat", "list.xls", "a web page"),
        (b'{"format": "wspdf", "puzzles": []}', "list.json", "wspdf render"),
        (bytes(range(256)) * 4, "list.txt", "not a text file"),
        (b"cat\ndog", "list.xlsx", "not what its name says"),
        (xlsx({"Sheet1": [["cat"]]})[:-40], "list.xlsx", "damaged"),
        (xlsx({"Sheet1": "<row>"}), "list.xlsx", "damaged"),
        (xlsx({"Sheet1": '<row><c t="s"><v>9</v></c></row>'}), "list.xlsx", "damaged"),
        (XLS[:1500], "list.xls", "damaged"),
        (XLS[:8] + "EncryptedPackage".encode("utf-16-le"), "list.xlsx", "password"),
        (XLS[:8] + "WordDocument".encode("utf-16-le"), "list.doc", "Save it as .docx"),
        (support.zipped({"a.txt": "cat"}), "lists.zip", "Unpack it"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_get_a_cause_and_a_fix(data, name, cause):
    with pytest.raises(WspdfError, match=cause) as caught:
        read(data, name)
    assert caught.value.place == name
    assert caught.value.hint
