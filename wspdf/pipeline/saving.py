"""Where the results go: files are named, checked, and then written all together or not at all."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wspdf.core import files
from wspdf.core.diagnostics import (
    Mention,
    Note,
    OptionError,
    Rank,
    Text,
    WspdfError,
    option_place,
    quote,
    some,
    suggestion,
)
from wspdf.core.files import StrPath
from wspdf.core.options import Options
from wspdf.pipeline.exports import FORMATS, Export, export
from wspdf.pipeline.job import Job, with_values
from wspdf.pipeline.workers import Workers

if TYPE_CHECKING:
    from wspdf.pipeline.printing import Binding

STANDARD_OUTPUT = "-"
_ARRANGING = ("keys_per_page", "per_page", "duplex", "booklet")


class Target(NamedTuple):
    path: Path | None
    """None is standard output."""
    format: str
    keys_alone: bool = False
    steps: bool = False
    """The user did not choose the name, so it steps to a free one."""


class Saved(NamedTuple):
    paths: list[Path]
    notes: list[Note]
    printed: bytes = b""
    """For standard output."""
    pages: int = 0
    """Of the first output that has any."""


def targets(
    outputs: Sequence[StrPath], key_file: StrPath | None, format: str | None, stem: str = "puzzle"
) -> list[Target]:
    """``format`` is for the outputs whose names do not settle it: ``-``, .txt and the unknown."""
    if format is not None and (format := format.lower().replace("text", "txt")) not in FORMATS:
        hint = f"{suggestion(format, FORMATS)} Use one of {', '.join(FORMATS)}."
        raise OptionError(
            f"{quote(format)} is not a format.", hint.lstrip(), option_place("format")
        )
    found = [_target(each, format) for each in outputs]
    if not found:
        suffix = "txt" if format == "colon" else format or "pdf"
        found = [Target(Path(f"{stem}.{suffix}"), format or "pdf", steps=True)]
    if format and all(target.format != format for target in found):
        raise OptionError(
            "{option} does not match {name}.",
            "Leave one out.",
            code="format-mismatch",
            option=Mention("format", format),
            name=quote(str(outputs[0])),
        )
    if key_file is not None:
        found.append(_target(key_file, None)._replace(keys_alone=True))
        if not FORMATS[found[-1].format].keys:
            raise OptionError(
                "{option} cannot be a .{format} file.",
                f"Use {', '.join('.' + name for name, each in FORMATS.items() if each.keys)}.",
                code="no-key",
                option=Mention("key_file"),
                format=found[-1].format,
            )
    return found


def _target(name: StrPath, format: str | None) -> Target:
    if name == STANDARD_OUTPUT:
        return Target(None, format or "txt")
    suffix = Path(name).suffix.lower()[1:]
    suffix = "html" if suffix == "htm" else suffix
    if format and (suffix == "txt" or suffix not in FORMATS):
        return Target(Path(name), format)
    if suffix not in FORMATS:
        known = ", ".join("." + each for each in FORMATS if each != "colon")
        raise OptionError(
            f"The name {quote(str(name), 200)} does not say which format to write.",
            f"End it in one of {known}.",
        )
    return Target(Path(name), suffix)


def inputs(options: Options) -> list[str]:
    """The files that the options name."""
    return [*options.block, *filter(None, (options.names, options.shape, options.font))]


def check(paths: Iterable[Path], protected: Sequence[StrPath], force: bool) -> None:
    """Refuse what would destroy a file. This is also worth doing before a long job starts."""
    seen = set()
    for path in paths:
        real = os.path.normcase(os.path.realpath(path))
        if real in seen:
            raise OptionError(f"Two outputs are both named {quote(str(path), 200)}.", "Rename one.")
        seen.add(real)
        if not os.path.isdir(os.path.dirname(real)):
            raise WspdfError("Its folder does not exist.", "Make the folder first.", str(path))
        if not os.path.exists(path):
            continue
        if any(os.path.exists(each) and os.path.samefile(each, path) for each in protected):
            raise WspdfError(
                "This file is an input, and is never replaced.", "Choose another name.", str(path)
            )
        if os.path.isdir(path):
            raise WspdfError("This is a folder.", "Name a file in it.", str(path))
        if not force:
            raise files.Taken.by(path)


def check_targets(chosen: Sequence[Target], protected: Sequence[StrPath], force: bool) -> None:
    check((each.path for each in chosen if each.path and not each.steps), protected, force)


def preload(chosen: Sequence[Target]) -> None:
    """Import what printing will need. It is slow, and can be done while workers make puzzles."""
    if any(FORMATS[target.format].paged for target in chosen):
        for module in ("uharfbuzz", "wspdf.pipeline.printing", "wspdf.formats.pdf.file"):
            import_module(module)


def save(
    job: Job,
    chosen: Sequence[Target],
    workers: Workers,
    protected: Sequence[StrPath] = (),
    force: bool = False,
    binding: "Binding | None" = None,
) -> Saved:
    options = job[0][1]
    if any(target.keys_alone for target in chosen) and options.key == "end":
        job = with_values(job, key="none")
    made: list[tuple[Target, Export]] = []
    try:
        for target in chosen:
            own = with_values(job, key="only") if target.keys_alone else job
            made.append((target, export(target.format, own, workers, binding)))
        printed = b"".join(_printed(*each) for each in made if each[0].path is None)
        paths, notes = _write(made, protected, force)
    finally:
        for contents in (each for _, done in made for each in done.files.values()):
            if not isinstance(contents, bytes):
                contents.close()
    notes += (note for _, done in made for note in done.notes)
    if not (binding or job[0][0].part):
        notes += _unused(chosen, options)
    pages = next((done.pages for _, done in made if done.pages), 0)
    return Saved(paths, list(dict.fromkeys(notes)), printed, pages)


def _unused(chosen: Sequence[Target], options: Options) -> Iterator[Note]:
    if not any(FORMATS[target.format].paged for target in chosen):
        text = "Only .pdf, .svg and .png files have pages, so {option} is not used."
        for name in filter(_ARRANGING.__contains__, options.differences("page")):
            yield Note(text, code="no-pages", rank=Rank.CHANGED, option=Mention(name))


def _printed(target: Target, done: Export) -> bytes:
    if len(done.files) > 1:
        raise WspdfError(
            f"This makes {len(done.files)} {target.format} files, and only one can be printed.",
            Text("Name a file with {option}.", option=Mention("output")),
            code="several-files",
        )
    return done.data()


def _write(
    made: Sequence[tuple[Target, Export]], protected: Sequence[StrPath], force: bool
) -> tuple[list[Path], list[Note]]:
    taken = [*protected, *(each.path for each, _ in made if each.path and not each.steps)]
    while True:
        named: list[tuple[Path, files.Contents]] = []
        stepping: list[str] = []
        for target, done in made:
            if target.path:
                base = _free(target.path, done.files, taken, force) if target.steps else target.path
                own = [(_with_ending(base, ending), data) for ending, data in done.files.items()]
                named += own
                stepping += (str(path) for path, _ in own if target.steps)
        paths = [path for path, _ in named]
        try:
            check(paths, protected, force)
            files.write_files(dict(named), replace=force)
        except files.Taken as error:  # another run may have taken the name since it was chosen
            if error.place not in stepping:
                raise
            taken.append(error.place)
        else:
            return paths, [note for target, _ in made for note in _stale(target, paths, force)]


def _stale(target: Target, written: Sequence[Path], force: bool) -> Iterator[Note]:
    """Files that look like part of what was written, and are not. They may be the user's own."""
    path = target.path
    if not (path and FORMATS[target.format].numbered) or (target.steps and not force):
        return
    alike = re.compile(rf"{re.escape(path.stem)}(-key)?(-[0-9]+)?{re.escape(path.suffix)}")
    with suppress(OSError):
        names = set(filter(alike.fullmatch, os.listdir(path.parent)))
        if old := sorted(names - {each.name for each in written if each.parent == path.parent}):
            message = f"Left as they were, and not part of this run: {some(old)}."
            yield Note(
                message,
                str(path.parent) * (path.parent != Path()),
                code="stale-files",
                rank=Rank.CHANGED,
            )


def _with_ending(path: Path, ending: str) -> Path:
    return path.with_name(path.stem + ending + path.suffix)


def _free(path: Path, endings: Iterable[str], taken: Sequence[StrPath], force: bool) -> Path:
    reserved = {os.path.realpath(each) for each in taken}

    def is_free(each: Path) -> bool:
        return os.path.realpath(each) not in reserved and (force or not os.path.lexists(each))

    bases = (_with_ending(path, f"-{n}" if n > 1 else "") for n in count(1))
    return next(b for b in bases if all(is_free(_with_ending(b, end)) for end in endings))
