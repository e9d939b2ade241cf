"""A word on one line and its clue on the next, or the other way round."""

from wspdf.words import columns, splitting
from wspdf.words.blocks import Line
from wspdf.words.layouts import Attempt
from wspdf.words.splitting import size

RULE = "a word and its clue on two lines"


def read(lines: list[Line]) -> Attempt:
    attempts = (_terms(lines), _questions(lines), _couples(lines))
    return max(attempts, key=lambda a: a.confidence * sum(x.rule == RULE for x in a.lines))


def _is_term(line: Line) -> bool:
    text = line.text.rstrip(":")
    plain = len(splitting.dashed_parts(text)) == 1 and not splitting.is_sentence(text)
    return line.is_open and size(text) <= 4 and plain


def _explains(line: Line, term: Line) -> bool:
    if not line.is_open or splitting.is_list(line.text, 3) or size(line.text) <= size(term.text):
        return False
    marked = splitting.at_mark(line.text)
    sibling = line.listed and term.listed and line.indent <= term.indent
    return (
        not sibling
        and not (marked and size(marked[0]) < 3)
        and size(line.text) > 1 + (line.text[-1] != ".")
    )


def _terms(lines: list[Line]) -> Attempt:
    """Lines that follow the clue's first without a space are the rest of it."""
    settled: list[Line] = []
    words = 0
    for before, line in zip([None, *lines], lines, strict=False):
        above = settled[-1] if settled else None
        if above and _is_term(above) and _explains(line, above):
            settled[-1] = above.entry(above.text.rstrip(":"), line.text, RULE)
            words += size(line.text)
        elif above and before and above.rule == RULE and _continues(before, line):
            settled[-1] = above._replace(clue=f"{above.clue} {line.text}"[:2000])
        else:
            settled.append(line)
    count = sum(line.rule == RULE for line in settled)
    regular = count > 1 and count * 1.5 >= sum(line.is_open for line in settled) * 3
    terms = sum(size(line.text) for line in settled if line.rule == RULE)
    return Attempt(settled, 0.9 * (regular and words >= max(10, 3.5 * count, 2.2 * terms)))


def _continues(before: Line, line: Line) -> bool:
    if not line.is_open or line.listed or line.number > before.number + 1:
        return False
    wrapped = len(before.text) > 50 and before.text[-1] not in ".?!"
    return wrapped and (line.text[-1] == "." or size(line.text) > 4)


def _questions(lines: list[Line]) -> Attempt:
    settled: list[Line] = []
    for line in lines:
        above = settled[-1] if settled else None
        if above and above.is_open and above.text[-1] in "?？" and _is_term(line):
            settled[-1] = above.entry(above.text, line.text, RULE)
        else:
            settled.append(line)
    regular = len(lines) - len(settled) > 1 + 2 * sum(line.is_open for line in settled)
    return Attempt(settled, 0.91 * regular)


def _couples(lines: list[Line]) -> Attempt:
    """Short lines that take turns, as flashcards are copied: ``perro``, ``dog``, ``gato``…"""
    rest = [line for line in lines if line.is_open]
    rest = rest[len(rest) % 2 :]
    couples = dict(zip(rest[::2], rest[1::2], strict=True))
    if len(couples) < 3 or any(b.listed or splitting.at_mark(a.text) for a, b in couples.items()):
        return Attempt(lines, 0)
    likely = columns.explains([a.text for a in couples], [b.text for b in couples.values()])
    apart = all(
        b.number - a.number < c.number - b.number
        for a, b, c in zip(rest[::2], rest[1::2], rest[2::2], strict=False)
    )
    sure = likely >= columns.TRANSLATES and (apart or len(couples) > 4)
    seconds = set(couples.values())
    settled = [
        line.entry(line.text, couples[line].text, RULE) if line in couples else line
        for line in lines
        if line not in seconds
    ]
    lists = any(splitting.is_list(line.text, 4) for line in rest)
    return Attempt(settled, 0.8 * (sure and not lists))
