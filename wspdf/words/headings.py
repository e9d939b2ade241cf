"""Finding the headings that a file does not mark."""

from collections import Counter
from itertools import pairwise
from pathlib import PurePath

from wspdf.core.patterns import lazy
from wspdf.words import labels, markers, splitting, vocabulary
from wspdf.words.blocks import COLUMN, GUESSED, NUMBERED, TOP, Line
from wspdf.words.notes import Notes
from wspdf.words.splitting import size, starts_capital, starts_small

_LOOK_AHEAD = 30
_STEM_AND_NUMBER = lazy(r"(\D{1,30}?) ?(\d{1,3})(?:\s*[:–—-].*)?")


def find(lines: list[Line], with_labels: bool, notes: Notes) -> list[Line]:
    """The same lines with ``level`` set on headings. "Week 1: cat, dog" becomes two lines."""
    lines = _numbered(lines)
    if with_labels:
        lines = _labelled(lines, notes)
    layout = _Layout(lines)
    levels = {i: level for i in range(len(lines)) if (level := layout.by_own_look(i))}
    levels |= dict.fromkeys(layout.by_repeated_look(levels), GUESSED)
    if lines and 0 not in levels and _is_open(lines[0]) and layout.is_title(notes):
        levels[0] = GUESSED
    if not levels and not any(line.level for line in lines):
        layout.note_blocks(notes)
    if 0 in levels and (1 in levels or lines[1].level):
        levels[0] = TOP
    return [line._replace(level=levels[i]) if i in levels else line for i, line in enumerate(lines)]


def _is_open(line: Line) -> bool:
    """Whether nothing has yet settled what the line is."""
    return not (line.level or line.listed or line.cell or line.clue)


def _numbered(lines: list[Line]) -> list[Line]:
    found = {
        i: each
        for i, line in enumerate(lines)
        if not line.clue and (each := labels.numbered(line.text))
        if line.level or not splitting.is_sentence(each.rest) or each.label[-1:].isdigit()
    }
    kinds = Counter(each.kind for each in found.values())
    heads = {i: each.kind for i, each in found.items() if _heads_a_list(lines, i, found, kinds)}
    heads = _series(lines) | heads
    for i in [i for i in heads if i - 1 in heads and i - 1 in found and i in found]:
        if found[i - 1].sure and not lines[i].level and _refers_back(found[i]):
            del heads[i]
            lines[i] = lines[i]._replace(level=GUESSED)
    ranks = {
        kind: NUMBERED + min(n, 9)
        for n, kind in enumerate(dict.fromkeys(heads[i] for i in sorted(heads)))
    }
    result = []
    for i, line in enumerate(lines):
        if i not in heads:
            if 1 < line.level < TOP and i - 1 in heads and not lines[i - 1].level:
                line = line._replace(level=GUESSED)  # "### Short a" under a plain "Week 1"
            words = vocabulary.key(line.text).split() if " " in line.text else []
            kind = next((word for word in words[-1:] if word in ranks), "")  # "Review Week"
            apart = i > 0 and line.number > lines[i - 1].number + 1
            if kind and apart and _is_open(line) and line.text.istitle() and len(words) < 4:
                line = line._replace(level=ranks[kind])
            result.append(line)
            continue
        level = line.level if 0 < line.level < TOP else ranks[heads[i]]
        after = lines[i + 1] if i + 1 < len(lines) and i + 1 not in heads else None
        if i in found and not line.level and (own := _own_words(found[i], after)):
            result += [Line(line.number, found[i].label, level), Line(line.number, own, cell=True)]
        else:
            result.append(line._replace(level=level))
    return result


def _refers_back(heading: labels.Numbered) -> bool:
    """Whether it is a description such as "Review of weeks 1-5"."""
    words = vocabulary.key(f"{heading.label} {heading.rest}").split()
    leads = words[0] == heading.kind or words[0] in vocabulary.TITLE_WORDS | vocabulary.LOOSE_KINDS
    return (
        heading.kind == "weeks"
        or words[0] in vocabulary.EXTRAS
        or not (leads or words[0][0].isdigit())
    )


def _heads_a_list(
    lines: list[Line], i: int, found: dict[int, labels.Numbered], kinds: Counter[str]
) -> bool:
    line, own = lines[i], found[i]
    if line.level:
        return True
    after = lines[i + 1] if i + 1 < len(lines) else None
    sentence = size(own.rest) > 4 and line.text[len(own.label) :][:2].strip().islower()
    if sentence and not own.sure:
        return False
    if line.listed and after is not None and after.listed and after.indent <= line.indent:
        return own.sure and kinds[own.kind] > 1 and own.label[-1].isdigit()
    if own.sure or (own.label[0].isdigit() and "." in own.label and kinds[own.kind] > 1):
        said = i - 1 in found and found[i - 1].label == own.label  # "Week 3 words are hard."
        return not said and not (sentence and kinds[own.kind] < 2 and line.text[-1] == ".")
    if after is None or line.cell or (i + 1 in found and found[i + 1].kind == own.kind):
        return bool(own.rest) and kinds[own.kind] > 1 and splitting.is_list(own.rest, 3)
    if starts_small(line.text) and not own.label[-1].isdigit():
        return False
    opens = i == 0 or line.number > lines[i - 1].number + 1 or i + 1 in found
    return opens or kinds[own.kind] > 1


def _series(lines: list[Line]) -> dict[int, str]:
    """Headings in any language: one stem with 1, 2, 3, from the top, with words between."""
    stems: dict[str, list[tuple[int, int]]] = {}
    for i, line in enumerate(lines):
        if _is_open(line) and (found := _STEM_AND_NUMBER.fullmatch(line.text)):
            stems.setdefault(vocabulary.key(found[1]), []).append((i, int(found[2])))
    heads: dict[int, str] = {}
    for stem, places in stems.items():
        steps = [j - i > 2 and m == n + 1 for (i, n), (j, m) in pairwise(places)]
        top = all(size(line.text) > 1 or line.level for line in lines[: places[0][0]][:4])
        if stem and steps and all(steps) and top and places[0][0] < 4:
            heads |= {i: stem for i, _ in places}
    return heads


def _own_words(heading: labels.Numbered, after: Line | None) -> str:
    """The words on the heading's own line, unless that text is part of its title."""
    rest = heading.rest
    if rest.startswith(("1.", "1)")):
        rest = markers.numbered_row(markers.without_marker(rest))
    if (halves := splitting.at_mark(rest)) and splitting.is_list(halves[1], 3):
        return ""  # a topic and then the words, which is a label like any other
    if after is None or after.level:
        if splitting.is_list(rest):
            return rest
        return "|".join(rest.split()) if size(rest) > 2 and starts_small(rest) else ""
    wrapped = splitting.is_list(after.text) or rest.endswith(",")
    suffixes = all(len(part.strip("-")) < 4 for part in splitting.parts(rest))
    many = splitting.is_list(rest, 4 if wrapped else 7)
    return rest if (many and not suffixes) or (rest.endswith(",") and wrapped) else ""


def _labelled(lines: list[Line], notes: Notes) -> list[Line]:
    """Split "Animals: cat, dog, fish" and "Bonus words: moon" into a heading and its words."""
    halves = {
        i: pair
        for i, line in enumerate(lines)
        if not line.clue and not 0 < line.level < TOP and line.level != COLUMN
        if (pair := _label_and_rest(line))
    }
    lists = {i for i, (_, rest) in halves.items() if splitting.is_list(rest, 3)}
    others = [halves[i] for i in halves if not (lines[i].level or labels.is_remark(lines[i].text))]
    categories = bool(lists) and all(_is_category(*pair) for pair in others)
    result = []
    for i, line in enumerate(lines):
        label, rest = halves.get(i, ("", ""))
        name = vocabulary.key(label)
        if not label or (line.level and i not in lists):
            result.append(line)
        elif i == 0 and is_labelled_title(line.text):
            clued = len(halves) * 2 > len(lines) > 1 and not starts_small(lines[1].text)
            result.append(line if clued else Line(line.number, rest, TOP))
        elif (
            (labels.names_words(label) and not splitting.is_sentence(rest) and _is_words(rest))
            or (labels.is_extra(label) and starts_capital(label) and _is_words(rest))
            or (name in vocabulary.WORDS and i in lists)
            or (categories and _is_category(label, rest) and (i in lists or not line.level))
        ) and not (line.level and i + 1 < len(lines) and not lines[i + 1].level):
            if not line.level and not labels.names_words(label) and not labels.is_extra(label):
                fix = "--split clues reads a word and its clue."
                notes.add("Taken as a heading and its words", line.number, line.text, fix)
            result.append(Line(line.number, label, line.level or GUESSED))
            result.append(Line(line.number, rest, cell=True))
        else:
            result.append(line)
    return result


def is_labelled_title(text: str) -> bool:
    """Whether the line is like "Title: Ocean"."""
    label, _, title = text.partition(":")
    return (
        bool(title) and starts_capital(label) and vocabulary.key(label) in vocabulary.TITLE_LABELS
    )


def _label_and_rest(line: Line) -> tuple[str, str] | None:
    if line.level and ":" in line.text:
        label, _, rest = line.text.rpartition(":")
        return label.strip(), rest.strip()
    pair = splitting.at_mark(line.text)
    return pair if pair and pair[1] else None


def _is_words(text: str) -> bool:
    return splitting.is_list(text) or (size(text) == 1 and starts_small(text))


def _is_category(label: str, rest: str) -> bool:
    if labels.names_words(label) or labels.is_extra(label):
        return _is_words(rest)
    if vocabulary.key(label) in vocabulary.REMARKS or not splitting.is_list(rest):
        return False
    parts = splitting.parts(rest)
    if len(parts) >= 5:
        return True
    sentence_case = starts_capital(parts[0]) and all(map(starts_small, parts[1:]))
    return not starts_small(label) and not sentence_case


class _Layout:
    """How each line looks beside its neighbours."""

    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        steps = [b.number - a.number for a, b in pairwise(lines) if not (a.level or b.level)]
        double_spaced = len(steps) > 1 and sum(step > 1 for step in steps) >= len(steps) * 0.8
        self._spacing = 2 if double_spaced else 1

    def gap(self, i: int) -> bool:
        """Whether the file starts, or leaves a space, above this line."""
        lines = self._lines
        return i == 0 or i >= len(lines) or lines[i].number - lines[i - 1].number > self._spacing

    def _under(self, i: int) -> list[Line]:
        """The entries that follow, up to the next space or heading."""
        found: list[Line] = []
        for j in range(i + 1, min(i + _LOOK_AHEAD, len(self._lines))):
            line = self._lines[j]
            if line.level or (found and self.gap(j)):
                break
            if found or line.listed or line.clue or not self._is_prose(line):
                found.append(line)
        return found

    @staticmethod
    def _is_prose(line: Line) -> bool:
        return splitting.is_sentence(line.text) and not splitting.at_mark(line.text)

    def _may_head(self, i: int) -> bool:
        line = self._lines[i]
        if not _is_open(line) or i + 1 == len(self._lines) or size(line.text) > 8:
            return False
        text = line.text.rstrip(":")
        if splitting.is_list(text, 3) or self._is_prose(line) or labels.is_remark(text):
            return False
        return any(map(str.isalpha, text)) and not text.startswith("(")

    def by_own_look(self, i: int) -> int:
        lines, line = self._lines, self._lines[i]
        if i + 1 == len(lines) or not _is_open(line):
            return 0
        after = lines[i + 1]
        if line.text.isalpha() and line.text.islower() and not (after.listed or line.bold):
            return 0
        if not self._may_head(i):
            return 0
        clued = (pair := splitting.at_mark(line.text)) is not None and bool(pair[1])
        if after.level:
            alone = self.gap(i) and (i == 0 or not lines[i - 1].level)
            named = size(line.text) > 1 or i == 0 or starts_small(lines[i - 1].text)
            fits = alone and named and not starts_small(line.text) and not (clued and i)
            return (
                TOP
                if fits and not splitting.is_list(line.text) and after.level < GUESSED
                else self._label(i)
            )
        if not clued and (level := self._label(i)):
            return level
        under = self._under(i)
        if line.bold and under and under[0].cell:
            return GUESSED
        if not under or (len(under) < 2 and not splitting.is_list(under[0].text)):
            return 0
        if line.bold and not any(each.bold for each in under[:2]):
            return GUESSED if self.gap(i) or not starts_small(line.text) else 0
        if all(each.listed for each in under[:2]) and not (clued and starts_small(line.text)):
            opens = self.gap(i) or lines[i - 1].listed or lines[i - 1].level
            return GUESSED if opens and (self.gap(i) or not starts_small(line.text)) else 0
        return 0

    def _label(self, i: int) -> int:
        """A line that ends in a colon, or that speaks of words."""
        text, after = self._lines[i].text, self._lines[i + 1]
        if text.endswith((":", "：")):
            defined = splitting.at_mark(after.text) and starts_small(text)
            long = size(after.text) > 3 and not splitting.is_list(after.text)
            return (
                0
                if defined or (long and size(text) == 1 and not splitting.at_mark(after.text))
                else GUESSED
            )
        if labels.names_words(text):
            return GUESSED
        opens = i == 0 or self._lines[i - 1].level
        named = labels.is_extra(text) or (opens and vocabulary.key(text) in vocabulary.WORDS)
        among_small = i > 0 and starts_small(self._lines[i - 1].text) and starts_small(after.text)
        unlike = starts_capital(text) and (after.listed or among_small)
        return GUESSED if named and (unlike or self._contrasts(i)) else 0

    def _contrasts(self, i: int) -> bool:
        """Whether the line is unlike the entries under it, in its capitals or its make-up."""
        text, under = self._lines[i].text, self._under(i)
        if not under or starts_small(text) or splitting.is_list(text):
            return False
        if all(splitting.is_list(each.text, 3) for each in under[:2]):
            return True
        if len(under) < 2:
            return False
        clued = sum(bool(each.clue or splitting.at_mark(each.text)) for each in under)
        if clued == len(under) and not splitting.at_mark(text):
            return size(text) > 1 or self.gap(i + 1) or starts_small(under[0].text)
        if clued and splitting.at_mark(text):
            return False
        if all(each.cell for each in under[:2]) and under[0].number == under[1].number:
            return True
        if text.isupper() and len(text) > 3 and not any(each.text.isupper() for each in under[:2]):
            return True
        if not any(char.isalpha() for each in under for char in each.text):
            return True
        small = sum(starts_small(each.text) for each in under)
        return starts_capital(text) and small >= len(under) * 0.75

    def by_repeated_look(self, known: dict[int, int]) -> list[int]:
        """Lines that open block after block in the same way, from the top of the list."""
        lines = self._lines
        body = [i for i, line in enumerate(lines) if not line.level and i not in known]
        body = [i for i in body if not self._is_prose(lines[i])]
        opening = [i for i in body if self.gap(i) and not lines[i - 1].level]
        if body and body[0] not in opening:
            opening.insert(0, body[0])
        able = [i for i in opening if not starts_small(lines[i].text) and self._may_head(i)]
        found = [i for i in able if self._contrasts(i) or self._is_set_apart(i)]
        blocks = [i for i in opening if i - 1 not in found]
        if len(found) > 1 and found[0] in body[:2] and len(found) >= len(blocks) * 0.7:
            return found
        loud = [i for i in body if lines[i].text.isupper() and len(lines[i].text) > 3]
        if len(loud) > 1 and loud[0] == body[0] and any(len(lines[i].text) > 5 for i in loud):
            return loud if all(self._may_head(i) and self._contrasts(i) for i in loud) else []
        return []

    def _is_set_apart(self, i: int) -> bool:
        under = self._under(i)
        alike = self._lines[i].text.isupper() and all(each.text.isupper() for each in under)
        clued = splitting.at_mark(self._lines[i].text) and any(
            splitting.at_mark(e.text) for e in under
        )
        return (
            self.gap(i + 1)
            and len(under) > 2
            and not clued
            and not (alike and size(self._lines[i].text) == 1)
        )

    def note_blocks(self, notes: Notes) -> None:
        """Say so where each block might open with a title, but nothing shows it."""
        starts = [i for i in range(len(self._lines)) if self.gap(i)]
        firsts = [self._lines[i] for i in starts]
        long = all(end - start > 2 for start, end in pairwise([*starts, len(self._lines)]))
        if len(starts) > 1 and long and not any(starts_small(line.text) for line in firsts):
            for line in filter(_is_open, firsts):
                fix = "Put # before one to make it a title."
                notes.add("Taken as a word, though it opens a block", line.number, line.text, fix)

    def is_title(self, notes: Notes) -> bool:
        """Whether the first line is a title. Where it may well be but is kept, say so."""
        line = self._lines[0]
        if starts_small(line.text) or not self._may_head(0):
            return False
        if self._is_set_apart(0) and (starts_capital(line.text) or size(line.text) > 1):
            return True
        under = self._under(0)
        if self._contrasts(0):
            name = vocabulary.key(line.text)
            shaped = under[0].clue or splitting.at_mark(under[0].text) or under[0].cell
            if shaped or splitting.is_list(under[0].text, 3) or self.gap(1):
                return True
            if not any(map(str.isalpha, under[0].text)) and not any(map(str.isdigit, name)):
                return True
            if name == vocabulary.key(PurePath(notes.source).stem) or (
                line.text.isupper() and len(line.text) > 5
            ):
                return True
            if vocabulary.TITLE_WORDS & set(name.split()) and name not in ("list", "puzzle"):
                return True
        elif not (self.gap(1) and len(under) > 1):
            return False
        fix = "--headings first takes it as the title."
        notes.add("The first line was taken as a word", line.number, line.text, fix)
        return False
