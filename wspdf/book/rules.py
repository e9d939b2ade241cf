"""The print rules, held against what was measured on the finished pages."""

from collections.abc import Iterator, Sequence

from wspdf.core import language
from wspdf.core.diagnostics import Fix, Note, Text, WspdfError
from wspdf.layout.book.measure import Extent
from wspdf.layout.book.page import least_gutter
from wspdf.layout.pages import THIN, Document
from wspdf.layout.style import LARGE, SMALLEST

OUTSIDE = 18.0
USUAL_TRIMS = ((8.5, 11), (8, 10), (6, 9))

_FEWEST_PAGES = 24
_SMALLEST_TRIM, _LARGEST_TRIM = (4, 6), (8.5, 11.69)
_ROUNDING = 0.006


def check(
    book: Document, extents: Sequence[Extent], print_ready: bool, large_print: bool, source: str
) -> list[Note]:
    """Raises an error that names every broken rule. ``extents`` has one for each page."""
    broken = list(_type(extents, LARGE if large_print else SMALLEST * print_ready))
    trim = round(book.pages[0].width / 72, 2), round(book.pages[0].height / 72, 2)
    if print_ready:
        broken += (*_size(trim, len(book.pages)), *_interior(book, extents))
    if broken:
        proof = Text("\nTo see it as it stands, use {fix}.", fix=Fix("print_ready", False))
        raise WspdfError(
            "The book is not {what}, so nothing was written:{lines}{proof}",
            "",
            source,
            code="not-print-ready",
            what="print-ready" if print_ready else "large print",
            lines="".join(f"\n  {each}" for each in broken),
            proof=proof if print_ready else "",
        )
    if print_ready and trim not in USUAL_TRIMS:
        usual = ", ".join(map(_inches, USUAL_TRIMS))
        message = f"{_inches(trim)} in is not one of the usual trim sizes ({usual}). "
        return [Note(message + "Confirm that your printer offers it.", code="unusual-trim")]
    return []


def _inches(trim: tuple[float, float]) -> str:
    return f"{trim[0]:g}x{trim[1]:g}"


def _type(extents: Sequence[Extent], least: float) -> Iterator[str]:
    sizes = [extent.type for extent in extents]
    if where := _pages([size < least - _ROUNDING for size in sizes]):
        yield (
            f"Type must be {least:g} pt or more, and is down to {min(sizes):.1f} pt on {where}. "
            "Use larger paper, fewer words or a smaller grid."
        )


def _size(trim: tuple[float, float], pages: int) -> Iterator[str]:
    if not all(a <= b <= c for a, b, c in zip(_SMALLEST_TRIM, trim, _LARGEST_TRIM, strict=True)):
        yield (
            f"The trim must be from {_inches(_SMALLEST_TRIM)} to {_inches(_LARGEST_TRIM)} in, "
            f"and is {_inches(trim)}. Choose other paper, such as 8.5x11 or 6x9."
        )
    # The limits are known for letter and A4, and are applied to any trim as wide or as tall.
    most = 590 if trim[0] > 8.27 else 780 if trim[1] > 11 else 828
    if not _FEWEST_PAGES <= pages <= most:
        fix = "Make two books, or put more solutions on a page" if pages > most else "Add puzzles"
        yield f"At this size it must have {_FEWEST_PAGES} to {most} pages, and has {pages}. {fix}."


def _interior(book: Document, extents: Sequence[Extent]) -> Iterator[str]:
    pages = book.pages
    if len(pages) % 2:
        yield f"It must have an even number of pages, and has {len(pages)}."
    if where := _pages([bool(page.marks) for page in pages]):
        yield f"It must have no bookmarks, and has them on {where}."
    if where := _pages([extent.line < THIN - _ROUNDING for extent in extents]):
        yield f"Lines must be {THIN:g} pt or more, and are thinner on {where}."
    gutter, rtl = least_gutter(len(pages)), language.is_rtl(book.lang)
    inside, outside = [], []
    for at, (page, extent) in enumerate(zip(pages, extents, strict=True)):
        sides = extent.left, page.width - extent.right
        spine = (at + rtl) % 2
        inside.append(sides[spine] < gutter)
        outside.append(min(sides[1 - spine], extent.top, page.height - extent.bottom) < OUTSIDE)
    fix = "Use larger paper, or shorter words and titles."
    if where := _pages(inside):
        yield f"The gutter must be {gutter / 72:g} in or more, and is less on {where}. {fix}"
    if where := _pages(outside):
        yield f"Margins must be {OUTSIDE / 72:g} in or more, and are less on {where}. {fix}"


def _pages(faulty: Sequence[bool]) -> str:
    numbers = [str(number) for number, is_faulty in enumerate(faulty, 1) if is_faulty]
    more = f" and {len(numbers) - 5} more" if len(numbers) > 5 else ""
    return f"page{'s' * (len(numbers) > 1)} {', '.join(numbers[:5])}{more}" if numbers else ""
