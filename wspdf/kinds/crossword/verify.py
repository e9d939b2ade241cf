"""Checking a crossword from its grid and entries alone. It shares no code with the builder."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from wspdf.core.alphabet import identity, plain, spell
from wspdf.core.diagnostics import quote, some
from wspdf.core.puzzle import STEPS, Cell, Entry, Fault, Puzzle
from wspdf.kinds.crossword.ambiguity import misplaceable
from wspdf.kinds.crossword.body import bars, body_of, is_clued, is_fill_in

_Cover = dict[Cell, list[tuple[int, str]]]
"""For each square, the entries that lie on it and the letter that each puts there."""


def faults(puzzle: Puzzle, blocked: frozenset[tuple[str, ...]] = frozenset()) -> list[Fault]:
    """Every fault, the fatal ones first. ``blocked`` holds words as plain cells."""
    if not puzzle.entries:
        return [Fault("The crossword has no words.")]
    entries = puzzle.entries
    letters = {
        (r, c): cell for r, row in enumerate(puzzle.grid) for c, cell in enumerate(row) if cell
    }
    cover: _Cover = defaultdict(list)
    for index, entry in enumerate(entries):
        for square, letter in zip(entry.path(), entry.cells, strict=True):
            cover[square].append((index, letter))
    cover = dict(cover)
    runs = list(_accidental_runs(puzzle, letters, cover))
    found = [
        *_misfits(puzzle, letters, cover),
        *_overlaps(entries, cover),
        *_misspellings(puzzle),
        *_numbers(entries),
        *_islands(puzzle, cover, {index for fault in runs for index in fault.entries}),
        *_barred_words(puzzle),
        *_message(puzzle, cover),
        *runs,
        *_spare_squares(puzzle, letters, cover),
        *_repeats(puzzle),
        *_blocked_words(puzzle, letters, cover, blocked),
    ]
    if not is_fill_in(puzzle):
        found += (
            Fault(f"{_name(entry)} has no clue.", (index,), fatal=False)
            for index, entry in enumerate(entries)
            if not is_clued(entry)
        )
    elif not any(fault.fatal for fault in found) and (doubtful := misplaceable(puzzle)):
        texts = some([entries[index].text for index in doubtful])
        message = f"With no clues, {texts} can be filled in more than one way."
        found.append(Fault(message, doubtful, fatal=False))
    return sorted(found, key=lambda fault: not fault.fatal)


def _is_down(entry: Entry) -> bool:
    return STEPS[entry.direction][1] == 0


def _name(entry: Entry) -> str:
    number = "" if entry.number is None else f"{entry.number} "
    return f"{quote(entry.text)} ({number}{'down' if _is_down(entry) else 'across'})"


def _names(entries: Sequence[Entry], indexes: Sequence[int]) -> str:
    names = [_name(entries[index]) for index in indexes[:6]]
    if len(indexes) > 6:
        names.append(f"{len(indexes) - 6:,} more")
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def _unique(indexes: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted(set(indexes)))


def _misfits(puzzle: Puzzle, letters: dict[Cell, str], cover: _Cover) -> Iterator[Fault]:
    """Entries that disagree with the grid, or with each other."""
    entries = puzzle.entries
    for index, entry in enumerate(entries):
        path = entry.path()
        if entry.direction not in ("R", "L", "D"):
            yield Fault(f"{quote(entry.text)} runs neither across nor down.", (index,))
        if len(path) < 2:
            yield Fault(f"{_name(entry)} is shorter than two squares.", (index,), fatal=False)
        if any(square not in letters for square in path):
            yield Fault(f"{_name(entry)} runs off the grid or over a gap.", (index,))
        elif any(all(x != letters[square] for _, x in cover[square]) for square in path):
            there = "".join(letters[square] for square in path)
            yield Fault(f"The grid has {quote(there)} where {_name(entry)} should be.", (index,))
        clashes = {
            other: (position, letter)
            for position, square in enumerate(path)
            for other, letter in cover[square][:4]
            if other < index
            and letter != entry.cells[position]
            and _is_down(entries[other]) != _is_down(entry)
        }
        for other, (position, letter) in list(clashes.items())[:20]:
            yield Fault(
                f"The letters clash where {_name(entry)} crosses {_name(entries[other])}: "
                f"letter {position + 1} is {quote(entry.cells[position])}, "
                f"but the other word has {quote(letter)}.",
                (other, index),
            )


def _overlaps(entries: Sequence[Entry], cover: _Cover) -> Iterator[Fault]:
    """Entries that lie along the same squares. Each is named with the first that it meets."""
    pairs = set()
    for lying in cover.values():
        for is_down in (False, True):
            same = [index for index, _ in lying if _is_down(entries[index]) == is_down]
            pairs |= {(same[0], index) for index in same[1:]}
    for pair in sorted(pairs):
        first, second = (entries[index] for index in pair)
        if (first.row, first.col) == (second.row, second.col):
            yield Fault(f"{_names(entries, pair)} are in the same place.", pair)
        else:
            yield Fault(f"{_names(entries, pair)} run into each other and overlap.", pair)


def _misspellings(puzzle: Puzzle) -> Iterator[Fault]:
    """The word bank and the key show an entry's text, so it must be what the squares spell."""
    for index, entry in enumerate(puzzle.entries):
        if not _spells(entry.cells, entry.hidden or entry.text, puzzle.lang):
            message = f"{_name(entry)} is spelt {quote(''.join(entry.cells))} in its squares."
            yield Fault(message, (index,), fatal=not is_clued(entry))


def _spells(cells: tuple[str, ...], text: str, lang: str) -> bool:
    """Accents may be left out, and œ and ij may take one square or two."""
    return spell(text, lang) == cells or any(
        "".join(spell(text, each, fold=True)) == "".join(spell("".join(cells), each, fold=True))
        for each in (lang, "en")
    )


def _barred_words(puzzle: Puzzle) -> Iterator[Fault]:
    if parted := bars(puzzle):
        for index, entry in enumerate(puzzle.entries):
            if not parted.isdisjoint(pairwise(entry.path())):
                yield Fault(f"{_name(entry)} runs through a bar.", (index,))


def _message(puzzle: Puzzle, cover: _Cover) -> Iterator[Fault]:
    message, squares = body_of(puzzle).message, body_of(puzzle).message_squares
    if stray := [square for square in squares if square not in cover]:
        yield Fault(f"The message needs the square at {_where(stray[0])}, which is in no word.")
    elif len(set(squares)) < len(squares):
        yield Fault("The message uses one square twice.")
    elif not _spells(cells := tuple(cover[s][0][1] for s in squares), message, puzzle.lang):
        yield Fault(f"The numbered squares spell {quote(''.join(cells))}, not {quote(message)}.")


def _numbers(entries: Sequence[Entry]) -> Iterator[Fault]:
    users: dict[int, list[int]] = defaultdict(list)
    for index, entry in enumerate(entries):
        if entry.number is None:
            yield Fault(f"{_name(entry)} has no number.", (index,), fatal=is_clued(entry))
        else:
            users[entry.number].append(index)
    for number, indexes in users.items():
        places = {(entries[i].row, entries[i].col, _is_down(entries[i])) for i in indexes}
        if len({place[:2] for place in places}) > 1:
            # "1 across" and "1 down" in two squares can still be told apart; two "1 across" cannot.
            alike = len({place[2] for place in places}) < len(places)
            message = f"The number {number} is used twice: by {_names(entries, indexes)}."
            yield Fault(message, tuple(indexes), fatal=alike)


def _islands(puzzle: Puzzle, cover: _Cover, touching: set[int]) -> Iterator[Fault]:
    """Entries that are not joined to the largest group, unless that is meant."""
    if body_of(puzzle).islands:
        return
    entries = puzzle.entries
    unvisited = dict(cover)
    seen: set[int] = set()
    groups = []
    for first in range(len(entries)):
        if first in seen:
            continue
        seen.add(first)
        group = [first]
        for index in group:
            for square in entries[index].path():
                joined = [other for other, _ in unvisited.pop(square, ()) if other not in seen]
                seen.update(joined)
                group += joined
        groups.append(_unique(group))
    main = max(groups, key=len)
    for indexes in groups:
        if len(indexes) == 1 < len(entries):
            verb = "crosses" if indexes[0] in touching else "touches"
            yield Fault(f"{_names(entries, indexes)} {verb} no other word.", indexes, fatal=False)
        elif indexes is not main:
            message = f"{_names(entries, indexes)} are cut off from the rest of the grid."
            yield Fault(message, indexes, fatal=False)


def _accidental_runs(puzzle: Puzzle, letters: dict[Cell, str], cover: _Cover) -> Iterator[Fault]:
    """Neighbouring squares that no one entry runs through, and no bar parts."""
    entries, joined = puzzle.entries, set(bars(puzzle))
    for entry in entries:
        path = sorted(entry.path())
        joined.update(pairwise(path))
    touching: dict[tuple[int, ...], bool] = {}
    for square in letters:
        for is_down in (False, True):
            beside = (square[0] + is_down, square[1] + (not is_down))
            if beside not in letters or (square, beside) in joined:
                continue
            if square in cover and beside in cover:
                pair = [
                    min((i for i, _ in cover[s]), key=lambda i: _is_down(entries[i]) != is_down)
                    for s in (square, beside)
                ]
                touching[_unique(pair)] = any(_is_down(entries[i]) == is_down for i in pair)
    for indexes, end_on in touching.items():
        how = "with no gap between them" if end_on else "side by side, making runs with no clue"
        yield Fault(f"{_names(entries, indexes)} run into each other, {how}.", indexes, fatal=False)


def _spare_squares(puzzle: Puzzle, letters: dict[Cell, str], cover: _Cover) -> Iterator[Fault]:
    given = set(body_of(puzzle).given)
    if spare := [square for square in letters if square not in cover and square not in given]:
        row, col = spare[0]
        more = f", nor are {len(spare) - 1:,} more" if len(spare) > 1 else ""
        message = f"The {quote(letters[row, col])} at {_where(spare[0])} is in no word{more}."
        yield Fault(message, fatal=False)
    for square in sorted(given - letters.keys()):
        yield Fault(f"A letter is given at {_where(square)}, where the grid has none.")


def _where(square: Cell) -> str:
    return f"row {square[0] + 1}, column {square[1] + 1} (counting from 1)"


def _repeats(puzzle: Puzzle) -> Iterator[Fault]:
    users: dict[str, list[int]] = defaultdict(list)
    for index, entry in enumerate(puzzle.entries):
        users[identity(entry.text, puzzle.lang)].append(index)
    for indexes in users.values():
        if len(indexes) > 1:
            message = f"{_names(puzzle.entries, indexes)} are the same word."
            yield Fault(message, tuple(indexes), fatal=False)


@lru_cache(maxsize=4)
def _beginnings(blocked: frozenset[tuple[str, ...]]) -> set[tuple[str, ...]]:
    return {word[:size] for word in blocked for size in range(1, len(word) + 1)}


def _blocked_words(
    puzzle: Puzzle, letters: dict[Cell, str], cover: _Cover, blocked: frozenset[tuple[str, ...]]
) -> Iterator[Fault]:
    if not blocked:
        return
    seen = {square: plain(letter, puzzle.lang) for square, letter in letters.items()}
    beginnings = _beginnings(blocked)
    found: dict[frozenset[Cell], Fault] = {}
    for start in seen:
        for down, right in STEPS.values():
            path = [start]
            word: tuple[str, ...] = (seen[start],)
            while word in beginnings:
                if word in blocked:
                    lying = [{index for index, _ in cover.get(square, ())} for square in path]
                    if not set.intersection(*lying):
                        message = (
                            f"The blocked word {quote(''.join(word))} starts at {_where(start)}."
                        )
                        fault = Fault(message, _unique(set.union(*lying)), fatal=False)
                        found.setdefault(frozenset(path), fault)
                if (square := (path[-1][0] + down, path[-1][1] + right)) not in seen:
                    break
                path.append(square)
                word += (seen[square],)
    yield from found.values()
