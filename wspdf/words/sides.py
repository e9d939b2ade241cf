"""Which side of a pair is the word, decided for all the pairs that one rule has read."""

from wspdf.core.options import Options
from wspdf.words import chooser, columns, vocabulary
from wspdf.words.blocks import Line, Row
from wspdf.words.cleaning import EMOJI
from wspdf.words.layouts import share
from wspdf.words.notes import NO_TITLES, SWAP, Notes, by_columns
from wspdf.words.splitting import size


def orient(before: list[Line], lines: list[Line], options: Options, notes: Notes) -> list[Line]:
    """``lines`` is what a layout made of ``before``, with each pair in the order written."""
    known = {id(line) for line in before}
    found = [line for line in lines if line.clue and id(line) not in known]
    if not found:
        return lines
    top = found[0]
    header = Row(top.number, (top.text, top.clue or "")) if _is_header(found, options) else None
    pairs = found[bool(header) :]
    if options.columns:
        order = chooser.named(options.columns, header, 2, notes)
    else:
        order = [1, 0] if options.split != "clues" and _is_backwards(header, pairs) else [0, 1]
        other = by_columns(SWAP, *order[::-1])
        notes.offered[other] = None
        if order[0] and not header and top.text[-1] not in "?？":
            notes.guess("Taken as a clue and then its word", top.number, top.text, other)
    if header:
        notes.harmless("Header row", header.number, header.shown, NO_TITLES)
    turned = {id(line): _turned(line, order, notes) for line in pairs}
    return [turned.get(id(line), line) for line in lines if not (header and line is top)]


def _is_header(found: list[Line], options: Options) -> bool:
    sides = found[0].text, found[0].clue or ""
    if options.headings == "marked" or len(found) < 2 or found[0].listed:
        return False
    plain = all(size(side) < 3 and side.split()[0].lower() not in ("a", "an") for side in sides)
    roles = set(map(vocabulary.column_role, sides))
    named = roles <= {"word", "clue", "language", "example"}
    return plain and named and (len(roles) > 1 or "language" in roles)


def _is_backwards(header: Row | None, pairs: list[Line]) -> bool:
    left, right = [line.text for line in pairs], [line.clue or "" for line in pairs]
    if header and vocabulary.column_role(header.cells[0]) == "clue":
        return not columns.is_longer(right, left)
    for side in (left, right):
        if share(not text.isascii() and EMOJI.fullmatch(text) for text in side) > 0.5:
            return side is left
    asks = [share(text[-1] in "?？" for text in side) > 0.5 for side in (left, right)]
    shouted = share(map(str.isupper, right)) > 0.9 > share(map(str.isupper, left)) + 0.5
    sizes = zip((size(text.partition(",")[0]) for text in left), map(size, right), strict=True)
    longer = share(a - 1 > b <= 3 for a, b in sizes) >= (0.4 if shouted else 0.7)
    return asks == [True, False] or (len(pairs) > 1 and longer)


def _turned(line: Line, order: list[int], notes: Notes) -> Line:
    if order == [0, 1]:
        return line
    sides = line.text, line.clue or ""
    if len(order) == 1:
        notes.harmless("The other side of the line", line.number, sides[1 - order[0]])
    return line._replace(text=sides[order[0]], clue=sides[order[1]] if order[1:] else None)
