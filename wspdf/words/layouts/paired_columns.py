"""A table in which, by their contents, one column holds the clues of another."""

from wspdf.words import columns, markers
from wspdf.words.columns import Band, explains
from wspdf.words.layouts import Plan, grid
from wspdf.words.notes import CLUES

RULE = "a column of words and a column of clues"


def plan(band: Band) -> Plan:
    groups = grid.groups_of(band)
    texts, cells = [i for i in band.holding("text") if i not in groups], band.cells
    if (
        len(texts) == 1
        and (numbers := band.holding("number"))
        and columns.length(cells[texts[0]]) >= 2.5
    ):
        return Plan(columns.SURE, RULE, ((numbers[0], texts[0]),), groups)
    if len(texts) < 2:
        return Plan(0)
    couples = tuple(zip(texts[::2], texts[1::2], strict=False))
    if len(texts) % 2 == 0 < len(couples) - 1 and _repeats(band, couples):
        return Plan(columns.SURE, RULE, couples, groups)
    word = texts[0]
    if columns.is_longer(cells[word], cells[texts[1]]) and len(cells[word]) > 1:
        topics = bool(groups) and len(set(cells[groups[0]])) == band.height  # Week 1, its topic
        return Plan(0.79, RULE, ((texts[1], None if topics else word),), groups)
    fits = {i: explains(cells[word], cells[i]) for i in texts[1:]}
    likely = [i for i in fits if fits[i] > columns.UNKNOWN]
    clue = likely[0] if likely else texts[1]
    fit = fits[clue]
    ragged = min(len(cells[word]), len(cells[clue])) < band.height * 0.75
    if fit < columns.SURE and (ragged or (len(texts) > 2 and not likely)):
        fit = 0.3
    numbered = markers.without_marker(cells[clue][0]) != cells[clue][0] and fit < columns.SURE
    if numbered or (len(cells[word]) == 1 and len(texts) > 2):
        fit = 0.1
    return Plan(fit, RULE, ((word, clue),), groups, CLUES)


def _repeats(band: Band, couples: tuple[tuple[int, int], ...]) -> bool:
    """Whether the table is word, clue, word, clue across the page."""
    sides = [[band.cells[i] for i in side] for side in zip(*couples, strict=True)]
    alike = all(explains(side[0], each) <= columns.UNKNOWN for side in sides for each in side[1:])
    return alike and all(explains(a, b) > columns.UNKNOWN for a, b in zip(*sides, strict=True))
