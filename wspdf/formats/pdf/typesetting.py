"""Text as PDF operators.

It is written as the font's own glyph numbers, so a stream depends on nothing outside it. That is
what lets workers paint pages in any order and still give the same file.
"""

import os
import zlib
from collections.abc import Mapping
from functools import lru_cache

from wspdf.layout.text import typefaces
from wspdf.layout.text.shaping import Cluster, Glyph, Line, Run
from wspdf.layout.text.typefaces import Face, FaceId

Glyphs = dict[FaceId, dict[int, str]]
"""The glyphs in use, each with the text that it stands for."""


@lru_cache(maxsize=64)
def font_name(face: FaceId) -> str:
    """The name by which streams refer to a face. It does not depend on where the file is."""
    found = typefaces.face(face)
    identity = f"{os.path.basename(face.path)} {face.number} {found.source.glyph_count}"
    return f"F{zlib.crc32(identity.encode(errors='replace')):x}"


def merge(glyphs: Glyphs, more: Mapping[FaceId, Mapping[int, str]]) -> None:
    """Where a glyph has stood for two texts, the choice does not depend on which came first."""
    for face, table in more.items():
        known = glyphs.setdefault(face, {})
        for glyph, text in table.items() - known.items():
            other = known.get(glyph) or text
            known[glyph] = min(text or other, other, key=lambda each: (len(each), each))


class Typesetter:
    """Shows lines, and remembers the glyphs that they use."""

    def __init__(self) -> None:
        self.glyphs: Glyphs = {}
        self._codes: dict[FaceId, dict[int, str]] = {}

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
