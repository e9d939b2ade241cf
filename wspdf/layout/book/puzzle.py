"""A puzzle on its page of a book, or on two facing pages where its list is long."""

from wspdf.core.diagnostics import Note
from wspdf.core.sheet import Sheet
from wspdf.layout import furniture, lists, worksheet
from wspdf.layout.pages import Block
from wspdf.layout.pen import Pen
from wspdf.layout.style import Frame


def panels(sheet: Sheet, frame: Frame) -> tuple[list[Block], list[Note]]:
    """Given a second page, the whole list moves there, and the grid grows to fill the first."""
    usual, notes = worksheet.panels(sheet, frame)
    if len(usual) == 1 or not (facing := _list_alone(sheet, frame)):
        return usual, notes
    grid, notes = worksheet.panels(sheet._replace(sections=()), frame)
    return [*grid, facing], [*notes, Note("A list that does not fit under its grid faces it.")]


def _list_alone(sheet: Sheet, frame: Frame) -> Block | None:
    font, head = frame.font(sheet.lang), furniture.continued_head(sheet, frame)
    top = head.height + 36 * frame.zoom
    for size in frame.list_sizes():
        arranged = lists.arrange(
            sheet.sections, font, frame.width / size, (frame.height - top) / size
        )
        if not arranged.rest:
            pen = Pen(frame.width, font)
            pen.place(0, 8 * frame.zoom, head)
            pen.place(0, top, lists.draw(arranged, font, size, frame.width, frame.width)[0])
            return pen.block(frame.height)
    return None
