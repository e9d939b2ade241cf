"""The command that makes the same file as an order, quoted for a POSIX shell."""

import shlex
from collections.abc import Iterator, Sequence
from contextlib import suppress

from wspdf.core.diagnostics import WspdfError
from wspdf.core.options import SPECS, Options
from wspdf.core.wordlist import Reading, WordList
from wspdf.web.order import Order, Pasted, Theme, Upload
from wspdf.words import reading

NAMES_FILE = "names.txt"

_SUBCOMMANDS = {"wordsearch": "make", "crossword": "crossword"}
_INLINE_CHARS = 2_000


def line(order: Order, found: Reading, output: str) -> str:
    piped = ""
    match order.source:
        case Theme(name):
            source = ["--theme", name]
        case Upload(name, _):
            source = [f"./{name}" if name.startswith("-") else name]
        case Pasted(text):
            inline = _inline(found.lists, order.options)
            source, piped = (["--words", inline], "") if inline else (["-"], _here_document(text))
    names = ["--names", names_file(order)] if order.names else []
    words = ["wspdf", _SUBCOMMANDS[order.kind], *source, *names, *_flags(order.options)]
    return shlex.join([*words, "-o", output]) + piped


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


def _flags(options: Options) -> Iterator[str]:
    for name, value in options.differences("words", "puzzle", "sheet", "page").items():
        flag = SPECS[name].flag
        if value is True:
            yield flag
        elif name == "size":
            yield from (flag, "x".join(map(str, dict.fromkeys(value))))
        elif name == "directions":
            yield from (flag, ",".join(value))
        else:
            for each in value if isinstance(value, tuple) else [value]:
                yield from (flag, str(each))
