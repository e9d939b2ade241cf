"""Puzzles as one web page that plays offline."""

from wspdf.formats.html.document import write

__all__ = ["write"]
