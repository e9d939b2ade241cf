"""A word, a space and its clue: ``delta Flat land at a river's mouth.``, ``cat кошка``."""

from wspdf.core.patterns import lazy
from wspdf.words import columns, splitting, vocabulary
from wspdf.words.blocks import Line
from wspdf.words.layouts import Attempt, each_open, share

_LATIN = "A-Za-zÀ-ɏ"
_OTHER = "\u0370-\u1dff\u3040-\ud7ff"
_TERM = rf"[{_LATIN}][{_LATIN}'’-]*"
_SOUND = r"(?: +[\[/][^\]/]{1,40}[\]/])?"
_PART = r"\(?(?:[nva]|v[ti]|adj|adv|prep|conj|pron)\.\)?|\((?:[nv]|noun|verb|adj\w*|adv\w*)\)"
# Each of these shows where the word ends: a part of speech, another script, or a change of case.
_BOUNDARIES = (
    lazy(
        rf"({_TERM}(?: {_TERM}){{0,3}}?{_SOUND} +\((?:[nv]|noun|verb|adj\w*|adv\w*)\.?\)) +(\w.+)"
    ),
    lazy(rf"({_TERM}(?: {_TERM}){{0,3}}?{_SOUND}) +((?:{_PART}) ?[^\s):=–—-].*)"),
    lazy(r"([a-zß-ž][a-zß-ž'’-]*(?: [a-zß-ž'’-]+){0,2}) +([\"“_]*[A-ZÀ-Þ_]\S*(?: +\S+)+)"),
    lazy(r"([A-ZÀ-Þ][A-ZÀ-Þ'’-]+(?: [A-ZÀ-Þ]{2,}){0,2}) +((?=.*[a-z])\S+(?: +\S+)+)"),
    lazy(r"([^\W\d]+) +([A-Z]\S*(?: +\S+)* +[a-z]\S*(?: +\S+)*[.?!]|(?:A|An|The|To) [a-z].*)"),
    lazy(r"([^\W\d]{4,}(?: [^\W\d]+){0,2})\. +([A-Z]\S*(?: +\S+){2,})"),
    lazy(r"([^\W\d]+) +((?:an?|the|to|some\w+|when)(?: \S+){3,})"),
)
_SCRIPTS = (
    lazy(rf"({_TERM}(?: {_TERM}){{0,5}}{_SOUND}) *([(（]?[{_OTHER}].*)"),
    lazy(rf"([{_OTHER}][{_OTHER} ]*?) +([{_LATIN}].*)"),
)
_ARTICLES = vocabulary.ANY_ARTICLE | {"to"}
# Only a change of language shows this one.
_BARE = lazy(rf"((?:(?:{'|'.join(sorted(_ARTICLES))}) )?[^\W\d]+) ((?:the |to )?[^\W\d]+)")
RULE = "a word, a space and its clue"


def read(lines: list[Line]) -> Attempt:
    texts = [line.text for line in lines if line.is_open][:200]
    if len(texts) < 2 or share(text.isascii() and " " not in text for text in texts) > 0.5:
        return Attempt(lines, 0)
    able = _BOUNDARIES if "".join(texts).isascii() else _BOUNDARIES[:2] + _SCRIPTS + _BOUNDARIES[2:]
    pattern = max(able, key=lambda each: share(map(each.fullmatch, texts)))
    confidence = 0.95
    if share(map(pattern.fullmatch, texts)) < 0.6:  # perro dog
        pattern = _BARE
        found = [each for text in texts if (each := pattern.fullmatch(text))]
        sides = [each[1] for each in found], [each[2] for each in found]
        plain = len(found) > 4 and len(set(sides[0])) * 1.2 > len(texts)
        sure = plain and columns.explains(*sides) == columns.TRANSLATES
        confidence = 0.8 if sure else 0.55 * plain

    def settle(line: Line) -> list[Line] | None:
        found = pattern.fullmatch(line.text[:1100])
        plain = (
            found
            and not splitting.at_mark(f"{found[1]} {found[2][:2]}x")
            and found[1].lower() not in _ARTICLES
        )
        return [line.entry(found[1], found[2], RULE)] if found and plain else None

    return Attempt(each_open(lines, settle), confidence)
