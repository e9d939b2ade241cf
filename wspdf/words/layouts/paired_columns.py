"""A table in which, by their contents, one column holds the clues of another."""

from wspdf.words import languages
from wspdf.words.layouts import Plan, grid, share
from wspdf.words.notes import CLUES
from wspdf.words.structure import markers
from wspdf.words.tables import columns
from wspdf.words.tables.columns import Band, explains

RULE = "a column of words and a column of clues"


def plan(band: Band) -> Plan:
    groups = grid.groups_of(band)
    texts, cells = [i for i in band.holding("text") if i not in groups], band.cells
    numbers = band.holding("number")
    if numbers and len(texts) == 1 and columns.length(cells[texts[0]]) >= 2.5:
        return Plan(columns.SURE, RULE, ((numbers[0], texts[0]),), groups)
    if len(texts) < 2 or band.holds_pairs:
        return Plan(0)
    couples = tuple(zip(texts[::2], texts[1::2], strict=False))
    if len(texts) % 2 == 0 < len(couples) - 1 and _repeats(band, couples):
        return Plan(columns.SURE, RULE, couples, groups)
    word = texts[0]
    full = [i for i in texts[1:] if len(set(cells[i])) * 2 > len(set(cells[word]))] or texts[1:]
    if columns.is_backwards(cells[word], cells[full[0]]):
        topics = bool(groups) and len(set(cells[groups[0]])) == band.height  # Week 1, its topic
        return Plan(0.79, RULE, ((full[0], None if topics else word),), groups)
    clue, fit = _best_clue(band, word, full)
    return Plan(fit, RULE, ((word, clue),), groups, CLUES)


def _best_clue(band: Band, word: int, others: list[int]) -> tuple[int, float]:
    words, examples = band.cells[word], [i for i in others if _are_examples(band, word, i)]
    rest = {i: band.cells[i] for i in others if examples and i not in examples}
    rest = {i: x for i, x in rest.items() if i < examples[0] or languages.difference(words, x) > 1}
    if any(explains(words, cells) >= columns.UNKNOWN for cells in rest.values()):
        return columns.best_clue(words, rest), columns.SURE
    clue = columns.best_clue(words, {i: band.cells[i] for i in others})
    clues, fit = band.cells[clue], explains(words, band.cells[clue])
    if len(words) == 1 and others[1:]:
        return clue, 0.1
    ragged = min(len(words), len(clues)) < band.height * 0.75
    numbered = markers.without_marker(clues[0]) != clues[0]
    doubtful = ragged or numbered or (others[1:] and fit <= columns.UNKNOWN)
    records = band.header or band.holding("number", "code", "class")
    if records and not others[1:]:
        fit = max(fit, columns.UNKNOWN)
    return clue, 0.3 if doubtful and fit < columns.SURE else fit


def _are_examples(band: Band, word: int, column: int) -> bool:
    pairs = ((row.at(word).strip().lower(), row.at(column).lower()) for row in band.rows[:60])
    used = share(text in sentence and " " in sentence for text, sentence in pairs) > 0.6
    return used and languages.difference(band.cells[word], band.cells[column]) < 2


def _repeats(band: Band, couples: tuple[tuple[int, int], ...]) -> bool:
    """Whether the table is word, clue, word, clue across the page."""
    sides = [[band.cells[i] for i in side] for side in zip(*couples, strict=True)]
    alike = all(explains(side[0], each) <= columns.UNKNOWN for side in sides for each in side[1:])
    return alike and all(explains(a, b) > columns.UNKNOWN for a, b in zip(*sides, strict=True))
