"""What tells each puzzle of a file from the others."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from wspdf.core import language
from wspdf.core.alphabet import identity
from wspdf.core.puzzle import Puzzle
from wspdf.core.sheet import Sheet


def titled(puzzle: Puzzle, sheet: Sheet) -> str:
    return sheet.title or language.phrases(sheet.spoken, puzzle.kind)[puzzle.kind]


def told_apart(pairs: Sequence[tuple[Puzzle, Sheet]]) -> list[tuple[str, Sheet]]:
    """A name for each that no other of its title has, and its sheet.

    Pupils who share a name are told their versions, on paper too.
    """
    kinds, alike = defaultdict(set), Counter[tuple[str, str, str]]()
    for puzzle, sheet in pairs:
        kinds[titled(puzzle, sheet)].add(puzzle.kind)
        alike[titled(puzzle, sheet), puzzle.kind, identity(sheet.pupil)] += 1
    named, seen = [], Counter[tuple[str, str]]()
    for puzzle, sheet in pairs:
        title, phrases = titled(puzzle, sheet), language.phrases(sheet.spoken, puzzle.kind)
        is_shared = alike[title, puzzle.kind, identity(sheet.pupil)] > 1
        parts = [sheet.pupil]
        if sheet.number and (is_shared or (sheet.versioned and not sheet.pupil)):
            parts.append(phrases["version"].format(n=sheet.number))
        if len(kinds[title]) > 1 or not any(parts):
            parts.append(phrases[puzzle.kind])
        name = " · ".join(filter(None, parts))
        seen[title, name] += 1
        name += f" ({seen[title, name]})" * (seen[title, name] > 1)
        named.append((name, sheet._replace(versioned=True) if is_shared else sheet))
    return named
