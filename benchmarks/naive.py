"""A slow, plain second checker of saved puzzles. It imports nothing from wspdf."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

STEPS = {
    "R": (0, 1),
    "L": (0, -1),
    "D": (1, 0),
    "U": (-1, 0),
    "DR": (1, 1),
    "DL": (1, -1),
    "UR": (-1, 1),
    "UL": (-1, -1),
}
Square = tuple[int, int]
Rows = Sequence[Sequence[str | None]]


def blocked(*languages: str) -> set[str]:
    folder = Path(__file__).resolve().parent.parent / "wordlists" / "blocked"
    texts = [(folder / f"{name}.txt").read_text("utf-8") for name in languages]
    lines = [line for text in texts for line in text.splitlines() if not line.startswith("#")]
    return {"".join(filter(str.isalnum, line.upper())) for line in lines} - {""}


def every_blocked(lang: str) -> set[str]:
    """All that a new grid in this language is held to."""
    return blocked("en", "obscure", "worst", "added/en", lang, f"added/{lang}")


def readings(grid: Rows, wanted: Iterable[str]) -> dict[str, set[frozenset[Square]]]:
    """Where each wanted word can be read, starting from every cell in every direction."""
    found: dict[str, set[frozenset[Square]]] = {word: set() for word in wanted}
    beginnings = {word[:end] for word in found for end in range(len(word) + 1)}
    letters = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row) if cell}
    for start in letters:
        for down, right in STEPS.values():
            text, path, at = "", [], start
            while at in letters and text + letters[at] in beginnings:
                text += letters[at]
                path.append(at)
                if text in found:
                    found[text].add(frozenset(path))
                at = at[0] + down, at[1] + right
    return found


def squares(entry: dict[str, Any]) -> list[Square]:
    down, right = STEPS[entry["direction"]]
    return [(entry["row"] + i * down, entry["col"] + i * right) for i in range(len(entry["cells"]))]


def faults(puzzle: dict[str, Any], rude: set[str]) -> Iterator[str]:
    entries = puzzle["entries"]
    words = ["".join(entry["cells"]) for entry in entries]
    own = [frozenset(squares(entry)) for entry in entries]
    found = readings(puzzle["grid"], {*words, *rude})
    for index, (entry, word) in enumerate(zip(entries, words, strict=True)):
        spelt = [puzzle["grid"][row][col] for row, col in squares(entry)]
        if own[index] not in found[word] or spelt != entry["cells"]:
            yield f"{word} is not where the key says"
        if _bare(entry.get("hidden") or entry["text"]) != _bare(word):
            yield f"{word} is not {entry['text']}"
        if sum(own[index] <= other for other in own) > 1:
            yield f"{word} has no cells of its own"
    for word in {*rude, *(words if puzzle["kind"] == "wordsearch" else ())}:
        if any(not any(place <= each for each in own) for place in found[word]):
            yield f"{word} can be read outside the entries"
    if puzzle["kind"] == "crossword":
        yield from _crossword_faults(puzzle["grid"], own, bool(puzzle.get("islands")))
        return
    for entry, word in zip(entries, words, strict=True):
        if any(each[::-1] in word for each in rude) and _could_run_forwards(puzzle, entry):
            yield f"{word} runs backwards, and shows a blocked word forwards"
    if message := puzzle.get("message"):
        used = frozenset().union(*own)
        left = ""
        for r, row in enumerate(puzzle["grid"]):
            unused = [cell for c, cell in enumerate(row) if cell and (r, c) not in used]
            left += "".join(unused[::-1] if puzzle["lang"] in ("he", "ar") else unused)
        if not _bare(left).startswith(_bare(message)):
            yield "the unused cells do not spell the message"


def _could_run_forwards(puzzle: dict[str, Any], entry: dict[str, Any]) -> bool:
    """Whether it runs backwards, though the puzzle has a forward direction with room for it."""
    right_to_left = unicodedata.bidirectional(entry["cells"][0][0]) in ("R", "AL")
    forwards = {"L", "D", "DL", "UL"} if right_to_left else {"R", "D", "DR", "UR"}
    inside = {(r, c) for r, row in enumerate(puzzle["grid"]) for c, cell in enumerate(row) if cell}
    return entry["direction"] not in forwards and any(
        inside.issuperset(squares(entry | {"row": row, "col": col, "direction": direction}))
        for direction in forwards.intersection(puzzle.get("directions") or STEPS)
        for row, col in inside
    )


def _bare(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text.casefold().upper())
    plain = plain.replace("Œ", "OE").replace("Æ", "AE")
    return "".join(filter(str.isalnum, plain)).translate(str.maketrans("ךםןףץ", "כמנפצ"))


def _crossword_faults(grid: Rows, own: list[frozenset[Square]], islands: bool) -> Iterator[str]:
    filled = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell}
    runs = set()
    for down, right in (0, 1), (1, 0):
        for row, col in filled:
            if (row - down, col - right) not in filled:
                run = [(row, col)]
                while (following := (run[-1][0] + down, run[-1][1] + right)) in filled:
                    run.append(following)
                runs.add(frozenset(run))
    if {run for run in runs if len(run) > 1} != set(own):
        yield "the runs of letters are not the entries"
    reached = set(own[0])
    for _ in own:
        reached = reached.union(*(each for each in own if each & reached))
    if reached != filled and not islands:
        yield "the grid is in pieces"
