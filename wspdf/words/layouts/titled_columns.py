"""A table with a list in each column, under its title: ``Week 1, Week 2``, ``Pets, Farm``."""

from wspdf.words import labels, splitting, vocabulary
from wspdf.words.blocks import Row
from wspdf.words.columns import Band
from wspdf.words.layouts import Plan, share

RULE = "a list in each column, under its title"


def is_header(row: Row) -> bool:
    cells = row.filled
    if len(cells) < 2 or any(cell.count("\n") > 1 for cell in cells):
        return False
    found = [each for cell in cells if (each := labels.numbered(cell))]
    if any(splitting.is_list(each.rest, 4) for each in found):
        return False
    alike = len({each.kind for each in found}) == 1 or all(each.sure for each in found)
    return len(found) > 1 and len(found) * 2 >= len(cells) and alike


def plan(band: Band) -> Plan:
    if band.header is None:
        return Plan(0)
    cells = band.header.filled
    under = [vocabulary.column_role(cell) for row in band.rows[:1] for cell in row.filled]
    if is_header(band.header) or labels.is_heading(cells[0]) or under.count("word") == len(cells):
        return Plan(1.1, RULE)
    named = share(map(vocabulary.column_role, cells)) > 0.5
    lists = len(band.holding("text")) > 1 or len(band.holding("number")) == len(band.cells)
    return Plan(
        0.72 * (lists and not named and not band.holding("group", "code", "numbering")), RULE
    )
