"""The built-in shapes, drawn bold so that they still read when made of a few hundred letters.

Each is drawn on a square from -50 to 50, with y pointing down.
"""

import math
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]
Polygon = tuple[Point, ...]

_SIDE = 200


class Outline(NamedTuple):
    least_rows: int
    parts: tuple[Polygon, ...]
    cuts: tuple[Polygon, ...] = ()
    mirror: str = "x"
    """``x`` repeats the drawing from left to right, and ``y`` from top to bottom."""


def _line(*xy: float) -> Polygon:
    return tuple(zip(xy[::2], xy[1::2], strict=True))


def _curve(*xy: float) -> Polygon:
    """Cubic Bézier arcs: a start, then two handles and an end for each arc."""
    knots = _line(*xy)
    return tuple(
        _along(knots[i : i + 4], step / 16)
        for i in range(0, len(knots) - 1, 3)
        for step in range(17)
    )


def _along(points: Polygon, t: float) -> Point:
    while len(points) > 1:
        points = tuple((x + (u - x) * t, y + (v - y) * t) for (x, y), (u, v) in pairwise(points))
    return points[0]


def _polar(radius: float, degrees: float) -> Point:
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def _oval(x: float, y: float, across: float, down: float) -> Polygon:
    unit = (_polar(1, degrees) for degrees in range(0, 360, 6))
    return tuple((x + u * across, y + v * down) for u, v in unit)


def _disc(x: float, y: float, radius: float) -> Polygon:
    return _oval(x, y, radius, radius)


def _box(left: float, top: float, right: float, bottom: float) -> Polygon:
    return _line(left, top, right, top, right, bottom, left, bottom)


OUTLINES = {
    "apple": Outline(
        17,
        (
            _curve(0, -17, 22, -36, 43, -22, 43, 4, 43, 30, 24, 60, 0, 45),
            _curve(0, -17, -22, -36, -43, -22, -43, 4, -43, 30, -24, 60, 0, 45),
            _line(-4, -14, -7, -42, 2, -42, 4, -14),
            _curve(0, -35, 4, -50, 16, -51, 27, -50, 24, -37, 12, -34, 0, -35),
        ),
        mirror="",
    ),
    "bell": Outline(
        17,
        (
            _curve(0, -39, 24, -39, 31, -26, 31, -6, 31, 12, 36, 20, 48, 27) + _line(48, 35, 0, 35),
            _box(0, -50, 6, -36),
            _disc(0, 39, 11),
        ),
    ),
    "butterfly": Outline(
        17,
        (
            _curve(0, 0, 12, -12, 22, -38, 44, -38, 55, -36, 50, -2, 28, 4, 20, 6, 8, 6, 0, 6),
            _curve(0, 0, 22, 0, 44, 12, 42, 30, 38, 48, 16, 44, 0, 8),
            _oval(0, 4, 5.5, 28),
        ),
    ),
    "cat": Outline(
        21,
        (
            _oval(-12, -17, 30, 20),
            _line(-41, -20, -39, -50, -35, -50, -17, -33),
            _line(17, -20, 15, -50, 11, -50, -7, -33),
            _curve(-26, -2, -38, 12, -44, 34, -36, 50) + _curve(14, 50, 22, 34, 14, 12, 2, -2),
            _curve(8, 50, 52, 52, 42, 22, 43, 6) + _curve(33, 4, 30, 22, 40, 42, 8, 40),
        ),
        cuts=(_disc(-24, -19, 4.2), _disc(0, -19, 4.2)),
        mirror="",
    ),
    "circle": Outline(9, (_disc(0, 0, 50),), mirror="xy"),
    "diamond": Outline(9, (_line(0, -50, 4, -50, 50, -4, 50, 0, 0, 0),), mirror="xy"),
    "egg": Outline(13, (_curve(0, -50, 20, -50, 38, -14, 38, 12, 38, 36, 21, 50, 0, 50),)),
    "fish": Outline(
        13,
        (
            _curve(-50, 0, -40, -36, 4, -36, 28, 0, 4, 36, -40, 36, -50, 0),
            _line(18, 0, 45, -24, 50, -24, 43, 0, 50, 24, 45, 24),
        ),
        cuts=(_disc(-30, -6, 3.6),),
        mirror="",
    ),
    "flower": Outline(
        21,
        (
            _curve(0, 4, 22, 4, 31, -12, 30, -48) + _line(26, -48, 14, -34, 2, -50, 0, -50),
            _box(0, 0, 4.8, 50),
            _curve(0, 50, 24, 50, 40, 36, 44, 12, 20, 14, 8, 28, 0, 46),
        ),
    ),
    "heart": Outline(
        11, (_curve(0, -23, 10, -54, 50, -48, 50, -16, 50, 10, 20, 28, 2, 46) + _line(0, 46),)
    ),
    "hexagon": Outline(11, (tuple(_polar(50, turn) for turn in range(30, 360, 60)),), mirror="xy"),
    "house": Outline(
        13,
        (_line(0, -48, 3, -48, 50, -3, 50, 2, 36, 2, 36, 48, 0, 48),),
        cuts=(_box(-10, 22, 10, 50),),
    ),
    "moon": Outline(15, (_disc(0, 0, 50),), cuts=(_disc(27, 0, 37),), mirror="y"),
    "mushroom": Outline(
        15,
        (
            _curve(0, -44, 30, -44, 50, -22, 50, 0) + _line(46, 6, 0, 6),
            _curve(16, 0, 16, 20, 28, 44, 16, 44) + _line(0, 44, 0, 0),
        ),
        cuts=(_disc(0, -27, 6), _disc(26, -12, 6)),
    ),
    "pumpkin": Outline(
        19,
        (_oval(0, 8, 26, 36), _oval(19, 7, 31, 36), _line(0, -44, 5, -44, 7, -26, 0, -26)),
        cuts=(
            _line(10, 2, 20, -15, 30, 2),
            _curve(0, 19, 10, 19, 20, 17, 30, 13, 22, 28, 10, 30, 0, 30),
        ),
    ),
    "rocket": Outline(
        21,
        (
            _curve(0, -50, 22, -34, 21, 0, 16, 34) + _line(0, 34),
            _line(16, 6, 33, 26, 33, 48, 29, 48, 15, 33),
            _line(0, 32, 8, 32, 6, 44, 0, 50),
        ),
        cuts=(_disc(0, -15, 6.5),),
    ),
    "snowman": Outline(
        25,
        (
            _box(0, -50, 12, -36),
            _box(0, -39, 23, -34),
            _oval(0, -19, 20, 17),
            _oval(0, 23, 29, 27),
            _line(22, 7, 44, -10, 47, -4, 26, 14),
        ),
        cuts=(_disc(7.5, -22, 3.4), _disc(0, 12, 3.6), _disc(0, 28, 3.6)),
    ),
    "star": Outline(15, (tuple(_polar(24 if i % 2 else 52, i * 36) for i in range(10)),)),
    "tree": Outline(
        19,
        (
            _line(0, -50, 2, -50, 27, -20, 0, -20),
            _line(0, -33, 38, 8, 0, 8),
            _line(0, -8, 49, 36, 0, 36),
            _box(0, 30, 9, 50),
        ),
    ),
    "triangle": Outline(10, (_line(0, -50, 2, -50, 50, 46, 50, 50, 0, 50),)),
}


def draw(outline: Outline) -> list[str]:
    """The outline as rows of pixels, ``1`` inside and ``0`` outside."""
    lines = []
    for row in range(_SIDE):
        y = (row + 0.5) * 100 / _SIDE - 50
        ink = _scan(outline.parts, y, outline.mirror) & ~_scan(outline.cuts, y, outline.mirror)
        lines.append(ink)
    if "y" in outline.mirror:
        lines = [top | bottom for top, bottom in zip(lines, reversed(lines), strict=True)]
    return [f"{line:0{_SIDE}b}"[::-1] for line in lines]


def _scan(polygons: tuple[Polygon, ...], y: float, mirror: str) -> int:
    """A bit for each pixel that the polygons cover at this height."""
    ink = 0
    for polygon in polygons:
        crossings = sorted(
            min(max(round((x + (u - x) * (y - top) / (end - top) + 50) * _SIDE / 100), 0), _SIDE)
            for (x, top), (u, end) in pairwise(polygon + polygon[:1])
            if (top <= y) != (end <= y)
        )
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            ink |= (1 << right) - (1 << left)
            if "x" in mirror:
                ink |= (1 << _SIDE - left) - (1 << _SIDE - right)
    return ink
