"""The pages of a PDF as pictures, so that they look exactly as they print."""

import io
import threading
from collections.abc import Iterator

_DPI = 200
_MOST_PIXELS = 4000
_PDFIUM = threading.Lock()
"""PDFium must not be entered by two threads at once."""


def write(pdf: bytes) -> list[bytes]:
    with _PDFIUM:
        return list(_pictures(pdf))


def _pictures(pdf: bytes) -> Iterator[bytes]:
    import pypdfium2

    document = pypdfium2.PdfDocument(pdf)
    try:
        for page in document:
            scale = min(_DPI / 72, _MOST_PIXELS / max(page.get_size()))
            out = io.BytesIO()
            picture = page.render(scale=scale, grayscale=True).to_pil()
            picture.save(out, "PNG", dpi=(scale * 72, scale * 72), compress_level=4)
            page.close()
            yield out.getvalue()
    finally:
        document.close()
