"""Keeping a game between runs: one file for each puzzle, in the user's data folder."""

import hashlib
import json
import os
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

import platformdirs

from wspdf.core.diagnostics import Note, Rank, WspdfError
from wspdf.core.files import read_bytes, write_files
from wspdf.core.puzzle import Cell, Puzzle
from wspdf.kinds.crossword.body import body_of
from wspdf.play.crossword import Crossword
from wspdf.play.game import Game

FORMAT = "wspdf-progress"
VERSION = 1
_NOT_SAVED = "This game will not be saved."


def fingerprint(puzzle: Puzzle) -> str:
    """The same for a puzzle under any file name or title. Changing it would lose saved games."""
    entries = sorted((e.row, e.col, e.direction, e.clue or "") for e in puzzle.entries)
    content = json.dumps([puzzle.grid, entries, sorted(body_of(puzzle).given)])
    return hashlib.sha256(content.encode()).hexdigest()[:32]


class Progress:
    """The progress file of one puzzle."""

    def __init__(self, crossword: Crossword) -> None:
        self._crossword = crossword
        self._key = fingerprint(crossword.puzzle)
        folder = platformdirs.user_data_path("wspdf", appauthor=False)
        self.path = folder / "progress" / f"{self._key}.json"
        self.protected = False
        """The file holds something that we could not read, so it must not be replaced."""

    def resume(self) -> tuple[Game, Note | None]:
        """The saved game, or a new one and the reason, if there is a file that cannot be used."""
        game = Game.new(self._crossword)
        if not os.path.lexists(self.path):
            return game, None
        try:
            saved = json.loads(read_bytes(self.path))
            if saved["format"] == FORMAT and saved["version"] > VERSION:
                return game, self._protect("A newer wspdf saved this progress. Upgrade to use it.")
            return self._decode(game, saved), None
        except WspdfError as error:
            return game, self._protect(f"The saved progress cannot be opened. {error.message}")
        except (ValueError, TypeError, LookupError, RecursionError):
            return game, self._set_aside()

    def save(self, game: Game) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_files({self.path: self._encode(game)})
        except (OSError, WspdfError) as error:
            cause = (
                error.message
                if isinstance(error, WspdfError)
                else f"The folder cannot be made ({error.strerror})."
            )
            raise WspdfError(
                f"Your progress is not being saved. {cause}",
                "Check that you may write there, and that the disk has room.",
                str(self.path.parent),
                code="progress-not-saved",
            ) from None

    def _protect(self, reason: str) -> Note:
        self.protected = True
        message = f"{reason} The file is left as it is. {_NOT_SAVED}"
        return Note(message, str(self.path), code="progress-not-saved", rank=Rank.DROPPED)

    def _set_aside(self) -> Note:
        names = (Path(f"{self.path}.damaged-{n}") for n in count(1))
        kept = next(name for name in names if not os.path.lexists(name))
        try:
            self.path.rename(kept)
        except OSError:
            return self._protect("The saved progress is damaged. Delete it to save games again.")
        message = "The saved progress was damaged. It is kept here, and the puzzle starts afresh."
        return Note(message, str(kept), code="progress-damaged", rank=Rank.DROPPED)

    def _encode(self, game: Game) -> bytes:
        own = sorted(game.letters.keys() - self._crossword.given)
        saved = {
            "format": FORMAT,
            "version": VERSION,
            "puzzle": self._key,
            "title": self._crossword.title,
            "letters": [[*cell, game.letters[cell]] for cell in own],
            "revealed": sorted(game.revealed),
            "marked": sorted(game.marked),
            "cursor": [*game.cursor, game.word.way],
        }
        return json.dumps(saved).encode() + b"\n"

    def _decode(self, game: Game, saved: Any) -> Game:
        if (saved["format"], saved["version"], saved["puzzle"]) != (FORMAT, VERSION, self._key):
            raise ValueError("not this puzzle's progress")
        letters: dict[Cell, str] = {(row, col): text for row, col, text in saved["letters"]}
        revealed, marked = (frozenset(map(tuple, saved[name])) for name in ("revealed", "marked"))
        if not (
            revealed | marked
            <= letters.keys()
            <= self._crossword.through.keys() - self._crossword.given
            and all(isinstance(text, str) and text for text in letters.values())
        ):
            raise ValueError("letters that the grid cannot hold")
        row, col, way = saved["cursor"]
        game = replace(game, letters={**game.letters, **letters}, revealed=revealed, marked=marked)
        squares = (cell for cell in self._crossword.through if cell == (row, col))
        return game.go_to(next(squares, game.cursor), way)
