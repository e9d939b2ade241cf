"""Fitting words into a grid that has no room to spare.

A word with no open spot takes the spot that turns out the cheapest one or two others, and those
then wait their turn. Long words, well-crossed words and the word that has just moved
are dear, and a spot that crosses others earns a discount. Work is counted, never timed.
"""

from collections.abc import Sequence
from math import inf
from random import Random

from wspdf.core import progress
from wspdf.kinds.wordsearch import clashes
from wspdf.kinds.wordsearch.board import AXIS, Board, Spot, random_bit, run
from wspdf.kinds.wordsearch.clashes import Pattern
from wspdf.kinds.wordsearch.scanner import Scanner

_WHOLE_LIST, _GROUP = 90, 24
"""A list longer than the first moves in groups of the second, while the rest stay put."""
_MOVES_PER_ROUND = 80
"""Between scans for offences."""
_EVEN_MOVES = 400
"""For this many moves, even directions count for more than tight packing."""
_CROSSING_MOVES = 1000
"""After this many, two words on one line may share the end of one and the start of the other."""
_BANS = 40

# The price of turning a word out.
_LENGTH_POWER = 1.6
_PER_CROSSING = 12.0
_JUST_MOVED = 100.0
_NOISE = 1.0
_DISCOUNT = 18.0
"""For each word that the new spot crosses."""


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
        self.prices: list[float] = [round(len(word) ** _LENGTH_POWER, 3) for word in board.words]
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
            _Round(self, self._group(waiting)).play()
            for offence in self.scanner.everywhere(board, self.scanner.flat(board.cells)):
                if all(board.cells[at] for at in offence):
                    self.ban([min(board.owners(offence), key=self._rough_price)])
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

    def _to_move(self) -> list[int]:
        """Once all are placed: a word to start from, if the wrong number of cells is left."""
        owed = self._owed()
        return [self.rng.randrange(len(self.ways))] if owed > 0 or (self.exact and owed) else []

    def _group(self, waiting: list[int]) -> list[int]:
        """Every word of a short list. Of a long one, a few that wait and some near each other."""
        board, rng = self.board, self.rng
        if len(self.ways) <= _WHOLE_LIST:
            return list(range(len(self.ways)))
        stride = board.steps[1]
        row, col = divmod(random_bit(board.empty or board.frame.inside, rng.random()), stride)

        def distance(index: int) -> int:
            path = board.path(index)
            down, across = divmod(path[len(path) // 2], stride)
            return (down - row) ** 2 + (across - col) ** 2

        board.work += 10 * len(board.spots)
        few = rng.sample(waiting, min(len(waiting), 6))
        return list(dict.fromkeys([*few, *sorted(board.spots, key=distance)]))[:_GROUP]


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
        numbers = {index: n for n, index in enumerate(group)}
        self.placed = {numbers[i]: spot for i, spot in board.spots.items() if i in numbers}
        """In the order in which they were placed."""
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
            if (n := numbers.get(index, -1)) >= 0:
                self.open[n] = self.open[n] & ~self.table.spots[n].bit(spot) or self.open[n]
        outside = (word for i, word in enumerate(board.words) if i not in board.spots)
        self.spare = packer.unused + sum(map(len, outside)) - sum(map(len, words))
        """The cells that the group must leave empty."""
        self.unit = 18 + len(board.cells) // 40
        board.work += (20 if board.spots else 2) * self.unit * len(group)

    def play(self) -> None:
        """Part of a long list is left in its best state, since other groups would not mend it."""
        packer, group, waiting = self.packer, self.group, self.waiting
        partial = len(group) < len(packer.ways)
        best = (self._shortfall(), self.placed.copy()) if partial else (0, self.placed)
        for _ in range(_MOVES_PER_ROUND):
            packer.moves += 1
            if waiting:
                n = max(waiting, key=lambda n: packer.prices[group[n]])
                waiting.remove(n)
                self._insert(n)
            elif self._shortfall():  # all are placed, but the wrong number of cells is left
                n = self._any_placed()
                own = self.table.spots[n].bit(self._lift(n))
                self._insert(n, own if self.random() < 0.3 else 0)
            else:
                break
            if partial and (shortfall := self._shortfall()) <= best[0]:
                best = shortfall, self.placed.copy()
        for n, spot in best[1].items():
            self.board.put(group[n], *spot)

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

    def _patterns(self, n: int) -> list[tuple[int, Pattern, int]]:
        """Each placed word, what it means for the spots of word ``n``, and its start."""
        known, placed = self.table.patterns[n], self.placed.items()
        try:
            return [(other, known[other][way], start) for other, (way, start) in placed]
        except KeyError:
            against = self.table.spots[n].against
            for other, (way, _) in placed:
                if way not in known[other]:
                    known[other][way] = against(self.words[other], way, self.sharing, self.apart)
                    self.board.work += 3 * self.unit
            return self._patterns(n)

    def _insert(self, n: int, avoid: int = 0) -> None:
        patterns, opened, clashing = self._patterns(n), self.open[n] & ~avoid, {}
        self.board.work += self.unit * (len(patterns) + 4)
        one = two = three = 0
        for other, (pattern, _), start in patterns:
            clashing[other] = each = pattern << start
            three |= two & each
            two |= one & each
            one |= each
        free = opened & ~one
        wanted = min(max(self._owed(), 0), 3) if self.packer.exact else 3
        groups = _by_crossings(patterns, free or opened & ~three, wanted)
        if free:
            self._put(n, next(filter(None, groups)))
            return
        if not wanted:  # then crossings are worth nothing
            groups = [opened & ~three]
        spots, ousted = _cheapest(self._prices(bool(wanted)), clashing, two, groups)
        for other in ousted:
            self._lift(other)
        self.waiting += ousted if spots else [*ousted, n]
        if spots:
            self._put(n, spots)

    def _prices(self, crossings: bool) -> dict[int, float]:
        seen = shared = 0
        for bits in self.covered.values() if crossings else ():
            shared |= seen & bits
            seen |= bits
        prices, group, random = self.packer.prices, self.group, self.random
        price = {
            n: (prices[group[n]] + _PER_CROSSING * (bits & shared).bit_count())
            * (1 + _NOISE * random())
            for n, bits in self.covered.items()
        }
        for n in list(self.placed)[-1:]:
            price[n] += _JUST_MOVED
        if self.even:
            usual = sum(self.uses.values()) / max(map(len, self.packer.ways))
            return {n: each * usual / self.uses[self.placed[n][0]] for n, each in price.items()}
        return price

    def _put(self, n: int, spots: int) -> None:
        own = self.table.spots[n]
        if self.even and spots & spots - 1:
            ways = sorted(own.ways, key=lambda way: self.uses[way] + self.random())
            spots = next(filter(None, (spots & own.blocks[way] for way in ways)))
        self.placed[n] = way, start = own.spot(random_bit(spots, self.random()))
        self.covered[n] = run(len(own.word), own.steps[AXIS[way]]) << start
        self.uses[way] += 1


def _by_crossings(patterns: list[tuple[int, Pattern, int]], spots: int, wanted: int) -> list[int]:
    """The spots by how many words they cross: the number wanted, then fewer, then more."""
    one = two = three = 0
    for _, (_, pattern), start in patterns:
        if crossing := pattern << start & spots:
            three |= two & crossing
            two |= one & crossing
            one |= crossing
    groups = [three, two ^ three, one ^ two, spots ^ one]
    at = 3 - wanted
    return groups[at:] + groups[:at][::-1]


def _cheapest(
    price: dict[int, float], clashing: dict[int, int], several: int, groups: list[int]
) -> tuple[int, list[int]]:
    """The cheapest words to turn out, and the spots that this opens, if it opens any.

    No spot in the groups clashes with more than two words, and ``several`` clash with two.
    """
    order = sorted(price, key=price.__getitem__)
    least, best = inf, (0, order[:1])
    for rank, group in enumerate(groups):
        least -= _DISCOUNT if rank else 0
        if once := group & ~several:
            for n in order:
                if price[n] >= least:
                    break
                if spots := clashing[n] & once:
                    least, best = price[n], (spots, [n])
        for at, first in enumerate(order if group else ()):
            if 2 * price[first] >= least:
                break
            with_first = clashing[first] & group
            for second in order[at + 1 :] if with_first else ():
                if price[first] + price[second] >= least:
                    break
                if spots := with_first & clashing[second]:
                    least, best = price[first] + price[second], (spots, [first, second])
    return best
