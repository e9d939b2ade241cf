"""Laying out many sheets and keys, in workers where they pay."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from wspdf.core.diagnostics import Note
from wspdf.core.sheet import Sheet
from wspdf.layout.frame import TooSmall
from wspdf.layout.pages import Block, Group, Item, Panel
from wspdf.layout.piece import Piece
from wspdf.pipeline.printouts import Printout
from wspdf.pipeline.workers import Workers

if TYPE_CHECKING:
    from wspdf.formats.pdf.content import Painted, Painter

Arrange = Callable[[Printout, Sheet], tuple[Piece, Sequence[Note]]]
"""Lays one out. It is sent to workers, so it must pickle."""

_Laid = tuple[Piece | None, Sequence[Note]]

_FEWER = {6: 4, 4: 2, 2: 1}
_HELD = 1_200
"""The most pieces that wait in memory until their keys are known to fit."""


class Finished:
    """The key of a Panel: its PDF stream, and what was measured before it was painted."""

    __slots__ = ("measured", "painted")

    def __init__(self, painted: "Painted", measured: Any) -> None:
        self.painted, self.measured = painted, measured


def painted_in(items: Sequence[Item]) -> Iterator[tuple[Finished, "Painted"]]:
    """Each Panel's key holds its own stream, which so lasts no longer than its page."""
    for item in items:
        if type(item) is Group:
            yield from painted_in(item.items)
        elif type(item) is Panel and isinstance(item.key, Finished):
            yield item.key, item.key.painted


class _Finish(NamedTuple):
    document: bytes
    """Names the painter of the panels. Empty if they stay as they are."""
    tagged: bool
    measure: Callable[[Block], object] | None


class Printer:
    def __init__(self, workers: Workers, for_pdf: bool = False, tagged: bool = True) -> None:
        """``for_pdf`` paints each panel as soon as it is laid out, which saves time and memory."""
        self.workers, self.for_pdf, self.tagged = workers, for_pdf, tagged
        self.measure: Callable[[Block], object] | None = None
        self.notes: dict[Note, None] = {}

    def take_notes(self) -> list[Note]:
        notes, self.notes = self.notes, {}
        return list(notes)

    def pieces(self, printouts: Sequence[Printout], arrange: Arrange) -> Iterator[Piece | None]:
        """A key too small to read goes fewer to a page, and the rest of its title with it."""
        if all(each.per_page == 1 for each in printouts):
            yield from self._noted(self._laid(printouts, arrange, 0, len(printouts)))
            return
        for start in range(0, len(printouts), _HELD):
            some = printouts[start : start + _HELD]
            laid = list(self._laid(some, arrange, start, len(printouts)))
            fitted = [piece.per_page if piece and piece.is_key else 0 for piece, _ in laid]
            fewest: dict[str, int] = {}
            for each, count in zip(some, fitted, strict=True):
                if count:
                    fewest[each.puzzle.title] = min(count, fewest.get(each.puzzle.title, count))
            pairs = list(zip(some, fitted, strict=True))
            if any(count and count > fewest[each.puzzle.title] for each, count in pairs):
                laid.clear()
                some = [e._replace(per_page=fewest[e.puzzle.title]) if n else e for e, n in pairs]
                laid += self._laid(some, arrange, start, len(printouts))
            yield from self._noted(laid)
            del laid

    def _laid(
        self, printouts: Sequence[Printout], arrange: Arrange, done: int, total: int
    ) -> Iterator[_Laid]:
        # A painter of its own, so that what is thrown away leaves no glyphs in the file.
        finish = _Finish(os.urandom(8) if self.for_pdf else b"", self.tagged, self.measure)
        return self.workers.map(
            "Printing", partial(_pieces, arrange, finish), printouts, done, total
        )

    def _noted(self, laid: Iterable[_Laid]) -> Iterator[Piece | None]:
        for piece, notes in laid:
            self.notes.update(dict.fromkeys(notes))
            yield piece


def _pieces(arrange: Arrange, finish: _Finish, printouts: list[Printout]) -> list[_Laid]:
    """Each step is done for all of them in turn, which keeps its code in the processor's cache."""
    sheets = [printout.sheet() for printout in printouts]
    laid = [
        _fitted(arrange, printout, sheet) if sheet else (None, ())
        for printout, sheet in zip(printouts, sheets, strict=True)
    ]
    if not finish.document:
        return laid
    return [(piece and _painted(piece, finish), notes) for piece, notes in laid]


def _fitted(arrange: Arrange, printout: Printout, sheet: Sheet) -> _Laid:
    try:
        return arrange(printout, sheet)
    except TooSmall:
        if printout.per_page == 1:
            raise
    return _fitted(arrange, printout._replace(per_page=_FEWER[printout.per_page]), sheet)


def _painted(piece: Piece, finish: _Finish) -> Piece:
    painter, panels = _painter(finish.document, finish.tagged), []
    for panel in piece.panels:
        painted = painter.paint(panel.items, alone=piece.per_page == 1)
        finished = Finished(painted, finish.measure and finish.measure(panel))
        panels.append(Block(panel.width, panel.height, (Panel(finished),)))
    return piece._replace(panels=tuple(panels))


@lru_cache(maxsize=2)
def _painter(document: bytes, tagged: bool) -> "Painter":
    """One painter serves all the chunks of one pass, and no other: it collects their glyphs."""
    from wspdf.formats.pdf.content import Painter

    return Painter(tagged)
