"""Sorting, direction, line breaks and graphemes: pure Python, and so the same everywhere."""

from wspdf.core.unicode.bidi import visual_runs
from wspdf.core.unicode.segments import graphemes, line_pieces
from wspdf.core.unicode.sorting import sort_key

__all__ = ["graphemes", "line_pieces", "sort_key", "visual_runs"]
