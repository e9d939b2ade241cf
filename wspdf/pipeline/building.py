"""Building one puzzle, and proving it. Workers do this."""

from collections.abc import Iterable

from wspdf.core.diagnostics import Mention, WspdfError
from wspdf.core.puzzle import Fault
from wspdf.kinds import registry
from wspdf.kinds.contract import Made, Task


def build_all(tasks: list[Task]) -> list[Made | WspdfError]:
    """An error is returned in its puzzle's place, since another draw of words might mend it."""
    results: list[Made | WspdfError] = []
    for at, task in enumerate(tasks):
        try:
            results.append(build(task))
        except WspdfError as error:
            if not (task.options.pick and registry.get(task.kind).redraws(task, error)):
                return [*results, *[error] * (len(tasks) - at)]
            results.append(error)
    return results


def build(task: Task) -> Made:
    kind = registry.get(task.kind)
    puzzle, notes = kind.build(task)
    faults = kind.verify(puzzle, task.blocked)
    if kind.uses_every_word(task.options):
        known = {entry.text for entry in puzzle.entries} | {note.word for note in notes}
        faults += [Fault(f'"{a.text}" is missing.') for a in task.answers if a.text not in known]
    refuse(faults)
    return puzzle, notes


def refuse(faults: Iterable[Fault]) -> None:
    for fault in faults:
        if not fault.only_note:
            raise WspdfError(
                "The puzzle failed its check: {fault}",
                "This is a fault in wspdf. Try another {seed}, and please report it.",
                code="failed-check",
                fault=fault.message,
                seed=Mention("seed"),
            )
