"""The reply to each change on the page. It holds all that was learnt before any error."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from wspdf.core import language
from wspdf.core.diagnostics import Mention, Note, Rank, WspdfError
from wspdf.core.options import PRINT_OPTIONS
from wspdf.core.wordlist import WordList
from wspdf.kinds import registry
from wspdf.pipeline import sources
from wspdf.pipeline.job import Job
from wspdf.web import command, contents, messages, order, page_images, work
from wspdf.web.cache import Cache, Printed
from wspdf.web.contents import counted
from wspdf.web.fields import fields
from wspdf.web.order import Malformed, Order, Reprint, Upload, member


def reply(body: dict[str, Any], data: bytes | None, cache: Cache) -> dict[str, Any]:
    preview, errors = _Preview(body, cache), []
    try:
        asked = order.parse(body, data)
        preview.saved(asked) if isinstance(asked, Reprint) else preview.new(asked)
    except Malformed:
        raise
    except WspdfError as error:
        errors.append(messages.of_error(error, preview.lists))
    notes = messages.of_notes(preview.on_reading, preview.lists)
    notes += messages.of_notes(preview.on_pupils)
    # Under the words, these would move the controls each time that one was used.
    for each in messages.of_notes(preview.on_puzzles, preview.lists):
        notes.append(each | {"overPages": each["beside"] == "words"})
    return preview.shown | {"messages": [*errors, *notes]}


class _Preview:
    def __init__(self, body: dict[str, Any], cache: Cache) -> None:
        self.body, self.cache = body, cache
        self.shown: dict[str, Any] = {}
        self.on_reading: list[Note] = []
        self.on_pupils: Sequence[Note] = ()
        self.on_puzzles: list[Note] = []
        self.lists: tuple[WordList, ...] = ()

    def new(self, asked: Order) -> None:
        self.shown["sections"] = []
        found = self.cache.reading(asked)
        self.lists = found.lists
        self.shown |= contents.of_source(found)
        chosen = sources.chosen([found], asked.options)
        self.lists = chosen.lists
        # What was harmless to skip is among the skipped lines, and is not said twice.
        self.on_reading += [note for note in chosen.notes if note.rank is not Rank.HARMLESS]
        self.shown |= contents.of_lists(self.lists)
        pupils, self.on_pupils = work.read_pupils(asked)
        whole = work.making(asked, self.lists, pupils)
        name = work.file_name(work.title_of(asked, whole), asked.options, "pdf")
        self.shown |= contents.of_pupils(pupils) | {
            "ownTitle": whole.own_title,
            "command": command.making(asked, found, name),
            "listFile": asked.source.name if isinstance(asked.source, Upload) else "",
            "namesFile": command.names_file(asked) if asked.names else "",
        }
        work.check_size(whole)
        self._new_pages(whole)

    def _new_pages(self, whole: work.Making) -> None:
        """With ``opening``, a class set may be answered with its start, as not ``complete``."""
        most = whole.previewed()
        is_early = member(self.body, "opening", False) and not self.cache.has(most)
        shown = most.opening() if is_early else most
        printed = self._pages(shown)
        summary = counted(whole.total, *whole.nouns)
        if shown == whole:
            summary += f", {counted(len(printed.document.pages), 'page')}"
        elif most != whole:
            text = "The preview holds {some}, and the download all {all:,}. {list} shows another."
            some = counted(len(most.lists), "list")
            self.on_puzzles.append(
                Note(text, some=some, all=len(whole.lists), list=Mention("section"))
            )
        langs = {puzzle.lang for puzzle, _ in printed.job}
        self.shown |= {
            "complete": shown == most,
            "summary": summary,
            "language": "" if whole.options.lang or len(langs) > 1 else language.name(*langs),
            "kinds": list(dict.fromkeys(puzzle.kind for puzzle, _ in printed.job)),
        }

    def saved(self, asked: Reprint) -> None:
        whole = work.reprinting(asked)
        made, _ = self.cache.made(whole)
        kinds = Counter(puzzle.kind for puzzle, _ in made)
        tally = ", ".join(counted(n, *registry.get(kind).nouns) for kind, n in kinds.items())
        self.shown |= {
            "sections": [],
            "tally": f"Saved puzzles: {tally}",
            "ownTitle": made[0][0].title,
            "saved": {"kinds": list(kinds), "settings": _settings(made)},
            "listFile": asked.file.name,
        }
        job, document, _ = self._pages(whole)
        name = work.file_name(sources.title_from(asked.file.name), job[0][1], "pdf")
        self.shown |= {
            "command": command.reprinting(asked.file, whole.given(made), name),
            "complete": True,
            "summary": f"{counted(len(job), 'puzzle')}, {counted(len(document.pages), 'page')}",
        }

    def _pages(self, shown: work.Work) -> Printed:
        printed = self.cache.printed(shown)
        self.on_puzzles += printed.notes
        for side in ("sheet", "key"):
            index = member(self.body, side, 0)
            self.shown[side] = page_images.picture(printed.document, side == "key", index)
        return printed


def _settings(job: Job) -> dict[str, str | bool]:
    """What the controls show for saved puzzles: each value that all which take it agree on."""
    different = {(puzzle.kind, options) for puzzle, options in job}
    settings = {}
    for name in PRINT_OPTIONS:
        found = {getattr(own, name) for kind, own in different if registry.get(kind).takes(name)}
        if len(found) == 1 and None not in found:
            settings[name] = fields()[name].showing(*found)
    return settings
