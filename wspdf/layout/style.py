"""The fonts and sizes that the user chose."""

from typing import NamedTuple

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
