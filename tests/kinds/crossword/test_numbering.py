import pytest

from wspdf.core.numbering import clue_with_lengths, runs
from wspdf.core.puzzle import Entry

GRID = (("A", "B", "C"), ("D", None, "E"), ("F", "GH", None))


def test_runs_are_numbered_in_reading_order():
    assert [(e.number, e.direction, e.text) for e in runs(GRID)] == [
        (1, "R", "ABC"),
        (3, "R", "FGH"),
        (1, "D", "ADF"),
        (2, "D", "CE"),
    ]


def test_right_to_left_numbers_start_at_the_right():
    assert [(e.number, e.direction, e.text) for e in runs(GRID, rtl=True)] == [
        (1, "L", "CBA"),
        (3, "L", "GHF"),
        (1, "D", "CE"),
        (2, "D", "ADF"),
    ]


@pytest.mark.parametrize(
    ("clue", "printed"),
    [
        ("& 7 Down. A red fruit (10)", "& 7 Down. A red fruit (10)"),
        ("With 7-Across, a red fruit (10)", "With 7-Across, a red fruit (10)"),
        ("Its atomic number is (10)", "Its atomic number is (10)\u00a0(5)"),
    ],
)
def test_a_clue_that_runs_on_keeps_its_one_length(clue, printed):
    assert clue_with_lengths(Entry("straw", tuple("STRAW"), clue=clue)) == printed
