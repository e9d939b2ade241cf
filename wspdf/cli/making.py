"""The commands that make puzzles from word lists."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from wspdf.cli import console, flags
from wspdf.core import files, limits, values
from wspdf.core.diagnostics import OptionError
from wspdf.core.options import Options
from wspdf.core.puzzle import Kind
from wspdf.core.wordlist import Reading
from wspdf.pipeline import batch, kinds, saving, sources
from wspdf.pipeline.workers import Workers
from wspdf.words import reading


def _command(kind: Kind) -> Callable[..., None]:
    @flags.with_options(lambda spec: spec.kind in ("", kind))
    def command(
        file: flags.Files = None,
        words: flags.Words = None,
        theme: flags.Themes = None,
        *,
        output: flags.Outputs = None,
        key_file: flags.KeyFile = None,
        format: flags.Format = None,
        force: flags.Force = False,
        jobs: flags.Jobs = None,
        quiet: flags.Quiet = False,
        **given: Any,
    ) -> None:
        options, paths, most = Options().changed(given), file or [], values.jobs(jobs)
        stem = _stem(paths, theme or [], options, kind)
        targets = saving.targets(output or [], key_file, format, stem)
        protected = [*paths, *saving.inputs(options)]
        saving.check_targets(targets, protected, force)
        read = gather(paths, words or [], theme or [], options)
        console.notes(read.notes)
        with console.ProgressBar(quiet) as bar, Workers(most, bar) as workers:
            workers.meanwhile = partial(saving.preload, targets)
            made = batch.make(kind, read.lists, options, workers)
            saved = saving.save(made.puzzles, targets, options, workers, protected, force)
        console.notes([*made.notes, *saved.notes])
        if saved.printed:
            console.show(saved.printed)
        if not quiet:
            what = console.counted(len(made.puzzles), kinds.NAMES[kind])
            console.say(f"Made {what} with seed {made.seed}: {console.listed(saved.paths)}")

    return command


def gather(
    paths: list[str], words: list[str], themes: list[str], options: Options, titled: bool = True
) -> Reading:
    """With ``titled``, a list that has no title takes its file's name."""
    if not (paths or words or themes):
        raise OptionError(
            "There are no words to work from.",
            'Name a file, or use --words "cat, dog", --theme animals, or - for standard input.',
        )
    read_file = sources.from_file if titled else reading.read_file
    readings = [_piped(options) if path == "-" else read_file(path, options) for path in paths]
    if words:
        readings.append(reading.read_inline("\n".join(words), options))
    return sources.chosen([*readings, *map(sources.from_theme, themes)], options)


def _piped(options: Options) -> Reading:
    data = sys.stdin.buffer.read(limits.FILE_BYTES + 1) if sys.stdin else b""
    files.check_size(data, "standard input")
    return reading.read_data(data, "standard input", options)


def _stem(paths: list[str], themes: list[str], options: Options, kind: Kind) -> str:
    named = [Path(path).stem for path in paths if path != "-"]
    return (
        named[0] if named else files.file_stem(options.title or [*themes, kinds.NAMES[kind][0]][0])
    )


make = _command("wordsearch")
make.__doc__ = """Make word searches: one sheet, a class set or a batch.

\b
Examples:
  wspdf make animals.txt
  wspdf make animals.txt --count 30 -o class.pdf --key-file keys.pdf
  wspdf make --words "cat, dog, ice cream" --level easy --case lower
  wspdf make --theme common --pick 20 --min-length 4 --max-length 8
  wspdf make spelling.docx --section 3 --shape heart --message "Well done"
"""

crossword = _command("crossword")
crossword.__doc__ = """Make crosswords from words and clues, or fill-in puzzles from words alone.

\b
Examples:
  wspdf crossword science.txt --word-bank
  wspdf crossword --theme space --pick 15 --count 4 --key after
  wspdf crossword science.txt -o science.pdf -o science.html
"""
