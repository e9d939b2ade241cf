"""Tables, turned into the lines that say the same: headings, and words with their clues."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from wspdf.core.options import Options
from wspdf.words import columns, labels, splitting, vocabulary
from wspdf.words.blocks import COLUMN, Line, Row, Table
from wspdf.words.cleaning import tidy
from wspdf.words.columns import Plan
from wspdf.words.entries import check_count
from wspdf.words.notes import Notes

_MOST_TITLE_ROWS = 8
_NOT_TITLES = "--headings marked reads them as words."


def flatten(table: Table, options: Options, notes: Notes) -> list[Line]:
    check_area(table, notes)
    return list(_Reader(table, options, notes).lines(table.rows, table.headed, True))


def check_area(table: Table, notes: Notes) -> None:
    width = max((len(row.cells) for row in table.rows), default=0)
    check_count(len(table.rows) * width, notes.source)


def filled(row: Row) -> list[str]:
    return [text for cell in row.cells if (text := cell.strip())]


def shown(row: Row) -> str:
    return tidy(", ".join(filled(row)))


def _lines_of(number: int, text: str, cell: bool) -> Iterator[Line]:
    pieces = [piece.strip() for piece in text.split("\n") if piece.strip()]
    return (Line(number, piece, cell=cell and len(pieces) == 1) for piece in pieces)


def _names_columns(row: Row, first: bool) -> bool:
    """Whether this is a row such as ``Word, Clue``. Further down, only a plain case counts."""
    cells = filled(row)
    roles = [vocabulary.column_role(cell) for cell in cells]
    if len(cells) < 2 or not any(roles):
        return False
    if "word" in roles and "clue" in roles:
        return sum(map(bool, roles)) * 2 >= len(roles) or not splitting.starts_small(cells[0])
    if not first:
        return all(roles) and "word" in roles and not splitting.starts_small(cells[0])
    if all(roles):
        plain_words = set(roles) == {"word", "group"} and len(cells) > 2  # word, week, list
        telling = bool({"word", "clue", "language"} & set(roles)) and not plain_words
        return telling or not splitting.starts_small(cells[0])
    short = all(splitting.size(cell) <= 3 and not splitting.starts_small(cell) for cell in cells)
    return short and bool({"word", "clue"} & set(roles) or roles[0] == "group")


def _numbers_columns(row: Row) -> bool:
    """Whether this is a row such as ``Week 1, Week 2``."""
    cells = filled(row)
    if len(cells) < 2 or any("\n" in cell and cell.count("\n") > 1 for cell in cells):
        return False
    found = [each for cell in cells if (each := labels.numbered(cell))]
    if any(splitting.is_list(each.rest, 4) for each in found):
        return False
    alike = len({each.kind for each in found}) == 1 or all(each.sure for each in found)
    return len(found) > 1 and len(found) * 2 >= len(cells) and alike


class _Reader:
    def __init__(self, table: Table, options: Options, notes: Notes) -> None:
        self._separator = table.separator
        self._options = options
        self._notes = notes

    def lines(self, rows: list[Row], headed: bool, outer: bool) -> Iterator[Line]:
        rows = [row for row in rows if self._is_used(row)]
        wide = [i for i, row in enumerate(rows) if len(filled(row)) > 1]
        if not wide:
            yield from self._single_column(rows, outer)
            return
        starts = self._header_rows(rows, wide, headed, outer)
        bounds = [0, *starts, len(rows)]
        if starts and bounds[1] <= _MOST_TITLE_ROWS:
            yield from self._above_header(rows[: bounds[1]])
            bounds = bounds[1:]
        for start, end in pairwise(bounds):
            if start == end:
                continue
            if start not in starts:
                yield from self._body(None, rows[start:end])
            elif starts[start] and outer:
                yield from self._side_by_side(rows[start], rows[start + 1 : end])
            else:
                yield from self._body(rows[start], rows[start + 1 : end])

    def _is_used(self, row: Row) -> bool:
        cells = filled(row)
        if cells and cells[0].startswith("//"):
            self._notes.add("Comment, not used", row.number)
            return False
        return bool(cells)

    def _single_column(self, rows: list[Row], outer: bool) -> Iterator[Line]:
        for i, row in enumerate(rows):
            text = filled(row)[0]
            on_top = i == 0 or (i < 3 and row.number > rows[i - 1].number + 1)
            named = on_top and vocabulary.key(text) in vocabulary.WORDS and len(rows) > 1
            if named and self._options.headings == "auto":
                fix = "--headings marked reads it as a word."
                self._notes.add("Header row, not used", row.number, text, fix if outer else "")
            else:
                yield from _lines_of(row.number, text, False)

    def _header_rows(
        self, rows: list[Row], wide: list[int], headed: bool, outer: bool
    ) -> dict[int, bool]:
        """The index of each header row, and whether its cells are the titles of lists."""
        starts: dict[int, bool] = {}
        titled = False
        for i in wide:
            first = not starts and i == wide[0]
            if outer and _numbers_columns(rows[i]):
                starts[i] = titled = True
            elif not titled and _names_columns(rows[i], first and len(rows) > 1):
                starts[i] = False
        if titled:  # the last band of weeks may have only one
            after = range(min(starts) + 2, len(rows))
            lone = (i for i in after if len(filled(rows[i])) == 1)
            starts |= {i: True for i in lone if labels.is_heading(filled(rows[i])[0])}
            return dict(sorted(starts.items()))
        top = wide[0]
        if top in starts or top > _MOST_TITLE_ROWS or self._options.headings == "marked":
            return starts
        below = rows[top + 1 : min(starts, default=len(rows))]
        if starts and outer and not below:
            names = [vocabulary.column_role(cell) for cell in filled(rows[top + 1])]
            if names.count("word") == len(filled(rows[top])):  # titles over Word, Clue pairs
                return {top: True}
        elif not starts or min(starts) > _MOST_TITLE_ROWS:
            forced = (headed and top == 0) or self._options.headings == "first"
            if below and (forced or columns.stands_out(rows[top], below)):
                titles = outer and columns.are_lists(below) and self._options.split != "clues"
                if titles:
                    what = "The first row was taken as a title for each column"
                    self._notes.add(what, rows[top].number, shown(rows[top]), _NOT_TITLES)
                return {top: titles} | starts
        return starts

    def _above_header(self, rows: list[Row]) -> Iterator[Line]:
        """One row is the title, and the others are not part of the list."""
        texts = {r.number: tidy(filled(r)[0]).lstrip("# ") for r in rows if len(filled(r)) == 1}
        usable = [
            number
            for number, text in texts.items()
            if text and not labels.clutter(text) and not labels.is_remark(text)
            if not splitting.is_sentence(text) and not labels.is_date(text)
        ]
        title = next((n for n in usable if labels.is_heading(texts[n])), min(usable, default=0))
        for row in rows:
            if row.number == title:
                yield Line(title, texts[title], COLUMN - 1)
            else:
                self._notes.add("Above the table, not used", row.number, shown(row))

    def _side_by_side(self, header: Row, rows: list[Row]) -> Iterator[Line]:
        """Each titled column, with the untitled ones after it, is a table of its own."""
        width = max(len(row.cells) for row in [header, *rows])
        edges = [i for i, cell in enumerate(header.cells) if cell.strip()]
        for start, end in pairwise([0, *edges, width]):
            title = tidy(header.at(start))
            strip = [Row(row.number, row.cells[start:end]) for row in rows]
            cells = [cell for row in strip for cell in filled(row)]
            role = vocabulary.column_role(title)
            if start == end or not (title or cells):
                continue
            if not title or (start == edges[0] and role and columns.is_numbering(cells)):
                self._notes.add("Column not used", header.number, title or tidy(cells[0]))
            elif role == "other" and _numbers_columns(header):
                self._notes.add("Column not used", header.number, title)
            else:
                yield Line(header.number, title, COLUMN)
                yield from self.lines(strip, False, False)

    def _body(self, header: Row | None, rows: list[Row]) -> Iterator[Line]:
        if header is not None:
            self._notes.add("Header row, not used", header.number, shown(header))
        elif self._options.split == "lines" and self._separator in (",", ";"):
            for row in rows:
                yield Line(row.number, tidy(self._separator.join(row.cells)).strip(",; "))
            return
        if self._separator in (",", ";"):
            rows = [self._mended(row, header) for row in rows]
        plan = columns.plan(header, rows, self._options, self._notes)
        if plan.group is None:
            for row in rows:
                yield from self._row(row, plan, header is not None)
            return
        groups: dict[str, list[Row]] = {}
        title = ""
        for row in rows:
            title = self._group_title(row, plan, header) or title
            groups.setdefault(title, []).append(row)
        for title, members in groups.items():
            if title:
                yield Line(members[0].number, title, COLUMN)
            for row in members:
                yield from self._row(row, plan, True)

    def _mended(self, row: Row, header: Row | None) -> Row:
        """Join up a clue whose commas were not quoted: ``magma,Melted rock, still hot``."""
        cells = list(row.cells)
        if header is not None:
            last = max(i for i, cell in enumerate(header.cells) if cell.strip())
            if vocabulary.column_role(header.cells[last]) == "clue" and len(cells) > last + 1:
                rest = self._separator.join(cells[last:]).rstrip(self._separator + " ")
                cells[last:] = [rest]
        elif len(cells) > 2 and splitting.size(cells[1]) > 1:
            tight = not cells[1].startswith(" ") or splitting.size(cells[1]) > 2
            if tight and all(cell.startswith(" ") for cell in cells[2:]) and len(cells) < 6:
                cells[1:] = [self._separator.join(cells[1:])]
        return Row(row.number, tuple(cells))

    def _group_title(self, row: Row, plan: Plan, header: Row | None) -> str:
        names = []
        for column in plan.group or ():
            text = tidy(row.at(column))
            if header is not None and re.fullmatch(r"\d+[a-z]?|[A-Z]", text):
                text = f"{header.at(column).split()[0].strip('#.:').capitalize()} {text}"
            names.append(text)
        return ", ".join(filter(None, names))

    def _row(self, row: Row, plan: Plan, named: bool) -> Iterable[Line]:
        cells = filled(row)
        if len(cells) == 1 and plan.group is None:
            in_place = any(row.at(word).strip() for word, _ in plan.pairs)
            if in_place or labels.numbered(cells[0]) or row.cells[0].strip():
                return _lines_of(row.number, cells[0], named and in_place and not plan.has_clues)
        found: list[Line] = []
        for word, clue in plan.pairs:
            text = row.at(word).strip()
            hint = tidy(row.at(clue)) if clue is not None else ""
            if text and hint:
                found.append(Line(row.number, tidy(text), clue=hint, cell=True))
            elif text:
                found += _lines_of(row.number, text, True)
            elif hint:
                self._notes.add("Clue with no word, not used", row.number, hint)
        if not found and not any(row.at(c).strip() for _, c in plan.pairs if c is not None):
            self._notes.add("Row with no word, not used", row.number, shown(row))
        return found
