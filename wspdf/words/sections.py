"""Choosing some of the lists, and joining them."""

import re
from collections.abc import Sequence

from wspdf.core.alphabet import identity
from wspdf.core.diagnostics import WspdfError, quote, some, suggestion
from wspdf.core.options import Options
from wspdf.core.patterns import lazy
from wspdf.core.wordlist import Reading, WordList
from wspdf.words.entries import check_count, distinct
from wspdf.words.notes import Notes

_RANGE = lazy(r"(\d{1,9})(?:\s*[-–]\s*(\d{1,9}))?")
_NUMBER = lazy(r"\d{1,9}")


def choose(lists: Sequence[WordList], options: Options) -> Reading:
    """The lists that ``section`` names, in the order asked for; one list with ``merge``."""
    notes = Notes("")
    chosen = list(lists)
    if options.section:
        indexes = [i for wanted in options.section for i in _find(wanted, lists, notes)]
        chosen = [lists[i] for i in dict.fromkeys(indexes)]
    if options.merge and len(chosen) > 1:
        merged = _merge(chosen, options.lang or "en")
        return Reading(merged.lists, (*notes.all(), *merged.notes))
    return Reading(tuple(chosen), notes.all())


def _key(title: str) -> str:
    return " ".join(title.replace("İ", "i").replace("ı", "i").replace("’", "'").casefold().split())


def _find(wanted: str, lists: Sequence[WordList], notes: Notes) -> list[int]:
    wanted = wanted.strip()
    titles = [_key(each.title or "") for each in lists]
    if found := [i for i, title in enumerate(titles) if title and title == _key(wanted)]:
        return found
    if len(parts := [part for part in wanted.split(",") if part.strip()]) > 1:
        return [i for part in parts for i in _find(part, lists, notes)]
    if match := _RANGE.fullmatch(wanted.strip(", ")):
        return _by_number(int(match[1]), int(match[2] or match[1]), lists, notes)
    # "Week 3" finds "Week 3: long vowels" and "Autumn: Week 3", but not "Week 30".
    part = re.compile(rf"(?<!\w){re.escape(_key(wanted.strip(', ')))}(?!\w)")
    if wanted.strip(", ") and (found := [i for i, t in enumerate(titles) if part.search(t)]):
        return found
    raise _miss(quote(wanted), lists, wanted)


def _title_numbers(lists: Sequence[WordList]) -> list[int | None]:
    """Each title's own number. In "Year 2 Week 5" that is the one that differs between lists."""
    found = [[int(n) for n in _NUMBER.findall(each.title or "")] for each in lists]
    numbered = [numbers for numbers in found if numbers]
    depth = min(map(len, numbered), default=1)
    index = max(range(depth), key=lambda i: len({numbers[i] for numbers in numbered}))
    return [numbers[index] if numbers else None for numbers in found]


def _by_number(first: int, last: int, lists: Sequence[WordList], notes: Notes) -> list[int]:
    first, last = sorted((first, last))
    asked = str(first) if first == last else f"{first}-{last}"
    numbers = _title_numbers(lists)
    found = {i: n for i, n in enumerate(numbers) if n is not None and first <= n <= last}
    if found:
        if len(set(found.values())) <= last - first:
            titles = some([lists[i].title or "" for i in found], 12)
            notes.guess(f"Not every number in {asked} has a list. Used: {titles}", None)
        return list(found)
    if not 1 <= first <= last <= len(lists):
        raise _miss(asked, lists)
    if any(number is not None for number in numbers):
        titles = some([each.title or "untitled" for each in lists[first - 1 : last]])
        notes.guess(f"No title is numbered {asked}, so the position was used: {titles}", None)
    return list(range(first - 1, last))


def _miss(asked: str, lists: Sequence[WordList], typed: str = "") -> WspdfError:
    titles = {each.title.lower(): each.title for each in lists if each.title}
    close = suggestion(typed, list(titles)[:2000]) if typed else ""
    for lowered, title in titles.items():
        close = close.replace(f'"{lowered}"', f'"{title}"')
    there = some([each.title or "untitled" for each in lists], 40)
    count = "is one list" if len(lists) == 1 else f"are {len(lists):,} lists"
    return WspdfError(
        f"There is no section {asked}.",
        f"{close} There {count}: {there}.".lstrip(),
        _source(lists),
        code="no-section",
    )


def _source(lists: Sequence[WordList]) -> str:
    sources = {each.source for each in lists}
    return sources.pop() if len(sources) == 1 else ""


def _merge(lists: Sequence[WordList], lang: str) -> Reading:
    source = _source(lists)
    words = [word for each in lists for word in each.words]
    check_count(len(words), source)
    if not source:  # a line number means nothing without its file
        words = [word._replace(line=None) for word in words]
    notes, known = Notes(source), {each.lang for each in lists}
    merged = WordList(
        _joined_title(lists, lang),
        distinct(words, notes, lang),
        source,
        known.pop() if len(known) == 1 else None,
    )
    return Reading((merged,), notes.all())


def _joined_title(lists: Sequence[WordList], lang: str) -> str | None:
    """The title that they share, or all of a few short ones."""
    if not all(each.title for each in lists):
        return None
    titles = {identity(each.title or "", lang): each.title or "" for each in lists}
    joined = ", ".join(titles.values())
    return joined if len(titles) == 1 or len(joined) <= 40 else None
