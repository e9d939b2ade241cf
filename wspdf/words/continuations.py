"""Lines that belong to the line above: a ``: definition``, an indented one, or a wrapped clue."""

from wspdf.words import labels, splitting
from wspdf.words.blocks import Line
from wspdf.words.cleaning import tidy
from wspdf.words.splitting import size

RULE = "a word and the definition under it"


def join(lines: list[Line]) -> list[Line]:
    joined: list[Line] = []
    for i, line in enumerate(lines):
        able = joined and line.is_open and not joined[-1].level
        if able and (whole := _joined(joined[-1], line, lines[i + 1 : i + 2])):
            joined[-1] = whole
        else:
            joined.append(line)
    return joined


def _joined(above: Line, line: Line, following: list[Line]) -> Line | None:
    if line.text.startswith((":", "~ ")):
        between = " " if (above.clue or "").endswith(".") else "; "
        clue = between.join(filter(None, (above.clue, tidy(line.text[1:]))))
        return above.entry(above.text, clue[:2000] or None, RULE)
    if line.indent < above.indent + 2 or labels.numbered(above.text):
        return None
    if above.clue:
        return (
            None if line.listed else above._replace(clue=tidy(f"{above.clue} {line.text}")[:2000])
        )
    if _wraps(above, line):
        return above._replace(text=f"{above.text} {line.text}")
    more = any(each.indent >= line.indent and (each.listed or line.listed) for each in following)
    plain = not (
        splitting.is_list(line.text)
        or splitting.at_mark(line.text)
        or splitting.at_mark(above.text.rstrip(":"))
    )
    if size(above.text) <= 3 <= size(line.text) and plain and not more:
        return above.entry(above.text.rstrip(":"), tidy(line.text), RULE)
    return None


def _wraps(above: Line, line: Line) -> bool:
    """Whether this is the rest of a long ``word: clue`` line."""
    halves = splitting.at_mark(above.text) if len(above.text) < 2000 else None
    if halves is None or line.listed or splitting.at_mark(line.text):
        return False
    return size(halves[1]) > 3 and not splitting.is_list(halves[1])
