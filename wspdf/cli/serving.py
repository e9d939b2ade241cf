"""The command that opens the web page."""

import threading
from typing import Annotated

import typer

from wspdf.cli import console

_PORTS = range(8642, 8662)
"""The browser keeps its saved work by port, so the first is always tried first."""


def serve(
    port: Annotated[
        int | None,
        typer.Option(
            "--port",
            min=0,
            max=65535,
            metavar="N",
            help=f"0 is any free port. Without it, {_PORTS[0]} or the next that is free.",
            show_default=False,
        ),
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
) -> None:
    """Make puzzles on a page in your browser. Only this computer can reach it."""
    import webbrowser

    from wspdf.web import server

    listener = server.listen(_PORTS if port is None else [port])
    address = server.address(listener)
    try:
        serving = server.start(listener, console.say)
        if port is None and listener.getsockname()[1] != _PORTS[0]:
            console.say(f"note: Port {_PORTS[0]} is in use, perhaps by another wspdf serve.")
        console.say(f"The page is at {address}\nKeep this window open. Ctrl-C stops it.")
        if not no_open:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        while serving.is_alive():
            serving.join(0.5)  # on Windows, Ctrl-C does not end an endless wait
    except KeyboardInterrupt:
        console.say("Stopped.")
