"""Reads a finished PDF back with PDFium, which shares nothing with the layout."""

import ctypes
import json
from pathlib import Path
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

ROOT = Path(__file__).resolve().parents[2]


class Page(NamedTuple):
    width: float
    height: float
    text: str
    margins: tuple[float, float, float, float] | None
    """From the ink to the left, bottom, right and top edges. None on a blank page."""
    smallest: float
    foot: list[tuple[float, str]]
    """The characters of the lowest line, from left to right, each with its x."""


def pages(path):
    document = pypdfium2.PdfDocument(Path(path).read_bytes())
    return [_page(page) for page in document]


def _page(page):
    (width, height), text = page.get_size(), page.get_textpage()
    boxes = [each.get_bounds() for each in page.get_objects()]
    if not boxes:
        return Page(width, height, "", None, 99, [])
    left, bottom, right, top = zip(*boxes, strict=True)
    margins = min(left), min(bottom), width - max(right), height - max(top)
    chars, x, y = [], ctypes.c_double(), ctypes.c_double()
    for at in range(text.count_chars()):
        if not (char := chr(pdfium.FPDFText_GetUnicode(text, at))).isspace():
            pdfium.FPDFText_GetCharOrigin(text, at, x, y)
            chars.append((round(y.value), x.value, char, pdfium.FPDFText_GetFontSize(text, at)))
    lowest = min(chars)[0]
    foot = sorted((x, char) for y, x, char, _ in chars if y == lowest)
    words = " ".join(text.get_text_range().split())
    return Page(width, height, words, margins, min(each[3] for each in chars), foot)


def puzzles(path="book.json"):
    return json.loads(Path(path).read_text("utf-8"))["puzzles"]


def words(puzzle):
    return [entry["text"] for entry in puzzle["entries"]]


def chapter(title="Sea", source='theme = "ocean"', **keys):
    lines = "".join(f"{name} = {json.dumps(value)}\n" for name, value in keys.items())
    return f'[[chapter]]\ntitle = "{title}"\n{source}\n{lines}'
