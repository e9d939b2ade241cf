"""The commands that show word lists."""

import json
from itertools import groupby
from typing import Annotated, Any

import typer

from wspdf.cli import console, flags, making
from wspdf.core.diagnostics import quote
from wspdf.core.options import Options
from wspdf.core.wordlist import Fate, Word, WordList
from wspdf.words import themes as bundled

_WORDS = ("word", "words")
_READING = ("section", "merge", "encoding", "split", "headings", "columns", "no_articles", "lang")


@flags.with_options(lambda spec: spec.name in _READING)
def words(
    file: flags.Files = None,
    theme: flags.Themes = None,
    *,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show what each line became, and by which rule.")
    ] = False,
    **given: Any,
) -> None:
    """Show how a word list is read.

    \b
    Examples:
      wspdf words spelling.docx
      wspdf words week3.txt --split spaces --json
      wspdf words vocabulary.csv --columns 2,1 --explain
    """
    read = making.gather(file or [], [], theme or [], Options().changed(given), titled=False)
    console.notes(read.notes)
    if as_json:
        lists = [
            {"title": each.title, "entries": list(map(_entry, each.words))} for each in read.lists
        ]
        ledger = {"ledger": [fate._asdict() for fate in read.ledger]} if explain else {}
        console.show(json.dumps({"lists": lists, **ledger}, ensure_ascii=False) + "\n")
        return
    fates = list(read.ledger) if explain else []
    console.show(_explained(fates) if fates else "\n".join(map(_shown, read.lists)))
    total = console.counted(sum(len(each.words) for each in read.lists), _WORDS)
    console.say(f"Read {total} in {console.counted(len(read.lists), ('list', 'lists'))}.")


def _entry(word: Word) -> dict[str, str | None]:
    extras = {"picture": word.picture, "hidden": word.hidden}
    return {"text": word.text, "clue": word.clue} | {k: v for k, v in extras.items() if v}


def _shown(source: WordList) -> str:
    lines = [f"{source.title or 'Untitled'} ({console.counted(len(source.words), _WORDS)})"]
    for word in source.words:
        after = " ".join(filter(None, (word.picture, word.clue)))
        hidden = f" [hidden as {word.hidden}]" if word.hidden else ""
        lines.append(f"  {word.text}{hidden}{': ' * bool(after)}{after}")
    return "\n".join(lines) + "\n"


def _explained(fates: list[Fate]) -> str:
    """A table for each file or sheet: the line, what it became, its text and the rule."""
    lines = []
    for (source, sheet), group in groupby(fates, lambda fate: (fate.source, fate.sheet)):
        rows = [(fate, quote(fate.text, 44) if fate.text else "") for fate in group]
        width = max(len(text) for _, text in rows)
        lines.append(f"{source}, sheet {quote(sheet)}" if sheet else source)
        for fate, text in rows:
            rule = fate.rule[:1].lower() + fate.rule[1:].removesuffix(", not used")
            lines.append(f"{fate.line or '':>5}  {fate.became:<7}  {text:<{width}}  {rule}")
    return "\n".join(lines) + "\n"


def themes() -> None:
    """List the bundled word lists, for --theme."""
    lists = {name: bundled.read_theme(name) for name in bundled.theme_names()}
    width = max(map(len, lists))
    for name, source in lists.items():
        entries = source.words
        clued = "with clues" if entries[0].clue else "words"
        sample = ", ".join(word.text for word in entries[:4])
        console.show(f"{name:<{width}} {len(entries):>5} {clued:<10}  {sample}\n")
