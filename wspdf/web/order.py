"""What the page asks for, checked. Each request carries all of it, the uploaded file too."""

import json
import re
from typing import Any, NamedTuple, TypeVar

from wspdf.core import files, seeds
from wspdf.core.diagnostics import OptionError, WspdfError, quote
from wspdf.core.options import SPECS, Options
from wspdf.core.puzzle import Kind
from wspdf.pipeline import kinds
from wspdf.web import limits
from wspdf.web.fields import fields, names_a_file

_Value = TypeVar("_Value")

PASTED = "Your words"
NAMES = "Pupils’ names"
"""What messages call the two boxes of text."""


class Pasted(NamedTuple):
    text: str


class Upload(NamedTuple):
    name: str
    """For messages and the title. No file of this name is ever opened."""
    data: bytes


class Theme(NamedTuple):
    name: str


class Order(NamedTuple):
    kind: Kind
    source: Pasted | Upload | Theme
    options: Options
    """The seed and the paper are always set, so that it means the same at any time and place."""
    names: str = ""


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


def parse(body: dict[str, Any], data: bytes | None) -> Order:
    kind: Any = member(body, "kind", "wordsearch")
    if kind not in kinds.NAMES:
        raise Malformed(f"there is no kind {quote(kind)}")
    given: dict[str, Any] = dict(member(body, "options", {}))
    names = _text(member(given, "names", ""), NAMES)
    given.pop("names", None)
    source = _source(body, data)
    options = _options(given)
    if not names.strip():
        return Order(kind, source, options)
    if options.count > 1:
        raise OptionError(
            "--count: Each pupil gets one puzzle.", "Set it to 1, or clear the names."
        )
    return Order(kind, source, options, names)


def _source(body: dict[str, Any], data: bytes | None) -> Pasted | Upload | Theme:
    if "theme" in body:
        return Theme(member(body, "theme", ""))
    if data is None:
        return Pasted(_text(member(body, "text", ""), PASTED))
    name = re.split(r"[/\\]", member(body, "fileName", ""))[-1]
    name = re.sub("[\0-\x1f\ud800-\udfff]", " ", name)
    files.check_size(data, name, limits.FILE_BYTES)
    return Upload(name or "list.txt", data)


def _text(text: str, place: str) -> str:
    """Whole lines, as a file or a shell would pass them."""
    if len(text) > limits.TEXT_CHARS:
        raise WspdfError(
            f"The text is over the limit of {limits.TEXT_CHARS:,} characters.",
            "Keep only the part that you need.",
            place,
        )
    if broken := re.search("[\0\ud800-\udfff]", text):
        line = text.count("\n", 0, broken.start()) + 1
        raise WspdfError("A character is damaged.", "Type the line again.", f"{place}, line {line}")
    return text.removesuffix("\n") + "\n"


def _options(given: dict[str, Any]) -> Options:
    offered = fields()
    for name, value in given.items():
        if name not in offered:
            raise Malformed(f"the page has no option {quote(name)}")
        choices = list(offered[name].choices)
        if names_a_file(SPECS[name]) and value not in choices:
            raise OptionError(
                f"{SPECS[name].flag}: {quote(str(value))} is not built in.",
                f"Choose one of {', '.join(choices)}.",
            )
    settled = Options().changed({"seed": seeds.draw_seed(), "paper": offered["paper"].default})
    return settled.changed(given)
