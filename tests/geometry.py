"""Where the ink of a page is."""

from itertools import combinations
from typing import NamedTuple

from wspdf.layout.pages import Box, Group, Labels, Letters, Lines, Loop, Picture, Text, walk
from wspdf.layout.text.shaping import shape

MM = 72 / 25.4
PICTURE = "<picture>"


class Extent(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    what: str
    size: float = 0


def extents(page):
    for item, x, y, scale in walk(page.items):
        for left, top, right, bottom, what, size in _extents(item):
            corners = x + left * scale, y + top * scale, x + right * scale, y + bottom * scale
            yield Extent(*corners, what, size * scale)


def _extents(item):
    match item:
        case Text(x, y, size, line):
            yield x, y - 0.72 * size, x + line.width * size, y + 0.1 * size, line.text, size
        case Letters(x, y, pitch, rows, inks):
            font, size, _ = inks[-1]
            for r, row in enumerate(rows):
                for c, cell in enumerate(row):
                    if cell:
                        line = shape(cell, font)
                        left = x + (c + 0.5) * pitch - line.width * size / 2
                        [box] = _extents(Text(left, y + r * pitch, size, line))
                        yield *box[:4], "cell", size
        case Picture(x, y, side):
            yield x, y, x + side, y + side, PICTURE, side
        case Box(x, y, width, height):
            yield x, y, x + width, y + height, "", 0
        case Loop(x1, y1, x2, y2, r):
            yield min(x1, x2) - r, min(y1, y2) - r, max(x1, x2) + r, max(y1, y2) + r, "", 0
        case Lines(segments):
            for x1, y1, x2, y2 in segments:
                yield min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2), "", 0


def texts(page):
    """Every line of text but the grid."""
    return [e.what for e in extents(page) if e.size and e.what not in ("cell", PICTURE)]


def found(page, kind):
    return [item for item, *_ in walk(page.items) if isinstance(item, kind)]


def blanks(page):
    """The black rules that are written on, as (left, right, y)."""
    return [
        (x + a, x + c, y + b)
        for item, x, y, _ in walk(page.items)
        if isinstance(item, Lines) and item.gray == 0 and len(item.segments) == 1
        for a, b, c, d in item.segments
        if b == d
    ]


def aloud(items):
    """The passages, in the order in which they are read."""
    for item in items:
        meaning = getattr(item, "meaning", None)
        role = meaning.role if meaning else "part"
        if isinstance(item, Letters):
            yield "grid"
        elif isinstance(item, Text | Picture):
            yield item.alt if isinstance(item, Picture) else item.line.text
        elif not isinstance(item, Group) or role == "decoration":
            continue
        elif role == "list" and isinstance(item.items[0], Labels):
            rows = zip(*(each.texts for each in item.items), strict=True)
            yield from (" ".join(filter(None, row)) for row in rows)
        elif role in ("part", "list"):
            yield from aloud(item.items)
        else:
            yield meaning.alt or " ".join(aloud(item.items))


def smallest_type(page):
    return min((each.size for each in extents(page) if each.size), default=99)


def assert_tidy(page, margin=22):
    """Everything is inside the margin, and no two pictures or pieces of text touch."""
    every = list(extents(page))
    for each in every:
        assert margin - 0.6 <= each.left and each.right <= page.width - margin + 0.6, each
        assert margin - 0.6 <= each.top and each.bottom <= page.height - margin + 0.6, each
    near = {}
    for each in every:
        if each.size:
            for across in range(int(each.left / 20), int(each.right / 20) + 1):
                for down in range(int(each.top / 20), int(each.bottom / 20) + 1):
                    near.setdefault((across, down), []).append(each)
    for group in near.values():
        for a, b in combinations(group, 2):
            wide = min(a.right, b.right) - max(a.left, b.left)
            tall = min(a.bottom, b.bottom) - max(a.top, b.top)
            # A crossword's number may tuck into the corner of its letter's box.
            tucked = "cell" in (a.what, b.what) and (a.what + b.what).strip("cel").isdigit()
            assert min(wide, tall) < (0.5 * min(a.size, b.size) if tucked else 0.3), (a, b)
