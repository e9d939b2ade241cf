"""Makes several puzzles from lists and from files, in a folder named ``out``."""

from pathlib import Path

import wspdf
from wspdf import CrosswordPuzzle, WordSearchPuzzle

HERE = Path(__file__).parent
OUT = Path("out")
OUT.mkdir(exist_ok=True)

# From a list: show it with its key, and print it.
treats = WordSearchPuzzle(["apple pie", "brownie", "cookie", "ice cream", "waffle"], title="Treats")
treats.show(hide=False)
treats.save(OUT / "treats.pdf", force=True)

# From a file: eight words of five to seven letters, in a shape.
fish = WordSearchPuzzle.from_file(HERE / "animals.txt", 8, 5, 7, shape="fish", level="hard")
print(fish.words)
print(fish)
fish.save(OUT / "fish.png", force=True)

# The same file has clues, so it also gives a crossword to play in a browser.
CrosswordPuzzle.from_file(HERE / "animals.txt").save(OUT / "animals.html", force=True)

# A puzzle for each week of the term, with the keys in a booklet of their own.
term = WordSearchPuzzle.batch(file=HERE / "spelling.txt", case="lower", seed=1)
wspdf.save(term, OUT / "term.pdf", key_file=OUT / "term-keys.pdf", keys_per_page=4, force=True)
for note in term[0].notes:
    print(note)

# A request that cannot be met says why, and what to change.
try:
    WordSearchPuzzle(["hippopotamus", "ox"], size=8)
except wspdf.WspdfError as error:
    print(error)
