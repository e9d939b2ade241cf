"""How far each running request has come, and the end of those that nobody waits for."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wspdf.pipeline.workers import Workers


class Abandoned(Exception):
    """The page has asked for something newer, or was closed."""


class Tracker:
    def __init__(self) -> None:
        self._running: dict[str, dict[str, object]] = {}

    def report(self, ticket: str) -> dict[str, object]:
        return self._running.get(ticket, {})

    @contextmanager
    def workers(self, ticket: str, abandoned: Callable[[], bool]) -> Iterator[Workers]:
        """The work stays in the request's thread: forking a threaded server is not safe."""

        def told(stage: str, done: int, total: int) -> None:
            if done < total and abandoned():
                raise Abandoned
            self._running[ticket] = {"stage": stage, "done": done, "total": total}

        if abandoned():
            raise Abandoned
        try:
            yield Workers(1, told)
        finally:
            self._running.pop(ticket, None)
