"""Making and printing jobs. The last few are kept, for turning pages and for the download."""

import threading
from collections.abc import Callable
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from wspdf.core.diagnostics import Note
from wspdf.core.options import SPECS
from wspdf.layout.pages import Document
from wspdf.pipeline import batch, exports, printing
from wspdf.pipeline.workers import Workers
from wspdf.web.job import Job, check_size

_Result = TypeVar("_Result")

FORMATS = {"pdf": "application/pdf", "html": "text/html", "json": "application/json"}
"""The downloads, with their media types. Each is always one file."""

_KEPT = 4
_PAGE_DEFAULTS = {name: spec.default for name, spec in SPECS.items() if spec.group == "page"}


class Proof(NamedTuple):
    document: Document
    notes: list[Note]


class _Recent(Generic[_Result]):
    """The lock is not held during the work, so that one request never waits for another."""

    def __init__(self) -> None:
        self._results: dict[Job, _Result] = {}
        self._lock = threading.Lock()

    def __contains__(self, job: Job) -> bool:
        with self._lock:
            return job in self._results

    def get(self, job: Job, work: Callable[[], _Result]) -> _Result:
        with self._lock:
            result = self._results.get(job)
        if result is None:
            result = work()
        with self._lock:
            self._results.pop(job, None)
            self._results[job] = result
            if len(self._results) > _KEPT:
                del self._results[next(iter(self._results))]
        return result


class Press:
    def __init__(self) -> None:
        self._batches = _Recent[batch.Batch]()
        self._proofs = _Recent[Proof]()

    def has(self, job: Job) -> bool:
        return job in self._proofs

    def proof(self, job: Job, workers: Workers) -> Proof:
        def work() -> Proof:
            made = self._batch(job, workers)
            document, notes = printing.document(made.puzzles, job.options, workers)
            return Proof(document, [*made.notes, *notes])

        return self._proofs.get(job, work)

    def export(self, job: Job, format: str, workers: Workers) -> exports.Export:
        return exports.FORMATS[format](self._batch(job, workers).puzzles, job.options, workers)

    def _batch(self, job: Job, workers: Workers) -> batch.Batch:
        check_size(job)
        # Other paper, or the keys in another place, needs no new puzzles.
        bare = job._replace(options=replace(job.options, **_PAGE_DEFAULTS))
        return self._batches.get(
            bare, lambda: batch.make(job.kind, job.lists, bare.options, workers, pupils=job.pupils)
        )
