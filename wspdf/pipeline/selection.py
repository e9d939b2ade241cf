"""The words of one list that its puzzles may use, and their spelling in cells."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from wspdf.core import limits
from wspdf.core.alphabet import identity, spell
from wspdf.core.diagnostics import Fix, Note, Place, Rank, Text, WspdfError, place, quote, some
from wspdf.core.options import Options
from wspdf.core.wordlist import Answer, Word, WordList
from wspdf.kinds.contract import Kind
from wspdf.pipeline import pictures
from wspdf.words.blocked import blocked_words

_DICTIONARY = 1_000
"""A list this long was not chosen word by word, so its rude words are not drawn."""


class Part(NamedTuple):
    """One kind of sheet that is made from a list, with the options that it takes."""

    kind: Kind
    options: Options
    clued: bool = True
    """If not, it is made from the words alone, without their clues and pictures."""


def _too_short(parts: Sequence[Part]) -> str:
    return f"Left out, being too short for a {' or '.join(part.kind.nouns[0] for part in parts)}"


class Selection:
    def __init__(
        self, source: WordList, bonus: Sequence[Word], options: Options, lang: str
    ) -> None:
        self.source, self.options, self.lang = source, options, lang
        self.notes: list[Note] = []
        self.words = list(source.words)
        self._answers: dict[Word, Answer] = {}
        self._short: dict[int, set[str]] = {}
        self._narrow()
        self.bonus = self._bonus(bonus)
        if pictures.wanted(options):
            self.words = pictures.found_for(self.words, lang, source.title or "")
            if 0 < (options.pick or 0) <= sum(bool(word.picture) for word in self.words):
                self._keep(lambda word: bool(word.picture), "Not drawn, having no picture")

    def restrict(self, parts: Sequence[Part]) -> None:
        """Leave out what none of the parts can use, and see that enough is left."""
        if short := self._shorter_than(min(part.kind.shortest for part in parts)):
            self._keep(lambda word: word.text not in short, _too_short(parts))
        for part in parts:
            if part.options.pick and pictures.wanted(part.options):
                self._keep_pictured(part)
        self._check_count()

    def note_too_short(self, words: Sequence[Word], parts: Sequence[Part]) -> None:
        """For words that some of the parts have, and others cannot."""
        most = max(part.kind.shortest for part in parts)
        if short := [word.text for word in words if word.text in self._shorter_than(most)]:
            unable = [part for part in parts if part.kind.shortest == most]
            self._note(f"{_too_short(unable)}: {some(short, 12)}.", short[0])

    def for_part(self, words: Sequence[Word], part: Part) -> Sequence[Word]:
        """Those that it can use, as it is given them."""
        if not part.clued:
            words = [word._replace(clue=None, picture=None) for word in words]
        elif pictures.wanted(part.options):
            words = pictures.each_once(words, part.kind, part.options)
        if short := self._shorter_than(part.kind.shortest):
            words = [word for word in words if word.text not in short]
        return words

    def spelt(self, words: Sequence[Word], part: Part) -> tuple[Answer, ...]:
        words = self.for_part(words, part)
        for word in words:
            if word not in self._answers:
                pictures.check_chosen([word])
                self._answers[word] = Answer(
                    word.text, self._cells(word), word.clue, False, word.picture, word.hidden
                )
        bonus = self.bonus if part.options.bonus else ()
        return (*map(self._answers.__getitem__, words), *bonus)

    def place_of(self, text: str) -> Place:
        known = text and self.source.source
        return place(self.source.source, self._lines.get(text) if known else None)

    @cached_property
    def _lines(self) -> dict[str, int | None]:
        return {word.text: word.line for word in reversed(self.source.words)}

    def _shorter_than(self, fewest: int) -> set[str]:
        """Most words of a long list begin with enough letters to pass without being spelt."""
        if fewest > 1 and fewest not in self._short:
            sure = 2 * fewest - 1
            self._short[fewest] = {
                word.text
                for word in self.words
                if len(text := word.hidden or word.text) < sure or not text[:sure].isalpha()
                if self._length(word) < fewest
            }
        return self._short.get(fewest, set())

    def _cells(self, word: Word) -> tuple[str, ...]:
        return spell(word.hidden or word.text, self.lang, self.options.accents == "fold")

    def _length(self, word: Word) -> int:
        text = word.hidden or word.text
        plain = text.isascii() and text.isalnum() and self.lang != "nl"  # its ij is one cell
        return len(text) if plain else len(self._cells(word))

    def _keep(self, wanted: Callable[[Word], bool], why: str | None) -> None:
        kept = list(filter(wanted, self.words))
        if why and len(kept) < len(self.words):
            left = [word.text for word in self.words if not wanted(word)]
            self._note(f"{why}: {some(left, 12)}.", left[0])
        self.words = kept

    def _note(self, message: str, word: str = "") -> None:
        self.notes.append(Note(message, word=word, code="left-out", rank=Rank.DROPPED))

    def _keep_pictured(self, part: Part) -> None:
        own, needs = self.for_part(self.words, part), part.kind.needs_picture
        bare = {word.text for word in own if not word.picture and needs(word, part.options)}
        self._keep(lambda word: word.text not in bare, "Not drawn, having no picture of their own")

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
                self._note(f"Not drawn, being blocked words: {count}.")

    def _check_count(self) -> None:
        pick, count, where = self.options.pick, len(self.words), self.source.source
        name = quote(self.source.title) if self.source.title else "The list"
        if count < (pick or 1):
            usable = " that can be used" * (count < len(self.source.words))
            reasons = "".join(f" {note.message}" for note in self.notes if note.code == "left-out")
            narrowed = self.options.min_length or self.options.max_length
            more = "allow more lengths" if narrowed else "add words"
            raise WspdfError(
                f"{name} has {count} word{'s' * (count != 1)}{usable}"
                + (f", too few to pick {pick}." if pick else ".")
                + reasons,
                Text("Use {fix}, or {more}.", fix=Fix("pick", count), more=more)
                if count
                else f"{more.capitalize()}.",
                where,
                code="too-few-words",
            )
        if not pick and count > limits.PUZZLE_WORDS:
            raise WspdfError(
                f"{name} has {count:,} words, "
                f"over the limit of {limits.PUZZLE_WORDS:,} in a puzzle.",
                Text("Use {fix} to draw 20 of them.", fix=Fix("pick", 20)),
                where,
                code="too-many-words",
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
                code="too-few-words",
            )
        if short := [word.text for word in words if self._length(word) < 2]:
            self._note(f"Left out, being too short for a grid: {some(short)}.")
        return tuple(
            Answer(w.text, self._cells(w), None, True) for w in words if w.text not in short
        )
