"""The one file has its own Python, and must write the bytes that any other does."""

import builtins
import sys

import pytest

from tests.web.support import CLUED
from wspdf.kinds import registry

ORDERS = {
    "plain": {"text": CLUED, "options": {"message": "hot", "word_bank": True}},
    "pictures": {
        "theme": "farm",
        "options": {"pick": "9", "pictures": True, "style": True, "large_print": True},
    },
    "shape": {
        "theme": "space",
        "options": {"pick": "9", "shape": "fish", "list": "missing-vowels"},
    },
    "Arabic": {"text": "قطة: تموء\nكلب: ينبح\nسمكة: تسبح\nبقرة: تحلب", "options": {"count": "2"}},
}


@pytest.mark.parametrize("order", ORDERS.values(), ids=ORDERS)
def test_no_fractions_are_added_with_sum(order, client, monkeypatch):
    """Python 3.12 changed how it rounds them, which can move a letter. math.fsum never differs."""
    callers, real = set(), sum

    def watched(numbers, start=0):
        numbers = list(numbers)
        total = real(numbers, start)
        # Halves and quarters add exactly, and two numbers are rounded only once.
        inexact = isinstance(total, float) and any(each * 4 % 1 for each in numbers)
        if inexact and len(numbers) + bool(start) > 2:
            frame = sys._getframe(1)
            callers.add(f"{frame.f_globals['__name__']}, line {frame.f_lineno}")
        return total

    monkeypatch.setattr(builtins, "sum", watched)
    sheets = [name for name in registry.NAMES if name != "bingo" or "theme" in order]
    reply = client.post("/download/pdf", order | {"kind": "pack", "sheets": sheets})
    assert reply.status_code == 200, reply.json
    assert not callers, "\n".join(sorted(callers))
