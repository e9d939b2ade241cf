"""A Sheet as one or more panels, each of which fills a frame: a page, or a share of one."""

from wspdf.core.diagnostics import Note
from wspdf.core.sheet import Sheet
from wspdf.layout import style, worksheet
from wspdf.layout.frame import Frame
from wspdf.layout.pages import Block


def panels(sheet: Sheet, frame: Frame) -> tuple[list[Block], list[Note]]:
    old = style.Frame(*frame[:2], frame.style.family, frame.large, *frame[3:6])
    return worksheet.panels(sheet, old)
