"""Lines that belong to the line above: a ``: definition``, an indented one, or a wrapped clue."""

from wspdf.words import labels, splitting
from wspdf.words.blocks import FURTHER, Line
from wspdf.words.cleaning import tidy
from wspdf.words.splitting import size

RULE = "a word and the definition under it"


def join(lines: list[Line]) -> list[Line]:
    joined: list[Line] = []
    further: list[Line] = []
    for i, line in enumerate(lines):
        above = joined[-1] if joined else Line(0, "", level=1)
        usual = len(joined) > 1 and joined[-2].rule == RULE
        able, inside = line.is_open and not above.level, line.indent > above.indent + 1
        if able and (whole := _joined(above, line, [] if usual else lines[i + 1 : i + 2])):
            joined[-1] = whole
        elif able and inside and above.rule == RULE:
            further.append(line.skipped(FURTHER))
        else:
            joined.append(line)
    return joined + further


def _joined(above: Line, line: Line, following: list[Line]) -> Line | None:
    if line.text.startswith((":", "~ ")):
        between = " " if (above.clue or "").endswith(".") else "; "
        clue = between.join(filter(None, (above.clue, tidy(line.text[1:]))))
        return above.entry(above.text, clue[:2000] or None, RULE)
    if line.indent < above.indent + 2 or labels.numbered(above.text):
        return None
    if above.clue:
        return None if line.listed else line.joined_to(above)._replace(rule=RULE)
    if _wraps(above, line):
        return above._replace(text=f"{above.text} {line.text}")
    term = above.text.rstrip(":")
    return above.entry(term, line.text, RULE) if _defines(term, above, line, following) else None


def _defines(term: str, above: Line, line: Line, following: list[Line]) -> bool:
    """Several short lines under one are not its definition, but a list with its heading."""
    marked = splitting.at_mark(line.text) or splitting.at_mark(term)
    if marked or size(term) > 3 or splitting.is_list(line.text, 3):
        return False
    if any(x.indent >= line.indent and (line.listed or size(line.text) < 3) for x in following):
        return size(line.text) + (line.text[-1] == ".") > 3
    return size(line.text) > 2 or (line.listed and above.listed)


def _wraps(above: Line, line: Line) -> bool:
    """Whether this is the rest of a long ``word: clue`` line."""
    halves = splitting.at_mark(above.text) if len(above.text) < 2000 else None
    if halves is None or line.listed or splitting.at_mark(line.text):
        return False
    aligned = line.indent >= above.indent + len(halves[0])
    return (aligned or size(halves[1]) > 3) and not splitting.is_list(halves[1], 3)
