"""Choosing the layout that fits best. A close second is a note, with the fix that selects it."""

from importlib import import_module
from types import ModuleType
from typing import NamedTuple, cast

from wspdf.core.diagnostics import Mention, Text, WspdfError, quote, some
from wspdf.core.options import Options
from wspdf.core.wordlist import Alternative
from wspdf.words import vocabulary
from wspdf.words.blocks import Line, Row
from wspdf.words.columns import SURE, UNKNOWN, Band
from wspdf.words.layouts import Attempt, Plan
from wspdf.words.notes import CLUES, NO_TITLES, SPACES, WHOLE, WORDS, Notes

_CLOSE = 0.2
_LEAST_FIT = 0.5
_CERTAIN = 0.95
_SAMPLE = 150


class Layout(NamedTuple):
    module: str
    name: str
    """What a note calls this reading."""
    chosen_by: Alternative

    def read(self, lines: list[Line]) -> Attempt:
        return cast("Attempt", _module(self.module).read(lines))


PLAIN = Layout("words", "entries", WORDS)
LABELLED = Layout("labelled", "a heading and its words", WORDS)
_CLUED = ("pairs", "bracketed", "run_in", "questions", "cards", "stacked", "fields", "glossary")
LAYOUTS = (
    PLAIN,
    LABELLED,
    Layout("spaced", "words between spaces", SPACES),
    *(Layout(module, "a word and its clue", CLUES) for module in _CLUED),
)
TABLES = ("named_columns", "titled_columns", "paired_columns", "grid")


def _module(name: str) -> ModuleType:
    """A layout is loaded when it is first tried, which a plain list of words never needs."""
    return import_module(f"wspdf.words.layouts.{name}")


def fit(layout: Layout, lines: list[Line], sure: bool = False) -> float:
    """The layout's confidence, less for each open line that it cannot account for."""
    attempt, known = layout.read(lines), set(map(id, lines))
    before = sum(line.is_open for line in lines)
    left = sum(line.is_open and id(line) in known for line in attempt.lines)
    return float((attempt.confidence + sure) * (1 - left / max(before, 1)) ** 0.5)


def settle(lines: list[Line], options: Options, notes: Notes, last: bool) -> list[Line]:
    """The lines as the best layout reads them. Plain entries stay open, for headings to be found.

    ``last`` says that no narrower choice follows, so a doubt about plain entries must be told now.
    """
    rest = [line for line in lines if line.is_open]
    tight = len(rest) < 6 or rest[2].number < rest[0].number + 3
    if options.split == "lines" or (
        tight
        and options.split != "clues"
        and all(x.text.isalnum() and x.text.isascii() for x in rest)
    ):
        return lines
    middle = max(len(lines) // 2, _SAMPLE)
    sample = lines[:_SAMPLE] + lines[middle : middle + _SAMPLE]
    able = [each for each in LAYOUTS if each is not LABELLED or options.headings != "marked"]
    if options.split != "auto" or options.columns:
        return _as_told(lines, sample, able, options)
    fits = {layout: fit(layout, sample) for layout in able}
    best, second = sorted(fits, key=fits.__getitem__, reverse=True)[:2]
    if fits[best] < _LEAST_FIT or (best is PLAIN and not last):
        return lines
    settled = lines if best is PLAIN else best.read(lines).lines
    if (
        _LEAST_FIT <= fits[second] >= fits[best] - _CLOSE
        and fits[best] < _CERTAIN
        and second.name != best.name
    ):
        other = WHOLE if second is PLAIN and best.module != "pairs" else second.chosen_by
        kept = set() if best is PLAIN else set(settled)
        first = next((line for line in rest if line not in kept), rest[0])
        notes.guess(f"Read as {best.name}, not as {second.name}", first.number, first.text, other)
    return settled


def _as_told(
    lines: list[Line], sample: list[Line], able: list[Layout], options: Options
) -> list[Line]:
    """The user has said what the lines hold, so the layouts that read it need no confidence."""
    if options.split in ("words", "spaces"):
        likely = LABELLED in able and LABELLED.read(sample).confidence > _LEAST_FIT
        return LABELLED.read(lines).lines if likely else lines
    fits = {layout: fit(layout, sample, sure=True) for layout in able if layout.chosen_by == CLUES}
    best = max(fits, key=fits.__getitem__)
    return best.read(lines).lines if fits[best] > _LEAST_FIT else lines


def plan(band: Band, last_rule: str, options: Options, notes: Notes) -> Plan:
    """How to read the rows of a table. A doubtful one is read like the table before it."""
    plans: list[Plan] = [_module(name).plan(band) for name in TABLES]
    plans.sort(key=lambda p: -p.fit - _CLOSE * (p.rule == last_rule and 0.4 < p.fit < UNKNOWN))
    best, second = plans[:2]
    if options.columns and best.fit <= 1 and band.rows:
        word, *clue = named(options.columns, band.header, max(band.cells) + 1, notes)
        groups = tuple(i for i in best.groups if i not in (word, *clue))
        return Plan(1, "the columns asked for", ((word, clue[0] if clue else None),), groups)
    if told := {"clues": CLUES, "words": WORDS, "spaces": WORDS}.get(options.split):
        return next((p for p in plans if p.chosen_by == told and best.fit < 1), best)
    if best.fit - second.fit <= _CLOSE and best.fit < SURE and band.rows:
        first = band.rows[0] if best.pairs else band.header or band.rows[0]
        other = (second.chosen_by if best.pairs else NO_TITLES) or ""
        notes.guess(f"Read as {best.rule}", first.number, first.shown, other)
    return best


def named(wanted: tuple[str, ...], header: Row | None, width: int, notes: Notes) -> list[int]:
    """The columns that the user named, by their headers or by numbers from 1."""
    names = {vocabulary.key(cell): i for i, cell in enumerate(header.cells if header else ())}
    names |= {str(i + 1): i for i in range(width)}
    found = [names.get(vocabulary.key(name) or "?", -1) for name in wanted]
    if -1 not in found and len(found) == len(set(found)) < 3:
        return found
    missing = " or ".join(quote(name) for name, i in zip(wanted, found, strict=True) if i < 0)
    cause = f"There is no column {missing}." if missing else "The word and clue need a column each."
    choice = f"{some(header.filled, 12)}, or " if header else ""
    hint = Text(
        "Give {option} one or two of {choice}the numbers 1 to {width}.",
        option=Mention("columns"),
        choice=choice,
        width=width,
    )
    raise WspdfError(cause, hint, notes.place(header.number if header else None), code="no-column")
