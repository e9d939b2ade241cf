"""Items as PDF drawing operators.

Text is written as glyph numbers, so a stream depends on nothing outside it. That is what lets
workers paint pages in any order and still give the same file.
"""

import os
import weakref
import zlib
from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import hypot

from wspdf.layout import typefaces
from wspdf.layout.pages import Box, Group, Ink, Item, Letters, Lines, Loop, Painted, Text
from wspdf.layout.shaping import Cluster, Glyph, Line, Run, shape
from wspdf.layout.typefaces import Face, FaceId

Glyphs = dict[FaceId, dict[int, str]]
"""The glyphs in use, each with the text that it stands for."""

_ARC = 0.5523
"""The length of a Bézier handle that draws a quarter circle of radius 1."""


@lru_cache(maxsize=64)
def font_name(face: FaceId) -> str:
    """The name by which streams refer to a face. It does not depend on where the file is."""
    found = typefaces.face(face)
    identity = f"{os.path.basename(face.path)} {face.number} {found.source.glyph_count}"
    return f"F{zlib.crc32(identity.encode(errors='replace')):x}"


def compress(operators: str) -> bytes:
    return zlib.compress(operators.encode("ascii"), 2)


def merge(glyphs: Glyphs, more: Mapping[FaceId, Mapping[int, str]]) -> None:
    """Where a glyph has stood for two texts, the choice does not depend on which came first."""
    for face, table in more.items():
        known = glyphs.setdefault(face, {})
        for glyph, text in table.items():
            other = known.get(glyph) or text
            known[glyph] = min(text or other, other, key=lambda each: (len(each), each))


class _Cells(dict[str | None, str]):
    """The operators that show a letter in the middle of its cell, and move on by one cell."""

    def __init__(self, painter: "Painter", ink: Ink, pitch: float) -> None:
        # A cycle would keep every chunk's painter alive until the collector next ran.
        self.painter: Painter = weakref.proxy(painter)
        self.ink, self.pitch = ink, pitch * 1000 / ink.size
        self.home = typefaces.first_choice(ink.font.family, ink.font.bold).key
        self.select = f"/{font_name(self.home)} {ink.size:g} Tf {ink.gray:g} g"
        painter.glyphs.setdefault(self.home, {})

    def __missing__(self, cell: str | None) -> str:
        line = shape(cell or "", self.ink.font)
        side = f"{(line.width * 1000 - self.pitch) / 2:.1f}"
        shown = self.painter.show(line, self.ink.size, self.home) if cell else ""
        if any(run.face != self.home for run in line.runs):
            shown += self.select
        self[cell] = f"[{side}]TJ{shown}[{side}]TJ".replace("]TJ[", " ")
        return self[cell]


class Painter:
    """Paints items, and remembers the glyphs that they use."""

    def __init__(self) -> None:
        self.glyphs: Glyphs = {}
        self._cells: dict[tuple[Ink, float], _Cells] = {}
        self._texts: dict[tuple[int, float], tuple[Line, str]] = {}
        self._groups: dict[int, tuple[tuple[Item, ...], str]] = {}
        self._codes: dict[FaceId, dict[int, str]] = {}

    def painted(self, items: tuple[Item, ...]) -> Painted:
        return Painted(compress(self._paint(items)), self.glyphs)

    def parts(self, items: tuple[Item, ...]) -> Iterator[str | Painted]:
        """Operators, and between them the streams that were painted earlier."""
        for item in items:
            if isinstance(item, Painted):
                yield item
            elif isinstance(item, Group):
                yield _enter(item)
                yield from self.parts(item.items)
                yield "Q\n"
            else:
                yield self._paint((item,))

    def _paint(self, items: tuple[Item, ...]) -> str:
        out = []
        for item in items:
            if type(item) is Text:
                x, y, size, line, gray = item
                if (known := self._texts.get((id(line), size))) is None:
                    known = self._texts[id(line), size] = line, self.show(line, size)
                out.append(f"BT {gray} g {x:.2f} {-y:.2f} Td{known[1]} ET\n")
            elif type(item) is Box:
                out.append(f"q 1 0 0 1 {item.x:.2f} {-item.y:.2f} cm {_box(*item[2:])} Q\n")
            elif type(item) is Loop:
                out.append(_loop(item))
            elif type(item) is Group:
                # Layout reuses a block wherever it repeats, so its operators can be reused too.
                if (group := self._groups.get(id(item.items))) is None:
                    group = self._groups[id(item.items)] = item.items, self._paint(item.items)
                out.append(f"{_enter(item)}{group[1]}Q\n")
            elif type(item) is Letters:
                out.append(self._letters(item))
            elif type(item) is Lines:
                out.append(_lines(item))
        return "".join(out)

    def _letters(self, item: Letters) -> str:
        tables = []
        for ink in item.inks:
            if (ink, item.pitch) not in self._cells:
                self._cells[ink, item.pitch] = _Cells(self, ink, item.pitch)
            tables.append(self._cells[ink, item.pitch])
        if item.choices:
            rows, last = [], 0
            for cells, choices in zip(item.rows, item.choices, strict=True):
                parts = []
                for cell, choice in zip(cells, choices, strict=True):
                    if choice != last:
                        parts.append(tables[last := choice].select)
                    parts.append(tables[choice][cell])
                rows.append("".join(parts))
        else:
            rows = ["".join(map(tables[0].__getitem__, cells)) for cells in item.rows]
        body = " T*\n".join(rows).replace("]TJ[", " ")
        start = f"{tables[0].select} {item.pitch:g} TL {item.x:.2f} {-item.y:.2f} Td"
        return f"BT{start}{body} ET\n"

    def show(self, line: Line, size: float, face: FaceId | None = None) -> str:
        """The operators for a line. ``face`` is the one that is already selected."""
        out = []
        for run in line.runs:
            if run.face != face:
                face = run.face
                out.append(f"/{font_name(face)} {size:g} Tf")
            if run.clusters:
                out += (self._cluster(run, each, size) for each in run.clusters)
            else:
                out.append(self._simple(run))
        return "".join(out).replace("]TJ[", " ").replace("> <", "")

    def _simple(self, run: Run) -> str:
        codes = self._codes.setdefault(run.face, {})
        for char in run.text:
            if ord(char) not in codes:
                text = " " if char == "\u00a0" else char
                glyph = typefaces.face(run.face).glyph(char)
                codes[ord(char)] = f"{glyph:04x}"
                merge(self.glyphs, {run.face: {glyph: text}})
        return f"[<{run.text.translate(codes)}>]TJ"

    def _cluster(self, run: Run, cluster: Cluster, size: float) -> str:
        """The glyphs, in such a way that copying them gives the text."""
        face, (text, glyphs) = typefaces.face(run.face), cluster
        if len(text) == len(glyphs) == 1:
            return self._glyph(face, glyphs[0], text, size)
        own = {face.glyph(char): char for char in text}
        if run.rtl and len(glyphs) <= len(text):
            # Readers reverse such text letter by letter, inside a ligature too. So the ligature
            # stands for its last letter, and unpainted glyphs over it stand for the others.
            drawn = {glyph.number for glyph in glyphs}
            others = [char for char in text if face.glyph(char) not in drawn]
            out = ""
            for glyph in glyphs:
                meaning = own.get(glyph.number) or (others.pop() if others else "")
                out += self._glyph(face, glyph, meaning, size)
            for char in filter(face.glyph, reversed(others)):
                over = Glyph(face.glyph(char), 0, -sum(each.advance for each in glyphs) // 2, 0)
                out += f" 3 Tr{self._glyph(face, over, char, size)} 0 Tr"
            return out
        if len(glyphs) == 1:
            return self._glyph(face, glyphs[0], text, size)
        out = "".join(self._glyph(face, each, own.get(each.number, ""), size) for each in glyphs)
        if glyphs[-1].dx and (space := face.glyph(" ")):
            # A last mark that is set back would leave a gap, which reads as the end of the word.
            out += self._glyph(face, Glyph(space, 0, -face.advance(space), 0), " ", size)
        return f"/Span<</ActualText<feff{text.encode('utf-16-be').hex()}>>>BDC{out} EMC"

    def _glyph(self, face: Face, glyph: Glyph, meaning: str, size: float) -> str:
        number, advance, dx, dy = glyph
        if self.glyphs.setdefault(face.key, {}).get(number) != meaning:
            merge(self.glyphs, {face.key: {number: meaning}})
        shown = f"[{-dx or ''}<{number:04x}>{face.advance(number) + dx - advance or ''}]TJ"
        return f" {dy * size / 1000:.2f} Ts{shown} 0 Ts" if dy else shown


def _enter(group: Group) -> str:
    return f"q {group.scale:g} 0 0 {group.scale:g} {group.x:.2f} {-group.y:.2f} cm\n"


def _lines(item: Lines) -> str:
    path = "".join(f"{a:.2f} {-b:.2f} m {c:.2f} {-d:.2f} l " for a, b, c, d in item.segments)
    dash = f"[{' '.join(f'{length:.2f}' for length in item.dash)}]0 d " if item.dash else ""
    return f"q 1 J {item.width:.2f} w {item.gray} G {dash}{path}S Q\n" if path else ""


@lru_cache(maxsize=512)
def _box(width: float, height: float, radius: float, stroke: float, gray: float) -> str:
    path = _rounded(0, -height, width, 0, radius)
    return f"{stroke:.2f} w {gray} G {path} s" if stroke else f"{gray} g {path} f"


def _loop(loop: Loop) -> str:
    dx, dy = round(loop.x2 - loop.x1, 2), round(loop.y1 - loop.y2, 2)
    turn, path = _capsule(dx, dy, loop.radius, loop.stroke)
    return f"q {turn} {loop.x1:.2f} {-loop.y1:.2f} cm {path} s Q\n"


@lru_cache(maxsize=2048)
def _capsule(dx: float, dy: float, radius: float, stroke: float) -> tuple[str, str]:
    length = hypot(dx, dy)
    cos, sin = (dx / length, dy / length) if length else (1, 0)
    path = _rounded(-radius, -radius, length + radius, radius, radius)
    return f"{cos:.5g} {sin:.5g} {0 - sin:.5g} {cos:.5g}", f"{stroke:.2f} w 0 G {path}"


def _rounded(left: float, bottom: float, right: float, top: float, radius: float) -> str:
    near = radius * (1 - _ARC)
    corners = (
        (
            right - radius,
            bottom,
            right - near,
            bottom,
            right,
            bottom + near,
            right,
            bottom + radius,
        ),
        (right, top - radius, right, top - near, right - near, top, right - radius, top),
        (left + radius, top, left + near, top, left, top - near, left, top - radius),
        (left, bottom + radius, left, bottom + near, left + near, bottom, left + radius, bottom),
    )
    out, here = [], None
    for corner in corners:
        x, y, *curve = (f"{round(value, 2) + 0.0:g}" for value in corner)
        if (x, y) != here:
            out.append(f"{x} {y} {'l' if here else 'm'}")
        out.append(" ".join(curve) + " c")
        here = curve[4], curve[5]
    return " ".join(out)
