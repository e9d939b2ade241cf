"""What each column of a table holds: words, clues, the names of lists, or nothing of use."""

from collections import Counter
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from wspdf.core.alphabet import script
from wspdf.core.options import Options
from wspdf.core.patterns import lazy
from wspdf.words import labels, markers, splitting, vocabulary
from wspdf.words.blocks import Row
from wspdf.words.cleaning import tidy
from wspdf.words.notes import Notes

_SAMPLE = 400
_NUMBER = lazy(r"[-+]?[\d.,]+%?")
_COUNT = lazy(r"[#(]?(\d{1,7})[.)]?")


class Plan(NamedTuple):
    pairs: list[tuple[int, int | None]]
    """Each column of words, and the column of its clues."""
    group: list[int] | None = None
    """The columns that name each row's list."""

    @property
    def has_clues(self) -> bool:
        return any(clue is not None for _, clue in self.pairs)


def cells_by_column(rows: list[Row]) -> dict[int, list[str]]:
    """A sample of each column's cells. Rows of one cell, which may be titles, come last."""
    found: dict[int, list[str]] = {}
    lone: dict[int, list[str]] = {}
    for row in rows:
        cells = [(i, text) for i, cell in enumerate(row.cells) if (text := cell.strip())]
        for i, text in cells:
            sample = (found if len(cells) > 1 else lone).setdefault(i, [])
            if len(sample) < _SAMPLE:
                sample.append(text)
    return dict(sorted((lone | found).items()))


def _share(flags: list[bool]) -> float:
    return sum(flags) / len(flags) if flags else 0.0


def is_numbering(cells: list[str]) -> bool:
    """Whether the cells count the rows, or are bullets."""
    if all(not markers.without_marker(cell) for cell in cells):
        return True
    counts = [int(found[1]) for cell in cells if (found := _COUNT.fullmatch(cell))]
    if len(counts) < len(cells) * 0.8:
        return False
    steps = [b - a in (0, 1) or b == 1 for a, b in pairwise(counts)]
    return _share(steps) >= 0.7 if steps else counts[0] < 100


def _length(cells: list[str]) -> float:
    """Words in a typical cell. A cell that holds a list counts as one of its entries."""
    pieces = (markers.without_marker(piece.strip()) for cell in cells for piece in cell.split("\n"))
    sizes = [1 if splitting.is_list(p, 3) else min(splitting.size(p), 8) for p in pieces if p]
    return fmean(sizes or [0])


def _main_script(cells: list[str]) -> str:
    found = Counter(script(c) for cell in cells[:20] for c in cell[:20] if c.isalpha())
    return max(found, key=found.__getitem__, default="")


def _are_clues(cells: list[str], words: list[str]) -> bool:
    length, word_length = _length(cells), _length(words)
    if length >= max(1.9, word_length + 0.7) and (len(cells) > 1 or length > 2):
        return True
    capitals = _share([splitting.starts_capital(cell) for cell in cells])
    small = _share([splitting.starts_small(word) for word in words])
    if len(cells) > 1 and capitals > 0.9 and small > 0.6 and length >= word_length:
        return True
    scripts = {_main_script(cells), _main_script(words)}
    return len(scripts) == 2 and "" not in scripts


def stands_out(row: Row, below: list[Row]) -> bool:
    """Whether a row of unknown names looks like a header above these rows."""
    under = cells_by_column(below)
    named = {i: text for i, cell in enumerate(row.cells) if (text := cell.strip())}
    lettered = all(any(map(str.isalpha, cell)) for cells in under.values() for cell in cells[:1])
    dated = all(map(labels.is_date, named.values()))
    if lettered and (dated or list(named.values()) == [str(n + 1) for n in range(len(named))]):
        return True
    if len(below) < 2 or any(
        splitting.size(text) > 3 or "\n" in text or not splitting.starts_capital(text)
        for text in named.values()
    ):
        return False
    if any(labels.numbered(text) for text in named.values()):
        return False
    small = [_share([splitting.starts_small(c) for c in under[i]]) for i in named if i in under]
    if are_lists(below):
        shouts = all(text.isupper() for text in named.values())
        quiet = not any(cell.isupper() for cells in under.values() for cell in cells)
        return bool(small) and (fmean(small) >= 0.7 or (shouts and quiet))
    brief = all(
        splitting.size(text) < _length(under.get(i, [])) / 2 + 1 for i, text in named.items()
    )
    titled = all(text.istitle() or splitting.size(text) == 1 for text in named.values())
    return brief and titled and max(small, default=0) >= 0.9


def are_lists(rows: list[Row]) -> bool:
    """Whether every column holds words, rather than one holding the clues of another."""
    texts = [cells for cells in cells_by_column(rows).values() if not is_numbering(cells)]
    if any(_is_grouping(cells) or _is_numeric(cells) for cells in texts[:2]):
        return all(map(_is_numeric, texts)) and len(texts) > 1
    return len(texts) > 1 and not any(
        _are_clues(a, b) or _are_clues(b, a) for a, b in pairwise(texts)
    )


def _is_numeric(cells: list[str]) -> bool:
    return _share([bool(_NUMBER.fullmatch(c)) or labels.is_date(c) for c in cells]) > 0.8


def _is_grouping(cells: list[str]) -> bool:
    found = [each for cell in cells if "\n" not in cell and (each := labels.numbered(cell))]
    sure = all(each.sure for each in found) or len(found) > 1
    return sure and len(found) > len(cells) * 0.7


def _is_remarks(cells: list[str]) -> bool:
    """Whether a column only classifies the rows, as with noun, verb, noun."""
    kinds = {vocabulary.key(cell) for cell in cells}
    return kinds <= vocabulary.PARTS_OF_SPEECH or len(kinds) * 3 <= len(cells)


def plan(header: Row | None, rows: list[Row], options: Options, notes: Notes) -> Plan:
    cells = cells_by_column(rows)
    first = rows[0].number if rows else None
    if header is None:
        found = _by_content(cells, options, notes, first)
    else:
        found = _by_name(header, cells, options, notes)
    used = {column for pair in found.pairs for column in pair} | set(found.group or ())
    for column in sorted(cells.keys() - used):
        if header is not None and (name := tidy(header.at(column))):
            notes.add("Column not used", header.number, name)
        elif not is_numbering(cells[column]):
            line = next(row.number for row in rows if row.at(column).strip())
            notes.add("Column not used, starting", line, tidy(cells[column][0]))
        elif markers.without_marker(cells[column][0]):
            notes.add("A column of numbers was taken to number the rows", first)
    return found


def _by_name(header: Row, cells: dict[int, list[str]], options: Options, notes: Notes) -> Plan:
    names = {i: tidy(cell) for i, cell in enumerate(header.cells) if cell.strip()}
    roles = {i: vocabulary.column_role(name) for i, name in names.items()}

    def named(role: str) -> list[int]:
        return [i for i in roles if roles[i] == role]

    words, clues, groups = named("word"), named("clue"), named("group")
    terms = [i for i in words if vocabulary.key(names[i]) == "term"]
    if len(words) > len(terms):  # beside a column of words, a term is part of a school year
        words, groups = [i for i in words if i not in terms], sorted(terms + groups)
    groups = [i for i in groups if i in cells]
    counted = [i for i in groups if vocabulary.key(names[i]).split()[0] in vocabulary.LIST_KINDS]
    groups = [i for i in groups if i in counted or i in terms] if counted else groups[:1]
    free = {i: cells[i] for i in cells if roles.get(i, "") in ("", "language")}
    if not words:
        free = free or {i: cells[i] for i in cells if roles[i] == "other" or i in groups[-1:]}
        groups = [i for i in groups if i not in free]
        if clues or named("language"):
            words = [i for i in free if not is_numbering(free[i])][:1]
        else:
            return Plan(_by_content(free, options, notes, header.number).pairs, groups or None)
    if not clues and words:
        sample = cells.get(words[0], [])
        spare = [i for i in free if i not in words and not _is_numeric(free[i])]
        clues = [
            i
            for i in spare
            if roles.get(i) or options.split == "clues" or _are_clues(free[i], sample)
        ][:1]
        if clues:
            fix = "--split words reads it as words."
            notes.add("Column taken as the clues", header.number, names.get(clues[0], ""), fix)
        if not clues or options.split == "words":
            more = [i for i in spare if i not in names or options.split == "words"]
            words, clues = sorted(words + more), []
    if groups:
        fix = "--merge joins them."
        notes.add("Split into lists by the column", header.number, names[groups[-1]], fix)
    if len(words) == 1:
        return Plan([(words[0], next((i for i in clues if i in cells), None))], groups or None)
    ends = [*words[1:], len(header.cells)]
    pairs = [
        (w, next((c for c in clues if w < c < e), None)) for w, e in zip(words, ends, strict=False)
    ]
    return Plan(pairs, groups or None)


def _by_content(
    cells: dict[int, list[str]], options: Options, notes: Notes, line: int | None
) -> Plan:
    numeric = [i for i in cells if _is_numeric(cells[i])]
    texts = [i for i in cells if i not in numeric and not is_numbering(cells[i])]
    group = None
    if len(cells) > 1 and texts and _is_grouping(cells[texts[0]]):
        group = [texts.pop(0)]
    numbers = [i for i in numeric if not is_numbering(cells[i])]
    if not texts:  # a number search
        counted = [i for i in numeric[:1] if i not in numbers and cells[i][0].strip(".)") == "1"]
        return Plan([(i, None) for i in numeric if i not in counted], group)
    if len(texts) == 1 and numbers and _length(cells[texts[0]]) >= 2.5:
        return Plan([(numbers[0], texts[0])], group)
    if all(len(cells[i]) == 1 for i in cells):  # a single row
        texts = sorted(texts + numbers)
    if options.split in ("words", "spaces"):
        return Plan([(i, None) for i in sorted({*texts, *numbers})], group)
    if len(texts) > 1 and group is None and _is_remarks(cells[texts[0]]):
        notes.add("Split into lists by the first column", line, fix="--merge joins them.")
        group = [texts.pop(0)]
    texts[1:] = [i for i in texts[1:] if not _is_remarks(cells[i])]
    if len(texts) < 2:
        return Plan([(i, None) for i in texts], group)
    first, second = texts[:2]
    couples = list(zip(texts[::2], texts[1::2], strict=False))
    clued = [_are_clues(cells[b], cells[a]) for a, b in couples]
    if len(texts) % 2 == 0 and all(clued):
        return Plan(list(couples), group)
    if options.split == "clues" or (clued[0] and len(cells[first]) > 1):
        return Plan([(first, second)], group)
    if len(texts) == 2 and _are_clues(cells[first], cells[second]):
        if group is not None:  # Week 1, its topic, its words
            return Plan([(second, None)], group)
        fix = "--split clues takes the first column as the words."
        notes.add("The first column was taken as clues and the second as words", line, fix=fix)
        return Plan([(second, first)], group)
    if len(texts) == 3 and len(cells[first]) > 1 and _are_clues(cells[texts[2]], cells[first]):
        return Plan([(first, texts[2])], group)
    if len(texts) == 2 and group is None and len(cells[first]) > 1:
        fix = "--split clues takes the second as clues; --headings first skips a header row."
        notes.add("Both columns were taken as words", line, fix=fix)
    return Plan([(i, None) for i in texts], group)
