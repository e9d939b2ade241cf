"""A word, a space and its clue: ``delta Flat land at a river's mouth.``, ``cat кошка``."""

import re
from collections.abc import Callable
from functools import partial

from wspdf.core.patterns import lazy
from wspdf.words import languages, splitting, vocabulary
from wspdf.words.blocks import Line
from wspdf.words.layouts import Attempt, each_open, share
from wspdf.words.tables import columns

_LATIN = "A-Za-zÀ-ɏḀ-ỿ"
_OTHER = "\u0370-\u1dff\u3040-\ud7ff"
_WORD = rf"[{_LATIN}][{_LATIN}'’./-]*"
_TERM = rf"{_WORD}(?: {_WORD}){{0,5}}?(?: *[\[/(][^\]/)]{{1,40}}[\]/)])?"
_PART = r"(?:[nva]|v[ti]|adj|adv|prep|conj|pron|noun|verb|adjective|adverb)"
_NAMED = r"[^\W\d][\w'’-]+(?: [\w'’/-]+){0,7}?(?: \([^()]{1,60}\))?"
# Each shows where the word ends: another script, a part of speech, a stop or a change of case.
_SCRIPTS = (
    lazy(rf"({_TERM}) *((?:{_PART}\. ?)?[(（～〜~]?[{_OTHER}].*)"),
    lazy(rf"([{_OTHER}][{_OTHER} ]*?(?: ?[(\[][^)\]]+[)\]])?) +([{_LATIN}].*)"),
)
_PARTS = (
    lazy(rf"({_TERM} *\({_PART}\.?\)) +([^\s:=–—-].+)"),
    lazy(rf"({_TERM}) +({_PART}\. ?[^\s):=–—-].*)"),
)
_CASES = (
    lazy(r"([a-zß-žа-я][a-zß-žа-я'’-]*(?: [a-zß-ž'’-]+){0,2}) +([\"“_]*[A-ZÀ-ÞА-Я_]\S*(?: +\S+)+)"),
    lazy(r"([A-ZÀ-ÞА-Я][A-ZÀ-ÞА-Я'’-]+(?: [A-ZÀ-Þ]{2,}){0,2}) +((?=.*[a-zа-я])[\w\"“¿].*)"),
    lazy(rf"({_NAMED})(?:(?<=\w{{3}})\.|(?<=\))\.?) +([A-ZÀ-ÞА-Я]\S*(?: +\S+){{2,}})"),
    lazy(r"([^\W\d]{4,})\. (\w+ .+)"),
    lazy(r"([^\W\d]+) +([A-Z]\S*(?: +\S+)* +[a-z]\S*(?: +\S+)*[.?!]|(?:A|An|The|To) [a-z].*)"),
    lazy(r"(\S+(?: +\S+)*? +\S*[a-zа-я]\S*) +([A-ZÀ-ÞА-Я]{2,})"),
    lazy(r"([^\W\d]+) +(means .+|(?:an?|the|to|some\w+|when)(?: \S+){3,})"),
)
_SIGN = lazy(r"[^\w ,.'’-]| - |^[A-Z].*\.$")
_DEFINING = lazy(r"(?:not|very|some\w+|full of|able to|\w{3,}(?:ly|ing)|(?:to|an?) \w+) \w")
_ARTICLES = vocabulary.ANY_ARTICLE | {"to"}
RULE = "a word, a space and its clue"

Cut = Callable[[str], tuple[str, str] | None]


def read(lines: list[Line]) -> Attempt:
    texts = [line.text for line in lines if line.is_open][:200]
    if len(texts) < 2 or share(text.isascii() and " " not in text for text in texts) > 0.5:
        return Attempt(lines, 0)
    able = _PARTS + _SCRIPTS * (not "".join(texts).isascii()) + _CASES
    cuts: list[Cut] = [partial(_at, pattern) for pattern in able]
    cuts.sort(key=lambda cut: -share(map(cut, texts)))
    confidence = 0.95
    if share(map(cuts[0], texts)) < 0.6:
        cut, confidence = _unmarked(texts)
        cuts = [cut]
    elif share((each := cuts[0](text)) and " " not in each[0] for text in texts[1:]) >= 0.75:
        cuts.append(_after_first)

    def settle(line: Line) -> list[Line] | None:
        able = cuts[:1] if line is lines[0] else cuts  # the first may be a title
        found = next(filter(None, (cut(line.text) for cut in able)), None)
        return [line.entry(*found, RULE)] if found else None

    return Attempt(each_open(lines, settle), confidence)


def _at(pattern: re.Pattern[str], text: str) -> tuple[str, str] | None:
    found = pattern.fullmatch(text[:1100])
    if not found or found[1].lower() in _ARTICLES:
        return None
    return None if splitting.at_mark(f"{found[1]} {found[2][:2]}x") else (found[1], found[2])


def _unmarked(texts: list[str]) -> tuple[Cut, float]:
    """Only the words themselves show the place: ``perro dog``, ``egg laid by a hen``."""
    found = list(filter(None, map(_after_first, texts)))
    words, clues = [each[0] for each in found], [each[1] for each in found]
    # "Orbit a path" is like "Ride a bike": never chosen for that alone, but worth a note.
    possible = len(found) > 2 and share(x.split()[0] in _ARTICLES for x in clues) > 0.6
    distinct = len(found) > 4 and len(set(words)) * 1.2 >= len(texts)
    if not distinct or share(map(_SIGN.search, texts)) > 0.5:
        return _after_first, 0.55 * possible
    ends = [clue.rpartition(" ")[2] for clue in clues]
    if languages.difference(words, ends) > 1 + (len(found) > 7):
        lead = languages.english(words) - languages.english(ends)
        return (partial(_at_change, lead > 0) if abs(lead) > 0.3 else _after_first), 0.85
    headed = share(word.lower() in vocabulary.IDIOM_STARTS for word in words) < 0.2
    worded = share(map(splitting.small_words, clues)) > 0.5 and columns.length(clues) >= 4
    worded = worded or share(map(_DEFINING.match, clues)) >= 0.5
    possible = possible or columns.length(clues) < 1.5
    return _after_first, 0.82 if headed and worded else 0.55 * possible


def _after_first(text: str) -> tuple[str, str] | None:
    words = text.split()
    at = 1 + (len(words) > 2 and words[0].lower() in _ARTICLES)
    plain = words[at:] and words[at - 1].replace("'", "").replace("-", "").isalpha()
    plain = plain and words[at][0] not in "-–—=:/|(" and words[at - 1][-1] != "-"
    return (" ".join(words[:at]), " ".join(words[at:])) if plain else None


def _at_change(english_first: bool, text: str) -> tuple[str, str] | None:
    """Where most of the English words fall on one side, and most of the others on the other."""
    words = text.split()
    first = [languages.is_english(word) == english_first for word in words[:20]]

    def worth(at: int) -> tuple[bool, int, int]:
        whole = words[at - 1].lower() not in _ARTICLES
        return whole, sum(first[:at]) - sum(first[at:]), -abs(2 * at - len(first))

    at = max(range(1, len(first)), key=worth, default=0)
    return (" ".join(words[:at]), " ".join(words[at:])) if at else None
