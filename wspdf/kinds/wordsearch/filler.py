"""What goes in the cells that no word uses: a message, near misses, and letters like the words'."""

from collections.abc import Iterator, Sequence
from math import floor
from random import Random

from wspdf.core.alphabet import spare_letters
from wspdf.kinds.wordsearch.board import AXIS, BACKWARDS, Board, Cells, positions, random_bit, run
from wspdf.kinds.wordsearch.scanner import Scanner

_ENOUGH_LETTERS = 12
"""With fewer different letters than this, other letters of the script are mixed in."""
_DECOY_SHARE = 0.65


class Filler:
    def __init__(self, words: Sequence[Cells], message: Cells, scanner: Scanner, rtl: bool) -> None:
        self.message, self.scanner, self.rtl = message, scanner, rtl
        self.pool = [cell for word in words for cell in word]
        self.letters = list(dict.fromkeys(self.pool))
        self.accented = [cell for cell in self.letters if not cell.isascii()]
        if (lacking := _ENOUGH_LETTERS - len(self.letters)) > 0:
            spare = spare_letters(self.letters)
            wanted = len(spare) * _ENOUGH_LETTERS / lacking
            self.pool = self.pool * max(round(wanted / len(self.pool)), 1) + spare

    def fill(
        self, board: Board, rng: Random, decoys: Sequence[str]
    ) -> tuple[list[str], list[range]]:
        """The finished cells, and the offences that no change of filler can mend.

        Near misses are planted in the directions of ``decoys``.
        """
        cells = board.cells.copy()
        free = positions(board.empty)
        if self.message:
            if self.rtl:
                free.sort(key=lambda position: (position // board.steps[1], -position))
            for position, cell in zip(free, self.message, strict=False):
                cells[position] = cell
            free = free[len(self.message) :]
        loose = set(free)
        if decoys:
            self._plant(board, cells, free, rng, decoys)
            free = [position for position in free if not cells[position]]
        pool, size, random = self.pool, len(self.pool), rng.random
        for position in free:
            cells[position] = pool[floor(random() * size)]
        if self.accented:
            self._add_missing(cells, free, rng)
        flat = before = self.scanner.flat(cells)
        offences = self.scanner.everywhere(board, flat)
        if stuck := list(filter(loose.isdisjoint, offences)):
            return cells, stuck
        for offence in offences:
            where = slice(offence.start, offence.stop, offence.step)
            if flat[where] == before[where]:
                choices = list(filter(loose.__contains__, offence))
                if not (flat := self._mend(board, cells, flat, choices, rng)):
                    return cells, [offence]
        return cells, []

    def _add_missing(self, cells: list[str], free: list[int], rng: Random) -> None:
        """A rare accented letter that stood only in its word would point straight at it."""
        letters = [cells[position] for position in free]
        for letter in self.accented:
            if letter not in letters:
                spots = rng.sample(range(len(letters)), min(len(letters), 8))
                for at in spots:
                    if letters[at].isascii() or letters.count(letters[at]) > 1:
                        letters[at] = cells[free[at]] = letter
                        break

    def _mend(
        self, board: Board, cells: list[str], flat: str, choices: list[int], rng: Random
    ) -> str:
        """Give one of these cells a letter that makes no offence: the words' own, if any will do.

        Returns the new flat text of the grid, or nothing if no letter will do.
        """
        turn = int(rng.random() * len(choices))
        choices = choices[turn:] + choices[:turn]
        if self.accented:  # one may be the only one in the filler, so it is changed last
            choices.sort(key=lambda at: not cells[at].isascii())
        for at in choices:
            for letter in self._substitutes(rng):
                if (code := self.scanner.code(letter)) != flat[at]:
                    changed = f"{flat[:at]}{code}{flat[at + 1 :]}"
                    if not self.scanner.through(board, changed, at):
                        cells[at] = letter
                        return changed
        return ""

    def _substitutes(self, rng: Random) -> Iterator[str]:
        for _ in range(4):
            yield self.pool[int(rng.random() * len(self.pool))]
        for letters in self.letters[:40], list(dict.fromkeys(spare_letters(self.letters))):
            yield from rng.sample(letters, len(letters))

    def _plant(
        self, board: Board, cells: list[str], free: list[int], rng: Random, ways: Sequence[str]
    ) -> None:
        """Each decoy is a listed word with one letter wrong, or failing that its first part."""
        empty = sum(1 << position for position in free)
        holding = dict(board.holding)
        words = [word for word in board.words if len(word) > 2]
        rng.shuffle(words)
        for whole in (True, False):
            for word in words.copy():
                if empty.bit_count() < (1 - _DECOY_SHARE) * len(free):
                    return
                stem = word if whole else word[: max(len(word) // 2 + 1, 4)]
                wrong = rng.randrange(2, len(stem)) if whole else len(stem) - 1
                letter = rng.choice(self.pool)
                decoy = (*stem[:wrong], letter, *stem[wrong + 1 :])
                if letter == stem[wrong] or self.scanner.rude.find(self.scanner.flat(decoy)):
                    continue
                for way in rng.sample(ways, len(ways)):
                    step, off_axis = board.steps[AXIS[way]], ~board.on_axis[AXIS[way]]
                    laid = decoy[::-1] if way in BACKWARDS else decoy
                    starts = -1
                    for i, cell in enumerate(laid):
                        starts &= (empty | holding.get(cell, 0) & off_axis) >> i * step
                    if starts:
                        start = random_bit(starts, rng.random())
                        empty &= ~(run(len(laid), step) << start)
                        for i, cell in enumerate(laid):
                            cells[start + i * step] = cell
                            holding[cell] = holding.get(cell, 0) | 1 << start + i * step
                        words.remove(word)
                        break
