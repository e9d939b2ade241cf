"""Text as PDF operators, written so that copying it gives the text back.

It is written as the font's own glyph numbers, so a stream depends on nothing outside it. That is
what lets workers paint pages in any order and still give the same file.

A PDF font says what text each glyph stands for, but a glyph can stand for several: a mirrored
bracket, or a vowel that is drawn before its consonant. Such a glyph is shown under another name for
its face, one that holds the text. ``fonts`` gives those names as few fonts as will do.
"""

import os
import zlib
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from wspdf.layout.text import typefaces
from wspdf.layout.text.shaping import Cluster, Glyph, Line, Run, has_right_to_left
from wspdf.layout.text.typefaces import Face, FaceId

Glyphs = dict[tuple[FaceId, str | None], dict[int, str]]
"""The glyphs in use under each name of a face, each with the text that it stands for."""

_NOTHING = "\u200b"
"""For a glyph that is only part of a letter. No glyph may stand for no text."""
_RIGHT_MARK, _LEFT_MARK = "\u200f", "\u200e"


@lru_cache(maxsize=1024)
def font_name(face: FaceId, meaning: str | None = None) -> str:
    """The name by which streams refer to a face. It does not depend on where the file is."""
    found = typefaces.face(face)
    identity = f"{os.path.basename(face.path)} {face.number} {found.source.glyph_count}"
    name = f"F{zlib.crc32(identity.encode(errors='replace')):x}"
    return name if meaning is None else f"{name}.{zlib.crc32(meaning.encode('utf-32-be')):x}"


def merge(glyphs: Glyphs, more: Glyphs) -> None:
    """Where a glyph has stood for two texts, the choice does not depend on which came first."""
    for name, table in more.items():
        known = glyphs.setdefault(name, {})
        for glyph, text in table.items() - known.items():
            known[glyph] = min(text, known.get(glyph, text), key=lambda each: (len(each), each))


class Typesetter:
    """Shows lines, and remembers the glyphs that they use.

    Without ``helpers`` it adds nothing for the sake of copying: no invisible glyph, no marks.
    """

    def __init__(self, helpers: bool = True) -> None:
        self.glyphs: Glyphs = {}
        self._helpers = helpers
        self._codes: dict[FaceId, dict[int, str]] = {}
        self._font: tuple[FaceId | None, str | None] = None, None
        self._size = 0.0

    def show(
        self, line: Line, size: float, face: FaceId | None = None, spaced: bool = False
    ) -> str:
        """The operators for a line. ``face`` is the one that is already selected."""
        self._font, self._size = (face, None), size
        if len(line.runs) > 1 and line.order and self._helpers:
            shown = self._in_reading_order(line)
        else:
            shown = "".join(map(self._run, line.runs))
        if spaced and self.gap(line):
            shown += self._simple(line.runs[-1].face, " ")
        return shown.replace("]TJ[", " ").replace("> <", "")

    def gap(self, line: Line) -> int:
        """The width of the space that ``spaced`` puts after a line."""
        face = typefaces.face(line.runs[-1].face) if line.runs else None
        return face.advances[" "] if face and face.covers(" ") else 0

    def _run(self, run: Run) -> str:
        if run.clusters:
            return "".join([self._cluster(run, each) for each in run.clusters])
        return self._simple(run.face, run.text)

    def _in_reading_order(self, line: Line) -> str:
        """pdf.js copies pieces in the order in which they are drawn, and poppler as they stand."""
        starts = list(accumulate((round(run.width * 1000) for run in line.runs), initial=0))
        out, at = [], 0
        for index in line.order:
            run = line.runs[index]
            for offset, clusters in _pieces(run):
                out.append(f"[{at - starts[index] - offset or ''}]TJ")
                at = starts[index] + offset + _width(clusters)
                if run.rtl and not has_right_to_left("".join(each.text for each in clusters)):
                    out.append(self._sign(run, clusters[0]))
                else:
                    out += (self._cluster(run, each) for each in clusters)
        return "".join(out) + f"[{at - starts[-1] or ''}]TJ"

    def _sign(self, run: Run, cluster: Cluster) -> str:
        """A space or sign that runs right to left, though nothing in it says so."""
        if cluster.text == " ":  # pdf.js drops a bare space between two pieces
            shown = self._glyph(typefaces.face(run.face), cluster.glyphs[0], _RIGHT_MARK + " ")
            return _spelt(" ", shown)
        return _spelt(cluster.text + _RIGHT_MARK, self._cluster(run, cluster))

    def _select(self, face: FaceId, meaning: str | None = None) -> str:
        if self._font == (face, meaning):
            return ""
        self._font = face, meaning
        return f"/{font_name(face, meaning)} {self._size:g} Tf"

    def _simple(self, face: FaceId, text: str) -> str:
        codes = self._codes.setdefault(face, {})
        for char in text:
            if ord(char) not in codes:
                glyph = typefaces.face(face).glyph(char)
                codes[ord(char)] = f"{glyph:04x}"
                merge(self.glyphs, {(face, None): {glyph: " " if char == "\u00a0" else char}})
        return f"{self._select(face)}[<{text.translate(codes)}>]TJ"

    def _cluster(self, run: Run, cluster: Cluster) -> str:
        face, (text, glyphs) = typefaces.face(run.face), cluster
        if len(text) == len(glyphs) == 1:
            return self._glyph(face, glyphs[0], text)
        if run.rtl and len(glyphs) <= len(text) and self._helpers:
            return self._backwards(face, cluster)
        if len(glyphs) == 1:
            return self._glyph(face, glyphs[0], text)
        # Some readers take the text of the whole, and some join that of the glyphs as they come.
        shares = [*text[: len(glyphs) - 1], text[len(glyphs) - 1 :] or _NOTHING]
        shares += _NOTHING * (len(glyphs) - len(shares))
        if run.rtl:
            shares.reverse()
        out = "".join(self._glyph(face, *each) for each in zip(glyphs, shares, strict=True))
        if not self._helpers:
            return out
        if glyphs[-1].dx and (space := face.glyph(" ")):
            # A last mark that is set back would leave a gap, which reads as the end of the word.
            out += self._glyph(face, Glyph(space, 0, -face.advance(space), 0), _NOTHING)
        return _spelt(text, out)

    def _backwards(self, face: Face, cluster: Cluster) -> str:
        """Readers reverse right-to-left text letter by letter, inside a ligature too.

        So the ligature stands for its last letter, and unpainted glyphs over it for the others.
        """
        text, glyphs = cluster
        own = {face.glyph(char): char for char in text}
        drawn = {glyph.number for glyph in glyphs}
        others = [char for char in text if face.glyph(char) not in drawn]
        out = ""
        for glyph in glyphs:
            meaning = own.get(glyph.number) or (others.pop() if others else _NOTHING)
            out += self._glyph(face, glyph, meaning)
        for char in filter(face.glyph, reversed(others)):
            over = Glyph(face.glyph(char), 0, -sum(each.advance for each in glyphs) // 2, 0)
            out += f" 3 Tr{self._glyph(face, over, char)} 0 Tr"
        return out

    def _glyph(self, face: Face, glyph: Glyph, meaning: str) -> str:
        number, advance, dx, dy = glyph
        # A joined form stands for its own letter, and a change of font would split the word.
        usual = len(meaning) == 1 and (
            face.glyph(meaning) == number or (meaning.isalpha() and has_right_to_left(meaning))
        )
        name = face.key, None if usual else meaning
        select = self._select(*name)
        if self.glyphs.setdefault(name, {}).get(number) != meaning:
            merge(self.glyphs, {name: {number: meaning}})
        shown = f"{select}[{-dx or ''}<{number:04x}>{face.advance(number) + dx - advance or ''}]TJ"
        return f" {dy * self._size / 1000:.2f} Ts{shown} 0 Ts" if dy else shown


def _spelt(text: str, operators: str) -> str:
    return f"/Span<</ActualText<feff{text.encode('utf-16-be').hex()}>>>BDC{operators} EMC"


def _width(clusters: tuple[Cluster, ...]) -> int:
    return sum(glyph.advance for cluster in clusters for glyph in cluster.glyphs)


def _pieces(run: Run) -> Iterator[tuple[int, tuple[Cluster, ...]]]:
    """A run in reading order, each piece with its distance from the run's left end.

    Readers turn right-to-left letters round themselves. The signs at either end go one by one.
    """
    clusters = run.clusters
    if not run.rtl:
        yield 0, clusters
        return
    letters = [at for at, each in enumerate(clusters) if has_right_to_left(each.text)]
    cuts = [
        at for at in range(len(clusters) + 1) if not letters or not letters[0] < at <= letters[-1]
    ]
    for start, end in zip(cuts[-2::-1], cuts[:0:-1], strict=True):
        yield _width(clusters[:start]), clusters[start:end]
