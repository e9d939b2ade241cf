"""A list beside the grid: the clues of one direction, or the words of a fill-in puzzle."""

from rich.style import Style
from rich.text import Text
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from wspdf.play.crossword import Word
from wspdf.play.game import Game

_CURRENT = Style(color="#000000", bgcolor="#afd7ff")
_CROSSING = Style(bgcolor="#444444")
_DONE = Style(color="#949494")


class WordLines(ScrollView, can_focus=False):
    """Words in wrapped lines, each after a label."""

    def __init__(self, game: Game, title: str) -> None:
        super().__init__()
        self.game = game
        self.border_title = title
        self._rows: list[tuple[Word, Text]] = []

    def items(self) -> list[tuple[Word, str, str]]:
        """Each word with its label and its text."""
        raise NotImplementedError

    def style_of(self, word: Word) -> Style:
        raise NotImplementedError

    def leads(self, word: Word) -> bool:
        """Whether the list should scroll to this word."""
        raise NotImplementedError

    def show(self, game: Game) -> None:
        another, self.game = game.crossword is not self.game.crossword, game
        if another:
            self.on_resize()
        self._follow()
        self.refresh()

    def on_resize(self) -> None:
        items = self.items()
        indent = max((len(label) for _, label, _ in items), default=0) + 1
        width = max(self.scrollable_content_region.width - indent - 1, 4)
        self._rows = [
            (word, Text.assemble((("" if i else label).rjust(indent), "bold"), " ", line))
            for word, label, text in items
            for i, line in enumerate(Text(text).wrap(self.app.console, width))
        ]
        self.virtual_size = Size(1, len(self._rows))
        self.call_after_refresh(self._follow)

    def _follow(self) -> None:
        if lines := [y for y, (word, _) in enumerate(self._rows) if self.leads(word)]:
            height = min(len(lines), self.size.height)
            self.scroll_to_region(Region(0, lines[0], 1, height), animate=False, immediate=True)

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        if y >= len(self._rows):
            return Strip.blank(self.size.width, self.rich_style)
        word, text = self._rows[y]
        style = self.rich_style + self.style_of(word)
        strip = Strip(text.render(self.app.console)).apply_style(style)
        return strip.crop_extend(0, self.size.width, style)


class ClueList(WordLines):
    class Chosen(Message):
        def __init__(self, word: Word) -> None:
            super().__init__()
            self.word = word

    def __init__(self, game: Game, way: str) -> None:
        super().__init__(game, way.title())
        self.way = way

    def items(self) -> list[tuple[Word, str, str]]:
        return [(w, w.label, w.prompt) for w in self.game.crossword.words if w.way == self.way]

    def style_of(self, word: Word) -> Style:
        if word == self.game.word:
            return _CURRENT
        if self.leads(word):
            return _CROSSING
        return _DONE if self.game.is_filled(word) else Style()

    def leads(self, word: Word) -> bool:
        return self.game.cursor in word.path

    def on_click(self, event: events.Click) -> None:
        spot = event.get_content_offset(self)
        if spot is not None and (y := spot.y + self.scroll_offset.y) < len(self._rows):
            self.post_message(self.Chosen(self._rows[y][0]))


class WordBank(WordLines):
    def __init__(self, game: Game) -> None:
        super().__init__(game, "Words to fit")

    def items(self) -> list[tuple[Word, str, str]]:
        return [(word, f"({len(word.path)})", word.text) for word in self.game.crossword.bank]

    def style_of(self, word: Word) -> Style:
        if word in self.game.used:
            return _DONE + Style(strike=True)
        return _CROSSING if self.leads(word) else Style()

    def leads(self, word: Word) -> bool:
        return not self.game.word.clue and len(word.path) == len(self.game.word.path)
