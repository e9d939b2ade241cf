"""Worker processes that share out the spans of one list of tasks.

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

from wspdf.core.diagnostics import WspdfError

Work = Callable[[list[Any]], list[Any]]


class Crew:
    def __init__(self, spans: Sequence[slice]) -> None:
        self.spans = spans
        self._waiting = iter(enumerate(spans))
        self._pipes: list[Any] = []
        self._processes: list[multiprocessing.Process] = []

    def start(self, count: int, work: Work, tasks: Sequence[Any]) -> None:
        """A fork has the tasks, and all that this process has loaded. A spawn is sent them."""
        forked = multiprocessing.get_start_method() == "fork"
        with _explained(), _interrupts_held():
            for _ in range(min(count, len(self.spans))):
                ours, theirs = multiprocessing.Pipe()
                self._pipes.append(ours)
                arguments = theirs, work, tasks, self._pipes if forked else ()
                process = multiprocessing.Process(target=_serve, args=arguments, daemon=True)
                process.start()
                self._processes.append(process)
                theirs.close()
            for pipe in self._pipes * 2:  # with a span in hand, a worker never waits for the next
                self._assign(pipe)

    def results(self) -> Iterator[list[Any]]:
        """In the order of the spans. A worker's error is raised when its turn comes."""
        done: dict[int, list[Any] | Exception] = {}
        for number in range(len(self.spans)):
            with _explained():
                while number not in done:
                    pipe: Any
                    for pipe in wait(self._pipes):
                        done.update([pipe.recv()])
                        self._assign(pipe)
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
            "Try again with --jobs 1.",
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
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    for other in inherited:
        other.close()
    with contextlib.suppress(EOFError, OSError):
        while True:
            number, span = pipe.recv()
            try:
                result: object = work(list(tasks[span]))
            except Exception as error:
                result = error
            pipe.send((number, result))
