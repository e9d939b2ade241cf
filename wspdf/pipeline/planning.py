"""From word lists and pupils to an order for each puzzle: its words, options and place."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from wspdf.core import language, limits
from wspdf.core.diagnostics import (
    Mention,
    Note,
    Place,
    Rank,
    Text,
    WspdfError,
    option_place,
    quote,
    some,
)
from wspdf.core.options import Options
from wspdf.core.wordlist import Pupil, Word, WordList
from wspdf.kinds.contract import Task
from wspdf.pipeline import languages, pictures
from wspdf.pipeline.drawing import AtRandom, InTurn, list_name
from wspdf.pipeline.selection import Part, Selection
from wspdf.words import reading

Chooser = Callable[[Selection], Sequence[Part]]
"""Says which sheets are made from a list."""


class Order(NamedTuple):
    task: Task
    selection: Selection
    part: Part
    words: Sequence[Word]
    title: str
    pupil: Pupil
    place: int
    """In its packet, from 1; or 0."""


class Plan:
    """The orders, in print order, and the notes on their lists."""

    def __init__(
        self,
        lists: Sequence[WordList],
        options: Options,
        seed: int,
        choose: Chooser,
        pupils: Sequence[Pupil] = (),
        *,
        packet: bool = False,
        in_turn: bool = False,
    ) -> None:
        self.options, self.seed, self.packet = options, seed, packet
        self.notes: list[Note] = []
        self._lists = Counter(each.source for each in lists)
        self._for_pupil = cache(_for_pupil)
        if options.names:
            from wspdf.words.roster import read_roster

            pupils, found, *_ = read_roster(options.names, options)
            self.notes += found
        self.pupils = pupils or [Pupil("")] * options.count
        _check_total(len(lists) * len(self.pupils))
        self._block = block_list(options, self.notes)
        parts = self._parts(lists, choose)
        _check_total(sum(map(len, parts.values())) * len(self.pupils))

        # Pupils at different levels are given the same words, and a packet has one choice of them.
        self._one_draw = not options.pick or any(pupil.level for pupil in self.pupils)
        self.may_redraw = not (self._one_draw or packet)
        self._drawing = InTurn(seed, list(parts)) if in_turn and options.pick else AtRandom(seed)
        # A short list draws first, since it has most need of the words that it shares.
        draws = {each: self._draws(each) for each in sorted(parts, key=lambda s: len(s.words))}
        self.orders: list[Order] = []
        for selection, own in parts.items():
            with self.placing(selection):
                sets = [self._set(selection, part, draws[selection], own) for part in own]
            selection.note_too_short(_used(draws[selection]), own)
            self.orders += (order for together in zip(*sets, strict=True) for order in together)
        self.notes += self.placed((each, note) for each in parts for note in each.notes)

    def again(self, order: Order, attempt: int, awkward: str) -> Order:
        """The order for another try, with other words where it may have them."""
        task = order.task._replace(attempt=attempt)
        if not self.may_redraw:
            return order._replace(task=task)
        self._drawing.take_back(order.selection, order.words, awkward)
        words = self._drawing.draw(order.selection, task.index, attempt)
        answers = order.selection.spelt(words[: order.pupil.words], order.part)
        return order._replace(task=task._replace(answers=answers), words=words)

    def placed(self, notes: Iterable[tuple[Selection, Note]]) -> Iterator[Note]:
        """A note is given the line of its word, or else its lists, unless it is true of all."""
        alike: dict[tuple[Note, Place], dict[Selection, None]] = {}
        for selection, note in notes:
            alike.setdefault((note, selection.place_of(note.word)), {})[selection] = None
        for (note, where), own in alike.items():
            titles = [each.source.title for each in own if each.source.title]
            if titles and not where.lines and len(own) < self._lists[where.source]:
                where = Place(f"{where}, {some(titles)}".lstrip(", "), where.source)
            yield note.at(where)

    @contextmanager
    def placing(self, selection: Selection) -> Iterator[None]:
        """An error inside is given the line of its word, and the title of its list."""
        try:
            yield
        except WspdfError as error:
            where, title = selection.place_of(error.word), selection.source.title
            if self._lists.total() > 1 and title and not error.place:
                shown = f"{where}, {quote(title)}".lstrip(", ")
                where = Place(shown, where.source, where.lines)
            raise error.at(where) from None

    def _parts(self, lists: Sequence[WordList], choose: Chooser) -> dict[Selection, Sequence[Part]]:
        options, parts = self.options, {}
        try:
            bonus = reading.read_entries(options.bonus).lists[0].words if options.bonus else ()
        except WspdfError as error:
            raise error.at(option_place("bonus")) from None
        for source, lang in zip(lists, languages.of_lists(lists, options, self.notes), strict=True):
            selection = Selection(source, bonus, options, lang)
            with self.placing(selection):
                parts[selection] = own = choose(selection)
            selection.restrict(own)
            for part in own:
                self.notes += languages.on_phrases(options.sheet_lang or lang, part.kind.name)
            self.notes += _on_levels(self.pupils, own)
        return parts

    def _draws(self, selection: Selection) -> list[Sequence[Word]]:
        count, draw = len(self.pupils), self._drawing.draw
        if self._one_draw:
            return [draw(selection, 0) if self.options.pick else selection.words] * count
        return [draw(selection, index) for index in range(count)]

    def _set(
        self, selection: Selection, part: Part, draws: list[Sequence[Word]], parts: Sequence[Part]
    ) -> list[Order]:
        kind, options, lang = part.kind, part.options, selection.lang
        title = options.title
        if title is None:
            phrases = language.phrases(options.sheet_lang or lang, kind.name)
            title = selection.source.title or phrases[kind.name]
        seed: tuple[int | str, ...] = (self.seed, kind.name, *list_name(selection))
        place = parts.index(part) + 1 if self.packet else 0
        orders, spelt = [], {}
        for index, (pupil, words) in enumerate(zip(self.pupils, draws, strict=True)):
            if (key := (id(words), pupil.words)) not in spelt:
                spelt[key] = selection.spelt(words[: pupil.words], part)
            level = pupil.level if kind.takes("level") else None
            own = self._for_pupil(options, level, pupil.type_size, pupil.font)
            task = Task(
                kind.name,
                spelt[key],
                own,
                lang,
                seed,
                index,
                len(draws),
                block=self._block,
                in_packet=self.packet,
            )
            orders.append(Order(task, selection, part, words, title, pupil, place))

        if not all(spelt.values()):
            raise WspdfError(
                f"No word is long enough for a {kind.nouns[0]}.", "Add words.", code="too-few-words"
            )
        selection.notes += pictures.on_missing(
            selection.for_part(_used(draws), part), kind, options
        )
        words = selection.for_part(selection.words, part)
        notes = kind.review(words, list(spelt.values()), options)
        selection.notes += notes if part.clued else ()  # its own note says more
        return orders


def _used(draws: Sequence[Sequence[Word]]) -> list[Word]:
    return list(dict.fromkeys(word for draw in {id(d): d for d in draws}.values() for word in draw))


def _for_pupil(
    options: Options, level: str | None, type_size: float | None, font: str | None
) -> Options:
    return replace(
        options,
        level=level or options.level,
        type_size=type_size or options.type_size,
        font=font or options.font,
    )


def block_list(options: Options, notes: list[Note]) -> tuple[str, ...]:
    """The words of the user's own ``block`` files."""
    plain = Options(split="words", headings="marked", encoding=options.encoding)
    words: list[str] = []
    for path in options.block:
        read = reading.read_file(path, plain)
        words += (word.text for each in read.lists for word in each.words)
        notes += read.notes
    return tuple(words)


def _check_total(total: int) -> None:
    if total > limits.PUZZLES:
        raise WspdfError(
            f"{total:,} puzzles is over the limit of {limits.PUZZLES:,}.",
            "Make them in parts.",
            code="too-many-puzzles",
        )


def _on_levels(pupils: Sequence[Pupil], parts: Sequence[Part]) -> Iterator[Note]:
    if not any(pupil.level for pupil in pupils):
        return
    if not any(part.kind.takes("level") for part in parts):
        kinds = " or a ".join(part.kind.nouns[0] for part in parts)
        text = Text(f"A {kinds} has no levels, so those of the roster are not used.")
    elif any(part.options.directions for part in parts):
        text = Text(
            "{option} was given, so the roster's levels do not set the directions.",
            option=Mention("directions"),
        )
    else:
        return
    yield Note(text, code="levels-unused", rank=Rank.CHANGED)
