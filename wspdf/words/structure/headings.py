"""Headings that say what they are: ``Week 3``, ``Title: Ocean``, ``Challenge words: moon, sun``."""

import re
from collections import Counter
from itertools import pairwise

from wspdf.core.patterns import lazy
from wspdf.words import labels, splitting, vocabulary
from wspdf.words.blocks import COLUMN, GUESSED, LABEL, NUMBERED, TOP, Line
from wspdf.words.labels import Numbered
from wspdf.words.layouts import labelled
from wspdf.words.notes import Notes
from wspdf.words.splitting import size, starts_capital, starts_small
from wspdf.words.structure import markers

RULE = "a numbered heading"
_STEM_AND_NUMBER = lazy(r"(\D{0,30}?) ?(\d{1,3})(?:\s*[:–—-].*)?")


def find(lines: list[Line], split: str, notes: Notes) -> list[Line]:
    """The same lines with ``level`` set on headings. "Week 1: cat, dog" becomes two lines."""
    lines = _numbered(lines)
    lines = _dated(lines) if split != "lines" else lines
    if split != "clues":
        lines = [new for line in lines for new in _split_label(line)]
    return _titled(lines, notes)


def _titled(lines: list[Line], notes: Notes) -> list[Line]:
    """``Topic: Ocean`` is a title if the file opens so, and the next line is no such entry."""
    rest = [x.text for x in lines[1:2] if not (starts_small(x.text) or labels.is_remark(x.text))]
    opening = vocabulary.key(lines[0].text.partition(":")[0]) if lines else ""
    if opening not in vocabulary.TITLE_LABELS or any(map(splitting.at_mark, rest)):
        return lines
    for i, line in enumerate(lines):
        label, _, title = line.text.partition(":")
        if title and line.is_open and starts_capital(label) and vocabulary.key(label) == opening:
            notes.enter(line.number, label, "skipped", "the label of the title")
            lines[i] = Line(line.number, title.strip(), TOP, rule="a labelled title")
    return lines


def _dated(lines: list[Line]) -> list[Line]:
    """Dates are the headings where they alone divide the words. Otherwise they are skipped."""
    dates = [i for i, line in enumerate(lines) if line.is_open and labels.is_date(line.text)]
    ends = [*dates[1:], len(lines)]
    heading = len(dates) > 1 and dates[0] < 2 and not any(x.level for x in lines[dates[0] :])
    heading = heading and all(j - i > 2 for i, j in zip(dates, ends, strict=True))
    found = list(lines)
    for i in dates:
        found[i] = lines[i].heading(NUMBERED, RULE) if heading else lines[i].skipped("Date")
    return found


def _parts(line: Line) -> Numbered | None:
    found = None if line.clue or line.unused else labels.numbered(line.text)
    counted = found and (line.level or found.label[-1:].isdigit())
    return found if counted or (found and not splitting.is_sentence(found.rest)) else None


def _numbered(lines: list[Line]) -> list[Line]:
    found = {i: each for i, each in enumerate(map(_parts, lines)) if each}
    kinds = Counter(each.kind for each in found.values())
    heads = _series(lines) | {i: e.kind for i, e in found.items() if _heads(lines, i, found, kinds)}
    for i in [i for i in found if i - 1 in found and i - 1 in heads and i in heads]:
        if found[i - 1].sure and not lines[i].level and _refers_back(found[i]):
            del heads[i]
            lines[i] = lines[i].skipped("Description")
    return _with_levels(lines, heads, found) if heads else lines


def _with_levels(
    lines: list[Line], heads: dict[int, str], found: dict[int, Numbered]
) -> list[Line]:
    """The kind of heading that comes first is the outermost."""
    order = dict.fromkeys(heads[i] for i in sorted(heads))
    ranks = {kind: NUMBERED + min(n, 9) for n, kind in enumerate(order)}
    result: list[Line] = []
    for i, line in enumerate(lines):
        if i in heads:
            after = lines[i + 1] if i + 1 < len(lines) and i + 1 not in heads else None
            result += _heading(line, found.get(i), after, ranks[heads[i]])
        else:
            result.append(_beside_numbered(line, lines[i - 1], i - 1 in heads, ranks))
    return result


def _heading(line: Line, parts: Numbered | None, after: Line | None, rank: int) -> list[Line]:
    level = line.level if 0 < line.level < TOP or line.level > COLUMN else rank
    if parts and not line.level and (own := _own_words(parts.rest, after)):
        heading = Line(line.number, parts.label, level, rule=RULE)
        numbers = Line(line.number, " ".join(re.findall(r"\d+[.)]", parts.rest))).skipped(LABEL)
        return [heading, Line(line.number, own, cell=True), *[numbers] * bool(numbers.text)]
    return [line.heading(level, RULE)]


def _beside_numbered(line: Line, above: Line, under_one: bool, ranks: dict[str, int]) -> Line:
    if under_one and 1 < line.level < TOP and not above.level:  # "### Short a" under "Week 1"
        return line.heading(GUESSED, "a marked heading")
    if line.is_open and not (line.listed or line.cell) and line.number > above.number + 1:
        words = vocabulary.key(line.text).split()
        if 0 < len(words) < 4 and words[-1] in ranks and line.text.istitle():  # "Review Week"
            return line.heading(ranks[words[-1]], "named like the numbered headings")
    return line


def _refers_back(heading: Numbered) -> bool:
    """Whether it is a description such as "Review of weeks 1-5"."""
    first = vocabulary.key(f"{heading.label} {heading.rest}").split()[0].rstrip("0123456789") or "0"
    leads = first == heading.kind or first in vocabulary.TITLE_WORDS | vocabulary.LOOSE_KINDS
    leads = leads or first[0] in "0123456789第제"
    return heading.kind == "weeks" or first in vocabulary.EXTRAS or not leads


def _heads(lines: list[Line], i: int, found: dict[int, Numbered], kinds: Counter[str]) -> bool:
    """Whether a line such as "Level 2" heads a list, and is not an entry of one."""
    line, own, after = lines[i], found[i], lines[min(i + 1, len(lines) - 1)]
    several = kinds[own.kind] > 1
    sentence = size(own.rest) > 4 and line.text[len(own.label) :][:2].strip().islower()
    if line.level:
        return True
    if line.listed and after.listed and after.indent <= line.indent:
        return own.sure and several and own.label[-1].isdigit()
    if own.sure:
        said = i - 1 in found and found[i - 1].label == own.label  # "Week 3 words are hard."
        return not said and not (sentence and not several and line.text[-1] == ".")
    return not sentence and _is_placed_as_one(lines, i, found, several)


def _is_placed_as_one(lines: list[Line], i: int, found: dict[int, Numbered], several: bool) -> bool:
    line, own = lines[i], found[i]
    if i + 1 == len(lines) or line.cell or (i + 1 in found and found[i + 1].kind == own.kind):
        return several and splitting.is_list(own.rest, 3)
    opens = i == 0 or line.number > lines[i - 1].number + 1 or i + 1 in found
    return (opens or several) and (own.label[-1].isdigit() or not starts_small(line.text))


def _series(lines: list[Line]) -> dict[int, str]:
    """Headings in any language: one stem with 1, 2, 3, from the top, with words between."""
    stems: dict[str, list[tuple[int, int]]] = {}
    for i, line in enumerate(lines):
        able = line.is_open and not (line.listed or line.cell)
        if able and (found := _STEM_AND_NUMBER.fullmatch(line.text)):
            stems.setdefault(vocabulary.key(found[1]), []).append((i, int(found[2])))
    heads: dict[int, str] = {}
    for stem, places in stems.items():
        steps = [j - i > 2 and m == n + 1 for (i, n), (j, m) in pairwise(places)]
        top = all(size(line.text) > 1 or line.level for line in lines[: min(places[0][0], 4)])
        if steps and all(steps) and top and places[0][0] < 4:
            heads |= {i: stem for i, _ in places}
    return heads


def _own_words(rest: str, after: Line | None) -> str:
    """The words on the heading's own line, unless that text is part of its title."""
    if rest.startswith(("1.", "1)")):
        rest = markers.numbered_row(markers.without_marker(rest))
    if (halves := splitting.at_mark(rest)) and splitting.is_list(halves[1], 3):
        return ""  # a topic and then the words, which is a label like any other
    if after is None or after.level:
        spaced = rest.count(" ") > 1 and not starts_capital(rest)
        return rest if splitting.is_list(rest) else "|".join(rest.split()) * spaced
    wrapped = splitting.is_list(after.text) or rest.endswith(",")
    suffixes = all(len(part.strip("-")) < 4 for part in splitting.parts(rest))
    many = splitting.is_list(rest, 4 if wrapped else 7)
    return rest if (many and not suffixes) or rest.endswith(",") else ""


def _split_label(line: Line) -> list[Line]:
    if line.rule == RULE and line.level > TOP:
        label, _, rest = line.text.rpartition(":")
        words = label and splitting.is_list(rest, 3) and min(map(len, splitting.parts(rest))) > 2
        return labelled.split(line, label.strip(), rest.strip()) if words else [line]
    label, rest = (line.is_open and splitting.at_mark(line.text)) or ("", "")
    words = splitting.is_list(rest) or (size(rest) == 1 and starts_small(rest))
    named = label and (
        labels.names_words(label)
        or (labels.is_extra(label) and starts_capital(label))
        or (vocabulary.key(label) in vocabulary.WORDS and splitting.is_list(rest, 3))
    )
    return labelled.split(line, label, rest) if named and words else [line]
