"""Headings that a file does not mark, found by adding up the signs that a line stands out."""

from collections.abc import Callable
from itertools import pairwise
from pathlib import PurePath
from typing import NamedTuple

from wspdf.core.patterns import lazy
from wspdf.words import labels, splitting, vocabulary
from wspdf.words.blocks import GUESSED, TOP, Line
from wspdf.words.layouts import share
from wspdf.words.notes import TITLE, Notes
from wspdf.words.splitting import size, starts_capital, starts_small

_ORNAMENT = lazy(r"^[<*@=]+ ?(\w[\w ]*?) ?[>*=]*$")
_ENOUGH = 3
_LOOK_AHEAD = 12


class _Spot(NamedTuple):
    """A line among its neighbours."""

    line: Line
    under: list[Line]
    """The entries that follow, up to the next space or heading."""
    opens: bool
    spaced: bool
    """There is a space above it, and no heading."""
    apart: bool
    """There is a space below it."""
    above_heading: bool
    among_blocks: bool
    """Another block starts not far from this one."""
    file_name: str
    """Only for the first line."""

    text: str
    capital: bool

    def most(self, test: Callable[[Line], object], least: int = 2) -> bool:
        return len(self.under) >= least and share(map(test, self.under)) >= 0.75

    def over(self, test: Callable[[str], object], least: int = 2) -> bool:
        """Whether most of the texts under it pass the test."""
        return self.most(lambda line: test(line.text), least)

    def unlike(self, test: Callable[[str], object], least: int = 2) -> bool:
        return bool(test(self.text)) and self.over(lambda text: not test(text), least)


def _is_compound(line: Line) -> bool:
    return bool(line.clue or splitting.at_mark(line.text) or splitting.is_list(line.text, 3))


def _is_row(text: str) -> bool:
    return splitting.is_list(text, 3) or splitting.is_spaced_row(text, small=1)


def _is_name(text: str) -> bool:
    return size(text) < 4 and not splitting.is_list(text)


def _speaks_of_words(text: str) -> bool:
    first, *rest = vocabulary.key(text).split() or [""]
    return bool(rest) and (rest[-1] == "words" or (first in vocabulary.WORDS and first != "word"))


def _is_level(text: str) -> bool:
    return text.istitle() and vocabulary.key(text).rpartition(" ")[2] in vocabulary.LEVELS


def _is_marked(text: str) -> bool:
    topic = splitting.at_mark(text) and text.istitle() and size(text) < 6  # Art: Painting
    return bool(topic) or not text[0].isalpha() or any(map(str.isdigit, text))


def _names_sound(spot: _Spot) -> bool:
    """In the middle of a block, "-ed" and "Short E" do, but "my family" is an entry."""
    plain = spot.text[0] == "-" or spot.text[-2:-1] == " "
    return spot.unlike(labels.is_focus, 1) and (spot.opens or plain)


def _is_word(spot: _Spot) -> bool:
    return starts_small(spot.text) and spot.text.isalpha() and not spot.most(lambda x: x.listed)


_SIGNS: tuple[tuple[int, str, Callable[[_Spot], object]], ...] = (
    (3, "ends in a colon", lambda s: s.text[-1] in ":："),
    (3, "names words", lambda s: labels.names_words(s.text)),
    (3, "names a sound", _names_sound),
    (3, "is over indented lines", lambda s: s.most(lambda x: x.indent > s.line.indent + 1)),
    (2, "is bold", lambda s: s.line.bold and s.most(lambda x: not x.bold, 1)),
    (2, "is over listed lines", lambda s: not s.line.listed and s.most(lambda x: x.listed)),
    (2, "is the only one listed", lambda s: s.line.listed and s.most(lambda x: not x.listed, 1)),
    (2, "has a sign or number", lambda s: s.spaced and s.unlike(_is_marked, 3) and s.among_blocks),
    (2, "is over a row of words", lambda s: _is_name(s.text) and s.over(_is_row, 1)),
    (2, "is over numbers", lambda s: not s.text[-1].isdigit() and s.over(str.isdigit)),
    (2, "is over clues or rows", lambda s: not _is_compound(s.line) and s.most(_is_compound)),
    (2, "is alone over a heading", lambda s: s.above_heading and s.opens),
    (2, "adds to a list", lambda s: s.capital and labels.is_extra(s.text)),
    (2, "speaks of words", lambda s: not s.capital and _speaks_of_words(s.text)),
    (2, "names a level", lambda s: _is_level(s.text) and s.over(starts_small)),
    (2, "is set apart", lambda s: s.apart and len(s.under) > 2 and s.opens),
    (2, "is the file's name", lambda s: s.file_name == vocabulary.key(s.text)),
    (1, "opens a block", lambda s: s.opens),
    (1, "has a capital", lambda s: s.capital and s.over(starts_small, 1)),
    (1, "is in capitals", lambda s: len(s.text) > 4 and s.unlike(str.isupper)),
    (1, "speaks of a list", lambda s: s.opens and labels.speaks_of_list(s.text)),
    (1, "is plural", lambda s: s.spaced and s.capital and s.unlike(lambda t: t[-1] in "sS", 4)),
    (1, "is a phrase", lambda s: s.file_name and s.unlike(lambda text: size(text) > 1, 8)),
    (-1, "", _is_word),
)


def find(lines: list[Line], notes: Notes) -> list[Line]:
    """The same lines, with ``level`` set on those that stand out enough."""
    gaps = _gaps(lines)
    signs = {}
    ordered = _in_order(lines)
    file_name = vocabulary.key(PurePath(notes.source).stem) or "?"
    for i in (i for i in range(len(lines) - 1) if i not in ordered and _may_head(lines, gaps, i)):
        spot = _spot(lines, gaps, i, "" if i else file_name)
        signs[i] = [(weight, why) for weight, why, test in _SIGNS if test(spot)]
    scores = {i: sum(weight for weight, _ in found) for i, found in signs.items()}
    for i in _with_peers(lines, gaps, scores):
        scores[i] += 1
        signs[i].append((1, "is like the first lines of other blocks"))
    found = list(lines)
    for i in reversed(scores):
        if scores[i] >= _ENOUGH:
            outer = found[i + 1].level and (i == 0 or (gaps[i] and found[i + 1].level < GUESSED))
            rule = "it " + ", ".join(why for weight, why in signs[i] if weight > 0)
            bare = lines[i]._replace(text=_ORNAMENT.sub(r"\1", lines[i].text))
            found[i] = bare.heading(TOP if outer else GUESSED, rule)
    _tell_doubts(found, gaps, scores, notes)
    return found


def _in_order(lines: list[Line]) -> set[int]:
    """In an alphabetical list, the lines that are in their places, and so are words of it."""
    texts = [line.text.lower() for line in lines]
    found = {i for i in range(1, len(texts) - 1) if texts[i - 1] < texts[i] < texts[i + 1]}
    plain = {i for i in found if texts[i].isalpha()}
    return plain if len(found) > max(12, len(lines) * 0.7) else set()


def _gaps(lines: list[Line]) -> list[bool]:
    """For each line, and for the end, whether the file starts or leaves a space above it."""
    steps = [b.number - a.number for a, b in pairwise(lines) if not (a.level or b.level)]
    spacing = 2 if len(steps) > 1 and share(step > 1 for step in steps) >= 0.8 else 1
    return [True, *(b.number - a.number > spacing for a, b in pairwise(lines)), True]


def _look(line: Line) -> tuple[object, ...]:
    text = line.text
    return *line[2:6], line.rule, text[0].islower(), text.isupper(), text.isalpha(), text[-1] == ":"


def _may_head(lines: list[Line], gaps: list[bool], i: int) -> bool:
    line, after = lines[i], lines[i + 1]
    item = line.listed and after.indent < line.indent + 2 and (after.listed or not gaps[i])
    if not line.is_open or line.cell or item:
        return False
    if not gaps[i] and _look(lines[i - 1]) == _look(line) == _look(after):
        return False
    text = line.text.rstrip(":")
    aside = text.startswith("(") and not (gaps[i] and not lines[i - 1].level)
    plain = not (splitting.is_list(text, 3) or splitting.is_sentence(text) or aside)
    return plain and size(text) <= 8 and (gaps[i] or any(map(str.isalpha, text)))


def _spot(lines: list[Line], gaps: list[bool], i: int, file_name: str) -> _Spot:
    line, above, under = lines[i], lines[i - 1] if i else Line(0, "a"), list[Line]()
    for j, each in enumerate(lines[i + 1 : i + _LOOK_AHEAD], i + 1):
        if each.level or (under and (gaps[j] or _look(each) == _look(line) != _look(under[-1]))):
            break
        if under or each.listed or _is_compound(each) or not splitting.is_sentence(each.text):
            under.append(each)
    opens = gaps[i] or above.listed > line.listed or bool(above.level)
    named = not starts_small(line.text) and (size(line.text) > 1 or starts_small(above.text))
    alone = named and bool(lines[i + 1].level) and not above.level
    spaced, blocks = gaps[i] and not above.level, i > 0 or any(gaps[1:-1][:60])
    own = line.text, starts_capital(line.text)
    return _Spot(line, under, opens, spaced, gaps[i + 1], alone, blocks, file_name, *own)


def _with_peers(lines: list[Line], gaps: list[bool], scores: dict[int, int]) -> list[int]:
    """Lines that nearly stand out, where most blocks open with one or with a heading."""
    near = [i for i in scores if scores[i] >= _ENOUGH - 1 and not (i and lines[i - 1].level)]
    heads = {*near, *(i for i, line in enumerate(lines) if line.level)}
    openers = [i for i in range(len(lines)) if gaps[i] and i - 1 not in heads]
    return near if len(near) > 1 and share(i in heads for i in openers) >= 0.7 else []


def _tell_doubts(lines: list[Line], gaps: list[bool], scores: dict[int, int], notes: Notes) -> None:
    """Name the lines that are kept as words, but may be titles."""
    starts = [i for i in range(len(lines)) if gaps[i]]
    blocks = all(end - start > 2 for start, end in pairwise([*starts, len(lines)]))
    alike = len(starts) > 1 and blocks and not any(line.level for line in lines)
    for i, score in scores.items():
        line = lines[i]
        doubt = alike or (score == _ENOUGH - 1 and not starts_small(line.text))
        if line.level or not gaps[i] or not doubt:
            continue
        if i == 0 and not alike:
            notes.guess("The first line was taken as a word", line.number, line.text, TITLE)
        else:
            fix = "Put # before one to make it a title."
            notes.guess("Taken as a word, though it opens a block", line.number, line.text, fix)
