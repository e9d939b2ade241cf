"""The commands that make puzzles from word lists."""

import os
import sys
from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from wspdf.cli import console, flags
from wspdf.core import files, limits, values
from wspdf.core.diagnostics import Fix, OptionError, WspdfError
from wspdf.core.options import Options
from wspdf.core.wordlist import Reading
from wspdf.kinds import registry
from wspdf.pipeline import batch, saving, sources
from wspdf.pipeline.job import PACKET_DEFAULTS, Job, packets
from wspdf.pipeline.workers import Workers
from wspdf.words import reading


def _command(kind: str | None, doc: str) -> flags.WithOptions:
    """The command for one kind, or with None for packets."""

    def command(
        file: flags.Files = None,
        words: flags.Words = None,
        theme: flags.Themes = None,
        sheets: flags.Sheets = None,
        *,
        output: flags.Outputs = None,
        key_file: flags.KeyFile = None,
        format: flags.Format = None,
        force: flags.Force = False,
        jobs: flags.Jobs = None,
        quiet: flags.Quiet = False,
        **given: Any,
    ) -> None:
        options, make = _request(kind, sheets, given)
        paths, most = file or [], values.jobs(jobs)
        stem = _stem(paths, theme or [], options, kind)
        targets = saving.targets(output or [], key_file, format, stem)
        protected = [*paths, *saving.inputs(options)]
        saving.check_targets(targets, protected, force)
        with (
            console.notes_at_the_end() as notes,
            console.progress_bar(quiet),
            Workers(most) as workers,
        ):
            read = gather(paths, words or [], theme or [], options)
            notes += read.notes
            workers.meanwhile = partial(saving.preload, targets)
            made = make(read.lists, options, workers)
            notes += made.notes
            saved = saving.save(made.job, targets, workers, protected, force)
            notes += saved.notes
        if saved.printed:
            console.show(saved.printed)
        if not quiet:
            what = (
                console.counted(len(made.job), registry.get(kind).nouns)
                if kind
                else _packed(made.job)
            )
            console.say(
                f"{console.what_was_read(read.lists)} "
                f"Made {what} with seed {made.seed}: {console.listed(saved.paths)}"
            )

    command.__doc__ = doc
    if kind is None:
        return flags.with_options(lambda spec: True, defaults=PACKET_DEFAULTS)(command)
    return flags.with_options(lambda spec: registry.get(kind).takes(spec.name), without=["sheets"])(
        command
    )


def _request(
    kind: str | None, sheets: list[str] | None, given: Mapping[str, object]
) -> tuple[Options, Callable[..., batch.Batch]]:
    if kind:
        return Options().changed(given), partial(batch.make, kind)
    from wspdf.pipeline import packets

    if sheets:
        packets.named(sheets)
    return Options().changed(PACKET_DEFAULTS).changed(given), partial(packets.make, sheets or None)


def _packed(job: Job) -> str:
    """Such as "30 packets (wordsearch, crossword)", for each choice of sheets."""
    choices = Counter(", ".join(job[at][0].kind for at in places) for places in packets(job))
    return " and ".join(
        f"{console.counted(count, ('packet', 'packets'))} ({kinds})"
        for kinds, count in choices.items()
    )


def gather(
    paths: list[str], words: list[str], themes: list[str], options: Options, titled: bool = True
) -> Reading:
    """With ``titled``, a list that has no title takes its file's name."""
    if not (paths or words or themes):
        raise OptionError(
            "There are no words to work from.",
            'Name a file, or use --words "cat, dog", --theme animals, or - for standard input.',
        )
    for path in paths:
        _check_not_a_theme(path)
    read_file = sources.from_file if titled else reading.read_file
    readings = [_piped(options) if path == "-" else read_file(path, options) for path in paths]
    if words:
        readings.append(reading.read_inline("\n".join(words), options))
    return sources.chosen([*readings, *map(sources.from_theme, themes)], options)


def _check_not_a_theme(path: str) -> None:
    if path == "-" or os.path.lexists(path) or Path(path).suffix or len(Path(path).parts) != 1:
        return
    try:
        sources.from_theme(path)
    except WspdfError:
        return
    raise WspdfError(
        "There is no such file, but there is a theme of that name.",
        "Use {fix}.",
        path,
        code="no-file",
        fix=Fix("theme", path),
    )


def _piped(options: Options) -> Reading:
    data = sys.stdin.buffer.read(limits.FILE_BYTES + 1) if sys.stdin else b""
    files.check_size(data, "standard input")
    return reading.read_data(data, "standard input", options)


def _stem(paths: list[str], themes: list[str], options: Options, kind: str | None) -> str:
    named = [Path(path).stem for path in paths if path != "-"]
    usual = registry.get(kind).nouns[0] if kind else "packet"
    return named[0] if named else files.file_stem(options.title or [*themes, usual][0])


make = _command(
    "wordsearch",
    """Make word searches: one sheet, a class set or a batch.

\b
Examples:
  wspdf make animals.txt
  wspdf make animals.txt --count 30 -o class.pdf --key-file keys.pdf
  wspdf make --words "cat, dog, ice cream" --level easy --case lower
  wspdf make --theme common --pick 20 --min-length 4 --max-length 8
  wspdf make spelling.docx --section 3 --shape heart --message "Well done"
""",
)
crossword = _command(
    "crossword",
    """Make crosswords from words and clues, or fill-in puzzles from words alone.

\b
Examples:
  wspdf crossword science.txt --word-bank
  wspdf crossword --theme space --pick 15 --count 4 --key after
  wspdf crossword science.txt -o science.pdf -o science.html
""",
)
pack = _command(
    None,
    """Make a packet of different sheets from each list, for each pupil.

\b
Examples:
  wspdf pack spelling.txt
  wspdf pack spelling.txt --names class.csv --duplex -o packets.pdf --key-file keys.pdf
  wspdf pack --theme farm --pick 10 --pictures --sheets matching,scramble
  wspdf pack sight-words.txt --sheets bingo --count 30
""",
)
