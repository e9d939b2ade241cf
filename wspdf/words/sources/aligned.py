"""Lines that tabs, wide gaps or one repeated sign divide into columns, gathered as tables."""

from collections import Counter

from wspdf.core.patterns import lazy
from wspdf.words import markers, splitting
from wspdf.words.blocks import Block, Line, Row, Table

_SIGNS = ("|", ";", "::", " - ", " – ", " — ", ",")
_WIDE_GAP = lazy(r"(?<=[^\s.:;,!?)])(?<! [-–—=]) {2,}(?![-–—=:(] ?)(?=\S)")


def at_signs(found: list[Block]) -> list[Block]:
    """With tabs for a sign that makes three columns or more of most lines, or sets off a count."""
    texts = [
        b.text for b in found[:300] if isinstance(b, Line) and not b.level and b.text[0] != "#"
    ]
    for sign in _SIGNS if texts[1:] else ():
        count, lines = Counter(text.count(sign) for text in texts).most_common(1)[0]
        counted = sum(text.rpartition(sign)[2].strip().isdigit() for text in texts) * 2 > lines
        tight = sign != "," or sum(", " in text for text in texts) * 2 < lines
        if count > 1 - counted and tight and lines >= len(texts) * 0.7:
            return [_tabbed(b, sign, count) if isinstance(b, Line) else b for b in found]
    return found


def _tabbed(line: Line, sign: str, count: int) -> Line:
    fits = line.text.count(sign) == count and not _is_labelled(line.text.split(sign))
    return line._replace(text=line.text.replace(sign, "\t")) if fits else line


def _is_labelled(cells: list[str]) -> bool:
    """``sh: ship|shop|fish`` is a label and its words, and no row of a table."""
    return len(cells) > 2 and ": " in cells[0] and max(map(splitting.size, cells[1:])) < 3


def tables(found: list[Block]) -> list[Block]:
    """The same blocks, with each run of lines that tabs or wide gaps divide made a table."""
    texts = [block.text for block in found if isinstance(block, Line)]
    gapped = sum("  " in text and bool(_WIDE_GAP.search(text)) for text in texts)
    least = 2 if gapped > 1 and gapped * 2 >= len(texts) else 3
    result: list[Block] = []
    run: list[Line] = []
    for block in found:
        if isinstance(block, Line) and not block.level:
            if "  " in block.text:
                block = block._replace(text=_with_tabs(block.text, least))
            if "\t" in block.text and _is_row(block, run):
                run.append(block)
                continue
        result += [*_table(run), block]
        run = []
    return result + _table(run)


def _is_row(line: Line, run: list[Line]) -> bool:
    if "\t" in markers.without_marker(line.text.strip()):
        return not _is_labelled(line.text.split("\t"))
    follows = bool(run) and line.number == run[-1].number + 1
    return follows and markers.without_marker(line.text) == line.text


def _table(run: list[Line]) -> list[Block]:
    rows = [Row(line.number, tuple(line.text.split("\t"))) for line in run]
    sizes = [len(row.filled) for row in rows]
    if sizes.count(2) > len(rows) * 0.7 and max(sizes[:1], default=0) < 3:  # tabs that only line up
        rows = [Row(row.number, tuple(row.filled)) if row.filled[1:] else row for row in rows]
    return [Table(rows, separator="\t")] if rows[1:] else list(run)


def _with_tabs(text: str, least: int) -> str:
    """Gaps of ``least`` spaces divide a line. So do double spaces, where they are its habit."""
    pieces = _WIDE_GAP.split(text)
    if len(pieces) > 2 and sum(map(splitting.size, pieces)) < 2 * len(pieces) - 1:
        return "\t".join(pieces)
    return _WIDE_GAP.sub(lambda gap: "\t" if len(gap[0]) >= least else " ", text)
