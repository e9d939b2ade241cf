"""Notes as a reader should meet them."""

from collections.abc import Iterable

from wspdf.core.diagnostics import Note, Rank, Text, ranked


def folded(notes: Iterable[Note]) -> list[Note]:
    """Each note once, by rank, and the harmless ones together as the last."""
    every = ranked(notes)
    harmless = [note for note in every if note.rank is Rank.HARMLESS]
    if len(harmless) < 2:
        return every
    alike: dict[str, list[Note]] = {}
    for note in harmless:
        alike.setdefault(note.code or note.message, []).append(note)
    texts: dict[str, object] = {}
    for first, *more in alike.values():
        others = len({note.message for note in more} - {first.message})
        rest = f" ({others:,} more like this.)" * bool(others)
        texts[f"note{len(texts)}"] = Text("{text}{rest}", text=first.text, rest=rest)
    line = Text(" ".join(f"{{{name}}}" for name in texts), **texts)
    return [*every[: -len(harmless)], Note(line, code="harmless", rank=Rank.HARMLESS)]
