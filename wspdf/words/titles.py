"""Headings that a file does not mark, found by adding up the signs that a line stands out."""

from collections.abc import Callable
from itertools import pairwise
from pathlib import PurePath
from typing import NamedTuple

from wspdf.words import labels, splitting, vocabulary
from wspdf.words.blocks import GUESSED, TOP, Line
from wspdf.words.layouts import share
from wspdf.words.notes import TITLE, Notes
from wspdf.words.splitting import size, starts_capital, starts_small

_ENOUGH = 3
_LOOK_AHEAD = 12


class _Spot(NamedTuple):
    """A line among its neighbours."""

    line: Line
    under: list[Line]
    """The entries that follow, up to the next space or heading."""
    opens: bool
    apart: bool
    """There is a space below it."""
    above_heading: bool
    file_name: str
    """Only for the first line."""

    @property
    def text(self) -> str:
        return self.line.text

    def most(self, test: Callable[[Line], object], least: int = 2) -> bool:
        return len(self.under) >= least and share(map(test, self.under)) >= 0.75


def _is_compound(line: Line) -> bool:
    return bool(line.clue or splitting.at_mark(line.text) or splitting.is_list(line.text, 3))


def _is_row(line: Line) -> bool:
    return splitting.is_list(line.text, 3) or (size(line.text) > 3 and line.text.islower())


_SIGNS: tuple[tuple[int, str, Callable[[_Spot], object]], ...] = (
    (3, "it ends in a colon", lambda s: s.text[-1] in ":："),
    (3, "it names words", lambda s: labels.names_words(s.text)),
    (3, "its words are indented", lambda s: s.most(lambda x: x.indent > s.line.indent + 1)),
    (2, "it is bold", lambda s: s.line.bold and s.most(lambda x: not x.bold, 1)),
    (2, "its words are listed", lambda s: s.most(lambda x: x.listed) and not s.line.listed),
    (2, "it adds to a list", lambda s: labels.is_extra(s.text) and starts_capital(s.text)),
    (2, "it ends in 'words'", lambda s: s.text.endswith(" words") and starts_small(s.text)),
    (
        3,
        "it names a sound",
        lambda s: (
            labels.is_focus(s.text)
            and (s.opens or s.text[0] == "-")
            and s.most(lambda x: not labels.is_focus(x.text))
        ),
    ),
    (
        2,
        "it names a level",
        lambda s: (
            vocabulary.key(s.text).rpartition(" ")[2] in vocabulary.LEVELS
            and s.text.istitle()
            and s.most(lambda x: starts_small(x.text))
        ),
    ),
    (2, "it stands alone above a heading", lambda s: s.above_heading and s.opens),
    (2, "it is set apart", lambda s: s.apart and len(s.under) > 2 and s.opens),
    (2, "it is the file's name", lambda s: s.file_name == vocabulary.key(s.text)),
    (2, "it has no clue", lambda s: s.most(_is_compound) and not _is_compound(s.line)),
    (2, "a row of words follows", lambda s: s.most(_is_row, 1) and size(s.text) < 4),
    (
        2,
        "numbers follow",
        lambda s: s.most(lambda x: x.text.isdigit()) and not s.text[-1].isdigit(),
    ),
    (1, "it opens a block", lambda s: s.opens),
    (
        1,
        "it has a capital",
        lambda s: starts_capital(s.text) and s.most(lambda x: starts_small(x.text), 1),
    ),
    (
        1,
        "it is in capitals",
        lambda s: s.text.isupper() and len(s.text) > 4 and s.most(lambda x: not x.text.isupper()),
    ),
    (1, "it speaks of a list", lambda s: s.opens and labels.speaks_of_list(s.text)),
    (
        1,
        "it is plural",
        lambda s: (
            s.opens
            and s.text[-1] in "sS"
            and not starts_small(s.text)
            and s.most(lambda x: x.text[-1] not in "sS", 4)
        ),
    ),
    (
        1,
        "it alone is a phrase",
        lambda s: s.file_name and size(s.text) > 1 and s.most(lambda x: size(x.text) == 1, 8),
    ),
    (
        -1,
        "",
        lambda s: starts_small(s.text) and s.text.isalpha() and not s.most(lambda x: x.listed),
    ),
)


def find(lines: list[Line], notes: Notes) -> list[Line]:
    """The same lines, with ``level`` set on those that stand out enough."""
    gaps = _gaps(lines)
    spots = {
        i: _spot(lines, gaps, i, notes.source)
        for i in range(len(lines) - 1)
        if _may_head(lines, gaps, i)
    }
    signs = {
        i: [(weight, why) for weight, why, test in _SIGNS if test(spot)]
        for i, spot in spots.items()
    }
    scores = {i: sum(weight for weight, _ in found) for i, found in signs.items()}
    for i in _with_peers(lines, gaps, scores):
        scores[i] += 1
        signs[i].append((1, "other blocks open in the same way"))
    found = list(lines)
    for i in reversed(scores):
        if scores[i] >= _ENOUGH:
            outer = found[i + 1].level and (i == 0 or (gaps[i] and found[i + 1].level < GUESSED))
            rule = ", ".join(why for weight, why in signs[i] if weight > 0)
            found[i] = lines[i].heading(TOP if outer else GUESSED, rule)
    _tell_doubts(found, gaps, scores, notes)
    return found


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
    if not line.is_open or line.cell or (line.listed and after.indent < line.indent + 2):
        return False
    if not gaps[i] and _look(lines[i - 1]) == _look(line) == _look(after):
        return False
    text = line.text.rstrip(":")
    plain = not (splitting.is_list(text, 3) or splitting.is_sentence(text) or text.startswith("("))
    return plain and size(text) <= 8 and any(map(str.isalpha, text))


def _spot(lines: list[Line], gaps: list[bool], i: int, source: str) -> _Spot:
    under: list[Line] = []
    for j in range(i + 1, min(i + _LOOK_AHEAD, len(lines))):
        line = lines[j]
        if line.level or (
            under and (gaps[j] or _look(line) == _look(lines[i]) != _look(under[-1]))
        ):
            break
        if under or line.listed or _is_compound(line) or not splitting.is_sentence(line.text):
            under.append(line)
    after_list = lines[i - 1].listed and not lines[i].listed
    opens = gaps[i] or after_list or bool(lines[i - 1].level)
    alone = (
        bool(lines[i + 1].level)
        and not starts_small(lines[i].text)
        and not (i and lines[i - 1].level)
    )
    alone = alone and (i == 0 or size(lines[i].text) > 1 or starts_small(lines[i - 1].text))
    name = "" if i else vocabulary.key(PurePath(source).stem) or "?"
    return _Spot(lines[i], under, opens, gaps[i + 1], alone, name)


def _with_peers(lines: list[Line], gaps: list[bool], scores: dict[int, int]) -> list[int]:
    """Lines that nearly stand out, where most blocks open with one or with a heading."""
    near = [
        i for i, score in scores.items() if score >= _ENOUGH - 1 and not (i and lines[i - 1].level)
    ]
    heads = {*near, *(i for i, line in enumerate(lines) if line.level)}
    openers = [i for i in range(len(lines)) if gaps[i] and i - 1 not in heads]
    return near if len(near) > 1 and share(i in heads for i in openers) >= 0.7 else []


def _tell_doubts(lines: list[Line], gaps: list[bool], scores: dict[int, int], notes: Notes) -> None:
    """Name the lines that are kept as words, but may be titles."""
    starts = [i for i in range(len(lines)) if gaps[i]]
    blocks = len(starts) > 1 and all(
        end - start > 2 for start, end in pairwise([*starts, len(lines)])
    )
    alike = blocks and not any(line.level for line in lines)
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
