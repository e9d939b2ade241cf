"""Where the parts of a fitted sheet stand on their pages, with the spare room shared out."""

from typing import NamedTuple

from wspdf.layout import fitting
from wspdf.layout.blocks.flow import Drawn, Part
from wspdf.layout.blocks.grid import Gauge
from wspdf.layout.fitting import Fit, Task
from wspdf.layout.pen import Pen

_MOST_ROW_AIR = 1.1
"""What spare height may add to each row, in units of the type size."""
_MOST_ROW_AIR_ALONE = 2.2
"""The same, in a sheet with no grid."""


class Spot(NamedTuple):
    """Something drawn, at its place below the head."""

    x: float
    y: float
    drawn: Drawn


def _stack(
    parts: list[Part], x: float, top: float, gap: float, air: float, span: float
) -> list[Spot]:
    spots = []
    for part in parts:
        spots.append(Spot(x, top, part.draw(air, span)))
        top += part.height + part.rows * air + gap
    return spots


def _row_air(parts: list[Part], spare: float, most: float) -> float:
    rows = sum(part.rows for part in parts)
    return min(max(spare, 0) / rows, most) if rows else 0


def spread(task: Task, fit: Fit, parts: list[Part], room: float) -> list[Spot]:
    """Parts alone on a page. Spare height goes between the rows, and then a little above them."""
    if task.gauge and parts is fit.pages[0]:
        return []
    spare = room + task.gap - fitting.height(parts, task.gap)
    roomy = task.frame.role != "small key"
    most = _MOST_ROW_AIR if task.gauge else _MOST_ROW_AIR_ALONE
    air = _row_air(parts, spare * 0.9, fit.size * (most if roomy else 0.3))
    spare = max(spare - air * sum(part.rows for part in parts), 0) * roomy
    between = min(spare / (len(parts) + 1), 40)
    return _stack(parts, 0, between, task.gap + between, air, task.frame.width * 0.9)


def under_grid(
    task: Task, gauge: Gauge, fit: Fit, message: Part | None, room: float
) -> tuple[tuple[float, float], list[Spot]]:
    frame, parts, gap = task.frame, fit.pages[0], task.gap
    width, height = gauge.extent(frame, fit.cell)
    spare = max(room - height - fitting.height(parts, gap), 0) * (frame.role != "small key")
    air = _row_air(parts, spare * 0.4, fit.size * _MOST_ROW_AIR)
    spare -= air * sum(part.rows for part in parts)
    top = spare * 0.3
    # The row numbers hang to the left, so that the grid itself is centred.
    left = max((frame.width - width - gauge.edge(frame)[0]) / 2, 0)
    below = [message] * bool(message) + parts
    apart = spare * 0.35 / max(len(below), 1)
    span = max(width - fit.cell * 0.6, frame.width * 0.7)
    spots = _stack(list(filter(None, below)), 0, top + height + gap + apart, gap + apart, air, span)
    return (left, top), spots


def beside_grid(
    task: Task, gauge: Gauge, fit: Fit, message: Part | None, room: float
) -> tuple[tuple[float, float], list[Spot]]:
    frame, gap = task.frame, task.gap
    under, parts = fit.pages[0][: -fit.beside], fit.pages[0][-fit.beside :]
    pen = Pen(frame.width, frame.font(task.lang))
    width, height = gauge.extent(frame, fit.cell)
    listed, tall = max(part.width for part in parts), fitting.height(parts, gap) - gap
    spare = frame.width - width - listed - 2 * gap
    left, whole = spare * 0.4, max(height, tall)
    free = max(room - whole - fitting.height(under, gap), 0) * (frame.role != "small key")
    top, air = free * 0.3, _row_air(under, free * 0.4, fit.size * _MOST_ROW_AIR)
    below = list(filter(None, (message, *under)))
    spots = _stack(below, 0, top + whole + gap + top * bool(under), gap, air, frame.width * 0.9)
    x = pen.left(left + width + 2 * gap + spare * 0.2 + (listed - fit.offered) / 2, fit.offered)
    air = _row_air(parts, whole - tall, fit.size * _MOST_ROW_AIR / 2)
    tall += air * sum(part.rows for part in parts)
    spots += _stack(parts, x, top + (whole - tall) / 2, gap, air, 0)
    return (pen.left(left, width), top + (whole - height) / 2), spots
