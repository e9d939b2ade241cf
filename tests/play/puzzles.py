"""Small crosswords for the tests of both modes."""

from wspdf.core.alphabet import spell
from wspdf.core.diagnostics import Note, WspdfError
from wspdf.core.puzzle import Entry, Puzzle
from wspdf.kinds.crossword.body import Body


def crossword(*words, lang="en", **fields):
    """From (number, row, column, direction, text, clue). A tuple for the text gives its squares."""
    entries = tuple(
        Entry("".join(text), spell(text, lang) if isinstance(text, str) else text, r, c, d, clue, n)
        for n, r, c, d, text, clue in words
    )
    letters = {at: x for entry in entries for at, x in zip(entry.path(), entry.cells, strict=True)}
    rows, cols = (range(max(axis) + 1) for axis in zip(*letters, strict=True))
    grid = tuple(tuple(letters.get((r, c)) for c in cols) for r in rows)
    return Puzzle("crossword", "Test", grid, entries, lang)._replace(**fields)


SMALL = crossword(
    (1, 0, 0, "R", "planet", "Mars is one"),
    (1, 0, 0, "D", "pear", "A fruit"),
    (2, 0, 3, "D", "noon", "Midday"),
    (13, 3, 0, "R", "rain", "Wet weather"),
)
FILL_IN = SMALL._replace(
    entries=tuple(entry._replace(clue=None) for entry in SMALL.entries), body=Body(((0, 3),))
)
BARRED = crossword(
    (1, 0, 0, "R", "orb", "Sphere"),
    (4, 2, 0, "R", "ewe", "Female sheep"),
    (1, 0, 0, "D", "ox", "It pulls a cart"),
    (2, 0, 1, "D", "raw", "Uncooked"),
    (3, 1, 2, "D", "we", "You and I"),
    body=Body(bars_right=((1, 0), (1, 1)), bars_below=((0, 2), (1, 0))),
)
PICTURED = SMALL._replace(
    entries=(
        SMALL.entries[1]._replace(text="a pear", hidden="pear", clue=None, picture="🍐"),
        *SMALL.entries[::2],
        SMALL.entries[3],
    )
)
REBUS = crossword(
    (1, 0, 0, "R", ("S", "TAR", "T"), "Begin"), (2, 0, 1, "D", ("TAR", "O", "T"), "Cards")
)
HEBREW = crossword((1, 0, 3, "L", "שלום", "ברכה"), (2, 0, 2, "D", "לב", "איבר"), lang="he")
JAPANESE = crossword((1, 0, 0, "R", "さくら", "はな"), (2, 0, 1, "D", "くも", "そら"), lang="ja")
FRENCH = crossword((1, 0, 0, "R", "été", "Saison"), (2, 0, 1, "D", "thé", "Boisson"), lang="fr")
MARKUP = crossword(
    (1, 0, 0, "R", "ice cream", "[bold]Cold[/x] \x1b[2J"), title="[/]Odd\x07", author="[red]"
)
BIG = crossword(
    *((i + 1, 0, 2 * i, "D", "a" * 40, f"Column {i}") for i in range(20)),
    (1, 0, 0, "R", "a" * 39, "Top"),
)


def open_puzzle(path):
    if path == "warned":
        return SMALL, (Note("A [b]word touches no other.", "warned, line 2"),)
    if not isinstance(puzzle := globals().get(path.upper()), Puzzle):
        raise WspdfError("There is no such file.", "Check the name.", path)
    return puzzle, ()
