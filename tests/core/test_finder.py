from random import Random

import pytest

from wspdf.core.finder import PlainFinder, both_ways

MANY = "".join(map(chr, range(0x4E00, 0x5000)))


@pytest.mark.parametrize("make", [PlainFinder, lambda words: both_ways(frozenset(words))])
@pytest.mark.parametrize(
    ("letters", "count"), [("AB", 5), ("ABCÑ", 300), (MANY, 600)], ids=["few", "many", "wide"]
)
def test_every_occurrence_is_found(make, letters, count):
    rng = Random(1)
    words = {"".join(rng.choices(letters, k=rng.randint(1, 6))) for _ in range(count)}
    words |= {word[::-1] for word in words}
    finder = make(sorted(words))
    for _ in range(5):
        text = "".join(rng.choices([*sorted(words), "\n", "z"], k=40))
        spans = ((at, text[at : at + n]) for at in range(len(text)) for n in range(1, 7))
        found = [(start, text[start:end]) for _, start, end in finder.find(text)]
        assert sorted(found) == sorted({each for each in spans if each[1] in words})
