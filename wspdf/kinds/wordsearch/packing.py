"""Fitting words into a grid that has no room to spare.

A word with no open spot takes the spot that turns out the cheapest one or two others, and those
then wait their turn. Long words, well-crossed words and words that often wait are dear. After
each move another word shifts to where it crosses most. Work is counted, never timed.
"""

from collections.abc import Sequence
from random import Random

from wspdf.core import progress
from wspdf.kinds.wordsearch import clashes
from wspdf.kinds.wordsearch.board import AXIS, Board, Spot, random_bit, run
from wspdf.kinds.wordsearch.scanner import Scanner

_GROUP = 36
"""The most words that move at once. In a longer list the rest stay where they are."""
_MOVES_PER_ROUND = 40
_EVEN_ROUNDS = 12
"""For this many rounds, even directions count for more than tight packing."""
_CROSSING_ROUNDS = 50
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
        self.rounds = 0

    def run(self, budget: int) -> bool:
        """Place every word, unless the board's work passes the budget first."""
        board = self.board
        while waiting := self._waiting() or self._to_move():
            if board.work > budget or (not self.overlap and self._owed() > 0):
                return False
            progress.tick()
            self.rounds += 1
            _Round(self, self._group(waiting)).play()
            for offence in self.scanner.everywhere(board, board.cells):
                self.evict(offence)
        return True

    def evict(self, offence: range) -> None:
        """Lift one of the words that make an offence, and keep it from that spot for a while."""
        board = self.board
        if all(board.cells[at] for at in offence):
            random, prices = self.rng.random, self.prices
            index = min(board.owners(offence), key=lambda index: prices[index] * random())
            self.banned = [*self.banned[-_BANS:], (index, board.spots[index])]
            board.lift([index])

    def _waiting(self) -> list[int]:
        return [index for index in range(len(self.ways)) if index not in self.board.spots]

    def _owed(self) -> int:
        """The crossings still needed to leave enough cells empty."""
        letters = sum(len(self.board.words[index]) for index in self._waiting())
        return letters + self.unused - self.board.empty.bit_count()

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
        self.even = packer.rounds <= _EVEN_ROUNDS
        self.sharing = packer.overlap * (1 + (packer.rounds > _CROSSING_ROUNDS))
        # Touching is not always an offence, so this short cut is dropped now and then.
        self.apart = packer.scanner.clashes if packer.rounds % 16 < 12 else {}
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
        self.open = [
            spots.open_on(board, index, self.sharing)
            for spots, index in zip(self.table.spots, group, strict=True)
        ]
        for index, spot in packer.banned:
            if index in group:
                n = group.index(index)
                self.open[n] = self.open[n] & ~self.table.spots[n].bit(spot) or self.open[n]
        outside = (word for i, word in enumerate(board.words) if i not in board.spots)
        self.spare = packer.unused + sum(map(len, outside)) - sum(map(len, words))
        """The cells that the group must leave empty."""
        self.unit = 12 + len(board.cells) // 60
        board.work += 10 * self.unit * len(group)

    def play(self) -> None:
        packer, waiting, prices = self.packer, self.waiting, self.packer.prices
        whole = len(self.group) == len(packer.ways)
        best = self._shortfall(), self.placed.copy()
        for _ in range(_MOVES_PER_ROUND):
            if waiting:
                n = max(waiting, key=lambda n: prices[self.group[n]])
                waiting.remove(n)
                self._insert(n)
            elif not self._shortfall():
                break
            elif self.random() < 0.2:  # the count of empty cells is wrong, and shifts may be stuck
                n = self._any_placed()
                self._insert(n, self.table.spots[n].bit(self._lift(n)))
            elif self.placed:
                self._shift(self._any_placed())
            if not whole and (shortfall := self._shortfall()) <= best[0]:
                best = shortfall, self.placed.copy()
        # Part of a long list must not end worse off: other groups would not mend it.
        for n, spot in (self.placed if whole else best[1]).items():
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
        return 2 * letters + (abs(owed) if self.packer.exact else max(owed, 0))

    def _any_placed(self) -> int:
        return list(self.placed)[int(self.random() * len(self.placed))]

    def _lift(self, n: int) -> Spot:
        del self.covered[n]
        self.uses[self.placed[n][0]] -= 1
        return self.placed.pop(n)

    def _patterns(self, n: int) -> list[tuple[int, int]]:
        """For each placed word in turn: the spots of word ``n`` that clash with it and cross it."""
        known, found = self.table.patterns[n], []
        for other, (way, start) in self.placed.items():
            if way not in known[other]:
                spots = self.table.spots[n]
                known[other][way] = spots.against(self.words[other], way, self.sharing, self.apart)
            clashing, crossing = known[other][way]
            found.append((clashing << start, crossing << start))
        self.board.work += (
            self.unit * (len(found) + 4) * (1 + (len(self.group) < len(self.packer.ways)))
        )
        return found

    def _shift(self, n: int) -> None:
        """Move a word to an open spot, which may be the one that it has."""
        opened = self.open[n] | (own := self.table.spots[n].bit(self._lift(n)))
        patterns, clashing = self._patterns(n), 0
        for each, _ in patterns:
            clashing |= each
        self._put(n, opened & ~clashing or own, patterns)

    def _insert(self, n: int, avoid: int = 0) -> None:
        patterns, opened = self._patterns(n), self.open[n] & ~avoid
        one = two = three = 0
        for clashing, _ in patterns:
            three |= two & clashing
            two |= one & clashing
            one |= clashing
        if free := opened & ~one:
            self._put(n, free, patterns)
            return
        self.packer.prices[self.group[n]] += _PER_WAIT
        clashing_with = {other: each[0] for other, each in zip(self.placed, patterns, strict=True)}
        spots, ousted = self._cheapest(clashing_with, opened & ~two, opened & ~three)
        for other in ousted:
            self._lift(other)
        self.waiting += ousted
        if spots:
            kept = zip(clashing_with, patterns, strict=True)
            self._put(n, spots, [each for other, each in kept if other not in ousted])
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
        least, best = float("inf"), (0, order[:1])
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

    def _put(self, n: int, spots: int, patterns: list[tuple[int, int]]) -> None:
        """Take one of the spots: one that crosses most, or as many words as an exact fit needs."""
        own = self.table.spots[n]
        if spots & spots - 1:
            one = two = three = 0
            for _, crossing in patterns:
                if crossing := crossing & spots:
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
