"""Tables, turned into the lines that say the same: headings, and words with their clues."""

import re
from collections.abc import Iterator
from itertools import pairwise

from wspdf.core import progress
from wspdf.core.options import Options
from wspdf.core.patterns import lazy
from wspdf.words import chooser, labels, vocabulary
from wspdf.words.blocks import COLUMN, FURTHER, GUESSED, Line, Row, Table
from wspdf.words.cleaning import EMOJI, tidy
from wspdf.words.entries import check_count
from wspdf.words.layouts import Plan, named_columns, share, titled_columns
from wspdf.words.notes import MERGE, NO_TITLES, SWAP, TITLE, Notes, by_columns
from wspdf.words.splitting import size
from wspdf.words.tables import columns, headers
from wspdf.words.tables.columns import Band

_PLACEHOLDER = lazy(r"(?:unnamed:|column|field|col|spalte|colonne|columna|table) ?\d+", re.I)
_FURTHER = lazy(r"(?<=\))\s*\n|\n\s*(?=[^a-zß-ÿа-я\s])")  # another form of the word, or an example
_DASH = lazy(r"^ *[-–—=:] +")
_UNUSED = "skipped", "in a column that is not used"


class Reader:
    """For the tables of one part. ``level`` is that of column titles, and deeper inside one."""

    def __init__(self, options: Options, notes: Notes) -> None:
        self._options, self._notes = options, notes
        self._separator = self._last_rule = ""

    def flatten(self, table: Table) -> list[Line]:
        width = max((len(row.cells) for row in table.rows), default=0)
        check_count(len(table.rows) * width, self._notes.source)
        self._separator = table.separator
        return list(self._lines(table.rows, COLUMN))

    def _lines(self, rows: list[Row], level: int) -> Iterator[Line]:
        rows = [used for i, row in enumerate(rows) if (used := self._used(row, i)).filled]
        if share(_is_labelled(row.filled) for row in rows[:99] if row.filled[1:]) > 0.5:
            rows = [Row(row.number, (row.shown,)) for row in rows]
        wide = [i for i, row in enumerate(rows) if row.filled[1:]]
        if not wide:
            yield from self._single_column(rows)
            return
        if edges := headers.strips(rows):
            for start, end in pairwise([*edges, None]):
                yield from self._lines([row.cut(start, end) for row in rows], level)
            return
        told = {"first": True, "marked": False}.get(self._options.headings)
        starts = headers.find(rows, wide, told)
        top = starts[0] if starts else len(rows)
        if starts and top <= headers.MOST_TITLE_ROWS:
            yield from self._above_header(rows[:top])
        else:
            yield from self._band(None, rows[:top], level)
        for start, end in pairwise([*starts, len(rows)]):
            yield from self._band(rows[start], rows[start + 1 : end], level)

    def _used(self, row: Row, index: int) -> Row:
        """Without a comment, or the names that a program gives to columns that have none."""
        if "".join(row.cells).lstrip().startswith("//"):
            self._notes.harmless("Comment", row.number, row.shown)
            return row.cut(0, 0)
        if (
            index > 2
            and "Total" in row.at(0) + row.at(1)
            and re.fullmatch(r"Totals?:?, \d+", row.shown)
        ):
            self._notes.harmless("Total", row.number, row.shown)
            return row.cut(0, 0)
        made_up = [cell for cell in row.filled if _PLACEHOLDER.fullmatch(cell)] if index < 2 else []
        if not made_up or len(made_up) * 2 < len(row.filled):
            return row
        self._notes.harmless("Header row", row.number, ", ".join(made_up))
        return row._replace(cells=tuple(cell * (cell.strip() not in made_up) for cell in row.cells))

    def _single_column(self, rows: list[Row]) -> Iterator[Line]:
        for i, row in enumerate(rows):
            text = row.filled[0]
            on_top = i == 0 or (i < 3 and row.number > rows[i - 1].number + 1)
            named = on_top and rows[1:] and vocabulary.key(text) in vocabulary.LONE_HEADERS
            if named and self._options.headings != "marked":
                self._notes.harmless("Header row", row.number, text, NO_TITLES)
            else:
                yield from _lines_of(row, text, False)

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
                for row in rows:
                    yield Line(row.number, tidy(self._separator.join(row.cells)).strip(",; "))
                return
            rows = [_mended(row, header, self._separator) for row in rows]
        rows = _without_dashes(rows)
        band = _with_articles(Band.of(header, rows))
        plan = chooser.plan(band, self._last_rule, self._options, self._notes)
        widths = [len(row.cells) for row in rows]
        ragged = self._separator == "," and not header and widths.count(2) * 3 > len(rows)
        if ragged and plan.pairs == ((0, 1),):  # ally,friend,partner
            rows = [_joined_from(1, row, ",") for row in rows]
            band = Band.of(None, rows)
        self._last_rule = plan.rule
        if header and plan.rule == titled_columns.RULE:
            yield from self._side_by_side(header, rows, level)
            return
        if header and named_columns.is_header(header, first=True):
            self._notes.harmless("Header row", header.number, header.shown)
        elif header:
            self._notes.add("Taken as a header row", header.number, header.shown, NO_TITLES)
        elif len(plan.pairs) > 1 and rows[2:] and all(map(str.istitle, rows[0].filled)):
            self._notes.guess("The first row was taken as words", rows[0].number, fix=TITLE)
        picture = next(iter(band.holding("picture")), None)
        self._report(band, plan, picture)
        light = share(row.bold for row in rows) < 0.4
        for title, members in self._grouped(band, plan).items():
            if title:
                yield Line(members[0].number, title, COLUMN, rule="a column that names lists")
            for row in members:
                progress.tick()
                if light and row.bold and len(row.filled) == 1 and len(band.cells) > 1:
                    yield Line(
                        row.number, row.shown, GUESSED, bold=True, rule="a bold row of one cell"
                    )
                    continue
                yield from _entries(row, plan, picture, header is not None)

    def _side_by_side(self, header: Row, rows: list[Row], level: int) -> Iterator[Line]:
        """Each titled column, with the untitled ones after it, is a table of its own."""
        if len(rows) > 2 and share(map(labels.is_focus, rows[0].filled)) >= 0.5:
            self._notes.add("Description, not used", rows[0].number, rows[0].shown)
            rows = rows[1:]
        width = max(len(row.cells) for row in [header, *rows])
        edges = [i for i, cell in enumerate(header.cells) if cell.strip()]
        for start, end in pairwise([0, *edges, width]):
            title = tidy(header.at(start)) if start < end else ""
            strip = [row.cut(start, end) for row in rows]
            cells = [cell for row in strip for cell in row.filled]
            role = vocabulary.column_role(title)
            if title and role != "other" and not (role and columns.is_numbering(cells)):
                yield Line(header.number, title, min(level, COLUMN + 9), rule=titled_columns.RULE)
                yield from self._lines(strip, level + 1)
            elif title or cells:
                self._notes.add("Column not used", header.number, title or tidy(cells[0]))
                for row in strip:
                    self._notes.enter(row.number, row.shown, *_UNUSED)

    def _report(self, band: Band, plan: Plan, picture: int | None) -> None:
        """Name the columns that are not used, and offer the other ways to use them."""
        notes, (word, clue) = self._notes, plan.pairs[0] if plan.pairs else (0, None)
        if clue is not None and len(plan.pairs) == 1:
            notes.offered[swap := by_columns(SWAP, clue, word)] = None
            if clue < word and plan.fit < 1:
                notes.guess("The clues were taken to come first", band.rows[0].number, fix=swap)
        used = {picture, *plan.groups, *(column for pair in plan.pairs for column in pair)}
        unused = sorted(band.cells.keys() - used)
        for column in [i for i in unused if band.kinds[i] == "text"][:3]:
            name = band.name(column) or f"column {column + 1}"
            notes.offered[by_columns(f"Take the clues from {name}", word, column)] = None
        for column in unused:
            self._skip(band, column)

    def _skip(self, band: Band, column: int) -> None:
        rows = [row for row in band.rows if row.at(column).strip() and len(row.filled) > 1]
        for row in rows:
            self._notes.enter(row.number, tidy(row.at(column)), *_UNUSED)
        if band.kinds[column] == "numbering":
            return
        if band.header and band.name(column):
            self._notes.add("Column not used", band.header.number, band.name(column))
        elif rows:
            self._notes.add("Column not used, starting", rows[0].number, tidy(rows[0].at(column)))

    def _grouped(self, band: Band, plan: Plan) -> dict[str, list[Row]]:
        groups: dict[str, list[Row]] = {} if plan.groups else {"": band.rows}
        title = ""
        for row in band.rows if plan.groups else ():
            names = (_group_name(tidy(row.at(i)), band.name(i)) for i in plan.groups)
            own = ", ".join(filter(None, names))
            written = ", ".join(filter(None, (tidy(row.at(i)) for i in plan.groups)))
            self._notes.enter(row.number, written, "title", "a column that names lists")
            groups.setdefault(title := own or title, []).append(row)
        if len(groups) > 1:
            self._notes.guess("Split into lists by a column", band.rows[0].number, "", MERGE)
        return groups


def _is_labelled(cells: list[str]) -> bool:
    """``sh: ship,shop,fish`` is a label and its words, and no row of a table."""
    marks = [": " in cell for cell in cells]
    return len(cells) > 2 and marks[0] and not any(marks[1:]) and max(map(size, cells[1:])) < 3


def _lines_of(row: Row, text: str, cell: bool) -> list[Line]:
    pieces = [piece.strip() for piece in text.split("\n") if piece.strip()]
    return [
        Line(row.number, piece, bold=row.bold, cell=cell and not pieces[1:]) for piece in pieces
    ]


def _mended(row: Row, header: Row | None, mark: str) -> Row:
    """Join up a clue whose commas were not quoted: ``magma,Melted rock, still hot``."""
    cells, last = row.cells, 1
    if header is not None and len(cells) > len(header.filled):
        last = max(i for i, cell in enumerate(header.cells) if cell.strip())
        broken = vocabulary.column_role(header.cells[last]) in ("clue", "language", "example")
    else:
        broken = header is None and 2 < len(cells) < 8 and all(c[:1] == " " for c in cells[2:])
        broken = broken and (cells[1][:1] != " " or size(cells[1]) > 2)
    return _joined_from(last, row, mark) if broken else row


def _joined_from(column: int, row: Row, mark: str) -> Row:
    rest = mark.join(row.cells[column:]).rstrip(mark + " ")
    return Row(row.number, (*row.cells[:column], rest))


def _without_dashes(rows: list[Row]) -> list[Row]:
    """A dash that opens the second cell of every row only stands between the two."""
    if share(_DASH.match(row.at(1)) for row in rows[:99] if row.filled[1:]) < 0.8:
        return rows
    return [x._replace(cells=(x.at(0), _DASH.sub("", x.at(1)), *x.cells[2:])) for x in rows]


def _with_articles(band: Band) -> Band:
    """A column of articles joins the nouns beside it. Under a header it is a column like any."""
    i = next(iter(band.holding("class")), -2)
    names = {vocabulary.key(cell) for cell in band.cells.get(i, ())}
    if band.header or band.holding("text")[:1] != [i + 1] or not names <= vocabulary.ANY_ARTICLE:
        return band
    joined = ((*r.cells[:i], "", f"{r.at(i)} {r.at(i + 1)}", *r.cells[i + 2 :]) for r in band.rows)
    return Band.of(None, list(map(Row, (row.number for row in band.rows), joined)))


def _entries(row: Row, plan: Plan, picture: int | None, named: bool) -> list[Line]:
    emoji = EMOJI.search(row.at(picture)) if picture is not None else None
    found: list[Line] = []
    for word, clue in plan.pairs:
        text, hint = row.at(word).strip(), tidy(row.at(clue)) if clue is not None else ""
        if text and (hint or emoji):
            text, *further = _FURTHER.split(text, 1)
            if further and len(both := _FURTHER.split(row.at(clue or 0).strip(), 1)) > 1 and hint:
                hint, further = tidy(both[0]), further + both[1:]
            line = Line(row.number, tidy(text), clue=hint or None, rule=plan.rule)
            found.append(line._replace(picture=emoji[0]) if emoji else line)
            found += [Line(row.number, tidy(each)).skipped(FURTHER) for each in further]
        elif text:  # alone in its row, it may be a heading
            sure = (named and clue is None and not row.bold) or bool(plan.groups or row.filled[1:])
            found += _lines_of(row, text, sure)
        elif hint and (row.filled[1:] or not row.at(0).strip()):
            found.append(Line(row.number, hint).skipped("Clue with no word"))
    alone = not found and not plan.groups and len(row.filled) == 1
    return _lines_of(row, row.filled[0], False) if alone else found


def _group_name(text: str, header: str) -> str:
    """The 3 under "Week" is "Week 3"."""
    if header and (found := re.fullmatch(r"(\d+[a-z]?|[A-Z])(?:\.0)?", text)):
        return f"{re.split('[ _]', header)[0].strip('#.:').capitalize()} {found[1]}"
    return text
