"""Messages, which go to standard error, and results, which go to standard output."""

import contextlib
import os
import sys
import time
from collections.abc import Iterable, Sequence
from pathlib import Path

from wspdf.core.diagnostics import Note, WspdfError

_MOST_NOTES = 200
_BAR = 24
_BAR_AFTER = 0.4
"""Seconds. A job that ends sooner shows no bar."""


def say(text: str) -> None:
    """Control characters from a user's file never reach the terminal."""
    shown = "".join(
        c if (c >= " " and not "\x7f" <= c <= "\x9f") or c == "\n" else " " for c in text
    )
    with contextlib.suppress(OSError):
        if sys.stderr:
            print(shown, file=sys.stderr, flush=True)


def notes(found: Iterable[Note]) -> None:
    every = list(dict.fromkeys(found))
    for note in every[:_MOST_NOTES]:
        say(f"note: {note}")
    if len(every) > _MOST_NOTES:
        say(f"note: There are {len(every) - _MOST_NOTES:,} more notes.")


def show(result: str | bytes) -> None:
    """A pipe or a file gets UTF-8, and a terminal gets text in its own encoding."""
    if not sys.stdout:
        raise WspdfError("Standard output is closed.", "Name a file with -o.")
    try:
        if sys.stdout.isatty():
            sys.stdout.write(result if isinstance(result, str) else result.decode(errors="replace"))
        else:
            sys.stdout.buffer.write(
                result.encode(errors="replace") if isinstance(result, str) else result
            )
        sys.stdout.flush()
    except OSError as error:
        # Python would try the unwritten part again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise
        message = f"Standard output cannot be written ({error.strerror})."
        raise WspdfError(message, "Name a file with -o.") from None


def counted(count: int, names: tuple[str, str]) -> str:
    return f"{count:,} {names[count != 1]}"


def listed(paths: Sequence[Path]) -> str:
    if len(paths) > 6:
        return f"{len(paths):,} files, {paths[0]} to {paths[-1]}"
    return ", ".join(map(str, paths)) or "standard output"


class ProgressBar:
    """One line on a terminal, which is wiped when the work ends."""

    def __init__(self, quiet: bool) -> None:
        self.wanted = not quiet and bool(sys.stderr) and sys.stderr.isatty()
        self.next_draw = time.monotonic() + _BAR_AFTER
        self.length = 0

    def __call__(self, stage: str, done: int, total: int) -> None:
        if self.wanted and total > 1 and time.monotonic() > self.next_draw:
            self.next_draw = time.monotonic() + 0.1
            filled = _BAR * done // total
            self._draw(f"{stage:<8} [{'#' * filled:-<{_BAR}}] {done:,}/{total:,}")

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *error: object) -> None:
        if self.length:
            self._draw("")

    def _draw(self, line: str) -> None:
        print(f"\r{line:<{self.length}}", end="" if line else "\r", file=sys.stderr, flush=True)
        self.length = len(line)
