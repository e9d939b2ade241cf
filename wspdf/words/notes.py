"""Notes about one file, gathered by kind so that one note can name many lines."""

from wspdf.core.diagnostics import Note, Rank, Text, place, quote, some

_MOST_RANGES = 120
_MOST_PLACES = 40
_MOST_TEXTS = 3
_MOST_WORDS = 5


class Notes:
    """``line`` is a line of a text, a paragraph of a document or a row of a sheet."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.sheet = ""
        """The sheet being read, in a workbook that has several."""
        self._kinds: dict[tuple[str, str, bool], tuple[dict[str, list[int]], list[str]]] = {}

    def add(
        self,
        what: str,
        line: int | None = None,
        text: str = "",
        fix: str | Text = "",
        *,
        code: str = "",
        rank: Rank = Rank.DROPPED,
    ) -> None:
        """Record what was done, to which text, and how to have it otherwise."""
        self._record((what, fix.worded() if isinstance(fix, Text) else fix, False), line, text)

    def word(self, what: str, line: int | None, word: str, fix: str = "") -> None:
        """The same, about an entry."""
        self._record((what, fix, True), line, word)

    def place(self, line: int | None) -> str:
        return place(_joined(self.source, _sheets([self.sheet])), line)

    def all(self) -> tuple[Note, ...]:
        found: list[Note] = []
        for (what, fix, is_word), (lines, texts) in self._kinds.items():
            distinct = list(dict.fromkeys(texts))
            shown = some(distinct, _MOST_WORDS if is_word else _MOST_TEXTS)
            if len(distinct) == 1:
                shown = quote(distinct[0], 60)
            message = f"{what}: {shown}." if distinct else f"{what}."
            word = distinct[0] if is_word and len(distinct) == 1 else ""
            found.append(Note(f"{message} {fix}".rstrip(), self._where(lines), word))
        return tuple(found)

    def _record(self, kind: tuple[str, str, bool], line: int | None, text: str) -> None:
        if kind not in self._kinds:
            self._kinds[kind] = ({}, [])
        lines, texts = self._kinds[kind]
        if line is not None:
            lines.setdefault(self.sheet, []).append(line)
        if text:
            texts.append(text)

    def _where(self, lines: dict[str, list[int]]) -> str:
        alike: dict[str, list[str]] = {}
        for sheet, numbers in lines.items():
            alike.setdefault(_lines(sorted(set(numbers))), []).append(sheet)
        places = [_joined(_sheets(sheets), where) for where, sheets in alike.items()]
        if len(places) > _MOST_PLACES:
            places[_MOST_PLACES:] = ["and more"]
        return _joined(self.source, "; ".join(places))


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _sheets(names: list[str]) -> str:
    if len(names) > 1:
        return f"sheets {some(names, _MOST_TEXTS)}"
    return f"sheet {quote(names[0])}" if names[0] else ""


def _lines(numbers: list[int]) -> str:
    return f"lines {_ranges(numbers)}" if len(numbers) > 1 else f"line {numbers[0]}"


def _ranges(numbers: list[int]) -> str:
    """``2, 5-7``, cut short where a huge file would fill the screen."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        elif len(runs) < _MOST_RANGES:
            runs.append([number, number])
        else:
            return f"{_ranges(numbers[:20])} and {len(numbers) - 20:,} more"
    return ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in runs)
