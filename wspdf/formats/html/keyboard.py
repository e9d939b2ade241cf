"""What may be typed into a crossword, and the squares that it becomes."""

from functools import lru_cache
from typing import NamedTuple

from wspdf.core.alphabet import graphemes, plain, script, spell
from wspdf.core.puzzle import Puzzle
from wspdf.formats.html import answers

# The first and last character of each range that a script's keyboards offer.
_RANGES = {
    "LATIN": ("AZ", "az", "Àſ", "Ơư", "Șț", "ẞỹ"),
    "GREEK": ("Άώ",),
    "CYRILLIC": ("Ѐџ", "Ґґ"),
    "HEBREW": ("\u0591\u05c7", "\u05d0\u05ea"),
    "ARABIC": ("\u0621\u0652", "\u0670\u06d3"),
    "DEVANAGARI": ("\u0901\u094d",),
    "THAI": ("\u0e01\u0e3a", "\u0e40\u0e4e"),
    "HIRAGANA": ("ぁゖ",),
    "KATAKANA": ("ァヺ",),
}


class Keyboard(NamedTuple):
    name: str
    spelling: dict[str, str]
    """The characters that become something other than their plain capital."""
    letters: tuple[str, ...]
    """The whole alphabet, so that a letter's typeface does not show whether it is an answer's."""


def of(puzzle: Puzzle) -> Keyboard:
    """Accents count if any square has one."""
    held = {letter for cell in answers.letters(puzzle) for letter in graphemes(cell)}
    fold = all(plain(letter, puzzle.lang) == letter for letter in held)
    return _keyboard(puzzle.lang, tuple(sorted({script(letter) for letter in held})), fold)


@lru_cache(maxsize=32)
def _keyboard(lang: str, scripts: tuple[str, ...], fold: bool) -> Keyboard:
    ranges = [ends for name in scripts for ends in _RANGES.get(name, ())]
    spelling = {"\u02bc": ""}  # an apostrophe that Unicode counts as a letter
    letters: set[str] = set()
    for char in (chr(n) for ends in ranges for n in range(ord(ends[0]), ord(ends[1]) + 1)):
        if char.isalpha():
            spelt = "".join(spell(char, lang, fold))
        else:  # a mark counts only if it changes the letter that it is put on
            spelt = char if spell("a" + char) != ("A",) and len(graphemes("a" + char)) == 1 else ""
        letters.update(spelt)
        if spelt != char.upper():
            spelling[char] = spelt
    name = " ".join((lang, *scripts, "plain" if fold else "accented"))
    return Keyboard(name, spelling, tuple(sorted(letters)))
