"""A sheet or key that is laid out, and waits for its pages."""

from typing import NamedTuple

from wspdf.layout.pages import Block


class Piece(NamedTuple):
    name: str
    """In the bookmarks."""
    panels: tuple[Block, ...]
    per_page: int = 1
    """How many panels of its size fill a page."""
    is_key: bool = False
    bundle: int = 0
    """Equal for the sheets that share a page, or that are stapled together."""
    in_packet: bool = False
    alone: bool = False
    """Nothing else may share its page, so copies of it do."""
    legend: bool = False
    """It is a key whose marks need explaining."""
    reference: tuple[float, float, float, float] = (0, 0, 0, 0)
    """In a book: the x, baseline, size and alignment for the page number of a key's puzzle."""
