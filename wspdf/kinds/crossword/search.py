"""Finding a layout: lift a few words, put them back where they cross most, and anneal.

The frame is tight from the start, which keeps the grid small and brings words close enough to
cross twice. It grows only while words are left over. Every loop is bounded by steps.
"""

import math
from collections.abc import Callable, Sequence
from random import Random

from wspdf.core import limits
from wspdf.kinds.crossword.board import Board, bits

_CELLS_PER_LETTER = 2.15
_WIDTH_TO_HEIGHT = 1.2
_HOT, _COLD = 0.7, 0.22
_LARGEST_CLUSTER = 3
_LARGEST_BRANCH = 9
_LEAVES = 3
_WAITING = 4
_BLINK = 0.05
_FEW_WORDS = 10

Guard = Callable[[Board, Sequence[int]], bool]
"""Whether the words that have just moved may stay."""


def arrange(words: Sequence[Sequence[int]], rng: Random, guard: Guard) -> Board:
    """The best connected layout found: first by words placed, then by crossings."""
    if len(words) < _FEW_WORDS and rng.random() < 0.5:
        # So few words have only a handful of best layouts, which a class set would soon use up.
        return _Search(words, rng, guard, blink=1.0).fit()
    search = _Search(words, rng, guard, blink=_BLINK)
    return search.polish(search.fit())


def _frame(area: float, longest: int) -> tuple[int, int]:
    cols = min(max(longest, round(math.sqrt(area * _WIDTH_TO_HEIGHT))), limits.GRID_SIDE)
    return min(max(round(area / cols), 2), cols), cols


def _reframed(board: Board, rows: int, cols: int) -> Board:
    """The same layout in the middle of a larger frame."""
    larger = Board(board.words, rows, cols)
    down, right = (rows - board.rows) // 2, (cols - board.cols) // 2
    for word in bits(board.placed):
        row, col, is_down = board.position(word)
        larger.place(word, larger.spot(row + down, col + right, is_down))
    return larger


def _group(links: Sequence[int], word: int, most: int) -> int:
    """The words connected to this one, giving up once there are more than ``most``."""
    found, fresh = 1 << word, links[word]
    while fresh and (found := found | fresh).bit_count() <= most:
        reached = 0
        while fresh:
            word = fresh.bit_length() - 1
            fresh ^= 1 << word
            reached |= links[word]
        fresh = reached & ~found
    return found


class _Search:
    def __init__(
        self, words: Sequence[Sequence[int]], rng: Random, guard: Guard, blink: float
    ) -> None:
        """``blink`` is the chance of not looking for a double crossing first."""
        self.blink = blink
        self.words = words
        self.rng = rng
        self.guard = guard
        self.everyone = (1 << len(words)) - 1
        self.holders: dict[int, int] = {}
        for word, spelling in enumerate(words):
            for letter in spelling:
                self.holders[letter] = self.holders.get(letter, 0) | 1 << word

    def fit(self) -> Board:
        """As many words as possible, in the first frame that held so many."""
        # A few words fit a tight frame in so few ways that a class set would repeat itself.
        slack = 12 * max(12 - len(self.words), 0)
        area = _CELLS_PER_LETTER * sum(map(len, self.words)) + slack
        longest = max(map(len, self.words))
        best = board = Board(self.words, *_frame(area, longest))
        patience = min(200 + 10 * len(self.words), 1000)
        growth = 0.08
        while True:
            before, idle = best.placed.bit_count(), 0
            while idle < patience:
                board = self.step(board, _HOT, 2.0)
                idle += 1
                if board.placed == self.everyone:
                    return board
                if board.placed.bit_count() > best.placed.bit_count():
                    best, idle = board, 0
            ample = sum(len(self.words[word]) for word in bits(best.placed)) + 2 * longest
            if board.rows >= min(limits.GRID_SIDE, ample):
                return best
            if best.placed.bit_count() == before:
                growth *= 2
            area *= 1 + growth
            rows, cols = _frame(area, longest)
            board = _reframed(
                board, max(rows, board.rows + 1), max(cols, board.rows + 1, board.cols)
            )

    def polish(self, board: Board) -> Board:
        """More crossings. A word may be left out for a while, at a price that rises meanwhile."""
        count = len(self.words)
        # Few steps for a short list, or every seed would find the same best layout.
        steps = min(count**4 // 50, 5 * count**2, 250 * count, 12_000)
        best, price = board, 1.0
        for step in range(steps):
            board = self.step(board, _HOT * (_COLD / _HOT) ** (step / steps), price)
            lead = board.placed.bit_count() - best.placed.bit_count()
            price = min(price * 1.01, 5.0) if lead < 0 else max(price * 0.99, 0.3)
            if (lead, board.crossings) > (0, best.crossings):
                best = board
        return best

    def step(self, board: Board, heat: float, price: float) -> Board:
        """A changed copy if it is good enough at this heat, or else the same board."""
        trial = board.copy()
        waiting = self.everyone ^ board.placed
        pool = list(dict.fromkeys(self.any_of(waiting) for _ in range(_WAITING) if waiting))
        if board.placed:
            lifted = self.lift_cluster(trial, self.where_to_lift(board, pool))
            lifted += self.lift_leaves(trial)
            lifted.sort(key=lambda _: self.rng.random())
            pool += lifted
        placed = self.put_back(trial, pool)
        gain: float = trial.crossings - board.crossings
        gain += price * (trial.placed.bit_count() - board.placed.bit_count())
        if gain < heat * math.log(1 - self.rng.random()):
            return board
        if _group(trial.links, trial.placed.bit_length() - 1, len(self.words)) != trial.placed:
            return board
        moved = [word for word in placed if trial.start[word] != board.start[word]]
        return trial if self.guard(trial, moved) else board

    def any_of(self, mask: int) -> int:
        """One of the bits that are set, each as likely as the next."""
        skip, offset = int(self.rng.random() * mask.bit_count()), 0
        while skip > 8:
            half = mask.bit_length() // 2
            low = mask & (1 << half) - 1
            if skip < low.bit_count():
                mask = low
            else:
                mask, skip, offset = mask >> half, skip - low.bit_count(), offset + half
        for _ in range(skip):
            mask &= mask - 1
        return offset + (mask & -mask).bit_length() - 1

    def where_to_lift(self, board: Board, waiting: Sequence[int]) -> int:
        """Any placed word; often one that a waiting word could cross if it had room."""
        if waiting and self.rng.random() < 0.5:
            letter = self.rng.choice(self.words[waiting[0]])
            if holders := self.holders[letter] & board.placed:
                return self.any_of(holders)
        word = int(self.rng.random() * len(self.words))
        return word if board.start[word] else self.any_of(board.placed)

    def lift_cluster(self, board: Board, word: int) -> list[int]:
        """Lift a few neighbours, and small branches that hung on them. Large ones stay, adrift."""
        lifted = []
        edge = 0
        for _ in range(1 + int(self.rng.random() * _LARGEST_CLUSTER)):
            edge = (edge | board.links[word]) & ~(1 << word)
            board.lift(word)
            lifted.append(word)
            if not edge:
                break
            word = self.any_of(edge)
        while (stray := board.stray()) is not None:
            edge = (edge | board.links[stray]) & ~(1 << stray)
            board.lift(stray)
            lifted.append(stray)
        while edge:
            branch = _group(board.links, edge.bit_length() - 1, _LARGEST_BRANCH)
            edge &= ~branch
            if branch.bit_count() <= min(_LARGEST_BRANCH, board.placed.bit_count() // 2):
                for word in bits(branch):
                    board.lift(word)
                    lifted.append(word)
        return lifted

    def lift_leaves(self, board: Board) -> list[int]:
        """Words that cross only once cost nothing to lift, and one may fit the new gap twice."""
        lifted = []
        for _ in range(3 * _LEAVES):
            word = int(self.rng.random() * len(self.words))
            if board.links[word].bit_count() == 1:
                board.lift(word)
                lifted.append(word)
                if len(lifted) == _LEAVES:
                    break
        return lifted

    def put_back(self, board: Board, pool: list[int]) -> list[int]:
        """Place what can be placed, double crossings first but for a blink."""
        placed = []
        if not board.placed:
            word = pool.pop(self.rng.randrange(len(pool)))
            board.place(word, self.any_of(board.room_for(word)))
            placed.append(word)
        while pool and (opening := board.opening(pool, self.rng.random() > self.blink)):
            word, spots = opening
            board.place(word, self.any_of(spots))
            pool.remove(word)
            placed.append(word)
        return placed
