"""Puzzles to play, and a browser tab to play them in."""

import io
import json
import re

import pypdf
from playwright.sync_api import expect

from wspdf.core.alphabet import spell
from wspdf.core.options import Options
from wspdf.core.puzzle import Entry, Puzzle
from wspdf.formats import html
from wspdf.kinds.wordsearch.body import Body as SearchBody
from wspdf.pipeline import printouts

expect.set_options(timeout=30_000)

FINISHED = "Well done! You solved the puzzle."
PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}


def word(text, row, col, direction, clue=None, number=None, lang="en", **more):
    return Entry(text, spell(text, lang), row, col, direction, clue, number, **more)


def rows(*lines):
    return tuple(tuple(None if c == "." else c for c in line) for line in lines)


def crossword(*entries, **more):
    held = {at: cell for e in entries for at, cell in zip(e.path(), e.cells, strict=True)}
    height, width = (max(at[axis] for at in held) + 1 for axis in (0, 1))
    grid = tuple(tuple(held.get((row, col)) for col in range(width)) for row in range(height))
    return Puzzle("crossword", "Test", grid, entries, **more)


SEARCH = Puzzle(
    "wordsearch",
    "Pets",
    rows("CATSH.", "DIYOUT", "WOQZXA", "IJGVKC", "NESUOM"),
    (
        word("cats", 0, 0, "R", "They purr"),
        word("cat", 3, 5, "U", "It purrs"),
        word("dog", 1, 0, "DR", "It barks"),
        word("mouse", 4, 5, "L", "It squeaks"),
    ),
)
SECRETS = SEARCH._replace(
    entries=(*SEARCH.entries, word("win", 2, 0, "D", bonus=True)),
    body=SearchBody(message="Hi, you!"),
)
CROSS = crossword(
    word("ice cream", 0, 0, "R", "A cold treat", 1),
    word("emu", 2, 1, "R", "A tall bird", 4),
    word("cheese", 0, 1, "D", "Made from milk", 2),
    word("melon", 0, 7, "D", "A big fruit", 3),
)


def source(*puzzles, **given):
    options = Options().changed(given)
    return written([(each, options) for each in puzzles])


def written(job):
    return html.write([(each.puzzle, each.sheet(), each.options) for each in printouts.sheets(job)])


class Player:
    """A browser tab that records every request and every error."""

    def __init__(self, context):
        self.page, self.file = context.new_page(), None
        self.requests, self.errors = [], []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error.message))
        self.page.on("console", lambda message: self.errors.append(message.text))
        self.session = context.new_cdp_session(self.page)
        self.press = self.page.keyboard.press

    def type(self, text):
        for n, part in enumerate(text.split("\t")):
            if n:
                self.press("Tab")
            self.page.keyboard.type(part)

    def open(self, *puzzles, **options):
        self.file.write_bytes(source(*puzzles, **options))
        return self.load()

    def load(self, place=""):
        self.page.goto(self.file.as_uri() + place)
        self.page.evaluate("document.fonts.ready.then(() => null)")  # the grid is then still
        return self

    def find(self, selector):
        return self.page.locator(f"#screen {selector}")

    def texts(self, selector):
        return self.find(selector).all_text_contents()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def cell(self, at):
        return self.find(f'[data-cell="{at[0]},{at[1]}"]')

    def point(self, at):
        script = """at => {
            const box = document.querySelector(`#screen [data-cell="${at}"]`).getClientRects()[0];
            return {x: box.x + box.width / 2, y: box.y + box.height / 2};
        }"""
        return self.page.evaluate(script, at)

    def click(self, *cells):
        for at in cells:
            self.page.mouse.click(**self.point(at))

    def drag(self, first, last):
        self.page.mouse.move(**self.point(first))
        self.page.mouse.down()
        self.page.mouse.move(**self.point(last), steps=2)
        self.page.mouse.up()

    def touch(self, kind, *points):
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def swipe(self, first, last):
        self.touch("touchStart", self.point(first))
        self.touch("touchMove", self.point(last))
        self.touch("touchEnd")

    def hidden(self, cells):
        """Those that are off the screen, scrolled out of the grid's window, or covered."""
        script = """cells => cells.filter(at => {
            const cell = document.querySelector(`#screen [data-cell="${at}"]`);
            const {x, y, width, height} = cell.getBoundingClientRect();
            const isSeen = (part) => document.elementsFromPoint(x + width * part, y + height * part)
                .find(each => each.matches(".dock, .beyond button, .cell")) === cell;
            return !isSeen(0.2) || !isSeen(0.8);
        })"""
        return self.page.evaluate(script, cells)

    def style(self, selector, name):
        script = "([selector, name]) => getComputedStyle(document.querySelector(selector))[name]"
        return self.page.evaluate(script, [selector, name])

    def compose(self, *stages, commit=True):
        """As an on-screen keyboard or an input method does: each stage replaces the last."""
        for text in stages:
            caret = {"selectionStart": len(text), "selectionEnd": len(text)}
            self.session.send("Input.imeSetComposition", {"text": text, **caret})
        if commit:
            self.page.keyboard.insert_text(stages[-1])

    def written(self, entry):
        script = """cells => cells.map(at =>
            document.querySelector(`#screen [data-cell="${at}"] .letter`).textContent || "_")"""
        return "".join(self.page.evaluate(script, entry.path()))

    def printed(self):
        data = self.page.pdf(prefer_css_page_size=True)
        return pypdf.PdfReader(io.BytesIO(data)).pages

    @property
    def status(self):
        return self.find(".status").text_content()

    @property
    def cursor(self):
        return self.find(".cursor").get_attribute("data-cell")


def ends(entry):
    return entry.path()[0], entry.path()[-1]


def data_of(page):
    return json.loads(re.search(r'type="application/json">(.*?)</script>', page.decode())[1])
