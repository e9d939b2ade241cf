"""Command-line flags: those of the table of options, and those that say where things go."""

from collections.abc import Callable, Collection
from inspect import Parameter, signature
from typing import Annotated, Any, TypeVar

import typer

from wspdf.core.options import SPECS, Spec
from wspdf.kinds import registry

_Command = TypeVar("_Command", bound=Callable[..., Any])
_PANELS = {"words": "Words", "puzzle": "Puzzle", "sheet": "Sheet", "page": "Pages"}
_REPEATABLE = ("section", "bonus", "block")


def _flag(*names: str, help: str, metavar: str | None = None, panel: str = "Output") -> Any:
    return typer.Option(
        *names, help=help, metavar=metavar, rich_help_panel=panel, show_default=False
    )


Files = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[FILE]...", help="Word lists, or - for standard input.", show_default=False
    ),
]
Words = Annotated[
    list[str] | None,
    _flag("--words", help='The words themselves: "cat, ice cream".', metavar="TEXT", panel="Words"),
]
Themes = Annotated[
    list[str] | None,
    _flag("--theme", help="A bundled list. See `wspdf themes`.", metavar="NAME", panel="Words"),
]
Sheets = Annotated[
    list[str] | None,
    _flag(
        "--sheets",
        help=f"Any of {', '.join(registry.NAMES)}, in order. Without it, those that suit the list.",
        metavar="KIND,…",
        panel="Puzzle",
    ),
]
Outputs = Annotated[
    list[str] | None,
    _flag(
        "--output",
        "-o",
        help="A .pdf .json .txt .svg .png .html .ipuz or .puz file, or - for text. Repeatable.",
        metavar="PATH",
    ),
]
KeyFile = Annotated[
    str | None, _flag("--key-file", help="Put the keys in a booklet of their own.", metavar="PATH")
]
Format = Annotated[
    str | None,
    _flag("--format", help="For - or a .txt name: colon, json or another format.", metavar="NAME"),
]
Force = Annotated[bool, _flag("--force", help="Replace existing files.")]
Jobs = Annotated[
    str | None,
    _flag("--jobs", help="Processes to work in. Without it, several where they pay.", metavar="N"),
]
Quiet = Annotated[bool, _flag("--quiet", "-q", help="No progress bar or summary.")]


def with_options(
    wanted: Callable[[Spec], bool], negatable: Collection[str] = (), without: Collection[str] = ()
) -> Callable[[_Command], _Command]:
    """Give a command a flag for each wanted option, as a keyword that is None if not given."""

    def decorate(command: _Command) -> _Command:
        own = [
            p
            for p in signature(command).parameters.values()
            if p.kind != p.VAR_KEYWORD and p.name not in without
        ]
        added = [
            _parameter(spec, spec.name in negatable) for spec in SPECS.values() if wanted(spec)
        ]
        first = [p for p in own if p.kind != p.KEYWORD_ONLY]
        every = [*first, *added, *own[len(first) :]]
        command.__signature__ = signature(command).replace(parameters=every)  # type: ignore[attr-defined]
        command.__annotations__ = {each.name: each.annotation for each in every}
        return command

    return decorate


def _parameter(spec: Spec, negatable: bool) -> Parameter:
    kind: Any = list[str] if spec.name in _REPEATABLE else str
    name, help, metavar = spec.flag, spec.help, spec.metavar
    if spec.default is False:
        kind, name = bool, f"{name}/--no-{name[2:]}" if negatable else name
    elif spec.default:
        help += f" Default: {spec.default}."
    if len(metavar) > 10:
        help, metavar = f"{metavar.replace('|', ', ')}. {help}", "NAME"
    option = _flag(name, help=help, metavar=metavar or None, panel=_PANELS[spec.group])
    annotation: Any = Annotated[kind | None, option]
    return Parameter(spec.name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
