"""Write wspdf/core/unicode/tables/ from ICU. Needs PyICU: pip install ".[oracle]".

A line of root.txt or tailorings.txt is a label, a space and a JSON object.

- root.txt has a line for each page of 256 code points, which maps a letter to its weights, and
  the line "han".
- tailorings.txt has a line for each language that departs from the root order. "letters" holds
  weights that differ. "han" is a first weight and a row of characters in order. "scripts" cuts the
  weights into stretches and ranks them. "upper_first" and "ignored_up_to" are ICU's settings.
"""

import json
import unicodedata
from collections.abc import Iterable
from itertools import groupby, product
from typing import Any

import icu

from wspdf.core.unicode import sorting
from wspdf.core.unicode.sorting import COMMON, TABLES, Weights

Table = dict[str, Any]


def chars(*spans: tuple[int, int]) -> list[str]:
    every = (chr(code) for first, last in spans for code in range(first, last + 1))
    return [c for c in every if icu.Char.isdefined(c) and unicodedata.is_normalized("NFC", c)]


LETTERS = chars((0, 0x13FF), (0x1780, 0x17FF), (0x1E00, 0x22FF), (0x3000, 0x318F), (0xFF00, 0xFFEF))
LETTERS += chars((0xFB00, 0xFB4F), (0xFE00, 0xFE0F))
HAN = chars((0x4E00, 0x9FFF))
# A vowel that is written before its consonant sorts after it.
PAIRS = [
    *map("".join, product(chars((0xE40, 0xE44)), chars((0xE01, 0xE2E)))),
    *map("".join, product(chars((0xEC0, 0xEC4)), chars((0xE81, 0xEAE)))),
    *("l·", "L·", "\u0e4d\u0e32", "\u0ecd\u0eb2"),
]


def weights(collator: Any, text: str) -> list[Weights]:
    """ICU gives each weight in two halves. Primaries keep all 32 bits, and the others 16."""
    found: list[Weights] = []
    for half in collator.createCollationElementIterator(text):
        first, second, third = (half >> 16) & 0xFFFF, (half >> 8) & 0xFF, half & 0xFF
        if third & 0xC0 == 0xC0:
            letter, accent, case = found.pop()
            found.append((letter | first, accent | second, case | third & 0x3F))
        elif half:
            found.append((first << 16, second << 8, third << 8))
    return found


def encoded(found: Iterable[Weights]) -> str:
    def one(each: Weights) -> str:
        kept = 3 if each[2] != COMMON else 2 if each[1] != COMMON else 1
        return ".".join(f"{n:x}" for n in each[:kept])

    return " ".join(map(one, found))


def han_row(collator: Any, members: list[str]) -> tuple[int, str]:
    row = sorted(members, key=collator.getSortKey)
    return weights(collator, row[0])[0][0], "".join(row)


def root_table() -> Table:
    root = icu.Collator.createInstance(icu.Locale.getRoot())
    texts = sorted(LETTERS + PAIRS)
    table: Table = {
        f"{page:x}": {text: encoded(weights(root, text)) for text in group}
        for page, group in groupby(texts, key=lambda text: ord(text[0]) >> 8)
    }
    return table | {"han": {"han": han_row(root, HAN)}}


def tailoring(lang: str) -> Table:
    collator = icu.Collator.createInstance(icu.Locale(lang))
    known = {*LETTERS, *HAN}
    own = {unicodedata.normalize("NFC", str(text)) for text in collator.getTailoredSet(None)}
    own = {text for text in own if known.issuperset(text)}
    table: Table = {}
    if lang in ("zh", "ja"):  # Korean files each of them under its Hangul reading instead
        table["han"] = han_row(collator, sorted(own.intersection(HAN)))
        own -= set(HAN)
    letters: dict[str, str] = {}
    for _, group in groupby(sorted(own, key=lambda text: (len(text), text)), key=len):
        so_far = sorting.Collator({"letters": dict(letters)})
        for text in group:
            if (found := weights(collator, text)) != list(so_far.weights(text)):
                letters[text] = encoded(found)
    table["letters"] = letters
    table["scripts"] = script_order(collator, sorting.Collator(table), sorted(known))
    attribute, value = icu.UCollAttribute, icu.UCollAttributeValue
    table["upper_first"] = collator.getAttribute(attribute.CASE_FIRST) == value.UPPER_FIRST
    if collator.getAttribute(attribute.ALTERNATE_HANDLING) == value.SHIFTED:
        table["ignored_up_to"] = collator.getVariableTop() << 16 | 0xFFFF
    return {name: each for name, each in table.items() if each}


def script_order(collator: Any, ours: sorting.Collator, texts: list[str]) -> list[list[int]]:
    """The stretches of weights that keep their inner order, and the rank of each."""
    if "[reorder" not in str(collator.getRules()) and "[import" not in str(collator.getRules()):
        return []
    samples = {}
    for text in texts:
        found = list(ours.weights(text))
        if text.isalpha() and len(found) == 1 and found[0][0]:
            samples[found[0][0]] = text
    in_order = sorted(samples, key=lambda letter: collator.getSortKey(samples[letter]))
    place = {letter: at for at, letter in enumerate(in_order)}
    letters = sorted(samples)
    starts = [
        letter for at, letter in enumerate(letters) if place[letter] != place[letters[at - 1]] + 1
    ]
    if len(starts) < 2:
        return []
    ranks = [1 + sorted(starts, key=place.__getitem__).index(start) for start in starts]
    return [[*starts, sorting.UNLISTED], [0, *ranks, len(starts) + 1]]


def write(name: str, table: Table) -> None:
    lines = (
        f"{label} {json.dumps(each, ensure_ascii=False, separators=(',', ':'))}\n"
        for label, each in table.items()
        if each
    )
    (TABLES / f"{name}.txt").write_bytes("".join(lines).encode())


def main() -> None:
    write("root", root_table())
    tailored = {name.split("_")[0] for name in icu.Collator.getAvailableLocales()}
    write("tailorings", {lang: tailoring(lang) for lang in sorted(tailored)})
    english = icu.Locale("en")
    names = {
        code: str(icu.Locale(code).getDisplayLanguage(english))
        for code in icu.Locale.getISOLanguages()
    }
    text = json.dumps(names, ensure_ascii=False, indent=0)
    (TABLES / "languages.json").write_bytes(f"{text}\n".encode())


if __name__ == "__main__":
    main()
