"""Choosing the layout that fits best. A close second is a note, with the fix that selects it."""

from importlib import import_module
from types import ModuleType
from typing import NamedTuple, cast

from wspdf.core.diagnostics import Mention, Text, WspdfError, quote, some
from wspdf.core.options import Options
from wspdf.core.wordlist import Alternative
from wspdf.words import languages, vocabulary
from wspdf.words.blocks import Line, Row
from wspdf.words.layouts import Attempt, Plan, share
from wspdf.words.notes import CLUES, NO_TITLES, SPACES, WHOLE, WORDS, Notes
from wspdf.words.tables.columns import SURE, UNKNOWN, Band

_CLOSE = 0.2
_LEAST_FIT = 0.5
_CERTAIN = 0.95
_SAMPLE = 150
_CLUED = "a word and its clue"


class Layout(NamedTuple):
    module: str
    name: str
    """What a note calls this reading."""
    chosen_by: Alternative

    def read(self, lines: list[Line]) -> Attempt:
        return cast("Attempt", _module(self.module).read(lines))


PLAIN = Layout("words", "entries", WORDS)
LABELLED = Layout("labelled", "a heading and its words", WORDS)
PAIRS = Layout("pairs", _CLUED, CLUES)
LAYOUTS = (
    PAIRS,
    LABELLED,
    *(Layout(module, _CLUED, CLUES) for module in ("questions", "cards", "fields", "glossary")),
    Layout("answer_key", _CLUED, CLUES),
    PLAIN,
    Layout("spaced", "words between spaces", SPACES),
    *(Layout(module, _CLUED, CLUES) for module in ("bracketed", "run_in", "stacked")),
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
    if options.split == "lines" or (options.split != "clues" and _are_plain(lines)):
        return lines
    middle = max(len(lines) // 2, _SAMPLE)
    sample = [_shortened(line) for line in lines[:_SAMPLE] + lines[middle : middle + _SAMPLE]]
    able = [each for each in LAYOUTS if each is not LABELLED or options.headings != "marked"]
    if options.split != "auto":
        return _as_told(lines, sample, able, options.split)
    if share(line.clue for line in lines) > 0.6:  # beside a table, a few words may be its title
        able = [each for each in able if each.chosen_by != SPACES]
    (best, best_fit), (second, second_fit) = _best_two(sample, able)
    if options.columns and best.chosen_by != CLUES:
        return _as_told(lines, sample, able if options.columns[1:] else [PAIRS], "clues")
    if best_fit < _LEAST_FIT or (best is PLAIN and not last):
        return lines
    settled = lines if best is PLAIN else best.read(lines).lines
    if max(_LEAST_FIT, best_fit - _CLOSE) <= second_fit and best_fit < SURE:
        _tell_doubt(lines, settled, best, second, notes)
    return settled


def _are_plain(lines: list[Line]) -> bool:
    """Whether there is only one way to read them. Words in twos may be pairs."""
    rest = [line for line in lines if line.is_open]
    if not all(line.text.isalnum() and line.text.isascii() for line in rest):
        return False
    if len(rest) < 4:
        return True
    tight = rest[2].number < rest[0].number + 3 and rest[0].listed <= rest[1].listed
    odd, even = (languages.english([line.text for line in rest[i:12:2]]) for i in (0, 1))
    return tight and abs(odd - even) < 0.5


def _shortened(line: Line) -> Line:
    return line._replace(text=line.text[:2000].rstrip()) if len(line.text) > 2000 else line


def _best_two(sample: list[Line], able: list[Layout]) -> list[tuple[Layout, float]]:
    fits: dict[Layout, float] = {}
    for layout in able:
        if layout is PLAIN and max(fits.values()) >= _CERTAIN:
            break  # none of the rest is ever more sure
        fits[layout] = fit(layout, sample)
    return sorted(fits.items(), key=lambda each: -each[1])[:2]


def _tell_doubt(
    lines: list[Line], settled: list[Line], best: Layout, second: Layout, notes: Notes
) -> None:
    other = WHOLE if second is PLAIN and best is not PAIRS else second.chosen_by
    kept = set() if best is PLAIN else set(settled)
    first = next((line for line in lines if line.is_open and line not in kept), lines[0])
    if second.name != best.name:
        notes.doubt(f"Read as {best.name}, not as {second.name}", first.number, first.text, other)


def _as_told(lines: list[Line], sample: list[Line], able: list[Layout], split: str) -> list[Line]:
    """The user has said what the lines hold, so the layouts that read it need no confidence."""
    if split != "clues":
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
    nested = best.fit > 1 and len(band.header.filled if band.header else ()) < len(band.cells)
    if not band.rows or nested:  # then each title has a table of its own under it
        return best
    if options.columns and not band.holds_pairs:
        word, *clue = named(options.columns, band.header, max(band.cells) + 1, notes)
        groups = tuple(i for i in best.groups if i not in (word, *clue))
        return Plan(1, "the columns asked for", ((word, next(iter(clue), None)),), groups)
    if told := {"clues": CLUES, "words": WORDS, "spaces": WORDS}.get(options.split):
        return next((p for p in plans if p.chosen_by == told and best.fit < 1), best)
    if best.fit < min(SURE, second.fit + _CLOSE + 0.001):
        first, other = (band.rows[0], second.chosen_by) if best.pairs else (band.header, NO_TITLES)
        first = first or band.rows[0]
        notes.doubt(f"Read as {best.rule}", first.number, first.shown, other or "")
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
