"""Command-line flags: those of the table of options, and those that say where things go."""

import os
import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import wraps
from inspect import Parameter, Signature, signature
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple

import typer

from wspdf.core.options import SPECS, Spec
from wspdf.kinds import registry

_PANELS = {"words": "Words", "puzzle": "Puzzle", "sheet": "Sheet", "page": "Pages"}
_MISREAD = ("columns", "split", "headings", "encoding")
"""Few users need these, so they come last."""
_REPEATABLE = ("section", "bonus", "block")


def _flag(*names: str, help: str, metavar: str | None = None, panel: str = "Output") -> Any:
    return typer.Option(
        *names, help=help, metavar=metavar, rich_help_panel=panel, show_default=False
    )


def wildcards(names: list[str] | None) -> list[str]:
    """Windows leaves * and ? to the program. They cannot be in a name there, and [ can."""
    if sys.platform != "win32":
        return names or []
    from glob import glob

    def matches(name: str) -> list[str]:
        wild = not {"*", "?"}.isdisjoint(name) and not os.path.exists(name)
        return sorted(glob(name.replace("[", "[[]"))) if wild else []

    return [each for name in names or [] for each in matches(name) or [name]]


Files = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[FILE]...",
        help="Word lists, or - for standard input.",
        show_default=False,
        callback=wildcards,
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
        help=f"Any of {', '.join(registry.NAMES)}. Default: those that suit the list.",
        metavar="KIND,…",
        panel="Puzzle",
    ),
]
Outputs = Annotated[
    list[str] | None,
    _flag(
        "--output",
        "-o",
        help="A .pdf .png .svg .html .txt .json .ipuz or .puz file; - for text.",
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
    _flag("--jobs", help="Processes to work in. Default: several where they pay.", metavar="N"),
]
Quiet = Annotated[bool, _flag("--quiet", "-q", help="No progress bar or summary.")]


def with_options(
    wanted: Callable[[Spec], bool],
    negatable: Collection[str] = (),
    without: Collection[str] = (),
    defaults: Mapping[str, object] = MappingProxyType({}),
) -> Callable[[Callable[..., None]], "WithOptions"]:
    """Give a command a flag for each wanted option, as a keyword: None or absent if not given."""
    return lambda command: WithOptions(command, wanted, negatable, without, defaults)


class WithOptions(NamedTuple):
    command: Callable[..., None]
    wanted: Callable[[Spec], bool]
    negatable: Collection[str]
    without: Collection[str]
    defaults: Mapping[str, object]

    def for_typer(self, arguments: Sequence[str]) -> Callable[..., None]:
        """Flags take time to make, so it has only those in use, unless help or a hint is due."""
        own = [
            p
            for p in signature(self.command).parameters.values()
            if p.kind != p.VAR_KEYWORD and p.name not in self.without
        ]
        specs = list(filter(self.wanted, SPECS.values()))
        given = {each.partition("=")[0] for each in arguments if each.startswith("-")}
        known = {"-o", "-q", *(f"--{p.name.replace('_', '-')}" for p in own)}
        if given <= known | {spec.flag for spec in specs}:
            specs = [spec for spec in specs if spec.flag in given]
        added = [
            _parameter(
                spec, spec.name in self.negatable, self.defaults.get(spec.name, spec.default)
            )
            for spec in specs
        ]
        first = [p for p in own if p.kind != p.KEYWORD_ONLY]
        every = [*first, *sorted([*added, *own[len(first) :]], key=lambda p: p.name in _MISREAD)]

        @wraps(self.command)
        def command(**values: object) -> None:
            self.command(**values)

        command.__signature__ = Signature(every)  # type: ignore[attr-defined]
        command.__annotations__ = {each.name: each.annotation for each in every}
        return command


def _parameter(spec: Spec, negatable: bool, default: object) -> Parameter:
    kind: Any = list[str] if spec.name in _REPEATABLE else str
    name, help, metavar = spec.flag, spec.help, spec.metavar
    if spec.default is False:
        kind, name = bool, f"{name}/--no-{name[2:]}" if negatable else name
    elif spec.choices:
        listed = (c + " (default)" * (c == str(default)) for c in spec.choices)
        help, metavar = (
            f"{help.rstrip('.')}: {', '.join(listed)}.",
            "N" if spec.choices[0] == "1" else "NAME",
        )
    elif spec.default:
        help += f" Default: {spec.default}."
    panel = "If the list is misread" if spec.name in _MISREAD else _PANELS[spec.group]
    option = _flag(name, help=help, metavar=metavar or None, panel=panel)
    annotation: Any = Annotated[kind | None, option]
    return Parameter(spec.name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
