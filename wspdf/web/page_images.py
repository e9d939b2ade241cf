"""The pages of a document as pictures, each with text for those who cannot see it."""

from typing import TypedDict

from wspdf.formats import svg
from wspdf.layout.pages import Document, Page, Text, walk

_ALT_CHARS = 1_500


class Picture(TypedDict):
    index: int
    count: int
    svg: str
    alt: str


def picture(document: Document, is_key: bool, index: int) -> Picture | None:
    """One of the sheets' pages or one of the keys'. Blank backs are not counted."""
    pages = [page for page in document.pages if page.is_key == is_key and page.items]
    if not pages:
        return None
    index = min(max(index, 0), len(pages) - 1)
    drawing = svg.write(pages[index], document.title, document.lang).decode()
    what = "Answer key" if is_key else "Worksheet"
    alt = f"{what}. It reads: {_wording(pages[index])}"
    return Picture(index=index, count=len(pages), svg=drawing, alt=alt)


def _wording(page: Page) -> str:
    """The page's text, without the grid's letters and numbers."""
    texts = (item.line.text for item, *_ in walk(page.items) if isinstance(item, Text))
    whole = "; ".join(text for text in texts if any(map(str.isalpha, text)))
    return whole if len(whole) <= _ALT_CHARS else whole[: _ALT_CHARS - 1] + "…"
