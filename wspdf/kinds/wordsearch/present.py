"""What a word search's sheet and key show."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import count, repeat
from random import Random

from wspdf.core import language, seeds
from wspdf.core.alphabet import blank_vowels, is_vowel, lower, plain, spell
from wspdf.core.diagnostics import WspdfError, some
from wspdf.core.options import Options
from wspdf.core.puzzle import STEPS, Cell, Entry, Grid, Puzzle
from wspdf.core.sheet import Item, LetterGrid, Listing, Message, Sheet
from wspdf.kinds.wordsearch.body import body_of

Blocked = frozenset[tuple[str, ...]]


def sheet(puzzle: Puzzle, options: Options, blocked: Blocked) -> Sheet:
    """``blocked`` keeps a scrambled word from spelling something rude."""
    phrases, listed = language.phrases(puzzle.lang), _listed(puzzle, options)
    example = listed[0] if options.example and listed else None
    board = LetterGrid(
        _letters(puzzle, options),
        loops=(example.ends(),) if example else (),
        rings=tuple(sorted({(e.row, e.col) for e in listed})) if options.hints else (),
    )
    if options.list == "words":
        items = _words(tuple([entry.text for entry in listed]), bool(example))
    else:
        items = tuple(_puzzled(listed, example, puzzle, options, blocked))
    section = Listing("", items, "clues" if options.list == "clues" else "words", True)

    usual = phrases["find_" + options.list.replace("-", "_")].format(n=len(listed))
    sentences = [usual if options.instructions is None else options.instructions]
    if bonus := len(puzzle.entries) - len(listed):
        sentences.append(phrases["bonus_count"].format(n=bonus))
    sentences += [phrases[name] for name in ("hints", "example") if getattr(options, name)]
    used = body_of(puzzle).directions or {entry.direction for entry in puzzle.entries}
    message, blanks = "", _blanks(puzzle) if body_of(puzzle).message else ()
    if body_of(puzzle).message:
        whole = sum(blanks) == len(_unused(puzzle))
        message = phrases["message_all" if whole else "message_first"].format(n=sum(blanks))
    return Sheet(
        puzzle.title,
        puzzle.lang,
        (board, *[Message(message, blanks)] * bool(message), *[section] * bool(items)),
        number=puzzle.number,
        pupil=puzzle.pupil,
        instruction=" ".join(filter(None, sentences)),
        arrows=tuple(direction for direction in STEPS if direction in used),
        footer=options.footer,
    )


def key(puzzle: Puzzle, options: Options) -> Sheet:
    phrases = language.phrases(puzzle.lang)
    loops = tuple(map(Entry.ends, puzzle.entries))
    board = LetterGrid(
        _letters(puzzle, options),
        loops=loops,
        starts=tuple(dict(loops)),
        faded=True,
        underlined=tuple(_unused(puzzle)[: sum(_blanks(puzzle))])
        if body_of(puzzle).message
        else (),
        axes=True,
    )
    listed = _listed(puzzle, options)
    sections = [Listing("", _found(listed, _labels(options)))]
    if len(listed) < len(puzzle.entries):
        sections.append(Listing(phrases["bonus"], _found(_in_order(puzzle, True), repeat(""))))
    return Sheet(
        puzzle.title,
        puzzle.lang,
        (
            board,
            *[Message(f"{phrases['message']}: {body_of(puzzle).message}")]
            * bool(body_of(puzzle).message),
            *(section for section in sections if section.items),
        ),
        is_key=True,
        number=puzzle.number,
        pupil=puzzle.pupil,
    )


@lru_cache(maxsize=8)
def _words(texts: tuple[str, ...], first_ticked: bool) -> tuple[Item, ...]:
    return tuple(Item(text, ticked=first_ticked and not at) for at, text in enumerate(texts))


def _puzzled(
    listed: list[Entry], example: Entry | None, puzzle: Puzzle, options: Options, blocked: Blocked
) -> Iterator[Item]:
    for number, entry in enumerate(listed if options.list != "none" else (), 1):
        text = _prompt(entry, puzzle, options, blocked)
        if entry is example:
            text = f"{text.rstrip('_ ') if options.list == 'scrambled' else text} = {entry.text}"
        yield Item(text, str(number), entry is example)


def _found(entries: list[Entry], labels: Iterator[str]) -> tuple[Item, ...]:
    return tuple(
        [Item(e.text, next(labels), where=(e.row, e.col), arrow=e.direction) for e in entries]
    )


def _labels(options: Options) -> Iterator[str]:
    return repeat("") if options.list in ("words", "none") else map(str, count(1))


def _letters(puzzle: Puzzle, options: Options) -> Grid:
    if options.case == "upper":
        return puzzle.grid
    return tuple(tuple(cell and lower(cell, puzzle.lang) for cell in row) for row in puzzle.grid)


def _in_order(puzzle: Puzzle, bonus: bool) -> list[Entry]:
    order = language.sort_key(puzzle.lang)
    return sorted([e for e in puzzle.entries if e.bonus == bonus], key=lambda e: order(e.text))


def _stream(puzzle: Puzzle, purpose: str) -> Random:
    """Drawn from the grid itself, so that a reprint is the same."""
    return seeds.stream(purpose, "".join(cell or "" for row in puzzle.grid for cell in row))


def _listed(puzzle: Puzzle, options: Options) -> list[Entry]:
    """Alphabetical, unless that would help to guess the answers."""
    entries = _in_order(puzzle, False)
    if options.list == "clues" and (bare := [entry.text for entry in entries if not entry.clue]):
        raise WspdfError(
            f"--list clues needs a clue for every word, and there is none for {some(bare)}.",
            'Write each line as "word: clue", or use another --list.',
            word=bare[0],
        )
    if options.list == "missing-vowels" and not any(
        is_vowel(cell) for entry in entries for cell in entry.cells
    ):
        raise WspdfError("These words have no vowel letters to leave out.", "Try --list scrambled.")
    if options.list in ("words", "none") or len(entries) < 2:
        return entries
    rng, shuffled = _stream(puzzle, "order"), entries.copy()
    while shuffled == entries:
        rng.shuffle(shuffled)
    return shuffled


def _prompt(entry: Entry, puzzle: Puzzle, options: Options, blocked: Blocked) -> str:
    if options.list == "clues":
        return entry.clue or ""
    if options.list == "missing-vowels":
        shown = blank_vowels(entry.text)
        return re.sub("_(?=_)", "_\u202f", shown)  # a narrow space lets the blanks be counted
    return _scrambled(entry, puzzle, options, blocked) + " ________"


def _scrambled(entry: Entry, puzzle: Puzzle, options: Options, blocked: Blocked) -> str:
    """Each word of a phrase on its own. The best of a few shuffles is never a listed word."""
    lang, rng = puzzle.lang, _stream(puzzle, entry.text)
    parts = [
        list(cells) for word in re.split(r"[\s-]+", entry.text) if (cells := spell(word, lang))
    ]
    listed = {spell(each.text, lang) for each in puzzle.entries}

    def drawbacks(cells: tuple[str, ...]) -> tuple[bool, bool, bool]:
        bare = tuple(plain(cell, lang) for cell in cells)
        spans = (
            bare[i:j] for i in range(len(bare)) for j in range(i + 1, min(i + 15, len(bare) + 1))
        )
        return not blocked.isdisjoint(spans), cells in listed, cells[0] == entry.cells[0]

    tries = []
    for _ in range(40):
        shuffled = [rng.sample(part, len(part)) for part in parts]
        tries.append((drawbacks(tuple(cell for part in shuffled for cell in part)), shuffled))
        if not any(tries[-1][0]):
            break
    best = min(tries, key=lambda each: each[0])[1]
    small = options.case == "lower"
    return " ".join("".join(lower(c, lang) if small else c for c in part) for part in best)


def _unused(puzzle: Puzzle) -> list[Cell]:
    """In reading order."""
    used = {cell for entry in puzzle.entries for cell in entry.path()}
    cols = range(len(puzzle.grid[0]))[:: -1 if language.is_rtl(puzzle.lang) else 1]
    every = ((row, col) for row in range(len(puzzle.grid)) for col in cols)
    return [(row, col) for row, col in every if puzzle.grid[row][col] and (row, col) not in used]


def _blanks(puzzle: Puzzle) -> tuple[int, ...]:
    """Folding can make two cells of one letter, so the spelling that the grid used is found."""
    for fold in (False, True):
        lengths = [len(spell(word, puzzle.lang, fold)) for word in body_of(puzzle).message.split()]
        if not body_of(puzzle).message_cells or sum(lengths) == len(body_of(puzzle).message_cells):
            return tuple(filter(None, lengths))
    return (len(body_of(puzzle).message_cells),)
