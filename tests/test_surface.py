"""What users' scripts rely on. A later release may add to this, and never take from it."""

import inspect

import typer.main

import wspdf
from wspdf.cli.commands import application

READING = "--theme --section --merge --encoding --split --headings --lang"
OUTPUT = "-o --output --key-file --format --force --jobs -q --quiet"
PAGES = "--paper --large-print --font --key --keys-per-page --booklet"
PRINTING = f"{OUTPUT} {PAGES} --per-page --duplex --title --instructions --footer --case"
PRINTING += " --sheet-lang --pictures --style --type-size"
DRAWING = "--words --pick --min-length --max-length --accents --count --names --seed"
DRAWING += " --columns --no-articles"
MAKING = f"{READING} {DRAWING} {PRINTING}"
FLAGS = {
    "make": f"{MAKING} --level --directions --size --scale --no-overlap --shape --message --bonus "
    "--block --list --hints --example --word-bank",
    "crossword": f"{MAKING} --allow-unplaced --islands --word-bank --size --message --hints "
    "--example --block",
    "book": f"{OUTPUT} {PAGES} --seed --type-size --print-ready --no-print-ready "
    "--no-large-print --no-booklet",
    "render": f"{PRINTING} --list --hints --example --word-bank "
    "--no-hints --no-example --no-word-bank --no-large-print "
    "--no-pictures --no-duplex --no-booklet",
    "check": "--block -q --quiet",
    "words": f"{READING} --json --explain --columns --no-articles",
    "themes": "",
    "play": "--plain",
    "serve": "--port --no-open",
}
FLAGS["pack"] = f"{FLAGS['make']} {FLAGS['crossword']} --sheets"


def parameters(function):
    return " ".join(inspect.signature(function).parameters)


def test_the_commands_and_their_flags():
    commands = typer.main.get_command(application([])).commands
    found = {
        name: {
            flag for p in command.params for flag in (*p.opts, *p.secondary_opts) if flag[0] == "-"
        }
        for name, command in commands.items()
    }
    assert found == {name: set(flags.split()) for name, flags in FLAGS.items()}


def test_the_python_names():
    assert (
        " ".join(wspdf.__all__)
        == "CrosswordPuzzle WordSearchPuzzle WspdfError load make_book pack save"
    )
    assert parameters(wspdf.load) == "path"
    assert parameters(wspdf.save) == "puzzles path key_file format force jobs options"
    assert (
        parameters(wspdf.make_book) == "path output key_file format print_ready force jobs options"
    )
    assert parameters(wspdf.pack) == "words file theme sheets options"
    fields = {name for name in vars(wspdf.WspdfError("cause")) if name[0] != "_"}
    assert fields == {"message", "hint", "place", "word"}
    for kind in wspdf.WordSearchPuzzle, wspdf.CrosswordPuzzle:
        public = " ".join(name for name in dir(kind) if name[0] != "_")
        assert public == "batch entries from_file grid kind notes pupil save seed show title words"
        assert parameters(kind) == "words theme options"
        assert parameters(kind.from_file) == "path word_count shortest longest options"
        assert parameters(kind.batch) == "words file theme jobs options"
        assert parameters(kind.show) == "self hide"
        assert parameters(kind.save) == "self path key_file format force options"
    [entry] = wspdf.WordSearchPuzzle(["cat"]).entries
    assert " ".join(entry._fields) == "text row col direction clue number bonus"
