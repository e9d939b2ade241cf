"""Lines, boxes and loops as PDF operators. In a PDF, y points up."""

from functools import lru_cache
from math import hypot

from wspdf.core import limits
from wspdf.layout.pages import Box, Lines, Loop, Marks

_ARC = 0.5523
"""The length of a Bézier handle that draws a quarter circle of radius 1."""


@lru_cache(maxsize=256)
def enter(x: float, y: float, scale: float) -> str:
    """Moves the origin, until the next Q."""
    return f"q {scale:g} 0 0 {scale:g} {x + 0.0:.2f} {0.0 - y:.2f} cm\n"


def lines(item: Lines) -> str:
    path = "".join(f"{a:.2f} {-b:.2f} m {c:.2f} {-d:.2f} l " for a, b, c, d in item.segments)
    dash = f"[{' '.join(f'{length:.2f}' for length in item.dash)}]0 d " if item.dash else ""
    return f"q 1 J {item.width:.2f} w {item.gray:g} G {dash}{path}S Q\n" if path else ""


def box(item: Box) -> str:
    return f"q 1 0 0 1 {item.x:.2f} {-item.y:.2f} cm {_box(*item[2:])} Q\n"


@lru_cache(maxsize=512)
def _box(width: float, height: float, radius: float, stroke: float, gray: float) -> str:
    near = radius * (1 - _ARC)
    right, low = width - near, near - height
    curves = (
        ((width - radius, -height), (right, -height), (width, low), (width, radius - height)),
        ((width, -radius), (width, -near), (right, 0), (width - radius, 0)),
        ((radius, 0), (near, 0), (0, -near), (0, -radius)),
        ((0, radius - height), (0, low), (near, -height), (radius, -height)),
    )
    path = ""
    for curve in curves:
        start, *rest = (f"{_short(x)} {_short(y)}" for x, y in curve)
        path += f"{start} {'l' if path else 'm'} {' '.join(rest)} c "
    return f"{stroke:.2f} w {gray:g} G {path}s" if stroke else f"{gray:g} g {path}f"


def loop(item: Loop) -> str:
    turn, path = _capsule(item.x2 - item.x1, item.y1 - item.y2, item.radius)
    return f"q {item.stroke:.2f} w 0 G {turn} {item.x1:.2f} {-item.y1:.2f} cm {path} Q\n"


def marks(item: Marks) -> str:
    pitch, radius = item.pitch, item.radius
    at = _centres(pitch)
    out = [f"q 0 G {item.stroke:.2f} w\n"]
    for (row, col), (last_row, last_col) in item.loops:
        turn, path = _capsule((last_col - col) * pitch, (row - last_row) * pitch, radius)
        out.append(f"q {turn} {at[col]} -{at[row]} cm {path} Q\n")
    # A line of almost no length, with round ends, is a disc.
    discs = "".join([f"{at[c]} -{at[r]} m {at[c]}5 -{at[r]} l " for r, c in item.discs])
    return "".join(out) + (f"1 J {2 * radius:.2f} w {discs}S Q\n" if discs else "Q\n")


@lru_cache(maxsize=64)
def _centres(pitch: float) -> list[str]:
    return [f"{(index + 0.5) * pitch:.2f}" for index in range(limits.GRID_SIDE)]


@lru_cache(maxsize=2048)
def _capsule(dx: float, dy: float, radius: float) -> tuple[str, str]:
    """A turn, and an outline along the x axis. One curve makes each end, to within 2%."""
    length = hypot(dx, dy)
    cos, sin = (dx / length, dy / length) if length else (1, 0)
    turn = " ".join(_short(value, 5) for value in (cos, sin, -sin, cos))
    lengths = radius, length, radius * 1.31, length + radius * 1.31
    r, end, back, tip = (_short(value) for value in lengths)
    far = f"{tip} {r} {tip} -{r} {end} -{r} c"
    return turn, f"0 {r} m {end} {r} l {far} 0 -{r} l -{back} -{r} -{back} {r} 0 {r} c s"


def _short(value: float, places: int = 2) -> str:
    return f"{round(value, places) + 0.0:g}".removeprefix("0") or "0"
