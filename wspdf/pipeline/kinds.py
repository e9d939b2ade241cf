"""Until the last callers ask the registry."""

from wspdf.core.options import Options
from wspdf.core.puzzle import Puzzle
from wspdf.core.sheet import Sheet
from wspdf.kinds import registry


def sheet(puzzle: Puzzle, options: Options) -> Sheet:
    return registry.get(puzzle.kind).sheet(puzzle, options)


def key(puzzle: Puzzle, options: Options) -> Sheet | None:
    return registry.get(puzzle.kind).key(puzzle, options)
