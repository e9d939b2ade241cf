"""Finding every occurrence of many words in a text, in one pass and in plain Python."""

from collections.abc import Iterable
from functools import lru_cache
from operator import length_hint

_State = dict[str, "_State"]
"""Where each next character leads."""

_FEW = 80
"""Up to this many words, searching for each in turn is quicker than learning the automaton."""


class Finder:
    """An Aho-Corasick automaton whose states are worked out when they are first reached.

    Making one is therefore cheap, and a step costs one dictionary look-up. A state that ends a
    word is left empty, so that the failure of the next look-up marks the place.
    """

    def __init__(self, words: Iterable[str]) -> None:
        self._words = dict.fromkeys(filter(None, words))
        self._following: dict[str, set[str]] = {"": set()}
        """For each beginning of a word, the characters that can come next."""
        for word in self._words if len(self._words) > _FEW else ():
            self._following.setdefault(word, set())
            for end in reversed(range(len(word))):
                known = word[:end] in self._following
                self._following.setdefault(word[:end], set()).add(word[end])
                if known:
                    break
        self._start: _State = {}
        self._texts = {id(self._start): ("", self._start)}
        """By its ``id``: what each state has read, and the state, which this keeps alive."""
        self._learnt: dict[str, tuple[_State, list[str]]] = {}

    def find(self, text: str) -> list[tuple[int, str]]:
        """Where each occurrence starts, and its word. Occurrences may overlap."""
        found = []
        if len(self._words) <= _FEW:
            for word in self._words:
                at = text.find(word)
                while at >= 0:
                    found.append((at, word))
                    at = text.find(word, at + 1)
            return found
        state, characters = self._start, iter(text + "\0")
        while True:
            try:
                for character in characters:
                    state = state[character]
                return found
            except KeyError:
                steps, words = self._learn(self._texts[id(state)][0])
                if words:
                    end = len(text) - length_hint(characters)
                    found += [(end - len(word), word) for word in words]
                if character not in steps:  # it begins no word
                    steps[character] = self._learn("")[0].setdefault(character, self._start)
                if not words:
                    state.update(steps)
                state = steps[character]

    def _learn(self, text: str) -> tuple[_State, list[str]]:
        """The steps from the state that has read this text, and the words that end there."""
        if known := self._learnt.get(text):
            return known
        steps: _State = {}
        words = [text] if text in self._words else []
        if text:
            shorter = text[1:]
            while shorter not in self._following:
                shorter = shorter[1:]
            inherited, ended = self._learn(shorter)
            steps.update(inherited)
            words += ended
        for character in self._following[text]:
            state: _State = {}
            steps[character] = state
            self._texts[id(state)] = text + character, state
        return self._learnt.setdefault(text, (steps, words))


@lru_cache(maxsize=16)
def both_ways(words: frozenset[str]) -> Finder:
    """A finder of these words and their reverses. What it learns serves every later caller."""
    return Finder(pattern for word in sorted(words) for pattern in (word, word[::-1]))
