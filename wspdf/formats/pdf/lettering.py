"""Grids and lists as PDF operators. They are most of a batch, so each text is set only once."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, islice

from wspdf.formats.pdf.typesetting import Typesetter, font_name
from wspdf.layout.pages import Ink, Labels, Letters
from wspdf.layout.text import typefaces
from wspdf.layout.text.shaping import shape

_MOST_KEPT = 512
"""Remembered inks, and texts in one ink. Past this they are forgotten, so memory stays flat."""


class _Table(dict[str | None, str]):
    """The operators for each text in one ink, made when first needed.

    With a ``pitch``, they stand inside a TJ array, centre the text in a cell and move on by one.
    Otherwise they align it.
    """

    def __init__(
        self, setter: Typesetter, ink: Ink, pitch: float, align: float, spaced: bool, selects: bool
    ) -> None:
        self.setter, self.ink, self.align, self.spaced = setter, ink, align, spaced
        self.pitch = pitch * 1000 / ink.size
        self.home = typefaces.first_choice(ink.font.family, ink.font.bold).key
        self.select = f"/{font_name(self.home)} {ink.size:g} Tf {ink.gray:g} g"
        self.opening = self.select if selects else ""
        setter.glyphs.setdefault((self.home, None), {})

    def __missing__(self, text: str | None) -> str:
        if len(self) > 8 * _MOST_KEPT:
            self.clear()
        line = shape(text or "", self.ink.font)
        shown = self.setter.show(line, self.ink.size, self.home, self.spaced) if text else ""
        if " Tf" in shown:
            shown += self.select
        spare = line.width * 1000 - self.pitch
        before = round(spare * self.align)
        joined = f"{self.opening}[{before or ''}]TJ{shown}"
        if self.pitch:
            gap = self.setter.gap(line) if self.spaced and text else 0
            joined = f"]TJ{joined}[{round(spare - before + gap, 1):g} "
        joined = joined.replace("]TJ[", " ").replace("> ", ">").replace(" <", "<")
        self[text] = joined = joined.lstrip(" ")
        return joined


class Lettering:
    def __init__(self, setter: Typesetter) -> None:
        self._setter = setter
        self._tables: dict[tuple[object, ...], list[_Table]] = {}

    def rows(self, item: Letters, spaced: bool) -> tuple[str, list[str]]:
        """The operators that start it, and what stands in each row's TJ array.

        ``spaced`` puts a space after each letter, so that a row is not read out as a word.
        """
        x, y, pitch, rows, inks, choices = item
        tables = self._inked(inks, pitch, 0.5, spaced)
        if choices:
            # One sum of big integers gives every cell's table: last ink * inks + own ink.
            number = int.from_bytes(choices)
            pairs = ((number >> 8) * len(inks) + number).to_bytes(len(choices))
            chosen = map(tables.__getitem__, pairs)
            cells = map(_Table.__getitem__, chosen, chain.from_iterable(rows))
            lines = ["".join(islice(cells, len(row))) for row in rows]
        else:
            shown = tables[0].__getitem__
            lines = ["".join(map(shown, row)) for row in rows]
        return f"BT{tables[0].select} {pitch:g} TL {x:.2f} {-y:.2f} Td", lines

    def labels(self, columns: Sequence[Labels]) -> tuple[str, list[str]]:
        """The operators that start them, and those of each row, whose texts spaces keep apart."""
        parts: list[Iterable[str]] = []
        for item in columns:
            [table] = self._inked((item.ink,), 0, item.align, item is not columns[-1])
            before = table.select if len(columns) > 1 else ""
            parts += _moves(item.spots, before), map(table.__getitem__, item.texts)
        return f"BT{table.select}", list(map("".join, zip(*parts, strict=True)))

    def _inked(
        self, inks: tuple[Ink, ...], pitch: float, align: float, spaced: bool
    ) -> list[_Table]:
        """A table for each pair of inks, the last used and the next, which selects any change."""
        if (tables := self._tables.get((inks, pitch, align, spaced))) is None:
            if len(self._tables) > _MOST_KEPT:
                self._tables.clear()
            same, other = (
                [_Table(self._setter, ink, pitch, align, spaced, selects) for ink in inks]
                for selects in (False, True)
            )
            order = range(len(inks))
            tables = [(same if last == new else other)[new] for last in order for new in order]
            self._tables[inks, pitch, align, spaced] = tables
        return tables


@lru_cache(maxsize=64)
def _moves(spots: tuple[tuple[float, float], ...], before: str) -> list[str]:
    return [f"{before} 1 0 0 1 {x:.2f} {-y:.2f} Tm" for x, y in spots]
