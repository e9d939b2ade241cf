"""The size of the grid and of the type, and what goes on which page.

With a grid, these are tried in turn: everything on one page; the grid alone, with the list on the
next page; and a list that starts under the grid and runs on. Each takes the largest type it can.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple, TypeGuard, TypeVar

from wspdf.core import sheet
from wspdf.core.diagnostics import Mention, Text, quote
from wspdf.layout.blocks import next_part
from wspdf.layout.blocks.flow import Part, Setting
from wspdf.layout.blocks.grid import Gauge
from wspdf.layout.frame import Frame, TooSmall

_Result = TypeVar("_Result")

_SIZES = (28, 26, 24, 22, 20, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7)
"""On a full page."""
_USUAL_SIZE = 14
_MODEST_SIZE = 20
_LEAST_ON_MANY_PAGES = 10
"""Paper is saved by type as small as this, and no smaller."""

_LARGEST_CELL = {False: 70.0, True: 66.0}
"""Of a word search, and of a crossword."""
_PENCIL_SQUARE = 19.0
"""The smallest crossword square that a child can write in: a little under 7 mm."""
_PENCIL_SQUARE_ON_A_SLIP = 17.1
"""On a quarter of a page: 6 mm, like any blank."""
_SMALLEST_CELL = 13.0
_CELL_BESIDE_PICTURES = 19.0
"""Pictures and blanks cannot shrink, and must not squeeze the grid to less than this."""
_SHARE_BESIDE_PICTURES = 0.55
"""Nor to less than this share of its size on a page of its own."""
_CELL_TO_TYPE = 2.2
"""A grid gives up room to its list until its cell is only so many times the list's type."""
_CELL_TO_TYPE_SMALL_KEY = 1.6
_CELL_TO_GROWN_TYPE = 2.7
"""The same, for type that is larger than usual."""
_LEAST_CELL_TO_TYPE = 1.1
"""The list is never much larger than the letters of the grid."""
_NEARLY_FULL = 0.95
"""A grid at this share of its largest size has no use for more room."""
_SIZE_BESIDE_PICTURES = 12
"""Type beside pictures and blanks goes under this only to keep the sheet on one page."""
_WORTH_LARGER_TYPE = 0.92
"""Type over that size must leave the grid this share of what it would have had."""
_AIR = 0.07
"""The share of the height that is left free round a grid with generous cells."""
_GENEROUS_CELL = 27.0
_WORTH_A_BANK_BESIDE = 1.08
"""A word bank leaves its usual place only to make the grid this much larger."""
_WORTH_EVEN_ROWS = 0.6
"""Type shrinks to this share of its size, if that gives all the rows one form."""
_WORTH_WHOLE_LISTS = 0.75
"""And to this share, if that keeps each list under its heading."""
_WORTH_A_SECOND_LINE = 1.45
"""All the rows take a second line instead, if that lets the type be this much larger."""
_WORDS_BESIDE, _ANSWER_LINES_BESIDE, _CLUES_BESIDE = 0.62, 0.48, 0.4
"""The share of the width that a list beside the grid may take."""


class Room(NamedTuple):
    """The heights that the headings leave."""

    first: float
    later: float
    turn_over: float
    """What a page loses by saying that it continues."""


class Task(NamedTuple):
    """All that a fit depends on. ``blocks`` are those that flow."""

    blocks: tuple[sheet.Block, ...]
    gauge: Gauge | None
    frame: Frame
    lang: str
    spoken: str
    room: Room

    def setting(self, size: float) -> Setting:
        frame, page = self.frame, self.room.first - self.room.turn_over
        alone = self.gauge is None and all(type(each) is sheet.Listing for each in self.blocks)
        fonts = frame.font(self.lang), frame.font(self.spoken)
        return Setting(frame, *fonts, size, frame.width, page, narrow=alone)

    @property
    def gap(self) -> float:
        return self.frame.gap


class Fit(NamedTuple):
    """``pages`` has the parts on each page. The grid, if any, is on the first."""

    cell: float
    size: float
    pages: list[list[Part]]
    beside: int = 0
    """So many of the first page's last parts stand beside the grid."""
    offered: float = 0
    """The width in which those are centred."""
    even: bool = False


def _is_clues(block: sheet.Block) -> TypeGuard[sheet.Listing]:
    return type(block) is sheet.Listing and block.style == "clues"


def height(parts: Sequence[Part], gap: float) -> float:
    """With a gap before each."""
    return fsum(part.height + gap for part in parts)


def fit(task: Task, ordinary: Fit | None = None) -> Fit:
    """The grid and the type are no smaller than in the ``ordinary`` fit, if that can be done."""
    sizes = _sizes(task.frame, ordinary.size if ordinary else 0)
    if task.gauge is None:
        return _running_on(task, sizes, 0, task.room.first + task.gap)
    clues = list(filter(_is_clues, task.blocks))
    fill_in = task.gauge.boxed and not clues
    if fill_in or any(not item.picture for each in clues for item in each.items):
        sizes = _modest(task.frame, sizes)
    gauge, least = task.gauge, ordinary.cell if ordinary else 0
    full = _full_cell(task, gauge, task.room.first, least)
    if not task.blocks:
        return Fit(full, 0, [[]])
    floor = min(max(_least_cell(task, gauge, full), least), full)
    return (
        _on_one_page(task, gauge, sizes, full, floor)
        or _facing(task, gauge, sizes, least)
        or _starting_under_the_grid(task, gauge, sizes, floor, least)
    )


def advice(frame: Frame) -> Text:
    """What would make more room."""
    last = "fewer words, or smaller type" if frame.style.type_size else "or fewer words"
    return Text("Use larger {paper}, fewer to a page, {last}.", paper=Mention("paper"), last=last)


def _sizes(frame: Frame, least: float) -> list[float]:
    """From the largest that looks well down to the smallest that is still readable."""
    first, last = {"sheet": (28, 9), "key": (20, 7), "small key": (20, 7)}[frame.role]
    smallest = 8 if frame.role == "sheet" else 7
    sizes = {frame.size(each, smallest) for each in _SIZES if last <= each <= first}
    if frame.role != "sheet" or frame.style.type_size:
        sizes.add(frame.least)
    return sorted({max(size, least) for size in sizes}, reverse=True)


def _largest(sizes: Sequence[float], attempt: Callable[[float], _Result | None]) -> _Result | None:
    """The result of the largest size that has one."""
    results: dict[float, _Result | None] = {}

    def works(size: float) -> bool:
        results[size] = attempt(size)
        return results[size] is not None

    at = bisect_left(sizes, True, key=works)
    return results[sizes[at]] if at < len(sizes) else None


def _full_cell(task: Task, gauge: Gauge, room: float, least: float) -> float:
    """The cell of a grid that has the page to itself."""
    frame = task.frame
    largest = _LARGEST_CELL[gauge.boxed] * max(frame.zoom, 1) * (1.2 if frame.large else 1)
    return min(_cell(task, gauge, frame.width, room, least), max(largest, least))


def _cell(task: Task, gauge: Gauge, width: float, room: float, least: float = 0) -> float:
    """The largest cell that fits; or if that is generous, one that leaves some air."""
    frame = task.frame
    tight = gauge.cell(frame, width, room)
    if frame.large or frame.role == "small key" or tight <= _GENEROUS_CELL * frame.zoom:
        return tight
    airy = gauge.cell(frame, width, room - _AIR * task.room.first)
    return max(airy, min(tight, max(_GENEROUS_CELL * frame.zoom, least, gauge.least_cell(frame))))


def _least_cell(task: Task, gauge: Gauge, full: float) -> float:
    """Rather than go under this, the list takes another page."""
    frame, least = task.frame, gauge.least_cell(task.frame)
    if frame.role != "sheet":
        return least
    if gauge.boxed:
        pencil = _PENCIL_SQUARE if frame.zoom > 0.6 else _PENCIL_SQUARE_ON_A_SLIP
        return max(least, pencil, gauge.roomy_cell(frame))
    scale = min(frame.zoom + 0.2, 1)
    if not _is_bulky(task):
        return max(least, _SMALLEST_CELL * scale)
    share = min(full * _SHARE_BESIDE_PICTURES, _GENEROUS_CELL * frame.zoom)
    return max(least, _CELL_BESIDE_PICTURES * scale, share)


def _is_bulky(task: Task) -> bool:
    """Pictures and blanks keep their size, whatever the type."""
    items = (item for each in task.blocks for item in sheet.items_of(each))
    return any(item.picture or item.answer or not isinstance(item.text, str) for item in items)


@lru_cache(maxsize=64)
def _page(
    blocks: Sequence[sheet.Block], setting: Setting, room: float, gap: float
) -> tuple[list[Part], Sequence[sheet.Block]]:
    """The parts that fit, with a gap before each, and the blocks that are left."""
    parts: list[Part] = []
    if len(blocks) > 1 and isinstance(bank := blocks[-1], sheet.Listing) and bank.bank:
        # Room is kept for a word bank, so that what comes before it makes way if it can.
        last, left = _page((bank,), setting, room, gap)
        parts, rest = _page(blocks[:-1], setting, room - height(last, gap), gap)
        if not left and not rest:
            return parts + last, ()
        parts = []
    while blocks:
        part, blocks = next_part(blocks, setting, room - height(parts, gap) - gap)
        parts += [part] * bool(part.height)
        if part.rest:
            return parts, (*part.rest, *blocks)
    return parts, ()


def _on_one_page(
    task: Task, gauge: Gauge, sizes: list[float], full: float, floor: float
) -> Fit | None:
    frame, room, gap = task.frame, task.room.first, task.gap
    usual = frame.size(_USUAL_SIZE)
    sideways = frame.width > frame.height * 0.9 and all(
        type(each) is sheet.Listing for each in task.blocks
    )
    banked = type(last := task.blocks[-1]) is sheet.Listing and last.bank

    left = room - gauge.extent(frame, floor)[1] + 1e-3

    def under(size: float) -> Fit:
        parts, rest = _page(task.blocks, task.setting(size), left, gap)
        cell = _cell(task, gauge, frame.width, room - height(parts, gap))
        return Fit(0 if rest else min(cell, full), size, [parts])

    def beside(size: float, count: int) -> Fit:
        """With so many of the last blocks beside the grid, and any others under it."""
        below, rest = _page(task.blocks[:-count], task.setting(size), room, gap)
        tall = room - height(below, gap)
        share = _WORDS_BESIDE
        if any(map(_is_clues, task.blocks[-count:])):
            share = _CLUES_BESIDE if gauge.boxed else _ANSWER_LINES_BESIDE
        setting = task.setting(size)._replace(width=frame.width * share, narrow=True)
        parts, over = _page(task.blocks[-count:], setting, tall + gap, gap)
        width = frame.width - max((part.width for part in parts), default=0) - 2 * gap
        cell = 0 if rest or over else min(_cell(task, gauge, width, tall), full)
        return Fit(cell, size, [below + parts], len(parts), setting.width)

    def fitted(size: float) -> Fit:
        best = under(size)
        if sideways:
            best = max(best, beside(size, len(task.blocks)), key=lambda each: each.cell)
        if banked and best.cell * _WORTH_A_BANK_BESIDE < full:
            other = beside(size, 1)
            return other if other.cell > max(best.cell, 0) * _WORTH_A_BANK_BESIDE else best
        return best

    def attempt(size: float) -> Fit | None:
        best = fitted(size)
        if size == sizes[-1]:
            wanted = 0.0
        elif frame.role == "small key" and size <= usual * 0.8:
            wanted = min(full * 0.8, size * _CELL_TO_TYPE_SMALL_KEY)
        elif frame.role == "small key":
            wanted = min(full, size * _CELL_TO_TYPE)
        elif size > usual:
            wanted = max(
                min(full * _NEARLY_FULL, size * _CELL_TO_GROWN_TYPE), size * _LEAST_CELL_TO_TYPE
            )
        else:
            # The air round a generous grid is no reason for smaller type.
            wanted = min(full * _NEARLY_FULL, size * _CELL_TO_TYPE, _GENEROUS_CELL * frame.zoom)
            if floor <= best.cell < wanted and _is_bulky(task):  # smaller type may gain little
                modest = frame.size(_SIZE_BESIDE_PICTURES)
                wanted = fitted(modest).cell * _WORTH_LARGER_TYPE if size > modest else 0
        return best if best.cell >= max(floor, wanted) - 1e-6 else None

    sizes = [s for s in sizes if s <= max(usual, full / _LEAST_CELL_TO_TYPE, sizes[-1])]
    best = _largest(sizes, attempt)
    if best and not _tidy(best):
        near = [size for size in sizes if best.size * _WORTH_WHOLE_LISTS <= size < best.size]
        return _largest(near, lambda size: _tidy(attempt(size))) or best
    return best


def _tidy(found: Fit | None) -> Fit | None:
    return None if found and any(p.ragged for parts in found.pages for p in parts) else found


def _facing(task: Task, gauge: Gauge, sizes: list[float], least: float) -> Fit | None:
    """The grid has the first page to itself, and the whole list is on the second."""
    frame, room = task.frame, task.room
    cell = _full_cell(task, gauge, room.first - room.turn_over, least)
    if frame.role == "small key":
        return None

    lists = [each for each in task.blocks if type(each) is sheet.Listing]
    words = frame.role == "sheet" and [each.style for each in lists] == ["words"]

    def attempt(size: float) -> Fit | None:
        setting = task.setting(size)._replace(narrow=words)
        parts, rest = _page(task.blocks, setting, room.later + task.gap, task.gap)
        return None if rest else Fit(cell, size, [[], parts])

    sizes = _comfortable(frame, sizes)
    return _largest(sizes if words else _modest(frame, sizes), attempt)


def _comfortable(frame: Frame, sizes: list[float]) -> list[float]:
    chosen = frame.role != "sheet" or frame.style.type_size
    least = 0 if chosen else frame.size(_LEAST_ON_MANY_PAGES, 8)
    return [size for size in sizes if size >= least] or sizes[:1]


def _modest(frame: Frame, sizes: list[float]) -> list[float]:
    """Only single words on a single page grow to the largest type."""
    return [size for size in sizes if size <= frame.size(_MODEST_SIZE)] or sizes[-1:]


def _starting_under_the_grid(
    task: Task, gauge: Gauge, sizes: list[float], floor: float, least: float
) -> Fit:
    room = task.room.first - task.room.turn_over
    cell = _full_cell(task, gauge, room, least)
    if gauge.boxed:
        cell = min(cell, max(_GENEROUS_CELL, floor))
    return _running_on(task, sizes, cell, task.room.first - gauge.extent(task.frame, cell)[1])


def _running_on(task: Task, sizes: list[float], cell: float, first: float) -> Fit:
    """On the fewest pages, in the largest type that keeps to them, and with none nearly empty."""
    sizes = _comfortable(task.frame, sizes)
    fewest = _pages(task, task.setting(sizes[-1]), first, 1)
    if fewest is None:
        raise TooSmall(
            "{what} does not fit on a page.",
            advice(task.frame),
            code="too-small",
            what=_named(task),
        )

    def attempt(size: float, even: bool = False, share: float = 1) -> Fit | None:
        pages = _pages(task, task.setting(size)._replace(even=even), first, share, len(fewest))
        return None if pages is None else Fit(cell, size, pages, even=even)

    sizes = _modest(task.frame, sizes) if fewest[1:] else sizes
    best = _largest(sizes, attempt) or Fit(cell, sizes[-1], fewest)
    if not _tidy(best):
        least = min(max(best.size * _WORTH_EVEN_ROWS, task.frame.size(12)), best.size)
        near = [size for size in sizes if least <= size <= best.size]
        smaller = _largest(near, lambda size: _tidy(attempt(size)))
        least = smaller.size * _WORTH_A_SECOND_LINE if smaller else least
        taller = _largest([s for s in near if s >= least], lambda size: attempt(size, even=True))
        best = taller or smaller or best
    if len(best.pages) > 1 and not cell:
        shares = [n / 20 for n in range(10, 20)]
        return _largest(shares, lambda share: attempt(best.size, best.even, share)) or best
    return best


def _pages(
    task: Task, setting: Setting, first: float, share: float, most: int = 10**6
) -> list[list[Part]] | None:
    """Each page is filled to this share. None if that takes more than ``most``."""
    room, gap = first, task.gap
    pages: list[list[Part]] = []
    blocks: Sequence[sheet.Block] = task.blocks
    while len(pages) < most:
        parts, rest = _page(blocks, setting._replace(page=task.room.first), room * share, gap)
        if not rest:
            return [*pages, parts]
        parts, blocks = _page(blocks, setting, (room - task.room.turn_over) * share, gap)
        if not parts and (pages or task.gauge is None):
            return None
        pages.append(parts)
        room = task.room.later + gap
    return None


def _named(task: Task) -> str:
    """The longest text, which is the likely cause."""
    items = [item for each in task.blocks for item in sheet.items_of(each)]
    longest = max((sheet.typed(item.text) for item in items), key=len, default="")
    return f"The part with {quote(longest)}" if longest else "The puzzle"
