"""How long work reports that it is going on, and how it is stopped.

A front end sets a watcher, which may draw a bar, or raise to cancel the work.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import islice
from typing import TypeVar

_T = TypeVar("_T")
_BATCH = 1000

Watcher = Callable[[str, int, int], object]
"""Told the stage, how much of it is done, and how much there is: 0 if that is not known."""

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)
_last: ContextVar[tuple[str, int, int]] = ContextVar("last", default=("Working", 0, 0))


@contextmanager
def watched(watcher: Watcher | None) -> Iterator[None]:
    tokens = _watcher.set(watcher), _last.set(("Working", 0, 0))
    try:
        yield
    finally:
        _watcher.reset(tokens[0])
        _last.reset(tokens[1])


def report(stage: str, done: int = 0, total: int = 0) -> None:
    if watcher := _watcher.get():
        _last.set((stage, done, total))
        watcher(stage, done, total)


def through(stage: str, items: Sequence[_T]) -> Iterator[_T]:
    for done, item in enumerate(items):
        report(stage, done, len(items))
        yield item


def ticking(items: Iterable[_T]) -> Iterator[_T]:
    """The items, with a tick after each thousand. It is for loops whose steps are very quick."""
    rest = iter(items)
    while batch := list(islice(rest, _BATCH)):
        yield from batch
        if len(batch) == _BATCH:
            tick()


def tick() -> None:
    """Repeat the last report. A long loop calls this every few milliseconds' worth of steps."""
    if watcher := _watcher.get():
        watcher(*_last.get())
