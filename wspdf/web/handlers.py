"""What the page can ask for, as plain functions. Flask and the one file's worker both call them."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from wspdf.core.diagnostics import WspdfError
from wspdf.core.options import Options
from wspdf.pipeline import exports, sources
from wspdf.pipeline.workers import Workers
from wspdf.web import contents, messages, order, preview, work
from wspdf.web.cache import Cache
from wspdf.web.progress import Abandoned
from wspdf.words import roster

DOWNLOADS = ("pdf", "html", "json")
"""Each is always one file."""


class Reply(NamedTuple):
    """With a ``file``, the body has its ``name`` and media ``type``."""

    body: dict[str, Any]
    file: bytes | None = None
    status: int = 200


Handler = Callable[[dict[str, Any], bytes | None, Cache], Reply]
"""Given the request's JSON, the file that came with it, and the work that was kept."""


def show(body: dict[str, Any], data: bytes | None, cache: Cache) -> Reply:
    return Reply(preview.reply(body, data, cache))


def download(format: str, body: dict[str, Any], data: bytes | None, cache: Cache) -> Reply:
    asked = order.parse(body, data)
    whole: work.Work
    if isinstance(asked, order.Reprint):
        whole, title, is_previewed = (
            work.reprinting(asked),
            sources.title_from(asked.file.name),
            True,
        )
    else:
        lists = sources.chosen([cache.reading(asked)], asked.options).lists
        whole = work.making(asked, lists, work.read_pupils(asked)[0])
        work.check_size(whole)
        title, is_previewed = work.title_of(asked, whole), whole.previewed() == whole
    made, on_making = cache.made(whole)
    job, _ = whole.arranged(made)
    export = exports.export(format, job, Workers(1))
    # What the preview has said is not said again.
    notes = [*(() if is_previewed else on_making), *export.notes]
    about = {
        "name": work.file_name(title, job[0][1], format),
        "type": exports.FORMATS[format].media_type,
        "messages": messages.of_notes(() if is_previewed and format == "pdf" else notes),
    }
    return Reply(about, export.data())


def names(body: dict[str, Any], data: bytes | None, cache: Cache) -> Reply:
    """A roster file as text for the box of names."""
    file = order.upload(body, data or b"")
    try:
        pupils, notes = roster.read_roster_bytes(file.data, file.name, Options())
    except WspdfError as error:
        return Reply({"messages": [messages.of_error(error) | {"beside": "names"}]}, None, 422)
    text = roster.roster_text(pupils)
    told = [each | {"beside": "names"} for each in messages.of_notes(notes)]
    return Reply({"names": text, "messages": told})


def show_pupils(body: dict[str, Any], data: bytes | None, cache: Cache) -> Reply:
    """The reading of the names, while there are no words to preview."""
    asked = order.parse(body, None)
    assert isinstance(asked, order.Order)
    pupils, notes = work.read_pupils(asked)
    return Reply(contents.of_pupils(pupils) | {"messages": messages.of_notes(notes)})


def failure(error: Exception) -> Reply:
    """Status 500 is a fault in wspdf itself."""
    match error:
        case WspdfError():
            told, status = error, 400 if isinstance(error, order.Malformed) else 422
        case Abandoned():
            told, status = WspdfError("The request was given up."), 499
        case _:
            hint = "This is a fault in wspdf. Try Shuffle, and please report it."
            told, status = WspdfError(f"The work failed ({type(error).__name__}).", hint), 500
    return Reply({"messages": [messages.of_error(told)]}, None, status)


ROUTES: dict[str, Handler] = {
    "preview": show,
    "roster": names,
    "pupils": show_pupils,
    **{f"download/{format}": partial(download, format) for format in DOWNLOADS},
}
