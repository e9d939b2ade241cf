"""Messages, which go to standard error, and results, which go to standard output."""

import contextlib
import os
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from wspdf.core import progress
from wspdf.core.diagnostics import Note, WspdfError
from wspdf.core.wordlist import WordList
from wspdf.pipeline.notes import folded

_MOST_NOTES = 200
_BAR = 24
_BAR_AFTER = 0.4
"""Seconds. A job that ends sooner shows no bar."""
_LOG_AFTER, _LOG_EVERY = 2, 5


def say(text: str) -> None:
    """Control characters from a user's file never reach the terminal."""
    shown = "".join(
        c if (c >= " " and not "\x7f" <= c <= "\x9f") or c == "\n" else " " for c in text
    )
    with contextlib.suppress(OSError):
        if sys.stderr:
            print(shown, file=sys.stderr, flush=True)


def notes(found: Iterable[Note]) -> None:
    every = folded(found)
    for note in every[:_MOST_NOTES]:
        say(f"note: {note}")
    if len(every) > _MOST_NOTES:
        say(f"note: There are {len(every) - _MOST_NOTES:,} more notes.")


@contextlib.contextmanager
def notes_at_the_end() -> Iterator[list[Note]]:
    """What is put in the list is shown together, even if the work fails: it may be the reason."""
    found: list[Note] = []
    try:
        yield found
    except WspdfError:
        notes(found)
        raise
    notes(found)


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


def what_was_read(lists: Sequence[WordList]) -> str:
    words = counted(sum(len(each.words) for each in lists), ("word", "words"))
    return f"Read {counted(len(lists), ('list', 'lists'))}, {words}."


def listed(paths: Sequence[Path]) -> str:
    if len(paths) > 6:
        return f"{len(paths):,} files, {paths[0]} to {paths[-1]}"
    return ", ".join(map(str, paths)) or "standard output"


@contextlib.contextmanager
def progress_bar(quiet: bool = False) -> Iterator[None]:
    """Shows how the work inside is going, if it takes long."""
    if quiet or not sys.stderr:
        yield
        return
    shown = _Bar() if sys.stderr.isatty() else _Log()
    try:
        with progress.watched(shown.update):
            yield
    finally:
        shown.close()


def _counts(done: int, total: int) -> str:
    return f"{done:,}/{total:,}" * (total > 1)


class _Log:
    """Where there is no terminal to redraw: a plain line now and then."""

    def __init__(self) -> None:
        self.next_draw = time.monotonic() + _LOG_AFTER
        self.busy = time.process_time() + _LOG_AFTER / 2
        """A short job that is only kept waiting by other programs stays silent."""

    def update(self, stage: str, done: int, total: int) -> None:
        if time.monotonic() > self.next_draw and time.process_time() > self.busy:
            self.next_draw = time.monotonic() + _LOG_EVERY
            say(f"{stage}... {_counts(done, total)}".rstrip())

    def close(self) -> None:
        pass


class _Bar:
    """One line on a terminal, which is wiped when the work ends."""

    def __init__(self) -> None:
        self.started = time.monotonic()
        self.next_draw = self.started + _BAR_AFTER
        self.length = 0

    def update(self, stage: str, done: int, total: int) -> None:
        if (now := time.monotonic()) > self.next_draw:
            self.next_draw = now + 0.1
            if total > 1:
                bar = "#" * (_BAR * done // total)
            else:  # nothing to count, so a mark runs to and fro
                bar = "-" * abs(int(now * 10) % (2 * _BAR - 6) - _BAR + 3) + "###"
            seconds = int(now - self.started)
            self._draw(f"{stage:<8} [{bar:-<{_BAR}}] {_counts(done, total)}  {seconds} s")

    def close(self) -> None:
        if self.length:
            self._draw("")

    def _draw(self, line: str) -> None:
        with contextlib.suppress(OSError):
            end = "" if line else "\r"
            print(f"\r{line:<{self.length}}", end=end, file=sys.stderr, flush=True)
        self.length = len(line)
