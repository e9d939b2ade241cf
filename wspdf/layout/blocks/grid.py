"""A grid at a given cell size: letters, squares, loops and numbered edges."""

from functools import lru_cache
from itertools import chain
from math import hypot
from typing import NamedTuple

from wspdf.core.puzzle import Cell
from wspdf.core.sheet import LetterGrid
from wspdf.layout.blocks import numbers, squares
from wspdf.layout.blocks.numbers import Number
from wspdf.layout.frame import Frame
from wspdf.layout.pages import (
    THIN,
    Box,
    Group,
    Ink,
    Item,
    Letters,
    Lines,
    Marks,
    Meaning,
    Text,
    tagged,
)
from wspdf.layout.pen import SHADE, soft
from wspdf.layout.text.shaping import ink, shape
from wspdf.layout.text.typefaces import Font

_FADED = 0.55
_DECORATION = Meaning("decoration")
_PAD = 0.2
"""Between a word search's outer cells and its border, in cells."""


class Gauge(NamedTuple):
    """All that the size of a grid depends on."""

    cols: int
    rows: int
    boxed: bool
    axes: bool
    numbered: bool
    widest: float
    """The widest letter, in units of the type size; never under 1."""
    open: bool = False
    """Its clues' numbers could stand outside their squares."""
    outside: bool = False
    """And they do."""

    def edge(self, frame: Frame) -> tuple[float, float]:
        """The room that the row numbers take at the side, and the column numbers at the top."""
        if self.outside:
            return 0, numbers.OVER_GRID * frame.least
        if not self.axes:
            return 0, 0
        size = self.axis_size(frame)
        return size * (0.6 * len(str(self.rows)) + 0.5), size * 1.4

    def axis_size(self, frame: Frame) -> float:
        """The type of the row and column numbers, which is larger where the cells are."""
        lines = max(self.cols, self.rows) if frame.role == "key" else 99
        return frame.size(12 if lines < 10 else 10 if lines < 15 else 8)

    def cell(self, frame: Frame, width: float, height: float) -> float:
        """The largest cell with which the grid fits."""
        (side, top), pad = self.edge(frame), 0 if self.boxed else 2 * _PAD
        return min((width - side - 2) / (self.cols + pad), (height - top - 2) / (self.rows + pad))

    def extent(self, frame: Frame, cell: float) -> tuple[float, float]:
        (side, top), pad = self.edge(frame), 0 if self.boxed else 2 * _PAD
        return side + 2 + cell * (self.cols + pad), top + 2 + cell * (self.rows + pad)

    def letter_size(self, frame: Frame, cell: float) -> float:
        """Letters crowd their cells before they go under the least size."""
        share = 0.52 if self.axes and not self.boxed else 0.68 if frame.large else 0.62
        usual = cell * min(share, (0.86 if frame.large else 0.8) / self.widest)
        return round(max(usual, min(frame.least, cell * 0.86 / self.widest + 0.005)), 2)

    def least_cell(self, frame: Frame) -> float:
        """The smallest cell whose letters and numbers are of the least size."""
        firm = self.numbered and not self.axes and (frame.style.type_size or frame.strict)
        return frame.least * (1.45 if firm else self.widest / 0.86)

    def roomy_cell(self, frame: Frame) -> float:
        """The smallest square that has room for a letter beside a number of the least size."""
        return (
            frame.least * 2.3 * bool(self.numbered and frame.style.type_size and not self.outside)
        )


class Look(NamedTuple):
    """A grid's letters taken together, in units of the type size."""

    widest: float
    middle: float
    """The height above the baseline at which they look centred."""
    reach: float
    """The radius of a circle that holds any of them."""
    gaps: bool


def measure(grid: LetterGrid, font: Font, frame: Frame) -> tuple[Gauge, Look]:
    cells = frozenset(chain.from_iterable(grid.rows))
    look = _look(cells, Font(font.family, font.lang, grid.faded or frame.large), grid.boxed)
    cols, rows = len(grid.rows[0]), len(grid.rows)
    numbered = bool(grid.numbers or grid.solution)
    movable = bool(grid.numbers and frame.style.type_size and not grid.axes)
    gaps = movable and numbers.is_open(grid)
    return Gauge(cols, rows, grid.boxed, grid.axes, numbered, look.widest, gaps), look


@lru_cache(maxsize=64)
def _look(cells: frozenset[str | None], font: Font, boxed: bool) -> Look:
    # A square of several letters is shrunk on its own, and does not set the size of the rest.
    usual = [c for c in cells if c and (not boxed or len(c) == 1 or shape(c, font).width < 1.3)]
    letters = [(shape(cell, font).width, *ink(cell, font)) for cell in usual] or [(1, 0.7, 0)]
    middle = sorted((top - depth) / 2 for _, top, depth in letters)[len(letters) // 2]
    reach = max(hypot(w * 0.42, max(top - middle, depth + middle)) for w, top, depth in letters)
    widest = max(round(max(letters)[0], 1), 1)
    return Look(widest, round(middle, 2), max(round(reach + 0.04, 1), 0.66), None in cells)


def draw(
    grid: LetterGrid,
    gauge: Gauge,
    look: Look,
    frame: Frame,
    font: Font,
    cell: float,
    name: str,
    x: float,
    y: float,
) -> Group:
    """``name`` is read aloud for a grid of squares that are still to be filled in."""
    side, top = gauge.edge(frame)
    pad = 0 if grid.boxed else _PAD * cell
    size = gauge.letter_size(frame, cell)
    inside = (
        tuple([tuple([each is not None for each in row]) for row in grid.rows])
        if grid.boxed or look.gaps
        else ()
    )
    items: list[Item] = [
        Box(col * cell, row * cell, cell, cell, 0, 0, SHADE) for row, col in grid.solution
    ]
    found = _numbers(grid, gauge, frame, font, cell) if grid.boxed else []
    used = frozenset([each.at for each in found] if gauge.outside else ())
    ruling = _ruling(gauge, inside, used, frame, font, cell)
    items.append(Group(0, 0, ruling, 1, True, _DECORATION))
    items += (_ring(at, cell, 0.46 if grid.boxed else 0.43, THIN) for at in grid.rings)
    items += _marks(grid, cell, size * look.reach)
    letters = Font(font.family, font.lang, frame.large and not grid.faded)
    if grid.boxed:
        texts = [each.text for each in found]
        items += *_bars(grid, cell), tagged("figure" if name else "decoration", texts, name)
        if found and not frame.large:
            size = max(round(size * 0.9, 2), min(size, frame.least))
        baseline = cell * (0.58 if found and not gauge.outside else 0.5) + look.middle * size
        least = min(size, frame.least if frame.style.type_size or frame.strict else size * 0.7)
        items += _in_squares(grid, letters, cell, size, least, baseline, found)
    else:
        items.append(_rows(grid, letters, cell, size, cell / 2 + look.middle * size))
    return Group(x + side + 1 + pad, y + top + 1 + pad, tuple(items))


def _rows(grid: LetterGrid, font: Font, cell: float, size: float, y: float) -> Letters:
    if not grid.faded:
        return Letters(0, y, cell, grid.rows, (Ink(font, size),))
    bold = Font(font.family, font.lang, True)
    inks = Ink(font, size, _FADED), Ink(bold, size), Ink(bold, size, 1), Ink(font, size)
    choices, cols = grid.looped(), len(grid.rows[0])
    for choice, cells in ((2, grid.starts), (3, grid.underlined)):
        for row, col in cells:
            choices[row * cols + col] = choice
    return Letters(0, y, cell, grid.rows, inks, bytes(choices))


def _ring(at: Cell, cell: float, radius: float, stroke: float) -> Box:
    inset, side = 0.5 - radius, 2 * radius * cell
    return Box((at[1] + inset) * cell, (at[0] + inset) * cell, side, side, side / 2, stroke)


def _marks(grid: LetterGrid, cell: float, radius: float) -> list[Item]:
    """Outlines, which stay apart where words cross; and a black disc, which survives copying."""
    # Up to 0.35 of a cell, the loops of neighbouring diagonals do not overlap.
    radius, stroke = min(radius, 0.49 * cell), max(THIN, cell * 0.032)
    items: list[Item] = [Marks(cell, radius, stroke, grid.loops, grid.starts)] if grid.loops else []
    if grid.underlined:
        spots = ((col * cell, (row + 0.88) * cell) for row, col in grid.underlined)
        items.append(Lines(tuple((x + cell * 0.27, y, x + cell * 0.73, y) for x, y in spots)))
    return items


def _bars(grid: LetterGrid, cell: float) -> list[Item]:
    bars = [(col + 1, row, col + 1, row + 1) for row, col in grid.bars_right]
    bars += [(col, row + 1, col + 1, row + 1) for row, col in grid.bars_below]
    segments = tuple((a * cell, b * cell, c * cell, d * cell) for a, b, c, d in bars)
    return [Lines(segments, _bar_width(cell))] if bars else []


def _bar_width(cell: float) -> float:
    return min(max(cell * 0.11, 2), 4.5)


def _numbers(grid: LetterGrid, gauge: Gauge, frame: Frame, font: Font, cell: float) -> list[Number]:
    firm = frame.least if frame.style.type_size or frame.strict else 0
    size = max(min(cell * 0.3, 12), firm or 4.5)
    # A key names each word's row and column, so it can do without numbers that have no room.
    if grid.axes and (frame.role != "key" or size > cell * 0.34):
        return []
    inset = _bar_width(cell) / 2 if grid.bars_right or grid.bars_below else 0.3
    return numbers.placed(grid, font, cell, size, firm, inset, gauge.outside)


def _in_squares(
    grid: LetterGrid,
    font: Font,
    cell: float,
    size: float,
    least: float,
    y: float,
    found: list[Number],
) -> list[Item]:
    """Several letters in one square shrink to fit it, and a letter makes way for a number."""
    cells = {each for row in grid.rows for each in row if each}
    if not cells:
        return []
    wide = {each for each in cells if shape(each, font).width * size > cell * 0.95}
    shared: dict[Cell, list[Text]] = {}
    for at, number in found:
        shared.setdefault(at, []).append(number)
    items: list[Item] = []
    rows = [list(row) for row in grid.rows]
    for row, texts in enumerate(rows):
        for col, text in enumerate(texts):
            if text and (text in wide or (row, col) in shared):
                line = shape(text, font)
                own = cell * 0.88 / line.width if text in wide else size
                usual = Text((col + 0.5) * cell - line.width * own / 2, row * cell + y, own, line)
                near = shared.get((row, col), ())
                letter = numbers.clear_of(near, usual, (row, col), font, cell, min(own, least))
                if text in wide or letter is not usual:
                    texts[col] = ""
                    items.append(letter)
    letters = Letters(0, y, cell, tuple(map(tuple, rows)), (Ink(font, size),))
    return [letters, *items] if any(map(any, rows)) else items


@lru_cache(maxsize=64)
def _ruling(
    gauge: Gauge,
    inside: tuple[tuple[bool, ...], ...],
    used: frozenset[Cell],
    frame: Frame,
    font: Font,
    cell: float,
) -> tuple[Item, ...]:
    """The border, a crossword's squares, and the numbers along the edges.

    ``used`` are the gaps that hold a number.
    """
    pad = 0 if gauge.boxed else _PAD * cell
    items: list[Item] = []
    if not inside:
        width, height = gauge.cols * cell + 2 * pad, gauge.rows * cell + 2 * pad
        items.append(
            Box(-pad, -pad, width, height, min(cell * 0.4, 10), 1.2 if cell > 15 else THIN)
        )
    elif gauge.boxed:
        outer, inner = squares.edges(inside, cell)
        items.append(Lines(inner))
        items.append(Lines(squares.hatching(inside, cell, used), THIN, 0.7))
        items.append(Lines(outer, min(max(cell * 0.055, 1), 1.6)))
    else:
        items.append(Lines(squares.edges(inside, cell)[0], THIN, 0.6))
    if gauge.axes:
        size = gauge.axis_size(frame)
        room = size * (0.6 * len(str(gauge.cols)) + 0.25) / cell
        every = next(n for n in (1, 2, 5, 10, 100) if n >= room)
        for n in range(every, gauge.cols + 1, every):
            line = shape(str(n), font)
            x = min((n - 0.5) * cell + line.width * size / 2, gauge.cols * cell + pad)
            items.append(Text(x - line.width * size, -pad - size * 0.5, size, line, soft(size)))
        every = next(n for n in (1, 2, 5, 10, 100) if n * cell >= size)
        for n in range(every, gauge.rows + 1, every):
            line = shape(str(n), font)
            y = min((n - 0.5) * cell + size * 0.35, gauge.rows * cell + pad)
            items.append(Text(-pad - size * (0.4 + line.width), y, size, line, soft(size)))
    return tuple(items)
