import pytest

from tests.words.support import docx, paragraph, told, word_table, xlsx
from wspdf.core.diagnostics import WspdfError
from wspdf.core.options import Options
from wspdf.words.roster import read_roster, read_roster_text

BOTH = "Ana Ruiz|Ben Lee"
LEVELLED = "Ana Ruiz=easy|Ben Lee=hard"


def brief(pupils):
    return "|".join(f"{p.name}={p.level}" if p.level else p.name for p in pupils)


@pytest.mark.parametrize("name", ["class.txt", "class.csv"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ana Ruiz\n\nBen Lee\n", BOTH),
        ("Class 3B\n1. Ana Ruiz\n2. Ben Lee", BOTH),
        ("Mrs Smith's class\nName\n- Ana Ruiz\n- Ben Lee", BOTH),
        ("Ana Ruiz, Ben Lee", BOTH),
        ("Ana, Ben, Cy", "Ana|Ben|Cy"),
        ("Ruiz, Ana\nLee, Ben", BOTH),
        ("Ruiz, Ana\nLee, Ben\nDe la Cruz, Mary Jo", f"{BOTH}|Mary Jo De la Cruz"),
        ('"Ruiz, Ana"\n"Lee, Ben"', BOTH),
        ("Ana,Ruiz\nBen,Lee", BOTH),
        ("Student\nRuiz, Ana\nLee, Ben", BOTH),
        ("ID,Last Name,First Name,E-mail\n71,Ruiz,Ana,a@x.test\n72,Lee,Ben,b@x.test", BOTH),
        ("Student ID,Student Name,Grade\n71,Ana Ruiz,3\n72,Ben Lee,3", BOTH),
        ("Nom;Prénom\nRuiz;Ana\nLee;Ben", BOTH),
        ("Apellidos;Nombre\nRuiz;Ana\nLee;Ben", BOTH),
        ("1,Ana Ruiz,a@x.test\n2,Ben Lee,b@x.test", BOTH),
        ("name,level\nAna Ruiz,Easy\nBen Lee,HARD", LEVELLED),
        ("Level\tPupil\n1\tAna Ruiz\n3\tBen Lee", LEVELLED),
        ("Name,Group\nAna Ruiz,easy\nBen Lee,hard", LEVELLED),
        ("Ana Ruiz, easy\nBen Lee, hard\nCy", f"{LEVELLED}|Cy"),
        ("Ana Ruiz,1\nBen Lee,3", LEVELLED),
        ("Ruiz, Ana, easy\nLee, Ben, hard", LEVELLED),
        ('Name,Level\n"Ruiz, Ana",easy\n"Lee, Ben",hard', LEVELLED),
        ("Name,Level\nRuiz, Ana,easy\nLee, Ben,hard", LEVELLED),
        ("Ana Ruiz - easy\nBen Lee (hard)", LEVELLED),
        ("| Name | Level |\n|--|--|\n| Ana Ruiz | 1 |\n| Ben Lee | 3 |", LEVELLED),
        ("Julia,Child\nJ.,Lee", "Julia Child|J. Lee"),
        ("A. Ruiz\nB. Lee", "A. Ruiz|B. Lee"),
        ("Ana Ruiz\nBen Lee, Jr.", "Ana Ruiz|Ben Lee, Jr."),
        ("Ana Ruiz\nLee, Ben\nCy", f"{BOTH}|Cy"),
    ],
)
def test_rosters(text, expected, name):
    assert brief(read_roster_text(text, name, Options())[0]) == expected


def test_namesakes_are_both_kept_and_extra_columns_are_reported():
    pupils, notes = read_roster_text("Name,Email\nSam,a@x.test\nSam,b@x.test", "c.csv", Options())
    assert brief(pupils) == "Sam|Sam"
    assert 'line 1: Column not used: "Email"' in told(notes)
    assert "line 3: Pupils of the same name" in told(notes)


@pytest.mark.parametrize(
    "data",
    [
        "Name;Level\r\nJosé;2\r\nZoë;4".encode("cp1252"),
        "Name\tLevel\r\nJosé\t2\r\nZoë\t4".encode("utf-16"),
        xlsx({"3B": [["Spring"], ["Name", "Level"], ["José", 2], ["Zoë", 4.0]]}),
        docx(paragraph("3B", "Titel"), word_table([["José", "medium"], ["Zoë", "expert"]])),
    ],
    ids=["cp1252", "utf-16", "xlsx", "docx"],
)
def test_files_of_each_kind(data, tmp_path):
    (tmp_path / "class").write_bytes(data)
    assert brief(read_roster(tmp_path / "class", Options())[0]) == "José=medium|Zoë=expert"


def test_the_word_lists_encoding_does_not_garble_a_utf8_roster(tmp_path):
    (tmp_path / "class.txt").write_bytes("José".encode())
    assert brief(read_roster(tmp_path / "class.txt", Options(encoding="cp1250"))[0]) == "José"


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("Name,Level\nAna,easy\nBen,hrad", 'line 3: "hrad" is not a level. Did you mean "hard"'),
        ("Ana,easy\nBen,hard\nCy,7", 'line 3: "7" is not a level'),
        ("Name,Level\n", "no names"),
        ("Ana\n" * 10_001, "limit of 10,000 pupils"),
    ],
    ids=lambda value: value[:20],
)
def test_errors(text, error):
    with pytest.raises(WspdfError, match=error):
        read_roster_text(text, "class.csv", Options())
