"""Items as PDF content streams, with each piece marked as something to read or as decoration."""

import itertools
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from wspdf.formats.pdf import paths
from wspdf.formats.pdf.canvas import MARK, Canvas, Piece, packed
from wspdf.formats.pdf.lettering import Lettering
from wspdf.formats.pdf.structure import Node
from wspdf.formats.pdf.typesetting import Glyphs, Typesetter
from wspdf.layout.pages import (
    Box,
    Group,
    Item,
    Labels,
    Letters,
    Lines,
    Loop,
    Marks,
    Page,
    Panel,
    Picture,
    Text,
)
from wspdf.layout.text.shaping import has_right_to_left

_MOST_KEPT = 256
"""Remembered groups. Past this the painter forgets them, so its memory stays flat."""
_FIGURE = "/Figure<</MCID %d>>BDC "
_PASSAGES = ("title", "heading", "paragraph", "item")
_SPELT = Node("text", spoken="ActualText")
"""Right-to-left glyphs are stored from the left, so the tag gives their text in reading order."""
_PATHS: dict[type, Any] = {Lines: paths.lines, Box: paths.box, Loop: paths.loop, Marks: paths.marks}


class Painted(NamedTuple):
    """A panel that is ready for a page. It can be made in one process and used in another."""

    pieces: tuple[Piece, ...]
    nodes: tuple[Node | None, ...]
    texts: tuple[str, ...]
    glyphs: Glyphs


class Content(NamedTuple):
    """A page's streams, and what its tags and fonts are made from."""

    streams: list[bytes]
    nodes: tuple[Node | None, ...]
    texts: list[str]
    glyphs: list[Glyphs]


class _Known(NamedTuple):
    """A group that has been painted before."""

    items: tuple[Item, ...]
    """Kept, so that no others get their identity."""
    piece: Piece
    nodes: list[Node | None]
    texts: list[str]


class Painter:
    def __init__(self, tagged: bool = True) -> None:
        self.tagged = tagged
        self.setter = Typesetter(tagged)
        self._lettering = Lettering(self.setter)
        self._groups: dict[tuple[object, ...], _Known] = {}
        self._panels: Mapping[Any, Painted] = {}
        self._tables: list[Glyphs] = []
        """The panels of the page in hand, and the glyphs of those that have been placed."""

    def paint(self, items: tuple[Item, ...], alone: bool = False) -> Painted:
        """``alone`` says that it will be first on its page, so it can be compressed already."""
        canvas = Canvas()
        self._items(items, canvas, self.tagged, False)
        pieces = canvas.pieces()
        if alone:
            pairs = zip(packed(pieces), pieces, strict=True)
            pieces = [Piece(stream, marks, shared) for stream, (_, marks, shared) in pairs]
        nodes = tuple(canvas.nodes)
        if nodes and not (len(nodes) == 1 and nodes[0] and nodes[0].role == "part"):
            nodes = (Node("part", nodes),)
        return Painted(tuple(pieces), nodes, tuple(canvas.texts), self.setter.glyphs)

    def page(self, page: Page, panels: Mapping[Any, Painted]) -> Content:
        canvas, self._panels, self._tables = Canvas(), panels, []
        canvas.operators.append(paths.enter(0, -page.height, 1))
        self._items(page.items, canvas, self.tagged, False)
        canvas.operators.append("Q\n")
        return Content(packed(canvas.pieces()), tuple(canvas.nodes), canvas.texts, self._tables)

    def _items(self, items: tuple[Item, ...], canvas: Canvas, tags: bool, passage: bool) -> None:
        """In a ``passage``, a space keeps each text apart from the next."""
        for item in items:
            if type(item) is Group:
                self._group(item, canvas, tags, passage)
            elif type(item) is Text:
                spaced = tags and passage and item is not items[-1]
                shown = self._text(item, spaced)
                if not tags:
                    canvas.operators.append(shown)
                elif item.line.order:
                    canvas.mark(shown, _SPELT, item.line.text + " " * spaced)
                elif item.line.runs:
                    canvas.mark(shown, None)
            elif type(item) is Letters:
                self._letters(item, canvas, tags)
            elif type(item) is Labels:
                self._labels((item,), canvas, tags)
            elif type(item) is Panel:
                _place(painted := self._panels[item.key], canvas)
                self._tables.append(painted.glyphs)
            elif type(item) is Picture:
                shown = self._text(item.glyph(), False)
                if tags:
                    figure = Node("figure", spoken="Alt")
                    canvas.mark(shown, figure, item.alt or item.emoji, _FIGURE)
                else:
                    canvas.operators.append(shown)
            elif drawn := _PATHS[type(item)](item):
                canvas.operators.append(f"/Artifact BMC {drawn}EMC\n" if tags else drawn)

    def _group(self, group: Group, canvas: Canvas, tags: bool, passage: bool) -> None:
        x, y, items, scale, recurs, meaning = group
        if moved := x or y or scale != 1:
            canvas.operators.append(paths.enter(x, y, scale))
        if recurs:
            _, piece, nodes, texts = self._recurring(group, tags, passage)
            canvas.add(piece)
            canvas.nodes += nodes
            canvas.texts += texts
        elif not (tags and meaning):
            self._items(items, canvas, tags, passage)
        elif meaning.role == "decoration" or meaning.alt:
            whole = Canvas()
            self._items(items, whole, False, False)
            role, alt, lang, order = meaning
            drawn = whole.text()
            if role == "decoration":
                canvas.operators.append(drawn and f"/Artifact BMC {drawn}EMC\n")
            elif drawn:
                node = Node(role, (None,), "Alt", lang, order)
                canvas.mark(drawn, node, alt, _FIGURE if role == "figure" else MARK)
        else:
            role, _, lang, order = meaning
            outer, canvas.nodes = canvas.nodes, []
            if role == "list" and (columns := [each for each in items if type(each) is Labels]):
                items = tuple([each for each in items if type(each) is not Labels])
                for _, alike in itertools.groupby(columns, lambda each: len(each.texts)):
                    self._labels(list(alike), canvas, tags)
            self._items(items, canvas, tags, passage or role in _PASSAGES)
            if canvas.nodes:
                role = "part" if role == "figure" else role  # with no text, it is what it holds
                outer.append(Node(role, tuple(canvas.nodes), "", lang, order))
            canvas.nodes = outer
        if moved:
            canvas.operators.append("Q\n")

    def _recurring(self, group: Group, tags: bool, passage: bool) -> _Known:
        """Layout hands over the same items each time, so they are known by their identity."""
        key = id(group.items), group.meaning, tags, passage
        if (known := self._groups.get(key)) is None:
            if len(self._groups) > _MOST_KEPT:
                self._groups.clear()
            canvas = Canvas()
            self._group(Group(0, 0, group.items, 1, False, group.meaning), canvas, tags, passage)
            known = _Known(group.items, canvas.whole(), canvas.nodes, canvas.texts)
            self._groups[key] = known
        return known

    def _text(self, item: Text, spaced: bool) -> str:
        x, y, size, line, gray = item
        shown = self.setter.show(line, size, spaced=spaced and not line.order)
        return f"BT {gray:g} g {x:.2f} {-y:.2f} Td{shown} ET\n"

    def _letters(self, item: Letters, canvas: Canvas, tags: bool) -> None:
        start, rows = self._lettering.rows(item, tags)
        if not tags:
            canvas.operators.append(f"{start}[{']TJ T*['.join(rows)}]TJ ET\n")
            return
        if not (filled := list(filter(any, item.rows))):
            return
        # An empty row is not read, but with several inks it may select one for the next.
        starts = [MARK if any(cells) else "/Artifact BMC " for cells in item.rows]
        shown = "]TJ EMC T*".join(map("[".join, zip(starts, rows, strict=True)))
        canvas.operators += start, shown, "]TJ EMC ET\n"
        canvas.marks += len(filled)
        if backwards := has_right_to_left("".join(filter(None, filled[0]))):
            canvas.texts += (" ".join(filter(None, reversed(cells))) for cells in filled)
        canvas.nodes.append(Node("grid", (_SPELT if backwards else None,) * len(filled)))

    def _labels(self, columns: Sequence[Labels], canvas: Canvas, tags: bool) -> None:
        start, shown = self._lettering.labels(columns)
        if not tags:
            canvas.operators.append(f"{start}{''.join(shown)} ET\n")
            return
        rows = list(zip(*[column.texts for column in columns], strict=True))
        if not (shown := list(itertools.compress(shown, map(any, rows)))):
            return
        canvas.operators.append(f"{start}{MARK}{f' EMC{MARK}'.join(shown)} EMC ET\n")
        canvas.marks += len(shown)
        if backwards := any(has_right_to_left("".join(each.texts)) for each in columns):
            canvas.texts += (" ".join(filter(None, row)) for row in rows if any(row))
        canvas.nodes.append(Node("list", (_SPELT if backwards else None,) * len(shown)))


def _place(painted: Painted, canvas: Canvas) -> None:
    first = not canvas.marks
    for piece in painted.pieces:
        canvas.add(piece if first else Piece(piece.text(), piece.marks, piece.shared))
    canvas.nodes += painted.nodes
    canvas.texts += painted.texts
