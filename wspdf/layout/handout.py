"""Panels dealt onto pages: sheets, keys, and the blank backs of two-sided printing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wspdf.core import language
from wspdf.core.options import Options
from wspdf.core.values import paper_size
from wspdf.layout import furniture, imposition
from wspdf.layout.pages import Block, Group, Item, Mark, Page
from wspdf.layout.paper import Slots, default_paper, margin
from wspdf.layout.style import Frame


class Piece(NamedTuple):
    """The panels of one sheet or key, and its name in the bookmarks."""

    name: str
    panels: tuple[Block, ...]


class Handout:
    """The geometry of one job's pages."""

    def __init__(self, options: Options, title: str, lang: str, keys_per_page: int) -> None:
        self.options, self.lang, self.rtl = options, lang, language.is_rtl(lang)
        self.phrases = language.phrases(lang)
        self.paper = paper_size(options.paper or default_paper())
        self.size = imposition.half(*self.paper) if options.booklet else self.paper
        edge = margin(*self.size)
        page = Frame(
            self.size[0] - 2 * edge,
            self.size[1] - 2 * edge,
            options.font or "andika",
            options.large_print,
        )
        self.page, self.edge = page, edge

        # Two sheets to a page stand side by side on the turned paper, so that each is upright.
        turned = options.per_page == 2 and not options.booklet
        self.sheet_size = self.size[::-1] if turned else self.size
        inset = edge if options.per_page == 1 else 26
        room = self.sheet_size[0] - 2 * inset, self.sheet_size[1] - 2 * inset
        self.sheets = Slots.of(inset, inset, *room, options.per_page, 2 * inset - 8)
        self.sheet_frame = page._replace(width=self.sheets.width, height=self.sheets.height)

        self.heading = Block(0, 0)
        if keys_per_page > 1:
            text = " · ".join(filter(None, (title, self.phrases["answer_key"])))
            self.heading = furniture.title(text, lang, page, page.size(17), 2)
        top = self.heading.height + 8 * bool(self.heading.height)
        height = page.height - top - self._key_foot(1).height - 8
        self.keys = Slots.of(edge, edge + top, page.width, height, keys_per_page, 16)
        self.key_frame = page._replace(
            width=self.keys.width,
            height=self.keys.height,
            role="key" if keys_per_page == 1 else "small key",
        )

    def pages(self, sheets: Sequence[Piece], keys: Sequence[Piece]) -> list[Page]:
        """Without sheets, the keys are a booklet of their own, with page numbers."""
        marked = max(len(sheets), len(keys)) > 1 and not self.options.booklet
        pages: list[Page] = []
        if sheets and keys and self.options.key == "after":
            step = self.sheets.total
            for at in range(0, len(sheets), step):
                pages += self._sheet_pages(sheets[at : at + step], marked, len(sheets) == 1)
                after = [key._replace(name=self._key_name(key)) for key in keys[at : at + step]]
                pages += self._whole_leaves(self._key_pages(after, marked, 1, numbered=False))
        else:
            pages += self._sheet_pages(sheets, marked, len(sheets) == 1)
            ending = self._key_pages(keys, marked, int(bool(sheets)), numbered=not sheets)
            if marked and sheets and ending:
                marks = (Mark(self.phrases["answer_key"]), *ending[0].marks)
                ending[0] = ending[0]._replace(marks=marks)
            pages += ending
        return imposition.booklet(pages, self.paper, self.rtl) if self.options.booklet else pages

    def _key_name(self, key: Piece) -> str:
        return self.phrases["answer_key"] + (f" · {key.name}" if self.sheets.total > 1 else "")

    def _whole_leaves(self, pages: list[Page]) -> list[Page]:
        if self.options.duplex and len(pages) % 2:
            pages.append(Page(pages[-1].width, pages[-1].height))
        return pages

    def _sheet_pages(self, sheets: Sequence[Piece], marked: bool, alone: bool) -> list[Page]:
        slots, pages = self.sheets, []
        if slots.total == 1:
            for sheet in sheets:
                dealt = self._deal([sheet], slots, 0 if marked else None)
                pages += self._whole_leaves([Page(*self.sheet_size, *each) for each in dealt])
            return pages
        if alone:  # copies of it fill the page
            sheets = [*sheets] * max(slots.total // len(sheets[0].panels), 1)
        for items, marks in self._deal(sheets, slots, 0 if marked else None):
            pages += self._whole_leaves(
                [Page(*self.sheet_size, (*items, slots.cut_lines()), marks)]
            )
        return pages

    def _key_pages(
        self, keys: Sequence[Piece], marked: bool, level: int, numbered: bool
    ) -> list[Page]:
        pages: list[Page] = []
        edge = self.edge
        for items, marks in self._deal(keys, self.keys, level if marked else None):
            foot = self._key_foot(len(pages) + 1 if numbered else 0)
            bottom = Group(edge, self.size[1] - edge - foot.height, foot.items, 1, not numbered)
            items = (Group(edge, edge, self.heading.items, 1, True), *items, bottom)
            pages.append(Page(*self.size, items, marks, is_key=True))
        return pages

    def _key_foot(self, number: int) -> Block:
        page = self.phrases["page"].format(n=number) if number else ""
        return furniture.footer(self.phrases["key_legend"], page, self.lang, self.page)

    def _deal(
        self, pieces: Sequence[Piece], slots: Slots, level: int | None
    ) -> Iterator[tuple[tuple[Item, ...], tuple[Mark, ...]]]:
        panels = [(p.name, at, panel) for p in pieces for at, panel in enumerate(p.panels)]
        for start in range(0, len(panels), slots.total):
            share = panels[start : start + slots.total]
            items = [
                Group(*slots.origin(i, self.rtl), each[2].items) for i, each in enumerate(share)
            ]
            marks = [Mark(name, level) for name, at, _ in share if level is not None and not at]
            yield tuple(items), tuple(marks)
