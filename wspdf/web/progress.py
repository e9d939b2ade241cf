"""How far each running request has come, and the end of those that nobody waits for."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wspdf.core.progress import Watcher


class Abandoned(Exception):
    """The page has asked for something newer, or was closed."""


class Tracker:
    def __init__(self) -> None:
        self._running: dict[str, dict[str, object]] = {}

    def report(self, ticket: str) -> dict[str, object]:
        return self._running.get(ticket, {})

    @contextmanager
    def watcher(self, ticket: str, abandoned: Callable[[], bool]) -> Iterator[Watcher]:
        def watch(stage: str, done: int, total: int) -> None:
            if abandoned():
                raise Abandoned
            self._running[ticket] = {"stage": stage, "done": done, "total": total}

        try:
            yield watch
        finally:
            self._running.pop(ticket, None)
