"""A table in which every cell of text is a word."""

from itertools import pairwise

from wspdf.words import splitting
from wspdf.words.layouts import Plan, named_columns, share
from wspdf.words.notes import WORDS
from wspdf.words.tables.columns import Band


def plan(band: Band) -> Plan:
    groups = groups_of(band)
    found = band.holding("text") or band.holding("class", "code", "group")
    if groups and (lists := [i for i in found if share(map(_is_list, band.cells[i])) > 0.5]):
        found = lists  # Week 1, its topic, its words
    if len(band.rows) == 1 or not found:  # a single row, or a number search
        numbers = band.holding("number", "numbering" if not found else "")
        found += [i for i in numbers if i != min(band.cells) or band.cells[i][0].strip(".)") != "1"]
    pairs = tuple((i, None) for i in sorted(found) if i not in groups or len(found) == 1)
    return Plan(0.6, "a word in each cell", pairs, groups * (found != list(groups)), WORDS)


def groups_of(band: Band) -> tuple[int, ...]:
    """The column that names each row's list: by the header, or by coming in runs."""
    if named := named_columns.groups_of(band):
        return named
    texts = band.holding("text")
    before = [
        i for i in band.holding("class") if texts and i < texts[0] and _in_runs(band.cells[i])
    ]
    titles = [
        i
        for i in band.holding("group")
        if i < min(texts, default=i + 1) or len(set(band.cells[i])) > 1
    ]
    return tuple([*titles, *before][: len(band.cells) > 1])


def _is_list(cell: str) -> bool:
    return splitting.is_list(cell.replace("\n", ","), 3)


def _in_runs(cells: list[str]) -> bool:
    changes = sum(a != b for a, b in pairwise(cells))
    return changes < len(set(cells)) * 1.5
