"""Notes about one file, gathered by kind so that one note can name many lines."""

from wspdf.core.diagnostics import Note, place, quote, some

_MOST_RANGES = 120
_MOST_WORDS = 3


class Notes:
    """``line`` is a line of a text, a paragraph of a document or a row of a sheet."""

    def __init__(self, source: str) -> None:
        self.source = source
        self._kinds: dict[tuple[str, str, bool], tuple[list[int], list[str]]] = {}

    def add(self, what: str, line: int | None = None, text: str = "", fix: str = "") -> None:
        """Record what was done, to which text, and how to have it otherwise."""
        self._record((what, fix, False), line, text)

    def word(self, what: str, line: int | None, word: str, fix: str = "") -> None:
        """The same, about an entry."""
        self._record((what, fix, True), line, word)

    def place(self, line: int | None) -> str:
        return place(self.source, line)

    def all(self) -> tuple[Note, ...]:
        found: list[Note] = []
        for (what, fix, is_word), (lines, texts) in self._kinds.items():
            distinct = list(dict.fromkeys(texts))
            shown = some(distinct, 5 if is_word else _MOST_WORDS)
            if len(distinct) == 1:
                shown = quote(distinct[0], 60)
            message = f"{what}: {shown}." if distinct else f"{what}."
            word = distinct[0] if is_word and len(distinct) == 1 else ""
            found.append(Note(f"{message} {fix}".rstrip(), self._where(lines), word))
        return tuple(found)

    def _record(self, kind: tuple[str, str, bool], line: int | None, text: str) -> None:
        lines, texts = self._kinds.setdefault(kind, ([], []))
        if line is not None:
            lines.append(line)
        if text:
            texts.append(text)

    def _where(self, lines: list[int]) -> str:
        numbers = sorted(set(lines))
        if len(numbers) < 2:
            return self.place(numbers[0] if numbers else None)
        return f"{self.source}, lines {_ranges(numbers)}".removeprefix(", ")


def _ranges(numbers: list[int]) -> str:
    """``2, 5-7``, cut short where a huge file would fill the screen."""
    runs: list[list[int]] = []
    for done, number in enumerate(numbers):
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        elif len(runs) < _MOST_RANGES:
            runs.append([number, number])
        else:
            return f"{_ranges(numbers[: min(done, 20)])} and {len(numbers) - 20:,} more"
    return ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in runs)
