"""The pages of a PDF as pictures, so that they look exactly as they print."""

import ctypes
import struct
import threading
import zlib
from collections.abc import Iterator
from contextlib import closing
from typing import Any

_DPI = 200
_MOST_PIXELS = 4000
_PDFIUM = threading.RLock()
"""PDFium must not be entered by two threads at once."""


def pictures(pdf: bytes) -> Iterator[bytes]:
    """A PNG file for each page, made only when it is asked for."""
    import pypdfium2

    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        count = len(document)
    try:
        for number in range(count):
            with _PDFIUM, closing(document[number]) as page:
                scale = min(_DPI / 72, _MOST_PIXELS / max(page.get_size()))
                with closing(page.render(scale=scale, grayscale=True)) as bitmap:
                    pixels, width, stride = bytes(bitmap.buffer), bitmap.width, bitmap.stride
                alts = _alts(page)
            rows = [pixels[at : at + width] for at in range(0, len(pixels), stride)]
            yield _png(rows, scale * 72, ", ".join(alts))
    finally:
        with _PDFIUM:
            document.close()


def _alts(page: Any) -> list[str]:
    """The alternative text of the page's figures."""
    from pypdfium2 import raw

    def text(getter: Any, element: Any) -> str:
        buffer = ctypes.create_string_buffer(getter(element, None, 0))
        getter(element, buffer, len(buffer))
        return buffer.raw.decode("utf-16-le", "replace").rstrip("\0")

    def within(element: Any) -> Iterator[str]:
        if text(raw.FPDF_StructElement_GetType, element) == "Figure":
            yield text(raw.FPDF_StructElement_GetAltText, element)
        for at in range(raw.FPDF_StructElement_CountChildren(element)):
            if child := raw.FPDF_StructElement_GetChildAtIndex(element, at):
                yield from within(child)

    if not (tree := raw.FPDF_StructTree_GetForPage(page)):
        return []
    try:
        count = raw.FPDF_StructTree_CountChildren(tree)
        tops = (raw.FPDF_StructTree_GetChildAtIndex(tree, at) for at in range(count))
        return [alt for top in tops if top for alt in within(top)]
    finally:
        raw.FPDF_StructTree_Close(tree)


def _png(rows: list[bytes], dpi: float, description: str) -> bytes:
    """Eight bits of gray. pillow could write it, but cannot be had in a browser."""
    per_metre = round(dpi / 0.0254)
    chunks = [
        b"IHDR" + struct.pack(">IIB4x", len(rows[0]), len(rows), 8),
        b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1),
        *[b"iTXtDescription" + bytes(5) + description.encode()] * bool(description),
        b"IDAT" + zlib.compress(b"\0" + b"\0".join(rows), 4),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )
