"""Two ways to pick each puzzle's words from its list."""

from collections import Counter
from collections.abc import Sequence

from wspdf.core import seeds
from wspdf.core.alphabet import identity
from wspdf.core.wordlist import Word
from wspdf.pipeline.selection import Selection

_Named = tuple[str, Word]
"""A word, after what makes it the same as another."""


def list_name(selection: Selection) -> list[str]:
    """Streams are named after this, not a position, so that other lists change no puzzle."""
    return [word.text for word in selection.source.words[:30]]


class AtRandom:
    """Afresh for each puzzle. The words keep the list's order."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def draw(self, selection: Selection, index: int, attempt: int = 0) -> Sequence[Word]:
        words = selection.words
        rng = seeds.stream(self.seed, *list_name(selection), "pick", index, attempt)
        return [
            words[at] for at in sorted(rng.sample(range(len(words)), selection.options.pick or 0))
        ]

    def take_back(self, selection: Selection, words: Sequence[Word], awkward: str) -> None:
        """A draw could not be used, perhaps for the sake of one awkward word."""


class InTurn(AtRandom):
    """No word comes again until its list is used up. One in two lists counts as used in both."""

    def __init__(self, seed: int, selections: Sequence[Selection]) -> None:
        self.lang = lang = selections[0].lang
        self.words = {
            each: [(identity(w.text, lang), w) for w in each.words] for each in selections
        }
        self.rngs = {each: seeds.stream(seed, "deck", *list_name(each)) for each in selections}
        self.holders = Counter(name for words in self.words.values() for name, _ in words)
        self.uses: Counter[str] = Counter()
        self.waiting: dict[Selection, list[_Named]] = {}
        self.rounds: dict[Selection, int] = {}
        """How often the waiting words had been used when they were shuffled."""

    def draw(self, selection: Selection, index: int, attempt: int = 0) -> Sequence[Word]:
        drawn: dict[Word, None] = {}
        while len(drawn) < (selection.options.pick or 0):
            if not self.waiting.get(selection):
                self._shuffle(selection, drawn)
            name, word = self.waiting[selection].pop()
            if self.uses[name] <= self.rounds[selection]:
                drawn[word] = None
                self.uses[name] += 1
        return sorted(drawn, key=lambda word: word.line or 0)

    def take_back(self, selection: Selection, words: Sequence[Word], awkward: str) -> None:
        """The awkward word waits for the next round."""
        for word in words:
            if word.text != (awkward or words[0].text):
                self.uses[identity(word.text, self.lang)] -= 1
        self.waiting[selection] = []

    def _shuffle(self, selection: Selection, drawn: dict[Word, None]) -> None:
        free = [each for each in self.words[selection] if each[1] not in drawn]
        self.rounds[selection] = least = min(self.uses[name] for name, _ in free)
        waiting = [each for each in free if self.uses[each[0]] == least]
        self.rngs[selection].shuffle(waiting)
        # Shared words are drawn last, since another list may have more need of them.
        self.waiting[selection] = sorted(waiting, key=lambda each: self.holders[each[0]] == 1)
