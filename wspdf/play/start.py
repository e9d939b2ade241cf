"""Choosing the mode and the first puzzle."""

import contextlib
from pathlib import Path

from wspdf.play import console
from wspdf.play.plain import Dialogue, open_or_ask
from wspdf.play.sitting import OpenPuzzle

EXAMPLE = Path(__file__).with_name("example.txt")


def play(path: str | None, plain: bool, open_puzzle: OpenPuzzle) -> int:
    """Play a file, or the example. The exit status is 1 if no puzzle could be opened."""
    console.tolerate_any_text()
    try:
        sitting = open_or_ask(str(EXAMPLE) if path is None else path, open_puzzle)
    except KeyboardInterrupt:
        sitting = None
    if sitting is None:
        return 1

    status = 0
    if plain or not console.can_draw():
        dialogue = Dialogue(sitting, open_puzzle)
        with contextlib.suppress(KeyboardInterrupt):
            dialogue.run()
        sitting = dialogue.sitting
    else:
        from wspdf.play.app import PlayApp  # Textual is slow to import

        app = PlayApp(sitting, open_puzzle)
        app.run()
        sitting, status = app.sitting, app.return_code or 0
    if not sitting.is_saved:
        console.warn("Your progress in this puzzle was not saved.")
    return status
