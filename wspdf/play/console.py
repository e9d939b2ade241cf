"""Reading and writing lines, on consoles of any encoding and pipes that may end at any time."""

import io
import os
import sys

from wspdf.core.diagnostics import WspdfError
from wspdf.play.text import safe_lines


def tolerate_any_text() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.closed:
            try:
                stream.reconfigure(errors="replace" if stream is sys.stdin else "backslashreplace")
            except io.UnsupportedOperation:  # a caller has already read from it
                continue


def is_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def can_draw() -> bool:
    """Whether the full screen would work: it needs a terminal with a cursor, and Unicode."""
    if not is_terminal() or os.environ.get("TERM") == "dumb":
        return False
    return sys.stdout.encoding.lower().startswith("utf")


def ask(prompt: str) -> str:
    """The next line. Raises EOFError when there will be no more."""
    print(prompt, end="", flush=True)
    try:
        line = sys.stdin.readline() if sys.stdin else ""
    except (OSError, ValueError):
        line = ""
    if not line or not is_terminal():
        print()
    if not line:
        raise EOFError
    return line.lstrip("\ufeff").strip()


def warn(problem: str | WspdfError) -> None:
    print(end="", flush=True)
    print(safe_lines(str(problem)), file=sys.stderr, flush=True)
