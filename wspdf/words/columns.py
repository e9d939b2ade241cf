"""What a column holds, judged from its cells: words, clues, the names of lists, or no text."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from wspdf.core import guessing
from wspdf.core.alphabet import script
from wspdf.core.guessing import Guess
from wspdf.core.patterns import lazy
from wspdf.words import labels, markers, splitting, vocabulary
from wspdf.words.blocks import Row
from wspdf.words.cleaning import EMOJI, tidy
from wspdf.words.layouts import mean, share

# How likely it is that one column holds the clues of another.
SURE, TRANSLATES, UNKNOWN, ALIKE = 0.9, 0.78, 0.7, 0.45

_SAMPLE = 400
_NUMBER = lazy(r"[-+]?[\d.,]+%?")
_COUNT = lazy(r"[#(]?(\d{1,7})[.)]?")
# An id, an address, a file or a pronunciation.
_CODE = lazy(
    r"[A-Za-z]{1,12}[-_]?\d{2,}|\S*\d[-_.]\d\S*|\w+[-_]\d+|[a-z]\d+|[\da-f-]{16,}"
    r"|[Pp](?:age|\.) ?\d.{0,5}|https?:\S+|\S+\.(?:png|jpe?g|gif|svg|mp3|wav|ogg)"
    r"|/[^/]+/|\[[^\]]+\]|.*[ˈˌəɪʊːǎǐǒǔ].*|\S+::\S+"
)


class Band(NamedTuple):
    """Rows under one header, or under none, with a sample of each column."""

    header: Row | None
    rows: list[Row]
    cells: dict[int, list[str]]
    kinds: dict[int, str]

    @classmethod
    def of(cls, header: Row | None, rows: list[Row]) -> "Band":
        cells = cells_by_column(rows)
        return cls(header, rows, cells, {i: kind_of(each) for i, each in cells.items()})

    @property
    def height(self) -> int:
        return max(map(len, self.cells.values()), default=0)

    def holding(self, *kinds: str) -> list[int]:
        return [i for i, kind in self.kinds.items() if kind in kinds]

    def name(self, column: int) -> str:
        return tidy(self.header.at(column)) if self.header else ""


def cells_by_column(rows: list[Row]) -> dict[int, list[str]]:
    """A sample of each column's cells. Rows of one cell, which may be titles, come last."""
    found: dict[int, list[str]] = {}
    lone: dict[int, list[str]] = {}
    for row in rows[:_SAMPLE] + rows[_SAMPLE :: len(rows) // _SAMPLE + 1]:
        cells = [(i, text) for i, cell in enumerate(row.cells) if (text := cell.strip())]
        for i, text in cells:
            (found if len(cells) > 1 else lone).setdefault(i, []).append(text)
    return dict(sorted((lone | found).items()))


def kind_of(cells: list[str]) -> str:
    """numbering, number, picture, group, code, class or text."""
    sample = cells[:60]
    if is_numbering(cells):
        return "numbering"
    if share(_NUMBER.fullmatch(c) or labels.is_date(c) for c in sample) > 0.8:
        return "number"
    if share(not cell.isascii() and EMOJI.fullmatch(cell) for cell in sample) > 0.7:
        return "picture"
    if _are_titles(sample):
        return "group"
    if len(sample) > 1 and share(map(_CODE.fullmatch, sample)) > 0.6:
        return "code"
    names = {vocabulary.key(cell) for cell in cells}
    grammar = names <= vocabulary.PARTS_OF_SPEECH | vocabulary.ANY_ARTICLE and len(cells) > 1
    if len(cells) > 2 >= len(names) and {*map(vocabulary.column_role, names)} == {"language"}:
        return "code"  # as a phrase book exports its rows: English, Spanish, hello, hola
    return "class" if grammar or len(names) * 3 <= len(cells) else "text"


def _are_titles(cells: list[str]) -> bool:
    found = [each for cell in cells if "\n" not in cell and (each := labels.numbered(cell))]
    numbered = len(found) > len(cells) * 0.7 and (len(found) > 1 or found[0].sure)
    return numbered or (share(map(labels.is_focus, cells)) > 0.7 and "/" not in cells[0])


def is_numbering(cells: list[str]) -> bool:
    """Whether the cells count the rows, or are bullets."""
    if all(not markers.without_marker(cell) for cell in cells):
        return True
    counts = [int(found[1]) for cell in cells if (found := _COUNT.fullmatch(cell))]
    if len(counts) < len(cells) * 0.8:
        return False
    steps = [b - a in (0, 1) or b == 1 for a, b in pairwise(counts)]
    return share(steps) >= 0.7 if steps else counts[0] < 100


def length(cells: list[str]) -> float:
    """Words in a typical cell. A cell that holds a list counts as one of its entries."""
    pieces = (markers.without_marker(p.strip()) for cell in cells[:60] for p in cell.split("\n"))
    sizes = [1 if splitting.is_list(p, 3) else min(splitting.size(p), 8) for p in pieces if p]
    return mean(sizes)


def is_longer(cells: list[str], words: list[str]) -> bool:
    """Whether these are phrases or sentences beside those words, and too long to be entries."""
    return length(cells) >= max(2.8, length(words) * 1.7) and length(words) <= 3


def explains(words: list[str], cells: list[str]) -> float:
    """How likely it is that the cells are the words' clues or translations."""
    longer = length(cells) - length(words)
    if longer >= 0.7 and length(cells) >= 1.9 and (len(cells) > 1 or length(cells) > 2):
        return SURE
    capitals = (
        share(map(splitting.starts_capital, cells)),
        share(map(splitting.starts_small, words)),
    )
    if len(cells) < 2:
        return 0
    scripts = {main_script(cells), main_script(words)}
    if (capitals[0] > 0.9 and capitals[1] > 0.6 and longer >= 0) or len(scripts - {""}) == 2:
        return SURE
    if "" in scripts:
        return ALIKE
    return _by_language(words[:60], cells[:60], longer >= 0.3)


def _by_language(words: list[str], cells: list[str], longer: bool) -> float:
    first, second = guessing.guess(words), guessing.guess(cells)
    least, most = sorted(share(not text.isascii() for text in side) for side in (words, cells))
    accents = least == 0 and most >= 0.2 and Guess("en", True) in (first, second)
    if first.lang != second.lang or accents:
        return TRANSLATES if first.sure + second.sure + (len(cells) > 3) > 1 else UNKNOWN
    unsure = not (first.sure or second.sure) if len(cells) > 5 else first.sure != second.sure
    return UNKNOWN if len(cells) > 2 and (unsure or longer) else ALIKE


def main_script(cells: list[str]) -> str:
    found = Counter(script(c) for cell in cells[:20] for c in cell[:20] if c.isalpha())
    main = max(found, key=found.__getitem__, default="")
    return "CJK" if main in ("HIRAGANA", "KATAKANA") else main
