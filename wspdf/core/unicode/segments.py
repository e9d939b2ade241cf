"""Where text may be cut: between the letters that a reader sees, and at the end of a line."""

import unicodedata
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import Any

from wspdf.core.patterns import lazy

_SIMPLE = lazy("[ -\u02ff\u0370-\u0482\u048a-\u052f\u2010-\u2027\u2190-\u2199]*")
"""Text in which each character is a grapheme."""
_AFTER_SPACE_OR_HYPHEN = lazy(r"(?<=[ \u200b])(?! )|(?<=[^\W\d]-)(?=\w)")
_UNSPACED = lazy("[\u0e01-\u0e4e\u2e80-\u9fff\uff00-\uffef]")
_WIDE = lazy("[\u2e80-\u9fff\uff00-\uffef]")
_THAI = lazy("[\u0e01-\u0e4e]+")


def graphemes(text: str) -> list[str]:
    text = unicodedata.normalize("NFC", text)
    if (text.isascii() and text.isprintable()) or _SIMPLE.fullmatch(text):
        return list(text)
    return list(_clusters(text))


@lru_cache(maxsize=8192)
def _clusters(text: str) -> tuple[str, ...]:
    import grapheme

    return tuple(grapheme.graphemes(text))


def line_pieces(text: str) -> list[str]:
    """The text, cut wherever a line may end. A space stays with the piece before it."""
    pieces: list[str] = _AFTER_SPACE_OR_HYPHEN.split(text)
    if text.isascii() or not _UNSPACED.search(text):
        return pieces
    return [part for piece in pieces for part in _unspaced_pieces(piece)]


@lru_cache(maxsize=2048)
def _unspaced_pieces(text: str) -> tuple[str, ...]:
    between_letters = set(accumulate(map(len, _clusters(text))))
    cuts = {at for at in range(1, len(text)) if _may_part(text[at - 1], text[at])}
    for run in _THAI.finditer(text):
        cuts.update(run.start() + at for at in accumulate(map(len, _thai().parse(run[0])[:-1])))
    ends = sorted({0, len(text), *(cuts & between_letters)})
    return tuple(text[start:end] for start, end in pairwise(ends))


def _may_part(before: str, after: str) -> bool:
    """Chinese and Japanese break anywhere, but punctuation and small kana keep to their words."""
    opens = unicodedata.category(before) in ("Ps", "Pi", "Zs")
    follows = unicodedata.category(after) in ("Pe", "Pf", "Po", "Lm", "Zs")
    small = "LETTER SMALL" in unicodedata.name(after, "")
    return bool(_WIDE.search(before + after)) and not (opens or follows or small)


@cache
def _thai() -> Any:
    """Thai has no spaces between words, and no rule finds them."""
    import budoux

    return budoux.load_default_thai_parser()
