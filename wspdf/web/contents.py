"""What a source holds, for the page to show: its lists to choose from, and their words."""

from collections.abc import Sequence
from contextlib import suppress

from wspdf.core.diagnostics import WspdfError
from wspdf.core.options import Options
from wspdf.core.wordlist import WordList
from wspdf.words import sections

_MOST_SECTIONS = 400
_MOST_WORDS = 600


def section_choices(lists: Sequence[WordList]) -> list[dict[str, str]]:
    """A value of ``section`` for each list. Lists of one title are chosen together."""
    choices: dict[str, str] = {}
    for number, each in enumerate(lists[:_MOST_SECTIONS] if len(lists) > 1 else (), 1):
        value = each.title or str(number)
        with suppress(WspdfError):
            found = sections.choose(lists, Options(section=(value,))).lists
            if each in found:
                count = sum(len(one.words) for one in found)
                choices[value] = f"{each.title or f'List {number}'} ({_words(count)})"
    return [{"value": value, "label": label} for value, label in choices.items()]


def word_groups(lists: Sequence[WordList]) -> list[dict[str, object]]:
    """The first words, by list. ``more`` counts those that come after."""
    groups: list[dict[str, object]] = []
    room, left = _MOST_WORDS, sum(len(each.words) for each in lists)
    for each in lists:
        words = [word.text for word in each.words[:room]]
        room, left = room - len(words), left - len(words)
        groups.append({"title": each.title or "", "words": words, "more": 0 if room else left})
        if not room:
            break
    return groups


def tally(lists: Sequence[WordList]) -> str:
    words = [word for each in lists for word in each.words]
    clued = " with clues" if all(word.clue for word in words) else ""
    return _words(len(words)) + clued + (f" in {len(lists):,} lists" if len(lists) > 1 else "")


def _words(count: int) -> str:
    return f"{count:,} word{'s' * (count != 1)}"
