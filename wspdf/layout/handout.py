"""Panels placed on pages: sheets, keys, and the blank backs of two-sided printing."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby, islice, zip_longest

from wspdf.core import language
from wspdf.core.diagnostics import Note
from wspdf.core.options import Options
from wspdf.core.sheet import LetterGrid, Sheet
from wspdf.core.values import paper_size
from wspdf.layout import headings, imposition, sheets
from wspdf.layout.frame import Frame
from wspdf.layout.pages import Block, Group, Item, Mark, Meaning, Page, tagged
from wspdf.layout.paper import Slots, default_paper
from wspdf.layout.piece import Piece
from wspdf.layout.style import Style

_Placed = tuple[Piece, int]
"""A piece, and which of its panels."""

_CUT_MARGIN = 26
_DECORATION = Meaning("decoration")


class Handout:
    """The geometry of one job's pages. ``style`` is that of its keys."""

    def __init__(self, options: Options, title: str, lang: str, style: Style) -> None:
        self.options, self.lang, self.rtl = options, lang, language.is_rtl(lang)
        self.title, self.phrases = title, language.phrases(lang)
        self.paper = paper_size(options.paper or default_paper())
        self.size = imposition.half(*self.paper) if options.booklet else self.paper

        # Two sheets to a page stand side by side on the turned paper, so that each is upright.
        turned = options.per_page == 2 and not options.booklet
        self.sheet_size = width, height = self.size[::-1] if turned else self.size
        room = width - 2 * _CUT_MARGIN, height - 2 * _CUT_MARGIN
        self.sheets = Slots.of(
            _CUT_MARGIN, _CUT_MARGIN, *room, options.per_page, 2 * _CUT_MARGIN - 8
        )

        self.page = Frame.of_page(*self.size, style._replace(playful=False))
        self.edge = (self.size[0] - self.page.width) / 2
        self._slots: dict[int, Slots] = {}
        self._frames: dict[tuple[Style, int], Frame] = {}

    def _key_slots(self, count: int) -> Slots:
        if count not in self._slots:
            top = self._key_heading().height + 8 if count > 1 else 0
            height = self.page.height - top - self._key_foot(True, 1).height - 8
            self._slots[count] = Slots.of(
                self.edge, self.edge + top, self.page.width, height, count, 16
            )
        return self._slots[count]

    def _frame(self, slots: Slots, style: Style, keys_per_page: int) -> Frame:
        """That of a key, or with no ``keys_per_page`` that of a sheet."""
        if keys_per_page:
            return self.page._replace(
                width=slots.width,
                height=slots.height,
                style=self.page.style._replace(family=style.family),
                role="key" if keys_per_page == 1 else "small key",
                gained=self.page.gained * (keys_per_page == 1),
            )
        if slots.total > 1:
            return Frame.of_share(slots.width, slots.height, style)
        return Frame.of_page(*self.sheet_size, style)

    def piece(self, sheet: Sheet, style: Style, keys_per_page: int) -> tuple[Piece, list[Note]]:
        slots = self._key_slots(keys_per_page) if sheet.is_key else self.sheets
        if (use := (style, keys_per_page * sheet.is_key)) not in self._frames:
            self._frames[use] = self._frame(slots, *use)
        frame = self._frames[use]
        panels, notes = sheets.panels(sheet, frame)
        if in_packet := bool(sheet.part) and not sheet.is_key:
            sheet = sheet._replace(part=None)  # the bookmark is that of the whole packet
        told = sheet.label if sheet.part or not sheet.pupil else ""
        return Piece(
            " · ".join(filter(None, (sheet.title, sheet.pupil, told))),
            tuple(Block(frame.width, frame.height, panel.items) for panel in panels),
            slots.total,
            sheet.is_key,
            in_packet=in_packet,
            legend=any(grid.axes for grid in sheet.every(LetterGrid)),
        ), notes

    def pages(self, pieces: Iterable[Piece], several: bool) -> Iterator[Page]:
        """The pieces come in print order. ``several`` puzzles have bookmarks."""
        runs = self._runs(pieces, several and not self.options.booklet)
        if not self.options.booklet:
            return (page for _, run in runs for page in run)
        return self._booklets(runs)

    def _runs(self, pieces: Iterable[Piece], marked: bool) -> Iterator[tuple[bool, Iterable[Page]]]:
        """The pages of each bundle of sheets or run of keys, and whether it is a packet."""
        for bundle, run in groupby(
            pieces, key=lambda piece: None if piece.is_key else piece.bundle
        ):
            if bundle is None:
                yield False, self._key_pages(run, marked)
            else:
                together = list(run)
                yield together[0].in_packet, self._sheet_pages(together, marked)

    def _booklets(self, runs: Iterable[tuple[bool, Iterable[Page]]]) -> Iterator[Page]:
        """Each packet is folded by itself, and whatever lies between packets together."""
        done = 0
        for packets, alike in groupby(runs, key=lambda run: run[0] and self.sheets.total == 1):
            folded = (list(run) for _, run in alike)
            for pages in folded if packets else [[page for run in folded for page in run]]:
                yield from imposition.booklet(pages, self.paper, self.rtl, done)
                done += len(pages)

    def _whole_leaves(self, pages: Iterable[Page]) -> Iterator[Page]:
        count = 0
        for page in pages:
            count += 1
            yield page
        if self.options.duplex and count % 2:
            yield Page(page.width, page.height, is_key=page.is_key)

    def _sheet_pages(self, bundle: Sequence[Piece], marked: bool) -> Iterator[Page]:
        slots, first, (width, height) = self.sheets, bundle[0], self.sheet_size
        if slots.total == 1:
            pages = [
                Page(
                    width, height, (Group((width - p.width) / 2, (height - p.height) / 2, p.items),)
                )
                for piece in bundle
                for p in piece.panels
            ]
            pages[0] = pages[0]._replace(marks=(Mark(first.name),) * marked)
            yield from self._whole_leaves(pages)
            return
        if first.in_packet:  # each packet keeps its place on the page, for the sake of the cut pile
            own = [_panels([piece]) for piece in ([first] * slots.total if first.alone else bundle)]
            shares: Iterable[Sequence[_Placed | None]] = zip_longest(*own)
        else:
            copies = max(slots.total // len(first.panels), 1) if first.alone else 1
            shares = _shares(_panels([*bundle] * copies), slots.total)
        for share in shares:
            items, names = self._placed(share, slots)
            marks = tuple(map(Mark, names * (marked and not first.in_packet)))
            yield from self._whole_leaves([Page(width, height, (*items, slots.cut_lines()), marks)])

    def _key_pages(self, keys: Iterable[Piece], marked: bool) -> Iterator[Page]:
        pages = self._loose_key_pages(keys, marked)
        return self._whole_leaves(pages) if self.options.key == "after" else pages

    def _loose_key_pages(self, keys: Iterable[Piece], marked: bool) -> Iterator[Page]:
        """Without sheets, the keys are a booklet of their own, with page numbers."""
        where, edge, answers = self.options.key, self.edge, self.phrases["answer_key"]
        heading_of, foot_of = cache(self._key_heading), lru_cache(maxsize=2)(self._key_foot)
        runs = groupby(keys, key=lambda key: key.per_page)
        shares = (share for count, run in runs for share in _shares(_panels(run), count))
        for number, share in enumerate(shares, 1):
            slots = self._key_slots(share[0][0].per_page)
            heading = heading_of().items if slots.total > 1 else ()
            items, names = self._placed(share, slots)
            foot = foot_of(any(key.legend for key, _ in share), number * (where == "only"))
            y = self.size[1] - edge - foot.height
            bottom = Group(edge, y, foot.items, 1, where != "only", _DECORATION)
            if heading:
                first = tagged("title", heading) if number == 1 else tagged("decoration", heading)
                items.insert(0, Group(edge, edge, (first,), 1, number > 1))
            if where == "after":
                names = [f"{answers} · {name}" if slots.total > 1 else answers for name in names]
            marks = [Mark(answers)] * (where == "end" and number == 1)
            marks += (Mark(name, int(where != "only")) for name in names)
            yield Page(*self.size, (*items, bottom), tuple(marks) * marked, is_key=True)

    def _key_heading(self) -> Block:
        text = " · ".join(filter(None, (self.title, self.phrases["answer_key"])))
        return headings.title(text, self.lang, self.page, self.page.size(17), 2)

    def _key_foot(self, legend: bool, number: int) -> Block:
        page = self.phrases["page"].format(n=number) if number else ""
        return headings.footer(self.phrases["key_legend"] * legend, page, self.lang, self.page)

    def _placed(
        self, share: Sequence[_Placed | None], slots: Slots
    ) -> tuple[list[Item], list[str]]:
        """The panels in their slots, and the names of the pieces that start there."""
        items: list[Item] = []
        names = []
        for slot, placed in enumerate(share):
            if placed:
                piece, at = placed
                (x, y), (width, height, own) = slots.origin(slot, self.rtl), piece.panels[at]
                # One in large print is a little larger than its slot.
                x, y = x + (slots.width - width) / 2, y + (slots.height - height) / 2
                items.append(Group(x, y, own))
                names += [piece.name] * (not at)
        return items, names


def _panels(pieces: Iterable[Piece]) -> Iterator[_Placed]:
    return ((piece, at) for piece in pieces for at in range(len(piece.panels)))


def _shares(panels: Iterator[_Placed], size: int) -> Iterator[list[_Placed]]:
    while share := list(islice(panels, size)):
        yield share
