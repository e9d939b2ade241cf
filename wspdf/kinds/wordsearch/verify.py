"""The rules of a word search, checked on the finished grid. Shares no code with the placer.

The grid's rows, columns and diagonals are written end to end as one text. A word's place, and
every other find, is then a span of that text.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, count
from operator import itemgetter
from typing import NamedTuple

from wspdf.core import language
from wspdf.core.alphabet import graphemes, identity, plain, script, spell, spelling_language
from wspdf.core.diagnostics import quote
from wspdf.core.finder import Finder, both_ways, sign
from wspdf.core.puzzle import Cell, Entry, Fault, Puzzle
from wspdf.kinds.wordsearch.body import body_of

Word = tuple[str, ...]
Span = tuple[int, int]

_GAP, _NOT_A_LETTER = "\n", "?"
_LINE_OF = {"R": 0, "L": 0, "D": 1, "U": 1, "DR": 2, "UL": 2, "DL": 3, "UR": 3}
_AGAINST_THE_TEXT = frozenset(("L", "U", "UL", "UR"))


def faults(puzzle: Puzzle, blocked: frozenset[Word] = frozenset()) -> list[Fault]:
    """Every way in which the puzzle breaks the rules. Rows and columns are named from 1."""
    if not puzzle.entries:
        return [Fault("The puzzle has no words.")]
    walk = _walk(len(puzzle.grid), len(puzzle.grid[0]))
    flat, alphabet = list(chain.from_iterable(puzzle.grid)), _alphabet(puzzle.lang)
    signs = "".join(map(alphabet.__getitem__, flat))
    if _NOT_A_LETTER in signs:
        odd = sorted({cell or "" for cell in flat if alphabet[cell] == _NOT_A_LETTER})
        return [Fault(f"A cell holds {quote(cell)}, which is not one letter.") for cell in odd]
    text = _GAP.join(walk.read(signs))
    listing = _listing(tuple([(e.text, e.hidden, e.cells) for e in puzzle.entries]), puzzle.lang)
    spans, found = _places(puzzle, listing, walk, text)
    if found:
        return found
    found += _nested(puzzle, spans)
    found += _repeated(puzzle, listing, walk, text, spans)
    if alphabet.unaccented:
        text = _GAP.join(walk.read(signs.translate(alphabet.unaccented)))
    found += _rude(puzzle, blocked, walk, text, spans)
    if body_of(puzzle).message:
        found += _message_faults(puzzle)
    return found


class _Alphabet(dict[str | None, str]):
    """The sign of each cell, whatever its letter case."""

    def __init__(self, lang: str) -> None:
        super().__init__({None: _GAP})
        self.lang = lang
        self.unaccented: dict[int, str] = {}
        """For the signs that have accents, the sign without."""

    def __missing__(self, cell: str) -> str:
        if len(graphemes(cell)) != 1 or not cell[0].isalnum():
            return _NOT_A_LETTER
        capital = "".join(spell(cell, spelling_language(cell, (cell,), self.lang))) or cell
        exact, bare = sign(capital), sign(plain(capital, self.lang))
        if bare != exact:
            self.unaccented[ord(exact)] = bare
        self[cell] = exact
        return exact


_alphabet = lru_cache(maxsize=8)(_Alphabet)


class _Walk(NamedTuple):
    read: Callable[[str], tuple[str, ...]]
    """From the cells in rows to the lines of the text."""
    cells: list[Cell]
    """The cell of each character."""
    where: list[dict[Cell, int]]
    """For rows, columns and the two diagonals: where each cell is in the text."""

    def between(self, start: int, end: int) -> str:
        return f"between {_at(self.cells[start])} and {_at(self.cells[end - 1])}"


@lru_cache(maxsize=32)
def _walk(height: int, width: int) -> _Walk:
    lines: dict[tuple[int, int], list[Cell]] = {}
    for row in range(height):
        for col in range(width):
            for line in enumerate((row, col, row - col, row + col)):
                lines.setdefault(line, []).append((row, col))
    cells: list[Cell] = []
    index: list[dict[Cell, int]] = [{}, {}, {}, {}]
    slices = []
    for (kind, _), members in lines.items():
        places = [row * width + col for row, col in members]
        slices.append(slice(places[0], places[-1] + 1, places[1] - places[0] if places[1:] else 1))
        index[kind].update(zip(members, count(len(cells))))
        cells += [*members, (height, 0)]
    return _Walk(itemgetter(*slices), cells, index)


def _at(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


class _Listing(NamedTuple):
    """What follows from the entries' words alone, and is the same for a whole class set."""

    words: list[str]
    problems: list[str]
    finder: Finder
    numbers: dict[str, list[int]]
    """The entries that each find spells, one way or the other."""


@lru_cache(maxsize=8)
def _listing(entries: tuple[tuple[str, str | None, Word], ...], lang: str) -> _Listing:
    sign_of, seen = _alphabet(lang).__getitem__, set()
    problems = []
    for text, hidden, cells in entries:
        if len(cells) < 2:
            problems.append("has fewer than two letters")
        elif hidden and "".join(spell(hidden, lang)) not in "".join(spell(text, lang)):
            problems.append(f"does not hold its hidden part, {quote(hidden)}")
        elif not _spells(hidden or text, cells, lang):
            problems.append(f"is not what its cells spell, {quote(''.join(cells))}")
        else:
            problems.append("is listed twice" if identity(text, lang) in seen else "")
        seen.add(identity(text, lang))
    words = ["".join(map(sign_of, cells)) or _NOT_A_LETTER for *_, cells in entries]
    numbers: dict[str, list[int]] = {}
    for number, word in enumerate(words):
        for each in {word, word[::-1]}:
            numbers.setdefault(each, []).append(number)
    return _Listing(words, problems, both_ways(frozenset(words)), numbers)


def _spells(text: str, cells: Word, lang: str) -> bool:
    """Letter case and accents may differ between the list and the grid."""
    if spell(text, spelling_language(text, cells, lang)) == cells:
        return True
    listed, placed = (
        "".join(spell("".join(spell(each, lang, True)), "en", True)).replace("Ñ", "N")
        for each in (text, "".join(cells))
    )
    return listed == placed


def _places(
    puzzle: Puzzle, listing: _Listing, walk: _Walk, text: str
) -> tuple[list[Span], list[Fault]]:
    """The span of each entry, if every one is where the key says."""
    spans, found, ways = [], [], body_of(puzzle).directions
    for number, (entry, word, problem) in enumerate(zip(puzzle.entries, *listing[:2], strict=True)):
        row, col, way = entry.row, entry.col, entry.direction
        start = walk.where[_LINE_OF[way]].get((row, col), -1)
        if way in _AGAINST_THE_TEXT:
            start, word = start - len(word) + 1, word[::-1]
        if problem:
            pass
        elif start < 0 or not text.startswith(word, start):
            problem = _misplaced(puzzle, entry)
        elif ways and way not in ways:
            problem = f"runs {way}, which is not among the puzzle's directions"
        else:
            spans.append((start, start + len(word)))
            continue
        found.append(Fault(f"{quote(entry.text)} {problem}.", (number,)))
    return spans, found


def _misplaced(puzzle: Puzzle, entry: Entry) -> str:
    grid, path = puzzle.grid, entry.path()
    if not all(0 <= row < len(grid) and 0 <= col < len(grid[0]) for row, col in path):
        return f"runs off the grid from {_at(path[0])}"
    reads = quote("".join(grid[row][col] or "·" for row, col in path))
    return f"is not at {_at(path[0])} going {entry.direction}: the grid reads {reads}"


def _nested(puzzle: Puzzle, spans: Sequence[Span]) -> Iterator[Fault]:
    furthest, outer = 0, 0
    for _, less, inner in sorted([(start, -end, n) for n, (start, end) in enumerate(spans)]):
        if -less > furthest:
            furthest, outer = -less, inner
            continue
        names = quote(puzzle.entries[inner].text), quote(puzzle.entries[outer].text)
        yield Fault("{} has no cells of its own: it lies inside {}.".format(*names), (inner, outer))


def _inside(start: int, end: int, spans: Sequence[Span], walk: _Walk) -> bool:
    if end - start == 1:  # a single cell is on four lines
        return any(walk.cells[start] in walk.cells[first:last] for first, last in spans)
    return any(first <= start and end <= last for first, last in spans)


def _spans(finder: Finder, text: str) -> set[Span]:
    return {(start, end) for _, start, end in finder.find(text)}


def _repeated(
    puzzle: Puzzle, listing: _Listing, walk: _Walk, text: str, spans: Sequence[Span]
) -> Iterator[Fault]:
    named = set()
    for start, end in sorted(_spans(listing.finder, text).difference(spans)):
        if _inside(start, end, spans, walk):
            continue
        for number in listing.numbers[text[start:end]]:
            if number not in named:
                named.add(number)
                word = quote(puzzle.entries[number].text)
                yield Fault(f"{word} is also found {walk.between(start, end)}.", (number,))


@lru_cache(maxsize=16)
def _blocked_finder(blocked: frozenset[Word]) -> tuple[dict[str, str], Finder]:
    """The words by their signs, and a finder of those."""
    words = {"".join(map(sign, word)): "".join(word) for word in blocked}
    return words, both_ways(frozenset(words))


def _rude(
    puzzle: Puzzle, blocked: frozenset[Word], walk: _Walk, text: str, spans: Sequence[Span]
) -> Iterator[Fault]:
    words, finder = _blocked_finder(blocked)
    for start, end in sorted(_spans(finder, text)):
        found = text[start:end]
        holders = [n for n, (first, last) in enumerate(spans) if first <= start and end <= last]
        for number in holders:
            yield from _read_forwards(puzzle, number, walk.cells[spans[number][0]], found, words)
        if not holders and not _inside(start, end, spans, walk):
            word = quote(words.get(found) or words[found[::-1]])
            yield Fault(f"The blocked word {word} can be read {walk.between(start, end)}.")


def _read_forwards(
    puzzle: Puzzle, number: int, first: Cell, found: str, words: dict[str, str]
) -> Iterator[Fault]:
    """An entry that holds a blocked word backwards must not itself run backwards.

    ``found`` is part of the entry, as read from its end at ``first``.
    """
    entry = puzzle.entries[number]
    word = words.get(found[::-1] if first == (entry.row, entry.col) else found)
    if word and entry.direction in _against(entry.cells):
        cause = f"{quote(entry.text)} runs backwards, so {quote(word)} can be read forwards in it."
        yield Fault(cause, (number,), fatal=False, only_note=True)


@lru_cache(maxsize=256)
def _against(word: Word) -> tuple[str, ...]:
    """The directions that run against the word's script."""
    rtl = any(script(cell) in ("HEBREW", "ARABIC") for cell in word)
    return ("R", "U", "UR", "DR") if rtl else ("L", "U", "UL", "DL")


def _message_faults(puzzle: Puzzle) -> Iterator[Fault]:
    used = {cell for entry in puzzle.entries for cell in entry.path()}
    unused: list[str] = []
    for row, cells in enumerate(puzzle.grid):
        left = [cell for col, cell in enumerate(cells) if cell and (row, col) not in used]
        unused += left[::-1] if language.is_rtl(puzzle.lang) else left
    message, lang = body_of(puzzle).message, puzzle.lang
    # With no cells on record, Œ or IJ may have been spelt either way.
    recorded = body_of(puzzle).message_cells
    spellings = [recorded] if recorded else [spell(message, lang), spell(message, "en")]
    if not any(
        tuple(unused[: len(cells)]) == cells and _spells(message, cells, lang)
        for cells in spellings
    ):
        yield Fault(f"The unused cells do not spell the message {quote(message)}.")
