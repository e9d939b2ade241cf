"""Entries of several labelled lines: ``Word: …``, ``Definition: …``, ``Example: …``."""

from collections import Counter

from wspdf.words import splitting, vocabulary
from wspdf.words.blocks import Line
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
    text, clue = splitting.at_mark(top.text) or (top.text, "")
    wanted = ("word",) if role == "clue" else ("clue", "language", "example")
    if role is not None:
        text, clue = clue, ""
    found = (line for each in wanted for role, line in record[1:] if role == each)
    second = None if clue else next(found, None)
    clue = clue or (splitting.at_mark(second.text if second else "") or ("", ""))[1]
    rest = [line.skipped("Further line of an entry") for _, line in record[1:] if line != second]
    labels = [line for each, line in record if line == second or (line == top and role is not None)]
    names = [
        x._replace(text=(splitting.at_mark(x.text) or "-")[0]).skipped("Label") for x in labels
    ]
    return [top.entry(text, clue or None, RULE), *names, *rest]
