"""What a word search's sheet and key show."""

from functools import lru_cache
from itertools import groupby
from random import Random

from wspdf.core import language, seeds
from wspdf.core.alphabet import is_vowel, lower, script, spell
from wspdf.core.diagnostics import Fix, Mention, WspdfError, some
from wspdf.core.numbering import word_lengths
from wspdf.core.options import Options
from wspdf.core.puzzle import STEPS, Cell, Entry, Grid, Puzzle
from wspdf.core.sheet import (
    Blank,
    Block,
    Item,
    LetterGrid,
    Listing,
    Message,
    Picture,
    Prompt,
    Sheet,
)
from wspdf.kinds import sheets
from wspdf.kinds.wordsearch.body import body_of

_PLAIN_LISTS = ("words", "none")
"""With any other list the pupil has to work the words out, so they are shuffled and numbered."""


def sheet(puzzle: Puzzle, options: Options) -> Sheet:
    phrases, listed = sheets.phrases(puzzle, options), _listed(puzzle, options)
    entries, body = puzzle.entries, body_of(puzzle)
    example = listed[0] if options.example and listed else None
    starts = {(entries[at].row, entries[at].col) for at in listed} if options.hints else ()
    loops = () if example is None else (entries[example].ends(),)
    blocks: list[Block] = [
        LetterGrid(_letters(puzzle, options), loops=loops, rings=tuple(sorted(starts)))
    ]
    if body.message:
        blanks = _blanks(puzzle)
        phrase = "message_all" if sum(blanks) == len(unused(puzzle)) else "message_first"
        blocks.append(Message(phrases[phrase].format(n=sum(blanks)), blanks))
    if options.list != "none" and listed:
        blocks.append(_listing(listed, example, puzzle, options))
    if options.word_bank and options.list not in _PLAIN_LISTS:
        blocks.append(sheets.word_bank(puzzle, options, example))

    bonus = len(entries) - len(listed)
    remarks = [phrases["bonus_count"].format(n=bonus)] if bonus else []
    remarks += [phrases[name] for name in ("hints", "example") if getattr(options, name)]
    usual = phrases[_instruction(listed, puzzle, options)].format(n=len(listed))
    made = sheets.sheet(puzzle, options, blocks, usual, *remarks, secret=options.list != "words")
    used = body.directions or {entry.direction for entry in entries}
    return made._replace(arrows=tuple([way for way in STEPS if way in used]))


def key(puzzle: Puzzle, options: Options) -> Sheet:
    phrases, message = sheets.phrases(puzzle, options), body_of(puzzle).message
    loops = tuple(map(Entry.ends, puzzle.entries))
    spelling = tuple(unused(puzzle)[: sum(_blanks(puzzle))]) if message else ()
    letters = _letters(puzzle, options)
    blocks: list[Block] = [
        LetterGrid(letters, False, (), loops, tuple(dict(loops)), (), True, spelling, axes=True)
    ]
    if message:
        blocks.append(Message(f"{phrases['message']}: {message}"))
    if listed := _listed(puzzle, options):
        numbered = options.list not in _PLAIN_LISTS
        labels = list(map(str, range(1, len(listed) + 1))) if numbered else [""] * len(listed)
        blocks.append(Listing("", sheets.positions(puzzle, listed, labels)))
    if len(listed) < len(puzzle.entries):
        bonus = [at for at in sheets.alphabetical(puzzle) if puzzle.entries[at].bonus]
        blocks.append(Listing(phrases["bonus"], sheets.positions(puzzle, bonus, [""] * len(bonus))))
    return sheets.key(puzzle, options, blocks)


def unused(puzzle: Puzzle) -> list[Cell]:
    """The cells that are in no word, in reading order."""
    used = {cell for entry in puzzle.entries for cell in entry.path()}
    cols = range(len(puzzle.grid[0]))[:: -1 if language.is_rtl(puzzle.lang) else 1]
    every = ((row, col) for row in range(len(puzzle.grid)) for col in cols)
    return [(row, col) for row, col in every if puzzle.grid[row][col] and (row, col) not in used]


def _instruction(listed: list[int], puzzle: Puzzle, options: Options) -> str:
    if options.list == "missing-vowels":
        from wspdf.words.guard import blanked

        texts = (puzzle.entries[at].hidden or puzzle.entries[at].text for at in listed)
        if not all(blanked(text, puzzle.lang, options.block).vowels for text in texts):
            return "find_missing_letters"
    return "find_" + options.list.replace("-", "_")


def _listing(listed: list[int], example: int | None, puzzle: Puzzle, options: Options) -> Listing:
    if options.list == "words":
        words = tuple([(at, puzzle.entries[at].text, puzzle.entries[at].picture) for at in listed])
        return _words(words, example)
    items = (_to_work_out(at, at == example, puzzle, options) for at in listed)
    numbered = tuple(item._replace(label=str(number)) for number, item in enumerate(items, 1))
    return Listing("", numbered, "clues" if options.list == "clues" else "words", ticks=True)


@lru_cache(maxsize=8)
def _words(words: tuple[tuple[int, str, str | None], ...], example: int | None) -> Listing:
    items = (
        Item(text, "", at == example, Picture(emoji, text) if emoji else None, entry=at)
        for at, text, emoji in words
    )
    return Listing("", tuple(items), ticks=True)


def _to_work_out(at: int, done: bool, puzzle: Puzzle, options: Options) -> Item:
    entry = puzzle.entries[at]
    item = Item(ticked=done, picture=sheets.picture_clue(entry), entry=at)
    answer = (entry.hidden or entry.text) if done else (Blank(len(entry.cells)),)
    if options.list == "clues":
        return item._replace(text=entry.clue or "", answer=answer)
    if options.list == "scrambled":
        return item._replace(text=_scrambled(entry, puzzle, options), answer=answer)
    if done:
        return item._replace(text=entry.text)
    return (
        item if options.list == "pictures" else item._replace(text=_blanked(entry, puzzle, options))
    )


def _blanked(entry: Entry, puzzle: Puzzle, options: Options) -> Prompt:
    from wspdf.words.guard import blanked

    word = entry.hidden or entry.text
    before, found, after = entry.text.rpartition(word)
    pieces = before, *blanked(word, puzzle.lang, options.block).pieces, after * bool(found)
    prompt: list[str | Blank] = []
    for blank, group in groupby(pieces, key=lambda piece: piece is None):
        run = list(group)
        prompt += [Blank()] * len(run) if blank else ["".join(filter(None, run))]
    return tuple(each for each in prompt if each != "")


def _scrambled(entry: Entry, puzzle: Puzzle, options: Options) -> Prompt:
    """A word that has no safe order, as "on" beside "no" has not, loses letters instead."""
    from wspdf.words.guard import scrambled

    lang, others = puzzle.lang, [each.cells for each in puzzle.entries]
    rng = _stream(puzzle, entry.text)
    words = scrambled(entry.hidden or entry.text, lang, rng, others, options.block)
    if words is None:
        return _blanked(entry, puzzle, options)
    # Arabic letters stand apart, as they do in the grid.
    between = "\u200c" if script(entry.cells[0]) == "ARABIC" else ""
    small = options.case == "lower"
    return " ".join(between.join(lower(c, lang) if small else c for c in word) for word in words)


def _letters(puzzle: Puzzle, options: Options) -> Grid:
    if options.case == "upper":
        return puzzle.grid
    return tuple(tuple(cell and lower(cell, puzzle.lang) for cell in row) for row in puzzle.grid)


def _stream(puzzle: Puzzle, purpose: str) -> Random:
    """Drawn from the grid itself, so that a reprint is the same."""
    return seeds.stream(purpose, "".join(cell or "" for row in puzzle.grid for cell in row))


def _listed(puzzle: Puzzle, options: Options) -> list[int]:
    """The entries of the list: alphabetical, unless that would help to guess the answers."""
    listed = [at for at in sheets.alphabetical(puzzle) if not puzzle.entries[at].bonus]
    if options.list in _PLAIN_LISTS:
        return listed
    _check_list([puzzle.entries[at] for at in listed], options.list)
    rng, shuffled = _stream(puzzle, "order"), listed.copy()
    while len(listed) > 1 and shuffled == listed:
        rng.shuffle(shuffled)
    return shuffled


def _check_list(entries: list[Entry], mode: str) -> None:
    if mode == "missing-vowels" and not any(is_vowel(c) for e in entries for c in e.cells):
        raise WspdfError(
            "These words have no vowel letters to leave out.",
            "Try {fix}.",
            code="no-vowels",
            fix=Fix("list", "scrambled"),
        )
    bare = [e.text for e in entries if not e.picture and (mode == "pictures" or not e.clue)]
    if bare and mode in ("clues", "pictures"):
        what, example = ("clue", "word: clue") if mode == "clues" else ("picture", "cow: 🐄")
        raise WspdfError(
            "{mode} needs a {what} for every word, and there is none for {words}.",
            'Write each line as "{example}", or use {fix}.',
            word=bare[0],
            code=f"no-{what}",
            mode=Mention("list", mode),
            what=what,
            words=some(bare),
            example=example,
            fix=Fix("list", "words"),
        )


def _blanks(puzzle: Puzzle) -> tuple[int, ...]:
    """The length of each word of the message."""
    body = body_of(puzzle)
    cells = len(body.message_cells or spell(body.message, puzzle.lang))
    return tuple(map(sum, word_lengths(body.message, cells, puzzle.lang)))
