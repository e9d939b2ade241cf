"""The paper, and how it is shared between panels."""

from typing import NamedTuple

from wspdf.core.unicode.locales import system_country
from wspdf.layout.pages import THIN, Lines

_LETTER_COUNTRIES = "US CA MX PH CL CO CR DO GT NI PA PR SV VE BZ"
_SHARES = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}


def default_paper() -> str:
    return paper_for(system_country())


def paper_for(country: str) -> str:
    """Letter where the country uses it or there is no country; A4 elsewhere."""
    return "a4" if country and country not in _LETTER_COUNTRIES.split() else "letter"


def margin(width: float, height: float) -> float:
    """Wider than the edge that an office printer cannot reach."""
    return 40 if min(width, height) > 500 else 30


class Slots(NamedTuple):
    """Equal frames in a rectangle, ``gap`` apart."""

    x: float
    y: float
    width: float
    height: float
    cols: int
    rows: int
    gap: float

    @classmethod
    def of(cls, x: float, y: float, width: float, height: float, count: int, gap: float) -> "Slots":
        """The rectangle's longer side is the one that is split more."""
        cols, rows = _SHARES[count][:: -1 if width > height else 1]
        each = (width - gap * (cols - 1)) / cols, (height - gap * (rows - 1)) / rows
        return cls(x, y, *each, cols, rows, gap)

    @property
    def total(self) -> int:
        return self.cols * self.rows

    def origin(self, index: int, rtl: bool) -> tuple[float, float]:
        row, col = divmod(index, self.cols)
        col = self.cols - 1 - col if rtl else col
        return self.x + col * (self.width + self.gap), self.y + row * (self.height + self.gap)

    def cut_lines(self) -> Lines:
        right, bottom = self.origin(self.total - 1, False)
        right, bottom = right + self.width, bottom + self.height
        xs = (self.origin(col, False)[0] - self.gap / 2 for col in range(1, self.cols))
        ys = (self.origin(row * self.cols, False)[1] - self.gap / 2 for row in range(1, self.rows))
        segments = [(x, self.y, x, bottom) for x in xs] + [(self.x, y, right, y) for y in ys]
        return Lines(tuple(segments), THIN, 0.5, (4, 4))
