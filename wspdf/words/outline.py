"""From a part of a file to its titled lists."""

from collections import Counter
from dataclasses import dataclass, field

from wspdf.core.options import Options
from wspdf.core.wordlist import Word, WordList
from wspdf.words import (
    bodies,
    definitions,
    headings,
    labels,
    markers,
    splitting,
    tables,
    vocabulary,
)
from wspdf.words.blocks import COLUMN, GUESSED, NUMBERED, TOP, Block, Line
from wspdf.words.cleaning import tidy
from wspdf.words.entries import check_count
from wspdf.words.notes import Notes
from wspdf.words.sources import text

_AS_WORD = "--headings marked reads such lines as words."


@dataclass
class _Section:
    heading: Line | None
    parent: "_Section | None" = None
    lines: list[Line] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)
    children: int = 0

    @property
    def title(self) -> str:
        return tidy(self.heading.text).rstrip(":： ") if self.heading else ""


def lists(blocks: list[Block], options: Options, notes: Notes) -> list[WordList]:
    sections = _sections(_lines(blocks, options, notes))
    described = bodies.open_with_descriptions([s.lines for s in sections if s.heading])
    total = 0
    for section in sections:
        titled = section.heading is not None
        above = section.children > 1 and not _is_numbered(section) if titled else len(sections) > 1
        guessing = options.headings != "marked" and options.split != "lines"
        if above and guessing and bodies.is_preamble(section.lines, titled):
            for line in section.lines:
                notes.add("Above the lists, not used", line.number, line.text, _AS_WORD)
            continue
        if guessing and len(sections) > 2 and _holds_prose(section):
            for line in section.lines:
                notes.add("Sentence, not used", line.number, line.text, bodies.WHOLE)
            continue
        section.words = bodies.words(section.lines, titled, described, options, notes)
        total += len(section.words)
        check_count(total, notes.source)
    kept = _without_subheadings(sections, options, notes)
    return _titled(kept, notes)


def _lines(blocks: list[Block], options: Options, notes: Notes) -> list[Line]:
    lines = []
    for block in blocks:
        for line in [block] if isinstance(block, Line) else tables.flatten(block, options, notes):
            line = text.marked(line)
            if undecorated := labels.undecorated(line.text):
                line = line._replace(text=undecorated)
            kind = labels.clutter(line.text)
            if not kind and not line.level and options.split != "lines" and not line.clue:
                kind = "Date" if labels.is_date(line.text) else ""
            if not kind and 0 < line.level < TOP and vocabulary.is_file_detail(line.text):
                kind = "Detail about the file"
            if kind:
                notes.add(
                    f"{kind}, not used", line.number, "" if kind == "Ruled line" else line.text
                )
            elif line.text:
                lines.append(line)
    lines = markers.strip(_without_header(lines, options, notes), notes)
    if options.split in ("auto", "clues"):
        lines = definitions.join_marked(lines)
    if options.headings == "first" and lines and not lines[0].level and not lines[0].cell:
        lines[0] = lines[0]._replace(level=TOP)
    if options.headings == "marked":
        return lines
    if options.split == "auto" and lines and not headings.is_labelled_title(lines[0].text):
        lines = bodies.without_remarks(lines, notes, only_leading=True)
    return headings.find(definitions.nested_titles(lines), options.split != "clues", notes)


def _without_header(lines: list[Line], options: Options, notes: Notes) -> list[Line]:
    """Without a ``Word: Definition`` line at the top."""
    for i, line in enumerate(lines[:2] if options.headings == "auto" else ()):
        halves = splitting.at_mark(line.text) or ()
        if [vocabulary.column_role(half) for half in halves] == ["word", "clue"]:
            if any(splitting.size(half) > 1 for half in halves):
                continue
            notes.add("Header row, not used", line.number, line.text, _AS_WORD)
            return lines[:i] + lines[i + 1 :]
    return lines


def _sections(lines: list[Line]) -> list[_Section]:
    sections = [_Section(None)]
    path: list[tuple[int, _Section]] = []
    for line in lines:
        if not line.level:
            sections[-1].lines.append(line)
            continue
        while path and path[-1][0] >= line.level:
            path.pop()
        section = _Section(line, path[-1][1] if path else None)
        if section.parent and not (line.level >= GUESSED and labels.is_extra(line.text)):
            section.parent.children += 1
        path.append((line.level, section))
        sections.append(section)
    return sections


def _is_numbered(section: _Section | None) -> bool:
    """Whether it is a week or a lesson, rather than a term or a mere name."""
    if section is None or section.heading is None or section.heading.level == GUESSED:
        return False
    if found := labels.numbered(section.title):
        return found.kind not in vocabulary.OUTER_KINDS
    return NUMBERED <= section.heading.level < COLUMN - 1


def _holds_prose(section: _Section) -> bool:
    """Whether it is a part such as "Dictation sentences"."""
    named = vocabulary.PROSE_TITLES.intersection(vocabulary.key(section.title).split())
    return bool(named) and all(splitting.is_sentence(line.text) for line in section.lines)


def _has_peers(section: _Section, levels: Counter[int]) -> bool:
    """Whether it is one of several named lists, and so keeps its name over a lone sub-heading."""
    if section.heading is None or labels.numbered(section.title):
        return False
    return levels[section.heading.level] > 1 and not section.words


def _without_subheadings(
    sections: list[_Section], options: Options, notes: Notes
) -> list[_Section]:
    """The sections that are lists, each with the words of its sub-headings."""
    several = sum(map(_is_numbered, sections)) > 1
    levels = Counter(section.heading.level for section in sections if section.heading)
    kept: list[_Section] = []
    absorbed: dict[int, _Section] = {}
    for section in sections:
        parent = section.parent and absorbed.get(id(section.parent), section.parent)
        home = None
        if section.heading and options.headings != "marked" and not _is_numbered(section):
            guessed = section.heading.level >= GUESSED
            extra = labels.is_extra(section.title)
            if guessed and extra and kept and (kept[-1].words or kept[-1].heading):
                home = kept[-1]
            elif parent and (
                (_is_numbered(parent) and (guessed or several or extra or parent.children == 1))
                or (parent.children == 1 and (guessed or _has_peers(parent, levels)))
                or (extra and parent.words)
            ):
                home = parent
        if section.heading is None:
            kept.append(section)
        elif home is not None:
            home.words += section.words
            absorbed[id(section)] = home
            fix = "Put # before one to start a list." if section.heading.level > TOP else ""
            fix = fix or "--headings marked makes each a list."
            notes.add(
                "Sub-heading or description, not used", section.heading.number, section.title, fix
            )
        elif section.heading.level >= GUESSED and vocabulary.key(section.title) in vocabulary.WORDS:
            notes.add("Header row, not used", section.heading.number, section.title, _AS_WORD)
            section.heading = None
            kept.append(section)
        else:
            kept.append(section)
    return kept


def _titled(sections: list[_Section], notes: Notes) -> list[WordList]:
    """A title that several lists have is told apart by the heading above it."""
    repeats = Counter(section.title for section in sections if section.words)
    ambiguous = {id(s.parent) for s in sections if s.words and s.parent and repeats[s.title] > 1}
    found = []
    for section in sections:
        title, heading = section.title, section.heading
        if section.words:
            if heading and heading.level in (TOP, GUESSED):
                notes.add("Taken as a title", heading.number, title, _AS_WORD)
            if section.parent and id(section.parent) in ambiguous:
                title = f"{section.parent.title}: {title}"
            found.append(WordList(title or None, tuple(section.words), notes.source))
        elif heading and id(section) not in ambiguous:
            notes.add("Heading with no words of its own, not used", heading.number, title)
    return found
