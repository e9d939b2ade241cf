"""From the blocks of one part of a file to its lists. Each step settles some of the lines."""

from collections import Counter

from wspdf.core import progress
from wspdf.core.options import Options
from wspdf.core.wordlist import Word, WordList
from wspdf.words import chooser, labels, sides, spellings, splitting
from wspdf.words.blocks import (
    GUESSED,
    LABEL,
    MOVED,
    NUMBERED,
    SLIPPED,
    TOP,
    WRAPPED,
    Block,
    Line,
    Table,
)
from wspdf.words.cleaning import tidy
from wspdf.words.entries import check_count
from wspdf.words.layouts import each_open, pairs, share, spaced, words
from wspdf.words.notes import NO_TITLES, WHOLE, Notes
from wspdf.words.sources import aligned, text
from wspdf.words.structure import asides, continuations, grids, headings, markers, outline, titles
from wspdf.words.structure.outline import Section

_GUESSES = {
    WRAPPED: "The next line was taken as the rest of the clue",
    SLIPPED: "Taken as a word with its clue close after it",
}


def lists(blocks: list[Block], options: Options, notes: Notes) -> list[WordList]:
    ledger = notes.ledger.lines.setdefault(notes.sheet, {})
    lines: list[Line] = []
    reader = None
    blocks = grids.skip(blocks, notes) if options.split == "auto" else blocks
    for block in aligned.tables(blocks if options.split == "lines" else aligned.at_signs(blocks)):
        if isinstance(block, Table):
            ledger.update((row.number, "\t".join(row.cells).strip()) for row in block.rows)
            from wspdf.words.tables.reader import Reader  # a plain list never needs it

            reader = reader or Reader(options, notes)
            lines += reader.flatten(block)
        else:
            ledger[block.number] = f"{ledger.get(block.number, '')} {block.text}".strip()
            lines.append(block)
    lines = _structured(reported(list(map(bare, progress.ticking(lines))), notes), options, notes)
    sections = outline.sections(lines)
    _fill(sections, options, notes)
    return outline.lists(sections, options.headings != "marked", notes)


def bare(line: Line) -> Line:
    """The line without its marks of a heading, or as skipped if it belongs to the page."""
    if line.rule or line.text.isalnum():
        return line
    line = text.marked(line)
    if line.text.endswith((",,", ";;")):  # the empty cells of a spreadsheet's row
        line = line._replace(text=line.text.rstrip(",;"))
    if undecorated := labels.undecorated(line.text):
        line = line._replace(text=undecorated)
    if kind := labels.clutter(line.text):
        return line.skipped(kind)
    if 0 < line.level < TOP and labels.is_comment(line.text):
        return line.skipped("Comment")
    return line


def reported(lines: list[Line], notes: Notes) -> list[Line]:
    """Without the lines that a step has skipped, which are reported."""
    for line in progress.ticking(lines):
        if line.unused and line.rule in (LABEL, MOVED):
            notes.enter(line.number, line.text, "skipped", line.rule)
        elif line.unused and line.rule in labels.PAGE_PARTS:
            notes.harmless(line.rule, line.number, line.text)
        elif line.unused:
            fix = WHOLE if line.rule in (asides.SENTENCE, "Date") else ""
            notes.add(f"{line.rule}, not used", line.number, line.text, fix)
    return [line for line in lines if line.text and not line.unused]


def _structured(lines: list[Line], options: Options, notes: Notes) -> list[Line]:
    """The lines with their headings found, and read by the layout of the whole, if any."""
    lines = reported(outline.dividers(markers.strip(lines, notes)), notes)
    if options.split in ("auto", "clues"):
        lines = reported(sides.orient(lines, continuations.join(lines), options, notes), notes)
    if options.headings == "first" and lines and lines[0].is_open and not lines[0].cell:
        lines[0] = lines[0].heading(TOP, "the first line, as asked")
    if options.headings != "marked":
        lines = headings.find(lines, options.split, notes)
        if any(NUMBERED <= line.level < GUESSED and line.rule == headings.RULE for line in lines):
            notes.harmful.add(NO_TITLES)
    if options.split == "auto":
        lines = asides.without_remarks(lines)
    lines = _settled(reported(lines, notes), options, notes, last=False)
    return lines if options.headings == "marked" else titles.find(lines, notes)


def _settled(lines: list[Line], options: Options, notes: Notes, last: bool) -> list[Line]:
    progress.tick()
    settled = chooser.settle(lines, options, notes, last)
    if settled is not lines:
        lines = reported(sides.orient(lines, settled, options, notes), notes)
    return lines


def _fill(sections: list[Section], options: Options, notes: Notes) -> None:
    """Give each section its words."""
    described = asides.open_with_descriptions([s.lines for s in sections if s.heading])
    aside = _asides(sections) if options.split == "auto" and options.headings != "marked" else {}
    total = 0
    for section in sections:
        lines = section.lines
        if why := aside.get(section):
            for line in lines:
                notes.add(f"{why}, not used", line.number, f"{line.text} {line.clue or ''}".strip())
            continue
        if section.heading and options.split == "auto":
            lines = reported(asides.without_description(lines, described), notes)
        if share(line.is_open for line in lines) >= 0.5:
            lines = _settled(lines, options, notes, last=True)
        if options.split == "auto":
            lines = reported(asides.without_examples(asides.without_opening(lines)), notes)
        section.words = entries(lines, options, notes)
        total += len(section.words)
        check_count(total, notes.source)


def _asides(sections: list[Section]) -> dict[Section, str]:
    """The sections that are about the lists, and what to call each. Some list is always left."""
    lines = [line for section in sections for line in section.lines[:200]]
    small = share(splitting.starts_small(line.text) for line in lines) > 0.5
    rules = Counter(line.rule for line in lines)
    usual = max(rules, key=rules.__getitem__, default="")
    weekly = sum(section.is_numbered for section in sections) > 1
    found = {}
    for each in (section for section in sections if section.lines):
        above = each.holds_lists if each.heading else len(sections) > 1
        if above and asides.is_preamble(each.lines, each.heading is not None, usual):
            found[each] = "Above the lists"
        elif sections[2:] and each.heading and asides.is_advice(each, small, weekly):
            found[each] = asides.SENTENCE
        elif sections[2:] and _figures(each.lines) > 0.5 > _figures(lines[:50]) * 5:
            found[each] = "Table of figures"
    return found if any(each.lines and each not in found for each in sections) else {}


def _figures(lines: list[Line]) -> float:
    return share((x.cell or x.clue) and not any(map(str.isalpha, x.clue or x.text)) for x in lines)


def entries(lines: list[Line], options: Options, notes: Notes) -> list[Word]:
    """The words of one list. A line that no layout has settled is read by itself."""
    if options.split in ("auto", "clues"):
        lines = reported(asides.without_prose(lines), notes)
    found: list[Word] = []
    lines = _one_by_one(lines, options, notes)
    clued = share(line.clue or line.text[-1] in ")）" for line in lines) >= 0.3
    for line in lines:
        if line.level:
            notes.add("Sub-heading or description, not used", line.number, line.text)
            continue
        if line.rule != words.ONE:
            notes.ledger.rules[notes.sheet, line.number] = line.rule
        if line.rule in _GUESSES:
            notes.guess(_GUESSES[line.rule], line.number, line.text)
        if line.clue:
            notes.harmful.add(WHOLE)
        word = Word(tidy(line.text), line.clue and tidy(line.clue), line.number, line.picture)
        whole = options.split == "lines" and not line.clue
        found += [word] if whole else spellings.expand(word, notes, clued)
    if options.split == "auto" and share(w.text.count(" ") > 5 and not w.clue for w in found) > 0.5:
        notes.guess("Each long line was taken as one entry", found[0].line, found[0].text)
    return found


def _as_told(line: Line, split: str) -> list[Line]:
    if split == "spaces":
        return spaced.divided(line)
    texts = splitting.dashed_parts(line.text) if split == "words" else [line.text]
    return [line.entry(each, None, "divided as asked") for each in texts]


def _one_by_one(lines: list[Line], options: Options, notes: Notes) -> list[Line]:
    if options.split in ("lines", "words", "spaces"):
        return each_open(lines, lambda line: _as_told(line, options.split))
    settled = words.read(lines).lines
    several = {line.number for line in settled if line.rule == words.SEVERAL}
    rare = len(several) * 4 <= len(lines)
    for line in lines if several else ():
        if not rare:
            notes.harmful.add(WHOLE)
        elif line.number in several and line.is_open and not line.cell:
            notes.guess("Taken as several entries", line.number, line.text, WHOLE)
    return [pairs.alone(line) if line.is_open else line for line in settled]
