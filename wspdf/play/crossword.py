"""What does not change during a game: the squares, the numbered words and their answers."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from wspdf.core import alphabet
from wspdf.core.diagnostics import WspdfError
from wspdf.core.numbering import clue_with_lengths
from wspdf.core.puzzle import STEPS, Cell, Entry, Puzzle
from wspdf.kinds.crossword.body import bars, body_of, clue_text
from wspdf.play.text import safe


class Word(NamedTuple):
    label: str
    """The author's number. Where one names two words of a direction, the second is ``7.2``."""
    way: str
    """``across`` or ``down``."""
    path: tuple[Cell, ...]
    text: str
    clue: str
    """Empty in a fill-in puzzle."""
    prompt: str
    """The clue with its lengths."""

    @property
    def name(self) -> str:
        return f"{self.label} {self.way}"


class Crossword:
    def __init__(self, puzzle: Puzzle) -> None:
        if puzzle.kind != "crossword" or not puzzle.entries:
            raise WspdfError(
                "This is not a crossword.",
                "Make one with `wspdf crossword`.",
                code="not-a-crossword",
            )
        self.puzzle = puzzle
        self.title = safe(puzzle.title) or "Crossword"
        self.rows, self.cols = len(puzzle.grid), max(map(len, puzzle.grid))
        self.words = tuple(_words(puzzle))
        self.through: dict[Cell, list[Word]] = {}
        self.labels: dict[Cell, str] = {}
        for word in self.words:
            for cell in word.path:
                self.through.setdefault(cell, []).append(word)
            label = self.labels.setdefault(word.path[0], word.label)
            if label != word.label:
                self.labels[word.path[0]] = f"{label}/{word.label}"

        written = {
            (r, c): text for r, row in enumerate(puzzle.grid) for c, text in enumerate(row) if text
        }
        # French is spelt with O and E, but a saved puzzle may have Œ in one square.
        has_ligature = puzzle.lang == "fr" and not {"Œ", "Æ"}.isdisjoint(written.values())
        self._lang = "en" if has_ligature else puzzle.lang
        written = {cell: text.replace("Ĳ", "IJ") for cell, text in written.items()}
        spelt = {text: alphabet.spell(text, self._lang) for text in set(written.values())}
        self._symbols = {g for text in spelt if not spelt[text] for g in alphabet.graphemes(text)}
        self._fold = all(
            alphabet.plain(letter, puzzle.lang) == letter for s in spelt.values() for letter in s
        )
        self.answers = {cell: "".join(self.spell(text)) for cell, text in written.items()}
        # No clue leads to a square outside every word, so its letter is shown too.
        self.given = frozenset(body_of(puzzle).given) | (written.keys() - self.through.keys())
        self.circled = frozenset(body_of(puzzle).circled)
        self.bars = bars(puzzle)
        self.has_rebus = any(self.size(cell) > 1 for cell in self.through)
        self.bank = tuple(
            sorted(
                (word for word in self.words if not word.clue),
                key=lambda word: (len(word.path), word.text.casefold()),
            )
        )
        """The words without clues, in an order that does not tell their places."""

    def spell(self, text: str) -> tuple[str, ...]:
        """Typed text as letters of this grid. Accents count only where the grid has some."""
        return tuple(
            letter
            for grapheme in alphabet.graphemes(text.replace("ĳ", "ij").replace("Ĳ", "IJ"))
            for letter in alphabet.spell(grapheme, self._lang, self._fold)
            or self._symbols & {grapheme}
        )

    def size(self, cell: Cell) -> int:
        """How many letters the square holds."""
        return len(self.spell(self.answers[cell]))

    def has_bar(self, cell: Cell, direction: str) -> bool:
        """Whether there is a bar on this side of the square."""
        down, right = STEPS[direction]
        return (cell, (cell[0] + down, cell[1] + right)) in self.bars

    def answer(self, word: Word) -> tuple[str, ...]:
        return tuple(self.answers[cell] for cell in word.path)


def _words(puzzle: Puzzle) -> Iterator[Word]:
    step = -1 if any(entry.direction == "L" for entry in puzzle.entries) else 1
    unnumbered = {(e.row, e.col * step) for e in puzzle.entries if e.number is None}
    highest = max(entry.number or 0 for entry in puzzle.entries)
    spare = {start: n for n, start in enumerate(sorted(unnumbered), highest + 1)}

    def order(entry: Entry) -> tuple[str, int, int, int]:
        start = entry.row, entry.col * step
        number = spare[start] if entry.number is None else entry.number
        return "down" if entry.direction == "D" else "across", number, *start

    uses: Counter[tuple[str, int]] = Counter()
    for entry in sorted(puzzle.entries, key=order):
        way, number, *_ = order(entry)
        uses[way, number] += 1
        label = str(number) if uses[way, number] == 1 else f"{number}.{uses[way, number]}"
        clue, text = safe(clue_text(entry)), safe(entry.hidden or entry.text)
        prompt = clue_with_lengths(entry._replace(clue=clue or "A word from the list"), puzzle.lang)
        yield Word(label, way, tuple(entry.path()), text, clue, safe(prompt))
