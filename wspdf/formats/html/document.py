"""The file itself: data, fonts, styles and scripts, joined."""

import json
from collections.abc import Sequence
from functools import cache
from html import escape
from pathlib import Path

from wspdf.core import language, values
from wspdf.formats.html import content

_BEFORE_GAMES = ("dom", "geometry", "seal", "store", "board", "sheet", "zoom", "frame")
_AFTER_GAMES = ("print", "chooser", "main")
_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "
    "font-src data:; img-src data:; base-uri 'none'; form-action 'none'"
)
_MARGIN = 36
_ANY_PAPER = (510, 700)
"""The room, in points, on both letter and A4, even where a browser keeps margins of its own."""


def write(shown: Sequence[content.Shown]) -> bytes:
    """Each Sheet is the pupil's. The answers come from its Puzzle, and are sealed.

    One file has one size of paper, which is that of its first puzzle.
    """
    page, (_, first, options) = content.gather(shown), shown[0]
    lang, direction = first.spoken, content.attributes(first.spoken)["dir"]
    size, room = _paper(options.paper)
    data = page.data | {"room": room}
    kinds = sorted({puzzle.kind for puzzle, _, _ in shown})
    styles = (
        page.lettering.rules()
        + f"@page{{{size}margin:{_MARGIN}pt}}\n"
        + _joined("styles", ("sheet", "player", *kinds, "print"), "css")
    )
    scripts = _joined("scripts", (*_BEFORE_GAMES, *page.scripts, *_AFTER_GAMES), "js")
    return f"""<!doctype html>
<html lang="{escape(lang)}" dir="{direction}" data-font="0">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="wspdf">
<meta name="google" content="notranslate">
<title>{escape(page.title)}</title>
<link rel="icon" href="data:,">
<style>
{styles}</style>
</head>
<body>
<noscript><h1>{escape(page.title)}</h1>
<p>{escape(language.phrases(lang)["play_needs_script"])}</p></noscript>
<main id="screen"></main>
<div id="paper" aria-hidden="true"></div>
<script id="data" type="application/json">{_inert(data)}</script>
<script>
(() => {{
"use strict";
{scripts}}})();
</script>
</body>
</html>
""".encode()


def _paper(name: str | None) -> tuple[str, tuple[int, int]]:
    """The CSS that asks for the paper, and the room on it."""
    if not name:
        return "", _ANY_PAPER
    width, height = values.paper_size(name)
    room = int(width) - 2 * _MARGIN - 2, int(height) - 2 * _MARGIN - 4
    return f"size:{width:.2f}pt {height:.2f}pt;", room


def _inert(data: object) -> str:
    """JSON with no "<", so that no text can end its element or open a comment."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


@cache
def _joined(folder: str, names: tuple[str, ...], suffix: str) -> str:
    root = Path(__file__).with_name(folder)
    return "\n".join((root / f"{name}.{suffix}").read_text("utf-8") for name in names)
