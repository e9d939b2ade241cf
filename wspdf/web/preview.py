"""The reply to each change on the page. It holds all that was learnt before any error."""

from typing import Any

from wspdf.core.diagnostics import Note, WspdfError
from wspdf.core.wordlist import WordList
from wspdf.pipeline import kinds
from wspdf.pipeline.workers import Workers
from wspdf.web import command, contents, job, messages, order, pictures
from wspdf.web.order import Malformed, Upload, member
from wspdf.web.press import Press


def reply(body: dict[str, Any], data: bytes | None, press: Press, workers: Workers) -> object:
    """With ``opening``, a class set may be answered with its first puzzle, as not ``complete``."""
    shown: dict[str, object] = {}
    notes: list[Note] = []
    lists: tuple[WordList, ...] = ()
    errors = []
    try:
        asked = order.parse(body, data)
        shown["sections"] = []
        found = job.read(asked)
        lists = found.lists
        shown["sections"] = contents.section_choices(lists)
        whole, notes = job.plan(asked, found)
        lists = whole.lists
        shown |= {
            "groups": contents.word_groups(lists),
            "tally": contents.tally(lists),
            "ownTitle": whole.own_title,
            "command": command.line(asked, found, job.file_name(asked, whole, "pdf")),
            "listFile": asked.source.name if isinstance(asked.source, Upload) else "",
            "namesFile": command.names_file(asked) if asked.names else "",
        }
        shown |= _pages(whole, body, press, workers, notes)
    except Malformed:
        raise
    except WspdfError as error:
        errors.append(messages.of_error(error, lists))
    return shown | {"messages": [*errors, *messages.of_notes(notes, lists)]}


def _pages(
    whole: job.Job, body: dict[str, Any], press: Press, workers: Workers, notes: list[Note]
) -> dict[str, object]:
    job.check_size(whole)
    first = job.opening(whole) if member(body, "opening", False) and not press.has(whole) else None
    document, found = press.proof(first or whole, workers)
    notes += found
    summary = f"{whole.total} {kinds.NAMES[whole.kind][whole.total != 1]}"
    if not first:
        summary += f", {len(document.pages)} page{'s' * (len(document.pages) != 1)}"
    return {
        "complete": first is None,
        "summary": summary,
        "sheet": pictures.picture(document, False, member(body, "sheet", 0)),
        "key": pictures.picture(document, True, member(body, "key", 0)),
    }
