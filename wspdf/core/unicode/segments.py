"""Where text may be cut: between the letters that a reader sees, and at the end of a line."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import Any

from wspdf.core.patterns import lazy

_SIMPLE = lazy("[ -\u02ff\u0370-\u0482\u048a-\u052f\u2010-\u2027\u2190-\u2199]*")
"""Text in which each character is a grapheme."""
_UNSPACED = lazy("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\u9fff\uff00-\uffef]")
_THAI = lazy("[\u0e01-\u0e4e]+")


def graphemes(text: str) -> list[str]:
    text = unicodedata.normalize("NFC", text)
    if (text.isascii() and text.isprintable()) or _SIMPLE.fullmatch(text):
        return list(text)
    return list(_clusters(text))


@lru_cache(maxsize=8192)
def _clusters(text: str) -> tuple[str, ...]:
    from uniseg.graphemecluster import grapheme_clusters

    return tuple(grapheme_clusters(text))


def line_pieces(text: str) -> list[str]:
    """The text, cut wherever a line may end. A space stays with the piece before it."""
    if text.isascii() or not _UNSPACED.search(text):
        return re.split(r"(?<= )(?! )|(?<=[^\W\d]-)(?=\w)", text)
    return list(_unspaced_pieces(text))


@lru_cache(maxsize=2048)
def _unspaced_pieces(text: str) -> tuple[str, ...]:
    from uniseg.linebreak import line_break_boundaries

    cuts = {0, len(text), *line_break_boundaries(text)}
    for run in _THAI.finditer(text):
        between_letters = set(accumulate(map(len, _clusters(run[0]))))
        between_words = set(accumulate(map(len, _thai().parse(run[0])[:-1])))
        cuts.update(run.start() + at for at in between_words & between_letters)
    return tuple(text[start:end] for start, end in pairwise(sorted(cuts)))


@cache
def _thai() -> Any:
    """Thai has no spaces between words, and no rule finds them."""
    import budoux

    return budoux.load_default_thai_parser()
