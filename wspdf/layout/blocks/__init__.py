"""How each block of a Sheet is measured and drawn. A grid scales; all the others flow."""

from collections.abc import Callable, Sequence
from importlib import import_module
from itertools import takewhile
from typing import Any

from wspdf.core import sheet
from wspdf.layout.blocks.flow import Part, Setting

_MODULES = {
    sheet.Listing: "listing",
    sheet.Message: "message",
    sheet.Jumbles: "jumbles",
    sheet.Pairs: "pairs",
    sheet.Handwriting: "handwriting",
    sheet.Card: "card",
}


def next_part(blocks: Sequence[sheet.Block], setting: Setting, room: float) -> Part:
    """As much of the first block as fits. Listings of one style share their columns."""
    first = blocks[0]
    module = import_module(f"{__name__}.{_MODULES[type(first)]}")
    lay: Callable[[Any, Setting, float], Part] = module.lay
    if not isinstance(first, sheet.Listing):
        part, taken = lay(first, setting, room), 1
    else:
        alike = list(takewhile(lambda each: _share_columns(first, each), blocks))
        part, taken = lay(alike, setting, room), len(alike)
    return part._replace(rest=(*part.rest, *blocks[taken:]))


def _share_columns(first: sheet.Listing, other: sheet.Block) -> bool:
    return isinstance(other, sheet.Listing) and (other.style, other.bank) == (
        first.style,
        first.bank,
    )
