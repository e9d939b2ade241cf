"""Installs wspdf and its peers apart, runs them on the same lists, and prints Markdown tables.

    python benchmarks/run.py [--crossword-lists FOLDER] [--against FOLDER] [--keep FOLDER]

It needs Linux or macOS and an idle machine, and takes about ten minutes.
"""

import argparse
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

import naive

HERE = Path(__file__).resolve().parent
PEER = "word-search-generator"
Request = tuple[list[str], int | None]


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def install(folder: Path, *commands: Sequence[str]) -> Path:
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    for command in commands:
        subprocess.run([folder / "bin/pip", "install", "-q", *command], check=True)
    return folder / "bin"


def once(command: Sequence[object]) -> Cost:
    shutil.rmtree("peer", ignore_errors=True)  # the peer replaces no file
    os.mkdir("peer")
    started = time.perf_counter()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(list(map(str, command)), stdout=quiet, stderr=quiet)
    _, status, used = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if status:
        sys.exit(f"This failed: {command}")
    megabytes = used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(time.perf_counter() - started, used.ru_utime + used.ru_stime, megabytes)


def measure(repeats: int, *commands: Sequence[object]) -> list[Cost]:
    """The mean cost of each whole process. They take turns, so that drift hits all alike."""
    rounds = [[once(command) for command in commands] for _ in range(repeats)]
    return [Cost(*map(fmean, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def theme(name: str) -> list[str]:
    lines = (HERE.parent / "wordlists/themes" / f"{name}.txt").read_text("utf-8").splitlines()
    return [line.partition(":")[0] for line in lines if line[:1].isalpha()]


def at_density(density: float, count: int, side: int | None = None) -> list[Request]:
    """Lists of 20 common words of 3 to 10 letters, each with the side that gives the density."""
    pool, rng = [word for word in theme("common") if 3 <= len(word) <= 10], Random(1)
    found: list[Request] = []
    while len(found) < count:
        letters = sum(map(len, words := rng.sample(pool, 20)))
        size = side or round((letters / density) ** 0.5)
        if 0 <= letters / size**2 - density < 0.01:
            found.append((words, size))
    return found


def generating(python: Path, tool: str, requests: Sequence[Request]) -> list[object]:
    Path(f"{tool}.json").write_text(json.dumps(requests))
    return [python, HERE / "generate.py", tool, f"{tool}.json"]


def generated(python: Path, tool: str, requests: Sequence[Request]) -> list[dict[str, Any]]:
    command = list(map(str, generating(python, tool, requests)))
    return list(json.loads(subprocess.run(command, capture_output=True, check=True).stdout))


def table(*rows: Sequence[object]) -> None:
    for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]):
        print("| " + " | ".join(map(str, row)) + " |")
    print(flush=True)


def made_up(number: int) -> str:
    """A different eight-letter word for each number."""
    digits = f"{number * 7_368_787 % 10**8:08}"
    return "".join(("bdghlmnprt", "aeiouycswk")[at % 2][int(d)] for at, d in enumerate(digits))


def making(tool: Path, file: str, count: int, *more: object) -> list[object]:
    usual = f"make {file} --size 15 --level hard --seed 1 --count {count} -o ours.pdf --force"
    return [tool / "wspdf", *usual.split(), *more]


def speed(ours: Path, peers: Path) -> None:
    make, words = partial(making, ours), Path("words.txt").read_text().split()
    # Written as they come: a child's peak memory would include whatever this process held.
    for name, lines in ("long.txt", 500_000), ("short.txt", 200):
        with open(name, "w") as file:
            file.writelines(made_up(number) + "\n" for number in range(lines))

    batch = [*generating(peers / "python", PEER, [(words, 15)] * 500), "peer"]
    alone = make("words.txt", 500, "--jobs", 1)
    # The short runs are the noisy ones, so there are four of them to one of the peer's.
    peer, *short_runs = measure(3, batch, *[alone, make("words.txt", 500)] * 4)
    one, two = (Cost(*map(fmean, zip(*short_runs[at::2], strict=True))) for at in range(2))
    sheet = "-i words.txt -s 15 -d 3 -c -o peer/1.pdf"
    command = [peers / "word-search", *sheet.split()]
    cold, peer_cold = measure(15, make("words.txt", 1), command)
    [many] = measure(1, make("words.txt", 10_000, "--jobs", 1))
    weeks = Random(1).sample([word for word in theme("common") if 3 <= len(word) <= 9], 360)
    lists = (f"Week {n + 1}\n" + "\n".join(weeks[n::36]) for n in range(36))
    Path("year.txt").write_text("\n\n".join(lists))
    year = "pack year.txt --count 30 --duplex --seed 1 -o ours.pdf --key-file keys.pdf --force"
    [packets] = measure(1, [ours / "wspdf", *year.split()])
    long, short = measure(
        3, *(make(f"{name}.txt", 500, "--pick", 20) for name in ("long", "short"))
    )

    chapter = 'title = "Words"\nfile = "words.txt"\ncount = 400\nsize = 15\nlevel = "hard"'
    Path("book.toml").write_text(f'title = "A book"\nseed = 1\n[[chapter]]\n{chapter}')
    book = [ours / "wspdf", "book", "book.toml", "--jobs", 1, "-o", "ours.pdf", "--force"]
    tagged, bare = measure(20, book, [*book, "--print-ready"])

    def row(work: str, cost: Cost, ratio: str = "") -> list[str]:
        return [work, f"{cost.wall:.2f} s", f"{cost.cpu:.2f} s", f"{cost.megabytes:.0f} MB", ratio]

    table(
        ["Work", "Time", "CPU", "Memory", "Compared"],
        row(f"500 puzzles with keys, {PEER}", peer),
        row(
            "The same, wspdf `--jobs 1`",
            one,
            f"{peer.cpu / one.cpu:.0f} times as many per CPU second",
        ),
        row(
            "The same, wspdf with its workers",
            two,
            f"{one.wall / two.wall:.2f} times as fast again",
        ),
        row("10,000 puzzles with keys, `--jobs 1`", many),
        row("A book of 400 puzzles, `--jobs 1 --print-ready`", bare),
        row("The same with tags", tagged, f"{tagged.cpu / bare.cpu - 1:.0%} more CPU"),
        row("Packets of 36 weeks for 30 pupils, with workers", packets),
        row(f"One sheet and key, {PEER}", peer_cold),
        row("The same, wspdf", cold, f"{cold.wall / peer_cold.wall:.2f} of the time"),
        row("500 puzzles with workers, `--pick 20` from 200 lines", short),
        row("The same from 500,000 lines", long, f"{long.wall - short.wall:.1f} s more"),
    )


def against(ours: Path, earlier: Path, lists: Sequence[Sequence[str]]) -> None:
    """Whole processes, beside those of another version."""
    for number, words in enumerate(lists):
        Path(f"list-{number}.txt").write_text("\n".join(f"{w}: A clue" for w in words), "utf-8")

    def six(tool: Path) -> list[list[object]]:
        usual = "crossword list-{}.txt --seed 1 --jobs 1 -o ours.pdf --force"
        return [[tool / "wspdf", *usual.format(n).split()] for n in range(len(lists))]

    rows = [["Work", "CPU", "The other version", "Compared"]]
    for work, repeats, commands in (
        ("One sheet and key", 30, lambda tool: [making(tool, "words.txt", 1)]),
        ("500 puzzles with keys", 7, lambda tool: [making(tool, "words.txt", 500, "--jobs", 1)]),
        (f"{len(lists)} crosswords, a process for each", 5, six),
    ):
        turns = chain.from_iterable(zip(commands(ours), commands(earlier), strict=True))
        costs = measure(repeats, *turns)
        new, old = (sum(cost.cpu for cost in costs[at::2]) for at in range(2))
        rows.append([work, f"{new:.3f} s", f"{old:.3f} s", f"{new / old:.2f} of the time"])
    table(*rows)


def word_searches(ours: Path, peers: Path) -> None:
    rude = naive.blocked("en")
    rows: list[list[object]] = [
        [
            "Density",
            "Tool",
            "Complete",
            "Refused",
            "Words lost",
            "Found twice",
            "Rude",
            "Direction shares",
            "CPU each",
        ]
    ]
    for density, side in (0.57, 15), (0.8, None), (1.0, None), (1.05, None):
        requests = at_density(density, 200, side)
        for tool, folder in ("wspdf", ours), (PEER, peers):
            every = generated(folder / "python", tool, requests)
            made = [{**each, "kind": "wordsearch"} for each in every if "refused" not in each]
            lost = [len(each["words"]) - len(each["entries"]) for each in made]
            twice = sum(any(naive.faults(each, set())) for each in made)
            unfit = sum(
                {*naive.faults(each, rude)} != {*naive.faults(each, set())} for each in made
            )
            ways = Counter(entry["direction"] for each in made for entry in each["entries"])
            shares = [ways[way] * 8 / ways.total() for way in naive.STEPS]
            counts = lost.count(0), len(every) - len(made), sum(lost), twice, unfit
            each = f"{1000 * sum(each['seconds'] for each in every) / len(every):.0f} ms"
            rows.append([density, tool, *counts, f"{min(shares):.2f}–{max(shares):.2f}", each])
    table(*rows)


def crossword_lists(folder: Path | None) -> list[list[str]]:
    if folder:
        return [path.read_text("utf-8").splitlines() for path in sorted(folder.glob("*.txt"))]
    pool = list(dict.fromkeys(theme("animals") + theme("space") + theme("weather")))
    return [Random(size).sample(pool, size) for size in (10, 15, 20, 30, 40, 60)]


def crosswords(ours: Path, peers: Path, lists: Sequence[list[str]]) -> None:
    rows: list[list[object]] = [["Tool", "Crossings", "Cells", "Words lost", "CPU, longest list"]]
    for tool, place in ("wspdf", ours), ("genxword", peers):
        runs = []
        every = generated(place / "python", tool, [(words, None) for words in lists] * 5)
        for start in range(0, len(every), len(lists)):
            crossings = area = lost = 0
            for each in (run := every[start : start + len(lists)]):
                squares = [at for entry in each["entries"] for at in naive.squares(entry)]
                down, across = (max(axis) - min(axis) + 1 for axis in zip(*squares, strict=True))
                crossings += len(squares) - len(set(squares))
                area += down * across
                lost += len(each["words"]) - len(each["entries"])
            runs.append((crossings, area, lost, round(run[-1]["seconds"], 1)))
        ends = (sorted({min(figures), max(figures)}) for figures in zip(*runs, strict=True))
        spans = ["–".join(f"{end:,}" for end in each) for each in ends]
        rows.append([tool, *spans[:3], f"{spans[3]} s"])
    table(*rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--crossword-lists", type=Path, help="files of one word to a line")
    parser.add_argument("--against", type=Path, help="the source of another version of wspdf")
    parser.add_argument("--keep", type=Path, help="keep the environments here for the next run")
    given = parser.parse_args()
    lists = given.crossword_lists and given.crossword_lists.resolve()
    with tempfile.TemporaryDirectory() as scratch:
        home = (given.keep or Path(scratch)).resolve()
        ours = install(home / "ours", [str(HERE.parent)])
        peers = install(home / "peers", [f"{PEER}==5.0.0"], ["--no-deps", "genxword==2.2.0"])
        earlier = given.against and install(home / "earlier", [str(given.against.resolve())])
        os.chdir(scratch)
        Path("words.txt").write_text("\n".join(at_density(0.57, 1, 15)[0][0]))
        system = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
        print(f"{system}, Python {platform.python_version()}\n")
        speed(ours, peers)
        if earlier:
            against(ours, earlier, crossword_lists(lists))
        word_searches(ours, peers)
        crosswords(ours, peers, crossword_lists(lists))
        for module in ["grids"], ["crosswords", *filter(None, [lists])]:
            command = [ours / "python", "-m", f"benchmarks.{module[0]}", *module[1:]]
            subprocess.run(command, cwd=HERE.parent, check=True)


if __name__ == "__main__":
    main()
