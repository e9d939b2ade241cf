"""What the page's scripts are given: each sheet in the open, and its answers under seal."""

import string
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple

from wspdf.core import language
from wspdf.core.alphabet import graphemes, lower
from wspdf.core.options import Options
from wspdf.core.puzzle import Puzzle
from wspdf.core.sheet import Sheet
from wspdf.formats.html import answers, keyboard
from wspdf.formats.html.fonts import Lettering
from wspdf.formats.html.seal import seal
from wspdf.kinds.crossword.body import body_of
from wspdf.kinds.wordsearch.body import body_of as search_body

_FROM_PAPER = (
    "name",
    "date",
    "wordsearch",
    "crossword",
    "version",
    "directions",
    "bonus",
    "message",
    "across",
    "down",
    "letters",
)
_DRAWN_BY_SCRIPTS = string.digits + " /·:,.?→←↓↑↘↙↗↖"


class Content(NamedTuple):
    title: str
    data: dict[str, object]
    lettering: Lettering


def gather(pairs: Sequence[tuple[Puzzle, Sheet]], options: Options) -> Content:
    puzzles = []
    spellings: dict[str, dict[str, str]] = {}
    texts: dict[str, set[str]] = {}
    for puzzle, sheet in pairs:
        shown = texts.setdefault(sheet.lang, set())
        shown.update(_texts(puzzle, sheet))
        described = _described(puzzle, sheet, options)
        if puzzle.kind == "crossword":
            keys = keyboard.of(puzzle)
            spellings[keys.name] = keys.spelling
            described["spelling"] = keys.name
            letters = [*keys.letters, *answers.letters(puzzle)]
            shown.update(lower(c, sheet.lang) if options.case == "lower" else c for c in letters)
        puzzles.append(described)

    phrases = {lang: _phrases(lang) for lang in texts}
    lettering = {
        lang: {g for text in (*shown, *phrases[lang].values()) for g in graphemes(text)}
        | set(_DRAWN_BY_SCRIPTS)
        for lang, shown in texts.items()
    }
    titles = dict.fromkeys(sheet.title or phrases[sheet.lang][p.kind] for p, sheet in pairs)
    title = next(iter(titles)) if len(titles) == 1 else phrases[pairs[0][1].lang]["play_choose"]
    data: dict[str, object] = {"phrases": phrases, "spellings": spellings, "puzzles": puzzles}
    return Content(title, data | {"lowerCase": options.case == "lower"}, lettering)


def _phrases(lang: str) -> dict[str, str]:
    table = language.phrases(lang)
    return {key: table[key] for key in table if key in _FROM_PAPER or key.startswith("play_")}


def _described(puzzle: Puzzle, sheet: Sheet, options: Options) -> dict[str, object]:
    board, name = sheet.board, _identity(puzzle, options)
    sections = [
        {
            "heading": section.heading,
            "style": section.style,
            "ticks": section.ticks,
            "items": [(item.text, item.label, item.ticked) for item in section.items],
        }
        for section in sheet.sections
    ]
    return {
        "id": name,
        "kind": puzzle.kind,
        "lang": sheet.lang,
        "rtl": language.is_rtl(sheet.lang),
        "title": sheet.title,
        "number": sheet.number,
        "pupil": sheet.pupil,
        "instruction": sheet.instruction,
        "arrows": sheet.arrows,
        "rows": board.rows,
        "boxed": board.boxed,
        "numbers": board.numbers,
        "rings": board.rings,
        "loops": board.loops,
        "sections": sections,
        "message": sheet.message,
        "blanks": sheet.blanks,
        "footer": sheet.footer,
        "sealed": seal(answers.of(puzzle, sheet, options), name),
    }


def _identity(puzzle: Puzzle, options: Options) -> str:
    """What progress is kept under. A corrected title or clue does not lose a pupil's work."""
    places = sorted((e.row, e.col, e.direction, len(e.cells)) for e in puzzle.entries)
    task = options.list if puzzle.kind == "wordsearch" else sorted(body_of(puzzle).given)
    facts = puzzle.kind, puzzle.grid, places, task, puzzle.pupil, puzzle.number
    return sha256(ascii(facts).encode()).hexdigest()[:24]


def _texts(puzzle: Puzzle, sheet: Sheet) -> Iterator[str]:
    """All that may be shown, now or once it has been found."""
    yield from (sheet.title, sheet.pupil, sheet.instruction, sheet.message, sheet.footer)
    yield from (cell for row in sheet.board.rows for cell in row if cell)
    for section in sheet.sections:
        yield section.heading
        yield from (item.text for item in section.items)
    if puzzle.kind == "wordsearch":
        yield search_body(puzzle).message
        yield from (entry.text for entry in puzzle.entries)
