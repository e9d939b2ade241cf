"""Lines that are about a list and not in it: remarks, descriptions and advice."""

from wspdf.words import labels, splitting, vocabulary
from wspdf.words.blocks import FURTHER, Line
from wspdf.words.layouts import median, share, words
from wspdf.words.splitting import size, starts_capital, starts_small
from wspdf.words.structure.outline import Section

DESCRIPTION, SENTENCE = "Description", "Sentence"
_MOST_DESCRIBING = 6


def without_remarks(lines: list[Line]) -> list[Line]:
    """Skip "Test: Friday", unless the entries are written in the same way."""
    able = (line for line in lines if line.is_open and not line.listed)
    remarks = {line for line in able if starts_capital(line.text) and labels.is_remark(line.text)}
    if not remarks:
        return lines
    others = [line for line in lines if line not in remarks and not line.level]
    alike = (splitting.at_mark(x.text) and not (x.listed or starts_small(x.text)) for x in others)
    if not others and len(lines) > 1:
        return lines
    if share(alike) > 0.5:  # then only those count that stand apart, above the entries
        body = [line for line in others if splitting.at_mark(line.text)][:2]
        remarks = {line for line in remarks if line.number < body[0].number}
        gap = body[0].number - max((line.number for line in remarks), default=0)
        remarks = remarks if gap > body[-1].number - body[0].number > 0 else set()
    return [line.skipped(DESCRIPTION) if line in remarks else line for line in lines]


def is_preamble(lines: list[Line], titled: bool, usual: str) -> bool:
    """Whether lines that stand above the headings of lists are about them, and not a list.

    ``usual`` is the rule that has read most of the file.
    """
    clued = [line for line in lines if line.clue and (line.rule == usual or len(lines) > 6)]
    if any(line.cell for line in lines) or len(clued) > 6:
        return False
    if share(size(line.text) > 6 or line.text[0] == "(" for line in lines) >= 0.4:
        return True
    rest = [line for line in lines if not line.clue]
    entries = (x.listed or splitting.is_list(x.text, 3) or x.text.islower() for x in rest)
    phrases = share(size(line.text) > 1 or line.clue for line in lines) > 0.5
    brief = len(lines) <= 6 and not clued and not any(entries)
    return brief and (phrases or (len(lines) == 1 and not titled))


def without_opening(lines: list[Line]) -> list[Line]:
    """Skip the few lines that stand above many words and clues, and are nothing like them."""
    count = next((i for i, x in enumerate(lines[:9]) if x.clue or x.cell or x.listed), 0)
    if not count or len(lines) < count + 8 or share(x.clue for x in lines[count:]) < 0.9:
        return lines
    if all(size(line.text) < 3 and line.text[0].isalpha() for line in lines[:count]):
        return lines
    return [line.skipped(DESCRIPTION) for line in lines[:count]] + lines[count:]


def is_advice(section: Section, small: bool, weekly: bool) -> bool:
    """Whether a section beside lists of words is prose, as under "How to practise".

    ``small`` says that this file writes its words in small letters, and ``weekly`` that it numbers
    its lists.
    """
    title, lines, name = section.title, section.lines, vocabulary.key(section.title)
    if name in vocabulary.SIDE_TITLES:
        return True
    phrases = [x for x in lines if not (x.clue or x.text[0].islower())]
    rows = any(splitting.is_list(x.text, 3) for x in lines)
    if small and len(phrases) == len(lines) > 1 and not rows:
        about = share(_mentions(x.text, vocabulary.TOPICS) for x in lines) >= 0.5
        if about or share(x.listed and _is_order(x.text) for x in lines) > 0.6:
            return True
    named = name.startswith("how to") or _mentions(title, vocabulary.PROSE_TITLES)
    apart = weekly and not (section.parent and section.parent.is_numbered)
    apart = apart and not _mentions(title, vocabulary.PHRASE_TITLES)
    least, most = (3, 0.5) if named else (6 - 2 * apart, 0.7)
    prose = sum(_length(line) >= least for line in phrases) / len(lines)
    return prose >= most and not labels.numbered(title)


def open_with_descriptions(sections: list[list[Line]]) -> bool:
    """Whether most lists start with a line that is unlike the words under it."""
    filled = [lines for lines in sections if len(lines) > 2]
    least = 2 if len(filled) > 3 else 3
    unlike = sum(size(x[0].text) >= least and _is_unlike(x[0], x[1:50]) for x in filled)
    return unlike > 1 and unlike >= len(filled) * 0.7


def _length(line: Line) -> int:
    """The number of words in the line's longest entry."""
    return 1 if line.text.isalnum() else max(map(size, words.entries(line.text)))


def _is_unlike(line: Line, others: list[Line]) -> bool:
    if not line.is_open or line.listed or splitting.is_list(line.text, 3):
        return False
    if splitting.at_mark(line.text) and any(splitting.at_mark(each.text) for each in others):
        return False
    longest = max(size(words.entries(each.text)[0]) for each in others)
    small = share(starts_small(each.text) for each in others) >= 0.75
    return (starts_capital(line.text) and small) or size(line.text) > longest


def without_description(lines: list[Line], usual: bool) -> list[Line]:
    """The lines under a heading. ``usual`` says that most lists here have a description."""
    if len(lines) == 1 and _stands_in_for_words(lines[0]):
        return [lines[0].skipped(DESCRIPTION)]
    count = 0
    while count < min(len(lines) - 1, _MOST_DESCRIBING):
        line, others = lines[count], lines[count + 1 : count + 50]
        wraps = count and line.number == lines[count - 1].number + 1 and others[0].listed
        plain = line.is_open and not line.listed
        if not plain or not (wraps or _describes(line, others, usual and not count)):
            break
        count += 1
    return [line.skipped(DESCRIPTION) for line in lines[:count]] + lines[count:]


def _describes(line: Line, others: list[Line], usual: bool) -> bool:
    text, first, long = line.text, others[0], size(line.text) > 1
    loose = long and not starts_small(text) and share(x.listed or x.clue for x in others) > 0.7
    if loose or text[0] + text[-1] in ("()", "[]"):
        return not splitting.is_list(text, 4)
    marked = splitting.at_mark(text)
    clued = marked and size(marked[0]) < 3 and starts_small(text) == starts_small(first.text)
    tight = others[1:] and others[1].number <= first.number + 1
    signs = (
        labels.is_focus(text),
        (long or starts_capital(text)) and _mentions(text, vocabulary.TOPICS),
        size(text) > 4 and not splitting.is_name(text),
        usual and long,
        tight and first.number > line.number + 1 and not starts_small(text),
    )
    return any(signs) and not clued and _is_unlike(line, others)


def _mentions(text: str, names: frozenset[str]) -> bool:
    return not names.isdisjoint(vocabulary.key(text).split())


def _is_order(text: str) -> bool:
    return starts_capital(text) and vocabulary.key(text).partition(" ")[0] in vocabulary.ORDERS


def _stands_in_for_words(line: Line) -> bool:
    """Whether a list's only line is a remark such as "No spelling this week"."""
    plain = line.is_open and not line.listed and len(splitting.dashed_parts(line.text)) == 1
    about = _mentions(line.text, vocabulary.TOPICS | vocabulary.LIST_KINDS)
    return plain and about and starts_capital(line.text) and 1 < size(line.text) < 9


def without_examples(lines: list[Line]) -> list[Line]:
    """Skip what stands under a word and its clue, and only adds to it."""
    if share(line.clue for line in lines) < 0.3:
        return lines
    found, entry = [], Line(0, "")
    for line in lines:
        entry = line if line.clue else entry
        uses = size(line.text) > 3 and entry.text[:-1].lower() in line.text.lower()
        inside = line.listed > entry.listed or (entry.clue or "").endswith(":")
        closes = line is lines[-1] and size(line.text) > 1 and line.text[-1] in ".!"
        adds = line.is_open and entry.clue and not line.cell and (uses or inside or closes)
        found.append(line.skipped(FURTHER) if adds and not splitting.at_mark(line.text) else line)
    return found


def without_prose(lines: list[Line]) -> list[Line]:
    """Skip the sentences in a list of words. A list of sayings, or a phrase book, keeps them."""
    lengths = [_length(line) if line.is_open else size(line.text) for line in lines]
    if max(lengths, default=0) < 3:
        return lines
    sentences = [
        n > 2 and splitting.is_sentence(x.text) for n, x in zip(lengths, lines, strict=True)
    ]
    sayings = len(lines) > 2 and median(lengths) >= 3
    proverbs = share(sentences) > 0.5
    talk = share(n > 1 for n, end in zip(lengths, sentences, strict=True) if not end) >= 0.4

    small = share(starts_small(line.text) for line in lines) > 0.6

    def is_prose(line: Line, length: int, sentence: bool) -> bool:
        marked = splitting.at_mark(line.text)
        if marked and size(marked[0]) <= 4:
            return False
        if small and length > 2 and not line.listed and _is_order(line.text):
            return True
        if talk and length < 7 and line.text[-1] in "?!":
            return False
        if sayings:
            return length > 12 or (sentence and not proverbs and not line.listed)
        most = 9 if line.listed or line.cell or splitting.is_name(line.text) else 6
        return length > most or (sentence and (length > 3 + line.listed or line.text[-1] == "."))

    found = zip(lines, lengths, sentences, strict=True)
    return [x.skipped(SENTENCE) if x.is_open and is_prose(x, n, end) else x for x, n, end in found]
