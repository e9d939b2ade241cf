"""What a book file asks for, with every value checked."""

from collections.abc import Mapping
from typing import NamedTuple

from wspdf.core.diagnostics import Note
from wspdf.core.options import Options
from wspdf.layout.book.interior import Front
from wspdf.layout.book.text import Paragraph


class Source(NamedTuple):
    """One place that a chapter's words come from. ``key`` is file, folder, theme or words."""

    key: str
    value: str | tuple[str | tuple[str, str], ...]
    place: str


class ChapterPlan(NamedTuple):
    title: str | None
    kind: str
    introduction: tuple[Paragraph, ...]
    sources: tuple[Source, ...]
    options: Options
    """Its own over the book's, with ``seed`` and ``keys_per_page`` always settled."""
    place: str
    places: Mapping[str, str]
    """Where each key that bears on it was given."""


class Plan(NamedTuple):
    front: Front
    print_ready: bool
    options: Options
    chapters: tuple[ChapterPlan, ...]
    source: str
    places: Mapping[str, str]
    notes: tuple[Note, ...]
