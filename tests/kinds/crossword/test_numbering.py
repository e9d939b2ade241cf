from wspdf.core.numbering import runs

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
