"""A game as lines of plain text. All but the puzzle's own words is ASCII."""

from itertools import groupby

from rich.cells import cell_len

from wspdf.core.puzzle import Cell
from wspdf.play import messages
from wspdf.play.crossword import Word
from wspdf.play.game import Game
from wspdf.play.text import counted, pinned


def grid(game: Game) -> list[str]:
    """A line for each row. A square is its number, then its letter or ``_``; a gap is ``.``.

    A bar is ``|`` after a square, or ``---`` on a line below it.
    """
    crossword = game.crossword
    rows = [[_square(game, (r, c)) for c in range(crossword.cols)] for r in range(crossword.rows)]
    widths = [max(3, *map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines: list[str] = []
    for r, row in enumerate(rows):
        squares = under = ""
        for c, (text, width) in enumerate(zip(row, widths, strict=True)):
            side = "|" if crossword.has_bar((r, c), "R") else " "
            squares += " " * (width - cell_len(text)) + text + side
            under += ("-" if crossword.has_bar((r, c), "D") else " ") * width + " "
        lines += filter(None, (squares.rstrip(), under.rstrip()))
    return lines


def _square(game: Game, cell: Cell) -> str:
    if cell not in game.crossword.answers:
        return "."
    label, letter = game.crossword.labels.get(cell, ""), pinned(game.letters.get(cell, "_"))
    if cell in game.crossword.circled:
        return f"{label}({letter})"
    return f"{label}:{letter}" if label and letter[:1].isdigit() else label + letter


def clue(game: Game, word: Word) -> str:
    line = f"{word.name}: {word.prompt}"
    if any(game.written(word)):
        line += f"  {messages.pattern(game, word)}"
    return f"{line}  (solved)" if game.is_solved(word) else line


def clues(game: Game) -> list[str]:
    lines = []
    for way, words in groupby(game.crossword.words, key=lambda word: word.way):
        lines += ["", way.title(), *(clue(game, word) for word in words)]
    if game.crossword.bank:
        lines += ["", "Words to fit"]
    for length, words in groupby(game.crossword.bank, key=lambda word: len(word.path)):
        texts = (f"{word.text} (used)" if word in game.used else word.text for word in words)
        lines.append(f"{counted(length, 'letter')}: {', '.join(texts)}")
    return lines


def score(game: Game) -> str:
    words = game.crossword.words
    return f"{sum(map(game.is_solved, words))} of {len(words)} solved."
