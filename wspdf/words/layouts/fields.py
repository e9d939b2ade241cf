"""Entries of several labelled lines: ``Word: …``, ``Definition: …``, ``Example: …``."""

from collections import Counter
from itertools import chain, islice

from wspdf.words import splitting, vocabulary
from wspdf.words.blocks import FURTHER, LABEL, Line
from wspdf.words.layouts import Attempt

RULE = "labelled lines of one entry"
_INITIALS = {"q": "clue", "a": "word", "ans": "word"}


def read(lines: list[Line]) -> Attempt:
    names = [_label(line) for line in lines]
    counts = Counter(filter(None, names))
    once = list(counts.values()).count(1)
    repeated = [name for name, count in counts.items() if count > 1 and count * 2 >= once]
    if not repeated:
        return Attempt(lines, 0)
    roles = {name: _INITIALS.get(name) or vocabulary.column_role(name) for name in repeated}
    first = roles[repeated[0]] == "word" and repeated[0] not in ("a", "ans", "answer")
    opens = first or {"word", "clue"} <= set(roles.values())
    following = repeated[opens:]
    records: list[list[tuple[str | None, Line]]] = []
    for line, name in zip(lines, names, strict=True):
        if name not in following or not records or not records[-1][0][1].is_open:
            records.append([])
        records[-1].append((roles.get(name), line))
    return Attempt(list(chain.from_iterable(map(_settled, records))), 0.97)


def _label(line: Line) -> str:
    return vocabulary.key(_sides(line)[0]) if line.is_open and splitting.at_mark(line.text) else ""


def _settled(record: list[tuple[str | None, Line]]) -> list[Line]:
    """A record is its lines, each with the role of its label; the first may have no label."""
    role, top = record[0]
    if len(record) == 1:
        return [top]
    label, value = _sides(top)
    text, clue = (label, value) if role is None else (value, "")
    asks = role == "clue" or (role is None and not value and record[1][0] == "word")
    wanted = ("word",) if asks else ("clue", "language", "example")
    found = (line for each in wanted for its, line in record[1:] if its == each and not clue)
    used = [top] * (role is not None) + list(islice(found, 1))
    clue = clue or "".join(_sides(line)[1] for line in used if line is not top)
    names = [line._replace(text=_sides(line)[0]).skipped(LABEL) for line in used]
    rest = [line.skipped(FURTHER) for _, line in record[1:] if line not in used]
    return [top.entry(text or label, clue or None, RULE), *names, *rest]


def _sides(line: Line) -> tuple[str, str]:
    return splitting.at_mark(line.text) or (line.text, "")
