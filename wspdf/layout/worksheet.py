"""A Sheet as one or more panels, each of which fills a frame: a page, or a share of one."""

from functools import lru_cache
from itertools import count
from typing import NamedTuple

from wspdf.core.diagnostics import Note, quote
from wspdf.core.sheet import Item, Listing, Sheet
from wspdf.layout import furniture, grid, lists
from wspdf.layout.frame import TooSmall as TooSmall
from wspdf.layout.grid import Gauge
from wspdf.layout.pages import Block, Group, Labels
from wspdf.layout.pen import Pen
from wspdf.layout.style import LARGE, SMALLEST, Frame
from wspdf.layout.text.typefaces import Font

_PENCIL = 19.0
"""The smallest crossword square that a child can write in: a little under 7 mm."""


class _Listing(NamedTuple):
    """A list as drawn, and the place in the sheet's own items of each row of a key."""

    block: Block
    ends: tuple[tuple[float, float], ...]
    order: tuple[int, ...]
    size: float
    rest: tuple[Listing, ...]


class _Fit(NamedTuple):
    cell: float
    listing: _Listing
    beside: bool = False


def panels(sheet: Sheet, frame: Frame) -> tuple[list[Block], list[Note]]:
    font, gap = frame.font(sheet.lang), 12 * frame.zoom
    head, foot = furniture.head(sheet, frame), furniture.foot(sheet, frame)
    message = furniture.message(sheet.message, sheet.blanks, sheet.lang, frame)
    gauge, look = grid.measure(sheet.board, font)
    top = head.height + (gap if frame.role != "small key" else gap / 3)
    taken = sum(block.height + gap for block in (message, foot) if block.height)
    room = round(frame.height - top - taken, 2)
    _check_room(sheet, gauge, frame, room)
    fit = _fit(_without_positions(sheet), gauge, frame, font, room, gap)
    board = grid.draw(sheet.board, gauge, look, frame, font, fit.cell)
    listing = _with_positions(fit.listing, sheet, font)

    pen = Pen(frame.width, font)
    pen.place(0, 0, head, recurs=not sheet.is_key and not sheet.pupil)
    if fit.beside:
        left = (frame.width - board.width - gap - listing.width) / 2
        pen.place(left, top, board)
        pen.place(
            left + board.width + gap, top + max(board.height - listing.height, 0) / 2, listing
        )
        pen.place(0, top + max(board.height, listing.height) + gap, message)
    else:
        slack = max(room - board.height - gap - listing.height, 0)
        air = min(slack / 4, 44) if frame.role != "small key" else 0
        # The row numbers hang to the left, so that the grid itself is centred.
        left = max((frame.width - board.width - gauge.edge(frame)[0]) / 2, 0)
        pen.place(pen.left(left, board.width), top + air / 2, board)
        top += air * 1.5 + board.height + gap
        pen.place(0, top, message)
        pen.place(0, top + (message.height + gap if message.height else 0), listing)
    pen.place(0, frame.height - foot.height, foot)
    blocks = [pen.block(frame.height)]
    notes = _notes(gauge, frame, fit)
    blocks += _continued(sheet, frame, fit.listing, foot, gap)
    return blocks, notes


def _continued(
    sheet: Sheet, frame: Frame, listing: _Listing, foot: Block, gap: float
) -> list[Block]:
    font, blocks = frame.font(sheet.lang), []
    while rest := listing.rest:
        head = furniture.continued_head(sheet, frame)
        room = frame.height - head.height - foot.height - 2 * gap
        size = listing.size
        arranged = lists.arrange(rest, font, frame.width / size, room / size)
        if not arranged.bands:
            raise TooSmall(
                f"{quote(rest[0].items[0].text)} is too long for a page.", _advice(frame)
            )
        listing = _listing(arranged, font, size, frame.width, frame.width)
        pen = Pen(frame.width, font)
        pen.place(0, 0, head)
        pen.place(0, head.height + gap, _with_positions(listing, sheet, font))
        pen.place(0, frame.height - foot.height, foot)
        blocks.append(pen.block(frame.height))
    return blocks


def _advice(frame: Frame) -> str:
    large = ", or leave out --large-print" if frame.large else ""
    return f"Use larger --paper, fewer to a page, or fewer words{large}."


def _check_room(sheet: Sheet, gauge: Gauge, frame: Frame, room: float) -> None:
    if room < frame.height * 0.25:
        raise TooSmall(
            "The title, instructions, message and footer leave no room for the grid.",
            "Shorten them, or use larger --paper or fewer to a page.",
        )
    hard = frame.large or frame.strict or frame.role == "small key"
    if hard and gauge.cell(frame, frame.width, room) < gauge.least_cell(frame):
        raise TooSmall(
            f"The {gauge.cols}x{gauge.rows} grid of {quote(sheet.title)} does not fit "
            f"the page with type of {LARGE if frame.large else SMALLEST:g} pt.",
            _advice(frame),
        )


def _notes(gauge: Gauge, frame: Frame, fit: _Fit) -> list[Note]:
    notes = []
    if fit.listing.rest:
        what = "A key's list" if gauge.axes else "The list"
        notes.append(Note(f"{what} does not fit beside the grid, and continues after it."))
    if gauge.letter_size(frame, fit.cell) < SMALLEST:
        notes.append(Note(f"The grid's letters are under {SMALLEST:g} pt. {_advice(frame)}"))
    elif gauge.boxed and not gauge.axes and fit.cell < 15:
        notes.append(Note(f"The squares are small to write in. {_advice(frame)}"))
    return notes


def _without_positions(sheet: Sheet) -> tuple[Listing, ...]:
    """The keys of a class set differ only in these, so without them one fit serves all.

    Each item keeps its own place in the sheet instead.
    """
    if not sheet.is_key:
        return sheet.sections
    labels = tuple(
        (section.heading, tuple([item[:2] for item in section.items])) for section in sheet.sections
    )
    return _numbered(labels)


@lru_cache(maxsize=16)
def _numbered(
    labels: tuple[tuple[str, tuple[tuple[str, str], ...]], ...],
) -> tuple[Listing, ...]:
    places = count()
    return tuple(
        Listing(heading, tuple(Item(*item, where=(next(places), 0), arrow="R") for item in items))
        for heading, items in labels
    )


def _with_positions(listing: _Listing, sheet: Sheet, font: Font) -> Block:
    width, height, drawn = listing.block
    where: tuple[Labels, ...] = ()
    if listing.ends:
        items = [item for section in sheet.sections for item in section.items]
        shown = [items[at] for at in listing.order]
        where = lists.positions(shown, listing.ends, font, listing.size, width)
    return Block(width, height, (Group(0, 0, drawn, 1, True), *where))


def _listing(
    arranged: lists.Arrangement, font: Font, size: float, width: float, span: float
) -> _Listing:
    block, ends = lists.draw(arranged, font, size, width, span)
    rows = (row for band in arranged.bands for column in band.columns for row in column)
    order = tuple(row.item.where[0] for row in rows if row.item and row.item.where)
    return _Listing(block, tuple(ends), order, size, arranged.rest)


@lru_cache(maxsize=64)
def _fit(
    sections: tuple[Listing, ...], gauge: Gauge, frame: Frame, font: Font, room: float, gap: float
) -> _Fit:
    """The list takes the largest type that leaves the grid large; or else it runs over."""
    width = frame.width
    largest = (36 if gauge.boxed else 48) * max(frame.zoom, 1) * (1.3 if frame.large else 1)
    full = min(gauge.cell(frame, width, room), largest)
    writing = gauge.boxed and frame.role == "sheet"
    floor = _PENCIL if writing else 13 * min(frame.zoom + 0.2, 1) if frame.role == "sheet" else 0
    floor = min(max(floor, gauge.least_cell(frame)), full)
    sizes = frame.list_sizes()
    sideways = width > room * 0.9 and all(section.style == "words" for section in sections)
    for size in sizes:
        below = lists.arrange(sections, font, width / size, room / size)
        left = room - below.height * size - gap * bool(sections)
        choices = [(0 if below.rest else min(gauge.cell(frame, width, left), full), False, below)]
        if sideways and sections:
            narrow = lists.arrange(sections, font, width * 0.62 / size, room / size, fewest=True)
            cell = min(gauge.cell(frame, width - narrow.width * size - gap, room), full)
            choices.append((0 if narrow.rest else cell, True, narrow))
        cell, beside, arranged = max(choices, key=lambda choice: choice[0])
        wanted = min(full * 0.95, size * (2.3 if writing else 2.05))
        if frame.role == "small key":
            wanted = min(full * 0.8, size * 1.6)
        if cell >= floor and (cell >= wanted or size == sizes[-1]):
            break
    else:
        size, beside = sizes[-1 if frame.role == "small key" else len(sizes) // 2], False
        cell = max(min(full, 26), floor) if writing else full
        left = room - gauge.extent(frame, cell)[1] - gap
        arranged = lists.arrange(
            sections, font, width / size, left / size if left > 5 * size else 0
        )
    cell = round(cell, 3)
    span = arranged.width * size if beside else gauge.extent(frame, cell)[0] - cell * 0.6
    return _Fit(cell, _listing(arranged, font, size, span if beside else width, span), beside)
