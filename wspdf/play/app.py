"""The full-screen mode: what each key and click does, and the bars round the grid."""

from collections.abc import Callable, Collection
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from wspdf.core.puzzle import Cell
from wspdf.play import messages
from wspdf.play.cluelist import ClueList, WordBank, WordLines
from wspdf.play.dialogs import Notice, Question
from wspdf.play.game import Game
from wspdf.play.session import OpenPuzzle, Session
from wspdf.play.squares import Squares
from wspdf.play.text import counted, typed_path

HELP = """\
Arrows, mouse       Move. Click a clue to go to it.
Space               Turn between across and down
Tab, Shift+Tab      Next clue, previous clue
Home, End           First or last square of the word
Backspace, Delete   Erase a letter
Ctrl+W              Erase the word, but not answered crossings
Ctrl+Z              Undo
Ctrl+E, Insert      Put several letters in one square
Ctrl+K              Check a letter, a word or all
Ctrl+R              Reveal a letter, a word or all
Ctrl+N              Empty the grid
Ctrl+O              Open another file
Ctrl+Q              Quit. Progress is saved as you go.

Wrong letters are red, revealed ones purple, given ones green."""

_MOVES: dict[str, Callable[[Game], Game]] = {
    "up": lambda game: game.move("U"),
    "down": lambda game: game.move("D"),
    "left": lambda game: game.move("L"),
    "right": lambda game: game.move("R"),
    "space": Game.turn,
    "tab": Game.next_word,
    "enter": Game.next_word,
    "shift+tab": lambda game: game.next_word(-1),
    "home": lambda game: game.select(game.word),
    "end": lambda game: game.select(game.word, game.word.path[-1]),
    "backspace": Game.backspace,
    "delete": Game.delete,
    "ctrl+w": lambda game: game.erase(game.word),
}
_ACTIONS = {
    "ctrl+z": "undo",
    "ctrl+e": "rebus",
    "insert": "rebus",
    "ctrl+k": "offer('Check')",
    "ctrl+r": "offer('Reveal')",
    "ctrl+n": "restart",
    "ctrl+o": "open",
    "f1": "help",
    "question_mark": "help",
}


def _buttons(*buttons: tuple[str, str, str]) -> str:
    return "  ".join(f"[b #afd7ff]{key}[/] [@click=app.{do}]{text}[/]" for key, text, do in buttons)


_KEYS = _buttons(
    ("F1", "Help", "help"),
    ("Ctrl+K", "Check", "offer('Check')"),
    ("Ctrl+R", "Reveal", "offer('Reveal')"),
    ("Ctrl+Z", "Undo", "undo"),
    ("Ctrl+O", "Open", "open"),
    ("Ctrl+Q", "Quit", "quit"),
)
_SCOPES = _buttons(
    ("L", "Letter", "choose('l')"),
    ("W", "Word", "choose('w')"),
    ("A", "All", "choose('a')"),
    ("Esc", "Cancel", "choose('escape')"),
)


class PlayApp(App[None]):
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q,ctrl+c", "quit", priority=True)]

    def __init__(self, session: Session, open_puzzle: OpenPuzzle) -> None:
        super().__init__()
        self.session = session
        self._open_puzzle = open_puzzle
        self._offered = ""
        """``Check`` or ``Reveal``, while the next key chooses how much."""

    @property
    def game(self) -> Game:
        return self.session.game

    def compose(self) -> ComposeResult:
        with Horizontal(id="top"):
            yield Static(id="title", markup=False)
            yield Static(id="score")
        yield Static(id="clue")
        with Horizontal(id="middle"):
            yield Squares(self.game)
            with Vertical(id="lists"):
                yield ClueList(self.game, "across")
                yield ClueList(self.game, "down")
                yield WordBank(self.game)
        yield Static(id="status")
        yield Static(_KEYS, id="keys")

    def on_mount(self) -> None:
        self._welcome()

    # Showing.

    def _welcome(self) -> None:
        crossword = self.session.crossword
        for view in self.query(WordLines):
            view.show(self.game)
            unclued = isinstance(view, ClueList) and len(crossword.bank) == len(crossword.words)
            view.display = bool(view.items()) and not unclued
        if self.game.is_finished:
            self._show("You have finished this puzzle. Ctrl+N empties the grid.")
        elif crossword.has_rebus:
            self._show("Some squares hold several letters: press Ctrl+E to type them.")
        elif self.session.resumed:
            self._show("Your saved progress is back.")
        else:
            self._show("Type to answer. Space turns, and Tab goes to the next clue.")
        if crossword.puzzle.intro.strip() and not self.session.resumed:
            self.push_screen(Notice("About this puzzle", "\n".join(messages.about(crossword))))

    def _show(self, status: str = "") -> None:
        game, words = self.game, self.game.crossword.words
        self._offered = ""
        score = f"{sum(map(game.is_filled, words))} of {len(words)} filled"
        score = "Finished" if game.is_finished else score
        clue = Text.assemble(
            (game.word.name, "bold #ffd700"),
            f"  {game.word.prompt}  ",
            (messages.pattern(game, game.word).replace(" ", "\xa0"), "#afd7ff"),
        )
        self.query_one("#title", Static).update(game.crossword.title)
        self.query_one("#score", Static).update(
            score + " (not saved)" * (not self.session.is_saved)
        )
        self.query_one("#clue", Static).update(clue)
        self.query_one("#status", Static).update(Text(status))
        self.query_one(Squares).show(game)
        for view in self.query(WordLines):
            view.show(game)
        if warnings := self.session.take_warnings():
            self.push_screen(Notice("Warning", "\n\n".join(warnings)))

    def _play(self, game: Game, status: str = "") -> None:
        before = self.game
        self.session.update(game)
        if game.is_full and game.mistakes and not status:
            status = "The grid is full, but not all of it is right. Ctrl+K checks it."
        self._show(status)
        if game.is_finished and not before.is_finished:
            self.push_screen(Notice("Finished", messages.finish(game)))

    # Keys and clicks.

    async def on_event(self, event: events.Event) -> None:
        # Taken here, before any widget's queue, so that fast typing stays in order with commands.
        typing = isinstance(event, events.Key | events.Paste) and not event.is_forwarded
        if not typing or len(self.screen_stack) != 1:
            await super().on_event(event)
        elif isinstance(event, events.Paste):
            self._paste(event.text)
        elif isinstance(event, events.Key) and not await self._take(event):
            await super().on_event(event)

    async def _take(self, event: events.Key) -> bool:
        if event.key in _ACTIONS:
            await self.run_action(_ACTIONS[event.key])
        elif self._offered and event.key not in ("ctrl+q", "ctrl+c"):
            self.action_choose(event.key.lower())
        elif event.key in _MOVES:
            self._play(_MOVES[event.key](self.game))
        elif event.is_printable and event.character:
            self._type(event.character)
        else:
            return False
        return True

    def _type(self, text: str) -> None:
        game = self.game
        letters = game.crossword.spell(text)
        clash = (
            game.cursor in game.crossword.given
            and letters
            and letters[0] != game.letters[game.cursor]
        )
        self._play(game.type(text), "That square's letter is given." if clash else "")

    def _paste(self, text: str) -> None:
        game = self.game
        ahead = game.word.path[game.word.path.index(game.cursor) :]
        room = len(ahead) + sum(game.crossword.answers[cell] == "IJ" for cell in ahead)
        if (length := len(game.crossword.spell(text))) > room:
            self._show(f"Not pasted: {length} letters, and room for {room}.")
        else:
            self._type(text)

    def on_squares_clicked(self, event: Squares.Clicked) -> None:
        game = self.game
        self._play(game.turn() if event.cell == game.cursor else game.go_to(event.cell))

    def on_clue_list_chosen(self, event: ClueList.Chosen) -> None:
        self._play(self.game.select(event.word))

    # Commands.

    def action_offer(self, verb: str) -> None:
        self._offered = verb
        self.query_one("#status", Static).update(f"[b]{verb} what?[/]  {_SCOPES}")

    def action_choose(self, key: str) -> None:
        game = self.game
        scopes: dict[str, Collection[Cell]] = {
            "l": [game.cursor],
            "w": game.word.path,
            "a": game.crossword.through,
        }
        if key not in scopes:
            self._show()
        elif self._offered == "Reveal":
            self._play(game.reveal(scopes[key]))
        else:
            self._check(scopes[key])

    def _check(self, cells: Collection[Cell]) -> None:
        game = self.game
        if wrong := game.mistakes.intersection(cells):
            status = f"{counted(len(wrong), 'wrong letter')}.{messages.accents(game, cells)}"
        elif any(cell in game.letters for cell in cells):
            status = "No wrong letters."
        else:
            status = "Nothing is written there yet."
        self._play(game.check(cells), status)

    def action_undo(self) -> None:
        self._show("Undone." if self.session.undo() else "Nothing to undo.")

    def action_restart(self) -> None:
        self._play(Game.new(self.game.crossword), "The grid is empty. Ctrl+Z brings it back.")

    async def action_help(self) -> None:
        await self.push_screen(
            Notice("Help", "\n\n".join([HELP, *messages.about(self.game.crossword)]))
        )

    async def action_rebus(self) -> None:
        if self.game.cursor in self.game.crossword.given:
            self._show("That square's letter is given.")
            return

        def accept(text: str) -> None:
            self.call_later(self._play, self.game.type_rebus(text))

        await self.push_screen(Question("Several letters", "What does this square hold?", accept))

    async def action_open(self) -> None:
        def accept(path: str) -> None:
            self.session = Session.open(typed_path(path), self._open_puzzle)
            self.call_later(self._welcome)

        await self.push_screen(
            Question("Open", "Name a crossword: a colon file, .json, .ipuz or .puz.", accept)
        )
