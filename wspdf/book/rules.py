"""The print rules, held against what was measured on the finished pages."""

from collections.abc import Iterator, Sequence

from wspdf.book.printing import Printed
from wspdf.core import language
from wspdf.core.diagnostics import Note, WspdfError
from wspdf.layout.book.page import least_gutter
from wspdf.layout.pages import THIN
from wspdf.layout.style import LARGE, SMALLEST

PAGES = range(24, 829)
OUTSIDE = 18.0
USUAL_TRIMS = ((8.5, 11), (8, 10), (6, 9))

_ROUNDING = 0.006


def check(printed: Printed, print_ready: bool, large_print: bool, source: str) -> list[Note]:
    """Raises an error that names every broken rule."""
    broken = list(_type(printed, LARGE if large_print else SMALLEST * print_ready))
    if print_ready:
        broken += _interior(printed)
    if broken:
        what = "print-ready" if print_ready else "large print"
        lines = "".join(f"\n  {each}" for each in broken)
        proof = "\nTo see it as it stands, use --no-print-ready." * print_ready
        raise WspdfError(
            f"The book is not {what}, so nothing was written:{lines}{proof}", "", source
        )
    page = printed.document.pages[0]
    trim = round(page.width / 72, 2), round(page.height / 72, 2)
    if print_ready and trim not in USUAL_TRIMS:
        usual = ", ".join(f"{width:g}x{height:g}" for width, height in USUAL_TRIMS)
        return [
            Note(
                f"{trim[0]:g}x{trim[1]:g} in is not one of the usual trim sizes ({usual}). "
                "Confirm that your printer offers it."
            )
        ]
    return []


def _type(printed: Printed, least: float) -> Iterator[str]:
    sizes = [extent.type for extent in printed.extents]
    if where := _pages([size < least - _ROUNDING for size in sizes]):
        yield (
            f"Type must be {least:g} pt or more, and is down to {min(sizes):.1f} pt on {where}. "
            "Use larger paper, fewer words or a smaller grid."
        )


def _interior(printed: Printed) -> Iterator[str]:
    pages, extents = printed.document.pages, printed.extents
    if len(pages) not in PAGES:
        short = len(pages) < PAGES[0]
        fix = "Add puzzles" if short else "Make two books, or put more solutions on a page"
        yield f"It must have {PAGES[0]} to {PAGES[-1]} pages, and has {len(pages)}. {fix}."
    if len(pages) % 2:
        yield f"It must have an even number of pages, and has {len(pages)}."
    if where := _pages([bool(page.marks) for page in pages]):
        yield f"It must have no bookmarks, and has them on {where}."
    if where := _pages([extent.line < THIN - _ROUNDING for extent in extents]):
        yield f"Lines must be {THIN:g} pt or more, and are thinner on {where}."
    gutter, rtl = least_gutter(len(pages)), language.is_rtl(printed.document.lang)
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
