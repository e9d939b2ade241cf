"""Finding every occurrence of many words in a text, in one pass.

ahocorasick-rs does it where that is installed. Plain Python finds the same, more slowly.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import count
from operator import length_hint
from typing import Protocol

Find = tuple[int, int, int]
"""The number of a word, and where in the text it starts and ends."""
_State = list["_State"]
"""Where each next character leads, by the character's number."""

_FEW = 80
"""Up to this many words, searching for each in turn is quicker than learning the automaton."""
_SIGNS: dict[str, str] = {}
_UNUSED_SIGNS = count(0x40000)


@cache
def sign(letter: str) -> str:
    """One character for a letter that may be several, so that a line of a grid is a string."""
    return letter if len(letter) == 1 else _SIGNS.setdefault(letter, chr(next(_UNUSED_SIGNS)))


class _Numbers(dict[int, int]):
    def __missing__(self, character: int) -> int:
        return self.setdefault(character, 0)  # it is in no word


class Finder(Protocol):
    def find(self, text: str) -> list[Find]:
        """Every occurrence, in any order. They may overlap."""


class NativeFinder:
    def __init__(self, words: Iterable[str]) -> None:
        from ahocorasick_rs import AhoCorasick

        self._matches = AhoCorasick(dict.fromkeys(filter(None, words))).find_matches_as_indexes

    def find(self, text: str) -> list[Find]:
        return self._matches(text, True)


class PlainFinder:
    """An Aho-Corasick automaton whose states are worked out when they are first reached.

    Making one is therefore cheap, and a step costs one look-up in a list. A state that ends a
    word is left empty, so that the failure of the next look-up marks the place.
    """

    def __init__(self, words: Iterable[str]) -> None:
        self._words = dict(zip(dict.fromkeys(filter(None, words)), count()))
        if len(self._words) <= _FEW:
            return
        letters = sorted(set("".join(self._words)))
        self._numbers = _Numbers({ord(letter): n for n, letter in enumerate(letters, 1)})
        self._width = len(letters) + 1
        self._following = dict.fromkeys(self._words, "")
        """For each beginning of a word, the characters that can come next."""
        for word in self._words:
            for end in reversed(range(len(word))):
                known = self._following.get(start := word[:end])
                self._following[start] = (known or "") + word[end]
                if known is not None:
                    break
        self._start: _State = []
        self._texts = {id(self._start): ("", self._start)}
        """By its ``id``: what each state has read, and the state, which this keeps alive."""
        self._learnt: dict[str, tuple[_State, list[str]]] = {}

    def find(self, text: str) -> list[Find]:
        found = []
        if len(self._words) <= _FEW:
            for word in filter(text.__contains__, self._words):
                at = text.find(word)
                while at >= 0:
                    found.append((self._words[word], at, at + len(word)))
                    at = text.find(word, at + 1)
            return found
        numbered = text.translate(self._numbers) + "\0"
        numbers = iter(numbered.encode("latin-1") if self._width < 256 else [*map(ord, numbered)])
        state = self._start
        while True:
            try:
                for number in numbers:
                    state = state[number]
                return found
            except IndexError:
                steps, words = self._learn(self._texts[id(state)][0])
                for word in words:
                    end = len(text) - length_hint(numbers)
                    found.append((self._words[word], end - len(word), end))
                if not words:
                    state[:] = steps
                state = steps[number]

    def _learn(self, text: str) -> tuple[_State, list[str]]:
        """The steps from the state that has read this text, and the words that end there."""
        if known := self._learnt.get(text):
            return known
        shorter = text[1:]
        while shorter not in self._following:
            shorter = shorter[1:]
        steps, words = self._learn(shorter) if text else ([self._start] * self._width, [])
        steps, words = steps.copy(), [text, *words] if text in self._words else words
        for character in self._following[text]:
            state: _State = []
            steps[self._numbers[ord(character)]] = state
            self._texts[id(state)] = text + character, state
        return self._learnt.setdefault(text, (steps, words))


@lru_cache(maxsize=16)
def both_ways(words: frozenset[str]) -> Finder:
    """A finder of these words and their reverses. What it learns serves every later caller."""
    patterns = [pattern for word in sorted(words) for pattern in (word, word[::-1])]
    try:
        return NativeFinder(patterns)
    except ImportError:
        return PlainFinder(patterns)
