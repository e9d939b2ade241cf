"""The border of a playful page: a wavy line, with a few pictures along its foot."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import cos, pi, sin

from wspdf.layout.frame import Frame
from wspdf.layout.pages import Block, Group, Item, Lines, Meaning, Picture

# On a full page.
_WAVE = 2.2
"""How far the line swings to each side."""
_WAVELENGTH = 17.0
_CORNER = 16.0
_INSET = 17.0
_PICTURE = 34.0
_STEPS = 8
"""Straight pieces to a wave."""


def _zoom(frame: Frame) -> float:
    return max(min(frame.zoom, 1.4), 0.6)


def inside(frame: Frame) -> Frame:
    inset, foot = _INSET * _zoom(frame), (_PICTURE + 8) * _zoom(frame)
    return frame._replace(width=frame.width - 2 * inset, height=frame.height - inset * 1.2 - foot)


def around(panel: Block, frame: Frame, pictures: tuple[str, ...]) -> Block:
    """``panel`` fills the frame's ``inside``."""
    inset = _INSET * _zoom(frame)
    border = Group(0, 0, _border(frame, pictures), 1, True, Meaning("decoration"))
    return Block(frame.width, frame.height, (Group(inset, inset * 1.2, panel.items), border))


@lru_cache(maxsize=16)
def _border(frame: Frame, pictures: tuple[str, ...]) -> tuple[Item, ...]:
    zoom = _zoom(frame)
    side, edge = _PICTURE * zoom, (_WAVE + 1) * zoom
    # The title has the first two, so the foot starts with the others.
    shown = (pictures[2:] + pictures[:2])[:5]
    shown = shown * 3 if len(shown) == 1 else shown
    middles = [frame.width * (n + 1) / (len(shown) + 1) for n in range(len(shown))]
    bottom = frame.height - side / 2

    def clear(x: float, y: float) -> bool:
        return y < bottom - side / 2 or all(abs(x - middle) > side * 0.66 for middle in middles)

    points = _wave(edge, edge, frame.width - edge, bottom, zoom)
    line = tuple((*a, *b) for a, b in pairwise(points) if clear(*a) and clear(*b))
    drawn = (
        Picture(middle - side / 2, frame.height - side, side, emoji)
        for middle, emoji in zip(middles, shown, strict=True)
    )
    return Lines(line, max(1.5 * zoom, 1)), *drawn


def _wave(
    left: float, top: float, right: float, bottom: float, zoom: float
) -> Iterator[tuple[float, float]]:
    """Points along a wave that follows a rectangle with round corners, clockwise."""
    radius = _CORNER * zoom
    across, down = right - left - 2 * radius, bottom - top - 2 * radius
    centres = (
        (right - radius, top + radius),
        (right - radius, bottom - radius),
        (left + radius, bottom - radius),
        (left + radius, top + radius),
    )
    for turn, (x, y) in enumerate(centres):
        angle, length = (turn - 1) * pi / 2, down if turn % 2 else across
        out_x, out_y = cos(angle), sin(angle)
        # Whole waves on each side, so that every corner is a crest and all four are alike.
        steps = max(round(length / (_WAVELENGTH * zoom)), 1) * _STEPS
        for step in range(steps):
            back = length * (1 - step / steps)
            out = radius + _WAVE * zoom * cos(2 * pi * step / _STEPS)
            yield x + out * out_x + back * out_y, y + out * out_y - back * out_x
        for step in range(_STEPS + 1):
            bend, out = angle + step / _STEPS * pi / 2, radius + _WAVE * zoom
            yield x + out * cos(bend), y + out * sin(bend)
    yield left + radius, top - _WAVE * zoom
