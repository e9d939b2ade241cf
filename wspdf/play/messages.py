"""What both modes say about a game."""

from collections.abc import Iterable

from wspdf.core.alphabet import plain
from wspdf.core.puzzle import Cell
from wspdf.play.crossword import Crossword, Word
from wspdf.play.game import Game
from wspdf.play.text import counted, safe


def about(crossword: Crossword) -> list[str]:
    """The author, the copyright and the author's note, where the puzzle has them."""
    puzzle = crossword.puzzle
    return [safe(text) for text in (puzzle.author, puzzle.copyright, puzzle.intro) if text.strip()]


def pattern(game: Game, word: Word) -> str:
    return safe(" ".join(letter or "_" for letter in game.written(word)))


def accents(game: Game, cells: Iterable[Cell]) -> str:
    """A hint, with a space before it, where every mistake in these squares is only an accent."""
    wrong, lang = game.mistakes.intersection(cells), game.crossword.puzzle.lang
    close = all(
        plain(game.letters[c], lang) == plain(game.crossword.answers[c], lang) for c in wrong
    )
    return " Look at the accents." if wrong and close else ""


def finish(game: Game) -> str:
    if not game.revealed:
        return "Finished! You solved the whole puzzle. Well done!"
    return (
        f"Finished! The puzzle is complete, with {counted(len(game.revealed), 'square')} revealed."
    )
