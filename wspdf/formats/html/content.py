"""What the page's scripts are given: each sheet in the open, and its answers under seal."""

import string
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple

from wspdf.core import language
from wspdf.core.options import Options
from wspdf.core.puzzle import Puzzle
from wspdf.core.sheet import Item, LetterGrid, Listing, Message, Prompt, Sheet, typed
from wspdf.formats.html import games, names, pictures
from wspdf.formats.html.fonts import Lettering
from wspdf.formats.html.seal import seal
from wspdf.layout.style import Style

Shown = tuple[Puzzle, Sheet, Options]
"""A puzzle, the pupil's sheet of it, and its own options."""

_FROM_PAPER = (
    "name",
    "date",
    "directions",
    "bonus",
    "message",
    "across",
    "down",
    "letters",
    "picture",
    "blank",
)
_DRAWN_BY_SCRIPTS = string.digits + " /·:,.?→←↓↑↘↙↗↖"


class Content(NamedTuple):
    title: str
    data: dict[str, object]
    lettering: Lettering
    scripts: tuple[str, ...]
    """Those of its kinds."""


def gather(shown: Sequence[Shown]) -> Content:
    kinds = sorted({puzzle.kind for puzzle, _, _ in shown})
    phrases = {sheet.spoken: _phrases(sheet.spoken, kinds) for _, sheet, _ in shown}
    named = names.told_apart([(puzzle, sheet) for puzzle, sheet, _ in shown])
    puzzles, keyboards, lettering = [], {}, Lettering()
    scripts: list[str] = []
    emoji: dict[str, int] = {}
    for (puzzle, _, options), (name, sheet) in zip(shown, named, strict=True):
        game, style = games.of(puzzle, sheet, options), Style.of(options)
        key, title = _progress_key(puzzle, game), names.titled(puzzle, sheet)
        said = *phrases[sheet.spoken].values(), sheet.instruction, sheet.label, _DRAWN_BY_SCRIPTS
        lettering.add(style.font(sheet.spoken), said)
        lettering.add(style.font(sheet.lang), (title, name, *_texts(sheet), *game.texts))
        # The chooser has every title and name in the first puzzle's font.
        lettering.add(Style.of(shown[0][2]).font(sheet.lang), (title, name))
        described = {
            "id": key,
            "kind": puzzle.kind,
            "title": title,
            "name": name,
            "font": lettering.number(style.family),
            "typeSize": style.type_size,
            "large": style.large,
            "playful": style.playful,
            "titleFace": style.playful and lettering.add_playful(title, style.font(sheet.lang)),
            **_sheet(sheet, emoji),
            "sealed": seal(game.answers, key),
        }
        if keys := game.keyboard:
            keyboards[keys.name] = {"spelling": keys.spelling, "joined": keys.joined}
            described["keyboard"] = keys.name
        scripts += game.scripts
        puzzles.append(described)

    titles = {names.titled(puzzle, sheet) for puzzle, sheet, _ in shown}
    title = titles.pop() if len(titles) == 1 else phrases[shown[0][1].spoken]["play_choose"]
    data: dict[str, object] = {"phrases": phrases, "keyboards": keyboards, "puzzles": puzzles}
    data["pictures"] = list(map(pictures.outline, emoji))
    return Content(title, data, lettering, tuple(dict.fromkeys(scripts)))


def _phrases(lang: str, kinds: Sequence[str]) -> dict[str, str]:
    table = {key: text for kind in kinds for key, text in language.phrases(lang, kind).items()}
    wanted = {*_FROM_PAPER, *kinds}
    return {key: table[key] for key in table if key in wanted or key.startswith("play_")}


def _progress_key(puzzle: Puzzle, game: games.Game) -> str:
    """A corrected title or clue does not lose a pupil's work, and nor does a later release."""
    places = sorted((e.row, e.col, e.direction, len(e.cells)) for e in puzzle.entries)
    facts = puzzle.kind, puzzle.grid, places, game.task, puzzle.pupil, puzzle.number
    return sha256(ascii(facts).encode()).hexdigest()[:24]


def _sheet(sheet: Sheet, emoji: dict[str, int]) -> dict[str, object]:
    """Pictures are given by their numbers in ``emoji``, which gains those that it lacks."""
    [grid], messages = sheet.every(LetterGrid), sheet.every(Message)
    listings = [
        each._asdict() | {"items": [_item(item, emoji) for item in each.items]}
        for each in sheet.every(Listing)
    ]
    return {
        "words": attributes(sheet.lang),
        "spoken": attributes(sheet.spoken),
        "pupil": sheet.pupil,
        "label": sheet.label,
        "instruction": sheet.instruction,
        "arrows": sheet.arrows,
        "decorations": [emoji.setdefault(each, len(emoji)) for each in sheet.decorations],
        "rows": grid.rows,
        "boxed": grid.boxed,
        "numbers": grid.numbers,
        "rings": grid.rings,
        "loops": grid.loops,
        "bars": {"right": grid.bars_right, "below": grid.bars_below},
        "solution": grid.solution,
        "listings": listings,
        "message": messages[0]._asdict() if messages else None,
        "footer": sheet.footer,
    }


def attributes(lang: str) -> dict[str, str]:
    """Of an element whose text is in this language."""
    return {"lang": lang, "dir": "rtl" if language.is_rtl(lang) else "ltr"}


def _item(item: Item, emoji: dict[str, int]) -> dict[str, object]:
    """Without what it does not have. Which entry it stands for is under seal."""
    found: dict[str, object] = {"text": _prompt(item.text)}
    found |= {"label": item.label, "ticked": item.ticked, "ruled": _prompt(item.answer)}
    if item.picture:
        found["picture"] = emoji.setdefault(item.picture.emoji, len(emoji)), item.picture.name
    return {name: value for name, value in found.items() if value}


def _prompt(prompt: Prompt) -> list[str | int]:
    """A blank is the number of its letters."""
    pieces = (prompt,) if isinstance(prompt, str) else prompt
    return [each if isinstance(each, str) else each.letters for each in pieces if each != ""]


def _texts(sheet: Sheet) -> Iterator[str]:
    yield sheet.footer
    yield from (
        cell for grid in sheet.every(LetterGrid) for row in grid.rows for cell in row if cell
    )
    yield from (each.text for each in sheet.every(Message))
    for listing in sheet.every(Listing):
        yield listing.heading
        yield from (typed(text) for item in listing.items for text in (item.text, item.answer))
