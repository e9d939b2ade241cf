"""Short ways to make puzzles and pages in tests."""

import json
from random import Random

from benchmarks import naive
from wspdf.core.options import Options
from wspdf.formats import saved
from wspdf.pipeline import batch, printing
from wspdf.pipeline.workers import Workers
from wspdf.words import reading, themes

COMMON = [word.text for word in themes.read_theme("common").words]
ANIMALS = [(word.text, word.clue) for word in themes.read_theme("animals").words]


def common(count, seed=0, longest=9):
    return Random(seed).sample([word for word in COMMON if len(word) <= longest], count)


def options_of(**given):
    return Options().changed({"seed": 1, "paper": "letter", **given})


def made(words, kind="wordsearch", pupils=(), **given):
    lists = reading.read_entries(words).lists
    return batch.make(kind, lists, options_of(**given), Workers(), pupils=pupils)


def puzzle(words, kind="wordsearch", **given):
    return made(words, kind, **given).puzzles[0]


def document(puzzles, **given):
    options = options_of(**given)
    return printing.document([(each, options) for each in puzzles], Workers())[0]


def pages(words, kind="wordsearch", **given):
    return printing.document(made(words, kind, **given).job, Workers())[0].pages


def naive_faults(puzzles, *languages):
    rude = naive.blocked("en", "obscure", *languages)
    every = json.loads(saved.write(puzzles))["puzzles"]
    return [fault for each in every for fault in naive.faults(each, rude)]


def sheets(words, kind="wordsearch", **given):
    return pages(words, kind, key="none", **given)
