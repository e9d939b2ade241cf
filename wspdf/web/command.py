"""The command that makes the same file as an order, quoted for a POSIX shell."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from wspdf.core.diagnostics import Mention, WspdfError, as_flag
from wspdf.core.options import SPECS, Options
from wspdf.core.wordlist import Reading, WordList
from wspdf.pipeline.job import PACKET_DEFAULTS
from wspdf.web.fields import SUBCOMMANDS, as_text
from wspdf.web.order import Order, Pasted, Theme, Upload
from wspdf.words import reading

NAMES_FILE = "names.txt"

_INLINE_CHARS = 2_000


def making(order: Order, found: Reading, output: str) -> str:
    piped = ""
    match order.source:
        case Theme(name):
            source = ["--theme", name]
        case Upload(name, _):
            source = [_path(name)]
        case Pasted(text):
            inline = _inline(found.lists, order.options)
            source, piped = (["--words", inline], "") if inline else (["-"], _here_document(text))
    names = ["--names", names_file(order)] if order.names else []
    start, usual = [SUBCOMMANDS.get(order.kind, "pack"), *source], Options()
    if order.kind not in SUBCOMMANDS:
        start += ["--sheets", ",".join(order.sheets)] if order.sheets else []
        usual = usual.changed(PACKET_DEFAULTS)
    given = {name: getattr(order.options, name) for name in SPECS}
    flags = _flags({name: each for name, each in given.items() if each != getattr(usual, name)})
    return shlex.join(["wspdf", *start, *names, *flags, "-o", output]) + piped


def reprinting(file: Upload, given: Mapping[str, object], output: str) -> str:
    """Empty where a saved option is cleared, which no flag does."""
    if None in given.values():
        return ""
    return shlex.join(["wspdf", "render", _path(file.name), *_flags(given), "-o", output])


def _path(name: str) -> str:
    return f"./{name}" if name.startswith("-") else name


def names_file(order: Order) -> str:
    taken = isinstance(order.source, Upload) and order.source.name.lower() == NAMES_FILE
    return f"pupil-{NAMES_FILE}" if taken else NAMES_FILE


def _inline(lists: Sequence[WordList], options: Options) -> str:
    """The value of ``--words`` that is read as these very lists, if there is one."""
    text = ", ".join(word.text for word in lists[0].words)
    with suppress(WspdfError):
        if len(text) <= _INLINE_CHARS:
            again = reading.read_inline(text, options).lists
            return text if _content(again) == _content(lists) else ""
    return ""


def _content(lists: Sequence[WordList]) -> list[object]:
    return [(each.title, [(word.text, word.clue) for word in each.words]) for each in lists]


def _here_document(text: str) -> str:
    end = "WORDS"
    while end in text:
        end += "_"
    return f" <<'{end}'\n{text}{end}"


def _flags(given: Mapping[str, object]) -> Iterator[str]:
    for name, value in given.items():
        if isinstance(value, bool):
            yield as_flag(Mention(name, value))
        elif isinstance(value, tuple) and name not in ("size", "directions", "columns"):
            yield from (word for each in value for word in (SPECS[name].flag, each))
        else:
            yield from (SPECS[name].flag, as_text(name, value))
