"""Shorthand inside one entry: ``colour/color``, ``accident(ally)``, ``bat (animal)``."""

import re

from wspdf.core import limits
from wspdf.core.patterns import lazy
from wspdf.core.wordlist import Word
from wspdf.words import vocabulary
from wspdf.words.cleaning import tidy
from wspdf.words.notes import Notes

_SIGNS = lazy(r"[/(*†\"“‘'«]")
_QUOTED = lazy(r"\"([^\"]+)\"|“([^“”]+)”|‘([^‘’]+)’|'([^']{2,})'|« ?([^«»]+?) ?»")
_ENDINGS = lazy(r"([^()]+?) ?\(((?:[-–+] ?\w+[,/ ]{0,3}){1,6})\)")
_OPTIONAL = lazy(r"([^()]*)\((\w{1,8}(?:[/,] ?\w{1,8}){0,4})\)([^()]*)")
_ASIDE = lazy(r"\(([^()]*)\)")
_FIX = "--split lines keeps them as written."


def expand(word: Word, notes: Notes) -> list[Word]:
    """The entries that this stands for, with a note of any change."""
    text, clue = word.text, word.clue
    if not _SIGNS.search(text) or len(text) > limits.TEXT_CHARS:
        return [word]
    if quoted := _QUOTED.fullmatch(text):
        text = next(filter(None, quoted.groups())).strip()
    if (bare := text.strip("*† ")) and bare != text:
        notes.add("A footnote mark was left out", word.line, text, _FIX)
        text = bare
    forms = _bracketed(text)
    if not forms and (asides := _ASIDE.findall(text)) and (bare := tidy(_ASIDE.sub(" ", text))):
        aside = tidy(asides[-1])
        grammar = vocabulary.PARTS_OF_SPEECH.issuperset(vocabulary.key(aside).split())
        if clue or grammar or len(asides) > 1 or not text.endswith(")"):
            notes.add("The part in brackets was left out", word.line, text, _FIX)
        else:
            notes.add("The part in brackets was taken as the clue", word.line, text, _FIX)
            clue = aside
        text = bare
    forms = [form for each in forms or [text] for form in _slashed(each)]
    if len(forms) > 1:
        notes.add("Each form was taken as an entry", word.line, text, _FIX)
    return [Word(form, clue, word.line) for form in forms]


def _bracketed(text: str) -> list[str]:
    if found := _ENDINGS.fullmatch(text):  # equip (-ped, -ment)
        return [found[1], *(_inflected(found[1], end) for end in re.findall(r"\w+", found[2]))]
    if not (found := _OPTIONAL.fullmatch(text)):
        return []
    before, options, after = found[1], re.findall(r"\w+", found[2]), found[3]
    if not (before[-1:].isalpha() or after[:1].isalpha()):
        return []
    if not after and vocabulary.key(found[2]) in vocabulary.PARTS_OF_SPEECH - {"n"}:
        return []
    return [before + after, *(_inflected(before, option) + after for option in options)]


def _inflected(stem: str, ending: str) -> str:
    """``amigo`` and ``a`` make ``amiga``; ``baby`` and ``ies`` make ``babies``."""
    for old, endings in (("o", ("a",)), ("os", ("as",)), ("y", ("ies", "ied", "ier", "iest"))):
        if ending in endings and stem.endswith(old):
            return stem.removesuffix(old) + ending
    if stem.endswith("e") and ending in ("ing", "ed") and not stem.endswith("ee"):
        return stem[:-1] + ending
    return stem + ending


def _slashed(text: str) -> list[str]:
    forms = [form.strip() for form in text.split("/")]
    if len(forms) == 2 and len(forms[0]) > 3:
        stem, ending = forms
        if ending in ("a", "as", "e", "s") or re.fullmatch(r"-\w+", ending):
            return [stem, _inflected(stem, ending.lstrip("-"))]
    if all(sum(map(str.isalpha, form)) > 1 for form in forms):
        return forms
    return [text]  # km/h, 24/7
