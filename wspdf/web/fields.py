"""The table of options as the controls of a form."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from wspdf.core import language, values
from wspdf.core.options import SPECS, Spec
from wspdf.core.puzzle import STEPS
from wspdf.kinds.wordsearch import shapes
from wspdf.layout.paper import default_paper
from wspdf.layout.text.typefaces import FAMILIES
from wspdf.web import wording
from wspdf.words import blocked

_PAPERS = ("letter", "a4", "a5", "a3", "legal")
_BUNDLED = {"shape": shapes.NAMES, "font": tuple(FAMILIES)}
_CONTROLS = {"names": "lines", "directions": "several", "level": "segments", "section": "select"}


class Field(NamedTuple):
    name: str
    label: str
    help: str
    control: str
    """text, number, lines, switch, select, segments or several."""
    default: str
    unset: str
    """What the control says while it is empty."""
    choices: dict[str, str]
    """The label of each value."""
    choice_help: dict[str, str]
    group: str
    kind: str


def names_a_file(spec: Spec) -> bool:
    return spec.parse in (values.path, values.paths) or "FILE" in spec.metavar


@cache
def fields() -> dict[str, Field]:
    """An option that names a file is offered only as pasted text or as bundled choices."""
    return {
        name: _field(spec)
        for name, spec in SPECS.items()
        if not names_a_file(spec) or name in _BUNDLED or name == "names"
    }


def _field(spec: Spec) -> Field:
    name, choices = spec.name, _choices(spec)
    if spec.default is False:
        control = "switch"
    else:
        control = "select" if choices else "number" if spec.metavar == "N" else "text"
    default = default_paper() if name == "paper" else str(spec.default or "")
    return Field(
        name,
        wording.LABELS.get(name, _plain(name)),
        wording.HELP.get(name, spec.help),
        _CONTROLS.get(name, control),
        default,
        wording.UNSET.get(name, default),
        choices,
        wording.CHOICE_HELP.get(name, {}),
        spec.group,
        spec.kind,
    )


def _choices(spec: Spec) -> dict[str, str]:
    if spec.name == "lang":
        names = {
            code: language.name(code) for code in {*language.translated(), *blocked.languages()}
        }
        known = (code for code in names if language.is_known(code))
        return {code: names[code] for code in sorted(known, key=names.__getitem__)}
    others: dict[str, Iterable[str]] = {**_BUNDLED, "paper": _PAPERS, "directions": STEPS}
    labels = wording.CHOICES.get(spec.name, {})
    return {each: labels.get(each, _plain(each)) for each in others.get(spec.name, spec.choices)}


def _plain(name: str) -> str:
    return name.replace("_", " ").replace("-", " ").capitalize()
