import pytest

from tests.words.support import brief, read, told
from wspdf.core.diagnostics import WspdfError

LISTS = [
    ("niño|árbol|jamón", "cp1252 mac-roman cp850"),
    ("école|garçon|forêt|œuf|élève", "cp1252 mac-roman"),
    ("Straße|Mädchen|Übung|Löwe", "cp1252 mac-roman cp850"),
    ("maçã|coração|avô|pão", "cp1252 mac-roman"),
    ("città|perché|così|più", "cp1252 mac-roman"),
    ("blåbær|øl|søster", "cp1252 mac-roman"),
    ("cat|café|dog", "cp1252 mac-roman"),
    ("don’t|we’re|it’s", "cp1252 mac-roman"),
    ("żółw|gęś|książka|źrebię|słoń", "cp1250 iso8859-2"),
    ("kůň|řeka|člověk|žába", "cp1250"),
    ("tűz|erdő|kávé|könyv", "cp1250"),
    ("ağaç|ışık|kuş|İzmir|göz", "cp1254"),
    ("кошка|собака|лошадь|заяц", "cp1251 koi8-r cp866 mac-cyrillic"),
    ("КОШКА|СОБАКА|ЛОШАДЬ|МЕДВЕДЬ", "cp1251"),
    ("їжак|кіт|ведмідь", "cp1251"),
    ("ήλιος|θάλασσα|βουνό|ψάρι", "cp1253"),
    ("שלום|ספר|בית|ילד|מים", "cp1255"),
    ("كتاب|مدرسة|قلم|شمس|بيت", "cp1256"),
    ("แมว|ปลา|โรงเรียน|หนังสือ", "cp874"),
    ("ねこ|いぬ|学校|さかな", "cp932"),
    ("学生|老师|朋友|中国", "gbk"),
    ("學生|老師|朋友|中國", "cp950"),
    ("학교|친구|사과|바다", "cp949"),
]


@pytest.mark.parametrize(("words", "pages"), LISTS)
def test_a_code_page_is_guessed_and_reported(words, pages):
    for page in pages.split():
        reading = read(words.replace("|", "\r\n").encode(page))
        assert brief(reading) == words, page
        assert "--encoding" in told(reading.notes)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\u2028"])
def test_unicode_with_every_line_end(encoding, end):
    assert brief(read(f"café{end}кот{end}".encode(encoding))) == "café|кот"


def test_the_language_and_the_encoding_settle_a_doubt():
    data = "kuća\nčaj".encode("cp1250")
    assert brief(read(data, lang="hr")) == "kuća|čaj"
    assert read(data, encoding="cp1250").notes == ()
    assert brief(read(data, encoding="cp1252")) == "kuæa|èaj"


def test_old_mac_line_ends_point_to_a_mac_code_page():
    assert brief(read("Löwe\rHund\r".encode("mac-roman"))) == "Löwe|Hund"


def test_a_wrong_encoding_names_the_line():
    with pytest.raises(WspdfError, match="line 2: The text is not valid utf-8"):
        read(b"cat\ncaf\xe9\n", encoding="utf-8")


def test_a_line_pasted_from_another_encoding():
    reading = read("niño\nárbol\n".encode() + "jamón\n".encode("cp1252"))
    assert brief(reading) == "niño|árbol|jamón"
    assert "line 3: Not UTF-8" in told(reading.notes)


def test_text_that_was_encoded_twice_is_repaired():
    reading = read("café\nwe’re".encode().decode("cp1252"))
    assert brief(reading) == "café|we’re"
    assert "repaired" in told(reading.notes)
