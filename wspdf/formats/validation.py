"""What every puzzle reader does with its input: hold it to the limits and make it printable."""

import re
import unicodedata
from collections.abc import Collection

from wspdf.core import alphabet, limits
from wspdf.core.diagnostics import Note, Rank, WspdfError, quote

CELL_CHARS = 30
_LINE_BREAK = re.compile(r"[\t-\r\x85\u2028\u2029]")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class Validation:
    """The place being read, and the notes made so far."""

    def __init__(self, place: str) -> None:
        self.place = place
        self._notes: dict[str, Note] = {}

    @property
    def notes(self) -> tuple[Note, ...]:
        return tuple(self._notes.values())

    def note(self, message: str) -> None:
        """Make a note. One that is made again keeps its first place."""
        self._notes.setdefault(
            message, Note(message, self.place, code="read-as", rank=Rank.CHANGED)
        )

    def error(self, message: str, hint: str) -> WspdfError:
        return WspdfError(message, hint, self.place, code="bad-puzzle-file")

    def text(self, text: str, what: str) -> str:
        """One line of printable text."""
        if len(text) > limits.TEXT_CHARS:
            raise self.error(
                f"{what} is over the limit of {limits.TEXT_CHARS:,} characters.", "Shorten it."
            )
        if text.isprintable():
            return text
        if _LINE_BREAK.search(text):
            text = " ".join(text.split())
        text, removed = _UNPRINTABLE.subn("", text)
        if removed:
            self.note(f"{what} holds characters that cannot be printed, which are left out.")
        return text

    def intro(self, text: str) -> str:
        """The author's note, which is not worth refusing a puzzle for."""
        if len(text) > limits.TEXT_CHARS:
            self.note(f"The author's note is cut to the limit of {limits.TEXT_CHARS:,} characters.")
            text = text[: limits.TEXT_CHARS - 1] + "…"
        return self.text(text, "The author's note").strip()

    def cell(self, text: str) -> str:
        """What one square holds: a letter, or several in a rebus."""
        if len(text) > CELL_CHARS:
            raise self.error(
                f"The cell {quote(text)} is over the limit of {CELL_CHARS} characters.",
                "Put one letter in each cell.",
            )
        if not text.strip() or _UNPRINTABLE.search(text) or _LINE_BREAK.search(text):
            raise self.error(
                "A cell is blank, or holds a character that cannot be printed.",
                "Put a letter in it, or make it a gap.",
            )
        return text

    def check_grid(self, rows: int, cols: int) -> None:
        if min(rows, cols) < 1:
            raise self.error("The grid is empty.", "Save the puzzle again with its grid.")
        if max(rows, cols) > limits.GRID_SIDE:
            raise self.error(
                f"The grid has {cols:,} columns and {rows:,} rows, "
                f"over the limit of {limits.GRID_SIDE} a side.",
                "Use a smaller puzzle.",
            )

    def check_answers(self, letters: Collection[str], blanks: Collection[str]) -> None:
        """A file that keeps its answers back has blanks instead, or one letter throughout."""
        if set(letters) <= {*blanks, "?", "-"} or (len(set(letters)) == 1 and len(letters) > 8):
            raise self.no_answers()

    def no_answers(self) -> WspdfError:
        hint = "Ask its publisher for a copy with the solution."
        return WspdfError("The file holds no answers.", hint, self.place, code="no-answers")

    def check_entries(self, count: int) -> None:
        if count > limits.PUZZLE_WORDS:
            raise self.error(
                f"The puzzle is over the limit of {limits.PUZZLE_WORDS:,} entries.",
                "Split it into smaller puzzles.",
            )


def capital(cell: str) -> str:
    """A cell from another program in our capital form. Symbols stay as they are."""
    cell = unicodedata.normalize("NFC", cell.strip())
    return "".join("".join(alphabet.spell(g)) or g for g in alphabet.graphemes(cell))
