"""Fitting words into a grid that has no room to spare.

A word with no open spot takes the spot that turns out the cheapest one or two others, and those
then wait their turn. Long words, well-crossed words and words that often wait are dear. After
each move another word shifts to where it crosses most. Work is counted, never timed.
"""

from collections.abc import Sequence
from functools import reduce
from math import inf, log
from operator import or_
from random import Random

from wspdf.core import progress
from wspdf.kinds.wordsearch import clashes
from wspdf.kinds.wordsearch.board import AXIS, Board, Spot, random_bit, run
from wspdf.kinds.wordsearch.scanner import Scanner

_GROUP = 36
"""The most words that move at once. In a longer list the rest stay where they are."""
_MOVES_PER_ROUND = 40
_TEMPERATURE = 3.0
"""In letters: how much worse a round may readily leave things."""
_EVEN_MOVES = 400
"""For this many moves, even directions count for more than tight packing."""
_CROSSING_MOVES = 1000
"""After this many, two words on one line may share the end of one and the start of the other."""
_BANS = 40

# The price of turning a word out.
_LENGTH_POWER = 1.6
_PER_CROSSING = 12.0
_PER_WAIT = 0.15
_NOISE = 2.5


class Packer:
    def __init__(
        self,
        board: Board,
        scanner: Scanner,
        ways: Sequence[tuple[str, ...]],
        rng: Random,
        overlap: bool,
        unused: int = 0,
        exact: bool = False,
    ) -> None:
        """``ways`` are each word's directions. At least ``unused`` cells are left empty, and with
        ``exact`` no more than that."""
        self.board, self.scanner, self.ways, self.rng = board, scanner, ways, rng
        self.overlap, self.unused, self.exact = overlap, unused, exact
        self.prices = [len(word) ** _LENGTH_POWER for word in board.words]
        self.banned: list[tuple[int, Spot]] = []
        """Recent spots at which a word made an offence."""
        self.moves = 0

    def run(self, budget: int) -> bool:
        """Place every word, unless the board's work passes the budget first."""
        board = self.board
        while waiting := self._waiting() or self._to_move():
            if board.work > budget or (not self.overlap and self._owed() > 0):
                return False
            progress.tick()
            before = board.spots.copy()
            allowed = self._shortfall() - _TEMPERATURE * log(1 - self.rng.random())
            _Round(self, self._group(waiting)).play()
            for offence in self.scanner.everywhere(board, board.cells):
                if all(board.cells[at] for at in offence):
                    self.ban([min(board.owners(offence), key=self._rough_price)])
            if self._shortfall() > allowed:
                board.lift([i for i, spot in board.spots.items() if before.get(i) != spot])
                for index, spot in before.items():
                    if index not in board.spots:
                        board.put(index, *spot)
        return True

    def ban(self, indexes: list[int]) -> None:
        """Lift words that make an offence, and keep them from those spots for a while."""
        spots = self.board.spots
        self.banned = self.banned[-_BANS:] + [(index, spots[index]) for index in indexes]
        self.board.lift(indexes)

    def _rough_price(self, index: int) -> float:
        return self.prices[index] * self.rng.random()

    def _waiting(self) -> list[int]:
        return [index for index in range(len(self.ways)) if index not in self.board.spots]

    def _owed(self) -> int:
        """The crossings still needed to leave enough cells empty."""
        letters = sum(len(self.board.words[index]) for index in self._waiting())
        return letters + self.unused - self.board.empty.bit_count()

    def _shortfall(self) -> int:
        letters, owed = sum(len(self.board.words[i]) for i in self._waiting()), self._owed()
        return letters + (abs(owed) if self.exact else max(owed, 0) * bool(self.unused))

    def _to_move(self) -> list[int]:
        """Once all are placed: a word to start from, if the wrong number of cells is left."""
        owed = self._owed()
        return [self.rng.randrange(len(self.ways))] if owed > 0 or (self.exact and owed) else []

    def _group(self, waiting: list[int]) -> list[int]:
        """Every word of a short list. Of a long one, a few that wait and some near each other."""
        board, rng = self.board, self.rng
        if len(self.ways) <= _GROUP:
            return list(range(len(self.ways)))
        stride = board.steps[1]
        row, col = divmod(random_bit(board.empty or board.frame.inside, rng.random()), stride)

        def distance(index: int) -> int:
            path = board.path(index)
            down, across = divmod(path[len(path) // 2], stride)
            return (down - row) ** 2 + (across - col) ** 2

        board.work += 10 * len(board.spots)
        few = rng.sample(waiting, min(len(waiting), 6))
        return list(dict.fromkeys([*few, *sorted(board.spots, key=distance)]))[: _GROUP * 2 // 3]


class _Round:
    """Some moves among one group of words, which are numbered by their place in the group."""

    def __init__(self, packer: Packer, group: list[int]) -> None:
        self.packer, self.group, self.random = packer, group, packer.rng.random
        self.board = board = packer.board
        self.words = words = tuple([board.words[index] for index in group])
        self.even = packer.moves < _EVEN_MOVES
        self.sharing = packer.overlap * (1 + (packer.moves > _CROSSING_MOVES))
        # Touching is not always an offence, so this short cut is dropped now and then.
        self.apart = packer.scanner.clashes if packer.moves % 800 < 600 else {}
        ways = tuple([packer.ways[index] for index in group])
        rules = self.sharing, packer.scanner if self.apart else None
        self.table = clashes.table(board.frame, words, ways, *rules)
        self.placed = {n: board.spots[i] for n, i in enumerate(group) if i in board.spots}
        self.covered = {n: board.covered[group[n]] for n in self.placed}
        self.waiting = [n for n in range(len(group)) if n not in self.placed]
        self.uses = dict.fromkeys(AXIS, 0)
        for way, _ in board.spots.values():
            self.uses[way] += 1
        board.lift([group[n] for n in self.placed])
        self.open = self.table.inside.copy()
        for n, spots in enumerate(self.table.spots if board.spots else ()):
            self.open[n] = spots.open_on(board, group[n], self.sharing)
        for index, spot in packer.banned:
            if index in group:
                n = group.index(index)
                self.open[n] = self.open[n] & ~self.table.spots[n].bit(spot) or self.open[n]
        outside = (word for i, word in enumerate(board.words) if i not in board.spots)
        self.spare = packer.unused + sum(map(len, outside)) - sum(map(len, words))
        """The cells that the group must leave empty."""
        self.unit = 12 + len(board.cells) // 60
        board.work += (20 if board.spots else 2) * self.unit * len(group)

    def play(self) -> None:
        packer, waiting, prices = self.packer, self.waiting, self.packer.prices
        best: tuple[float, dict[int, Spot]] = inf, {}
        for _ in range(_MOVES_PER_ROUND):
            packer.moves += 1
            if waiting:
                n = max(waiting, key=lambda n: prices[self.group[n]])
                waiting.remove(n)
                self._insert(n)
            elif self.random() < 0.2:  # the count of empty cells is wrong, and shifts may be stuck
                n = self._any_placed()
                self._insert(n, self.table.spots[n].bit(self._lift(n)))
            elif self.placed:
                self._shift(self._any_placed())
            if (shortfall := self._shortfall()) <= best[0]:
                best = shortfall, self.placed.copy()
                if not shortfall:
                    break
        for n, spot in best[1].items():
            self.board.put(self.group[n], *spot)

    def _owed(self) -> int:
        """The crossings still needed, with every word that is not placed counted in full."""
        empty, letters = self.board.empty, self.spare
        for n, word in enumerate(self.words):
            if n in self.covered:
                empty &= ~self.covered[n]
            else:
                letters += len(word)
        return letters - empty.bit_count()

    def _shortfall(self) -> int:
        letters = sum([len(self.words[n]) for n in self.waiting])
        if not self.packer.unused:
            return letters
        owed = self._owed()
        return letters + (abs(owed) if self.packer.exact else max(owed, 0))

    def _any_placed(self) -> int:
        return list(self.placed)[int(self.random() * len(self.placed))]

    def _lift(self, n: int) -> Spot:
        del self.covered[n]
        self.uses[self.placed[n][0]] -= 1
        return self.placed.pop(n)

    def _clashes(self, n: int) -> dict[int, int]:
        """For each placed word, the spots of word ``n`` that clash with it."""
        known, placed = self.table.patterns[n], self.placed.items()
        self.board.work += self.unit * (len(placed) + 4)
        try:
            return {other: known[other][way][0] << start for other, (way, start) in placed}
        except KeyError:
            against = self.table.spots[n].against
            for other, (way, _) in placed:
                if way not in known[other]:
                    known[other][way] = against(self.words[other], way, self.sharing, self.apart)
            return self._clashes(n)

    def _shift(self, n: int) -> None:
        """Move a word to an open spot, which may be the one that it has."""
        own = self.table.spots[n].bit(self._lift(n))
        self._put(n, self.open[n] & ~reduce(or_, self._clashes(n).values(), 0) or own)

    def _insert(self, n: int, avoid: int = 0) -> None:
        clashing, opened = self._clashes(n), self.open[n] & ~avoid
        one = two = three = 0
        for each in clashing.values():
            three |= two & each
            two |= one & each
            one |= each
        if free := opened & ~one:
            self._put(n, free)
            return
        self.packer.prices[self.group[n]] += _PER_WAIT
        spots, ousted = self._cheapest(clashing, opened & ~two, opened & ~three)
        for other in ousted:
            self._lift(other)
        self.waiting += ousted
        if spots:
            self._put(n, spots)
            self._shift(self._any_placed())
        else:
            self.waiting.append(n)

    def _cheapest(self, clashing: dict[int, int], once: int, twice: int) -> tuple[int, list[int]]:
        """The cheapest words to turn out, and the spots that this opens, if it opens any.

        ``once`` and ``twice`` are the spots that clash with no more than one word, and two.
        """
        seen = shared = 0
        for bits in self.covered.values():
            shared |= seen & bits
            seen |= bits
        prices, group, random = self.packer.prices, self.group, self.random
        price = {
            n: (prices[group[n]] + _PER_CROSSING * (bits & shared).bit_count())
            * (1 + _NOISE * random())
            for n, bits in self.covered.items()
        }
        if self.even:
            price = {n: each / self.uses[self.placed[n][0]] for n, each in price.items()}
        order = sorted(price, key=price.__getitem__)
        least, best = inf, (0, order[:1])
        for n in order if once else ():
            if spots := clashing[n] & once:
                least, best = price[n], (spots, [n])
                break
        for at, first in enumerate(order):
            if 2 * price[first] >= least:
                break
            with_first = clashing[first] & twice
            for second in order[at + 1 :]:
                if price[first] + price[second] >= least:
                    break
                if spots := with_first & clashing[second]:
                    least, best = price[first] + price[second], (spots, [first, second])
                    break
        return best

    def _put(self, n: int, spots: int) -> None:
        """Take one of the spots: one that crosses most, or as many words as an exact fit needs."""
        own = self.table.spots[n]
        if spots & spots - 1:
            one = two = three = 0
            known = self.table.patterns[n]
            for other, (way, start) in self.placed.items():
                if crossing := known[other][way][1] << start & spots:
                    three |= two & crossing
                    two |= one & crossing
                    one |= crossing
            most_first = [three, two ^ three, one ^ two, spots ^ one]
            at = 3 - min(max(self._owed(), 0), 3) if self.packer.exact else 0
            spots = next(filter(None, most_first[at:] + most_first[:at][::-1]))
            if self.even:
                ways = sorted(own.ways, key=lambda way: self.uses[way] + self.random())
                spots = next(filter(None, (spots & own.blocks[way] for way in ways)))
        self.placed[n] = way, start = own.spot(random_bit(spots, self.random()))
        self.covered[n] = run(len(own.word), own.steps[AXIS[way]]) << start
        self.uses[way] += 1
