"""The page's HTML, for the server and for the one file."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader

from wspdf.layout import paper
from wspdf.pipeline import exports
from wspdf.pipeline.job import PACKET_DEFAULTS
from wspdf.web import limits, wording
from wspdf.web.fields import SUBCOMMANDS, fields, kind_choices
from wspdf.words import themes

STYLES = ("controls.css", "page.css")
_THEME_PICK = 15


class Inside(NamedTuple):
    """What the one file holds in place of addresses."""

    policy: str
    icon: str
    style: str
    script: str
    licences: list[tuple[str, str]]
    packed: dict[str, str]


def render(inside: Inside | None = None) -> str:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("page.html").render(
        inside=inside,
        styles=STYLES,
        fields=fields(),
        groups=wording.GROUPS,
        kinds=kind_choices(),
        packet_defaults={name: fields()[name].showing(v) for name, v in PACKET_DEFAULTS.items()},
        subcommands=list(SUBCOMMANDS),
        playable=exports.FORMATS["html"].kinds,
        themes={heading: map(_theme, names) for heading, names in themes.groups().items()},
        limits=limits,
        letter_countries=" ".join(_letter_countries()) if inside else "",
    )


def _letter_countries() -> Iterator[str]:
    """The one file chooses its paper from the browser's language, before Python has started."""
    codes = map("".join, product(ascii_uppercase, repeat=2))
    return (code for code in codes if paper.paper_for(code) == "letter")


def _theme(name: str) -> dict[str, object]:
    """``pick`` is how many of its words a puzzle starts with."""
    theme = themes.read_theme(name)
    pick = _THEME_PICK if len(theme.words) > _THEME_PICK else ""
    return {"name": name, "title": theme.title or name, "pick": pick}
