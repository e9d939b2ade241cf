"""The commands that work on saved puzzles."""

from pathlib import Path
from typing import Annotated, Any

import typer

from wspdf.cli import console, flags
from wspdf.core import values
from wspdf.core.diagnostics import Note
from wspdf.core.options import PRINT_OPTIONS, Options
from wspdf.pipeline import opening, planning, saving
from wspdf.pipeline.job import joined
from wspdf.pipeline.workers import Workers

_HELP = "A .json, .ipuz, .puz or colon file."
_File = Annotated[str, typer.Argument(metavar="FILE", help=_HELP, show_default=False)]
_Files = Annotated[
    list[str],
    typer.Argument(
        metavar="FILE...",
        help=".json, .ipuz, .puz or colon files.",
        show_default=False,
        callback=flags.wildcards,
    ),
]
_PUZZLES = ("puzzle", "puzzles")


@flags.with_options(lambda spec: spec.name in PRINT_OPTIONS, PRINT_OPTIONS)
def render(
    file: _Files,
    *,
    output: flags.Outputs = None,
    key_file: flags.KeyFile = None,
    format: flags.Format = None,
    force: flags.Force = False,
    jobs: flags.Jobs = None,
    quiet: flags.Quiet = False,
    **given: Any,
) -> None:
    """Print or convert saved puzzles, without changing them.

    \b
    Examples:
      wspdf render class.json -o class.pdf
      wspdf render class.json --key only --keys-per-page 4 -o keys.pdf
      wspdf render week1.json week2.json -o term.pdf
      wspdf render science.json --format colon -o science.txt
    """
    protected, most = [*file, *saving.inputs(Options().changed(given))], values.jobs(jobs)
    targets = saving.targets(output or [], key_file, format, Path(file[0]).stem)
    saving.check_targets(targets, protected, force)
    with console.notes_at_the_end() as notes, console.progress_bar(quiet), Workers(most) as workers:
        opened = [opening.open_file(path) for path in file]
        notes += (note for each in opened for note in each.notes)
        job, found = joined([each.job for each in opened], given)
        saved = saving.save(job, targets, workers, protected, force)
        notes += (*found, *saved.notes)
    if saved.printed:
        console.show(saved.printed)
    if not quiet:
        what = console.counted(len(job), _PUZZLES)
        console.say(f"Wrote {what}: {console.listed(saved.paths)}")


@flags.with_options(lambda spec: spec.name == "block")
def check(file: _File, *, quiet: flags.Quiet = False, **given: Any) -> None:
    """Verify saved puzzles, and name every fault.

    \b
    Examples:
      wspdf check class.json
      wspdf check crossword.txt
    """
    notes: list[Note] = []
    block = planning.block_list(Options().changed(given), notes)
    with console.progress_bar(quiet):
        loaded, fatal, flaws = opening.check(file, block)
    console.notes([*notes, *loaded.notes])
    faults = [*fatal, *flaws]
    for fault in faults:
        console.say(str(fault))
    what = console.counted(len(loaded.puzzles), _PUZZLES)
    if not quiet:
        found = console.counted(len(faults), ("fault", "faults")) if faults else "OK"
        console.say(f"Checked {what}: {found}.")
    if faults:
        raise typer.Exit(1)


def play(
    file: Annotated[
        str | None, typer.Argument(metavar="[FILE]", help=_HELP, show_default=False)
    ] = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="Line by line, for screen readers.")
    ] = False,
) -> None:
    """Solve a crossword in the terminal. Without a file, an example opens."""
    from wspdf.play import start

    raise typer.Exit(start.play(file, plain, opening.open_crossword))
