"""Entries of several labelled lines: ``Word: …``, ``Definition: …``, ``Example: …``."""

from collections import Counter
from itertools import islice

from wspdf.words import splitting, vocabulary
from wspdf.words.blocks import FURTHER, LABEL, Line
from wspdf.words.layouts import Attempt

RULE = "labelled lines of one entry"
_INITIALS = {"q": "clue", "a": "word", "ans": "word"}


def read(lines: list[Line]) -> Attempt:
    halves = [splitting.at_mark(line.text) if line.is_open else None for line in lines]
    counts = Counter(vocabulary.key(each[0]) for each in halves if each)
    entries = sum(bool(each) and counts[vocabulary.key(each[0])] == 1 for each in halves if each)
    names = {name for name, count in counts.items() if count > 1 and count * 2 >= entries}
    if not names:
        return Attempt(lines, 0)
    roles = {name: _INITIALS.get(name) or vocabulary.column_role(name) for name in names}
    first = next(name for name in counts if name in names)
    opener = first if {"word", "clue"} <= set(roles.values()) or roles[first] == "word" else ""
    records: list[list[tuple[str | None, Line]]] = []
    for line, each in zip(lines, halves, strict=True):
        name = vocabulary.key(each[0]) if each else ""
        if name in names and name != opener and records and records[-1][0][1].is_open:
            records[-1].append((roles[name], line))
        else:
            records.append([(roles.get(name), line)])
    return Attempt([line for record in records for line in _settled(record)], 0.97)


def _settled(record: list[tuple[str | None, Line]]) -> list[Line]:
    """A record is its lines, each with the role of its label; the first may have no label."""
    role, top = record[0]
    if len(record) == 1:
        return [top]
    label, value = _sides(top)
    text, clue = (label, value) if role is None else (value, "")
    wanted = ("word",) if role == "clue" else ("clue", "language", "example")
    found = (line for each in wanted for its, line in record[1:] if its == each and not clue)
    used = [top] * (role is not None) + list(islice(found, 1))
    clue = clue or "".join(_sides(line)[1] for line in used if line is not top)
    names = [line._replace(text=_sides(line)[0]).skipped(LABEL) for line in used]
    rest = [line.skipped(FURTHER) for _, line in record[1:] if line not in used]
    return [top.entry(text or label, clue or None, RULE), *names, *rest]


def _sides(line: Line) -> tuple[str, str]:
    return splitting.at_mark(line.text) or (line.text, "")
