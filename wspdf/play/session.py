"""One puzzle being played: its latest state, the way back, and saving after each change."""

from collections import deque
from collections.abc import Callable
from pathlib import PurePath

from wspdf.core.diagnostics import Note, WspdfError
from wspdf.core.puzzle import Puzzle
from wspdf.play.crossword import Crossword
from wspdf.play.game import Game
from wspdf.play.progress import Progress
from wspdf.play.text import safe

OpenPuzzle = Callable[[str], tuple[Puzzle, tuple[Note, ...]]]

_UNDO_STEPS = 1_000


class Session:
    def __init__(self, puzzle: Puzzle, notes: tuple[Note, ...] = ()) -> None:
        self.crossword = Crossword(puzzle)
        self._progress = Progress(self.crossword)
        self.game, trouble = self._progress.resume()
        self.resumed = self.game.letters != Game.new(self.crossword).letters
        self._warnings = [safe(str(note)) for note in (*notes, trouble) if note]
        self._history: deque[Game] = deque(maxlen=_UNDO_STEPS)
        self._failing = False

    @classmethod
    def open(cls, path: str, open_puzzle: OpenPuzzle) -> "Session":
        puzzle, notes = open_puzzle(path)
        try:
            return cls(puzzle._replace(title=puzzle.title or PurePath(path).stem), notes)
        except WspdfError as error:
            raise error.at(path) from None

    @property
    def is_saved(self) -> bool:
        return not (self._failing or self._progress.protected)

    def take_warnings(self) -> list[str]:
        """The warnings that have not been shown yet."""
        warnings, self._warnings = self._warnings, []
        return warnings

    def update(self, game: Game) -> None:
        before, self.game = self.game, game
        if game.letters != before.letters:
            self._history.append(before)
        if (game.letters, game.marked) != (before.letters, before.marked):
            self._save()

    def undo(self) -> bool:
        """Take back the last change of letters, if there is one."""
        if not self._history:
            return False
        self.game = self._history.pop()
        self._save()
        return True

    def _save(self) -> None:
        if self._progress.protected:
            return
        try:
            self._progress.save(self.game)
        except WspdfError as error:
            if not self._failing:
                self._warnings.append(safe(str(error)))
            self._failing = True
        else:
            self._failing = False
