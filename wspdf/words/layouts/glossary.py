"""Each heading is a term, and the paragraph under it is its definition."""

from collections import Counter
from itertools import chain, pairwise

from wspdf.words import labels, splitting, vocabulary
from wspdf.words.blocks import FURTHER, LABEL, TOP, Line
from wspdf.words.layouts import Attempt
from wspdf.words.splitting import size

RULE = "a heading and its definition"


def read(lines: list[Line]) -> Attempt:
    starts = [i for i, line in enumerate(lines) if line.level]
    bodies = {i: lines[i + 1 : j] for i, j in pairwise([*starts, len(lines)]) if j > i + 1}
    counts = Counter(lines[i].level for i in bodies)
    level = max(counts, key=counts.__getitem__, default=TOP)
    terms = {i: _entry(lines[i], bodies[i]) for i in bodies if lines[i].level == level < TOP}
    if sum(map(bool, terms.values())) < max(2, len(terms) * 0.6):
        return Attempt(lines, 0)
    parts = (terms.get(i) or [lines[i], *bodies.get(i, ())] for i in starts)
    return Attempt([*lines[: starts[0]], *chain.from_iterable(parts)], 0.98)


def _entry(heading: Line, body: list[Line]) -> list[Line]:
    """The term with its clue, and the lines that are left over. Nothing, if it heads a list."""
    if size(heading.text) > 6 or labels.numbered(heading.text):
        return []
    for line in body[:6]:
        label, _, clue = line.text.partition(":")
        if clue.strip() and vocabulary.column_role(label) == "clue":
            rest = [x.skipped(FURTHER) for x in body if x is not line]
            label_line = line._replace(text=label).skipped(LABEL)
            return [heading.entry(heading.text, clue.strip(), RULE), label_line, *rest]
    used = _paragraph(body)
    entry = heading.entry(heading.text, " ".join(line.text for line in body[:used]), RULE)
    return [entry, *(line.skipped(FURTHER) for line in body[used:])] if used else []


def _paragraph(body: list[Line]) -> int:
    """How many lines the opening paragraph has, if it is prose and no list follows."""
    first, count = body[0].text, 1
    for before, line in pairwise(body):
        if line.number > before.number + 1 or line.listed or len(before.text) < 50:
            break
        count += 1
    marked = splitting.at_mark(first)
    listing = splitting.is_list(first, 3) or (marked and size(marked[0]) < 4)
    entries = sum(size(splitting.dashed_parts(f"{x.text} x")[0]) <= 4 for x in body[count:])
    prose = size(first) > 3 and (first[-1] in ".!?" or splitting.small_words(first))
    return count if prose and body[0].is_open and not listing and entries < 3 else 0
