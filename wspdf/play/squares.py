"""The grid on the full screen."""

from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region, Size, Spacing
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from wspdf.core.puzzle import Cell
from wspdf.play.crossword import Crossword
from wspdf.play.game import Game
from wspdf.play.text import pinned

_OTHER_LINES = 5
"""Lines that the title, the clue, the status and the keys take."""
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
# Neighbours differ in shade, which parts the squares without spending room on lines.
_PAPER = ("#ffffff", "#dadada")
_IN_WORD = ("#afd7ff", "#87c3ff")
_CURSOR = "#ffd700"
_NUMBER = Style(color="#444444")
_LETTER = Style(color="#000000", bold=True)
_GIVEN = Style(color="#005f00", bold=True)
_REVEALED = Style(color="#5f00d7", italic=True)
_WRONG = Style(color="#d70000", bold=True, strike=True)


class Scale(NamedTuple):
    """The size of a square in characters, and how many of them a letter may take."""

    width: int
    height: int
    letter: int


def choose_scale(crossword: Crossword, room: Size) -> Scale:
    """The largest squares with which the whole grid fits, or else the smallest."""
    label = max(map(len, crossword.labels.values()))
    letter = min(max(map(cell_len, crossword.answers.values())), 3) or 1
    scales = (
        Scale(max(label, letter + 2, 7), 3, 5),
        Scale(max(label, letter + 2, 5), 2, 3),
        Scale(max(label, letter + 2, 4), 2, max(letter, 2)),
        Scale(max(label, 2) + letter + 1, 1, letter + 1),
        Scale(max(label, 2) + letter, 1, letter),
    )
    for scale in scales:
        scale = scale._replace(width=scale.width + bool(crossword.bars))
        if (
            scale.width * crossword.cols <= room.width
            and scale.height * crossword.rows <= room.height
        ):
            return scale
    return scale


class Squares(ScrollView, can_focus=False):
    class Clicked(Message):
        def __init__(self, cell: Cell) -> None:
            super().__init__()
            self.cell = cell

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self.scale = Scale(4, 2, 2)

    def show(self, game: Game) -> None:
        another, self.game = game.crossword is not self.game.crossword, game
        if another:
            self.on_resize()
        self._follow()
        self.refresh()

    def on_resize(self) -> None:
        crossword = self.game.crossword
        # Not this widget's height: a long clue borrows lines, and the squares must not jump.
        room = Size(self.outer_size.width, self.app.size.height - _OTHER_LINES)
        self.scale = choose_scale(crossword, room)
        self.virtual_size = Size(
            crossword.cols * self.scale.width, crossword.rows * self.scale.height
        )
        self.call_after_refresh(self._follow)

    def place(self, cell: Cell) -> Region:
        """Where a square is on the scrolling surface. A grid smaller than the view is centred."""
        width, height, _ = self.scale
        view = self.scrollable_content_region
        left = max(view.width - self.virtual_size.width, 0) // 2
        top = max(view.height - self.virtual_size.height, 0) // 2
        return Region(left + cell[1] * width, top + cell[0] * height, width, height)

    def _follow(self) -> None:
        path = self.game.word.path
        word = self.place(path[0]).union(self.place(path[-1])).grow(Spacing(1, 2, 1, 2))
        view = self.scrollable_content_region
        fits = word.width <= view.width and word.height <= view.height
        target = word if fits else self.place(self.game.cursor)
        self.scroll_to_region(target, animate=False, immediate=True, force=True)

    def on_click(self, event: events.Click) -> None:
        if (spot := event.get_content_offset(self)) is not None:
            x, y = spot + self.scroll_offset - self.place((0, 0)).offset
            self.post_message(self.Clicked((y // self.scale.height, x // self.scale.width)))

    def render_line(self, y: int) -> Strip:
        corner, left = self.place((0, 0)), self.scroll_offset.x
        row, line = divmod(y + self.scroll_offset.y - corner.y, self.scale.height)
        segments = [Segment(" " * corner.x)]
        for col in range(self.game.crossword.cols):
            segments += self._square((row, col), line)
        strip = Strip(segments).apply_style(self.rich_style)
        return strip.crop_extend(left, left + self.size.width, self.rich_style)

    def _square(self, cell: Cell, line: int) -> list[Segment]:
        game, width = self.game, self.scale.width
        if cell not in game.crossword.answers:
            return [Segment(" " * width)]
        shades = _IN_WORD if cell in game.word.path else _PAPER
        paper = Style(bgcolor=_CURSOR if cell == game.cursor else shades[sum(cell) % 2])
        bar = [Segment("▐", paper + _LETTER)] if game.crossword.has_bar(cell, "R") else []
        return self._inside(cell, line, width - len(bar), paper) + bar

    def _inside(self, cell: Cell, line: int, width: int, paper: Style) -> list[Segment]:
        game, (_, height, room) = self.game, self.scale
        label = game.crossword.labels.get(cell, "")
        if height == 1 and game.crossword.has_bar(cell, "D"):
            paper += Style(underline=True)
        letter, ink = self._letter(cell, room), paper + self._ink(cell)
        circled = cell in game.crossword.circled
        if height == 1:
            return [
                Segment(label.translate(_RAISED).rjust(width - room), paper + _NUMBER),
                Segment(letter or " ", ink + Style(underline=circled or None)),
                Segment(" " * (room - cell_len(letter or " ")), paper),
            ]
        if line == 0:
            rest = ("▀" if game.crossword.has_bar(cell, "U") else " ") * (width - len(label))
            return [Segment(label, paper + _NUMBER), Segment(rest, paper + _LETTER)]
        if line == 2:
            return [Segment(" " * width, paper)]
        before, after = "()" if circled else ("", "")
        spare = width - cell_len(letter or " ") - len(before + after)
        return [
            Segment(" " * (spare - spare // 2) + before, paper + _NUMBER),
            Segment(letter or " ", ink),
            Segment(after + " " * (spare // 2), paper + _NUMBER),
        ]

    def _letter(self, cell: Cell, room: int) -> str:
        """What does not fit is cut short here; the clue bar shows all of it."""
        letter = pinned(self.game.letters.get(cell, "_" if cell == self.game.cursor else ""))
        return letter if cell_len(letter) <= room else set_cell_size(letter, room - 1) + "…"

    def _ink(self, cell: Cell) -> Style:
        if cell in self.game.marked:
            return _WRONG
        if cell in self.game.revealed:
            return _REVEALED
        return _GIVEN if cell in self.game.crossword.given else _LETTER
