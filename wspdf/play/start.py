"""Choosing the mode and the first puzzle."""

import contextlib
from pathlib import Path

from wspdf.play import console
from wspdf.play.plain import Dialogue, open_or_ask
from wspdf.play.session import OpenPuzzle

EXAMPLE = Path(__file__).with_name("example.txt")


def play(path: str | None, plain: bool, open_puzzle: OpenPuzzle) -> int:
    """Play a file, or the example. The exit status is 1 if no puzzle could be opened."""
    console.tolerate_any_text()
    try:
        session = open_or_ask(str(EXAMPLE) if path is None else path, open_puzzle)
    except KeyboardInterrupt:
        session = None
    if session is None:
        return 1

    status = 0
    if plain or not console.can_draw():
        dialogue = Dialogue(session, open_puzzle)
        with contextlib.suppress(KeyboardInterrupt):
            dialogue.run()
        session = dialogue.session
    else:
        from wspdf.play.app import PlayApp  # Textual is slow to import

        app = PlayApp(session, open_puzzle)
        app.run()
        session, status = app.session, app.return_code or 0
    if not session.is_saved:
        console.warn("Your progress in this puzzle was not saved.")
    return status
