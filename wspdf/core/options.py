"""The one table of options. The command line, books, the web page and the API all read it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from wspdf.core import limits, values
from wspdf.core.diagnostics import Mention, OptionError, option_place, suggestion

LEVELS = ("easy", "medium", "hard", "expert")


class Spec(NamedTuple):
    """How an option is read and described. ``parse`` takes text or a value of the right type."""

    name: str
    default: Any
    group: str
    """words, puzzle, sheet or page. The last two can change when a saved puzzle is printed."""
    help: str
    parse: Callable[[Any], Any]
    metavar: str
    choices: tuple[str, ...]
    shared: bool
    """Every kind takes it. The others belong to the kinds that declare them."""

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")


def _option(
    default: Any,
    group: str,
    help: str,
    parse: Callable[[Any], Any] = values.switch,
    metavar: str = "",
    choices: Iterable[object] = (),
    shared: bool = True,
) -> Any:
    allowed = tuple(choices)
    names = tuple(map(str, allowed))
    if allowed:
        parse, metavar = values.one_of(allowed), "|".join(names)
    return field(default=default, metadata={"spec": (group, help, parse, metavar, names, shared)})


@dataclass(frozen=True)
class Options:
    """Every choice that a user can make about puzzles and their pages."""

    section: tuple[str, ...] = _option(
        (),
        "words",
        "Only this list of the file: a title, a number, or 3-6.",
        values.texts,
        "TITLE",
    )
    merge: bool = _option(False, "words", "Join all the lists into one.")
    encoding: str | None = _option(
        None,
        "words",
        "The text file's encoding, such as cp1250.",
        values.encoding,
        "NAME",
    )
    split: str = _option(
        "auto",
        "words",
        "What a line holds.",
        choices=("auto", "lines", "words", "clues", "spaces"),
    )
    headings: str = _option(
        "auto",
        "words",
        "Which lines are titles.",
        choices=("auto", "marked", "first"),
    )
    columns: tuple[str, ...] = _option(
        (),
        "words",
        "The columns of the word and its clue: names, or 2,1.",
        values.words,
        "WORD,CLUE",
    )
    no_articles: bool = _option(False, "words", 'List "el perro", and hide only PERRO.')
    pick: int | None = _option(
        None,
        "words",
        "Draw this many words, afresh for each puzzle.",
        values.whole(1, limits.PUZZLE_WORDS),
        "N",
    )
    min_length: int | None = _option(
        None,
        "words",
        "Only words of at least this many letters.",
        values.whole(1, limits.WORD_CELLS),
        "N",
    )
    max_length: int | None = _option(
        None,
        "words",
        "Only words of at most this many letters.",
        values.whole(1, limits.WORD_CELLS),
        "N",
    )
    lang: str | None = _option(
        None,
        "words",
        "The language, such as es or he. Default: guessed.",
        values.language_code,
        "CODE",
    )
    accents: str = _option("keep", "words", "Accents in the grid.", choices=("keep", "fold"))

    count: int = _option(
        1, "puzzle", "Different versions of each list.", values.whole(1, limits.PUZZLES), "N"
    )
    names: str | None = _option(
        None,
        "puzzle",
        "A class roster: a version for each pupil, by name.",
        values.path,
        "FILE",
    )
    seed: int | None = _option(
        None,
        "puzzle",
        "The same seed and input give the same puzzles.",
        values.whole(0, 2**64),
        "N",
    )
    level: str = _option(
        "medium",
        "puzzle",
        "How hard.",
        choices=LEVELS,
        shared=False,
    )
    directions: tuple[str, ...] = _option(
        (),
        "puzzle",
        "In place of the level's: any of R,L,D,U,DR,DL,UR,UL.",
        values.directions,
        "R,D,…",
        shared=False,
    )
    size: tuple[int, int] | None = _option(
        None,
        "puzzle",
        "The grid, or a crossword's largest: 15, or 17x15.",
        values.size,
        "SIZE",
        shared=False,
    )
    scale: float = _option(
        1.75,
        "puzzle",
        "Cells for each letter of the words.",
        values.number(0.5, 20),
        "X",
        shared=False,
    )
    no_overlap: bool = _option(False, "puzzle", "Words never share a cell.", shared=False)
    shape: str | None = _option(
        None,
        "puzzle",
        "A shape such as heart, a picture, or a text mask.",
        values.path,
        "NAME",
        shared=False,
    )
    message: str = _option(
        "",
        "puzzle",
        "A hidden message, or solution word, to find.",
        values.text,
        "TEXT",
        shared=False,
    )
    bonus: tuple[str, ...] = _option(
        (),
        "puzzle",
        "Extra words, hidden but only counted on the sheet.",
        values.words,
        "WORDS",
        shared=False,
    )
    block: tuple[str, ...] = _option(
        (),
        "puzzle",
        "More words that must never be readable.",
        values.paths,
        "FILE",
    )
    allow_unplaced: bool = _option(
        False,
        "puzzle",
        "Leave out words that cannot cross, and name them.",
        shared=False,
    )
    islands: bool = _option(
        False, "puzzle", "Set words that cannot be joined in separate groups.", shared=False
    )

    title: str | None = _option(
        None,
        "sheet",
        "The title. Default: the list's own, or the file's name.",
        values.text,
        "TEXT",
    )
    instructions: str | None = _option(
        None, "sheet", "Your own instruction, in place of the usual one.", values.text, "TEXT"
    )
    footer: str = _option("", "sheet", "A line at the foot of each sheet.", values.text, "TEXT")
    sheet_lang: str | None = _option(
        None,
        "sheet",
        "The language of Name, Date and the instruction.",
        values.language_code,
        "CODE",
    )
    pictures: bool = _option(False, "sheet", "A picture for each word that has one.")
    style: str = _option("plain", "sheet", "The look.", choices=("plain", "playful"))
    case: str = _option("upper", "sheet", "The letters.", choices=("upper", "lower"))
    list: str = _option(
        "words",
        "sheet",
        "The word list.",
        choices=("words", "clues", "pictures", "scrambled", "missing-vowels", "none"),
        shared=False,
    )
    hints: bool = _option(False, "sheet", "Give the first letter of each word.", shared=False)
    example: bool = _option(False, "sheet", "Show one word done, as an example.", shared=False)
    word_bank: bool = _option(False, "sheet", "List the answers, to choose from.", shared=False)

    paper: str | None = _option(
        None,
        "page",
        "letter, a4, a5, a3, legal, or inches such as 6x9.",
        values.paper,
        "NAME",
    )
    large_print: bool = _option(False, "page", "Nothing smaller than 16 pt.")
    type_size: float | None = _option(
        None, "page", "The smallest type that a pupil must read.", values.number(7, 48), "PT"
    )
    font: str | None = _option(
        None,
        "page",
        "andika, atkinson (for low vision), noto, or a file.",
        values.path,
        "NAME",
    )
    key: str = _option(
        "end",
        "page",
        "Where the keys go.",
        choices=("after", "end", "none", "only"),
    )
    keys_per_page: int = _option(1, "page", "Keys on each page.", choices=(1, 2, 4, 6))
    per_page: int = _option(1, "page", "Sheets on each page, with cut lines.", choices=(1, 2, 4))
    duplex: bool = _option(False, "page", "Two-sided: each sheet or packet starts a new leaf.")
    booklet: bool = _option(False, "page", "Order the pages for folding and stapling.")

    def changed(self, given: Mapping[str, object]) -> "Options":
        """A copy with the given values, each one checked. None means not given."""
        parsed = {name: _parse(name, value) for name, value in given.items() if value is not None}
        options = replace(self, **parsed)
        least, most = options.min_length, options.max_length
        if least and most and least > most:
            raise OptionError(
                "{least} is more than {most}.",
                "Swap them.",
                code="lengths",
                least=Mention("min_length", least),
                most=Mention("max_length", most),
            )
        if options.names and options.count > 1:
            raise OptionError(
                "{names} makes one puzzle for each pupil, so {count} has no use.",
                "Leave one out.",
                code="names-and-count",
                names=Mention("names"),
                count=Mention("count"),
            )
        return options

    def differences(self, *groups: str) -> dict[str, Any]:
        """The options of these groups, or of all, that are not at their defaults."""
        return {
            name: getattr(self, name)
            for name, spec in SPECS.items()
            if (not groups or spec.group in groups) and getattr(self, name) != spec.default
        }


SPECS = {f.name: Spec(f.name, f.default, *f.metadata["spec"]) for f in fields(Options)}
PRINT_OPTIONS = tuple(name for name, spec in SPECS.items() if spec.group in ("sheet", "page"))
"""Those that can change after a puzzle is made."""


def _parse(name: str, value: object) -> Any:
    if name not in SPECS:
        hint = suggestion(name, SPECS) or "See `wspdf make --help` for the options."
        raise OptionError(f'There is no option "{name}".', hint)
    try:
        return SPECS[name].parse(value)
    except OptionError as error:
        raise error.at(option_place(name)) from None
