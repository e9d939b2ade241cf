"""The solutions at the back of a book: several to a page, each under a caption."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from wspdf.core import language
from wspdf.core.diagnostics import Note, as_note, quote
from wspdf.core.sheet import LetterGrid, Sheet
from wspdf.layout import sheets
from wspdf.layout.book.page import Geometry
from wspdf.layout.frame import Frame, TooSmall
from wspdf.layout.pages import Block, Group, tagged
from wspdf.layout.paper import Slots
from wspdf.layout.pen import Pen
from wspdf.layout.piece import Piece
from wspdf.layout.text.shaping import shape
from wspdf.layout.text.wrapping import balanced, wrap


class Solution(NamedTuple):
    """A key whose caption has room left for the page of its puzzle, which is known later."""

    numbers: tuple[int, ...]
    """Of the puzzles that it answers."""
    piece: Piece


def slots(geometry: Geometry, per_page: int) -> Slots:
    body = geometry.frame
    return Slots.of(0, 0, body.width, body.height, per_page, 22 * body.zoom)


def frame(geometry: Geometry, per_page: int) -> Frame:
    each = slots(geometry, per_page)
    return geometry.frame._replace(width=each.width, height=each.height, role="small key")


def solution(key: Sheet, room: Frame, per_page: int, lang: str) -> tuple[Piece, list[Note]]:
    """A key that shares its page must fit its share, list and all."""
    pen, size, small = Pen(room.width, room.font(lang)), room.size(14), room.size(10)
    widest = shape(language.phrases(lang)["puzzle_on"].format(n="000"), pen.font).width * small
    if room.width - widest > 14 * size:
        top = pen.lines(0, 0, size, wrap(key.title, pen.bold, (room.width - widest) / size - 1))
        reference = room.width, pen.baseline(top - size * pen.leading, size), small, 1.0
    else:
        length = shape(key.title, pen.bold).width + 0.01
        fitted = max(min(size, room.width / length), size * 0.8, room.least)
        lines = balanced(key.title, pen.bold, room.width / fitted)
        top = pen.lines(room.width / 2, (size - fitted) * pen.leading, fitted, lines, 0.5)
        reference = room.width / 2, pen.baseline(top, small), small, 0.5
        top += small * pen.leading
    pen.items[:] = [tagged("title", pen.items)]
    pen.rule(0.4, top + 1.5, room.width - 0.8, 0.6)
    caption = pen.block(top + 4)
    below = room._replace(height=room.height - caption.height)
    try:
        if below.height < room.height / 2:
            raise TooSmall("Its title is too long.", "Shorten it.")
        panels, notes = sheets.panels(key._replace(title=""), below)
    except TooSmall as error:
        name, cause = quote(key.title), as_note(error).text
        raise TooSmall("The solution of {name}: {cause}", name=name, cause=cause) from None
    if per_page > 1 and (len(panels) > 1 or widest > room.width):
        raise TooSmall(f"The solution of {quote(key.title)} needs more room.")
    if len(key.blocks) == len(
        key.every(LetterGrid)
    ):  # nobody writes in its squares, so they may be small
        notes = []
    whole = (
        Block(room.width, room.height, (*caption.items, Group(0, caption.height, panel.items)))
        for panel in panels
    )
    return Piece(key.title, tuple(whole), per_page, True, reference=reference), notes


def dealt(
    solutions: Sequence[Solution], puzzle_pages: Mapping[int, int], geometry: Geometry
) -> Iterator[tuple[Block, list[int]]]:
    """The body of each page, and the numbers of the solutions that start on it."""
    for per_page, run in groupby(solutions, key=lambda each: each.piece.per_page):
        places = slots(geometry, per_page)
        panels = [(each, at, panel) for each in run for at, panel in enumerate(each.piece.panels)]
        for start in range(0, len(panels), per_page):
            pen, share = geometry.pen(), panels[start : start + per_page]
            for index, (each, _, panel) in enumerate(share):
                left, top = places.origin(index, False)
                pen.place(left, top, panel)
                x, y, size, align = each.piece.reference
                text = geometry.phrases["puzzle_on"].format(n=puzzle_pages[each.numbers[0]])
                pen.text(left + x, top + y, size, shape(text, pen.font), align, geometry.soft)
            yield (
                pen.block(geometry.frame.height),
                [n for each, at, _ in share if not at for n in each.numbers],
            )
