"""What the page asks for, checked. Each request carries all of it, the uploaded file too."""

import json
import re
from typing import Any, NamedTuple, TypeVar

from wspdf.core import files, seeds
from wspdf.core.diagnostics import OptionError, WspdfError, option_place, place, quote
from wspdf.core.options import SPECS, Options
from wspdf.kinds import registry
from wspdf.pipeline import packets
from wspdf.pipeline.job import PACKET_DEFAULTS
from wspdf.web import limits
from wspdf.web.fields import PACKET, SUBCOMMANDS, fields, names_a_file

_Value = TypeVar("_Value")

PASTED = "Your words"
NAMES = "Pupils’ names"
"""What messages call the two boxes of text."""
_SAVED = (".json", ".ipuz", ".puz")


class Pasted(NamedTuple):
    text: str


class Upload(NamedTuple):
    name: str
    """For messages and the title. No file of this name is ever opened."""
    data: bytes


class Theme(NamedTuple):
    name: str


class Order(NamedTuple):
    kind: str
    """One of the registry, or ``fields.PACKET``."""
    sheets: tuple[str, ...] | None
    """The kinds in a packet. None for those that suit each list."""
    source: Pasted | Upload | Theme
    options: Options
    """The seed and the paper are always set, so that it means the same at any time and place."""
    names: str = ""


class Reprint(NamedTuple):
    """Saved puzzles. None among the changes clears what was saved."""

    file: Upload
    changes: dict[str, object]
    paper: str | None


class Malformed(WspdfError):
    """A request that the page would not send."""

    def __init__(self, what: str) -> None:
        super().__init__(f"The request is not understood: {what}.", "Reload the page.")


def decoded(text: str) -> dict[str, Any]:
    try:
        body = json.loads(text)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise Malformed("it is not a JSON object")
    return body


def member(body: dict[str, Any], name: str, default: _Value) -> _Value:
    """A member of a request, which must have the type of its default."""
    value: _Value = body.get(name, default)
    if type(value) is not type(default):
        raise Malformed(f"{quote(name)} has the wrong type")
    return value


def parse(body: dict[str, Any], data: bytes | None) -> Order | Reprint:
    given: dict[str, Any] = dict(member(body, "options", {}))
    source = _source(body, data)
    if isinstance(source, Upload) and source.name.lower().endswith(_SAVED):
        paper = _options({"paper": given.get("paper")}).paper
        return Reprint(source, _changes(member(body, "changes", {})), paper)
    kind = member(body, "kind", next(iter(SUBCOMMANDS)))
    if kind not in (*registry.NAMES, PACKET):
        raise Malformed(f"there is no kind {quote(kind)}")
    names = _text(member(given, "names", ""), NAMES)
    given.pop("names", None)
    options = _options(given if kind in SUBCOMMANDS else PACKET_DEFAULTS | given)
    if names.strip() and options.count > 1:
        hint = "Set it to 1, or clear the names."
        raise OptionError("Each pupil gets one puzzle.", hint, option_place("count"))
    return Order(kind, _sheets(kind, body), source, options, names if names.strip() else "")


def _sheets(kind: str, body: dict[str, Any]) -> tuple[str, ...] | None:
    if kind != PACKET:
        return (kind,)
    if "sheets" not in body:
        return None
    ticked: list[object] = member(body, "sheets", [])
    if not ticked:
        raise OptionError("No sheet is ticked.", "Tick one or more.", option_place("sheets"))
    return tuple(each.name for each in packets.named(ticked))


def _source(body: dict[str, Any], data: bytes | None) -> Pasted | Upload | Theme:
    if "theme" in body:
        return Theme(member(body, "theme", ""))
    return Pasted(_text(member(body, "text", ""), PASTED)) if data is None else upload(body, data)


def upload(body: dict[str, Any], data: bytes) -> Upload:
    name = re.split(r"[/\\]", member(body, "fileName", ""))[-1]
    name = re.sub("[\0-\x1f\ud800-\udfff]", " ", name)
    files.check_size(data, name, limits.FILE_BYTES)
    return Upload(name or "list.txt", data)


def _text(text: str, box: str) -> str:
    """Whole lines, as a file or a shell would pass them."""
    if len(text) > limits.TEXT_CHARS:
        raise WspdfError(
            f"The text is over the limit of {limits.TEXT_CHARS:,} characters.",
            "Keep only the part that you need.",
            box,
        )
    if broken := re.search("[\0\ud800-\udfff]", text):
        line = text.count("\n", 0, broken.start()) + 1
        raise WspdfError("A character is damaged.", "Type the line again.", place(box, line))
    return text.removesuffix("\n") + "\n"


def _values(given: dict[str, Any]) -> dict[str, object]:
    """The options' values for what the controls hold."""
    offered = fields()
    for name, value in given.items():
        if name not in offered or name not in SPECS:
            raise Malformed(f"the page has no option {quote(name)}")
        choices = list(offered[name].choices)
        if names_a_file(SPECS[name]) and value not in (None, *choices):
            hint = f"Choose one of {', '.join(choices)}."
            raise OptionError(f"{quote(str(value))} is not built in.", hint, option_place(name))
    return {name: offered[name].value_of(value) for name, value in given.items()}


def _options(given: dict[str, Any]) -> Options:
    settled = Options().changed({"seed": seeds.draw_seed(), "paper": fields()["paper"].default})
    return settled.changed(_values(given))


def _changes(given: dict[str, Any]) -> dict[str, object]:
    values = _values({name: None if value == "" else value for name, value in given.items()})
    checked = Options().changed(values)
    return {
        name: None if value is None else getattr(checked, name) for name, value in values.items()
    }
