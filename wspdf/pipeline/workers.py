"""Running a batch in chunks: here, or in worker processes where they pay.

The clock only decides where the work is done. The results are the same, and in the same order.
"""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

from wspdf.core.diagnostics import WspdfError

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

_In = TypeVar("_In")
_Out = TypeVar("_Out")

Progress = Callable[[str, int, int], None]
"""Told the stage, how many are done, and how many there are."""

_MOST_BY_DEFAULT = 8
_WORTH_IT = 0.2 if sys.platform == "linux" else 1.5
"""Seconds of work that repay the start of workers. A fork is quick, and a spawn is not."""
_CHUNK_SECONDS = 0.03


class Workers:
    def __init__(self, jobs: int | None = 1, progress: Progress | None = None) -> None:
        """With ``jobs`` of None, workers are started only for work that is worth it."""
        self.forced = jobs is not None
        self.jobs = jobs or min(_cores(), _MOST_BY_DEFAULT)
        self.progress = progress
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *error: object) -> None:
        if self._pool:
            # After Ctrl-C or an error, nobody should wait for a long puzzle to end.
            for process in list(self._pool._processes.values()) if error[0] else ():
                process.kill()
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    def map(
        self, stage: str, work: Callable[[list[_In]], list[_Out]], tasks: Sequence[_In]
    ) -> Iterator[_Out]:
        done = 0
        for results in self._chunks(work, tasks):
            done += len(results)
            if self.progress:
                self.progress(stage, done, len(tasks))
            yield from results

    def _chunks(
        self, work: Callable[[list[_In]], list[_Out]], tasks: Sequence[_In]
    ) -> Iterator[list[_Out]]:
        at, size = 0, 1
        while at < len(tasks):
            started = time.perf_counter()
            yield work(list(tasks[at : at + size]))
            each = (time.perf_counter() - started) / size + 1e-6
            at += size
            left = len(tasks) - at
            size = min(max(int(_CHUNK_SECONDS / each), 1), 4 * size)
            # The first task also pays for imports and fonts, so it says little unless it is long.
            known = at > 1 or each > 0.25
            worth = self._pool or self.forced or each * left > _WORTH_IT
            if self.jobs > 1 and left > 1 and known and worth:
                size = max(min(int(_CHUNK_SECONDS / each), left // (2 * self.jobs)), 1)
                yield from self._shared(
                    work, [list(tasks[i : i + size]) for i in range(at, len(tasks), size)]
                )
                return

    def _shared(
        self, work: Callable[[list[_In]], list[_Out]], chunks: list[list[_In]]
    ) -> Iterator[list[_Out]]:
        from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

        try:
            if self._pool is None:
                self._pool = ProcessPoolExecutor(min(self.jobs, len(chunks)), initializer=_start)
            yield from self._pool.map(work, chunks)
        except (BrokenProcessPool, OSError, NotImplementedError):
            raise WspdfError(
                "A worker process stopped, or could not start. Nothing was written.",
                "Try again with --jobs 1.",
            ) from None


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start() -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it."""
    import multiprocessing
    import threading

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow, daemon=True).start()
