"""Random streams that depend only on what they are named after."""

import os
from random import Random


def draw_seed() -> int:
    """A fresh seed, short enough to read out."""
    return int.from_bytes(os.urandom(4)) % 900_000 + 100_000


def stream(*parts: int | str) -> Random:
    """The same parts give the same stream in every process: a string seed goes through SHA-512."""
    return Random(repr(parts))
