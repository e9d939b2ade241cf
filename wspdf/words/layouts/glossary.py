"""Each heading is a term, and the paragraph under it is its definition."""

from collections import Counter
from itertools import chain, pairwise, takewhile

from wspdf.core.patterns import lazy
from wspdf.words import labels, splitting, vocabulary
from wspdf.words.blocks import FURTHER, LABEL, TOP, Line
from wspdf.words.layouts import Attempt, mean, share
from wspdf.words.splitting import size
from wspdf.words.structure import markers

RULE = "a heading and its definition"
_TAG = lazy(r"[(\[/].{1,60}[)\]/]")
"""A line before the definition, such as "(noun)" or a pronunciation."""


def read(lines: list[Line]) -> Attempt:
    starts = [i for i, line in enumerate(lines) if line.level]
    bodies = {i: lines[i + 1 : j] for i, j in pairwise([*starts, len(lines)]) if j > i + 1}
    counts = Counter(lines[i].level for i in bodies)
    level = max(counts, key=counts.__getitem__, default=TOP)
    heads = [i for i in bodies if lines[i].level == level < TOP]
    cards = _are_cards([(lines[i], bodies[i]) for i in heads])
    terms = {i: _entry(lines[i], bodies[i], cards) for i in heads}
    if sum(map(bool, terms.values())) < max(2, len(terms) * 0.6):
        return Attempt(lines, 0)
    # A term that is still waiting for its definition is a word, not an empty list.
    for i, j in pairwise([*starts, starts[-1]]):
        if i not in bodies and lines[j].level <= lines[i].level == level:
            terms[i] = [lines[i].entry(lines[i].text, None, RULE)]
    parts = (terms.get(i) or [lines[i], *bodies.get(i, ())] for i in starts)
    return Attempt([*lines[: starts[0]], *chain.from_iterable(parts)], 0.98)


def _are_cards(sections: list[tuple[Line, list[Line]]]) -> bool:
    """Whether there is too little under most headings for a list: one line, or a few phrases."""
    firsts = [body[0].text for _, body in sections]
    rows = map(splitting.is_spaced_row, firsts)
    if share(rows) > 0.6 or share(splitting.is_list(text, 3) for text in firsts) >= 0.4:
        return False
    if len(sections) > 4 and share(not body[1:] for _, body in sections) > 0.8:
        return True
    brief = (
        not body[4:]
        and mean(size(line.text) for line in body) > 2.4
        and (heading.text.islower() or not body[0].listed or heading.text.lower() in body[-1].text)
        for heading, body in sections
    )
    return len(sections) > 2 and share(brief) > 0.6 and share(map(splitting.at_mark, firsts)) <= 0.5


def _entry(heading: Line, body: list[Line], card: bool) -> list[Line]:
    """The term with its clue, and the lines that are left over. Nothing, if it heads a list.

    ``card`` says that the first line under each heading is a clue, however short.
    """
    if size(heading.text) > 8 or labels.numbered(heading.text):
        return []
    term = markers.without_marker(heading.text) or heading.text
    number = heading._replace(text=heading.text.removesuffix(term)).skipped(LABEL)
    for line in body[:6]:
        label, _, clue = line.text.partition(":")
        if clue.strip() and vocabulary.column_role(label) == "clue":
            rest = [x.skipped(FURTHER) for x in body if x is not line]
            label_line = line._replace(text=label).skipped(LABEL)
            return [heading.entry(term, clue.strip(), RULE), number, label_line, *rest]
    tags = list(takewhile(lambda line: _TAG.fullmatch(line.text), body[:-1]))
    body, tags = body[len(tags) :], [line.skipped(FURTHER) for line in tags]
    used = _paragraph(body) or (card and body[0].is_open)
    entry = heading.entry(term, " ".join(line.text for line in body[:used]), RULE)
    return [entry, number, *tags, *(x.skipped(FURTHER) for x in body[used:])] if used else []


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
    listing = listing or sum(line.listed for line in body[:2]) > 1
    return count if prose and body[0].is_open and not listing and entries < 3 else 0
