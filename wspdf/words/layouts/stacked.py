"""A word on one line and its clue on the next, or the other way round."""

from itertools import pairwise

from wspdf.core.patterns import lazy
from wspdf.words import languages, splitting
from wspdf.words.blocks import FURTHER, Line
from wspdf.words.layouts import Attempt, share
from wspdf.words.splitting import size
from wspdf.words.tables import columns

RULE = "a word and its clue on two lines"
_SIGN = lazy(r"[#=~*+@>,;|\t:]| [-–/] ")
_LEADS_ON = ":-–—= "


def read(lines: list[Line]) -> Attempt:
    def worth(attempt: Attempt) -> float:
        return (attempt.confidence + 0.1) * share(not line.is_open for line in attempt.lines)

    best = max(_terms(lines), _in_turn(lines), key=worth)
    clues = (line.clue or "" for line in best.lines if line.rule == RULE)
    rows = share(splitting.is_spaced_row(x) and x.replace(" ", "").isalpha() for x in clues) > 0.9
    return Attempt(best.lines, min(best.confidence, 0.6)) if rows else best


def _is_term(line: Line) -> bool:
    text = line.text.rstrip(_LEADS_ON)
    plain = 0 < size(text) <= 6 + line.bold and len(splitting.dashed_parts(text)) == 1
    return line.is_open and plain and not splitting.is_sentence(text)


def _explains(line: Line, term: Line) -> bool:
    marked, leads = splitting.at_mark(line.text), term.text[-1] in _LEADS_ON
    long = size(line.text) > 6
    sibling = line.listed and term.listed and line.indent <= term.indent and not (leads and long)
    longer = size(line.text) > max(size(term.text) - leads, 1 + (line.text[-1] != "."))
    longer = longer and not (line.bold and term.bold)
    listing = splitting.is_list(line.text, 3) or (marked and size(marked[0]) < 3)
    listing = listing or (line.text[-1] in _LEADS_ON and not long)
    return line.is_open and not sibling and (longer or term.bold > line.bold) and not listing


def _terms(lines: list[Line]) -> Attempt:
    """Terms and longer lines. A long line with no full stop runs on to the next."""
    settled, further = lines[:1], []
    for before, line in pairwise(lines):
        above = settled[-1]
        if _is_term(above) and _explains(line, above):
            settled[-1] = above.entry(above.text.rstrip(_LEADS_ON), line.text, RULE)
        elif above.clue and _runs_on(before, line):
            settled[-1] = line.joined_to(above)._replace(rule=RULE)
        elif above.rule == RULE and line.is_open and (size(line.text) > 6 or _is_prose(line)):
            further.append(line.skipped(FURTHER))
        else:
            settled.append(line)
    found = [line for line in settled if line.rule == RULE]
    terms, clues = sum(size(x.text) for x in found), sum(size(x.clue or "") for x in found)
    regular = len(found) > max(1, len(further) / 4)
    regular = regular and len(found) >= sum(line.is_open for line in settled) * 0.8
    names = share(splitting.is_name(x.clue or "") and not x.text.isupper() for x in found) > 0.5
    sure = clues >= max(7, 3 * len(found), 2.4 * terms) and not names
    return Attempt(settled + further, regular * (0.95 if sure else 0.6))


def _is_prose(line: Line) -> bool:
    return splitting.is_sentence(line.text) and not splitting.at_mark(line.text)


def _runs_on(before: Line, line: Line) -> bool:
    unfinished = len(before.text) > 50 and before.text[-1] not in ".?!"
    next_to = line.is_open and line.number == before.number + 1 and line.listed <= before.listed
    goes_on = line.text[-1] == "." or size(line.text) > 4
    return unfinished and next_to and goes_on and (not line.listed or line.text[0].islower())


def _in_turn(lines: list[Line]) -> Attempt:
    """Lines that take turns, as questions and answers do, or ``perro``, ``dog``, ``gato``…"""
    rest = [line for line in lines if line.is_open]
    firsts, seconds = rest[len(rest) % 2 :: 2], rest[len(rest) % 2 + 1 :: 2]
    items = any(line.listed for line in firsts)
    unfit = (
        (b.listed and items) or splitting.at_mark(b.text) or splitting.is_list(b.text, 4)
        for b in seconds
    )
    if len(firsts) < 2 + len(rest) % 2 or share(unfit) > 0.25:
        return Attempt(lines, 0)
    clues, used = dict(zip(firsts, seconds, strict=True)), set(seconds)
    joined = (x.entry(x.text.rstrip(":"), clues[x].text, RULE) if x in clues else x for x in lines)
    return Attempt([line for line in joined if line not in used], _as_couples(firsts, seconds))


def _as_couples(firsts: list[Line], seconds: list[Line]) -> float:
    words, clues = [a.text for a in firsts], [b.text for b in seconds]
    if all(text[-1] in "?？" for text in words) and all(map(_is_term, seconds)):
        return 0.95
    if firsts[2:] and all(b.indent > a.indent + 1 for a, b in zip(firsts, seconds, strict=True)):
        return 0.95
    steps = zip(firsts, seconds, firsts[1:], strict=False)
    apart = len(firsts) > 2 and all(b.number - a.number < c.number - b.number for a, b, c in steps)
    apart = apart or all(line.listed for line in firsts)
    if share(map(splitting.at_separator, words)) > 0.5 and not all(map(_is_term, seconds)):
        return 0
    for terms, hints in ((firsts, clues), (seconds, words)):
        texts = [line.text for line in terms]
        cases = (str.isupper, str.islower)[: 1 + (columns.length(hints) > 1.5)]
        cased = any(all(map(case, texts)) and not any(map(case, hints)) for case in cases)
        longer = all(size(a) < size(b) for a, b in zip(texts, hints, strict=True))
        names = share(map(splitting.is_name, hints)) > 0.5
        clear = cased or (columns.is_longer(hints, texts) and (longer or terms[4:]) and not names)
        likely = longer and terms[3:] and not names
        if (clear or likely) and len(terms) > 2 and all(map(_is_term, terms)):
            return 0.96 if clear else 0.85
    if share(size(text) < 7 and not _SIGN.search(text) for text in words) < 0.75:
        return 0
    differ = languages.difference(words, clues)
    if apart:
        return 0.8 if columns.explains(words, clues) >= columns.UNKNOWN else 0.6
    return (0, 0.6 * (len(firsts) < 4), 0.8 if len(firsts) > 2 else 0.6, 0.9)[differ]
