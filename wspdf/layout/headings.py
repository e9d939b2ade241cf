"""What stands above and below a sheet's blocks: name and date, title, instruction and footer."""

from functools import lru_cache

from wspdf.core import language
from wspdf.core.sheet import LetterGrid, Listing, Sheet, items_of
from wspdf.layout.blocks.positions import ARROWS
from wspdf.layout.frame import Frame
from wspdf.layout.pages import Block, Picture, tagged
from wspdf.layout.pen import SOFT, Pen, soft
from wspdf.layout.text import typefaces
from wspdf.layout.text.shaping import shape
from wspdf.layout.text.wrapping import balanced, wrap

_ZEROS = str.maketrans("123456789", "0" * 9)
_FEW_ITEMS = 10
"""A sheet with no more than this is for the youngest, and has room for larger headings."""


def label(sheet: Sheet, frame: Frame) -> str:
    return sheet.label if frame.classroom else ""


def head(sheet: Sheet, frame: Frame) -> Block:
    lang = sheet.spoken
    if frame.role == "sheet":
        asked = (each for each in sheet.blocks if not (type(each) is Listing and each.bank))
        few = 0 < sum(len(items_of(each)) for each in asked) <= _FEW_ITEMS and frame.zoom > 0.6
        said = sheet.instruction, sheet.arrows
        return _sheet_head(sheet.title, sheet.pupil, *said, sheet.decorations[:2], few, lang, frame)
    whose = _joined(label(sheet, frame), sheet.pupil)
    if frame.role == "small key":
        return title(_joined(sheet.title, sheet.caption, whose), lang, frame, frame.size(15), 2)
    pen = Pen(frame.width, frame.font(lang))
    name = title(sheet.title, lang, frame, frame.size(24))
    pen.place(0, 0, name, recurs=True)
    top = _paragraph(pen, _joined(_caption(sheet), whose), name.height, frame.size(13))
    return pen.block(_paragraph(pen, sheet.instruction, top, frame.size(11.5)))


def continued(sheet: Sheet, frame: Frame) -> Block:
    """The head of a later page."""
    whose = label(sheet, frame) if sheet.is_key else ""
    return _continued(sheet.title, _key_name(sheet, frame), whose, sheet.pupil, sheet.spoken, frame)


def continued_height(sheet: Sheet, frame: Frame) -> float:
    """That of ``continued`` with a wide version number, so that one head serves a class set."""
    whose = label(sheet, frame).translate(_ZEROS) if sheet.is_key else ""
    return _continued(
        sheet.title, _key_name(sheet, frame), whose, sheet.pupil, sheet.spoken, frame
    ).height


def _key_name(sheet: Sheet, frame: Frame) -> str:
    return _caption(sheet) if frame.role == "key" else sheet.caption


@lru_cache(maxsize=256)
def _continued(name: str, caption: str, whose: str, pupil: str, lang: str, frame: Frame) -> Block:
    text = f"{_joined(name, caption, whose, pupil)} ({language.phrases(lang)['continued']})"
    return title(text.lstrip(), lang, frame, frame.size(20 if frame.role == "sheet" else 15), 2)


@lru_cache(maxsize=16)
def turn_over(lang: str, frame: Frame) -> Block:
    """The line at the foot of a page that is not a sheet's last."""
    pen, size = Pen(frame.width, frame.font(lang)), frame.size(11)
    if frame.role == "small key":  # it runs on in the next share, which may be on the same page
        return pen.block(0)
    text = f"{language.phrases(lang)['continues']}\u00a0{'←' if pen.rtl else '→'}"
    with pen.passage("paragraph"):
        bottom = pen.lines(frame.width, 0, size, wrap(text, pen.bold, frame.width / size), 1)
    return pen.block(bottom)


def foot(sheet: Sheet, frame: Frame) -> Block:
    own = label(sheet, frame) if frame.role == "sheet" else ""
    return footer(sheet.footer, own, sheet.spoken, frame)


def grid_name(sheet: Sheet, grid: LetterGrid) -> str:
    """What is read aloud for a crossword that is still to be filled in."""
    if sheet.is_key or not grid.boxed:
        return ""
    return f"{sheet.activity or sheet.title}, {len(grid.rows[0])} × {len(grid.rows)}"


def _caption(sheet: Sheet) -> str:
    return sheet.caption or language.phrases(sheet.spoken)["answer_key"]


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _paragraph(pen: Pen, text: str, top: float, size: float) -> float:
    if not text:
        return top
    lines = balanced(text, pen.font, pen.width / size)
    if len(lines) == 1:  # a line by itself is a paragraph
        return pen.lines(pen.width / 2, top, size, lines, 0.5)
    with pen.passage("paragraph"):
        return pen.lines(pen.width / 2, top, size, lines, 0.5)


@lru_cache(maxsize=256)
def title(text: str, lang: str, frame: Frame, size: float, most: int = 3) -> Block:
    """Centred and bold. A long one shrinks a little, then wraps, then shrinks more."""
    pen = Pen(frame.width, frame.font(lang))
    if not text:
        return pen.block(0)
    playful = frame.style.playful and frame.role == "sheet"
    font = typefaces.playful(text, pen.font) if playful else pen.bold
    length = shape(text, font).width or 1
    one_line = frame.width / length - 0.01
    smallest = max(frame.least, size * 0.45)
    if one_line >= max(size * 0.7, smallest):
        size = min(size, one_line)
    else:
        size = max(min(size * 0.7, one_line * most * 0.85), smallest)
    with pen.passage("title"):
        bottom = pen.lines(frame.width / 2, 0, size, balanced(text, font, frame.width / size), 0.5)
    return pen.block(bottom)


@lru_cache(maxsize=64)
def _sheet_head(
    name: str,
    pupil: str,
    instruction: str,
    arrows: tuple[str, ...],
    pictures: tuple[str, ...],
    few: bool,
    lang: str,
    frame: Frame,
) -> Block:
    """Name and date stand at the top, and are read after the title."""
    pen, top = Pen(frame.width, frame.font(lang)), 0.0
    line = Pen(frame.width, pen.font)
    if frame.classroom:
        top = _name_and_date(line, pupil, frame.size(13 if few else 11.5))
        top += (5 if frame.large else 10) * frame.zoom
    size = frame.size(34 if few else 28)
    top = _decorated_title(pen, name, pictures if frame.style.playful else (), top, size, frame) + 2
    pen.items += line.items
    size = frame.size(15 if few else 12)
    ways = directions(arrows, lang)
    together = f"{instruction} {ways}".strip()
    one_line = shape(together, pen.font).width * size <= frame.width
    for text in [together] if one_line else [instruction, ways]:
        top = _paragraph(pen, text, top, size)
    return pen.block(top)


def directions(arrows: tuple[str, ...], lang: str) -> str:
    if not arrows:
        return ""
    said = language.phrases(lang)["directions"]
    return f"{said} \u00a0" + "\u00a0\u00a0".join(ARROWS[arrow] for arrow in arrows)


def _decorated_title(
    pen: Pen, text: str, pictures: tuple[str, ...], top: float, size: float, frame: Frame
) -> float:
    """With a picture on each side, if there are any. Returns its bottom."""
    if any(map(typefaces.is_picture, text.split())):  # it has its own
        pictures = ()
    side = size * 1.45 * bool(pictures)
    narrow = frame._replace(width=frame.width - 2.6 * side)
    block = title(text, pen.font.lang, narrow if pictures else frame, size)
    height = max(block.height, side)
    pen.place((frame.width - block.width) / 2, top + (height - block.height) / 2, block)
    if pictures:
        length = shape(text, typefaces.playful(text, pen.font)).width * size
        reach = min(length, block.width) / 2 + 0.3 * side
        with pen.passage("decoration"):
            for x, emoji in ((-reach - side, pictures[0]), (reach, pictures[-1])):
                pen.items.append(
                    Picture(frame.width / 2 + x, top + (height - side) / 2, side, emoji)
                )
    return top + height + 0.06 * side


def _name_and_date(pen: Pen, pupil: str, size: float) -> float:
    """Where very large type leaves no room for both, there is only the name."""
    phrases = language.phrases(pen.font.lang)
    name, date = shape(phrases["name"], pen.font), shape(phrases["date"], pen.font)
    start = (name.width + 0.5) * size
    split = min(pen.width * 0.62, pen.width - (date.width + 4.5) * size)
    if not (dated := split - start > 4 * size):
        split = pen.width - 0.4
    y = pen.baseline(0, size)
    lines = wrap(pupil, pen.bold, max((split - start) / size - 0.6, 1))
    with pen.passage("paragraph"):
        pen.text(0, y, size, name)
        bottom = pen.lines(start + size * 0.3, 0, size, lines)
        if dated:
            pen.text(split + 1.2 * size, y, size, date)
    if dated:
        date_start = split + (date.width + 1.7) * size
        pen.rule(date_start, y + size * 0.3, pen.width - date_start - 0.4, SOFT)
    y += (len(lines) - 1) * pen.leading * size
    pen.rule(start, y + size * 0.3, split - start, SOFT)
    return bottom


def footer(text: str, number: str, lang: str, frame: Frame) -> Block:
    """Small print, with a label or page number at the far end."""
    if not text and not number:
        return Block(frame.width, 0)
    pen, size = Pen(frame.width, frame.font(lang)), frame.size(8.5)
    # The room kept for the number does not vary with it, so every foot of a batch is as tall.
    start, top = _small_print(text, number and number.rstrip("0123456789") + "00000", lang, frame)
    pen.items += start.items
    lines = wrap(number, pen.font, frame.width / size)
    bottom = max(pen.lines(frame.width, top, size, lines, 1, soft(size)), start.height)
    return Block(frame.width, bottom, (tagged("decoration", pen.items),))


@lru_cache(maxsize=64)
def _small_print(text: str, widest: str, lang: str, frame: Frame) -> tuple[Block, float]:
    """The text, and the top of the line on which a number as wide as ``widest`` has room."""
    pen, size = Pen(frame.width, frame.font(lang)), frame.size(8.5)
    room, kept = frame.width / size, shape(widest, pen.font).width + bool(widest)
    crowded = kept > room * 0.6
    lines = wrap(text, pen.font, room if crowded else room - kept) if text else ()
    bottom = pen.lines(0, 0, size, lines, 0, soft(size))
    return pen.block(bottom), bottom if crowded else max(bottom - size * pen.leading, 0)
