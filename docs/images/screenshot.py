"""Remake web.png: python docs/images/screenshot.py. It needs Playwright, and Chromium on PATH."""

import io
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

WORDS = "frog, duck, otter, swan, snail, beaver, turtle, butterfly"


def capture(address: str) -> bytes:
    with sync_playwright() as playwright:
        path = os.environ.get("WSPDF_BROWSER") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path)
        page = browser.new_page(viewport={"width": 1600, "height": 1010}, device_scale_factor=1.5)
        page.goto(address)
        page.wait_for_selector("#stage[data-state=empty]")
        page.click("#fold-puzzle summary")
        page.fill("#seed", "4")
        page.click("#fold-puzzle summary")
        page.fill("#text", WORDS.replace(", ", "\n"))
        page.fill("#title", "Pond life")
        page.select_option("#shape", "heart")
        page.select_option("#paper", "letter")
        page.check("#pictures")
        page.check("#style")
        page.fill("#count", "28")
        page.wait_for_selector("#stage[data-state=ready]")
        page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
        page.evaluate("Promise.all([...document.querySelectorAll('[src]')].map(i => i.decode?.()))")
        return page.screenshot(animations="disabled")


def main() -> None:
    command = [sys.executable, "-m", "wspdf", "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert server.stderr
            picture = capture(re.findall(r"http://\S+", server.stderr.readline())[0])
        finally:
            server.terminate()
    few_colours = (
        Image.open(io.BytesIO(picture)).convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE)
    )
    few_colours.save(Path(__file__).with_name("web.png"), optimize=True)


if __name__ == "__main__":
    main()
