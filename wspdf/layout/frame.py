"""The room that a sheet is given, and the type sizes that follow from it."""

from functools import lru_cache
from typing import Literal, NamedTuple

from wspdf.core.diagnostics import WspdfError
from wspdf.layout.paper import margin
from wspdf.layout.style import SMALLEST, Style
from wspdf.layout.text.typefaces import Font

_NARROW_MARGIN = 24.0
"""For large print. An office printer cannot reach the outer 18 pt."""
_GAINED_IN_A_SHARE = 8.0


class TooSmall(WspdfError):
    """The frame cannot hold the sheet at a size that may be printed."""


class Frame(NamedTuple):
    width: float
    height: float
    style: Style = Style()
    role: Literal["sheet", "key", "small key"] = "sheet"
    """A small key shares its page, and leaves the heading and legend to it."""
    classroom: bool = True
    """With Name and Date lines and the sheet's label. A book has none."""
    strict: bool = False
    """A crossword's numbers are no smaller than other type may be."""
    gained: float = 0
    """How much wider and taller it is for having the narrow margins of large print."""

    @classmethod
    def of_page(cls, width: float, height: float, style: Style) -> "Frame":
        """A whole page inside its margins, which are the same on every side."""
        usual = margin(width, height)
        edge = _NARROW_MARGIN if style.large else usual
        return cls(width - 2 * edge, height - 2 * edge, style, gained=2 * (usual - edge))

    @classmethod
    def of_share(cls, width: float, height: float, style: Style) -> "Frame":
        """A share of a page. In large print it reaches a little beyond its slot on every side."""
        gained = _GAINED_IN_A_SHARE * style.large
        return cls(width + gained, height + gained, style, gained=gained)

    def ordinary(self) -> "Frame":
        """What the same sheet would be given if no size of type had been asked for."""
        width, height = self.width - self.gained, self.height - self.gained
        style = self.style._replace(type_size=0)
        return self._replace(width=width, height=height, style=style, gained=0)

    def font(self, lang: str) -> Font:
        return self.style.font(lang)

    @property
    def large(self) -> bool:
        return self.style.large

    @property
    def least(self) -> float:
        return self.style.least

    @property
    def zoom(self) -> float:
        """1 on a letter or A4 page."""
        return _zoom(self.width - self.gained, self.height - self.gained)

    @property
    def gap(self) -> float:
        """Between a grid and a list, or two lists."""
        return max(12 * self.zoom, 10 if self.role == "sheet" else 0)

    def size(self, usual: float, smallest: float = SMALLEST) -> float:
        """The size here of type that is ``usual`` on a full page. It shrinks less than the page."""
        return _size(self, usual, smallest)


@lru_cache(maxsize=64)
def _zoom(width: float, height: float) -> float:
    return min(max(min(width / 510, height / 680), 0.45), 2)


@lru_cache(maxsize=512)
def _size(frame: Frame, usual: float, smallest: float) -> float:
    scaled: float = usual * frame.zoom ** (0.55 if frame.zoom < 1 else 0.9)
    return max(round(scaled * 2) / 2, smallest, frame.least)
