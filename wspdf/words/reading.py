"""Word lists from files, uploads, pasted text, the command line and Python."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from wspdf.core import files, limits
from wspdf.core.diagnostics import WspdfError, quote
from wspdf.core.files import StrPath
from wspdf.core.options import Options
from wspdf.core.wordlist import Reading, Word, WordList
from wspdf.words import dictionary, inline, labels, outline, sources, vocabulary
from wspdf.words.blocks import Part
from wspdf.words.cleaning import tidy, visible
from wspdf.words.entries import LONG_FILE, check_count, finish
from wspdf.words.notes import Notes
from wspdf.words.sources import text as plain_text

_Drafts = list[tuple[str, list[WordList]]]
"""The unchecked lists of each sheet, after the sheet's name as messages give it."""


def read_file(path: StrPath, options: Options) -> Reading:
    return read_data(files.read_bytes(path), str(path), options)


def read_data(data: bytes, name: str, options: Options) -> Reading:
    """The lists in the bytes of a file of any kind. ``name`` is the file's name."""
    notes = Notes(name)
    content = sources.load(data, options, notes)
    if isinstance(content, str):
        return _from_text(content, options, notes)
    return _done(_from_parts(content, options, notes), notes, options.lang)


def read_text(text: str, name: str, options: Options) -> Reading:
    files.check_size(text[: limits.FILE_BYTES + 1].encode(errors="replace"), name)
    return _from_text(text.removeprefix("\ufeff"), options, Notes(name))


def read_inline(text: str, options: Options) -> Reading:
    """The value of ``--words``: one list, with no headings or descriptions."""
    notes = Notes("--words")
    words = inline.words(text, options, notes)
    lists, found, *_ = _done([("", [WordList(None, tuple(words))])], notes, options.lang)
    return Reading(tuple(each._replace(source="") for each in lists), found)


def read_entries(items: Iterable[str | tuple[str, str | None]]) -> Reading:
    """Words, or pairs of a word and its clue, each taken as it is."""
    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        raise WspdfError("The words are not a list.", 'Give a list such as ["cat", "dog"].')
    given = list(islice(items, limits.LIST_ENTRIES + 1))
    check_count(len(given), "")
    notes = Notes("")
    words = tuple(_entry(item, notes) for item in given)
    return _done([("", [WordList(None, words)])], notes, None)


def _entry(item: object, notes: Notes) -> Word:
    match item:
        case str():
            return Word(tidy(visible(item, notes, None)))
        case (str() as text, str() | None as clue):
            return Word(
                tidy(visible(text, notes, None)), tidy(visible(clue or "", notes, None)) or None
            )
    raise WspdfError(
        f"{quote(repr(item))} is not a word.", 'Give text, or a pair such as ("cat", "A pet").'
    )


def _from_text(text: str, options: Options, notes: Notes) -> Reading:
    lines = plain_text.split(text, notes)
    lists = dictionary.read(lines, options, notes)
    if lists is None:
        lists = outline.lists(plain_text.blocks(lines, notes), options, notes)
        words = [word for each in lists for word in each.words]
        if options.split == "auto" and words and all(" " in w.text and not w.clue for w in words):
            fix = "--split spaces makes each word an entry."
            notes.add("Each line was taken as one phrase", words[0].line, words[0].text, fix)
    return _done([("", lists)], notes, options.lang)


def _from_parts(parts: list[Part], options: Options, notes: Notes) -> _Drafts:
    read = []
    for part in sources.main_parts(parts, notes):
        notes.sheet = part.name if len(parts) > 1 else ""
        name = "" if vocabulary.DEFAULT_SHEET.fullmatch(part.name) else part.name
        read.append((notes.sheet, name, outline.lists(part.blocks, options, notes)))
    repeats = Counter(each.title for _, _, lists in read for each in lists)
    drafts = []
    for sheet, name, lists in read:
        notes.sheet = sheet
        shared = any(repeats[each.title] > 1 for each in lists if each.title)
        titles = [_title(each.title, name, len(lists), shared, notes) for each in lists]
        drafts.append((sheet, [e._replace(title=t) for e, t in zip(lists, titles, strict=True)]))
    return drafts


def _title(own: str | None, sheet: str, siblings: int, shared: bool, notes: Notes) -> str | None:
    """A list's own title, with its sheet's name where that tells it from the others."""
    if not own or not sheet:
        return own or sheet or None
    if siblings > 1 or (labels.is_heading(own) and not labels.is_heading(sheet)):
        return f"{sheet}: {own}" if shared else own
    if shared or (labels.is_heading(sheet) and not labels.is_heading(own)):
        notes.add("The sheet's name is the title, in place of", text=own)
        return sheet
    return own


def _done(drafts: _Drafts, notes: Notes, lang: str | None) -> Reading:
    count = sum(len(each.words) for _, lists in drafts for each in lists)
    check_count(count, notes.source)
    found = []
    for notes.sheet, lists in drafts:
        found += finish(lists, notes, lang or "en", count > LONG_FILE)
    if not found:
        why = " ".join(f"{note}" for note in notes.all()[:3]).replace(f"{notes.source}, ", "")
        hint = f"Write one word to a line. {f'What was found: {why}' if why else ''}"
        raise WspdfError("There are no words.", hint.strip(), notes.source)
    return Reading(tuple(found), notes.all())
