"""Word lists from files, uploads, pasted text, the command line and Python."""

import re
from collections.abc import Iterable

from wspdf.core import files
from wspdf.core.diagnostics import WspdfError
from wspdf.core.files import StrPath
from wspdf.core.options import Options
from wspdf.core.wordlist import Reading, Word, WordList
from wspdf.words.cleaning import tidy, visible
from wspdf.words.entries import LONG_FILE, finish
from wspdf.words.notes import Notes


def read_file(path: StrPath, options: Options) -> Reading:
    return read_data(files.read_bytes(path), str(path), options)


def read_data(data: bytes, name: str, options: Options) -> Reading:
    return read_text(data.decode(options.encoding or "utf-8-sig", "replace"), name, options)


def read_text(text: str, name: str, options: Options) -> Reading:
    notes = Notes(name)
    sections: list[tuple[str | None, list[Word]]] = [(None, [])]
    for number, raw in enumerate(text.splitlines(), 1):
        line = tidy(visible(raw, notes, number))
        if line.startswith("#"):
            sections.append((line.lstrip("# "), []))
        elif line and not line.startswith("//"):
            word, _, clue = line.partition(":")
            sections[-1][1].extend(
                Word(part.strip(), clue.strip() or None, number) for part in word.split(",")
            )
    return _done([WordList(title, tuple(words)) for title, words in sections], notes)


def read_inline(text: str, options: Options) -> Reading:
    return read_entries(filter(str.strip, re.split("[,;\n]", text)))


def read_entries(items: Iterable[str | tuple[str, str | None]]) -> Reading:
    words = (Word(tidy(item)) if isinstance(item, str) else Word(*item) for item in items)
    return _done([WordList(None, tuple(words))], Notes(""))


def _done(drafts: list[WordList], notes: Notes) -> Reading:
    lists = finish(drafts, notes, "en", sum(len(d.words) for d in drafts) > LONG_FILE)
    if not lists:
        raise WspdfError("There are no words.", "Write one word to a line.", notes.source)
    return Reading(tuple(lists), notes.all())
