"""The line-by-line mode, for screen readers and pipes."""

import re
from collections.abc import Callable

from wspdf.core.diagnostics import WspdfError, quote, suggestion
from wspdf.play import console, listing, messages
from wspdf.play.crossword import Word
from wspdf.play.game import Game
from wspdf.play.session import OpenPuzzle, Session
from wspdf.play.text import safe, typed_path

HELP = """\
write 12 across WORD   Answer a clue. "12a WORD" is short for it.
erase 12 across        Empty a word, but for the letters of answered crossing words.
show                   The grid and the clues.
show 12 across         One clue and its letters. Also: show grid, show clues.
check                  Name the words with wrong letters. Also: check 12 across.
reveal 12 across       Give away a word. Also: reveal 12 across letter, reveal all.
undo                   Take back the last change.
restart                Empty the grid.
open FILE              Play another puzzle.
help                   These commands.
quit                   Stop. Progress is saved as you go.
The direction can be left out where a number has only one.
In the grid, _ is an empty square and a dot is a gap."""

_QUIT = ("quit", "exit", "q")
_WAYS = {"across": "across", "a": "across", "down": "down", "d": "down"}
_REFERENCE = re.compile(
    r"0*(\d+(?:\.\d+)?)\.?(?:[\s-]*(across|down|a|d)(?!\S))?\s*(.*)", re.I | re.A
)


def open_or_ask(path: str, open_puzzle: OpenPuzzle) -> Session | None:
    """Open a file, and ask for another for as long as that fails. None if the user gives up."""
    while True:
        try:
            if path:
                return Session.open(path, open_puzzle)
        except WspdfError as error:
            console.warn(error)
        try:
            line = console.ask("Crossword file to open (or quit): ")
        except EOFError:
            return None
        if line.lower() in _QUIT:
            return None
        path = typed_path(re.sub(r"(?i)^open\s+", "", line))


class Dialogue:
    def __init__(self, session: Session, open_puzzle: OpenPuzzle) -> None:
        self.session = session
        self._open_puzzle = open_puzzle
        self._commands: dict[str, Callable[[str], None]] = {
            "write": self._write,
            "erase": self._erase,
            "show": self._show,
            "check": self._check,
            "reveal": self._reveal,
            "undo": self._undo,
            "restart": self._restart,
            "open": self._open,
            "help": lambda _: print(HELP),
        }

    @property
    def game(self) -> Game:
        return self.session.game

    def run(self) -> None:
        """Take commands until ``quit`` or the end of the input."""
        self._welcome()
        try:
            while (line := console.ask("> ")).lower() not in _QUIT:
                try:
                    self._obey(line)
                except WspdfError as error:
                    print(safe(str(error)))
                self._warn()
        except EOFError:
            return

    def _obey(self, line: str) -> None:
        if not line:
            return
        first = line.split()[0]
        name = "help" if first == "?" else first.lower()
        if name in self._commands:
            self._commands[name](line[len(first) :].strip())
        elif match := _REFERENCE.fullmatch(line):
            (self._write if match[3] else self._show)(line)
        else:
            hint = suggestion(name, [*self._commands, "quit"]) or "Type help for the commands."
            raise WspdfError(f"There is no command {quote(first)}.", hint, code="command")

    def _welcome(self) -> None:
        crossword = self.session.crossword
        print(crossword.title, *messages.about(crossword), "", sep="\n")
        self._show("")
        if crossword.bars:
            print("A bar, shown as | or ---, ends a word.")
        if crossword.has_rebus:
            print("Some squares hold several letters. Write those answers out in full.")
        if self.game.is_finished:
            print("You have finished this puzzle. Type restart to play it again.")
        elif self.session.resumed:
            print("Your saved progress is back.")
        print(f'Type "write {crossword.words[0].name} WORD" to answer, or "help".')
        self._warn()

    def _warn(self) -> None:
        for warning in self.session.take_warnings():
            console.warn(f"Warning: {warning}")

    def _find(self, text: str, command: str, *endings: str) -> tuple[Word, str]:
        """The word that the text starts by naming, and the rest, which is one of any endings."""
        words = self.session.crossword.words
        match = _REFERENCE.fullmatch(text)
        if not match or (endings and match[3].lower() not in endings):
            example = f"{command} {words[0].name}{'' if endings else ' WORD'}"
            raise WspdfError(
                "Name a clue by its number.", f"For example: {example}", code="command"
            )
        label, way, rest = match[1], match[2] or "", match[3]
        found = {word.way: word for word in words if word.label == label}
        if not found:
            raise WspdfError(
                f"There is no clue {quote(label)}.", "Type show to see the clues.", code="command"
            )
        # In "write 3 down", DOWN is the answer if 3 can only be a word across of that length.
        only = next(iter(found.values()))
        opposed = way and _WAYS.get(way.lower()) not in found
        if opposed and not endings and not rest and len(only.path) == len(way):
            return only, way
        if not way and len(found) > 1:
            way = self._ask(f"{label} across or {label} down? ")
            if way.lower() not in _WAYS:
                raise WspdfError("That is not across or down, so nothing was done.", code="command")
        wanted = _WAYS[way.lower()] if way else only.way
        if wanted not in found:
            raise WspdfError(f"There is no {label} {wanted}, only {only.name}.", code="command")
        return found[wanted], rest

    def _ask(self, question: str) -> str:
        answer = console.ask(question)
        if answer.lower() == "quit":
            raise EOFError
        return answer

    def _change(self, game: Game, message: str) -> None:
        newly_finished = game.is_finished and not self.game.is_finished
        self.session.update(game)
        print(message, listing.score(game))
        if newly_finished:
            print(messages.finish(game))

    def _write(self, text: str) -> None:
        word, answer = self._find(text, "write")
        if not answer:
            print(listing.clue(self.game, word))
            answer = console.ask("Answer: ")
        before, game = self.game, self.game.write(word, answer)
        if game.is_solved(word):
            message = f"Right: {word.name} is solved."
        else:
            message = f"Written, but {word.name} is not right yet."
            message += messages.accents(game, word.path)
        for cell in word.path:
            for other in filter(before.is_filled, game.crossing(word, cell)):
                if game.letters[cell] != before.letters[cell]:
                    message += f" {other.name} is now {messages.pattern(game, other)}."
        self._change(game, message)

    def _erase(self, text: str) -> None:
        word, _ = self._find(text, "erase", "")
        game = self.game.erase(word)
        kept = f" Given and crossing letters stay: {messages.pattern(game, word)}."
        self._change(game, f"Erased {word.name}.{kept if any(game.written(word)) else ''}")

    def _show(self, text: str) -> None:
        if text.lower() not in ("", "all", "grid", "clues"):
            print(listing.clue(self.game, self._find(text, "show", "")[0]))
            return
        grid = [] if text.lower() == "clues" else listing.grid(self.game)
        clues = [] if text.lower() == "grid" else listing.clues(self.game)
        print(*grid, *clues, "", listing.score(self.game), sep="\n")

    def _check(self, text: str) -> None:
        game, everything = self.game, text.lower() in ("", "all")
        words = game.crossword.words if everything else (self._find(text, "check", "")[0],)
        wrong = [word for word in words if game.mistakes.intersection(word.path)]
        for word in wrong:
            places = [str(i) for i, cell in enumerate(word.path, 1) if cell in game.mistakes]
            squares = f"square{'s' * (len(places) > 1)} {', '.join(places)}"
            print(f"{word.name} is wrong in {squares}.{messages.accents(game, word.path)}")
        if not wrong:
            print("No wrong letters.")
        print(messages.finish(game) if game.is_finished else listing.score(game))
        self.session.update(game.check(cell for word in wrong for cell in word.path))

    def _reveal(self, text: str) -> None:
        game = self.game
        if text.lower() == "all":
            game = game.reveal(game.crossword.through)
            print(*listing.grid(game), sep="\n")
            self._change(game, "Every answer is revealed.")
            return
        word, one_letter = self._find(text, "reveal", "", "letter")
        unknown = [cell for cell in word.path if cell not in game.letters or cell in game.mistakes]
        game = game.reveal(unknown[:1] if one_letter else unknown)
        self._change(game, f"{word.name} is {messages.pattern(game, word)}.")

    def _undo(self, _: str) -> None:
        print("Undone." if self.session.undo() else "Nothing to undo.", listing.score(self.game))

    def _restart(self, text: str) -> None:
        if text:
            raise WspdfError(
                "restart empties the whole grid.", "Type it alone, or use erase.", code="command"
            )
        self._change(
            Game.new(self.session.crossword), "The grid is empty. Type undo to get it back."
        )

    def _open(self, text: str) -> None:
        while path := text or self._ask("Crossword file to open (Enter to go back): "):
            if not text and path.split()[0].lower() in self._commands:
                self._obey(path)
                return
            try:
                self.session = Session.open(typed_path(path), self._open_puzzle)
            except WspdfError as error:
                console.warn(error)
                text = ""
            else:
                self._welcome()
                return
