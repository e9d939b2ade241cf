"""The ``wspdf`` command: its subcommands, and how it ends."""

import gc
import io
import os
import signal
import sys
from importlib import import_module
from typing import Annotated

import typer

from wspdf import __version__
from wspdf.cli import console
from wspdf.core.diagnostics import OptionError, WspdfError

_COMMANDS = {
    "make": "making",
    "crossword": "making",
    "pack": "making",
    "book": "books",
    "render": "saved",
    "check": "saved",
    "words": "listing",
    "themes": "listing",
    "play": "saved",
    "serve": "serving",
}


def _version(asked: bool) -> None:
    if asked:
        console.show(f"wspdf {__version__}\n")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_version, is_eager=True)
    ] = False,
) -> None:
    """Turn a word list into print-ready word searches and crosswords, with answer keys.

    \b
    Try:
      wspdf make --theme animals --pick 15
      wspdf make --help
    """


def application(arguments: list[str]) -> typer.Typer:
    """Only the command that was asked for is loaded, and rich only for help: both are slow."""
    asks_for_help = not arguments or not {"-h", "--help"}.isdisjoint(arguments)
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode="rich" if asks_for_help else None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_root)
    for name in [name for name in arguments[:1] if name in _COMMANDS] or _COMMANDS:
        app.command(name)(getattr(import_module(f"wspdf.cli.{_COMMANDS[name]}"), name))
    return app


def run(arguments: list[str]) -> int:
    """The exit status: 0 done, 1 the input or request cannot be met, 2 wrong usage."""
    try:
        application(arguments)(arguments, prog_name="wspdf")
    except SystemExit as end:
        return end.code if isinstance(end.code, int) else int(end.code is not None)
    except WspdfError as error:
        console.say(f"error: {error}")
        return 2 if isinstance(error, OptionError) else 1
    except MemoryError:
        console.say("error: There is not enough memory. Make fewer puzzles at a time.")
        return 1
    return 0


def main() -> None:
    # A batch makes a great many small objects and next to no cycles.
    gc.set_threshold(200_000, 20, 20)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    arguments = sys.argv[1:]
    if os.name == "nt":  # its shells leave wildcards to the program
        from glob import glob

        arguments = [name for each in arguments for name in sorted(glob(each)) or [each]]
    try:
        status = run(arguments)
    except KeyboardInterrupt:
        status = 130
    if status == 130:
        console.say("Stopped.")
    gc.freeze()  # nothing is gained by tidying up on the way out
    sys.exit(status)
