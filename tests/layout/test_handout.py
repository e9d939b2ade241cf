import re

import pytest

from tests.geometry import assert_tidy, texts
from tests.making import common, pages
from wspdf.layout.imposition import booklet
from wspdf.layout.pages import Lines, Page


def outline(words=10, **given):
    """Each page as S for sheets or K for keys, with the versions on it."""
    shown = []
    for page in pages(common(words), **given):
        assert_tidy(page)
        versions = "".join(re.findall(r"Version (\d+)", " ".join(texts(page))))
        shown.append(("K" if page.is_key else "S") + versions if page.items else "-")
    return " ".join(shown)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({}, "S1 S2 S3 K1 K2 K3"),
        ({"key": "after"}, "S1 K1 S2 K2 S3 K3"),
        ({"key": "none"}, "S1 S2 S3"),
        ({"key": "only", "keys_per_page": 2}, "K12 K3"),
        ({"count": 7, "key": "only", "keys_per_page": 6}, "K123456 K7"),
        ({"count": 5, "per_page": 4, "keys_per_page": 4}, "S1234 S5 K1234 K5"),
        ({"per_page": 2, "key": "after", "keys_per_page": 2}, "S12 K12 S3 K3"),
        ({"count": 1, "per_page": 2}, "S K"),
        ({"duplex": True}, "S1 - S2 - S3 - K1 K2 K3"),
        ({"count": 2, "duplex": True, "key": "after"}, "S1 - K1 - S2 - K2 -"),
        ({"duplex": True, "per_page": 2, "key": "none"}, "S12 - S3 -"),
        ({"count": 2, "duplex": True, "key": "none", "words": 150}, "S1 S1 S2 S2"),
        ({"count": 4, "key": "only", "booklet": True}, "K41 K23"),
    ],
)
def test_the_order_of_the_pages(given, expected):
    assert outline(**{"count": 3, **given}) == expected


def test_a_key_booklet_has_a_title_and_page_numbers():
    printed = pages(common(20), count=8, key="only", keys_per_page=4, title="Pets")
    for number, page in enumerate(printed, 1):
        assert {"Pets · Answer key", f"Page {number}"} < set(texts(page))


def test_twenty_words_fit_six_keys_to_a_page():
    assert outline(20, size=15, count=6, key="only", keys_per_page=6) == "K123456"


def test_keys_too_small_to_read_go_fewer_to_a_page():
    assert outline(size=30, count=4, key="only", keys_per_page=6) == "K12 K34"


def test_shared_pages_have_cut_lines():
    [page] = pages(common(8), count=4, per_page=4, key="none")
    [cuts] = [item for item in page.items if isinstance(item, Lines)]
    assert [cuts.segments[0][0], cuts.segments[1][1]] == [page.width / 2, page.height / 2]


@pytest.mark.parametrize(("rtl", "order"), [(False, "-1 2- 63 45"), (True, "1- -2 36 54")])
def test_a_booklet_folds_into_order(rtl, order):
    sides = booklet([Page(396, 612, (str(n),)) for n in range(1, 7)], (612, 792), rtl)
    assert {(side.width, side.height) for side in sides} == {(792, 612)}
    assert " ".join("".join("".join(g.items) or "-" for g in s.items) for s in sides) == order
