"""Plain text, Markdown and CSV, reduced to lines and tables."""

import re
from collections import Counter
from itertools import groupby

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
_ANKI = lazy(
    r"#(separator|html|columns|tags|deck|notetype|(?:tags|deck|notetype|guid) column):(.*)"
)
_COLUMN_SIGNS = ("|", ";", "::", " - ", " – ", " — ", ",")
_CODE_FENCE = lazy(r"``` ?(?!te?xt|plain|[ct]sv|markdown|md)\w")
_BOLD_LEAD = lazy(r"^[\W\d]{0,6}?\*\*[^*:]+\*\*(?: \([\w.]+\))?(?= +\w+ )")
_CONTENTS = lazy(r"[\W\d]{0,12}\[[^\]]+\]\(#[^)]*\)\s*")
_NOT_TEXT = ("//", '"//', "```", "~~~", "<!--")
_WIDE_GAP = lazy(r"(?<=[^\s.:;,!?)])(?<! [-–—=]) {2,}(?![-–—=:(] ?)(?=\S)")


def split(text: str, notes: Notes) -> list[str]:
    """The lines, with comments and the like made empty so that the rest keep their numbers."""
    breaks = max(text.count("\n"), text.count("\r"))
    check_count(breaks + sum(map(text.count, "\v\f\x1c\x1d\x1e\x85\u2028\u2029")), notes.source)
    check_count(sum(map(text.count, ",;\t|、，،")), notes.source)
    check_count(max(text.count("/"), text.count(":")), notes.source)
    lines = text.splitlines()
    if lines[:1] == ["---"] and "---" in lines[1:30]:
        _blank_front_matter(lines, lines.index("---", 1), notes)
    if any(sign in text for sign in _NOT_TEXT):
        _blank_comments(lines, notes)
    return lines


def _blank_front_matter(lines: list[str], end: int, notes: Notes) -> None:
    if (
        end > 1
        and all(re.match(r"[\w-]+:|[\s-]|$", line) for line in lines[1:end])
        and lines[1][:1].islower()
    ):
        for i, line in enumerate(lines[: end + 1]):
            lines[i] = "# " + line[6:].strip(" \"'") if line.startswith("title:") else ""
            if not lines[i]:
                notes.harmless("Front matter", i + 1, line)


def _blank_comments(lines: list[str], notes: Notes) -> None:
    """Also code, in a fence that names its language."""
    end = ""
    for i, line in enumerate(lines):
        if end or (line := line.lstrip()).startswith(_NOT_TEXT):
            code = end == "```" or line.startswith(("`", "~"))
            opened = "-->" if line.startswith("<!--") else "```" if _CODE_FENCE.match(line) else ""
            end = (
                ""
                if end and end in line
                else end or opened * (opened != "-->" or opened not in line)
            )
            notes.harmless("Code" if code else "Comment", i + 1, line)
            lines[i] = ""


def is_csv(name: str) -> bool:
    return name.lower().endswith((".csv", ".tsv", ".tab", ".xls"))


def blocks(lines: list[str], notes: Notes) -> list[Block]:
    if lines and _ANKI.fullmatch(lines[0]):
        return [_anki_table(lines, notes)]
    if mark := _table_separator(lines, notes):
        return [delimited.table(lines, mark, notes)]
    markdown = notes.source.lower().endswith((".md", ".markdown")) or any(
        "**" in line for line in lines[:200]
    )
    found: list[Block] = []
    piped = _piped(lines)
    for in_table, group in groupby(range(len(lines)), piped.__contains__):
        indexes = list(group)
        if in_table:
            found.append(_pipe_table(lines, indexes, notes))
        else:
            found += _lines(lines, indexes, notes, markdown)
    return with_tab_tables(found)


def _anki_table(lines: list[str], notes: Notes) -> Table:
    """An export that opens with ``#separator:tab``, and says which columns are not the card's."""
    mark, unused = "\t", set()
    for i, line in enumerate(lines):
        if not (found := _ANKI.fullmatch(line)):
            break
        name, value = found[1], found[2].strip()
        lines[i] = value if name == "columns" else ""
        notes.harmless("Export setting", i + 1, line)
        if name == "separator":
            mark = {"comma": ",", "semicolon": ";", "pipe": "|", "tab": "\t"}.get(
                value.lower(), value[:1] or mark
            )
        elif name.endswith("column") and value.isdecimal() and len(value) < 4:
            unused.add(int(value) - 1)
            notes.add("Column not used", i + 1, name)
    table = delimited.table(lines, mark, notes)
    rows = [
        Row(r.number, tuple("" if i in unused else c for i, c in enumerate(r.cells)))
        for r in table.rows
    ]
    return table._replace(rows=rows)


def _table_separator(lines: list[str], notes: Notes) -> str:
    """The separator, if the whole text is one table."""
    if lines and (declared := _SEPARATOR_LINE.fullmatch(lines[0])):
        lines[0] = ""
        notes.harmless("Separator line", 1, declared[0])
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
            texts = (unformatted(cell.replace("\\|", "|"), notes, i + 1, True) for cell in cells)
            rows.append(Row(i + 1, tuple(texts)))
    ruled = len(indexes) > 1 and _is_table_rule(lines[indexes[1]])
    return Table(
        rows,
        ruled
        and bool(rows and rows[0].filled)
        and not splitting.starts_small("".join(rows[0].cells)),
    )


def _lines(lines: list[str], indexes: list[int], notes: Notes, markdown: bool) -> list[Line]:
    found: list[Line] = []
    led = sum(bool(_BOLD_LEAD.match(lines[i])) for i in indexes[:200]) * markdown
    for i in indexes:
        raw = lines[i].strip()
        if led > max(1, len(indexes[:200]) // 8):
            lines[i] = _BOLD_LEAD.sub(r"\g<0>:", lines[i])
        if _is_comment(lines, i, notes.source):
            notes.harmless("Comment or link", i + 1, raw)
        elif _UNDERLINE.fullmatch(raw) and _is_underlined(found, i, raw):
            found[-1] = found[-1]._replace(level=1 if raw[0] == "=" else 2)
        elif shown := unformatted(lines[i], notes, i + 1, markdown).replace("\n", " ").rstrip():
            quoted = raw.startswith("> ") and splitting.size(raw) > 4 and not splitting.is_list(raw)
            if quoted and found and found[-1].number == i and splitting.size(found[-1].text) == 1:
                found.append(Line(i + 1, ":" + shown.lstrip(" >")))
            elif (
                quoted
                and found
                and found[-1].text.startswith("##")
                and not labels.numbered(found[-1].text.lstrip("# "))
            ):
                found.append(Line(i + 1, shown.lstrip(" >")))
            elif quoted or (_ITALIC.fullmatch(raw) and splitting.size(raw) > 2):
                notes.add("Remark in italics or a quotation, not used", i + 1, tidy(shown))
            else:
                found.append(Line(i + 1, shown, bold=bool(_BOLD.fullmatch(raw))))
    return found


def _is_comment(lines: list[str], i: int, name: str) -> bool:
    """A link to a heading, or outside Markdown a ``#`` line that is not shaped like a title."""
    text = lines[i][2:]
    if not lines[i].startswith(("# ", "; ")) or name.lower().endswith(".md"):
        return "](#" in text and bool(_CONTENTS.fullmatch(lines[i]))
    follows = i > 0 and lines[i - 1].startswith("#") and not labels.is_heading(text)
    return (
        lines[i][0] == ";" or follows or (splitting.starts_small(text) and splitting.size(text) > 3)
    )


def _is_underlined(found: list[Line], number: int, rule: str) -> bool:
    if not found or found[-1].number != number or found[-1].level:
        return False
    text = found[-1].text
    opens = len(found) < 2 or found[-2].number < number - 1 or bool(labels.clutter(found[-2].text))
    return (
        opens
        and (rule[0] == "=" or not splitting.starts_small(text))
        and markers.without_marker(text) == text
    )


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


def with_tables(found: list[Block], at_signs: bool) -> list[Block]:
    """The same blocks, with tables wherever a sign divides most lines into as many columns."""
    texts = [
        b.text for b in found[:300] if isinstance(b, Line) and not b.level and b.text[0] != "#"
    ]
    for sign in _COLUMN_SIGNS if at_signs and len(texts) > 1 else ():
        count, lines = Counter(text.count(sign) for text in texts).most_common(1)[0]
        counted = sum(text.rpartition(sign)[2].strip().isdigit() for text in texts) * 2 > lines
        tight = sign != "," or sum(", " in text for text in texts) * 2 < lines
        if (count > 1 or (count and counted)) and tight and lines >= len(texts) * 0.7:
            found = [
                b._replace(text=b.text.replace(sign, "\t"))
                if isinstance(b, Line) and b.text.count(sign) == count
                else b
                for b in found
            ]
            break
    return with_tab_tables(found)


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
