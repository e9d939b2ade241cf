"""One line of text as glyphs in the order in which they stand on the page."""

import unicodedata
from functools import lru_cache
from itertools import pairwise
from math import fsum
from typing import NamedTuple

from wspdf.core import language, unicode
from wspdf.core.alphabet import graphemes, script
from wspdf.core.diagnostics import WspdfError, quote
from wspdf.core.patterns import lazy
from wspdf.layout.text import typefaces
from wspdf.layout.text.typefaces import Face, FaceId, Font

_NEEDS_SHAPING = lazy("[^ -~\xa0-\xac\xae-\u024f\u0400-\u047f\u2010-\u2027\u2190-\u2199]")
_RIGHT_TO_LEFT = lazy("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]")
_FEATURES = {"liga": False, "clig": False}
"""A child should see f and i as two letters."""


class Glyph(NamedTuple):
    """Lengths are in thousandths of the type size."""

    number: int
    advance: int
    dx: int
    dy: int


class Cluster(NamedTuple):
    text: str
    glyphs: tuple[Glyph, ...]


class Run(NamedTuple):
    """Text in one face and one direction. Without clusters, each character is one glyph."""

    face: FaceId
    text: str
    width: float
    rtl: bool = False
    clusters: tuple[Cluster, ...] = ()


class Line(NamedTuple):
    """``width`` is in units of the type size. The runs go from left to right."""

    text: str
    width: float
    runs: tuple[Run, ...]
    order: tuple[int, ...] = ()
    """Where it or its page runs right to left, the runs' places in reading order."""


@lru_cache(maxsize=16384)
def shape(text: str, font: Font) -> Line:
    first = typefaces.first_choice(font.family, font.bold)
    rtl = language.is_rtl(font.lang)
    # Headings are kerned. Lists in simple scripts are not, which is several times faster.
    if not (font.bold or rtl or _NEEDS_SHAPING.search(text)) and first.covers(text):
        width = sum(map(first.advances.__getitem__, text)) / 1000
        return Line(text, width, (Run(first.key, text, width),))
    runs: list[Run] = []
    places = []
    for part, backwards in _by_direction(text, rtl):
        pieces = [_run(piece, face, backwards, font) for face, piece in _by_face(part, font, text)]
        own = range(len(runs), len(runs) + len(pieces))
        places.append((part, own[::-1] if backwards else own))
        runs += reversed(pieces) if backwards else pieces
    order = _reading_order(text, places) if rtl or any(run.rtl for run in runs) else ()
    return Line(text, fsum(run.width for run in runs), tuple(runs), order)


def _reading_order(text: str, parts: list[tuple[str, range]]) -> tuple[int, ...]:
    """Finds each part in the text in turn. Of two that are alike, the one on the right is first."""
    order: list[int] = []
    parts = sorted(parts, key=lambda each: (-len(each[0]), -each[1].start))
    while parts:
        part, places = parts.pop(next((n for n, p in enumerate(parts) if text.startswith(p[0])), 0))
        order += places
        text = text[len(part) :]
    return tuple(order)


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


@lru_cache(maxsize=8192)
def ink(text: str, font: Font) -> tuple[float, float]:
    """How far the text's marks reach above and below the baseline, in units of the type size."""
    top, bottom = -1.0, 1.0
    for run in shape(text, font).runs:
        face = typefaces.face(run.face)
        glyphs = [glyph for cluster in run.clusters for glyph in cluster.glyphs]
        for glyph in glyphs or [Glyph(face.glyph(char), 0, 0, 0) for char in run.text]:
            if box := face.font.get_glyph_extents(glyph.number):
                top = max(top, (glyph.dy + box.y_bearing * face.unit) / 1000)
                bottom = min(bottom, (glyph.dy + (box.y_bearing + box.height) * face.unit) / 1000)
    return top, -bottom


@lru_cache(maxsize=2048)
def picture(emoji: str) -> tuple[Line, float, float, float]:
    """The emoji, and the left end, baseline and type size that centre it in a unit square."""
    face = typefaces.pictures()
    if not typefaces.is_picture(emoji):
        raise WspdfError(
            "There is no picture for {emoji}.",
            "Choose another emoji.",
            code="no-picture",
            emoji=quote(emoji),
        )
    run = _run(emoji, face, False, Font("", "en"))
    xs: list[float] = []
    ys: list[float] = []
    x = 0
    for glyph in (glyph for cluster in run.clusters for glyph in cluster.glyphs):
        if box := face.font.get_glyph_extents(glyph.number):
            left, top = x + glyph.dx + box.x_bearing * face.unit, box.y_bearing * face.unit
            xs += left, left + box.width * face.unit
            ys += glyph.dy + top, glyph.dy + top + box.height * face.unit
        x += glyph.advance
    # Never over one em to the side, so that a small thing is not drawn with fatter lines.
    scale = 1 / max(max(xs) - min(xs), max(ys) - min(ys), 1000)
    middle_x, middle_y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    line = Line(emoji, run.width, (run,))
    return line, 0.5 - middle_x * scale, 0.5 + middle_y * scale, 1000 * scale


def _by_direction(text: str, rtl: bool) -> list[tuple[str, bool]]:
    """The parts that run one way, from left to right, by the Unicode bidirectional algorithm."""
    if not rtl and not has_right_to_left(text):
        return [(text, False)]
    return unicode.visual_runs(text, rtl)


def _by_face(text: str, font: Font, whole: str) -> list[tuple[Face, str]]:
    """The parts that have one face and one script. A space stays with the letter before it."""
    first = typefaces.first_choice(font.family, font.bold)
    if text and text.isascii() and text.isprintable() and first.covers(text):
        return [(first, text)]
    parts: list[tuple[Face, str]] = []
    last_script = ""
    for grapheme in graphemes(text):
        last = parts[-1][0] if parts else None
        if last and last.is_pictures and grapheme.isspace():
            last = None  # its space is as wide as a picture
        if (category := unicodedata.category(grapheme[0])) in ("Zs", "Zl", "Zp", "Cc"):
            if category != "Zs" or grapheme == "\xa0" or not last or not last.covers(grapheme):
                grapheme = " "
            face = last if last and last.covers(grapheme) else _face(grapheme, font, whole)
        else:
            face = _face(grapheme, font, whole)
        writing = script(grapheme) if grapheme[0].isalpha() else ""
        if (
            last
            and last.key == face.key
            and (writing == last_script or "" in (writing, last_script))
        ):
            parts[-1] = face, parts[-1][1] + grapheme
            last_script = writing or last_script
        else:
            parts.append((face, grapheme))
            last_script = writing
    return parts


def _face(grapheme: str, font: Font, whole: str) -> Face:
    try:
        return typefaces.face_for(grapheme, font)
    except WspdfError:
        return typefaces.face_for(grapheme, font, whole)  # fails again, naming the text


def _run(text: str, face: Face, rtl: bool, font: Font) -> Run:
    import uharfbuzz as hb

    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.direction = "rtl" if rtl else "ltr"
    buffer.language = font.lang
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    hb.shape(face.font, buffer, _FEATURES)
    unit, total = face.unit, 0
    found: dict[int, list[Glyph]] = {}
    for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        total += (advance := round(at.x_advance * unit))
        glyph = Glyph(info.codepoint, advance, round(at.x_offset * unit), round(at.y_offset * unit))
        found.setdefault(info.cluster, []).append(glyph)
    ends = dict(pairwise([*sorted(found), len(text)]))
    clusters = [Cluster(text[start : ends[start]], tuple(own)) for start, own in found.items()]
    return Run(face.key, text if clusters else "", total / 1000, rtl, tuple(clusters))
