"""The lines of one list, turned into its entries."""

import re
from statistics import median

from wspdf.core.options import Options
from wspdf.core.patterns import lazy
from wspdf.core.wordlist import Word
from wspdf.words import definitions, labels, spellings, splitting, vocabulary
from wspdf.words.blocks import Line
from wspdf.words.cleaning import tidy
from wspdf.words.entries import check_count
from wspdf.words.notes import Notes
from wspdf.words.splitting import size, starts_capital, starts_small

WHOLE = "--split lines keeps each line whole."
_LAST_OF_SEVERAL = lazy(r"(?:and|or|&) (?=\S)")


def words(
    lines: list[Line], titled: bool, described: bool, options: Options, notes: Notes
) -> list[Word]:
    """``described`` says that the lists of this file each open with a description."""
    mode = options.split
    if mode == "lines":
        return [Word(tidy(line.text), line.clue, line.number) for line in lines]
    if mode in ("words", "spaces"):
        return _all_words(lines, mode == "spaces", notes)
    if titled:
        lines = _without_description(lines, described and options.headings != "marked", notes)
    lines = definitions.join_alternating(lines, notes)
    lines = _with_clues(without_remarks(lines, notes), mode == "clues", notes)
    if _is_spaced(lines):
        for line in lines:
            if not splitting.is_sentence(line.text):
                notes.add("Split into words at the spaces", line.number, fix=WHOLE)
        return _all_words(_without_prose(lines, True, notes), True, notes)
    lines = _without_prose(lines, False, notes)
    split = [[line.text] if line.clue else _entries(line.text) for line in lines]
    rare = sum(len(texts) > 1 for texts in split) * 4 <= len(lines)
    if len(lines) > 1 and all(map(_may_be_a_row, lines, split)):
        fix = "--split spaces divides them into words."
        notes.add("Each line was taken as one phrase", lines[0].number, lines[0].text, fix)
    found = []
    for line, texts in zip(lines, split, strict=True):
        if rare and len(texts) > 1 and not line.cell:
            notes.add("Taken as several entries", line.number, line.text, WHOLE)
        elif splitting.is_thousands(line.text):
            fix = "Put a space after each comma to split it."
            notes.add("Taken as one number", line.number, line.text, fix)
        for text in texts:
            found += spellings.expand(Word(tidy(text), line.clue, line.number), notes)
    return found


def lone_words(lines: list[Line], notes: Notes) -> list[Word]:
    """The entries of lines that have no neighbours to be compared with."""
    found = []
    for line in _without_prose(_with_clues(lines, False, notes), False, notes):
        for text in [line.text] if line.clue else _entries(line.text):
            found += spellings.expand(Word(tidy(text), line.clue, line.number), notes)
    return found


def _entries(text: str) -> list[str]:
    if text.isalnum():
        return [text]
    if text[0] + text[-1] == "[]" and "," in text:
        text = text[1:-1]
    texts = splitting.dashed_parts(text) or [text]
    if len(texts) > 2:
        last = texts[-1]
        if last.endswith(".") and last.count(".") == 1 and not texts[-2].endswith("."):
            last = last[:-1]
        texts[-1] = last[found.end() :] if (found := _LAST_OF_SEVERAL.match(last)) else last
    return texts


def _all_words(lines: list[Line], at_spaces: bool, notes: Notes) -> list[Word]:
    if at_spaces:
        check_count(sum(line.text.count(" ") for line in lines), notes.source)
    found = []
    for line in lines:
        for text in splitting.dashed_parts(line.text):
            for piece in text.replace(" (", "(").split() if at_spaces else [tidy(text)]:
                found += spellings.expand(Word(piece, line.clue, line.number), notes)
    return found


def is_preamble(lines: list[Line], titled: bool) -> bool:
    """Whether lines that stand above the headings of lists are about them, and not a list."""
    if len(lines) > 6 or any(line.listed or line.cell or line.clue for line in lines):
        return False
    clued = [line for line in lines if splitting.at_mark(line.text)]
    if sum(not labels.is_remark(line.text) for line in clued) > 1:
        return False
    if any(splitting.is_list(line.text, 3) for line in lines):
        return False
    if any(starts_small(line.text) and size(line.text) < 3 for line in lines):
        return False
    phrases = sum(size(line.text) > 1 for line in lines)
    return phrases * 2 > len(lines) or (len(lines) == 1 and not titled)


def open_with_descriptions(sections: list[list[Line]]) -> bool:
    """Whether most lists start with a line that is unlike the words under it."""
    filled = [lines for lines in sections if len(lines) > 2]
    unlike = sum(size(lines[0].text) > 1 and _is_unlike(lines[0], lines[1:]) for lines in filled)
    return unlike > 1 and unlike >= len(filled) * 0.7


def _is_unlike(line: Line, others: list[Line]) -> bool:
    others = others[:50]
    if line.clue or line.listed or not others or splitting.is_list(line.text, 3):
        return False
    if splitting.at_mark(line.text) and any(splitting.at_mark(each.text) for each in others):
        return False
    longest = max(size(part) for each in others for part in _entries(each.text)[:1])
    small = sum(starts_small(each.text) for each in others) >= len(others) * 0.75
    return (starts_capital(line.text) and small) or size(line.text) > longest


def _without_description(lines: list[Line], described: bool, notes: Notes) -> list[Line]:
    if len(lines) == 1 and _stands_in_for_words(lines[0]):
        notes.add("Description, not used", lines[0].number, lines[0].text, WHOLE)
        return []
    start = 0
    while start < min(len(lines) - 1, 4):
        line, others = lines[start], lines[start + 1 : start + 50]
        if line.listed or line.clue:
            break
        topical = bool(vocabulary.TOPICS & set(vocabulary.key(line.text).split()))
        phonics = re.match(r"(?:short|long|soft|hard|silent|magic) \W?\w\b", line.text, re.I)
        apart = others[0].number > line.number + 1 and len(others) > 1
        apart = apart and others[1].number <= others[0].number + 1
        long = size(line.text) > 1
        unlike = _is_unlike(line, others)
        if not (
            (line.text[0] + line.text[-1] in ("()", "[]") and not splitting.is_list(line.text, 3))
            or (unlike and (phonics or (topical and (long or starts_capital(line.text)))))
            or (
                unlike
                and ((described and long and start == 0) or (apart and not starts_small(line.text)))
            )
            or (unlike and size(line.text) > 4 and not splitting.is_name(line.text))
            or (long and not starts_small(line.text) and all(each.listed for each in others))
        ) or _has_own_clue(line, others):
            break
        notes.add("Description, not used", line.number, line.text, WHOLE)
        start += 1
    return lines[start:]


def _stands_in_for_words(line: Line) -> bool:
    """Whether a list's only line is a remark such as "No spelling this week"."""
    text = line.text
    if line.listed or line.clue or splitting.at_mark(text) or splitting.is_list(text):
        return False
    keys = set(vocabulary.key(text).split())
    about = keys & (vocabulary.TOPICS | vocabulary.LIST_KINDS)
    return bool(about) and starts_capital(text) and 1 < size(text) < 9


def _has_own_clue(line: Line, others: list[Line]) -> bool:
    halves = splitting.at_mark(line.text) or splitting.at_separator(line.text)
    if halves is None or size(halves[0]) > 2 or others[0].listed:
        return False
    return starts_small(line.text) or not starts_small(others[0].text)


def without_remarks(lines: list[Line], notes: Notes, only_leading: bool = False) -> list[Line]:
    """Drop "Test: Friday" from a list whose words have no clues."""
    remarks = [False] * len(lines)
    for i, line in enumerate(lines):
        plain = not (line.listed or line.clue or line.level) and starts_capital(line.text)
        remarks[i] = plain and labels.is_remark(line.text)
        if only_leading and not remarks[i]:
            break
    if not any(remarks):
        return lines
    others = [line for line, remark in zip(lines, remarks, strict=True) if not remark]
    alike = [
        o for o in others if not (o.listed or starts_small(o.text)) and splitting.at_mark(o.text)
    ]
    if len(alike) * 2 > len(others) or (not others and len(lines) > 1):
        return lines
    for line, remark in zip(lines, remarks, strict=True):
        if remark:
            notes.add("Description, not used", line.number, line.text, WHOLE)
    return others


def _with_clues(lines: list[Line], forced: bool, notes: Notes) -> list[Line]:
    """The lines, with the clue of each moved from its text to ``clue``."""
    marks = [None if line.clue else splitting.at_mark(line.text) for line in lines]
    commas = [None if line.clue else splitting.at_separator(line.text) for line in lines]
    pairs = [pair for pair, mark in zip(commas, marks, strict=True) if pair and not mark]
    defined = sum(map(_reads_as_clue, pairs))
    by_comma = forced or (defined > 1 and defined * 2 >= len(pairs))
    marked = [mark for mark in marks if mark and mark[1]]
    backwards = (
        not forced
        and len(marked) > 1
        and all(size(right) <= 2 and size(left) > size(right) + 1 for left, right in marked)
    )
    result = []
    for line, mark, comma in zip(lines, marks, commas, strict=True):
        if mark and backwards:
            fix = "--split clues takes the word first."
            notes.add("Taken as a clue and then its word", line.number, line.text, fix)
            mark = mark[::-1] if mark[1] else mark
        elif comma and (not mark or len(comma[0]) < len(mark[0])):
            tabbed = line.text[len(comma[0]) :].lstrip(" ").startswith("\t")
            if (by_comma and (forced or size(comma[0]) <= 3)) or (
                (tabbed or (len(lines) == 1 and not mark))
                and _reads_as_clue(comma)
                and size(comma[1]) > 2
            ):
                if not (forced or tabbed):
                    fix = "--split words reads them as entries."
                    notes.add("What follows the first separator is the clue", line.number, fix=fix)
                mark = comma
            elif mark and splitting.is_list(mark[0], 3):
                mark = None
        elif mark and not forced and _is_chain(line.text):
            mark = None
        if mark and (forced or size(mark[0]) <= 4 or len(marked) * 2 > len(lines)):
            clue = tidy(mark[1])
            if clue.count('"') == 2 and clue[0] + clue[-1] == '""':
                clue = clue[1:-1].strip()
            line = line._replace(text=mark[0], clue=clue or None)
        result.append(line)
    return result


def _reads_as_clue(pair: tuple[str, str]) -> bool:
    word, rest = pair
    pieces = splitting.parts(rest[:2000])
    if not pieces or size(word) > 3 or len(pieces) > 4 or splitting.is_list(rest, 3):
        return False
    opens = starts_capital(rest) and starts_small(word)
    opens = opens or rest.partition(" ")[0].lower() in ("a", "an", "the", "to")
    return size(pieces[0]) > size(word) and size(pieces[0]) >= (2 if opens else 3)


def _is_chain(text: str) -> bool:
    """``go - went - gone``."""
    pieces = splitting.dashed_parts(text)
    return len(splitting.parts(text)) == 1 and len(pieces) > 2 and max(map(size, pieces)) == 1


def _is_spaced(lines: list[Line]) -> bool:
    """Whether the lines are rows of words with only spaces between them, rather than phrases."""
    rows = [line for line in lines if not splitting.is_sentence(line.text)]
    if not rows or any(line.clue or line.listed or "(" in line.text for line in rows):
        return False
    counts = [len(line.text.split()) for line in rows]
    if min(counts[:-1] or counts) < 3 or any(len(splitting.parts(r.text)) > 1 for r in rows):
        return False
    if len(rows) == 1:
        text = rows[0].text
        name = splitting.is_name(text) and splitting.small_words(text) and not text.isupper()
        return not name and (not rows[0].cell or counts[0] > 3)
    small = sum(splitting.small_words(line.text) for line in rows)
    if not any(char.isalpha() for line in rows for char in line.text):
        return not any(re.search(r"[-+=×÷]", line.text) for line in rows)
    even = len(set(counts[:-1])) == 1 and counts[0] >= 5 and len(rows) > 2
    names = all(line.text.istitle() for line in rows) and median(counts) < 4
    return (
        even
        or median(counts) >= 9
        or (small * 10 < sum(counts) and median(counts) >= 4 and not names)
    )


def _may_be_a_row(line: Line, texts: list[str]) -> bool:
    """Whether a phrase might as well be words side by side: ``his her the``."""
    marked = line.clue or line.listed or line.cell or len(texts) > 1
    return not marked and size(line.text) > 1 and line.text.islower()


def _without_prose(lines: list[Line], spaced: bool, notes: Notes) -> list[Line]:
    """Drop sentences from a list of words. A list of sayings keeps them."""
    sizes = [1 if line.text.isalnum() else max(map(size, _entries(line.text))) for line in lines]
    if max(sizes, default=0) < 3:
        return lines
    sentences = [n > 2 and splitting.is_sentence(x.text) for n, x in zip(sizes, lines, strict=True)]
    sayings = not spaced and len(lines) > 2 and median(sizes) >= 3
    sayings_end = sayings and sum(sentences) * 2 > len(lines)
    phrases = sum(n > 1 and not end for n, end in zip(sizes, sentences, strict=True))
    talk = phrases * 5 >= sentences.count(False) * 2 > 0  # a phrase book: "How are you?"
    kept = []
    for line, length, sentence in zip(lines, sizes, sentences, strict=True):
        if line.clue or sayings_end or (talk and length < 7 and line.text[-1] in "?!"):
            prose = False
        elif line.listed or line.cell:
            prose = not sayings and (
                length > 9 or (sentence and (length > 4 or line.text[-1] == "."))
            )
        else:
            long = (
                length > (12 if sayings else 6) and not spaced and not splitting.is_name(line.text)
            )
            prose = long or (sentence and (length > 3 or line.text[-1] == "." or len(lines) > 2))
        if prose:
            notes.add("Sentence, not used", line.number, line.text, WHOLE)
        else:
            kept.append(line)
    return kept
