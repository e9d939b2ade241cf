"""What stands round the grid and the list: the head, the foot, and the blanks for a message."""

from functools import lru_cache

from wspdf.core import language
from wspdf.core.sheet import Sheet
from wspdf.layout.lists import ARROWS
from wspdf.layout.pages import Block
from wspdf.layout.pen import SOFT, Pen, soft
from wspdf.layout.style import Frame
from wspdf.layout.text.shaping import shape
from wspdf.layout.text.wrapping import balanced, wrap


def version(sheet: Sheet, frame: Frame) -> str:
    return sheet.label if frame.classroom else ""


def head(sheet: Sheet, frame: Frame) -> Block:
    if frame.role == "sheet":
        return _sheet_head(
            sheet.title, sheet.pupil, sheet.instruction, sheet.arrows, sheet.lang, frame
        )
    whose = _joined(version(sheet, frame), sheet.pupil)
    if frame.role == "small key":
        return title(_joined(sheet.title, whose), sheet.lang, frame, frame.size(15), 2)
    pen = Pen(frame.width, frame.font(sheet.lang))
    answer_key = language.phrases(sheet.lang)["answer_key"]
    name = title(sheet.title, sheet.lang, frame, frame.size(22))
    pen.place(0, 0, name, recurs=True)
    size = frame.size(13)
    lines = balanced(_joined(answer_key, whose), pen.font, frame.width / size)
    return pen.block(pen.lines(frame.width / 2, name.height, size, lines, 0.5))


def continued_head(sheet: Sheet, frame: Frame) -> Block:
    phrases = language.phrases(sheet.lang)
    whose = version(sheet, frame) if sheet.is_key else ""
    text = _joined(
        sheet.title, phrases["answer_key"] if frame.role == "key" else "", whose, sheet.pupil
    )
    return title(f"{text} ({phrases['continued']})", sheet.lang, frame, frame.size(15), 2)


def foot(sheet: Sheet, frame: Frame) -> Block:
    if frame.role == "sheet":
        return footer(sheet.footer, version(sheet, frame), sheet.lang, frame)
    return footer(sheet.footer, "", sheet.lang, frame)


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


@lru_cache(maxsize=256)
def title(text: str, lang: str, frame: Frame, size: float, most: int = 3) -> Block:
    """Centred and bold. A long one shrinks a little, then wraps, then shrinks more."""
    pen = Pen(frame.width, frame.font(lang))
    if not text:
        return pen.block(0)
    length = shape(text, pen.bold).width or 1
    one_line = frame.width / length - 0.01
    smallest = max(frame.least, size * 0.45)
    if one_line >= max(size * 0.75, smallest):
        size = min(size, one_line)
    else:
        size = max(min(size * 0.75, one_line * most * 0.85), smallest)
    lines = balanced(text, pen.bold, frame.width / size)
    return pen.block(pen.lines(frame.width / 2, 0, size, lines, 0.5))


@lru_cache(maxsize=64)
def _sheet_head(
    name: str, pupil: str, instruction: str, arrows: tuple[str, ...], lang: str, frame: Frame
) -> Block:
    pen, top = Pen(frame.width, frame.font(lang)), 0.0
    if frame.classroom:
        top = _name_and_date(pen, pupil, frame.size(11.5)) + 10 * frame.zoom
    block = title(name, lang, frame, frame.size(28))
    pen.place(0, top, block)
    top += block.height + 2
    size = frame.size(11.5)
    room = frame.width / size
    ways = ""
    if arrows:
        label = language.phrases(lang)["directions"]
        ways = f"{label} \u00a0" + "\u00a0\u00a0".join(ARROWS[arrow] for arrow in arrows)
    together = f"{instruction} {ways}".strip()
    for text in [together] if shape(together, pen.font).width <= room else [instruction, ways]:
        if text:
            top = pen.lines(frame.width / 2, top, size, balanced(text, pen.font, room), 0.5)
    return pen.block(top)


def _name_and_date(pen: Pen, pupil: str, size: float) -> float:
    phrases = language.phrases(pen.font.lang)
    name, date = shape(phrases["name"], pen.font), shape(phrases["date"], pen.font)
    start, split = (name.width + 0.5) * size, pen.width * 0.62
    date_start = split + (date.width + 1.7) * size
    y = pen.baseline(0, size)
    pen.text(0, y, size, name)
    pen.text(split + 1.2 * size, y, size, date)
    pen.rule(date_start, y + size * 0.3, max(pen.width - date_start - 0.4, 1), SOFT)
    lines = wrap(pupil, pen.bold, (split - start) / size - 0.6)
    bottom = pen.lines(start + size * 0.3, 0, size, lines)
    y += (len(lines) - 1) * pen.leading * size
    pen.rule(start, y + size * 0.3, split - start, SOFT)
    return bottom


@lru_cache(maxsize=64)
def footer(text: str, number: str, lang: str, frame: Frame) -> Block:
    """Small print, with a version or page number at the far end."""
    pen, size = Pen(frame.width, frame.font(lang)), frame.size(8.5)
    if not text and not number:
        return pen.block(0)
    end = shape(number, pen.font)
    # The room kept for the number does not vary with it, so every foot of a batch is as tall.
    kept = shape(number.rstrip("0123456789") + "00000", pen.font).width + 1 if number else 0
    lines = wrap(text, pen.font, max(frame.width / size - kept, 3))
    bottom = pen.lines(0, 0, size, lines, 0, soft(size))
    pen.lines(frame.width, bottom - size * pen.leading, size, [end], 1, soft(size))
    return pen.block(bottom)


@lru_cache(maxsize=64)
def message(text: str, blanks: tuple[int, ...], lang: str, frame: Frame) -> Block:
    """The line about the hidden message, and a blank for each of its letters."""
    pen, size = Pen(frame.width, frame.font(lang)), frame.size(11)
    if not text:
        return pen.block(0)
    top = pen.lines(frame.width / 2, 0, size, balanced(text, pen.font, frame.width / size), 0.5)
    pitch = size * (1.7 if sum(blanks) < 80 else 1.25)
    across = int(frame.width / pitch)
    rows: list[list[int]] = []
    for length in blanks:
        for part in [across] * (length // across) + [length % across] * bool(length % across):
            if not rows or sum(rows[-1]) + len(rows[-1]) + part > across:
                rows.append([])
            rows[-1].append(part)
    for row in rows:
        top += pitch * 1.15
        x = (frame.width - pitch * (sum(row) + len(row) - 1)) / 2
        for length in row:
            for _ in range(length):
                pen.rule(x + pitch * 0.11, top, pitch * 0.78)
                x += pitch
            x += pitch
    return pen.block(top + (size * 0.6 if blanks else 0))
