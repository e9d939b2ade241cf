"""A question or clue, and then its answer: ``Which planet is red? Mars``."""

from wspdf.core.patterns import lazy
from wspdf.words import splitting
from wspdf.words.blocks import Line
from wspdf.words.layouts import Attempt, each_open

_LINE = lazy(
    r"(.{4,1000}(?:[?？]|\w\w[.!]|\(\d[\d, -]*\))) +(?:[-–—=:>]+ *)?(?:(?:Answer|Ans|A): *)?"
    r"[(\[]?(\w[^.?!:()\[\]]{0,40})[)\]]?\.?"
)


def read(lines: list[Line]) -> Attempt:
    settled = each_open(lines, _settle)
    return Attempt(settled, 0.96 * (sum(a != b for a, b in zip(lines, settled, strict=True)) > 1))


def _settle(line: Line) -> list[Line] | None:
    found = _LINE.fullmatch(line.text)
    if (
        not found
        or (splitting.size(found[1]) < 3 and found[1][-1] != ")")
        or splitting.size(found[2]) > 3
    ):
        return None
    marked = splitting.at_mark(found[1])
    told = found[1][-1] == "." and (line.text[-1] == "." or line.text[0].islower())
    if (marked and splitting.size(marked[0]) < 4) or told:
        return None
    return [line.entry(found[1], found[2], "a question and then its answer")]
