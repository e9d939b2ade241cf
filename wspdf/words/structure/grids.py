"""A puzzle's grid of letters, saved in one file with its words."""

from itertools import groupby

from wspdf.core.patterns import lazy
from wspdf.words.blocks import Block, Line, Row, Table
from wspdf.words.layouts import share
from wspdf.words.notes import Notes

_ROW = lazy(r"\S(?:[ \t,;|]+\S){3,}|(?=.*[.*#-].*[.*#-])[\w.*#-]{5,60}")
_SIZE = lazy(r"\d\d? ?[ x×,] ?\d\d?")


def skip(blocks: list[Block], notes: Notes) -> list[Block]:
    each = [item for b in blocks[:300] for item in (b.rows[:300] if isinstance(b, Table) else [b])]
    texts = [x.shown if isinstance(x, Row) else x.text.strip()[:200] for x in each]
    found: set[int] = set()
    for _, group in groupby(range(len(each)), lambda i: (len(texts[i]), _is_row(texts[i]))):
        run = list(group)
        if 3 < len(run) < len(each) and _is_grid(texts[run[0] : run[-1] + 1], texts):
            found.update(run)
    counts = texts[3:] and (texts[0] == str(len(each) - 1) or _SIZE.fullmatch(texts[0]))
    if counts and not texts[1][:1].isdigit():
        found.add(0)
    for i in sorted(found):
        what = "A count or size" if counts and not i else "Grid of letters"
        notes.add(f"{what}, not used", each[i].number, texts[i])
    gone = {id(each[i]) for i in found}
    return [
        b if isinstance(b, Line) else b._replace(rows=[r for r in b.rows if id(r) not in gone])
        for b in blocks
        if id(b) not in gone
    ]


def _is_row(text: str) -> bool:
    return not text.isalpha() and bool(_ROW.fullmatch(text))


def _is_grid(rows: list[str], texts: list[str]) -> bool:
    """Words of one length look like a grid too, but other words are not hidden among them."""
    if _is_row(rows[0]):
        return True
    if len(rows) < 8 or len(rows[0]) < 8 or not all(map(str.isalpha, rows)):
        return False
    across = " ".join([*rows, *map("".join, zip(*rows, strict=True))]).lower()
    words = [word for word in " ".join(texts).lower().split() if 3 < len(word) != len(rows[0])]
    return share(word in across or word[::-1] in across for word in words) > 0.25
