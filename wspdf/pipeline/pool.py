"""The words of one list that a puzzle may use, and how each puzzle gets its share."""

from collections.abc import Callable, Sequence
from random import Random

from wspdf.core import limits
from wspdf.core.alphabet import identity, spell
from wspdf.core.diagnostics import Note, WspdfError, place, quote, some
from wspdf.core.options import Options
from wspdf.core.wordlist import Answer, Word, WordList
from wspdf.words.blocked import blocked_words

_DICTIONARY = 1_000
"""A list this long was not chosen word by word, so its rude words are not drawn."""


class Pool:
    def __init__(
        self, source: WordList, bonus: Sequence[Word], options: Options, lang: str
    ) -> None:
        self.source, self.options, self.lang = source, options, lang
        self.notes: list[Note] = []
        self.words = list(source.words)
        self._answers: dict[Word, Answer] = {}
        self._narrow()
        self._check_count()
        self.bonus = self._bonus(bonus)

    def spelt(self, words: Sequence[Word]) -> tuple[Answer, ...]:
        for word in words:
            if word not in self._answers:
                self._answers[word] = Answer(word.text, self._cells(word.text), word.clue)
        return (*map(self._answers.__getitem__, words), *self.bonus)

    def draw(self, rng: Random) -> list[Word]:
        return rng.sample(self.words, self.options.pick or len(self.words))

    def _cells(self, text: str) -> tuple[str, ...]:
        return spell(text, self.lang, self.options.accents == "fold")

    def _length(self, word: Word) -> int:
        text = word.text
        return len(text) if text.isascii() and text.isalnum() else len(self._cells(text))

    def _keep(self, wanted: Callable[[Word], bool], why: str | None) -> None:
        kept = list(filter(wanted, self.words))
        if why and len(kept) < len(self.words):
            left = [word.text for word in self.words if not wanted(word)]
            self.notes.append(Note(f"{why}: {some(left, 12)}.", self.source.source, left[0]))
        self.words = kept

    def _narrow(self) -> None:
        options = self.options
        least, most = options.min_length or 0, options.max_length or limits.WORD_CELLS
        if options.min_length or options.max_length:
            why = None if options.pick else "Left out for their length"
            self._keep(lambda word: least <= self._length(word) <= most, why)
        if not options.pick:
            return
        if options.size and (side := max(options.size)) < most:
            self._keep(
                lambda word: self._length(word) <= side, "Not drawn, being too long for the grid"
            )
        if len(self.words) > _DICTIONARY:
            letters = {word.text[0] for word in self.words}
            rude = {"".join(cells) for cells in blocked_words(self.lang, letters)}
            before = len(self.words)
            self._keep(lambda word: word.text.upper() not in rude, None)
            if count := before - len(self.words):
                self.notes.append(
                    Note(f"Not drawn, being blocked words: {count}.", self.source.source)
                )

    def _check_count(self) -> None:
        pick, count, where = self.options.pick, len(self.words), self.source.source
        name = quote(self.source.title) if self.source.title else "The list"
        fitting = "" if count == len(self.source.words) else " of a length that fits"
        if count < (pick or 1):
            wider = ", or allow more lengths" if fitting else ", or add words"
            raise WspdfError(
                f"{name} has {count} word{'s' * (count != 1)}{fitting}"
                + (f", too few to pick {pick}." if pick else "."),
                f"Use --pick {count}{wider}." if count else "Allow more lengths.",
                where,
            )
        if not pick and count > limits.PUZZLE_WORDS:
            raise WspdfError(
                f"{name} has {count:,} words, "
                f"over the limit of {limits.PUZZLE_WORDS:,} in a puzzle.",
                "Use --pick 20 to draw 20 of them.",
                where,
            )

    def _bonus(self, words: Sequence[Word]) -> tuple[Answer, ...]:
        if not words:
            return ()
        hidden = {identity(word.text, self.lang) for word in words}
        self._keep(
            lambda word: identity(word.text, self.lang) not in hidden,
            "Hidden as bonus words, and so not listed",
        )
        if len(self.words) < (self.options.pick or 1):
            raise WspdfError(
                "Without the bonus words, too few are left to list.",
                "Choose bonus words that are not in the list.",
                self.source.source,
            )
        return tuple(Answer(word.text, self._cells(word.text), None, True) for word in words)

    def place_of(self, text: str) -> str:
        line = next((word.line for word in self.source.words if word.text == text), None)
        return place(self.source.source, line if self.source.source else None)
