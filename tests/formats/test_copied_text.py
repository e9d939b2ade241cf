"""What pdf.js and poppler copy from a PDF is the text that went in."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.conftest import missing
from wspdf.formats.pdf import file
from wspdf.layout.pages import Document, Page, Text
from wspdf.layout.text.shaping import shape
from wspdf.layout.text.typefaces import Font

LINES = {
    "he": [
        "חיות הבית והחצר של סבא וסבתא בכפר הקטן שליד הים הגדול",
        "(room 3)",
        "Class 2 (room 3)",
        "כלב (room 3)",
        "חיות (room 3) בבית",
        "כלב (חיה) גדול",
        "כלב (3)",
        "[א] ב",
        "כיתה 3 בבוקר",
    ],
    "ar": [
        "مدرسة كبيرة في المدينة الجميلة على البحر",
        "سلام (تحية) لكم",
        "كتاب (room 3)",
        "(room 3)",
        "قطة (٣)",
    ],
    "hi": [
        "किताब विद्यालय कृष्ण कुर्सी",
        "हिंदी पूर्ति बिल्ली चिड़िया",
        "मिठाई स्त्री रुपया आँख ट्रेन",
        "सूर्य पक्षी शिक्षक दिल्ली ऊँट कुत्ता (घर)",
    ],
    "th": ["น้ำแข็ง ป่า ญี่ปุ่น", "โรงเรียน ช้าง ฟ้า ปี่ ทำ กตัญญู น้ำตก ผู้ใหญ่"],
    "en": ["Farm 🧑\u200d🌾 fun (a)", "A line with the word שלום in it (really)", "dog (כלב)"],
}
PDFJS_ALONE = {"he": ["שָׁלוֹם עוֹלָם", "שלום, עולם."], "ar": ["مُدَرِّس لا", "حيوان كبير، له ذيل."]}
"""poppler moves right-to-left vowel points to other lines, and a comma past its space."""


def written(path, lines):
    pages = []
    for lang, texts in lines.items():
        shaped = (shape(text, Font("andika", lang)) for text in texts)
        items = (Text(20, 40 + 40 * row, 16, line) for row, line in enumerate(shaped))
        pages.append(Page(600, 600, tuple(items)))
    path.write_bytes(file.write(Document("x", "en", tuple(pages))))
    return path


def lines_of(page):
    """Without the invisible marks of direction."""
    plain = re.sub("[\u200e\u200f\u202a-\u202e]", "", page)
    return [line.strip() for line in plain.splitlines() if line.strip()]


def run(*command):
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


def test_poppler(tmp_path, program):
    pages = run(program("pdftotext"), written(tmp_path / "a.pdf", LINES), "-").split("\f")[:-1]
    assert [sorted(lines_of(page)) for page in pages] == [*map(sorted, LINES.values())]


@pytest.mark.parametrize("lines", [LINES, PDFJS_ALONE])
def test_pdfjs(tmp_path, program, lines):
    folder = os.environ.get("WSPDF_PDFJS") or missing("WSPDF_PDFJS does not name pdfjs-dist")
    script = Path(__file__).with_name("copied_text.mjs")
    pages = json.loads(run(program("node"), script, folder, written(tmp_path / "a.pdf", lines)))
    assert [*map(lines_of, pages)] == [*lines.values()]
