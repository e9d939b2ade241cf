"""The Unicode bidirectional algorithm (UAX #9) for one line, without embedding controls.

The rule numbers in the comments are the standard's.
"""

import unicodedata
from collections.abc import Iterator
from itertools import groupby

_BRACKETS = {
    "(": ")",
    "[": "]",
    "{": "}",
    "（": "）",
    "「": "」",
    "『": "』",
    "〈": "〉",
    "《": "》",
}
_SIDE = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
"""The direction in which a letter or digit pulls the neutral characters beside it."""
_KNOWN = {*_SIDE, "AL", "ES", "ET", "CS", "NSM", "ON", "WS"}


def visual_runs(text: str, rtl: bool) -> list[tuple[str, bool]]:
    """The parts that run one way, from left to right, each with whether it is right to left.

    The first letter sets the line's direction. ``rtl`` sets it for a line with no letter.
    """
    classes = [_class(char) for char in text]
    first = next((each for each in classes if each in ("L", "R", "AL")), "R" if rtl else "L")
    base = "L" if first == "L" else "R"
    _resolve_weak(classes, base)
    _resolve_brackets(text, classes, base)
    _resolve_neutral(classes, base)
    depths = {"L": 0, "R": 1} if base == "L" else {"L": 2, "R": 1}
    levels = [depths.get(each, 2) for each in classes]  # I1, I2
    end = len(text.rstrip(" "))
    levels[end:] = [depths[base]] * (len(text) - end)  # L1
    runs = [(levels[start], text[start:stop]) for start, stop in _spans(levels)]
    for level in (2, 1):  # L2
        for start, stop in _spans([own >= level for own, _ in runs]):
            if runs[start][0] >= level:
                runs[start:stop] = reversed(runs[start:stop])
    return [(part, level == 1) for level, part in runs]


def _class(char: str) -> str:
    found = unicodedata.bidirectional(char)
    # An invisible control goes with the character before it, as a mark does.
    return found if found in _KNOWN else "WS" if found in ("B", "S") else "NSM"


def _spans(items: list[int] | list[bool] | list[str]) -> Iterator[tuple[int, int]]:
    start = 0
    for _, group in groupby(items):
        yield start, (start := start + len(list(group)))


def _resolve_weak(classes: list[str], base: str) -> None:
    """Marks, digits, and the signs that belong to numbers."""
    last = strong = base
    for at, each in enumerate(classes):  # W1 to W3
        last = each = last if each == "NSM" else each
        strong = each if each in ("L", "R", "AL") else strong
        classes[at] = "AN" if (each, strong) == ("EN", "AL") else "R" if each == "AL" else each
    for at in range(1, len(classes) - 1):  # W4
        before, each, after = classes[at - 1 : at + 2]
        if before == after and (before, each) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS")):
            classes[at] = before
    for start, stop in list(_spans(classes)):  # W5
        if classes[start] == "ET" and "EN" in classes[max(start - 1, 0) : stop + 1]:
            classes[start:stop] = ["EN"] * (stop - start)
    strong = base
    for at, each in enumerate(classes):  # W7
        strong = each if each in ("L", "R") else strong
        if (each, strong) == ("EN", "L"):
            classes[at] = "L"


def _resolve_brackets(text: str, classes: list[str], base: str) -> None:
    """N0: the two brackets of a pair face the same way."""
    opened: list[int] = []
    pairs = []
    for at, char in enumerate(text):
        if char in _BRACKETS:
            opened.append(at)
        elif start := [n for n, each in enumerate(opened) if _BRACKETS[text[each]] == char][-1:]:
            pairs.append((opened[start[0]], at))
            del opened[start[0] :]
    for first, last in sorted(pairs):
        inside = {_SIDE[each] for each in classes[first:last] if each in _SIDE}
        if inside:
            before = next((_SIDE[each] for each in classes[first::-1] if each in _SIDE), base)
            classes[first] = classes[last] = base if base in inside else before


def _resolve_neutral(classes: list[str], base: str) -> None:
    """N1, N2: spaces and punctuation follow their neighbours if those agree, or else the line."""
    sides = [base, *(_SIDE.get(each, "") for each in classes), base]
    for start, stop in _spans(sides):
        if not sides[start]:
            side = sides[stop] if sides[start - 1] == sides[stop] else base
            classes[start - 1 : stop - 1] = [side] * (stop - start)
