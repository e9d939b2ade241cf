"""The commands that show word lists."""

import json
from typing import Annotated, Any

import typer

from wspdf.cli import console, flags, making
from wspdf.core.options import Options
from wspdf.core.wordlist import WordList
from wspdf.words import themes as bundled

_READING = ("section", "merge", "encoding", "split", "headings", "lang")


@flags.with_options(lambda spec: spec.name in _READING)
def words(
    file: flags.Files = None,
    theme: flags.Themes = None,
    *,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    **given: Any,
) -> None:
    """Show how a word list is read.

    \b
    Examples:
      wspdf words spelling.docx
      wspdf words week3.txt --split spaces --json
    """
    read = making.gather(file or [], [], theme or [], Options().changed(given), titled=False)
    console.notes(read.notes)
    if as_json:
        lists = [
            {"title": each.title, "entries": [{"text": w.text, "clue": w.clue} for w in each.words]}
            for each in read.lists
        ]
        console.show(json.dumps({"lists": lists}, ensure_ascii=False) + "\n")
    else:
        console.show("\n".join(map(_shown, read.lists)))


def _shown(source: WordList) -> str:
    count = console.counted(len(source.words), ("word", "words"))
    lines = (
        f"  {word.text}: {word.clue}" if word.clue else f"  {word.text}" for word in source.words
    )
    return "\n".join((f"{source.title or 'Untitled'} ({count})", *lines)) + "\n"


def themes() -> None:
    """List the bundled word lists, for --theme."""
    lists = {name: bundled.read_theme(name) for name in bundled.theme_names()}
    width = max(map(len, lists))
    for name, (_, entries, _) in lists.items():
        clued = "with clues" if entries[0].clue else "words"
        sample = ", ".join(word.text for word in entries[:4])
        console.show(f"{name:<{width}} {len(entries):>5} {clued:<10}  {sample}\n")
