"""The rules of a word search, checked on the finished grid. Shares no code with the placer."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from wspdf.core import language
from wspdf.core.alphabet import graphemes, identity, plain, spell
from wspdf.core.diagnostics import quote
from wspdf.core.puzzle import Cell, Entry, Fault, Puzzle

Word = tuple[str, ...]
_GAP = "\n"


def faults(puzzle: Puzzle, blocked: frozenset[Word] = frozenset()) -> list[Fault]:
    """Every way in which the puzzle breaks the rules. Rows and columns are named from 1."""
    if not puzzle.entries:
        return [Fault("The puzzle has no words.")]
    letters = set().union(*puzzle.grid) - {None}
    capitals = {cell: "".join(spell(cell, puzzle.lang)) or cell for cell in letters if cell}
    found = [
        Fault(f"A cell holds {quote(cell or '')}, which is not one letter.")
        for cell in sorted(letters, key=str)
        if not cell or (len(cell) > 1 and len(graphemes(cell)) > 1) or not cell[0].isalnum()
    ]
    paths = [entry.path() for entry in puzzle.entries]
    found += _entry_faults(puzzle, paths)
    if not found:
        found += _scan_faults(puzzle, paths, capitals, blocked)
        found += _message_faults(puzzle, paths)
    return found


def _at(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def _entry_faults(puzzle: Puzzle, paths: list[list[Cell]]) -> Iterator[Fault]:
    grid, seen = puzzle.grid, set()
    for index, (entry, path) in enumerate(zip(puzzle.entries, paths, strict=True)):
        ends = path[:1] + path[-1:]
        if len(path) < 2:
            problem = "has fewer than two letters"
        elif not _spells(entry, puzzle.lang):
            problem = f"is not what its cells spell, {quote(''.join(entry.cells))}"
        elif not all(0 <= row < len(grid) and 0 <= col < len(grid[0]) for row, col in ends):
            problem = f"runs off the grid from {_at(path[0])}"
        elif (there := tuple([grid[row][col] for row, col in path])) != entry.cells:
            reads = quote("".join(cell or "·" for cell in there))
            problem = f"is not at {_at(path[0])} going {entry.direction}: the grid reads {reads}"
        elif puzzle.directions and entry.direction not in puzzle.directions:
            problem = f"runs {entry.direction}, which is not among the puzzle's directions"
        elif (key := identity(entry.text, puzzle.lang)) in seen:
            problem = "is listed twice"
        else:
            seen.add(key)
            continue
        yield Fault(f"{quote(entry.text)} {problem}.", (index,))


def _spells(entry: Entry, lang: str) -> bool:
    """Letter case and accents may differ between the list and the grid."""
    if spell(entry.text, lang) == entry.cells:
        return True
    listed, placed = (
        "".join(spell("".join(spell(text, lang, True)), "en", True)).replace("Ñ", "N")
        for text in (entry.text, "".join(entry.cells))
    )
    return listed == placed


@lru_cache(maxsize=32)
def _walk(height: int, width: int) -> tuple[list[int], list[Cell]]:
    """Every row, column and diagonal, end to end with a gap between, as indexes and as cells."""
    lines: dict[tuple[int, int], list[int]] = {}
    for row in range(height):
        for col in range(width):
            for line in enumerate((row, col, row - col, row + col)):
                lines.setdefault(line, []).append(row * width + col)
    order = [index for line in lines.values() for index in (*line, height * width)]
    return order, [divmod(index, width) for index in order]


@lru_cache(maxsize=16)
def _by_opening(blocked: frozenset[Word]) -> tuple[dict[Word, list[Word]], list[int]]:
    """Blocked words and their reverses under their first three cells, and those keys' lengths."""
    index: dict[Word, list[Word]] = {}
    for word in blocked | {word[::-1] for word in blocked}:
        index.setdefault(word[:3], []).append(word)
    return index, sorted({len(opening) for opening in index})


def _scan_faults(
    puzzle: Puzzle, paths: list[list[Cell]], capitals: dict[str, str], blocked: frozenset[Word]
) -> Iterator[Fault]:
    order, cells = _walk(len(puzzle.grid), len(puzzle.grid[0]))
    flat = [cell or _GAP for row in puzzle.grid for cell in row] + [_GAP]
    own = [set(path) for path in paths]

    def holders(start: int, length: int) -> list[int]:
        span = cells[start : start + length]
        return [
            index for index, held in enumerate(own) if span[0] in held and held.issuperset(span)
        ]

    numbered = {capital: chr(65 + n) for n, capital in enumerate(set(capitals.values()))}
    code = {cell: numbered[capital] for cell, capital in capitals.items()} | {_GAP: _GAP}
    text = "".join(map([code[cell] for cell in flat].__getitem__, order))
    for index, entry in enumerate(puzzle.entries):
        word = "".join(map(code.__getitem__, entry.cells))
        for start in sorted({*_finds(text, word), *_finds(text, word[::-1])}):
            inside = holders(start, len(word))
            if not inside:
                where = f"between {_at(cells[start])} and {_at(cells[start + len(word) - 1])}"
                yield Fault(f"{quote(entry.text)} is also found {where}.", (index,))
                break
            if index in inside and len(inside) > 1:
                other = next(each for each in inside if each != index)
                outer = quote(puzzle.entries[other].text)
                message = f"{quote(entry.text)} has no cells of its own: it lies inside {outer}."
                yield Fault(message, (index, other))
                break

    bare = {cell: plain(capital, puzzle.lang) for cell, capital in capitals.items()} | {_GAP: _GAP}
    line = tuple(map([bare[cell] for cell in flat].__getitem__, order))
    for start, rude in sorted(_blocked_finds(line, blocked)):
        if not holders(start, len(rude)):
            shown = quote("".join(rude if rude in blocked else rude[::-1]))
            where = f"between {_at(cells[start])} and {_at(cells[start + len(rude) - 1])}"
            yield Fault(f"The blocked word {shown} can be read {where}.")


def _finds(text: str, word: str) -> Iterator[int]:
    at = text.find(word)
    while at >= 0:
        yield at
        at = text.find(word, at + 1)


def _blocked_finds(line: Word, blocked: frozenset[Word]) -> Iterator[tuple[int, Word]]:
    index, lengths = _by_opening(blocked)
    for length in lengths:
        openings = zip(*(line[skip:] for skip in range(length)), strict=False)
        for start, words in enumerate(map(index.get, openings)):
            if words:
                yield from ((start, w) for w in words if line[start : start + len(w)] == w)


def _message_faults(puzzle: Puzzle, paths: Sequence[list[Cell]]) -> Iterator[Fault]:
    if not puzzle.message:
        return
    used = {cell for path in paths for cell in path}
    unused: list[str] = []
    for row, cells in enumerate(puzzle.grid):
        left = [cell for col, cell in enumerate(cells) if cell and (row, col) not in used]
        unused += left[::-1] if language.is_rtl(puzzle.lang) else left
    wanted = puzzle.message_cells or spell(puzzle.message, puzzle.lang)
    as_entry = Entry(puzzle.message, wanted, 0, 0, "R")
    if tuple(unused[: len(wanted)]) != wanted or not _spells(as_entry, puzzle.lang):
        yield Fault(f"The unused cells do not spell the message {quote(puzzle.message)}.")
