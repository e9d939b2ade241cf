"""Clues that stand on a line of their own, under their word."""

from wspdf.words import labels, splitting
from wspdf.words.blocks import GUESSED, Line
from wspdf.words.cleaning import tidy
from wspdf.words.notes import Notes


def join_marked(lines: list[Line]) -> list[Line]:
    """Join each word to the ``: definition`` or the indented line under it."""
    joined: list[Line] = []
    for i, line in enumerate(lines):
        above = joined[-1] if joined and not joined[-1].level and not line.level else None
        if above is None or line.clue:
            joined.append(line)
        elif line.text.startswith((":", "~ ")):
            between = " " if (above.clue or "").endswith(".") else "; "
            clue = between.join(filter(None, (above.clue, line.text[1:].strip())))
            joined[-1] = above._replace(clue=clue[:2000] or None)
        elif line.indent < above.indent + 2 or labels.numbered(above.text):
            joined.append(line)
        elif above.clue and not line.listed:
            joined[-1] = above._replace(clue=f"{above.clue} {line.text}"[:2000])
        elif _wraps(above, line):
            joined[-1] = above._replace(text=f"{above.text} {line.text}")
        elif _defines(above, line, lines[i + 1 : i + 2]):
            joined[-1] = above._replace(text=above.text.rstrip(":"), clue=line.text)
        else:
            joined.append(line)
    return [line._replace(clue=tidy(line.clue) or None) if line.clue else line for line in joined]


def _wraps(above: Line, line: Line) -> bool:
    """Whether this is the rest of a long ``word: clue`` line."""
    halves = splitting.at_mark(above.text) if len(above.text) < 2000 else None
    if halves is None or line.listed or splitting.at_mark(line.text):
        return False
    return splitting.size(halves[1]) > 3 and not splitting.is_list(halves[1])


def _defines(above: Line, line: Line, following: list[Line]) -> bool:
    if above.clue or splitting.size(above.text) > 3 or splitting.is_list(line.text):
        return False
    more = any(each.indent >= line.indent and (each.listed or line.listed) for each in following)
    return splitting.size(line.text) >= 3 and not more and not splitting.at_mark(line.text)


def nested_titles(lines: list[Line]) -> list[Line]:
    """A bullet or line with several entries indented under it is their heading."""
    marked = list(lines)
    for i, line in enumerate(lines[:-2]):
        if not (line.level or line.clue or line.cell) and splitting.size(line.text) <= 6:
            below = lines[i + 1 : i + 3]
            if all(each.indent >= line.indent + 2 and not each.level for each in below):
                marked[i] = line._replace(level=GUESSED)
    return marked


def join_alternating(lines: list[Line], notes: Notes) -> list[Line]:
    """Join them where words and longer lines take turns all the way down a list."""
    words, clues = lines[::2], lines[1::2]
    if len(lines) < 4 or len(words) != len(clues) or any(line.clue for line in lines):
        return lines
    for word, clue in zip(words, clues, strict=True):
        short, long = splitting.size(word.text), splitting.size(clue.text)
        if short > 3 or long < max(3, short + 1) or splitting.is_list(clue.text, 3):
            return lines
        if (clue.listed and word.listed) or splitting.at_mark(word.text.rstrip(":")):
            return lines
    if sum(splitting.size(clue.text) for clue in clues) < 10:
        return lines
    for clue in clues:
        fix = "--split lines reads them as entries."
        notes.add("Taken as the clue of the word above", clue.number, clue.text, fix)
    return [
        word._replace(text=word.text.rstrip(":"), clue=tidy(clue.text))
        for word, clue in zip(words, clues, strict=True)
    ]
