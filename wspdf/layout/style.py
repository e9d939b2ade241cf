"""The fonts and sizes that the user chose."""

from typing import Literal, NamedTuple

from wspdf.core.options import Options
from wspdf.layout.text.typefaces import Font

LARGE = 16.0
SMALLEST = 7.0


class Style(NamedTuple):
    family: str = "andika"
    type_size: float = 0
    """The smallest type that a pupil must read, or 0 to leave that to the page."""
    playful: bool = False

    @classmethod
    def of(cls, options: Options) -> "Style":
        size = max(options.type_size or 0, LARGE if options.large_print else 0)
        return cls(options.font or cls().family, size, options.style == "playful")

    def font(self, lang: str) -> Font:
        return Font(self.family, lang)

    @property
    def large(self) -> bool:
        return self.type_size >= LARGE

    @property
    def least(self) -> float:
        return self.type_size or SMALLEST


class Frame(NamedTuple):
    width: float
    height: float
    family: str = "andika"
    large: bool = False
    role: Literal["sheet", "key", "small key"] = "sheet"
    """A small key shares its page, and leaves the heading and legend to it."""
    classroom: bool = True
    """With Name and Date lines and a version number. A book has none."""
    strict: bool = False
    """A crossword's numbers are no smaller than other type may be."""

    def font(self, lang: str) -> Font:
        return Font(self.family, lang)

    @property
    def zoom(self) -> float:
        """1 on a letter or A4 page."""
        return min(max(min(self.width / 510, self.height / 680), 0.45), 2)

    @property
    def least(self) -> float:
        return LARGE if self.large else SMALLEST

    def size(self, usual: float, smallest: float = SMALLEST) -> float:
        """The size here of type that is ``usual`` on a full page. It shrinks less than the page."""
        zoom = self.zoom
        scaled: float = usual * zoom ** (0.55 if zoom < 1 else 0.9)
        return max(round(scaled * 2) / 2, smallest, self.least)

    def list_sizes(self) -> list[float]:
        """From the best size down to the smallest that is still readable."""
        if self.large:
            return [max(18, self.size(14)), 17, LARGE]
        if self.role == "sheet":
            first, last = self.size(14), self.size(9, 8)
        else:
            first, last = self.size(11), SMALLEST
        step = 1 if first < 16 else 2
        return [first - n * step for n in range(int((first - last) / step + 0.99))] + [last]
