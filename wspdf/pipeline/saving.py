"""Where the results go: files are named, checked, and then written all together or not at all."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import NamedTuple

from wspdf.core import files
from wspdf.core.diagnostics import Note, OptionError, WspdfError, quote, suggestion
from wspdf.core.files import StrPath
from wspdf.core.options import SPECS, Options
from wspdf.core.puzzle import Puzzle
from wspdf.pipeline.exports import FORMATS, KEY_FORMATS
from wspdf.pipeline.workers import Workers

STANDARD_OUTPUT = "-"
_PAGED = ("pdf", "svg", "png")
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


def targets(
    outputs: Sequence[StrPath], key_file: StrPath | None, format: str | None, stem: str = "puzzle"
) -> list[Target]:
    """``format`` is for the outputs whose names do not settle it: ``-``, .txt and the unknown."""
    if format is not None and (format := format.lower().replace("text", "txt")) not in FORMATS:
        hint = f"{suggestion(format, FORMATS)} Use one of {', '.join(FORMATS)}."
        raise OptionError(f"--format: {quote(format)} is not a format.", hint.lstrip())
    found = [_target(each, format) for each in outputs]
    if not found:
        suffix = "txt" if format == "colon" else format or "pdf"
        found = [Target(Path(f"{stem}.{suffix}"), format or "pdf", steps=True)]
    if format and all(target.format != format for target in found):
        raise OptionError(
            f"--format {format} does not match {quote(str(outputs[0]))}.", "Leave one out."
        )
    if key_file is not None:
        found.append(_target(key_file, None)._replace(keys_alone=True))
        if found[-1].format not in KEY_FORMATS:
            raise OptionError(
                f"--key-file cannot be a .{found[-1].format} file.",
                f"Use {', '.join('.' + each for each in KEY_FORMATS)}.",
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
            raise WspdfError(
                "The file exists.", "Add --force to replace it, or choose another name.", str(path)
            )


def check_targets(chosen: Sequence[Target], protected: Sequence[StrPath], force: bool) -> None:
    check((each.path for each in chosen if each.path and not each.steps), protected, force)


def preload(chosen: Sequence[Target]) -> None:
    """Import what printing will need. It is slow, and can be done while workers make puzzles."""
    if any(target.format in _PAGED for target in chosen):
        for module in ("icu", "uharfbuzz", "wspdf.pipeline.printing", "wspdf.formats.pdf.file"):
            import_module(module)


def save(
    puzzles: Sequence[Puzzle],
    chosen: Sequence[Target],
    options: Options,
    workers: Workers,
    protected: Sequence[StrPath] = (),
    force: bool = False,
) -> Saved:
    if any(target.keys_alone for target in chosen) and options.key == "end":
        options = replace(options, key="none")
    if options.title is not None:
        puzzles = [puzzle._replace(title=options.title) for puzzle in puzzles]
    made = []
    notes = _unused(chosen, options)
    for target in chosen:
        own = replace(options, key="only") if target.keys_alone else options
        export = FORMATS[target.format](puzzles, own, workers)
        made.append((target, export.files))
        notes += export.notes
    return write(made, protected, force)._replace(notes=list(dict.fromkeys(notes)))


def _unused(chosen: Sequence[Target], options: Options) -> list[Note]:
    flags = [SPECS[name].flag for name in options.differences("page") if name in _ARRANGING]
    if not flags or any(target.format in _PAGED for target in chosen):
        return []
    return [
        Note(
            f"Only .pdf, .svg and .png files have pages, so these are not used: {', '.join(flags)}."
        )
    ]


def write(
    made: Sequence[tuple[Target, Mapping[str, bytes]]], protected: Sequence[StrPath], force: bool
) -> Saved:
    named: list[tuple[Path, bytes]] = []
    printed = b""
    taken = [*protected, *(each.path for each, _ in made if each.path and not each.steps)]
    for target, parts in made:
        if target.path is None:
            if len(parts) > 1:
                raise WspdfError(
                    f"This makes {len(parts)} {target.format} files, and only one can be printed.",
                    "Name a file with -o.",
                )
            printed += b"".join(parts.values())
            continue
        base = _free(target.path, parts, taken, force) if target.steps else target.path
        named += [(_with_ending(base, ending), data) for ending, data in parts.items()]
    check((path for path, _ in named), protected, force)
    files.write_files(dict(named))
    return Saved([path for path, _ in named], [], printed)


def _with_ending(path: Path, ending: str) -> Path:
    return path.with_name(path.stem + ending + path.suffix)


def _free(path: Path, endings: Iterable[str], taken: Sequence[StrPath], force: bool) -> Path:
    reserved = {os.path.realpath(each) for each in taken}

    def is_free(each: Path) -> bool:
        return os.path.realpath(each) not in reserved and (force or not os.path.lexists(each))

    bases = (_with_ending(path, f"-{n}" if n > 1 else "") for n in count(1))
    return next(b for b in bases if all(is_free(_with_ending(b, end)) for end in endings))
