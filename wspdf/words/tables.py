"""Tables, turned into the lines that say the same: headings, and words with their clues."""

import re
from collections.abc import Iterator
from itertools import pairwise, product
from statistics import fmean

from wspdf.core.options import Options
from wspdf.core.patterns import lazy
from wspdf.words import chooser, columns, labels, vocabulary
from wspdf.words.blocks import COLUMN, Line, Row, Table
from wspdf.words.cleaning import EMOJI, tidy
from wspdf.words.columns import Band
from wspdf.words.entries import check_area
from wspdf.words.layouts import Plan, named_columns, share, titled_columns
from wspdf.words.notes import MERGE, NO_TITLES, Notes, by_columns
from wspdf.words.splitting import size, starts_capital, starts_small

_MOST_TITLE_ROWS = 8
_PLACEHOLDER = lazy(r"(?:unnamed:|column|field|col|spalte|colonne|columna|table) ?\d+", re.I)


def flatten(table: Table, options: Options, notes: Notes) -> list[Line]:
    check_area(table, notes.source)
    reader = _Reader(table.separator, options, notes)
    return list(reader.lines(table.rows, table.headed, COLUMN))


def _lines_of(number: int, text: str, cell: bool) -> list[Line]:
    pieces = [piece.strip() for piece in text.split("\n") if piece.strip()]
    return [Line(number, piece, cell=cell and len(pieces) == 1) for piece in pieces]


def _stands_out(row: Row, below: list[Row]) -> bool:
    """Whether a row of unknown names looks like a header above these rows."""
    under = columns.cells_by_column(below)
    named = {i: text for i, cell in enumerate(row.cells) if (text := cell.strip()) and i in under}
    texts, kinds = list(named.values()), {i: columns.kind_of(under[i]) for i in named}
    if set(kinds.values()) == {"text"} and (
        all(map(labels.is_date, texts)) or columns.is_numbering(texts)
    ):
        return True
    if (
        len(below) < 2
        or not named
        or any(size(t) > 3 or "\n" in t or labels.numbered(t) for t in texts)
    ):
        return False
    if any(kinds[i] in ("numbering", "number") and text.isalpha() for i, text in named.items()):
        return True
    if (
        share(size(text) == 1 and labels.is_sound(text, under[i]) for i, text in named.items())
        > 0.6
    ):
        return True
    if any(size(text) == 1 and min(map(size, under[i])) > 3 for i, text in named.items()):
        return len(below) > 3 or not starts_small(texts[0])
    small = [share(map(starts_small, under[i])) for i in named]
    shouts = all(map(str.isupper, texts)) and not any(c.isupper() for i in named for c in under[i])
    brief = all(
        (text.istitle() or size(text) == 1) and size(text) < columns.length(under[i]) / 2 + 1
        for i, text in named.items()
    )
    return all(map(starts_capital, texts)) and (
        shouts
        or fmean(small) >= 0.7
        or (
            brief
            and max(small) >= 0.9
            and min(small) < 0.1
            and columns.length(max(under.values(), key=columns.length)) > 2
        )
    )


class _Reader:
    """``level`` is that of the titles of columns. It is deeper inside a titled column."""

    def __init__(self, separator: str, options: Options, notes: Notes) -> None:
        self._separator, self._options, self._notes = separator, options, notes

    def lines(self, rows: list[Row], headed: bool, level: int) -> Iterator[Line]:
        rows = [row for i, row in enumerate(rows) if self._is_used(row, i)]
        wide = [i for i, row in enumerate(rows) if len(row.filled) > 1]
        if not wide:
            yield from self._single_column(rows)
            return
        starts = self._headers(rows, wide, headed, level)
        top = starts[0] if starts else len(rows)
        if starts and top <= _MOST_TITLE_ROWS:
            yield from self._above_header(rows[:top])
        else:
            yield from self._band(None, rows[:top], level)
        for start, end in pairwise([*starts, len(rows)]):
            yield from self._band(rows[start], rows[start + 1 : end], level)

    def _is_used(self, row: Row, index: int) -> bool:
        cells = row.filled
        if cells and cells[0].startswith("//"):
            self._notes.harmless("Comment", row.number, row.shown)
        elif cells and index < 2 and all(map(_PLACEHOLDER.fullmatch, cells)):
            self._notes.harmless("Header row", row.number, row.shown)
        else:
            return bool(cells)
        return False

    def _single_column(self, rows: list[Row]) -> Iterator[Line]:
        for i, row in enumerate(rows):
            text = row.filled[0]
            on_top = i == 0 or (i < 3 and row.number > rows[i - 1].number + 1)
            named = (
                on_top
                and len(rows) > 1
                and vocabulary.key(text) in vocabulary.WORDS | {"term", "terms"}
            )
            if named and self._options.headings != "marked":
                self._notes.harmless("Header row", row.number, text, NO_TITLES)
            else:
                yield from _lines_of(row.number, text, False)

    def _headers(self, rows: list[Row], wide: list[int], headed: bool, level: int) -> list[int]:
        top = wide[0]
        titles = [i for i in wide if level <= COLUMN + 1 and titled_columns.is_header(rows[i])]
        if titles:  # the last band of weeks may have only one
            titles = [i for i in titles if i - 1 not in titles]
            lone = (i for i in range(titles[0] + 2, len(rows)) if len(rows[i].filled) == 1)
            return sorted({*titles, *(i for i in lone if labels.is_heading(rows[i].filled[0]))})
        early = wide[:3] if len(rows[top].filled) < len(rows[wide[-1]].filled) else [top]
        named = [
            i for i in wide if named_columns.is_header(rows[i], i in early and i + 1 < len(rows))
        ]
        named = [i for i in named if i - 1 not in named]
        if top in named or top > _MOST_TITLE_ROWS or self._options.headings == "marked":
            return named
        if named and named[0] <= _MOST_TITLE_ROWS:
            over = titled_columns.plan(Band(rows[top], rows[top + 1 :], {})).fit > 1
            return [top] if over and level == COLUMN else named
        below = rows[top + 1 : min(named, default=len(rows))]
        forced = (headed and top == 0) or self._options.headings == "first"
        return [top, *named] if below and (forced or _stands_out(rows[top], below)) else named

    def _above_header(self, rows: list[Row]) -> Iterator[Line]:
        """One row is the title, and the others are not part of the list."""
        texts = {r.number: tidy(r.filled[0]).lstrip("# ") for r in rows if len(r.filled) == 1}
        usable = [number for number, text in texts.items() if labels.may_be_title(text)]
        title = next((n for n in usable if labels.is_heading(texts[n])), min(usable, default=0))
        for row in rows:
            if row.number == title:
                yield Line(title, texts[title], COLUMN - 1, rule="a row above the header")
            else:
                self._notes.add("Above the table, not used", row.number, row.shown)

    def _band(self, header: Row | None, rows: list[Row], level: int) -> Iterator[Line]:
        if self._separator in (",", ";"):
            if header is None and self._options.split == "lines":
                yield from (
                    Line(r.number, tidy(self._separator.join(r.cells)).strip(",; ")) for r in rows
                )
                return
            rows = [self._mended(row, header) for row in rows]
        band = Band(header, rows, columns.cells_by_column(rows))
        plan = chooser.plan(band, self._options, self._notes)
        if header and plan.rule == titled_columns.RULE:
            yield from self._side_by_side(header, rows, level)
            return
        if header:
            self._notes.harmless("Header row", header.number, header.shown)
        picture = next(iter(band.holding("picture")), None)
        self._report(band, plan, picture)
        for title, members in self._grouped(band, plan).items():
            if title:
                yield Line(members[0].number, title, COLUMN, rule="a column that names lists")
            for row in members:
                yield from self._row(row, band, plan, picture)

    def _side_by_side(self, header: Row, rows: list[Row], level: int) -> Iterator[Line]:
        """Each titled column, with the untitled ones after it, is a table of its own."""
        if len(rows) > 2 and share(map(labels.is_focus, rows[0].filled)) >= 0.5:
            self._notes.add("Description, not used", rows[0].number, rows[0].shown)
            rows = rows[1:]
        width = max(len(row.cells) for row in [header, *rows])
        edges = [i for i, cell in enumerate(header.cells) if cell.strip()]
        for start, end in pairwise([0, *edges, width]):
            title = tidy(header.at(start)) if start < end else ""
            strip = [Row(row.number, row.cells[start:end]) for row in rows]
            cells = [cell for row in strip for cell in row.filled]
            role = vocabulary.column_role(title)
            if title and role != "other" and not (role and columns.is_numbering(cells)):
                yield Line(header.number, title, level, rule=titled_columns.RULE)
                yield from self.lines(strip, False, level + 1)
            elif title or cells:
                self._notes.add("Column not used", header.number, title or tidy(cells[0]))
                for row in strip:
                    self._notes.enter(
                        row.number, row.shown or "-", "skipped", "in an unused column"
                    )

    def _mended(self, row: Row, header: Row | None) -> Row:
        """Join up a clue whose commas were not quoted: ``magma,Melted rock, still hot``."""
        cells = list(row.cells)
        if header is not None:
            last = max(i for i, cell in enumerate(header.cells) if cell.strip())
            if len(cells) > last + 1 and vocabulary.column_role(header.cells[last]) in (
                "clue",
                "language",
                "example",
            ):
                cells[last:] = [self._separator.join(cells[last:]).rstrip(self._separator + " ")]
        elif 2 < len(cells) < 8 and all(cell.startswith(" ") for cell in cells[2:]):
            tight = not cells[1].startswith(" ") or size(cells[1]) > 2
            cells[1:] = [self._separator.join(cells[1:])] if tight else cells[1:]
        return row if len(cells) == len(row.cells) else Row(row.number, tuple(cells))

    def _report(self, band: Band, plan: Plan, picture: int | None) -> None:
        """Name the columns that are not used, and offer the other ways to use them."""
        used = {picture, *plan.groups, *(column for pair in plan.pairs for column in pair)}
        header = band.header or Row(0, ())
        word, clue = plan.pairs[0] if len(plan.pairs) == 1 else (None, None)
        if word is not None and clue is not None and not self._options.columns:
            swap = by_columns("Swap the words and clues", clue, word)
            self._notes.offered[swap] = None
            if clue < word and plan.fit < 1:
                self._notes.guess(
                    "The clues were taken to come first", band.rows[0].number, fix=swap
                )
        for row, column in product(band.rows, plan.groups):
            if row.at(column).strip():
                self._notes.enter(
                    row.number, tidy(row.at(column)), "title", "a column that names lists"
                )
        for column in sorted(band.cells.keys() - used):
            cells, name = band.cells[column], tidy(header.at(column))
            rows = [row for row in band.rows if row.at(column).strip() and len(row.filled) > 1]
            if name or (rows and not columns.is_numbering(cells)):
                other = word is not None and columns.kind_of(cells) == "text"
                fix = (
                    by_columns(f"Take the clues from column {column + 1}", word or 0, column)
                    if other
                    else ""
                )
                line = header.number if name else rows[0].number
                self._notes.add(
                    "Column not used" if name else "Column not used, starting",
                    line,
                    name or tidy(cells[0]),
                    fix,
                )
            for row in rows:
                self._notes.enter(
                    row.number, tidy(row.at(column)), "skipped", "in an unused column"
                )

    def _grouped(self, band: Band, plan: Plan) -> dict[str, list[Row]]:
        if not plan.groups:
            return {"": band.rows}
        groups: dict[str, list[Row]] = {}
        title = ""
        for row in band.rows:
            names = [
                _group_name(tidy(row.at(i)), band.header.at(i) if band.header else "")
                for i in plan.groups
            ]
            title = ", ".join(filter(None, names)) or title
            groups.setdefault(title, []).append(row)
        if len(groups) > 1:
            self._notes.guess(
                "Split into lists by a column", band.rows[0].number, next(iter(groups)), MERGE
            )
        return groups

    def _row(self, row: Row, band: Band, plan: Plan, picture: int | None) -> list[Line]:
        cells = row.filled
        if len(cells) == 1 and not plan.groups:
            in_place = any(row.at(word).strip() for word, _ in plan.pairs)
            plain = in_place and band.header is not None and plan.pairs[0][1] is None
            if (
                in_place
                or not any(c is not None and row.at(c).strip() for _, c in plan.pairs)
                or row.at(0).strip()
            ):
                return _lines_of(row.number, cells[0], plain)
        emoji = EMOJI.search(row.at(picture)) if picture is not None else None
        found: list[Line] = []
        for word, clue in plan.pairs:
            text, hint = row.at(word).strip(), tidy(row.at(clue)) if clue is not None else ""
            if text and (hint or emoji):
                found.append(
                    Line(
                        row.number,
                        tidy(text),
                        clue=hint or None,
                        picture=emoji[0] if emoji else None,
                        rule=plan.rule,
                    )
                )
            elif text:
                found += _lines_of(row.number, text, True)
            elif hint:
                self._notes.add("Clue with no word, not used", row.number, hint)
        return found


def _group_name(text: str, header: str) -> str:
    """The 3 under "Week" is "Week 3"."""
    if header.strip() and re.fullmatch(r"\d+[a-z]?|[A-Z]", text):
        return f"{re.split('[ _]', header.strip())[0].strip('#.:').capitalize()} {text}"
    return text
