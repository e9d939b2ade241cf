"""Laying out many sheets and keys, in workers where they pay."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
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

_FEWER = {6: 4, 4: 2, 2: 1}


@dataclass(eq=False, slots=True)
class Finished:
    """The key of a Panel: its PDF stream, and what was measured before it was painted."""

    painted: "Painted"
    measured: Any


def painted_in(items: Sequence[Item]) -> Iterator[tuple[Finished, "Painted"]]:
    """Each Panel's key holds its own stream, which so lasts no longer than its page."""
    for item in items:
        if type(item) is Group:
            yield from painted_in(item.items)
        elif type(item) is Panel and isinstance(item.key, Finished):
            yield item.key, item.key.painted


class _Finish(NamedTuple):
    document: bytes
    """Names the PDF that the panels are painted for. Empty if they stay as they are."""
    tagged: bool
    measure: Callable[[Block], object] | None


class Printer:
    def __init__(self, workers: Workers, for_pdf: bool = False, tagged: bool = True) -> None:
        """``for_pdf`` paints each panel as soon as it is laid out, which saves time and memory."""
        self.workers, self.notes = workers, dict[Note, None]()
        self._finish = _Finish(os.urandom(8) if for_pdf else b"", tagged, None)

    def measure_with(self, measure: Callable[[Block], object]) -> None:
        self._finish = self._finish._replace(measure=measure)

    def take_notes(self) -> list[Note]:
        notes, self.notes = self.notes, {}
        return list(notes)

    def pieces(
        self, printouts: Sequence[Printout], arrange: Arrange, stage: str = "Printing"
    ) -> Iterator[Piece | None]:
        work = partial(_pieces, arrange, self._finish)
        for piece, notes in self.workers.map(stage, work, printouts):
            self.notes.update(dict.fromkeys(notes))
            yield piece

    def keys(
        self, printouts: Sequence[Printout], arranger: Callable[[int], Arrange], per_page: int
    ) -> tuple[list[Piece | None], int]:
        """The keys, at the most to a page at which they can all be read, and that number."""
        before = dict(self.notes)
        try:
            return list(self.pieces(printouts, arranger(per_page), "Keys")), per_page
        except TooSmall:
            if per_page == 1:
                raise
        self.notes = before
        return self.keys(printouts, arranger, _FEWER[per_page])


def _pieces(
    arrange: Arrange, finish: _Finish, printouts: list[Printout]
) -> list[tuple[Piece | None, Sequence[Note]]]:
    results: list[tuple[Piece | None, Sequence[Note]]] = []
    for printout in printouts:
        piece, notes = arrange(printout, sheet) if (sheet := printout.sheet()) else (None, ())
        if piece and finish.document:
            panels = (_painted(panel, piece.per_page == 1, finish) for panel in piece.panels)
            piece = piece._replace(panels=tuple(panels))
        results.append((piece, notes))
    return results


def _painted(panel: Block, alone: bool, finish: _Finish) -> Block:
    painted = _painter(finish.document, finish.tagged).paint(panel.items, alone)
    finished = Finished(painted, finish.measure and finish.measure(panel))
    return Block(panel.width, panel.height, (Panel(finished),))


@lru_cache(maxsize=2)
def _painter(document: bytes, tagged: bool) -> "Painter":
    """One painter serves all the chunks of a document, and no other: it collects their glyphs."""
    from wspdf.formats.pdf.content import Painter

    return Painter(tagged)
