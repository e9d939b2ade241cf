"""The command that makes a whole book."""

from typing import Annotated, Any

import typer

from wspdf.book import making, schema
from wspdf.cli import console, flags
from wspdf.core import values
from wspdf.pipeline.workers import Workers

_File = Annotated[
    str, typer.Argument(metavar="BOOK.toml", help="The book's description.", show_default=False)
]
_PrintReady = Annotated[
    bool | None,
    typer.Option(
        "--print-ready/--no-print-ready",
        help="Hold the book to the rules of print-on-demand, and name any that it cannot meet.",
        rich_help_panel="Pages",
        show_default=False,
    ),
]
_Key = Annotated[
    str | None,
    typer.Option(
        help="Solutions at the end, none, or only the solutions. Default: end.",
        metavar="NAME",
        rich_help_panel="Pages",
    ),
]
_KeysPerPage = Annotated[
    str | None,
    typer.Option(
        help="Solutions on each page. Default: 4, or 2 in large print.",
        metavar="1|2|4|6",
        rich_help_panel="Pages",
    ),
]
_AS_ELSEWHERE = set(schema.OVERRIDES) - {"key", "keys_per_page"}


@flags.with_options(lambda spec: spec.name in _AS_ELSEWHERE, ("large_print", "booklet"))
def book(
    file: _File,
    *,
    key: _Key = None,
    keys_per_page: _KeysPerPage = None,
    print_ready: _PrintReady = None,
    output: flags.Outputs = None,
    key_file: flags.KeyFile = None,
    format: flags.Format = None,
    force: flags.Force = False,
    jobs: flags.Jobs = None,
    quiet: flags.Quiet = False,
    **given: Any,
) -> None:
    """Make a whole book, with contents, chapters and solutions. Flags override the file.

    \b
    This much is a book file:
      title = "Winter Puzzles"
      paper = "6x9"
      [\\[chapter]]
      title = "Animals"
      file = "animals.txt"
      count = 20
      pick = 12

    \b
    At the top: title, subtitle, author, copyright, introduction,
      contents, key_lists, print_ready, version.
    In a chapter: title, kind, introduction, and the words, from
      file, files, folder, theme or words.
    In either: the options of `wspdf pack`.

    \b
    Examples:
      wspdf book book.toml --print-ready
      wspdf book book.toml --large-print --paper 8.5x11 -o large.pdf
    """
    with console.progress_bar(quiet), Workers(values.jobs(jobs)) as workers:
        saved, lists, job, seed = making.save(
            file,
            output or [],
            key_file=key_file,
            format=format,
            print_ready=print_ready,
            force=force,
            workers=workers,
            options=given | {"key": key, "keys_per_page": keys_per_page},
        )
    console.notes(saved.notes)
    if saved.printed:
        console.show(saved.printed)
    if not quiet:
        what = console.counted(len(job), ("puzzle", "puzzles"))
        pages = f" on {saved.pages:,} pages" if saved.pages else ""
        console.say(
            f"{console.what_was_read(lists)} "
            f"Made a book of {what}{pages} with seed {seed}: {console.listed(saved.paths)}"
        )
