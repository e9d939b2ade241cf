"""Makes puzzles with one tool, in that tool's own environment, and prints them in one form.

python generate.py TOOL REQUESTS.json [PDF_FOLDER]
"""

import contextlib
import json
import random
import sys
import time
from pathlib import Path
from typing import Any

from naive import STEPS

Puzzle = dict[str, Any]
NAMES = {step: name for name, step in STEPS.items()}


def entry(text: str, row: int, col: int, direction: str) -> dict[str, Any]:
    cells = [letter for letter in text.upper() if letter.isalnum()]
    return {"text": text, "cells": cells, "row": row, "col": col, "direction": direction}


def ours(words: list[str], size: int | None, seed: int) -> Puzzle:
    import wspdf

    try:
        if size:
            made: Any = wspdf.WordSearchPuzzle(words, size=size, level="hard", seed=seed)
        else:
            made = wspdf.CrosswordPuzzle([(word, "A clue") for word in words], seed=seed)
    except wspdf.WspdfError:
        return {"grid": [], "entries": [], "refused": True}
    return {"grid": made.grid, "entries": [entry(*each[:4]) for each in made.entries]}


def word_search_generator(words: list[str], size: int, seed: int) -> Puzzle:
    from word_search_generator import WordSearch

    made = WordSearch(",".join(words), level=3, size=size)
    for folder in sys.argv[3:]:
        made.save(Path(folder, f"{seed}.pdf"), solution=True)
    entries = [
        entry(w.text, *w.coordinates[0], NAMES[w.direction.value]) for w in made.placed_words
    ]
    return {"grid": made.puzzle, "entries": entries}


def genxword(words: list[str], size: None, seed: int) -> Puzzle:
    """Its automatic mode, without its drawing, which needs GTK."""
    from unittest.mock import MagicMock

    sys.modules.update(dict.fromkeys(("gi", "gi.repository", "cairo"), MagicMock()))
    from genxword import control

    control.Exportfiles = export = MagicMock()
    maker = control.Genxword(auto=True)
    maker.wlist(["".join(filter(str.isalnum, word)) + " clue" for word in words], len(words))
    maker.grid_size()
    with contextlib.redirect_stdout(None):
        maker.gengrid("", "")
    _, _, grid, placed, _ = export.call_args.args
    entries = [entry(str(text), row, col, "RD"[down]) for text, _, row, col, down in placed]
    return {"grid": [[None if c == "-" else c for c in row] for row in grid], "entries": entries}


def main() -> None:
    tool = {"wspdf": ours, "word-search-generator": word_search_generator, "genxword": genxword}
    results = []
    for seed, (words, size) in enumerate(json.loads(Path(sys.argv[2]).read_text())):
        random.seed(seed)
        started = time.process_time()
        puzzle = tool[sys.argv[1]](words, size, seed)
        results.append({**puzzle, "words": words, "seconds": time.process_time() - started})
    print(json.dumps(results))


if __name__ == "__main__":
    main()
