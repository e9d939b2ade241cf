"""How each block of a Sheet is measured and drawn. A grid scales; all the others flow."""

from collections.abc import Callable, Sequence
from functools import cache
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


def next_part(
    blocks: Sequence[sheet.Block], setting: Setting, room: float
) -> tuple[Part, Sequence[sheet.Block]]:
    """As much as fits of the first block, and of those that share their columns with it.

    Also returns the blocks that come after those.
    """
    first = blocks[0]
    lay = _lay(_MODULES[type(first)])
    if isinstance(first, sheet.Listing | sheet.Pairs):
        alike = list(takewhile(lambda each: _columns(each) == _columns(first), blocks))
        part, taken = lay(alike, setting, room), len(alike)
    else:
        part, taken = lay(first, setting, room), 1
    return part, blocks[taken:]


@cache
def _lay(module: str) -> Callable[[Any, Setting, float], Part]:
    lay: Callable[[Any, Setting, float], Part] = import_module(f"{__name__}.{module}").lay
    return lay


def _columns(block: sheet.Block) -> object:
    return (block.style, block.bank) if isinstance(block, sheet.Listing) else type(block)
