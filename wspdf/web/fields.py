"""The table of options, and the registry of kinds, as the controls of a form."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from wspdf.core import language, values
from wspdf.core.options import SPECS, Options, Spec
from wspdf.core.puzzle import STEPS
from wspdf.core.wordlist import Word
from wspdf.kinds import registry
from wspdf.kinds.wordsearch import shapes
from wspdf.layout.paper import default_paper
from wspdf.layout.text.typefaces import FAMILIES
from wspdf.web import wording
from wspdf.words import blocked

PACKET = "pack"
"""What an order has for its kind when it asks for a packet."""
SUBCOMMANDS = {"wordsearch": "make", "crossword": "crossword"}
"""The kinds that have a command of their own. Any other is a packet of one sheet."""

_PAPERS = ("letter", "a4", "a5", "a3", "legal")
_BUNDLED = {"shape": shapes.NAMES, "font": tuple(FAMILIES)}
_CONTROLS = {"names": "lines", "directions": "arrows", "level": "segments", "section": "select"}
_SAMPLE = tuple(map(Word, ("planet", "comet", "rocket", "orbit")))
"""Stands for the words, until there are some."""
_SWITCHED_TO = {"style": "playful"}


class Field(NamedTuple):
    name: str
    label: str
    control: str
    """text, number, lines, switch, select, segments, arrows or ticks."""
    choices: dict[str, str]
    """The label of each value."""
    help: str = ""
    default: str = ""
    unset: str = ""
    """What the control says while it is empty."""
    choice_help: dict[str, str] | None = None
    group: str = ""
    kinds: tuple[str, ...] = ()
    """Those that take it, where not all do."""
    on: object = True
    """The option's value when a switch is on."""

    def value_of(self, shown: object) -> object:
        """The option's value for what the control holds."""
        if self.control == "switch" and isinstance(shown, bool):
            return self.on if shown else SPECS[self.name].default
        return shown

    def showing(self, value: object) -> str | bool:
        """What the control holds for a value of the option."""
        return value == self.on if self.control == "switch" else as_text(self.name, value)


def as_text(name: str, value: object) -> str:
    """An option's value as it is typed."""
    if isinstance(value, tuple | list):
        return (
            "x".join(map(str, dict.fromkeys(value)))
            if name == "size"
            else ",".join(map(str, value))
        )
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return "" if value is None else str(value)


def names_a_file(spec: Spec) -> bool:
    return spec.parse in (values.path, values.paths) or "FILE" in spec.metavar


@cache
def fields() -> dict[str, Field]:
    """An option that names a file is offered only as pasted text or as bundled choices."""
    offered = {
        name: _field(spec)
        for name, spec in SPECS.items()
        if not names_a_file(spec) or name in _BUNDLED or name == "names"
    }
    usual = ",".join(kind.name for kind in registry.every() if kind.suits(_SAMPLE, Options()))
    sheets = Field("sheets", "Sheets in each packet", "ticks", _kind_labels(), default=usual)
    return offered | {"sheets": sheets}


def kind_choices() -> dict[str, str]:
    labels = _kind_labels()
    first = {name: labels[name] for name in SUBCOMMANDS}
    return first | labels | {PACKET: wording.PACKET}


def _kind_labels() -> dict[str, str]:
    return {kind.name: wording.KINDS.get(kind.name, _plain(kind.name)) for kind in registry.every()}


def _field(spec: Spec) -> Field:
    name, choices = spec.name, _choices(spec)
    if spec.default is False or name in _SWITCHED_TO:
        control = "switch"
    else:
        control = "select" if choices else "number" if spec.metavar == "N" else "text"
    default = default_paper() if name == "paper" else str(spec.default or "")
    return Field(
        name,
        wording.LABELS.get(name, _plain(name)),
        _CONTROLS.get(name, control),
        choices,
        wording.HELP.get(name, spec.help),
        default,
        wording.UNSET.get(name, default),
        wording.CHOICE_HELP.get(name, {}),
        spec.group,
        () if spec.shared else tuple(kind.name for kind in registry.every() if kind.takes(name)),
        _SWITCHED_TO.get(name, True),
    )


def _choices(spec: Spec) -> dict[str, str]:
    if spec.parse is values.language_code:
        codes = {*language.translated(), *(blocked.languages() if spec.name == "lang" else ())}
        known = sorted(filter(language.is_known, codes), key=language.name)
        return {code: language.name(code) for code in known}
    others: dict[str, Iterable[str]] = {**_BUNDLED, "paper": _PAPERS, "directions": STEPS}
    labels = wording.CHOICES.get(spec.name, {})
    return {each: labels.get(each, _plain(each)) for each in others.get(spec.name, spec.choices)}


def _plain(name: str) -> str:
    return name.replace("_", " ").replace("-", " ").capitalize()
