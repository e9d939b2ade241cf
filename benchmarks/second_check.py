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
from benchmarks import mixed, naive


def check(number: int) -> Counter[str]:
    """One puzzle. A request that wspdf refuses is counted, and another is drawn."""
    tally: Counter[str] = Counter()
    for attempt in count():
        words, options = mixed.request(Random(f"{number} {attempt}"))
        try:
            if number % 20:
                puzzle: wspdf.WordSearchPuzzle | wspdf.CrosswordPuzzle
                puzzle = wspdf.WordSearchPuzzle(words, **options)
            else:
                puzzle = wspdf.CrosswordPuzzle(words, lang=options["lang"], seed=number)
            break
        except wspdf.WspdfError as error:
            # wspdf's own verifier stopping a puzzle would be a fault too.
            tally["faults" if "fault in wspdf" in error.hint else "requests refused"] += 1
    with tempfile.TemporaryDirectory() as folder:
        [path] = puzzle.save(Path(folder, "puzzle.json"))
        [saved] = json.loads(path.read_text("utf-8"))["puzzles"]
    faults = list(naive.faults(saved, naive.blocked("en", "obscure", options["lang"])))
    if sorted(puzzle.words) != sorted(words):
        faults.append("the words are not those given")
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
