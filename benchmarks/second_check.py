"""Makes mixed puzzles, saves each as JSON, and has the naive checker read it back.

python -m benchmarks.second_check [COUNT]
"""

import json
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from pathlib import Path
from random import Random

import wspdf
from benchmarks import mixed, naive, naive_lists

_LIST_KINDS = ("scramble", "matching", "practice", "bingo")


def kind_of(number: int) -> str:
    """Of every twenty: two crosswords, one of each kind with no grid, and word searches."""
    return (*_LIST_KINDS, "crossword", "crossword", *["wordsearch"] * 14)[number % 20]


def check(number: int) -> Counter[str]:
    """One puzzle. A request that wspdf refuses is counted, and another is drawn."""
    tally: Counter[str] = Counter()
    kind = kind_of(number)
    for attempt in count():
        words, options = mixed.request_for(kind, Random(f"{number} {attempt}"))
        try:
            made = wspdf.pack(words, sheets=[kind], **options)
            break
        except wspdf.WspdfError as error:
            # wspdf's own verifier stopping a puzzle would be a fault too.
            if own_fault := "fault in wspdf" in error.hint:
                print(f"Puzzle {number}: {error}")
            tally["faults" if own_fault else "requests refused"] += 1
    with tempfile.TemporaryDirectory() as folder:
        [path] = wspdf.save(made, Path(folder, "puzzle.json"))
        [saved] = json.loads(path.read_text("utf-8"))["puzzles"]
    checker = naive_lists if kind in _LIST_KINDS else naive
    faults = list(checker.faults(saved, naive.every_blocked(options["lang"])))
    listed = {entry["text"] for entry in saved["entries"] if not entry.get("bonus")}
    told = " ".join(made[0].notes)
    if listed - set(words) or any(f'"{word}"' not in told for word in set(words) - listed):
        faults.append("the words are not those given, and no note says so")
    for fault in faults:
        print(f"Puzzle {number}: {fault}")
    tally.update({saved["kind"]: 1, "faults": len(faults)})
    return tally


def main() -> None:
    total: Counter[str] = Counter()
    with ProcessPoolExecutor() as pool:
        for tally in pool.map(check, range(int([*sys.argv, 20_000][1])), chunksize=50):
            total.update(tally)
    print(", ".join(f"{name}: {number:,}" for name, number in sorted(total.items())))
    sys.exit(bool(total["faults"]))


if __name__ == "__main__":
    main()
