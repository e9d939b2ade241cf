"""Rows of words with only spaces between them: ``red green blue yellow``."""

import re

from wspdf.words import splitting
from wspdf.words.blocks import Line
from wspdf.words.layouts import Attempt, each_open, median

RULE = "words between spaces"


def read(lines: list[Line]) -> Attempt:
    rows = [line for line in lines if line.is_open and not splitting.is_sentence(line.text)]
    if not rows or any(_is_marked(line) for line in rows):
        return Attempt(lines, 0)
    counts = [len(line.text.split()) for line in rows]
    if min(counts[:-1] or counts) >= 3 and _are_rows(rows, counts):
        confidence = 0.8
    else:  # "his her the" may be a row, or a phrase
        confidence = 0.6 * (min(counts) > 1 and all(line.text.islower() for line in rows[:99]))
        phrase = counts[0] < 3 and splitting.small_words(rows[0].text)
        confidence *= len(rows) > 1 and not rows[0].cell and not phrase
    fitting = set(rows)
    return Attempt(each_open(lines, lambda x: divided(x) if x in fitting else None), confidence)


def divided(line: Line) -> list[Line]:
    pieces = (piece.replace(" (", "(") for piece in splitting.dashed_parts(line.text))
    return [line.entry(word, None, RULE) for piece in pieces for word in piece.split()]


def _is_marked(line: Line) -> bool:
    return line.listed or "(" in line.text or len(splitting.dashed_parts(line.text)) > 1


def _are_rows(rows: list[Line], counts: list[int]) -> bool:
    text = " ".join(line.text for line in rows[:99])
    if len(rows) == 1:
        name = splitting.is_name(text) and splitting.small_words(text) and not text.isupper()
        return not name and (not rows[0].cell or counts[0] > 3 or text.islower())
    if not any(map(str.isalpha, text)):
        return not re.search(r"[-+=×÷]", text)
    even = len(set(counts[:-1])) == 1 and counts[0] >= 5 and len(rows) > 2
    grammar = sum(splitting.small_words(line.text) for line in rows) * 10 >= sum(counts)
    bare = text == text.lower() and (len(rows) > 2 or not text.isascii())
    return even or median(counts) >= (9 if grammar else 3 if bare else 4)
