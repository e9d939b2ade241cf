"""A word on one line and its clue on the next, or the other way round."""

from itertools import pairwise

from wspdf.words import columns, splitting
from wspdf.words.blocks import Line
from wspdf.words.layouts import Attempt, share
from wspdf.words.splitting import size

RULE = "a word and its clue on two lines"


def read(lines: list[Line]) -> Attempt:
    attempts = (_terms(lines), _in_turn(lines))
    return max(attempts, key=lambda a: (a.confidence + 0.1) * (len(lines) - len(a.lines)))


def _is_term(line: Line) -> bool:
    text = line.text.rstrip(":")
    plain = size(text) <= 4 and len(splitting.dashed_parts(text)) == 1
    return line.is_open and plain and not splitting.is_sentence(text)


def _explains(line: Line, term: Line) -> bool:
    marked = splitting.at_mark(line.text)
    sibling = line.listed and term.listed and line.indent <= term.indent
    longer = size(line.text) > max(size(term.text), 1 + (line.text[-1] != "."))
    listing = splitting.is_list(line.text, 3) or (marked and size(marked[0]) < 3)
    return line.is_open and not sibling and (longer or term.bold > line.bold) and not listing


def _terms(lines: list[Line]) -> Attempt:
    """Terms and longer lines. A long line with no full stop runs on to the next."""
    settled: list[Line] = lines[:1]
    for before, line in pairwise(lines):
        above = settled[-1]
        if _is_term(above) and _explains(line, above):
            settled[-1] = above.entry(above.text.rstrip(":"), line.text, RULE)
        elif above.clue and _runs_on(before, line):
            settled[-1] = line.joined_to(above)._replace(rule=RULE)
        else:
            settled.append(line)
    found = [line for line in settled if line.rule == RULE]
    terms, clues = sum(size(x.text) for x in found), sum(size(x.clue or "") for x in found)
    regular = len(found) > 1 and len(found) >= 0.8 * sum(line.is_open for line in settled)
    sure = clues >= max(7, 3 * len(found), 2.4 * terms)
    return Attempt(settled, regular * (0.95 if sure else 0.6))


def _runs_on(before: Line, line: Line) -> bool:
    unfinished = len(before.text) > 50 and before.text[-1] not in ".?!"
    next_to = line.is_open and not line.listed and line.number == before.number + 1
    return unfinished and next_to and (line.text[-1] == "." or size(line.text) > 4)


def _in_turn(lines: list[Line]) -> Attempt:
    """Lines that take turns, as questions and answers do, or ``perro``, ``dog``, ``gato``…"""
    rest = [line for line in lines if line.is_open]
    firsts, seconds = rest[len(rest) % 2 :: 2], rest[len(rest) % 2 + 1 :: 2]
    unfit = (b.listed or splitting.at_mark(b.text) or splitting.is_list(b.text, 4) for b in seconds)
    if len(firsts) < 2 + len(rest) % 2 or share(unfit) > 0.25:
        return Attempt(lines, 0)
    couples, taken = dict(zip(firsts, seconds, strict=True)), set(seconds)
    settled = [
        x.entry(x.text, couples[x].text, RULE) if x in couples else x
        for x in lines
        if x not in taken
    ]
    return Attempt(settled, _as_couples(firsts, seconds))


def _as_couples(firsts: list[Line], seconds: list[Line]) -> float:
    if all(line.text[-1] in "?？" for line in firsts) and all(map(_is_term, seconds)):
        return 0.95
    steps = zip(firsts, seconds, firsts[1:], strict=False)
    apart = len(firsts) > 2 and all(b.number - a.number < c.number - b.number for a, b, c in steps)
    apart = apart or all(line.listed for line in firsts)
    words, clues = [a.text for a in firsts], [b.text for b in seconds]
    if share(map(splitting.at_separator, words)) > 0.5 or (not apart and len(firsts) < 5):
        return 0
    if columns.is_longer(clues, words) and all(map(_is_term, firsts)):
        return 0.95
    likely = columns.explains(words, clues)
    return 0.8 if likely >= (columns.UNKNOWN if apart else columns.TRANSLATES) else 0.6 * apart
