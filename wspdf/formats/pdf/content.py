"""Items as PDF content streams."""

import zlib
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from operator import add, getitem

from wspdf.formats.pdf import paths
from wspdf.formats.pdf.typesetting import Typesetter, font_name
from wspdf.layout.pages import (
    Box,
    Group,
    Ink,
    Item,
    Labels,
    Letters,
    Lines,
    Loop,
    Marks,
    Painted,
    Picture,
    Text,
)
from wspdf.layout.text import typefaces
from wspdf.layout.text.shaping import shape

_MOST_KEPT = 512
"""Remembered groups or inks. Past this the painter forgets them, so its memory stays flat."""


def compress(operators: str) -> bytes:
    # Streams are short, and small tables are much quicker to set up.
    packer = zlib.compressobj(1, wbits=13, memLevel=5)
    return packer.compress(operators.encode("ascii")) + packer.flush()


_compress_recurring = lru_cache(maxsize=32)(compress)


class _Table(dict[str | None, str]):
    """The operators for each text in one ink, made when first needed.

    With a ``pitch``, they centre it in a cell and move on by one. Otherwise they align it.
    """

    def __init__(
        self, setter: Typesetter, ink: Ink, pitch: float, align: float, selects: bool
    ) -> None:
        self.setter, self.ink, self.align = setter, ink, align
        self.pitch = pitch * 1000 / ink.size
        self.home = typefaces.first_choice(ink.font.family, ink.font.bold).key
        self.select = f"/{font_name(self.home)} {ink.size:g} Tf {ink.gray:g} g"
        self.opening = self.select if selects else ""
        setter.glyphs.setdefault(self.home, {})

    def __missing__(self, text: str | None) -> str:
        line = shape(text or "", self.ink.font)
        shown = self.setter.show(line, self.ink.size, self.home) if text else ""
        if any(run.face != self.home for run in line.runs):
            shown += self.select
        spare = line.width * 1000 - self.pitch
        before = round(spare * self.align)
        after = f"[{round(spare - before, 1):g}]TJ" if self.pitch else ""
        joined = f"{self.opening}[{before}]TJ{shown}{after}"
        self[text] = joined.replace("]TJ[<", "<").replace(">]TJ[", ">").replace("]TJ[", " ")
        return self[text]


class Painter:
    def __init__(self, tagged: bool = True) -> None:
        self.setter = Typesetter()
        self._tables: dict[tuple[object, ...], list[_Table]] = {}
        self._groups: dict[int, tuple[tuple[Item, ...], str]] = {}

    def painted(self, items: tuple[Item, ...]) -> Painted:
        """What recurs gets a stream of its own, which the file stores only once."""
        recurring, own = self._paint(items)
        streams = (_compress_recurring(recurring), compress(own)) if recurring else (compress(own),)
        return Painted(streams, self.setter.glyphs)

    def paint(self, items: tuple[Item, ...], alone: bool = False) -> Painted:
        """``alone`` says that no other panel will share its page."""
        return self.painted(items)

    def parts(self, items: tuple[Item, ...]) -> Iterator[str | Painted]:
        """Operators, and between them the streams that were painted earlier."""
        for item in items:
            if type(item) is Painted:
                yield item
            elif type(item) is not Group:
                yield "".join(self._paint((item,)))
            elif item.recurs:
                yield self._recurring(item)
            else:
                yield _enter(item.x, item.y, item.scale)
                yield from self.parts(item.items)
                yield "Q\n"

    def _paint(self, items: tuple[Item, ...]) -> tuple[str, str]:
        """The operators of the groups that recur, and of all else."""
        recurring, out = "", []
        for item in items:
            if type(item) is Group:
                if item.recurs:
                    recurring += self._recurring(item)
                    continue
                enter, (inner, own) = _enter(item.x, item.y, item.scale), self._paint(item.items)
                recurring += inner and f"{enter}{inner}Q\n"
                out.append(own and f"{enter}{own}Q\n")
            elif type(item) is Text:
                x, y, size, line, gray = item
                out.append(f"BT {gray:g} g {x:.2f} {-y:.2f} Td{self.setter.show(line, size)} ET\n")
            elif type(item) is Picture:
                out.append(self._paint((item.glyph(),))[1])
            elif type(item) is Letters:
                out.append(self._letters(item))
            elif type(item) is Labels:
                [table] = self._inked((item.ink,), 0, item.align)
                shown = map(add, _moves(item.spots), map(table.__getitem__, item.texts))
                out.append(f"BT{table.select}{''.join(shown)} ET\n")
            elif type(item) is Marks:
                out.append(paths.marks(item))
            elif type(item) is Box:
                out.append(paths.box(item))
            elif type(item) is Lines:
                out.append(paths.lines(item))
            elif type(item) is Loop:
                out.append(paths.loop(item))
        return recurring, "".join(out)

    def _recurring(self, group: Group) -> str:
        """Layout hands over the same items each time, so they are known by their identity."""
        if (known := self._groups.get(id(group.items))) is None:
            if len(self._groups) > _MOST_KEPT:
                self._groups.clear()
            known = self._groups[id(group.items)] = group.items, "".join(self._paint(group.items))
        return f"{_enter(group.x, group.y, group.scale)}{known[1]}Q\n"

    def _inked(self, inks: tuple[Ink, ...], pitch: float, align: float) -> list[_Table]:
        """A table for each pair of inks, the last used and the next, which selects any change."""
        if (tables := self._tables.get((inks, pitch, align))) is None:
            if len(self._tables) > _MOST_KEPT:
                self._tables.clear()
            same, other = (
                [_Table(self.setter, ink, pitch, align, selects) for ink in inks]
                for selects in (False, True)
            )
            order = range(len(inks))
            tables = [(same if last == new else other)[new] for last in order for new in order]
            self._tables[inks, pitch, align] = tables
        return tables

    def _letters(self, item: Letters) -> str:
        x, y, pitch, rows, inks, choices = item
        tables = self._inked(inks, pitch, 0.5)
        if choices:
            # One sum of big integers gives every cell's table: last ink * inks + own ink.
            number = int.from_bytes(choices)
            pairs = ((number >> 8) * len(inks) + number).to_bytes(len(choices))
            chosen = iter([tables[pair] for pair in pairs])
            lines = ["".join(map(getitem, islice(chosen, len(row)), row)) for row in rows]
        else:
            lines = ["".join(map(tables[0].__getitem__, row)) for row in rows]
        body = " T*\n".join(lines).replace("]TJ[", " ")
        return f"BT{tables[0].select} {pitch:g} TL {x:.2f} {-y:.2f} Td{body} ET\n"


@lru_cache(maxsize=256)
def _enter(x: float, y: float, scale: float) -> str:
    return f"q {scale:g} 0 0 {scale:g} {x + 0.0:.2f} {0.0 - y:.2f} cm\n"


@lru_cache(maxsize=16)
def _moves(spots: tuple[tuple[float, float], ...]) -> list[str]:
    return [f" 1 0 0 1 {x:.2f} {-y:.2f} Tm" for x, y in spots]
