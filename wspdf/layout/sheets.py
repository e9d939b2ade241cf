"""A Sheet as one or more panels, each of which fills a frame: a page, or a share of one."""

from functools import lru_cache
from itertools import chain
from math import inf
from typing import Any, NamedTuple, TypeGuard

from wspdf.core import sheet as shown
from wspdf.core.diagnostics import Mention, Note, quote
from wspdf.core.sheet import LetterGrid, Listing, Message, Pairs, Sheet, typed
from wspdf.layout import border, fitting, headings, placing
from wspdf.layout.blocks import grid, next_part, positions
from wspdf.layout.blocks.flow import Part, Setting
from wspdf.layout.blocks.grid import Gauge
from wspdf.layout.fitting import Fit, Room, Task
from wspdf.layout.frame import Frame, TooSmall
from wspdf.layout.pages import Block, Group, Item, Meaning
from wspdf.layout.style import SMALLEST

_CROWDED = 0.85
"""Numbers crowd a square that is under this share of a roomy one."""


class _Plan(NamedTuple):
    """All that the sheets of a class set have in common."""

    gauge: Gauge | None
    cell: float
    grid_at: tuple[float, float]
    pages: list[list[placing.Spot]]
    notes: tuple[Note, ...]
    shrunk: bool
    """Its grid is in large print, and yet smaller than on the ordinary page."""


def panels(sheet: Sheet, frame: Frame) -> tuple[list[Block], list[Note]]:
    """Raises TooSmall where the sheet cannot be printed in the frame."""
    playful = frame.style.playful and frame.role == "sheet"
    inner = border.inside(frame) if playful else frame
    letters = next((each for each in sheet.blocks if type(each) is LetterGrid), None)
    font = frame.font(sheet.lang)
    gauge, look = grid.measure(letters, font, frame) if letters else (None, None)
    head, foot = headings.head(sheet, inner), headings.foot(sheet, inner)
    if frame.large and frame.role == "sheet":
        ordinary = _ordinary_task(sheet, letters, frame)
        head, plan = _large_print(sheet, gauge, inner, head, foot, ordinary)
    else:
        plan = _plan(*_task(sheet, gauge, inner, head, foot), None, sheet.title)
    if frame.role == "small key" and plan.pages[1:] and any(p.joins for p in sheet.every(Pairs)):
        return panels(_more_compact(sheet), frame)

    found = chain.from_iterable([each.items for each in sheet.blocks if _has_positions(each)])
    blocks = []
    for number, spots in enumerate(plan.pages):
        body: list[Item] = []
        if letters and plan.gauge and look and not number:
            name = headings.grid_name(sheet, letters)
            body.append(
                grid.draw(letters, plan.gauge, look, inner, font, plan.cell, name, *plan.grid_at)
            )
        for x, y, (items, key_rows) in spots:
            body.append(Group(x, y, items, 1, True))
            for rows in key_rows:
                body += positions.filled(rows, found, x, y)
        top = headings.continued(sheet, inner) if number else head
        block = _page(sheet, inner, top, tuple(body), foot, last=number == len(plan.pages) - 1)
        blocks.append(border.around(block, frame, sheet.decorations) if playful else block)
    return blocks, list(plan.notes)


def _page(
    sheet: Sheet, frame: Frame, head: Block, body: tuple[Item, ...], foot: Block, last: bool
) -> Block:
    spoken = words = None
    if sheet.spoken != sheet.lang:
        spoken, words = Meaning("part", lang=sheet.spoken), Meaning("part", lang=sheet.lang)
    items = [
        Group(0, 0, head.items, 1, not sheet.is_key and not sheet.pupil, spoken),
        Group(0, head.height + _below_head(frame), body, 1, False, words),
    ]
    if not last:
        turn = headings.turn_over(sheet.spoken, frame)
        items.append(
            Group(0, frame.height - foot.height - turn.height, turn.items, 1, True, spoken)
        )
    items.append(Group(0, frame.height - foot.height, foot.items))
    return Block(frame.width, frame.height, tuple([each for each in items if each.items]))


def _large_print(
    sheet: Sheet, gauge: Gauge | None, frame: Frame, head: Block, foot: Block, ordinary: Task
) -> tuple[Block, _Plan]:
    """Rather than shrink the grid, the instruction and any message go with the list."""
    task, message = _task(sheet, gauge, frame, head, foot)
    movable, plan = gauge and (task.blocks or message), None
    try:
        plan = _plan(task, message, ordinary, sheet.title)
    except TooSmall:
        if not movable:
            raise
    if plan and not (plan.shrunk and movable):
        return head, plan
    said = f"{sheet.instruction} {headings.directions(sheet.arrows, sheet.spoken)}".strip()
    moved = *[Message(said)] * bool(said), *filter(None, [message]), *task.blocks
    others = tuple(each for each in sheet.blocks if each is not message)
    bare = sheet._replace(instruction="", arrows=(), blocks=others)
    shorter = headings.head(bare, frame)
    task = _task(bare, gauge, frame, shorter, foot)[0]._replace(blocks=moved)
    other = _plan(task, None, ordinary, sheet.title)
    return (head, plan) if plan and plan.cell >= other.cell else (shorter, other)


def _has_positions(block: shown.Block) -> TypeGuard[Listing]:
    return type(block) is Listing and bool(block.items and block.items[0].arrow)


def _more_compact(key: Sheet) -> Sheet:
    """Pairs that have no room for their lines are only listed."""
    items = (item for each in key.every(Pairs) for item in _answered(each).left)
    return key._replace(blocks=(Listing("", tuple(items)),))


def _answered(pairs: Pairs) -> Pairs:
    """Crossing lines are slow to follow, so a key also gives each word the label of its clue."""
    left = list(pairs.left)
    for word, at in pairs.joins:
        clue = pairs.right[at].label or typed(pairs.right[at].text)
        left[word] = left[word]._replace(text=f"{typed(left[word].text)}\u00a0–\u00a0{clue}")
    return pairs._replace(left=tuple(left))


def _below_head(frame: Frame) -> float:
    return (4 if frame.role == "small key" else 8 if frame.large else 12) * frame.zoom


def _task(
    sheet: Sheet, gauge: Gauge | None, frame: Frame, head: Block, foot: Block
) -> tuple[Task, Message | None]:
    """A grid keeps its message with it, in room that is set aside first."""
    blocks, message = [], None
    for each in sheet.blocks:
        if type(each) is Message and gauge:
            message = each
        elif type(each) is not LetterGrid:
            blocks.append(_answered(each) if type(each) is Pairs else _outline(each))
    heights = head.height, headings.continued_height(sheet, frame), foot.height
    room = _room(*heights, message, frame, sheet.lang, sheet.spoken)
    return Task(tuple(blocks), gauge, frame, sheet.lang, sheet.spoken, room), message


@lru_cache(maxsize=64)
def _room(
    head: float,
    later_head: float,
    foot: float,
    message: Message | None,
    frame: Frame,
    lang: str,
    spoken: str,
) -> Room:
    gap = _below_head(frame)
    room = frame.height - gap - (foot + gap / 2 if foot else 0)
    said = _message(message, frame, lang, spoken).height + frame.gap if message else 0
    turn = headings.turn_over(spoken, frame).height + gap / 2
    return Room(round(room - head - said, 2), round(room - later_head, 2), turn)


def _ordinary_task(sheet: Sheet, letters: LetterGrid | None, frame: Frame) -> Task:
    """The same sheet without large print, which large print must not fall below."""
    frame = frame.ordinary()
    gauge = grid.measure(letters, frame.font(sheet.lang), frame)[0] if letters else None
    frame = border.inside(frame) if frame.style.playful else frame
    return _task(sheet, gauge, frame, headings.head(sheet, frame), headings.foot(sheet, frame))[0]


def _outline(block: shown.Block) -> shown.Block:
    """A list without what differs from one puzzle of a set to the next."""
    if not isinstance(block, Listing) or not block.items:
        return block
    if _has_positions(block):
        return _key_outline(block.heading, tuple([item[:2] for item in block.items]))
    return _list_outline(block[:1] + block[2:], tuple([item[:5] for item in block.items]))


@lru_cache(maxsize=16)
def _key_outline(heading: str, items: tuple[tuple[shown.Prompt, str], ...]) -> Listing:
    return Listing(heading, tuple(shown.Item(text, label, arrow="R") for text, label in items))


@lru_cache(maxsize=16)
def _list_outline(listing: tuple[Any, ...], items: tuple[tuple[Any, ...], ...]) -> Listing:
    return Listing(listing[0], tuple(shown.Item(*item) for item in items), *listing[1:])


@lru_cache(maxsize=16)
def _message(message: Message, frame: Frame, lang: str, spoken: str) -> Part:
    setting = Setting(frame, frame.font(lang), frame.font(spoken), frame.size(13), frame.width, inf)
    return next_part([message], setting, inf)[0]


def _check_room(title: str, task: Task, room: float) -> None:
    frame, gauge = task.frame, task.gauge
    if room < frame.height * 0.25:
        raise TooSmall(
            "The title, instructions, message and footer leave no room for the puzzle.",
            "Shorten them, or use larger {paper} or fewer to a page.",
            code="no-room",
            paper=Mention("paper"),
        )
    firm = frame.style.type_size or frame.strict or frame.role == "small key"
    if gauge and firm and gauge.cell(frame, frame.width, room) < gauge.least_cell(frame):
        raise TooSmall(
            "The {cols}x{rows} grid{of} does not fit the page with type of {size:g} pt.",
            fitting.advice(frame),
            code="too-small",
            cols=gauge.cols,
            rows=gauge.rows,
            of=f" of {quote(title)}" if title else "",
            size=frame.least,
        )


def _plan(task: Task, message: Message | None, ordinary: Task | None, title: str) -> _Plan:
    """Sheets that differ only in their titles, as a book's do, share a plan."""
    try:
        return _planned(task, message, ordinary, "")
    except TooSmall:
        return _planned(task, message, ordinary, title)  # fails again, naming the sheet


@lru_cache(maxsize=64)
def _planned(task: Task, message: Message | None, ordinary: Task | None, title: str) -> _Plan:
    _check_room(title, task, task.room.first)
    usual = fitting.fit(ordinary) if ordinary else None
    task, fit = _fitted(task, usual)
    fit = fit._replace(cell=int(fit.cell * 1000 + 0.01) / 1000)
    turn = task.room.turn_over
    if len(fit.pages) > 1:
        _check_room(title, task, task.room.first - turn)
    rooms = [task.room.first, *[task.room.later] * (len(fit.pages) - 1)]
    rooms = [room - turn for room in rooms[:-1]] + rooms[-1:]
    pages = [
        placing.spread(task, fit, parts, room) for parts, room in zip(fit.pages, rooms, strict=True)
    ]
    grid_at = 0.0, 0.0
    if task.gauge:
        said = _message(message, task.frame, task.lang, task.spoken) if message else None
        arrange = placing.beside_grid if fit.beside else placing.under_grid
        grid_at, pages[0] = arrange(task, task.gauge, fit, said, rooms[0])
    shrunk = usual is not None and fit.cell < usual.cell - 0.01
    return _Plan(task.gauge, fit.cell, grid_at, pages, _notes(task, fit, shrunk), shrunk)


def _fitted(task: Task, ordinary: Fit | None) -> tuple[Task, Fit]:
    """Numbers that would crowd their squares stand outside them, if the grid can spare the room."""
    fit, gauge = fitting.fit(task, ordinary), task.gauge
    if gauge and gauge.open and fit.cell < gauge.roomy_cell(task.frame) * _CROWDED:
        gauge = gauge._replace(outside=True)
        least = max(gauge.least_cell(task.frame), min(ordinary.cell, fit.cell) if ordinary else 0)
        other = fitting.fit(outside := task._replace(gauge=gauge), ordinary)
        if other.cell >= least:
            return outside, other
    return task, fit


def _notes(task: Task, fit: Fit, shrunk: bool) -> tuple[Note, ...]:
    frame, gauge = task.frame, task.gauge
    notes = [note for parts in fit.pages for part in parts for note in part.notes]
    if gauge is None:
        return tuple(notes)
    if len(fit.pages) > 1:
        what = "A key's list" if gauge.axes else "The list"
        where = "continues after it" if fit.pages[0] or fit.pages[2:] else "is on the next page"
        notes.append(Note(f"{what} does not fit under the grid, and {where}.", code="runs-over"))
    writing = gauge.boxed and frame.role == "sheet"
    if gauge.letter_size(frame, fit.cell) < SMALLEST:
        trouble = f"The grid's letters are under {SMALLEST:g} pt."
    elif writing and fit.cell < 15:
        trouble = "The squares are small to write in."
    elif writing and frame.style.type_size and fit.cell < gauge.roomy_cell(frame) * _CROWDED:
        trouble = f"Numbers of {frame.least:g} pt leave little room to write in their squares."
    elif shrunk:
        trouble = "The larger headings leave less room for the grid than on the ordinary page."
    else:
        return tuple(notes)
    advice = fitting.advice(frame)
    return *notes, Note("{trouble} {advice}", code="small-grid", trouble=trouble, advice=advice)
