"""Text as PDF operators, written so that copying it gives the text back.

It is written as the font's own glyph numbers, so a stream depends on nothing outside it. That is
what lets workers paint pages in any order and still give the same file.

A PDF font says what text each glyph stands for, but a glyph can stand for several: a mirrored
bracket, or a vowel that is drawn before its consonant. Such a glyph is shown under an alias of its
face, named after the text. ``fonts`` gives the aliases as few fonts as will do.
"""

import os
import unicodedata
import zlib
from functools import lru_cache
from itertools import accumulate, pairwise

from wspdf.layout.text import typefaces
from wspdf.layout.text.shaping import Cluster, Glyph, Line, Run
from wspdf.layout.text.typefaces import Face, FaceId

Glyphs = dict[tuple[FaceId, str | None], dict[int, str]]
"""The glyphs in use in a face or an alias of it, each with the text that it stands for."""

_NOTHING = "\u200b"
"""For a glyph that is only part of a letter. No glyph may stand for no text."""
_RIGHT_MARK, _LEFT_MARK = "\u200f", "\u200e"


@lru_cache(maxsize=1024)
def font_name(face: FaceId, alias: str | None = None) -> str:
    """The name by which streams refer to a face. It does not depend on where the file is."""
    found = typefaces.face(face)
    identity = f"{os.path.basename(face.path)} {face.number} {found.source.glyph_count}"
    name = f"F{zlib.crc32(identity.encode(errors='replace')):x}"
    return name if alias is None else f"{name}.{zlib.crc32(alias.encode('utf-32-be')):x}"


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
        if line.order and self._helpers:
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
        runs = line.runs
        starts = list(accumulate((round(run.width * 1000) for run in runs), initial=0))
        first = runs[line.order[0]].face
        self.glyphs.setdefault((first, None), {})
        out, at = [self._select(first)], 0  # a move is in units of the selected size
        for index in line.order:
            run = runs[index]
            left = runs[index - 1].rtl if index else run.rtl
            right = runs[index + 1].rtl if index + 1 < len(runs) else True
            for start, end in _pieces(run):
                clusters, x = run.clusters[start:end], starts[index] + _width(run.clusters[:start])
                out.append(f"[{at - x or ''}]TJ")
                at = x + _width(clusters)
                if len(clusters) == 1 and _is_sign(clusters[0]):
                    turns_left = start == 0 and left != run.rtl
                    turns_right = end == len(run.clusters) and right != run.rtl
                    out.append(self._sign(run, clusters[0], turns_left, turns_right))
                else:
                    out += (self._cluster(run, each) for each in clusters)
        return "".join(out) + f"[{at - starts[-1] or ''}]TJ"

    def _sign(self, run: Run, cluster: Cluster, turns_left: bool, turns_right: bool) -> str:
        """A space or sign has no direction. Where a reader would guess wrongly, a mark gives it."""
        text = cluster.text
        if run.rtl:
            copied = text + _RIGHT_MARK * turns_right
        else:
            copied = _LEFT_MARK * turns_left + text + _LEFT_MARK * turns_right
        if text == " " and (run.rtl or turns_left or turns_right):
            # pdf.js drops a bare space between two pieces.
            marked = (_RIGHT_MARK if run.rtl else _LEFT_MARK) + text
            face = typefaces.face(run.face)
            return _spelt(copied, self._glyph(face, cluster.glyphs[0], marked, marked))
        shown = self._cluster(run, cluster)
        return shown if copied == text else _spelt(copied, shown)

    def _select(self, face: FaceId, alias: str | None = None) -> str:
        if self._font == (face, alias):
            return ""
        self._font = face, alias
        return f"/{font_name(face, alias)} {self._size:g} Tf"

    def _simple(self, face: FaceId, text: str) -> str:
        codes = self._codes.setdefault(face, {})
        if len(shown := text.translate(codes)) < 4 * len(text):  # some have no code yet
            for char in text:
                if ord(char) not in codes:
                    glyph = typefaces.face(face).glyph(char)
                    codes[ord(char)] = f"{glyph:04x}"
                    merge(self.glyphs, {(face, None): {glyph: " " if char == "\u00a0" else char}})
            shown = text.translate(codes)
        return f"{self._select(face)}[<{shown}>]TJ"

    def _cluster(self, run: Run, cluster: Cluster) -> str:
        """Readers turn right-to-left text round letter by letter, so it is given from the left."""
        face, (text, glyphs) = typefaces.face(run.face), cluster
        stored = text[::-1] if run.rtl else text
        marked = any(unicodedata.category(char) == "Mn" for char in text[1:])
        if len(glyphs) == 1 and not (marked and self._helpers and face.blank):
            # A joined form always stands for the same letters, and a change of font splits a word.
            joined = run.rtl and text.isalpha()
            usual = joined or (len(text) == 1 and face.glyph(text) == glyphs[0].number)
            return self._glyph(face, glyphs[0], stored, None if usual else stored)
        # Some readers take the text of the whole, and some join that of the glyphs as they come.
        drawn = list(glyphs[::-1] if run.rtl else glyphs)
        if self._helpers and face.blank and (len(text) > len(drawn) or drawn[-1][2:] != (0, 0)):
            # It takes the letters left over, and shows where the cluster ends if a mark is moved.
            drawn.append(Glyph(face.blank, 0, 0, 0))
        shares = [*text[: len(drawn) - 1], text[len(drawn) - 1 :] or _NOTHING]
        shares += _NOTHING * (len(drawn) - len(shares))
        if run.rtl:
            drawn, shares = drawn[::-1], [share[::-1] for share in reversed(shares)]
        distinct = len({glyph.number for glyph in drawn}) == len(drawn)
        out = "".join(
            self._glyph(face, glyph, share, f"{stored} {len(drawn)}" if distinct else share)
            for glyph, share in zip(drawn, shares, strict=True)
        )
        return _spelt(text, out) if self._helpers and not run.rtl else out

    def _glyph(self, face: Face, glyph: Glyph, meaning: str, alias: str | None) -> str:
        number, advance, dx, dy = glyph
        if self.glyphs.setdefault((face.key, alias), {}).get(number) != meaning:
            merge(self.glyphs, {(face.key, alias): {number: meaning}})
        shown = f"[{-dx or ''}<{number:04x}>{face.advance(number) + dx - advance or ''}]TJ"
        risen = f" {dy * self._size / 1000:.2f} Ts{shown} 0 Ts" if dy else shown
        return self._select(face.key, alias) + risen


def _spelt(text: str, operators: str) -> str:
    return f"/Span<</ActualText<feff{text.encode('utf-16-be').hex()}>>>BDC{operators} EMC"


def _width(clusters: tuple[Cluster, ...]) -> int:
    return sum(glyph.advance for cluster in clusters for glyph in cluster.glyphs)


def _is_sign(cluster: Cluster) -> bool:
    return len(cluster.text) == 1 and not cluster.text.isalnum()


def _pieces(run: Run) -> list[tuple[int, int]]:
    """Spans of its clusters in reading order: the signs at either end singly, the rest whole."""
    letters = [at for at, each in enumerate(run.clusters) if not _is_sign(each)] or [0]
    cuts = [at for at in range(len(run.clusters) + 1) if not letters[0] < at <= letters[-1]]
    spans = list(pairwise(cuts))
    return spans[::-1] if run.rtl else spans
