"""Plain text, Markdown and CSV, reduced to lines and tables."""

import re
from itertools import groupby

from wspdf.core import limits
from wspdf.core.patterns import lazy
from wspdf.words import labels, markers, splitting
from wspdf.words.blocks import Block, Line, Row, Table
from wspdf.words.cleaning import tidy, unformatted
from wspdf.words.entries import check_count
from wspdf.words.notes import Notes
from wspdf.words.sources import delimited

_HASHES = lazy(r"(#{1,6})(?:\s+|(?=[^\W\d]))(?=\S)")
_UNDERLINE = lazy(r"={3,}|-{3,}")
_BOLD = lazy(r"(\*\*|__)[^*_]+\1:?")
_ITALIC = lazy(r"([*_])[^*_]+\1")
_TABLE_RULE = lazy(r"[-:+= ]*\|[-:|+= ]*")
_SEPARATOR_LINE = lazy(r'"?sep=(.)"?[,;\t]*', re.I)
_NOT_TEXT = ("//", '"//', "```", "~~~", "<!--")
_WIDE_GAP = lazy(r"(?<=[^\s.:;,!?)])(?<! [-–—=]) {2,}(?![-–—=:(] ?)(?=\S)")


def split(text: str, notes: Notes) -> list[str]:
    """The lines, with comments and the like made empty so that the rest keep their numbers."""
    breaks = max(text.count("\n"), text.count("\r"))
    check_count(breaks + sum(map(text.count, "\v\f\x1c\x1d\x1e\x85\u2028\u2029")), notes.source)
    check_count(sum(map(text.count, ",;\t|、，،")), notes.source)
    check_count(max(text.count("/"), text.count(":")), notes.source)
    lines = text.splitlines()
    if text.count(" ") > limits.LIST_ENTRIES:
        spaced = (line for line in lines if len(line) > 100 and not re.search("[:,\t]| - ", line))
        check_count(sum(line.count(" ") for line in spaced), notes.source)
    if lines[:1] == ["---"] and "---" in lines[1:30]:
        end = lines.index("---", 1)
        if end > 1 and all(re.match(r"[a-z_]+:|\s|$", line) for line in lines[1:end]):
            for i in range(end + 1):
                title = lines[i].startswith("title:")
                lines[i] = "# " + lines[i][6:].strip(" \"'") if title else ""
                if not title:
                    notes.add("Front matter, not used", i + 1)
    if any(sign in text for sign in _NOT_TEXT):
        _blank_comments(lines, notes)
    return lines


def _blank_comments(lines: list[str], notes: Notes) -> None:
    inside = False
    for i, line in enumerate(lines):
        if inside or (line := line.lstrip()).startswith(_NOT_TEXT):
            inside = (inside or line.startswith("<!--")) and "-->" not in line
            fence = line.startswith(("`", "~"))
            notes.add("Code fence, not used" if fence else "Comment, not used", i + 1)
            lines[i] = ""


def is_csv(name: str) -> bool:
    return name.lower().endswith((".csv", ".tsv", ".tab", ".xls"))


def blocks(lines: list[str], notes: Notes) -> list[Block]:
    if mark := _table_separator(lines, notes):
        return [delimited.table(lines, mark, notes)]
    found: list[Block] = []
    piped = _piped(lines)
    for in_table, group in groupby(range(len(lines)), piped.__contains__):
        indexes = list(group)
        if in_table:
            found.append(_pipe_table(lines, indexes, notes))
        else:
            found += _lines(lines, indexes, notes)
    return with_tab_tables(found)


def _table_separator(lines: list[str], notes: Notes) -> str:
    """The separator, if the whole text is one table."""
    if lines and (declared := _SEPARATOR_LINE.fullmatch(lines[0])):
        lines[0] = ""
        notes.add("Separator line, not used as a word", 1)
        return declared[1]
    if is_csv(notes.source):
        mark = delimited.separator(lines) or ","
        clued = [h for line in lines[:200] if (h := splitting.at_mark(line)) and mark not in h[0]]
        # "word: clue, with a comma" is a list that was merely named .csv.
        if len(clued) * 2 <= sum(map(bool, lines[:200])) or any('"' in h[0] for h in clued):
            return mark
        return delimited.header_separator(lines)
    mark = delimited.header_separator(lines)
    if mark == "|" and _piped(lines[:50]):
        return ""
    sample = [line for line in lines[:200] if line.strip()]
    if not mark and sum(bool(re.search(r'[,;\t]"|"[,;\t]\S', line)) for line in sample) > 1:
        mark = delimited.separator(lines)
    return "" if any(line.startswith("##") for line in sample) else mark


def _piped(lines: list[str]) -> set[int]:
    """The lines of Markdown tables."""
    inside: set[int] = set()
    for has_bar, group in groupby(range(len(lines)), lambda i: "|" in lines[i]):
        if has_bar:
            indexes = list(group)
            ruled = any(_is_table_rule(lines[i]) for i in indexes[:3])
            if ruled or all(lines[i].lstrip().startswith("|") for i in indexes):
                inside.update(indexes)
    return inside


def _is_table_rule(line: str) -> bool:
    return "-" in line and len(line) < 2000 and bool(_TABLE_RULE.fullmatch(line))


def _pipe_table(lines: list[str], indexes: list[int], notes: Notes) -> Table:
    rows = []
    for i in indexes:
        if not _is_table_rule(lines[i]):
            cells = re.split(r"(?<!\\)\|", lines[i].strip().removeprefix("|"))
            texts = (unformatted(cell.replace("\\|", "|"), notes, i + 1) for cell in cells)
            rows.append(Row(i + 1, tuple(texts)))
    ruled = len(indexes) > 1 and _is_table_rule(lines[indexes[1]])
    return Table(rows, ruled and bool(rows) and not splitting.starts_small("".join(rows[0].cells)))


def _lines(lines: list[str], indexes: list[int], notes: Notes) -> list[Line]:
    found: list[Line] = []
    for i in indexes:
        raw = lines[i].strip()
        if not raw:
            continue
        if _UNDERLINE.fullmatch(raw) and found and found[-1].number == i and not found[-1].level:
            above = found[-1]
            opens = len(found) < 2 or found[-2].number < i - 1 or labels.clutter(found[-2].text)
            titled = raw[0] == "=" or not splitting.starts_small(above.text)
            if opens and titled and markers.without_marker(above.text) == above.text:
                found[-1] = above._replace(level=1 if raw[0] == "=" else 2)
                continue
        shown = unformatted(lines[i], notes, i + 1).replace("\n", " ").rstrip()
        quoted = raw.startswith("> ") and splitting.size(raw) > 4 and not splitting.is_list(raw)
        defines = bool(found) and found[-1].number == i and splitting.size(found[-1].text) == 1
        if quoted and defines and not found[-1].text.startswith("#"):
            found.append(Line(i + 1, ":" + shown.lstrip(" >")))
        elif quoted or (_ITALIC.fullmatch(raw) and splitting.size(raw) > 2):
            notes.add("Remark in italics or a quotation, not used", i + 1, tidy(shown))
        elif shown:
            found.append(Line(i + 1, shown, bold=bool(_BOLD.fullmatch(raw))))
    return found


def marked(line: Line) -> Line:
    """The line without space around it, as a heading if it starts with ``#``."""
    text = line.text.lstrip()
    if text is line.text and not line.level and text[:1] != "#" and not text[-1:].isspace():
        return line
    indent = line.indent + len(line.text[: len(line.text) - len(text)].expandtabs(4))
    if (hashes := _HASHES.match(text)) and not line.clue and not labels.clutter(text):
        title = text[hashes.end() :]
        return line._replace(text=tidy(title.rstrip("# ") or title), level=len(hashes[1]))
    return line._replace(text=tidy(text) if line.level else text.rstrip(), indent=indent)


def with_tab_tables(found: list[Block]) -> list[Block]:
    """The same blocks, with each run of lines that tabs or wide gaps divide made a table."""
    lines = [block for block in found if isinstance(block, Line)]
    gapped = sum("  " in line.text and bool(_WIDE_GAP.search(line.text)) for line in lines)
    least = 2 if gapped > 1 and gapped * 2 >= len(lines) else 3
    result: list[Block] = []
    run: list[Line] = []
    for block in [*found, None]:
        if isinstance(block, Line) and not block.level:
            if "  " in block.text:
                block = block._replace(text=_with_tabs(block.text, least))
            divided = "\t" in block.text and "\t" in markers.without_marker(block.text.strip())
            ragged = bool(run) and "\t" in block.text and block.number == run[-1].number + 1
            if divided or (ragged and markers.without_marker(block.text) == block.text):
                run.append(block)
                continue
        if len(run) > 1:
            result.append(Table([_tab_row(line) for line in run], separator="\t"))
        else:
            result += run
        run = []
        if block is not None:
            result.append(block)
    return result


def _with_tabs(text: str, least: int) -> str:
    """Gaps of ``least`` spaces divide a line. So do double spaces, where they are its habit."""
    pieces = _WIDE_GAP.split(text)
    if len(pieces) > 2 and sum(map(splitting.size, pieces)) < 2 * len(pieces) - 1:
        return "\t".join(pieces)
    return _WIDE_GAP.sub(lambda gap: "\t" if len(gap[0]) >= least else " ", text)


def _tab_row(line: Line) -> Row:
    return Row(line.number, tuple(line.text.split("\t")))
