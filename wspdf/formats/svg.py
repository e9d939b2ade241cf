"""A page as SVG, with real text and the parts of the fonts that it uses."""

from collections.abc import Callable
from functools import lru_cache
from math import atan2, degrees, hypot
from typing import Any

from wspdf.formats import subsetting
from wspdf.formats.markup import escaped
from wspdf.layout.pages import (
    Box,
    Group,
    Item,
    Labels,
    Letters,
    Lines,
    Loop,
    Marks,
    Meaning,
    Page,
    Picture,
    Text,
)
from wspdf.layout.text import typefaces
from wspdf.layout.text.shaping import Run, shape
from wspdf.layout.text.typefaces import FaceId


def write(page: Page, title: str, lang: str) -> bytes:
    drawing = _Drawing()
    body = drawing.items(page.items)
    width, height = f"{page.width:g}", f"{page.height:g}"
    rules = "".join(
        _embedded(face, "".join(sorted(text)), f"wspdf{number}")
        + f".f{number}{{font-family:wspdf{number},Andika,sans-serif}}"
        for number, (face, text) in enumerate(drawing.used.items())
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" '
        f'viewBox="0 0 {width} {height}" xml:lang="{escaped(lang)}" xml:space="preserve" '
        f'text-anchor="middle">\n<title>{escaped(title)}</title>\n'
        f"<style>{rules}text{{font-variant-ligatures:no-common-ligatures;"
        "white-space:pre;text-rendering:geometricPrecision;"
        "font-kerning:none}.k{font-kerning:normal}</style>\n"
        f'<rect width="{width}" height="{height}" fill="#fff"/>\n{body}</svg>\n'
    ).encode()


@lru_cache(maxsize=32)
def _embedded(face: FaceId, text: str, family: str) -> str:
    return subsetting.font_face(typefaces.face(face), text, family)


@lru_cache(maxsize=256)
def _path(run: Run) -> str:
    """The outlines of its glyphs, in the font's own units, where y points up."""
    import uharfbuzz as hb

    face, x = typefaces.face(run.face), 0
    steps: list[str] = []

    def step(letter: str) -> Callable[..., None]:
        def draw(*arguments: Any) -> None:
            *numbers, origin = arguments
            steps.append(letter + " ".join(f"{n + origin[i % 2]:g}" for i, n in enumerate(numbers)))

        return draw

    pen = hb.DrawFuncs()
    pen.set_move_to_func(step("M"))
    pen.set_line_to_func(step("L"))
    pen.set_quadratic_to_func(step("Q"))
    pen.set_cubic_to_func(step("C"))
    pen.set_close_path_func(step("Z"))
    for number, advance, dx, dy in (glyph for each in run.clusters for glyph in each.glyphs):
        face.font.draw_glyph(number, pen, (round((x + dx) / face.unit), round(dy / face.unit)))
        x += advance
    return "".join(steps)


def _attributes(meaning: Meaning | None) -> str:
    if meaning is None:
        return ""
    if meaning.role == "decoration":
        return ' aria-hidden="true"'
    alt = f' role="img" aria-label="{escaped(meaning.alt)}"' if meaning.alt else ""
    return alt + (f' xml:lang="{escaped(meaning.lang)}"' if meaning.lang else "")


def _colour(gray: float) -> str:
    return "#" + f"{round(gray * 255):02x}" * 3


def _outline(width: float, gray: float) -> str:
    return f'fill="none" stroke="{_colour(gray)}" stroke-width="{width:.2f}"'


class _Drawing:
    def __init__(self) -> None:
        self.used: dict[FaceId, set[str]] = {}

    def items(self, items: tuple[Item, ...]) -> str:
        return "".join(map(self._item, items))

    def _item(self, item: Item) -> str:
        match item:
            case Labels() | Marks():
                return self.items(tuple(item.parts()))
            case Group(x, y, items, scale, _, meaning):
                move = f"translate({x:.2f} {y:.2f})" + (f" scale({scale:g})" if scale != 1 else "")
                return f'<g transform="{move}"{_attributes(meaning)}>\n{self.items(items)}</g>\n'
            case Text():
                return self._text(item)
            case Picture():
                return self._text(item.glyph(), item.alt)
            case Letters():
                return self._letters(item)
            case Box(x, y, width, height, radius, stroke, gray):
                paint = _outline(stroke, gray) if stroke else f'fill="{_colour(gray)}"'
                return (
                    f'<rect x="{x:.2f}" y="{y:.2f}" width="{width:.2f}" height="{height:.2f}" '
                    f'rx="{radius:.2f}" {paint}/>\n'
                )
            case Loop(x1, y1, x2, y2, radius, stroke):
                turn = f"translate({x1:.2f} {y1:.2f}) rotate({degrees(atan2(y2 - y1, x2 - x1)):g})"
                length = hypot(x2 - x1, y2 - y1) + 2 * radius
                box = self._item(Box(-radius, -radius, length, 2 * radius, radius, stroke))
                return f'<g transform="{turn}">{box}</g>\n'
            case Lines(segments, width, gray, dash):
                path = "".join(f"M{a:.2f} {b:.2f}L{c:.2f} {d:.2f}" for a, b, c, d in segments)
                dashes = f' stroke-dasharray="{dash[0]:.2f} {dash[1]:.2f}"' if dash else ""
                return (
                    f'<path d="{path}" {_outline(width, gray)} stroke-linecap="round"{dashes}/>\n'
                )
        raise TypeError(f"{type(item).__name__} is for a PDF alone")

    def _text(self, item: Text, alt: str = "") -> str:
        """Each run is anchored at its middle, which is the same place in either direction."""
        out, end = [], item.x
        for run in item.line.runs:
            x, end = end, end + run.width * item.size
            if (face := typefaces.face(run.face)).is_pictures:
                # As text, a browser might swap it for an emoji of its own.
                scale, name = item.size * face.unit / 1000, escaped(alt or run.text)
                out.append(
                    f'<path role="img" aria-label="{name}" fill="{_colour(item.gray)}" '
                    f'transform="matrix({scale:g} 0 0 {-scale:g} {x:.2f} {item.y:.2f})" '
                    f'd="{_path(run)}"><title>{name}</title></path>\n'
                )
                continue
            self.used.setdefault(run.face, set()).update(run.text)
            classes = f"f{list(self.used).index(run.face)}" + " k" * bool(run.clusters)
            extra = ' direction="rtl"' * run.rtl + f' fill="{_colour(item.gray)}"' * bool(item.gray)
            out.append(
                f'<text x="{(x + end) / 2:.2f}" y="{item.y:.2f}" '
                f'font-size="{item.size:.2f}" class="{classes}"{extra}>{escaped(run.text)}</text>\n'
            )
        return "".join(out)

    def _letters(self, item: Letters) -> str:
        out = []
        for row, cells in enumerate(item.rows):
            for col, cell in enumerate(cells):
                if cell:
                    choice = item.choices[row * len(cells) + col] if item.choices else 0
                    font, size, gray = item.inks[choice]
                    line = shape(cell, font)
                    x = item.x + (col + 0.5) * item.pitch - line.width * size / 2
                    out.append(self._text(Text(x, item.y + row * item.pitch, size, line, gray)))
        return "".join(out)
