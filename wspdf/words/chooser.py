"""Choosing the layout that fits best. A close second is a note, with the fix that selects it."""

from collections.abc import Callable
from typing import NamedTuple

from wspdf.core.diagnostics import Mention, WspdfError, quote, some
from wspdf.core.options import Options
from wspdf.core.wordlist import Alternative
from wspdf.words import vocabulary
from wspdf.words.blocks import Line, Row
from wspdf.words.columns import Band
from wspdf.words.layouts import (
    Attempt,
    Plan,
    bracketed,
    fields,
    glossary,
    grid,
    labelled,
    named_columns,
    paired_columns,
    pairs,
    questions,
    run_in,
    spaced,
    stacked,
    titled_columns,
    words,
)
from wspdf.words.notes import CLUES, SPACES, WHOLE, WORDS, Notes

_CLOSE = 0.2
_LEAST_FIT = 0.5
_SAMPLE = 300


class Layout(NamedTuple):
    name: str
    read: Callable[[list[Line]], Attempt]
    chosen_by: Alternative | None = None


PLAIN = Layout("entries", words.read, WORDS)
LAYOUTS = (
    PLAIN,
    Layout("words between spaces", spaced.read, SPACES),
    Layout("a word and its clue", pairs.read, CLUES),
    Layout("a heading and its words", labelled.read, WORDS),
    Layout("a word and its clue in brackets", bracketed.read),
    Layout("a word and its clue", run_in.read),
    Layout("a question and its answer", questions.read),
    Layout("a word and its clue on two lines", stacked.read),
    Layout("entries of labelled lines", fields.read),
    Layout("a glossary of headings", glossary.read),
)
TABLES = (named_columns.plan, titled_columns.plan, paired_columns.plan, grid.plan)


def fit(layout: Layout, lines: list[Line]) -> float:
    """The layout's confidence, less for each open line that it cannot account for."""
    attempt = layout.read(lines)
    before = {line.number for line in lines if line.is_open}
    left = {line.number for line in attempt.lines if line.is_open}
    left -= {line.number for line in attempt.lines if line.level}
    return float(attempt.confidence * (len(before - left) / max(len(before), 1)) ** 0.5)


def settle(lines: list[Line], options: Options, notes: Notes, last: bool) -> list[Line]:
    """The lines as the best layout reads them. Plain entries stay open, for headings to be found.

    ``last`` says that no narrower choice follows, so a doubt about plain entries must be told now.
    """
    rest = [line for line in lines if line.is_open]
    if all(line.text.isalnum() and line.text.isascii() for line in rest):
        return lines
    if options.split != "auto":
        return _as_told(lines, options)
    sample = (
        lines
        if len(lines) <= _SAMPLE
        else lines[: _SAMPLE // 2] + lines[len(lines) // 2 :][: _SAMPLE // 2]
    )
    able = [each for each in LAYOUTS if each.read != labelled.read or options.headings != "marked"]
    fits = {layout: fit(layout, sample) for layout in able}
    best, second = sorted(fits, key=fits.__getitem__, reverse=True)[:2]
    if fits[best] < _LEAST_FIT or (best is PLAIN and not last):
        return lines
    settled = lines if best is PLAIN else best.read(lines).lines
    if fits[best] - fits[second] <= _CLOSE and fits[second] >= _LEAST_FIT - 0.05:
        other = WHOLE if second is PLAIN and best.chosen_by != CLUES else second.chosen_by
        kept = set() if best is PLAIN else set(settled)
        first = next((line for line in rest if line not in kept), rest[0])
        if other and second.name != best.name:
            notes.guess(
                f"Read as {best.name}, not as {second.name}", first.number, first.text, other
            )
    return settled


def _as_told(lines: list[Line], options: Options) -> list[Line]:
    if options.split == "clues":
        return pairs.read(lines, forced=True).lines
    if options.split != "lines" and options.headings != "marked":
        attempt = labelled.read(lines)
        return attempt.lines if attempt.confidence > _LEAST_FIT else lines
    return lines


def plan(band: Band, options: Options, notes: Notes) -> Plan:
    """How to read the rows of a table."""
    plans = sorted((each(band) for each in TABLES), key=lambda each: -each.fit)
    best, second = plans[:2]
    if options.columns and best.pairs:
        word, *clue = named(options.columns, band.header, max(band.cells, default=0) + 1, notes)
        groups = tuple(i for i in best.groups if i not in (word, *clue))
        return Plan(
            1, "the columns that were asked for", ((word, clue[0] if clue else None),), groups
        )
    told = {"clues": CLUES, "words": WORDS, "spaces": WORDS}.get(options.split)
    if told and best.fit < 1:
        return next((each for each in plans if each.chosen_by == told and each.pairs), best)
    if best.fit - second.fit <= _CLOSE and second.chosen_by and best.fit < 1 and band.rows:
        first = band.rows[0]
        other = second.chosen_by if best.pairs or second.chosen_by == CLUES else ""
        notes.guess(f"Read as {best.rule}", first.number, first.shown, other)
    return best


def named(wanted: tuple[str, ...], header: Row | None, width: int, notes: Notes) -> list[int]:
    """The columns that the user named, by their headers or by numbers from 1."""
    names = {str(i + 1): i for i in range(width)}
    names |= {
        vocabulary.key(cell): i
        for i, cell in reversed(list(enumerate(header.cells if header else ())))
        if not cell.strip().isdigit()
    }
    found = [names.get(vocabulary.key(name) or "?", -1) for name in wanted]
    if -1 in found or len(found) > 2 or len(set(found)) < len(found):
        missing = [quote(name) for name, i in zip(wanted, found, strict=True) if i < 0]
        raise WspdfError(
            "There is no column {name}."
            if missing
            else "A word has one column, and its clue another.",
            "Give {option} one or two of these: {names}the numbers 1 to {width}.",
            notes.place(header.number if header else None),
            code="no-column",
            name=" or ".join(missing),
            option=Mention("columns"),
            names=f"{some(header.filled, 12)}, or " if header else "",
            width=width,
        )
    return found
