"""The one place that chooses between the kinds of puzzle. Each is imported when it is needed."""

from wspdf.core.options import Options
from wspdf.core.puzzle import Fault, Puzzle
from wspdf.core.sheet import Sheet
from wspdf.words.blocked import Blocked, blocked_words

NAMES = {"wordsearch": ("word search", "word searches"), "crossword": ("crossword", "crosswords")}


def blocked_for(puzzle: Puzzle, extra: tuple[str, ...] = (), obscure: bool = True) -> Blocked:
    letters = (cell for entry in puzzle.entries for cell in entry.cells[:1])
    return blocked_words(puzzle.lang, letters, extra, obscure)


def faults(puzzle: Puzzle, blocked: Blocked) -> list[Fault]:
    if puzzle.kind == "wordsearch":
        from wspdf.kinds.wordsearch.verify import faults
    else:
        from wspdf.kinds.crossword.verify import faults
    return faults(puzzle, blocked)


def sheet(puzzle: Puzzle, options: Options) -> Sheet:
    if puzzle.kind == "wordsearch":
        from wspdf.kinds.wordsearch import present

        scrambled = options.list == "scrambled"
        return present.sheet(puzzle, options, blocked_for(puzzle) if scrambled else frozenset())
    from wspdf.kinds.crossword.present import sheet

    return sheet(puzzle, options)


def key(puzzle: Puzzle, options: Options) -> Sheet:
    if puzzle.kind == "wordsearch":
        from wspdf.kinds.wordsearch.present import key
    else:
        from wspdf.kinds.crossword.present import key
    return key(puzzle, options)
