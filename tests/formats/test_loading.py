from random import Random

import pytest

from tests.kinds.crossword.samples import BLOCKED, SQUARE, facts, laid
from wspdf.core import limits
from wspdf.core.diagnostics import WspdfError
from wspdf.formats import colon, ipuz, puz, saved
from wspdf.formats.loading import load, loads
from wspdf.kinds.crossword.verify import faults

PUZZLE = laid(*SQUARE)
FILES = {
    "saved": saved.write([PUZZLE]),
    "colon": colon.write([PUZZLE])[0],
    "ipuz": ipuz.write([PUZZLE])[0],
    "puz": puz.write([PUZZLE])[0],
}
SPANISH = "0:0:across:1:niño:Él juega\r\n0:0:down:1:no:Sí al revés\r\n"


@pytest.mark.parametrize("name", ["x", "x.txt", "x.JSON", "x.puz"])
@pytest.mark.parametrize("kind", FILES)
def test_the_content_decides_the_format(kind, name, tmp_path):
    (tmp_path / name).write_bytes(FILES[kind])
    assert facts(load(tmp_path / name).puzzles[0]) == facts(PUZZLE)


def test_ipuz_may_be_wrapped_in_a_call():
    assert loads(b"ipuz(" + FILES["ipuz"] + b");\n", "x").puzzles == (PUZZLE,)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_encodings_are_recognised_and_a_guess_is_noted(encoding):
    loaded = loads(SPANISH.encode(encoding), "x.txt")
    assert loaded.puzzles == loads(SPANISH.encode(), "x.txt").puzzles
    assert len(loaded.notes) == (encoding == "cp1252")


def test_brackets_inside_text_are_not_nesting():
    puzzle = PUZZLE._replace(title='\\"' + "[" * 50 + "\\")
    assert loads(saved.write([puzzle]), "x").puzzles == (puzzle,)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" \n", "is empty"),
        (b"cat: a pet\ndog: another\n", "If it is a word list"),
        (b"%PDF-1.4", "not a puzzle file"),
        (bytes(range(256)), "damaged"),
        ("0:0:a:1:слон:Зверь".encode("cp1251"), "Save it as UTF-8"),
        (b"[1, 2]", "neither a saved puzzle nor an ipuz file"),
        (b'{\n"format": wspdf}', 'line 2: .* column 11, near "wspdf}"'),
        (FILES["saved"][:200], "stops before it is complete"),
        (b'{"version": ' + b"9" * 5000 + b"}", "number that is too long"),
        (b"[" * 20 + b"]" * 20, "neither a saved puzzle"),
        (b"[" * 21 + b"]" * 21, "limit of 20 levels"),
        (b"[[]," * 100_000, "limit of 20 levels"),
        (b"[" + b"{}," * 10_000 + b"{}]", "limit of 10,000 puzzles"),
        (b"[" + b"1," * 20_000 + b"1]", "100 cells a side"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_explained(data, message):
    with pytest.raises(WspdfError, match=message) as caught:
        loads(data, "x.txt")
    assert caught.value.place.startswith("x.txt") and caught.value.hint


def test_an_oversized_file_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "SAVED_BYTES", 1_000_000)
    with pytest.raises(WspdfError, match="limit of 1 MB"):
        loads(bytes(1_000_001), "x.json")


@pytest.mark.parametrize("kind", FILES)
def test_a_damaged_file_gives_a_well_formed_puzzle_or_a_clear_error(kind):
    rng = Random(kind)
    pieces = [b"", b"0", b"7", b"-", b'"', b"null", b":", b"[]", b"A", b"\xff", b"\n", b"\\u0000"]
    for _ in range(400):
        data = bytearray(FILES[kind])
        start = rng.randrange(len(data))
        data[start : start + rng.choice((0, 1, 1, 3))] = rng.choice(pieces)
        try:
            [puzzle] = loads(bytes(data), "x").puzzles
        except WspdfError as error:
            assert error.place and error.hint
        else:
            assert len({len(row) for row in puzzle.grid}) == 1
            for fault in faults(puzzle, BLOCKED):
                assert set(fault.entries) <= set(range(len(puzzle.entries)))
