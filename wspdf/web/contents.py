"""How the words and the names were read, for the page to show."""

from collections.abc import Sequence
from contextlib import suppress

from wspdf.core.diagnostics import WspdfError
from wspdf.core.options import Options
from wspdf.core.wordlist import Fate, Pupil, Reading, WordList
from wspdf.web.fields import fields
from wspdf.words import sections

_MOST_SECTIONS = 400
_MOST_WORDS = 1_000
_MOST_SKIPPED = 200
_SKIPPED_CHARS = 120


def counted(count: int, one: str, several: str = "") -> str:
    return f"{count:,} {one if count == 1 else several or one + 's'}"


def section_choices(lists: Sequence[WordList]) -> list[dict[str, str]]:
    """A value of ``section`` for each list. Lists of one title are chosen together."""
    choices: dict[str, str] = {}
    for number, each in enumerate(lists[:_MOST_SECTIONS] if len(lists) > 1 else (), 1):
        value = each.title or str(number)
        with suppress(WspdfError):
            found = sections.choose(lists, Options(section=(value,))).lists
            if each in found:
                count = sum(len(one.words) for one in found)
                choices[value] = f"{each.title or f'List {number}'} ({counted(count, 'word')})"
    return [{"value": value, "label": label} for value, label in choices.items()]


def of_source(found: Reading) -> dict[str, object]:
    """What is true of the whole source, whichever of its lists is chosen."""
    sheets = list(dict.fromkeys(fate.sheet for fate in found.skipped))
    skipped = sorted(found.skipped, key=lambda fate: (sheets.index(fate.sheet), fate.line or 0))
    return {
        "sections": section_choices(found.lists),
        "skipped": list(map(_skipped, skipped[:_MOST_SKIPPED])),
        "skippedTally": f"Skipped: {len(found.skipped):,}"
        + f" (the first {_MOST_SKIPPED} are shown)" * (len(found.skipped) > _MOST_SKIPPED),
        "alternatives": [
            {
                "label": each.label,
                "options": {f.option: fields()[f.option].showing(f.value) for f in each.fixes},
            }
            for each in found.alternatives
            if each.fixes[0].option != "merge"  # its own box is in view
        ],
    }


def _skipped(fate: Fate) -> dict[str, str]:
    where = ", ".join(filter(None, (fate.sheet, f"line {fate.line}" if fate.line else "")))
    text = fate.text[:_SKIPPED_CHARS] + "…" * (len(fate.text) > _SKIPPED_CHARS)
    return {"place": where[:1].upper() + where[1:], "text": text, "why": fate.rule}


def of_lists(lists: Sequence[WordList]) -> dict[str, object]:
    return {"groups": _word_groups(lists), "tally": _tally(lists)}


def _word_groups(lists: Sequence[WordList]) -> list[dict[str, object]]:
    """The first words, by list. ``more`` counts those that come after."""
    groups: list[dict[str, object]] = []
    room, left = _MOST_WORDS, sum(len(each.words) for each in lists)
    for each in lists:
        words = each.words[:room]
        room, left = room - len(words), left - len(words)
        groups.append(
            {
                "title": each.title or "",
                "words": [word.text for word in words],
                "clues": [word.clue for word in words],
                "pictures": [word.picture for word in words],
                "hidden": [word.hidden for word in words],
                "more": 0 if room else left,
            }
        )
        if not room:
            break
    return groups


def _tally(lists: Sequence[WordList]) -> str:
    words = [word for each in lists for word in each.words]
    count = sum(bool(word.clue) for word in words)
    clued = " with clues" if count == len(words) else f", {count:,} with a clue," if count else ""
    among = f" in {len(lists):,} lists" if len(lists) > 1 else ""
    return (counted(len(words), "word") + clued + among).removesuffix(",")


def of_pupils(pupils: Sequence[Pupil]) -> dict[str, object]:
    return {
        "pupils": [{"name": each.name, "needs": _needs(each)} for each in pupils[:_MOST_WORDS]],
        "pupilTally": counted(len(pupils), "pupil") if pupils else "",
    }


def _needs(pupil: Pupil) -> str:
    size = f"{pupil.type_size:g} pt type" if pupil.type_size else ""
    words = counted(pupil.words, "word") if pupil.words else ""
    return ", ".join(filter(None, (pupil.level, size, pupil.font, words)))
