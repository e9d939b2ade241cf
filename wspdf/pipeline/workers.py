"""Running a batch in chunks: here, or in worker processes where they pay.

The clock only decides where the work is done. The results are the same, and in the same order.
"""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

from wspdf.core import progress

if TYPE_CHECKING:
    from wspdf.pipeline.processes import Processes

_In = TypeVar("_In")
_Out = TypeVar("_Out")

_MOST_BY_DEFAULT = 8
_WORTH_IT = 0.1 if sys.platform == "linux" and sys.version_info < (3, 14) else 1.5
"""Seconds of work that repay the start of workers. A fork is quick, and a spawn is not."""
_CHUNK_SECONDS = 0.03


class Workers:
    def __init__(self, jobs: int | None = 1) -> None:
        """With ``jobs`` of None, workers are started only for work that is worth it."""
        self.forced = jobs is not None
        self.jobs = jobs or min(_cores(), _MOST_BY_DEFAULT)
        self.meanwhile: Callable[[], object] | None = None
        """Work that this process will need done later, and can do while it waits for workers."""
        self._processes: Processes | None = None

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *error: object) -> None:
        self._stop()

    def _stop(self) -> None:
        if self._processes:
            self._processes.stop()
            self._processes = None

    def map(
        self,
        stage: str,
        work: Callable[[list[_In]], list[_Out]],
        tasks: Sequence[_In],
        done: int = 0,
        total: int = 0,
    ) -> Iterator[_Out]:
        """``done`` and ``total`` are for the progress of a stage that takes several calls."""
        total = total or len(tasks)
        progress.report(stage, done, total)
        for results in self._chunks(work, tasks):
            done += len(results)
            progress.report(stage, done, total)
            yield from results

    def _chunks(
        self, work: Callable[[list[_In]], list[_Out]], tasks: Sequence[_In]
    ) -> Iterator[list[_Out]]:
        at, size = 0, 1
        while at < len(tasks):
            started = time.perf_counter()
            results = work(list(tasks[at : at + size]))
            each = (time.perf_counter() - started) / size + 1e-6
            yield results
            at += size
            left, full = len(tasks) - at, max(int(_CHUNK_SECONDS / each), 1)
            size = min(full, 2 * size)
            # The first task also pays for imports and fonts, so it says little unless it is long.
            known = at > 1 or each > 0.25
            if self.jobs > 1 and left > 1 and known and (self.forced or each * left > _WORTH_IT):
                yield from self._shared(work, tasks, self._spans(at, len(tasks), full))
                return

    def _spans(self, start: int, end: int, most: int) -> list[slice]:
        """They shrink towards the end, so that the workers finish together."""
        spans: list[slice] = []
        while start < end:
            size = min(max((end - start) // (3 * self.jobs), 1), 2 * most)
            spans.append(slice(start, start := start + size))
        return spans

    def _shared(
        self, work: Callable[[list[_In]], list[_Out]], tasks: Sequence[_In], spans: list[slice]
    ) -> Iterator[list[_Out]]:
        from wspdf.pipeline.processes import Processes

        self._stop()
        self._processes = Processes(work, tasks, spans)
        self._processes.start(self.jobs - 1)
        if errand := self.meanwhile:
            self.meanwhile = None
            errand()
        yield from self._processes.results()
        self._stop()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
