"""A picture as an outline, so that it looks the same on every device and on paper."""

from functools import lru_cache
from xml.etree import ElementTree

from wspdf.formats import svg
from wspdf.layout.pages import Page, Picture

_SIDE = 100
"""As in scripts/sheet.js."""


@lru_cache(maxsize=256)
def outline(emoji: str) -> list[dict[str, str]]:
    """The attributes of its SVG paths. Nothing in them says what it shows."""
    drawing = svg.write(Page(_SIDE, _SIDE, (Picture(0, 0, _SIDE, emoji),)), "", "")
    paths = ElementTree.fromstring(drawing).iterfind(".//{*}path")
    return [{name: path.attrib[name] for name in ("d", "transform")} for path in paths]
