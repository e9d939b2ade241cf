"""The order of a book's pages, and the references between them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from wspdf.layout.book import matter, solutions
from wspdf.layout.book.matter import Emblem, Row
from wspdf.layout.book.page import Geometry
from wspdf.layout.book.solutions import Solution
from wspdf.layout.book.text import Paragraph
from wspdf.layout.pages import Block, Mark, Page
from wspdf.layout.piece import Piece

_CONTENTS_PAGES = 2
"""The contents name each list within the chapters only if that takes no more pages than this."""


class Front(NamedTuple):
    """What a book has besides its chapters, under the names of the book file's keys."""

    title: str
    subtitle: str = ""
    author: str = ""
    copyright: tuple[Paragraph, ...] = ()
    introduction: tuple[Paragraph, ...] = ()
    contents: bool = True
    key_lists: bool = True


class Entry(NamedTuple):
    """A puzzle, with a panel for each of its pages."""

    number: int
    title: str
    piece: Piece


class Part(NamedTuple):
    """A chapter. ``family`` is its own font."""

    title: str
    emblem: Emblem
    introduction: tuple[Paragraph, ...]
    entries: tuple[Entry, ...]
    family: str


class _Leaf(NamedTuple):
    """A page whose foot is not yet drawn. With no running title it has no foot."""

    body: Block
    running: str | None = None
    marks: tuple[Mark, ...] = ()
    puzzle: int | None = None
    family: str = ""


_BLANK = _Leaf(Block(0, 0))


class _Binder:
    def __init__(self, geometry: Geometry) -> None:
        self.geometry, self.phrases = geometry, geometry.phrases
        self.leaves: list[_Leaf] = []
        self.puzzle_pages: dict[int, int] = {}
        self.solution_pages: dict[int, int] = {}
        self.starts: dict[str | int, int] = {}
        """The first page of each chapter, by its index, and of the other parts, by their names."""

    def turn_to(self, odd: bool) -> None:
        if len(self.leaves) % 2 == odd:
            self.leaves.append(_BLANK)

    def add(self, blocks: Sequence[Block], title: str, family: str = "") -> int:
        """Pages under a bookmark. The first shows the title, so its foot does not repeat it."""
        first = len(self.leaves) + 1
        self.leaves.append(_Leaf(blocks[0], "", (Mark(title),)))
        self.leaves += (_Leaf(block, title, family=family) for block in blocks[1:])
        return first

    def title(self, front: Front, parts: Sequence[Part]) -> None:
        emblems = list(dict.fromkeys(part.emblem for part in parts))
        page = matter.title_page(*front[:3], emblems, self.geometry)
        self.leaves.append(_Leaf(page, marks=(Mark(front.title),)))

    def up_to_solutions(self, front: Front, parts: Sequence[Part], solved: bool) -> range:
        """Returns the indexes of the pages that are kept for the contents."""
        self.title(front, parts)
        if front.copyright:
            self.leaves += map(_Leaf, matter.copyright_pages(front.copyright, self.geometry))
        self.turn_to(odd=True)
        first = len(self.leaves)
        if front.contents:
            self.add(self.contents(front, parts, solved), self.phrases["contents"])
        kept = range(first, len(self.leaves))
        if front.introduction:
            blocks = matter.introduction(front.introduction, self.geometry)
            self.starts["introduction"] = self.add(blocks, self.phrases["introduction"])
        for index, part in enumerate(parts):
            self.turn_to(odd=True)
            self.starts[index] = self._opener(part, str(index + 1) * (len(parts) > 1))
            for entry in part.entries:
                self._puzzle(entry, part)
        return kept

    def _opener(self, part: Part, label: str) -> int:
        ends = dict.fromkeys(part.entries[at].number for at in (0, -1))
        span = " – ".join(self.phrases["puzzle"].format(n=number) for number in ends)
        blocks = matter.opener(
            label, part.title, span, part.introduction, part.emblem, self.geometry, part.family
        )
        return self.add(blocks, part.title, part.family)

    def _puzzle(self, entry: Entry, part: Part) -> None:
        if len(entry.piece.panels) > 1:  # a list that runs over faces its grid
            self.turn_to(odd=False)
        self.puzzle_pages[entry.number] = len(self.leaves) + 1
        marks = (Mark(entry.piece.name, 1),)
        for at, panel in enumerate(entry.piece.panels):
            self.leaves.append(
                _Leaf(panel, part.title, marks * (not at), entry.number, part.family)
            )

    def solutions(self, keys: Sequence[Solution], puzzle_pages: Mapping[int, int]) -> None:
        name = self.phrases["solutions"]
        for body, numbers in solutions.dealt(keys, puzzle_pages, self.geometry):
            self.leaves.append(_Leaf(body, name))
            self.solution_pages.update(dict.fromkeys(numbers, len(self.leaves)))

    def contents(self, front: Front, parts: Sequence[Part], solved: bool) -> list[Block]:
        rows = list(self._rows(front, parts, solved))
        blocks = matter.contents(rows, self.geometry)
        if len(blocks) > _CONTENTS_PAGES:
            return matter.contents([row for row in rows if not row.level], self.geometry)
        return blocks

    def _rows(self, front: Front, parts: Sequence[Part], solved: bool) -> Iterator[Row]:
        if front.introduction:
            yield Row(self.phrases["introduction"], self.starts.get("introduction", 0))
        for index, part in enumerate(parts):
            label = str(index + 1) * (len(parts) > 1)
            yield Row(part.title, self.starts.get(index, 0), label, 0, part.family)
            firsts = [next(run) for _, run in groupby(part.entries, key=lambda each: each.title)]
            for entry in firsts * (len(firsts) > 1):
                yield Row(entry.title, self.puzzle_pages.get(entry.number, 0), "", 1, part.family)
        if solved:
            yield Row(self.phrases["solutions"], self.starts.get("solutions", 0))

    def bound(self) -> list[Page]:
        self.turn_to(odd=True)
        geometry, pages = self.geometry, []
        for number, leaf in enumerate(self.leaves, 1):
            foot = None
            if leaf.running is not None:
                solution = self.solution_pages.get(leaf.puzzle or 0)
                foot = geometry.foot(number, leaf.running, solution, leaf.family)
            pages.append(geometry.page(number, leaf.body, foot, leaf.marks))
        return pages


def _legend(front: Front, parts: Sequence[Part]) -> bool:
    """Whether the solutions give rows and columns, which need explaining."""
    return front.key_lists and any(part.emblem in ("loops", "squares") for part in parts)


def pages(
    front: Front, parts: Sequence[Part], keys: Sequence[Solution], geometry: Geometry
) -> list[Page]:
    binder, phrases = _Binder(geometry), geometry.phrases
    kept = binder.up_to_solutions(front, parts, bool(keys))
    if keys:
        binder.turn_to(odd=True)
        name, legend = phrases["solutions"], phrases["key_legend"] * _legend(front, parts)
        opener = matter.opener("", name, legend, (), parts[0].emblem, geometry)
        binder.starts["solutions"] = binder.add(opener, name)
        binder.solutions(keys, binder.puzzle_pages)
    if kept:
        for index, block in zip(kept, binder.contents(front, parts, bool(keys)), strict=True):
            binder.leaves[index] = binder.leaves[index]._replace(body=block)
    return binder.bound()


def solutions_alone(
    front: Front, parts: Sequence[Part], keys: Sequence[Solution], geometry: Geometry
) -> list[Page]:
    """A booklet of its own, which refers to the pages of the book without solutions."""
    whole, binder, phrases = _Binder(geometry), _Binder(geometry), geometry.phrases
    whole.up_to_solutions(front, parts, False)
    legend = (Paragraph(phrases["key_legend"]),) * _legend(front, parts)
    name = phrases["solutions"]
    binder.add(matter.opener(name, front.title, "", legend, parts[0].emblem, geometry), name)
    binder.solutions(keys, whole.puzzle_pages)
    return binder.bound()
