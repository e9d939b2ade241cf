"""The ``wspdf`` command and its subcommands."""

from importlib import import_module
from typing import Annotated

import typer

from wspdf import __version__
from wspdf.cli import console, flags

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
    """Turn a word list into print-ready word searches, crosswords and packets, with answer keys.

    \b
    Try:
      wspdf make --theme animals --pick 15
      wspdf pack --theme animals --pick 10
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
        command = getattr(import_module(f"wspdf.cli.{_COMMANDS[name]}"), name)
        if isinstance(command, flags.WithOptions):
            command = command.for_typer(["--help"] if asks_for_help else arguments)
        app.command(name)(command)
    return app
