"""Times wspdf.html, opened from the disk in Chromium with the network off.

    python scripts/build_page.py -o wspdf.html
    python benchmarks/page.py wspdf.html

It needs Playwright, Chromium on PATH or in WSPDF_BROWSER, and an idle machine. The times are the
page's own clock, and end when the pictures of the sheet and its key are ready to be painted.
"""

import argparse
import os
import shutil
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

WORDS = "frog newt heron otter tadpole dragonfly duckling reed snail minnow willow beetle"
MORE = "carp swan moorhen leech iris midge toad perch pike rush"
PUPILS = "\n".join(f"Pupil {first}{second}" for first in "ABCDE" for second in "abcdef")

# Sets a control, and gives the times at which it was set and at which the preview was done.
CHANGE = """async ([selector, value]) => {
    const stage = document.getElementById("stage"), control = document.querySelector(selector);
    const start = performance.now();
    if (value === null) control.click();
    else Object.assign(control, {value}).dispatchEvent(new Event("input", {bubbles: true}));
    await new Promise((resolve, reject) => new MutationObserver(() => {
        if (stage.dataset.state === "ready") resolve();
        if (stage.dataset.state === "failed") reject(stage.innerText);
    }).observe(stage, {attributeFilter: ["data-state"]}));
    const shown = document.querySelectorAll("figure:not([hidden]) img");
    await Promise.all([...shown].map((image) => image.decode()));
    return [start, performance.now()];
}"""


def visit(page: Page, file: Path) -> Iterator[tuple[str, float]]:
    def change(selector: str, value: str | None = None) -> float:
        start, end = page.evaluate(CHANGE, [selector, value])
        return float(end - start)

    words = WORDS.split()
    page.goto(file.resolve().as_uri(), wait_until="commit")
    page.wait_for_selector("#order:not([inert])")
    typed, shown = page.evaluate(CHANGE, ["#text", "\n".join(words)])
    yield "From opening until the form takes words", typed
    yield "From opening until the first preview of 12 words", shown
    for word in MORE.split():
        words = [*words[1:], word]
        yield "A later preview, from the change of a word", change("#text", "\n".join(words))
    yield "A class set of 30, with the pause after typing", change("#names", PUPILS)
    yield "A packet for each of those 30 pupils", change("[name=kind][value=pack]")


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the one-file page.")
    parser.add_argument("file", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    times: dict[str, list[float]] = defaultdict(list)
    path = os.environ.get("WSPDF_BROWSER") or shutil.which("chromium")
    with sync_playwright() as playwright:
        for _ in range(arguments.runs):  # a new browser each time, so that nothing is cached
            browser = playwright.chromium.launch(executable_path=path)
            for what, taken in visit(browser.new_page(offline=True), arguments.file):
                times[what].append(taken)
            version = browser.version
            browser.close()
    print(f"{arguments.file.stat().st_size / 1e6:.1f} MB, Chromium {version}\n")
    print("| What | Median | Slowest |\n|---|---|---|")
    for what, each in times.items():
        print(f"| {what} | {median(each):,.0f} ms | {max(each):,.0f} ms |")


if __name__ == "__main__":
    main()
