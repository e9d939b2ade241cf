"""Dealing a chapter's words, so that none comes again until its list is used up."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from wspdf.core.alphabet import identity
from wspdf.core.wordlist import Word

_Card = tuple[str, Word]


class Dealer:
    """One deck for each list. A word that two lists share counts as used in both."""

    def __init__(self, lists: Sequence[Sequence[Word]], lang: str, rngs: Sequence[Random]) -> None:
        self.lang, self.rngs = lang, rngs
        self.cards = [[(identity(word.text, lang), word) for word in words] for words in lists]
        self.holders = Counter(name for cards in self.cards for name, _ in cards)
        self.uses: Counter[str] = Counter()
        self.decks: list[list[_Card]] = [[] for _ in lists]
        self.rounds = [0] * len(lists)
        """How often the words in each deck had been used when it was shuffled."""

    def deal(self, index: int, size: int) -> tuple[Word, ...]:
        hand: dict[Word, str] = {}
        while len(hand) < size:
            if not self.decks[index]:
                self._shuffle(index, hand)
            name, word = self.decks[index].pop()
            if self.uses[name] <= self.rounds[index]:
                hand[word] = name
                self.uses[name] += 1
        return tuple(hand)

    def take_back(self, index: int, hand: Sequence[Word], awkward: str) -> None:
        """The hand could not be used. Its awkward word waits for the next round."""
        for word in hand:
            if word.text != awkward:
                self.uses[identity(word.text, self.lang)] -= 1
        self.decks[index] = []

    def _shuffle(self, index: int, held: dict[Word, str]) -> None:
        free = [card for card in self.cards[index] if card[1] not in held]
        self.rounds[index] = least = min(self.uses[name] for name, _ in free)
        deck = [card for card in free if self.uses[card[0]] == least]
        self.rngs[index].shuffle(deck)
        # Shared words are dealt last, since another list may have more need of them.
        self.decks[index] = sorted(deck, key=lambda card: self.holders[card[0]] == 1)
