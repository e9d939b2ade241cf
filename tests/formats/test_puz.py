import puz as puzpy
import pytest

from tests.kinds.crossword.samples import HEBREW, SQUARE, changed, facts, laid, random_crosswords
from wspdf.core.diagnostics import WspdfError
from wspdf.formats import puz
from wspdf.formats.loading import load, loads
from wspdf.kinds.crossword.body import Body


def made(**fields):
    file = puzpy.Puzzle()
    file.width = file.height = 3
    file.solution, file.fill, file.clues = "CATO.EW.A", "----.--.-", ["Pet", "Moo", "Drink"]
    vars(file).update(fields)
    return file.tobytes()


def test_the_public_file_with_a_rebus_matches_its_ipuz_twin(shared):
    [puzzle] = load(shared / "formats" / "kotwords-test.puz").puzzles
    assert load(shared / "formats" / "kotwords-test.ipuz").puzzles == (puzzle,)
    assert puzzle.grid[2][2] == "XYZ"
    assert loads(puz.write([puzzle])[0], "x").puzzles == (puzzle,)


def test_the_public_file_with_other_scripts(shared):
    [puzzle] = load(shared / "formats" / "puzpy-unicode.puz").puzzles
    clues = {entry.text: entry.clue for entry in puzzle.entries}
    assert (clues["OHM"], clues["PHI"], clues["LIT"]) == ("\u2126", "φ", "🔥🔥🔥")


def test_a_preamble_and_windows_quotes_are_understood():
    loaded = loads(made(preamble=b"junk", title="\x93Pets\x94"), "x.puz")
    assert loaded.puzzles[0].title == "“Pets”"
    assert [(e.number, e.text, e.clue) for e in loaded.puzzles[0].entries] == [
        (1, "CAT", "Pet"),
        (1, "COW", "Moo"),
        (2, "TEA", "Drink"),
    ]


def test_a_solvers_letters_are_not_printed():
    loaded = loads(made(fill="CX--.--.-"), "x.puz")
    assert loaded.puzzles[0].body.given == () and "already entered" in loaded.notes[0].message


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (made()[:30], "damaged or cut short"),
        (made().replace(b"Moo", b"Baa"), "damaged or cut short"),
        (made(solution_state=4), "locked"),
        (made(solution="----.--.-"), "holds no answers"),
        (made(clues=["Pet"]), "3 words, but the file has 1 clues"),
        (made(extensions={b"GRBS": b"\2" + bytes(8)}), "rebus squares is damaged"),
        (made(width=101, height=1, solution="A" * 101, fill="-" * 101), "limit of 100 a side"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused(data, message):
    with pytest.raises(WspdfError, match=f"x.puz: .*{message}"):
        loads(data, "x.puz")


def test_crosswords_round_trip():
    for puzzle in (*random_crosswords(8), laid(("niño", 0, 0, "R"), ("año", 0, 5, "D"))):
        [again] = loads(puz.write([puzzle])[0], "x").puzzles
        assert (facts(again), again.body.given) == (facts(puzzle), puzzle.body.given)


def test_another_program_finds_each_clue_at_its_word():
    data, notes = puz.write([laid(*SQUARE, title="Outside")])
    file = puzpy.load(data)
    found = file.clue_numbering()
    assert [(c.solution, c.text) for c in found.across + found.down] == [
        (text.upper(), f"Clue for {text}") for text, *_ in SQUARE
    ]
    assert (file.title, file.version, notes) == ("Outside", b"1.3", ())


def test_a_fill_in_keeps_its_given_letters_and_lists_its_words():
    puzzle = laid(("cat", 0, 0, "R"), ("cow", 0, 0, "D"), clued=False, given=((0, 1),))
    data, [note] = puz.write([puzzle])
    [again] = loads(data, "x").puzzles
    assert (again.body.given, again.intro) == (((0, 1),), "cat, cow") and "notepad" in note.message


@pytest.mark.parametrize(
    ("puzzle", "note"),
    [
        (changed(laid(*SQUARE), 1, number=12), "standard numbers"),
        (changed(laid(*SQUARE), 1, clue="δέντρο"), "version 2.0"),
        (changed(laid(*SQUARE, pupil="Sam"), 0, text="gar den"), "pupil's name or the breaks"),
    ],
)
def test_what_changes_is_reported(puzzle, note):
    [found] = puz.write([puzzle])[1]
    assert note in found.message


@pytest.mark.parametrize(
    ("puzzles", "message"),
    [
        ([laid(*SQUARE)] * 2, "one puzzle, not 2"),
        ([laid(*SQUARE, kind="wordsearch")], "word search"),
        ([laid(*SQUARE, body=Body(bars_right=((0, 0),)))], "cannot hold bars"),
        ([laid(*HEBREW, lang="he")], "right-to-left"),
        ([laid(("кот", 0, 0, "R"), ("кит", 0, 0, "D"))], 'cannot hold "К" in its grid'),
        ([laid(("niño", 0, 0, "R"), ("no", 0, 0, "D"), title="π")], 'both "Ñ" .* and "π"'),
        ([laid(*SQUARE, ("top", 3, 4, "R"))], 'exactly one word, unlike "tree", "top"'),
    ],
)
def test_what_would_be_garbled_is_refused(puzzles, message):
    with pytest.raises(WspdfError, match=message):
        puz.write(puzzles)


def test_windows_punctuation_is_written_as_version_1_3():
    puzzle = changed(laid(*SQUARE, title="“Œuvre”"), 0, clue="It’s 5 € – cheap")
    data, notes = puz.write([puzzle])
    assert data[0x18:0x1B] == b"1.3" and "It’s 5 € – cheap".encode("cp1252") in data
    [back] = loads(data, "x").puzzles
    assert (facts(back), back.title, notes) == (facts(puzzle), "“Œuvre”", ())
