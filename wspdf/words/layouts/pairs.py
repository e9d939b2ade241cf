"""A word and its clue or translation, with any separator: ``cat: A pet``, ``stol // chair``."""

import re
from collections import Counter

from wspdf.core.patterns import lazy
from wspdf.words import languages, splitting
from wspdf.words.blocks import SLIPPED, Line
from wspdf.words.layouts import Attempt, mean, share
from wspdf.words.splitting import size
from wspdf.words.tables import columns

RULE = "a word and its clue on one line"
_SIGNS = lazy(
    r"(?<=\S) *(\t|\.{3,}|(?<=\w\w)[._](?=[^\W\d])|[-,;:|/\\=<>~#@$%^*+–—―‐→⇒⟶↔➔➜·•，；＝…]+| _+ )"
    r" *(?=[^\s)\]])"
)
_SLIP = lazy(r"([\w ']{2,30}?)( -|[-–]|/ |  +|\t)(\w.*)")
# These also stand between the entries of a row, or inside one, so the two sides must show it.
_DOUBTFUL = (",", ";", "|", "/", "-", "–", "\t", "，", "；", "·", "•", "+", "*", "_", ".")


def read(lines: list[Line]) -> Attempt:
    texts = [line.text for line in lines if line.is_open][:200]
    mark = max(["", *_common_signs(texts)], key=lambda mark: _fit(texts, mark))
    confidence = _confidence(texts, "" if _is_habit(texts, mark) else mark)
    if mark == "-" and share(" - " in text for text in texts) > 0.5:
        mark = ""  # the hyphens of other lines may be inside words
    rest = [text for text in texts if not _halves(text, mark)]
    marked = len(rest) <= len(texts) * 0.7
    hasty = share(" - " in text or "–" in text for text in texts) >= 0.3
    hasty = hasty and sum(bool(_slip(text, True)) for text in rest) > 2
    usual = sum(not (marked and _slip(text, hasty)) for text in rest) <= len(texts) * 0.3
    settled: list[Line] = []
    for line in lines:
        halves = line.is_open and (_halves(line.text, mark) or splitting.at_mark(line.text))
        if usual and line.is_open and not halves and (slip := _slip(line.text, hasty)):
            settled.append(line.entry(*slip, SLIPPED))
        elif halves and line.text[-1] in ":：" and not halves[1]:  # it may be a heading
            settled.append(line)
        elif halves and (usual or min(map(size, halves)) <= 4):
            settled.append(line.entry(halves[0], halves[1] or None, RULE))
        elif line.is_open and settled and _runs_on(settled[-1], line):
            settled[-1] = line.joined_to(settled[-1])
        else:
            settled.append(line)
    return Attempt(settled, confidence)


def alone(line: Line) -> Line:
    """A line with a colon or a dash, among others that have none."""
    left, right = splitting.at_mark(line.text) or (line.text, "")
    return line.entry(left, right or None, RULE)


def _slip(text: str, hasty: bool) -> tuple[str, str] | None:
    """A separator without its spaces. Unless many are, a hyphen between two words joins them."""
    found = _SLIP.fullmatch(text)
    sure = found and (hasty or found[2] not in ("-", "/ ") or size(found[3]) > 2)
    return (found[1], found[3]) if found and sure else None


def _common_signs(texts: list[str]) -> list[str]:
    found = (_SIGNS.findall(text[:200]) for text in texts if text.strip("0123456789:/.,-"))
    counts = Counter(sign for signs in found for sign in dict.fromkeys(signs))
    return [sign for sign, count in counts.most_common(4) if count * 2 >= len(texts)]


def _halves(text: str, mark: str) -> tuple[str, str] | None:
    """With no ``mark``, at a colon, a dash or an equals sign."""
    sign = re.escape(f" {mark} " if mark in "-–/+*" and f" {mark} " in text else mark)
    pattern = rf"\([^()]{{0,200}}\)|({sign}(?:(?<=\.)\.+|(?<=:):+)?)"
    return splitting.halves(re.compile(pattern), text) if mark else splitting.at_mark(text)


def _is_habit(texts: list[str], mark: str) -> bool:
    """Whether it is a colon, dash or equals sign, and on every line. Others are then in words."""
    found = [_halves(text, mark) for text in texts] if mark else [None]
    same = (a == splitting.at_mark(b) for a, b in zip(found, texts, strict=True))
    return all(found) and share(same) > 0.6


def _fit(texts: list[str], mark: str) -> float:
    """The best separator is on most lines, and leaves no other separator in the word."""
    if _is_habit(texts, mark):
        return len(texts) * (_confidence(texts, "") + 0.11)
    found = (_halves(text, mark) for text in texts)
    clean = sum(2 - bool(re.search(r"[\t;|]|: | - |,\S", each[0])) for each in found if each) / 2
    return clean * (_confidence(texts, mark) + 0.1 - 0.01 * bool(mark))


def _confidence(texts: list[str], mark: str) -> float:
    halves = [each for text in texts if (each := _halves(text, mark))]
    found = [each for each in halves if each[1]]
    if len(found) * 3 < len(halves) or not found:  # "orbit:" with its clue on the next line
        return 0
    left, right = [each[0] for each in found], [each[1] for each in found]
    if mark not in _DOUBTFUL:
        return 0.95 - 0.2 * share(map(splitting.is_list, right)) - 0.4 * bool(mark and not left[1:])
    piece = max(2.2, mean(map(size, left)) * 1.2)
    rows = (text.count(mark) > 1 and size(text) <= piece * (text.count(mark) + 1) for text in texts)
    sentences = share(size(text) > 3 and splitting.is_sentence(text) for text in right)
    listing = share(rows) > 0.5 + sentences and languages.difference(left, right) < 3
    if listing or share(splitting.is_list(text, 3) for text in left) > 0.5:
        return 0.3
    return _by_sides(left, right, texts, mark)


def _by_sides(left: list[str], right: list[str], texts: list[str], mark: str) -> float:
    if len(left) == 1:
        brief = max(2, size(left[0])) < size(right[0]) and size(left[0]) < 5
        return 0.8 * (brief and mark in ",;|\t" and texts[0].count(mark) < 4)
    likely = columns.explains(left, right)
    if mark in "-–/+*_." and share(f" {mark} " in text for text in texts) <= 0.5:  # X-ray
        differ = languages.difference(left, right)
        return max(likely, 0.8) * (likely > columns.UNKNOWN and len(left) > 3 - 2 * (differ > 2))
    if mark != "," and (columns.is_longer(left, right) or columns.is_backwards(left, right)):
        return columns.SURE
    return max(likely, 0.55) + 0.05 * (mark != "," or share(", " in text for text in texts) < 0.5)


def _runs_on(above: Line, line: Line) -> bool:
    """Whether the line is the rest of a clue that was wrapped."""
    clue = above.clue or ""
    if line.listed or line.number > above.number + 4 or size(clue) < 4 or clue[-1] in ".!?":
        return False
    goes_on = splitting.starts_small(line.text) and not line.text.startswith(("e.g", "ex.", "eg "))
    return goes_on and (size(line.text) > 2 or line.text[-1] == ".")
