"""Worker processes that share the spans of one list of tasks with this process.

Each has a pipe of its own, so its death is seen at once. The standard pools share one pipe, and
can wait for ever on a worker that was killed while writing to it.
"""

import contextlib
import multiprocessing
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from multiprocessing.connection import wait
from typing import Any

from wspdf.core import progress
from wspdf.core.diagnostics import Fix, WspdfError

Work = Callable[[list[Any]], list[Any]]
_Result = list[Any] | Exception
_TICK = 0.2
"""Seconds between reports while this process only waits."""


class Processes:
    def __init__(self, work: Work, tasks: Sequence[Any], spans: Sequence[slice]) -> None:
        self.work, self.tasks, self.spans = work, tasks, spans
        self._waiting = iter(enumerate(spans))
        self._pipes: list[Any] = []
        self._processes: list[multiprocessing.Process] = []

    def start(self, count: int) -> None:
        """A fork has the tasks, and all that this process has loaded. A spawn is sent them."""
        forked = multiprocessing.get_start_method() == "fork"
        with _explained(), _interrupts_held():
            for _ in range(min(count, len(self.spans))):
                ours, theirs = multiprocessing.Pipe()
                self._pipes.append(ours)
                arguments = theirs, self.work, self.tasks, self._pipes if forked else ()
                process = multiprocessing.Process(target=_serve, args=arguments, daemon=True)
                process.start()
                self._processes.append(process)
                theirs.close()
            for pipe in self._pipes * 2:  # with a span in hand, a worker never waits for the next
                self._assign(pipe)

    def results(self) -> Iterator[list[Any]]:
        """In the order of the spans. A worker's error is raised when its turn comes."""
        done: dict[int, _Result] = {}
        for number in range(len(self.spans)):
            while number not in done:
                if not self._collect(done, 0):
                    if job := next(self._waiting, None):
                        done[job[0]] = _attempt(self.work, self.tasks[job[1]])
                    else:
                        self._collect(done, _TICK)
                        progress.tick()
            if isinstance(result := done.pop(number), Exception):
                raise result
            yield result

    def stop(self) -> None:
        for process in self._processes:
            process.kill()
        for process in self._processes:
            process.join()
        for pipe in self._pipes:
            pipe.close()

    def _collect(self, done: dict[int, _Result], timeout: float) -> bool:
        with _explained():
            ready: list[Any] = wait(self._pipes, timeout)
            for pipe in ready:
                done.update([pipe.recv()])
                self._assign(pipe)
        return bool(ready)

    def _assign(self, pipe: Any) -> None:
        if job := next(self._waiting, None):
            pipe.send(job)


@contextlib.contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise WspdfError(
            "A worker process stopped, or could not start. Nothing was written.",
            "Try again with {fix}.",
            code="worker-stopped",
            fix=Fix("jobs", 1),
        ) from None


@contextlib.contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker that got Ctrl-C before it was ready to ignore it would print a traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Any, work: Work, tasks: Sequence[Any], inherited: Sequence[Any]) -> None:
    """A worker leaves Ctrl-C to its parent, and ends when the parent's end of the pipe closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_DFL)
    for other in inherited:
        other.close()
    with contextlib.suppress(EOFError, OSError), progress.watched(None):
        while True:
            number, span = pipe.recv()
            pipe.send((number, _attempt(work, tasks[span])))


def _attempt(work: Work, tasks: Sequence[Any]) -> _Result:
    try:
        return work(list(tasks))
    except Exception as error:
        return error
