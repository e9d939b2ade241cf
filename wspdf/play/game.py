"""The state of a game. It is never changed: every move returns a new one."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from wspdf.core.alphabet import graphemes
from wspdf.core.diagnostics import WspdfError, quote
from wspdf.core.puzzle import STEPS, Cell
from wspdf.play.crossword import Crossword, Word
from wspdf.play.text import counted


@dataclass(frozen=True)
class Game:
    crossword: Crossword
    letters: Mapping[Cell, str]
    """The squares that are not empty, given letters included."""
    word: Word
    cursor: Cell
    revealed: frozenset[Cell] = frozenset()
    marked: frozenset[Cell] = frozenset()
    """Letters that a check found wrong, until they change."""
    typed: Cell | None = None
    """The square just typed in, which an accent or a vowel sign would join."""

    @classmethod
    def new(cls, crossword: Crossword) -> "Game":
        given = {
            cell: answer for cell, answer in crossword.answers.items() if cell in crossword.given
        }
        return cls(crossword, given, crossword.words[0], crossword.words[0].path[0])

    # Reading.

    def written(self, word: Word) -> tuple[str, ...]:
        return tuple(self.letters.get(cell, "") for cell in word.path)

    def is_filled(self, word: Word) -> bool:
        return all(cell in self.letters for cell in word.path)

    def is_solved(self, word: Word) -> bool:
        return self.is_filled(word) and self.mistakes.isdisjoint(word.path)

    @property
    def is_full(self) -> bool:
        return len(self.letters) == len(self.crossword.answers)

    @property
    def is_finished(self) -> bool:
        return self.is_full and not self.mistakes

    @cached_property
    def mistakes(self) -> frozenset[Cell]:
        crossword = self.crossword
        # Another author's fill-in puzzle may have a second solution, which is as good.
        if self.is_full and all(
            (self.written(word) == crossword.answer(word)) for word in crossword.words if word.clue
        ):
            fitted = Counter(map(self.written, crossword.bank))
            if fitted == Counter(map(crossword.answer, crossword.bank)):
                return frozenset()
        return frozenset(c for c, letter in self.letters.items() if letter != crossword.answers[c])

    @cached_property
    def used(self) -> frozenset[Word]:
        """The words of the bank that stand in the grid, in the right place or not."""
        standing = set(map(self.written, self.crossword.bank))
        return frozenset(
            word for word in self.crossword.bank if self.crossword.answer(word) in standing
        )

    def crossing(self, word: Word, cell: Cell) -> list[Word]:
        return [other for other in self.crossword.through[cell] if other != word]

    # Moving.

    def select(self, word: Word, cursor: Cell | None = None) -> "Game":
        return replace(self, word=word, cursor=cursor or word.path[0], typed=None)

    def go_to(self, cell: Cell, way: str = "") -> "Game":
        """To a square, facing this way or the present one, if a word there does."""
        if cell not in self.crossword.through:
            return self
        words = self.crossword.through[cell]
        return self.select(min(words, key=lambda word: word.way != (way or self.word.way)), cell)

    def move(self, direction: str) -> "Game":
        """To the next square in a direction, over any gaps."""
        (row, col), (down, right) = self.cursor, STEPS[direction]
        for i in range(1, max(self.crossword.rows, self.crossword.cols)):
            if (cell := (row + i * down, col + i * right)) in self.crossword.through:
                return self.go_to(cell, "down" if down else "across")
        return self

    def turn(self) -> "Game":
        others = self.crossing(self.word, self.cursor)
        return self.select(others[0], self.cursor) if others else self

    def next_word(self, step: int = 1) -> "Game":
        words = self.crossword.words
        return self.select(words[(words.index(self.word) + step) % len(words)])

    def _along(self, step: int) -> "Game":
        path = self.word.path
        at = min(max(path.index(self.cursor) + step, 0), len(path) - 1)
        return self.select(self.word, path[at])

    # Writing.

    def _put(self, wanted: Mapping[Cell, str]) -> "Game":
        """With these squares changed, given ones apart. An empty string erases."""
        changes = {
            cell: letter
            for cell, letter in wanted.items()
            if cell not in self.crossword.given and letter != self.letters.get(cell, "")
        }
        return replace(
            self,
            letters={cell: text for cell, text in {**self.letters, **changes}.items() if text},
            revealed=self.revealed.difference(changes),
            marked=self.marked.difference(changes),
            typed=None,
        )

    def type(self, text: str) -> "Game":
        """Letters from the cursor on, stopping at the end of the word."""
        game = self
        for char in text:
            if game.typed and game._joins(game.typed, char):
                joined = game.letters[game.typed] + char
                letter = "".join(self.crossword.spell(joined)) or joined
                game = replace(game._put({game.typed: letter}), typed=game.typed)
                continue
            for letter in self.crossword.spell(char):
                game = replace(game._put({game.cursor: letter})._along(1), typed=game.cursor)
        return game

    def _joins(self, cell: Cell, char: str) -> bool:
        """Whether it belongs in the square just typed in: an accent, or the j of a Dutch ij."""
        joined = self.letters[cell] + char
        return len(graphemes(joined)) == 1 or joined.upper() == self.crossword.answers[cell] == "IJ"

    def type_rebus(self, text: str) -> "Game":
        """Several letters in the one square."""
        return self._put({self.cursor: "".join(self.crossword.spell(text))})._along(1)

    def write(self, word: Word, text: str) -> "Game":
        """A whole answer, unless its length is wrong or it contradicts a letter known for sure."""
        letters = self.crossword.spell(text)
        sizes = [self.crossword.size(cell) for cell in word.path]
        if len(letters) != sum(sizes):
            squares = f" in {counted(len(sizes), 'square')}" if sum(sizes) > len(sizes) else ""
            raise WspdfError(
                f"{word.name} needs {counted(sum(sizes), 'letter')}{squares}, "
                f"and {quote(text)} has {len(letters)}.",
                code="wrong-length",
            )
        rest = iter(letters)
        wanted = {c: "".join(islice(rest, n)) for c, n in zip(word.path, sizes, strict=True)}
        for number, (cell, letter) in enumerate(wanted.items(), 1):
            solved = [other.name for other in self.crossing(word, cell) if self.is_solved(other)]
            if (solved or cell in self.crossword.given) and letter != self.letters[cell]:
                reason = f"from {solved[0]}, which is solved" if solved else "which is given"
                raise WspdfError(
                    f"{quote(text)} does not fit {word.name}: "
                    f"square {number} is {self.letters[cell]}, {reason}.",
                    code="clash",
                )
        return self._put(wanted).select(word)

    def erase(self, word: Word) -> "Game":
        """Empty a word, but for the letters that answered crossing words use."""
        free = (c for c in word.path if not any(map(self.is_filled, self.crossing(word, c))))
        return self._put(dict.fromkeys(free, "")).select(word)

    def delete(self) -> "Game":
        return self._put({self.cursor: ""})

    def backspace(self) -> "Game":
        if self.cursor in self.letters and self.cursor not in self.crossword.given:
            return self.delete()
        return self._along(-1).delete()

    def check(self, cells: Iterable[Cell]) -> "Game":
        return replace(self, marked=self.marked | self.mistakes.intersection(cells))

    def reveal(self, cells: Iterable[Cell]) -> "Game":
        unknown = [cell for cell in cells if cell not in self.letters or cell in self.mistakes]
        game = self._put({cell: self.crossword.answers[cell] for cell in unknown})
        return replace(game, revealed=game.revealed.union(unknown))
