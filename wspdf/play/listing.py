"""A game as lines of plain text. All but the puzzle's own words is ASCII."""

from itertools import groupby

from rich.cells import cell_len

from wspdf.core.puzzle import Cell
from wspdf.play import remarks
from wspdf.play.board import Word
from wspdf.play.game import Game
from wspdf.play.text import counted, pinned


def grid(game: Game) -> list[str]:
    """A line for each row. A square is its number, then its letter or ``_``; a gap is ``.``."""
    board = game.board
    rows = [[_square(game, (r, c)) for c in range(board.cols)] for r in range(board.rows)]
    widths = [max(3, *map(cell_len, column)) for column in zip(*rows, strict=True)]
    return [
        " ".join(
            " " * (width - cell_len(text)) + text for text, width in zip(row, widths, strict=True)
        )
        for row in rows
    ]


def _square(game: Game, cell: Cell) -> str:
    if cell not in game.board.answers:
        return "."
    label, letter = game.board.labels.get(cell, ""), pinned(game.letters.get(cell, "_"))
    if cell in game.board.circled:
        return f"{label}({letter})"
    return f"{label}:{letter}" if label and letter[:1].isdigit() else label + letter


def clue(game: Game, word: Word) -> str:
    line = f"{word.name}: {word.prompt}"
    if any(game.written(word)):
        line += f"  {remarks.pattern(game, word)}"
    return f"{line}  (solved)" if game.is_solved(word) else line


def clues(game: Game) -> list[str]:
    lines = []
    for way, words in groupby(game.board.words, key=lambda word: word.way):
        lines += ["", way.title(), *(clue(game, word) for word in words)]
    if game.board.bank:
        lines += ["", "Words to fit"]
    for length, words in groupby(game.board.bank, key=lambda word: len(word.path)):
        texts = (f"{word.text} (used)" if word in game.used else word.text for word in words)
        lines.append(f"{counted(length, 'letter')}: {', '.join(texts)}")
    return lines


def score(game: Game) -> str:
    words = game.board.words
    return f"{sum(map(game.is_solved, words))} of {len(words)} solved."
