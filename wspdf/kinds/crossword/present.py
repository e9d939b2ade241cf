"""What a crossword's sheet and key show."""

from collections.abc import Collection
from itertools import groupby

from wspdf.core.alphabet import lower
from wspdf.core.numbering import clue_with_lengths, word_lengths
from wspdf.core.options import Options
from wspdf.core.puzzle import Cell, Puzzle
from wspdf.core.sheet import Block, Item, LetterGrid, Listing, Message, Sheet
from wspdf.kinds import sheets
from wspdf.kinds.crossword.body import body_of, is_fill_in


def sheet(puzzle: Puzzle, options: Options) -> Sheet:
    phrases, body = sheets.phrases(puzzle, options), body_of(puzzle)
    example = _example(puzzle) if options.example else None
    blocks: list[Block] = [_grid(puzzle, options, _given(puzzle, options, example))]
    if body.message_squares:
        words = word_lengths(body.message, len(body.message_squares), puzzle.lang)
        blocks.append(Message(phrases["copy_solution"], tuple(map(sum, words)), numbered=True))
    if fill_in := is_fill_in(puzzle):
        instruction = "fill_in"
        blocks += _by_length(puzzle, options, example)
    else:
        clues = [
            Listing(heading, tuple(_clue(at, puzzle, options) for at in each), "clues")
            for heading, each in _across_and_down(puzzle, options)
        ]
        pictured = all(e.picture and (options.pictures or not e.clue) for e in puzzle.entries)
        instruction = "solve_pictures" if pictured else "solve_clues"
        blocks += clues
        if options.word_bank:
            blocks.append(sheets.word_bank(puzzle, options, example))
    remarks = [phrases["first_letters"]] * options.hints + [phrases["example"]] * options.example
    return sheets.sheet(puzzle, options, blocks, phrases[instruction], *remarks, secret=not fill_in)


def key(puzzle: Puzzle, options: Options) -> Sheet:
    blocks: list[Block] = [_grid(puzzle, options, None)._replace(axes=True)]
    if message := body_of(puzzle).message:
        blocks.append(Message(f"{sheets.phrases(puzzle, options)['message']}: {message}"))
    numbered = not is_fill_in(puzzle)
    for heading, each in _across_and_down(puzzle, options):
        labels = [_number(at, puzzle) * numbered for at in each]
        blocks.append(Listing(heading, sheets.positions(puzzle, each, labels)))
    return sheets.key(puzzle, options, blocks)


def _number(at: int, puzzle: Puzzle) -> str:
    number = puzzle.entries[at].number
    return "" if number is None else str(number)


def _clue(at: int, puzzle: Puzzle, options: Options) -> Item:
    """Where pictures are asked for, a word's picture takes the place of its written clue."""
    entry = puzzle.entries[at]
    written = entry._replace(clue=None) if entry.picture and options.pictures else entry
    text = clue_with_lengths(written, puzzle.lang)
    return Item(text, _number(at, puzzle), picture=sheets.picture_clue(entry), entry=at)


def _by_length(puzzle: Puzzle, options: Options, example: int | None) -> list[Listing]:
    def length(at: int) -> int:
        return len(puzzle.entries[at].cells)

    heading = sheets.phrases(puzzle, options)["letters"]
    return [
        Listing(
            heading.format(n=n),
            tuple(Item(puzzle.entries[at].text, ticked=at == example, entry=at) for at in each),
            ticks=True,
        )
        for n, each in groupby(sorted(sheets.alphabetical(puzzle), key=length), key=length)
    ]


def _across_and_down(puzzle: Puzzle, options: Options) -> list[tuple[str, list[int]]]:
    phrases, entries = sheets.phrases(puzzle, options), puzzle.entries
    places = [(entry.number or 0, entry.row, entry.col) for entry in entries]
    order = sorted(range(len(entries)), key=places.__getitem__)
    both = (
        (phrases["across"], [at for at in order if entries[at].direction != "D"]),
        (phrases["down"], [at for at in order if entries[at].direction == "D"]),
    )
    return [(heading, each) for heading, each in both if each]


def _example(puzzle: Puzzle) -> int:
    """The first word that gives away the least of the solution word."""
    squares = set(body_of(puzzle).message_squares)
    costs = [
        (len(squares.intersection(each.path())), each.direction == "D", each.row, each.col)
        for each in puzzle.entries
    ]
    return costs.index(min(costs))


def _given(puzzle: Puzzle, options: Options, example: int | None) -> set[Cell]:
    """The squares whose letters are printed for the solver."""
    given = set(body_of(puzzle).given)
    if options.hints:
        given.update((entry.row, entry.col) for entry in puzzle.entries)
    if example is not None:
        given.update(puzzle.entries[example].path())
    while given and (square := _unmasking(puzzle, given, options)):
        given.add(square)
    return given


def _unmasking(puzzle: Puzzle, given: set[Cell], options: Options) -> Cell | None:
    """A further square to give, of a half-given word that reads as a masked rude one."""
    from wspdf.words.guard import is_rude, masks_rude

    for entry in puzzle.entries:
        path = entry.path()
        shown = [c if at in given else None for c, at in zip(entry.cells, path, strict=True)]
        empty = shown.count(None)
        if (
            0 < empty <= len(shown) / 2
            and masks_rude(shown, puzzle.lang, options.block)
            and not is_rude(entry.cells, puzzle.lang, options.block)
        ):
            return path[shown.index(None)]
    return None


def _grid(puzzle: Puzzle, options: Options, shown: Collection[Cell] | None) -> LetterGrid:
    """With the letters of these squares, or with None of all."""

    def letter(cell: str, at: Cell) -> str:
        if shown is not None and at not in shown:
            return ""
        return lower(cell, puzzle.lang) if options.case == "lower" else cell

    rows = tuple(
        tuple(cell and letter(cell, (row, col)) for col, cell in enumerate(cells))
        for row, cells in enumerate(puzzle.grid)
    )
    numbers = {((e.row, e.col), e.number) for e in puzzle.entries if e.number is not None}
    body = body_of(puzzle)
    return LetterGrid(
        rows,
        boxed=True,
        numbers=() if is_fill_in(puzzle) else tuple(sorted(numbers)),
        rings=body.circled,
        bars_right=body.bars_right,
        bars_below=body.bars_below,
        solution=body.message_squares,
    )
