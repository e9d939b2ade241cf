"""Saved puzzles (.json): the lasting record of every kind, with all that a reprint needs."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from wspdf.core import limits, progress, values
from wspdf.core.alphabet import spell
from wspdf.core.diagnostics import OptionError, WspdfError, quote
from wspdf.core.guessing import by_letters
from wspdf.core.options import PRINT_OPTIONS, SPECS
from wspdf.core.puzzle import Entry, Loaded, Puzzle, Settings
from wspdf.formats.jsontext import block, line, members, shown
from wspdf.formats.record import JsonRecord
from wspdf.formats.validation import Validation
from wspdf.kinds import registry
from wspdf.kinds.contract import Kind

VERSION = 2

_HEADER = ("pupil", "part", "seed", "author", "copyright", "intro")
_OPTIONS_OF_1 = {"title", "instructions", "footer", "case", "list", "hints", "example"}
_OPTIONS_OF_1 |= {"word_bank", "paper", "large_print", "font"}
_language_code = lru_cache(maxsize=32)(values.language_code)


def write(puzzles: Sequence[Puzzle], looks: Sequence[Mapping[str, object]] = ()) -> bytes:
    """``looks`` holds each puzzle's print options. What they all agree on is written once."""
    kinds = [registry.get(puzzle.kind) for puzzle in puzzles]
    looks = looks or [{}] * len(puzzles)
    for version in range(1 if all(map(_fits_version_1, puzzles, looks)) else VERSION, VERSION + 1):
        common = _agreed(kinds, looks, version)
        own = [{name: v for name, v in each.items() if name not in common} for each in looks]
        if not any(own):
            break
    fields = {"format": line("wspdf"), "version": line(version)}
    if common:
        fields["options"] = line(common)
    fields["puzzles"] = block(
        map(_puzzle_text, progress.through("Writing", puzzles), kinds, own), 1
    )
    data = (members(fields, 0) + "\n").encode()
    if len(data) > limits.SAVED_BYTES or len(puzzles) > limits.PUZZLES:
        raise WspdfError(
            f"The saved file would be over the limit of {limits.SAVED_BYTES // 1_000_000} MB or "
            f"{limits.PUZZLES:,} puzzles, and could not be opened again.",
            "Save fewer puzzles in each file.",
            code="saved-too-large",
        )
    return data


def _applies(option: str, kind: str, version: int) -> bool:
    owner = registry.FIRST_OWNERS.get(option, kind) if version == 1 else kind
    return owner == kind and registry.get(kind).takes(option)


def _agreed(
    kinds: Sequence[Kind], looks: Sequence[Mapping[str, object]], version: int
) -> dict[str, object]:
    used = {name for each in looks for name in each}
    agreed = {}
    for name in filter(used.__contains__, PRINT_OPTIONS):
        found = {
            each.get(name)
            for kind, each in zip(kinds, looks, strict=True)
            if _applies(name, kind.name, version)
        }
        if len(found) == 1:
            agreed[name] = found.pop()
    return agreed


def _fits_version_1(puzzle: Puzzle, looks: Mapping[str, object]) -> bool:
    return (
        registry.get(puzzle.kind).json_version(puzzle) == 1
        and not puzzle.part
        and not any(entry.picture or entry.hidden for entry in puzzle.entries)
        and _OPTIONS_OF_1.issuperset(looks)
        and all(_applies(name, puzzle.kind, 1) for name in looks)
        and looks.get("list") != "pictures"
    )


def _puzzle_text(puzzle: Puzzle, kind: Kind, looks: Mapping[str, object]) -> str:
    own: dict[str, Any] = kind.fields(puzzle)
    grid = own.pop("grid", None)
    fields = {"kind": puzzle.kind, "title": puzzle.title, "lang": puzzle.lang, **own}
    fields["number"] = puzzle.number
    for name in _HEADER:
        if (value := getattr(puzzle, name)) != Puzzle._field_defaults[name]:
            fields[name] = value
    if looks:
        fields["options"] = looks
    texts = {name: line(value) for name, value in fields.items()}
    if grid is not None:
        texts["grid"] = block(map(line, grid), 3)
    texts["entries"] = block((_entry_text(e, kind, puzzle.lang) for e in puzzle.entries), 3)
    return members(texts, 2)


def _entry_text(entry: Entry, kind: Kind, lang: str) -> str:
    fields = {"text": entry.text, **kind.entry_fields(entry)}
    for name, value in (("clue", entry.clue), ("picture", entry.picture), ("hidden", entry.hidden)):
        if value:
            fields[name] = value
    if "cells" not in fields and entry.cells != spell(entry.hidden or entry.text, lang):
        fields["cells"] = entry.cells
    return line(fields)


def read(document: dict[str, Any], validation: Validation) -> Loaded:
    """The puzzles of a parsed file."""
    file = JsonRecord(document, "The file", validation, {None})
    if file.need("format", str) != "wspdf":
        raise file.error(
            f'The format is {shown(document["format"])}, not "wspdf".',
            "Use a file that wspdf saved.",
        )
    if (version := file.whole("version", 1)) > VERSION:
        raise file.error(
            f"A newer wspdf saved this file, in format version {version}; "
            f"this one reads up to version {VERSION}.",
            "Upgrade wspdf.",
        )
    options, items = _options(file), file.need("puzzles", list)
    file.note_unknown()
    if not items:
        raise file.error("The file holds no puzzles.")
    if len(items) > limits.PUZZLES:
        raise file.error(f"The file is over the limit of {limits.PUZZLES:,} puzzles.", "Split it.")
    source = validation.place
    puzzles, own = [], []
    for position, item in enumerate(progress.through("Reading", items), 1):
        validation.place = f"{source}, puzzle {position}"
        record = file.inner(item, "The puzzle")
        puzzles.append(_puzzle(record, position))
        common = (each for each in options if _applies(each[0], puzzles[-1].kind, version))
        own.append((*common, *_options(record)))
        record.note_unknown()
    return Loaded(tuple(puzzles), validation.notes, options=tuple(own))


def _options(owner: JsonRecord) -> Settings:
    if not owner.has("options"):
        return ()
    saved = owner.inner(owner.value("options"), '"options"')
    options = []
    for name in saved.item:
        if name in PRINT_OPTIONS and saved.has(name):
            try:
                options.append((name, SPECS[name].parse(saved.value(name))))
            except OptionError as error:
                message = f'The saved option "{name}" is wrong: {error.message}'
                raise saved.error(message, error.hint) from None
    saved.note_unknown("print option")
    return tuple(options)


def _puzzle(record: JsonRecord, position: int) -> Puzzle:
    validation, kind = record.validation, registry.get(record.choice("kind", registry.NAMES))
    items = record.need("entries", list)
    validation.check_entries(len(items))
    lang, where, entries = _lang(record, items), validation.place, []
    for number, item in enumerate(items, 1):
        validation.place = f"{where}, entry {number}"
        entries.append(_entry(record.inner(item, "The entry"), kind, lang))
    validation.place = where
    puzzle = Puzzle(
        kind.name,
        record.text("title"),
        (),
        tuple(entries),
        lang,
        number=record.whole("number") if record.has("number") else position,
        pupil=record.text("pupil"),
        seed=record.whole("seed", 0, 2**64) if record.has("seed") else None,
        author=record.text("author"),
        copyright=record.text("copyright"),
        intro=validation.intro(record.get("intro", "")),
        part=record.whole("part") if record.has("part") else 0,
    )
    return kind.read(puzzle, record)


def _lang(record: JsonRecord, entries: list[Any]) -> str:
    if not (code := record.text("lang")):
        texts = (each.get("text") for each in entries if isinstance(each, dict))
        return by_letters([text for text in texts if isinstance(text, str)])
    try:
        return _language_code(code)
    except OptionError as error:
        raise record.error(f'"lang": {error.message}', error.hint) from None


def _entry(record: JsonRecord, kind: Kind, lang: str) -> Entry:
    record.need("text", str)
    text, clue, hidden = record.text("text"), record.text("clue"), record.text("hidden") or None
    if not text.strip():
        raise record.error('"text" is empty.')
    cells = record.letters("cells", True) if record.has("cells") else spell(hidden or text, lang)
    if not cells:
        raise record.error(f"{quote(text)} has no letters.")
    if len(cells) > limits.WORD_CELLS:
        raise record.error(
            f"{quote(text)} is over the limit of {limits.WORD_CELLS} cells.", "Shorten it."
        )
    picture = record.text("picture") or None
    entry = Entry(text, cells, clue=clue if clue.strip() else None, picture=picture, hidden=hidden)
    entry = kind.read_entry(entry, record)
    record.note_unknown()
    return entry
