"""Standard crossword numbering: of the runs of squares, and of the lengths after a clue."""

import re
from collections.abc import Collection, Iterable
from itertools import accumulate, product

from wspdf.core.alphabet import spell
from wspdf.core.puzzle import Cell, Entry, Grid

LINKED = "(with "
"""How a clue starts when its answer runs on into other entries."""
_OTHER_CLUE = r"(?i)\b\d+[- ]?(?:across|down|ac|dn)\b|^\W*(?:[&,/]|and|with) *\d"


def numbered(entries: Iterable[Entry], rtl: bool = False) -> tuple[Entry, ...]:
    """The entries, in their own order, with their first squares numbered in reading order."""
    entries = tuple(entries)
    starts = sorted({(e.row, e.col) for e in entries}, key=lambda s: (s[0], -s[1] if rtl else s[1]))
    numbers = {start: number for number, start in enumerate(starts, 1)}
    return tuple(e._replace(number=numbers[e.row, e.col]) for e in entries)


def clue_order(entry: Entry) -> tuple[bool, int]:
    """A sort key: across before down, each by number."""
    return entry.direction == "D", entry.number or 0


def word_lengths(text: str, cells: int, lang: str = "en") -> list[list[int]]:
    """How a text divides its cells: for each word, the lengths of its hyphenated parts."""
    # Œ and ij take one cell or two, by the language and by the release that saved the puzzle.
    for spelling, fold in product((lang, "en", "nl"), (False, True)):
        words = [
            [n for part in re.split("[-‐–]", word) if (n := len(spell(part, spelling, fold)))]
            for word in text.split()
        ]
        if sum(map(sum, words)) == cells:
            return [word for word in words if word]
    return [[cells]]


def enumeration(entry: Entry, lang: str = "en") -> str:
    """3,5 for "ice cream", and 2-2 for "yo-yo"."""
    words = word_lengths(entry.hidden or entry.text, len(entry.cells), lang)
    return ",".join("-".join(map(str, word)) for word in words)


def stated_lengths(entry: Entry) -> str:
    """The lengths that the clue already ends in: of this entry, or of an answer that it begins."""
    clue = entry.clue or ""
    if not (found := re.search(r"\((\d{1,3}(?:[-, ']+\d{1,3})*)\)\s*$", clue)):
        return ""
    totals = list(accumulate(map(int, re.findall(r"\d+", found[1]))))
    linked = clue.startswith(LINKED) or re.search(_OTHER_CLUE, clue[: found.start()])
    runs_on = linked and totals[-1] > len(entry.cells)
    return found[1] if runs_on or len(entry.cells) in totals else ""


def clue_with_lengths(entry: Entry, lang: str = "en") -> str:
    """A no-break space keeps the lengths on the clue's last line."""
    clue, lengths = entry.clue or "", enumeration(entry, lang)
    if stated := stated_lengths(entry):
        if not clue.startswith(LINKED):
            return clue
        clue, lengths = clue.rpartition("(")[0].rstrip(), re.sub(r"(?<=\d) +(?=\d)", ",", stated)
    return f"{clue}\u00a0({lengths})".lstrip()


def runs(
    grid: Grid, rtl: bool = False, bars: Collection[tuple[Cell, Cell]] = ()
) -> tuple[Entry, ...]:
    """Every run of two or more squares, as a numbered entry with no clue, in clue order."""
    rows, cols = range(len(grid)), range(len(grid[0]))
    lines = [("L" if rtl else "R", [(r, c) for c in (cols[::-1] if rtl else cols)]) for r in rows]
    lines += [("D", [(r, c) for r in rows]) for c in cols]
    found = []
    for direction, line in lines:
        paths: list[list[Cell]] = [[]]
        for row, col in line:
            if paths[-1] and (grid[row][col] is None or (paths[-1][-1], (row, col)) in bars):
                paths.append([])
            if grid[row][col] is not None:
                paths[-1].append((row, col))
        for path in paths:
            if len(path) > 1:
                cells = tuple(grid[r][c] or "" for r, c in path)
                found.append(Entry("".join(cells), cells, *path[0], direction))
    return tuple(sorted(numbered(found, rtl), key=clue_order))
