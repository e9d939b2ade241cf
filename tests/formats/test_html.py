"""The playable page: its source, and then the page itself in a real browser."""

import base64
import io
import json
import re
import subprocess
import sys

import pypdf
import pytest
from playwright.sync_api import expect

from wspdf.core.alphabet import spell
from wspdf.core.diagnostics import WspdfError
from wspdf.core.options import Options
from wspdf.core.puzzle import STEPS, Entry, Puzzle
from wspdf.core.sheet import Listing, typed
from wspdf.formats import html
from wspdf.formats.html import games
from wspdf.kinds import registry
from wspdf.kinds.crossword.body import Body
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

    def load(self):
        self.page.goto(self.file.as_uri())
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

    def swipe(self, *cells):
        for kind, at in zip(("touchStart", "touchMove"), cells, strict=False):
            self.session.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [self.point(at)]}
            )
        self.session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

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


@pytest.fixture(scope="module")
def tabs(browser):
    """Opening a tab is slow, so each kind of device keeps one."""
    contexts = {"desk": browser.new_context(), "phone": browser.new_context(**PHONE)}
    yield {name: Player(context) for name, context in contexts.items()}
    for context in contexts.values():
        context.close()


def playing(player, folder):
    """Whatever a test does, the page asks for nothing but its own file, and logs no error."""
    player.file, player.requests, player.errors = folder / "puzzle.html", [], []
    yield player
    player.page.evaluate("() => { try { localStorage.clear() } catch {} }")
    assert player.errors == []
    assert {url for url in player.requests if not url.startswith("data:")} == {player.file.as_uri()}


@pytest.fixture
def desk(tabs, tmp_path):
    yield from playing(tabs["desk"], tmp_path)


@pytest.fixture
def phone(tabs, tmp_path):
    yield from playing(tabs["phone"], tmp_path)


@pytest.fixture
def without_storage(page, tmp_path):
    page.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no') }})"
    )
    yield from playing(Player(page.context), tmp_path)


def ends(entry):
    return entry.path()[0], entry.path()[-1]


# The source.


def data_of(page):
    return json.loads(re.search(r'type="application/json">(.*?)</script>', page.decode())[1])


@pytest.mark.parametrize(
    ("puzzle", "options"),
    [(CROSS, {})]
    + [(SECRETS, {"list": mode}) for mode in ("clues", "scrambled", "missing-vowels", "none")],
)
def test_answers_are_neither_in_the_source_nor_behind_base64(puzzle, options):
    (described,) = data_of(source(puzzle, **options))["puzzles"]
    decoded = base64.b64decode(described.pop("sealed")).decode("latin-1")
    readable = (json.dumps(described) + decoded).lower()
    for secret in (*(entry.text for entry in puzzle.entries), "hi, you", '"ends"', '"answer"'):
        assert not re.search(rf"(?<!\w){secret}(?!\w)", readable)
    assert described["loops"] == []
    assert not described["boxed"] or not any(cell for row in described["rows"] for cell in row)


def test_the_same_input_gives_the_same_bytes_in_any_process(tmp_path, monkeypatch):
    made = []
    for hashing in ("1", "2"):
        monkeypatch.setenv("PYTHONHASHSEED", hashing)
        path = tmp_path / f"{hashing}.html"
        command = ["crossword", "--words", "café,école,élève,crêpe", "--seed", "3", "-o", path]
        subprocess.run([sys.executable, "-m", "wspdf", *command], check=True, capture_output=True)
        made.append(path.read_bytes())
    assert made[0] == made[1]


def test_fonts_are_subset_and_a_batch_shares_them():
    one, many = source(SEARCH), source(*[SEARCH] * 30)
    assert one.count(b"data:font/ttf") == many.count(b"data:font/ttf") > 0
    assert len(one) < 150_000
    assert len(many) - len(one) < 29 * 2000


def test_an_unknown_font_is_refused():
    with pytest.raises(WspdfError, match="There is no font"):
        source(SEARCH, font="comic")


@pytest.mark.parametrize("mode", ["words", "scrambled", "missing-vowels"])
@pytest.mark.parametrize("case", ["upper", "lower"])
@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "cat,cot,act,ice cream,yo-yo,we're,were,queue,İzmir"),
        ("de", "Straße,Bär,Öl"),
        ("tr", "ılık,iki,İzmir"),
        ("el", "σκύλος,γάτα,προϊόν"),
    ],
)
def test_every_line_of_a_list_is_tied_to_its_word(mode, case, lang, words):
    entries = tuple(word(text, n, 0, "R", lang=lang) for n, text in enumerate(words.split(",")))
    grid = tuple((*entry.cells, *"X" * 10)[:10] for entry in entries)
    puzzle = Puzzle("wordsearch", "", grid, entries, lang)
    options = Options(list=mode, case=case, example=True)
    sheet = registry.get("wordsearch").sheet(puzzle, options)
    tied = games.of(puzzle, sheet, options).answers["words"]
    assert sorted(each["line"] for each in tied) == [(0, n) for n in range(len(entries))]
    for entry, each in zip(entries, tied, strict=True):
        prompt = typed(sheet.every(Listing)[0].items[each["line"][1]].text)
        assert set(spell(prompt, lang, True)) <= set(spell(entry.text, lang, True))


# Word searches.


def test_a_word_search_is_solved_by_mouse_from_either_end(desk):
    desk.open(SEARCH)
    cats, cat, dog, mouse = SEARCH.entries
    desk.drag((1, 1), (1, 3))
    assert desk.status == "That is not one of the words."
    desk.drag((0, 0), (0, 2))
    assert desk.status.startswith("That is part of a longer word.")
    assert desk.find(".loop").count() == 0

    desk.drag(*ends(dog)[::-1])
    assert (desk.status, desk.texts(".done bdi:first-child")) == ("Found: dog", ["dog"])
    desk.drag(*ends(cats))
    desk.click(*ends(cat)[::-1])
    assert desk.texts(".score") == ["3 / 4"]
    desk.click(*mouse.path())  # every letter in turn
    assert desk.status == FINISHED
    assert desk.find(".loop").count() == desk.find(".done").count() == 4


def test_a_made_word_search_is_solved_by_touch(phone, cli, tmp_path):
    flags = ["--level", "hard", "--shape", "heart", "--case", "lower", "--hints", "--seed", 4]
    outputs = ["-o", "puzzle.html", "-o", "puzzle.json"]
    assert cli("make", "--words", "owl,fox,deer,hare", *flags, *outputs).status == 0
    (saved,) = json.loads((tmp_path / "puzzle.json").read_text())["puzzles"]
    phone.load()
    assert phone.texts(".letter") == [c.lower() for row in saved["grid"] for c in row if c]
    assert phone.find(".ring").count() == len({(e["row"], e["col"]) for e in saved["entries"]})
    for n, each in enumerate(saved["entries"]):
        first, last = ends(word(each["text"], each["row"], each["col"], each["direction"]))
        if n % 2:
            phone.swipe(first, last)
        else:
            phone.cell(last).tap()
            phone.cell(first).tap()
        expect(phone.find(".score")).to_have_text(f"{n + 1} / 4")
    assert phone.status == FINISHED


def test_a_word_search_is_solved_by_keyboard_and_spoken(desk):
    desk.open(SEARCH)
    for _ in range(3):  # Start again, Print, the grid
        desk.press("Tab")
    keys = {"R": "ArrowRight", "L": "ArrowLeft", "D": "ArrowDown", "U": "ArrowUp", "!": "Enter"}
    keys |= {"_": "Space", "<": "Home", ">": "End", "x": "Escape"}
    for key in "D!xU!RRR!":
        desk.press(keys[key])
    assert desk.page.get_by_role("status").all_inner_texts()[-1] == "Found: cats. 1 / 4"
    expect(desk.page.get_by_role("gridcell", name="S, done")).to_be_focused()
    for key in "<D_RDRD_" + ">!UU!" + "DDD!LLLL!":
        desk.press(keys[key])
    assert desk.status == FINISHED


def test_the_message_waits_for_the_bonus_words(desk):
    desk.open(SECRETS, example=True)
    assert (desk.texts(".done bdi:first-child"), desk.find(".loop").count()) == (["cat"], 1)
    for entry in SEARCH.entries:
        desk.drag(*ends(entry))
    assert desk.status == f"{FINISHED} Bonus words still hidden: 1."
    assert desk.texts(".blank") == [""] * 5
    desk.drag(*ends(SECRETS.entries[-1]))
    assert desk.status == f"{FINISHED} Hidden message: Hi, you!"
    assert desk.texts(".blank") == desk.texts(".spells") == list("HIYOU")
    assert desk.texts(".unlisted .text > :first-child") == ["win"]


@pytest.mark.parametrize(
    ("mode", "line"),
    [
        ("clues", "It barks dog"),
        ("scrambled", "[DOG]{3} dog"),
        ("missing-vowels", "dg dog"),
        ("none", "dog "),
    ],
)
def test_a_found_word_ticks_its_own_line_and_shows_itself(desk, mode, line):
    desk.open(SEARCH, list=mode)
    assert "dog" not in desk.page.locator("#screen").inner_html()
    desk.drag(*ends(SEARCH.entries[2]))
    (done,) = desk.texts(".done .text")
    assert re.fullmatch(line, done)


def test_a_large_grid_scrolls_on_a_phone_and_zooms_out_to_fit(phone):
    grid = rows(*["X" * 40] * 39, "X" * 37 + "CAT")
    phone.open(Puzzle("wordsearch", "Big", grid, (word("cat", 39, 37, "R"),)))
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 375
    assert phone.cell((0, 0)).bounding_box()["width"] >= 24
    phone.cell((39, 37)).tap()
    phone.cell((39, 39)).tap()
    expect(phone.find(".status")).to_have_text(FINISHED)
    for _ in range(5):
        phone.button("Zoom out").dispatch_event("click")
    assert phone.find(".board").bounding_box()["width"] <= 375


# Crosswords.


def test_a_crossword_is_typed_checked_and_finished(desk):
    desk.open(CROSS, word_bank=True)
    desk.type("ice cream\temu\tcheese\tmelox")
    assert desk.status == "The grid is full, but something is not right yet."
    assert desk.texts(".words .done bdi:first-child") == ["cheese", "emu", "ice cream"]
    desk.button("Check").click()
    assert (desk.status, desk.texts(".wrong")) == ("Wrong letters: 1", ["X"])
    desk.type("n")
    assert (desk.status, desk.texts(".wrong")) == (FINISHED, [])


def test_the_cursor_moves_and_the_clues_follow(desk):
    desk.open(CROSS)
    desk.click((0, 2))
    for key, cursor, clue in [
        ("ArrowLeft", "0,1", "A cold treat"),
        ("Space", "0,1", "Made from milk"),
        ("End", "5,1", "Made from milk"),
        ("Shift+Tab", "2,1", "A tall bird"),
        ("End", "2,3", "A tall bird"),
        ("ArrowRight", "2,7", "A big fruit"),
        ("Enter", "0,0", "A cold treat"),
    ]:
        desk.press(key)
        assert desk.cursor == cursor
        assert clue in desk.texts('[aria-current="true"]')[0]
        assert clue in desk.texts(".clue")[0]
    name = "1 Across: A cold treat (3,5). Square 1 of 8: empty"
    expect(desk.page.get_by_role("textbox", name=name)).to_be_focused()
    desk.press("Escape")
    expect(desk.button("Check")).to_be_focused()
    desk.find(".clues li").last.click()
    assert desk.cursor == "0,7"
    desk.press("Tab")
    expect(desk.page.get_by_role("textbox")).not_to_be_focused()


def test_backspace_spares_crossing_and_given_letters(desk):
    desk.open(CROSS._replace(body=Body(((0, 0),), ((0, 3),))), case="lower")
    assert desk.cell((0, 3)).get_attribute("aria-label") == "empty, circled"
    desk.click((0, 1), (0, 1))  # the second click turns
    desk.type("ch")
    desk.click((0, 0))
    desk.type("i")
    desk.press("Backspace")
    assert desk.written(CROSS.entries[0]) == "ic______"
    desk.type("ice")
    for _ in range(4):
        desk.press("Backspace")
    assert desk.written(CROSS.entries[0]) == "i_______"


def test_an_android_keyboard_composes_corrects_and_deletes(phone):
    phone.open(CROSS)
    ice_cream, emu, cheese, melon = CROSS.entries
    phone.cell((0, 0)).tap()
    expect(phone.page.get_by_role("textbox")).to_be_focused()
    phone.compose("i", "ix", "i", "ic", "ice")
    phone.page.keyboard.insert_text(" ")
    phone.compose("c", "cr", "crem", "cream", commit=False)
    assert phone.written(ice_cream) == "ICECREAM"

    phone.button("Next word").tap()  # while the last word is still being composed
    expect(phone.find(".cursor")).to_have_attribute("data-cell", "2,1")
    phone.compose("e", "em", "emo")
    for left in ("EM_", "E__"):  # Android's Backspace is an edit with no key
        phone.page.evaluate("document.execCommand('delete')")
        assert phone.written(emu) == left
    phone.compose("mu")
    for entry in (cheese, melon):
        phone.press("Enter")
        phone.compose(entry.text)
    assert phone.status == FINISHED


@pytest.mark.parametrize(
    ("lang", "text", "stages"),
    [
        ("fr", "élève", ["´", "é", "él", "él`", "élève"]),
        ("fr", "eleve", ["élève"]),
        ("de", "Straße", ["straße"]),
        ("tr", "ılık iki", ["ılıkiki"]),
        ("el", "σκύλος", ["σκύλος"]),
        ("he", "שלום", ["שָׁלוֹם"]),
        ("ar", "مدرسة", ["مَدرسة"]),
        ("hi", "नमस्ते", ["न", "नम", "नमस", "नमस्", "नमस्त", "नमस्ते"]),
        ("th", "น้ำแข็ง", ["น้ำแข็ง"]),
        ("ko", "한글", ["ㅎ", "하", "한", "한ㄱ", "한그", "한글"]),
        ("ja", "ねこ", ["n", "ね", "ねk", "ねこ"]),
    ],
)
def test_each_script_is_typed_as_it_is_spelt(desk, lang, text, stages):
    rtl = lang in ("he", "ar")
    entry = word(text, 0, (len(spell(text, lang)) - 1) * rtl, "L" if rtl else "R", "?", 1, lang)
    desk.open(crossword(entry, lang=lang))
    desk.click(entry.path()[0])
    desk.compose(*stages)
    assert desk.written(entry) == "".join(entry.cells)
    assert desk.find(".status.finished").count() == 1
    assert desk.page.evaluate("document.dir") == ("rtl" if rtl else "ltr")
    first, second = (desk.point(at)["x"] for at in entry.path()[:2])
    assert (second - first) * STEPS[entry.direction][1] > 0


def test_accents_and_several_letters_have_buttons(desk):
    entry = Entry("sweetheart é", ("S", "HEART", "É"), 0, 0, "R", "?", 1)
    desk.open(crossword(entry))
    desk.type("s")
    desk.button("Several letters in one square").click()
    desk.type("heary")
    desk.press("Backspace")
    desk.type("t\ne")
    assert desk.written(entry) == "SHEARTE"
    desk.press("Backspace")
    desk.button("É").click()
    assert desk.status == FINISHED
    desk.press("Home")
    desk.type("shearté")
    assert desk.texts(".letter") == ["S", "HEART", "É"]


def test_a_fill_in_takes_any_way_of_fitting_its_words(desk):
    desk.open(crossword(word("cat", 0, 0, "R"), word("cow", 0, 0, "D")))
    assert desk.texts(".clue") == ["Across, 3 letters cat · cow"]
    desk.type("cow\t")
    assert desk.texts(".clue") == ["Down, 3 letters cat"]
    desk.type("cat")
    assert desk.status == FINISHED


# Progress, batches and paper.


def test_each_pupil_keeps_their_own_progress_until_they_start_again(desk):
    desk.open(SEARCH._replace(pupil="Ada"), SEARCH._replace(pupil="Ben"), CROSS)
    assert desk.texts("a") == ["Ada", "Ben", "Crossword"]

    def follow(link, shown):
        desk.page.get_by_role("link", name=link).dispatch_event("click")
        expect(desk.find(shown)).to_be_attached()

    follow("Ada", ".wordsearch")
    for entry in SEARCH.entries:
        desk.click(*ends(entry))
    follow("All puzzles", ".chooser")
    follow("Crossword", ".crossword")
    desk.type("ice")
    desk.page.reload()
    assert desk.written(CROSS.entries[0]) == "ICE_____"
    follow("All puzzles", ".chooser")
    assert desk.texts(".done a") == ["Ada"]
    follow("Ada", ".wordsearch")
    for answer, score in (("Cancel", "4 / 4"), ("Start again", "0 / 4")):
        desk.button("Start again").click()
        desk.page.get_by_role("dialog").get_by_role("button", name=answer).click()
        assert desk.texts(".score") == [score]
    assert desk.load().texts(".done a") == []


def test_damaged_progress_is_replaced_and_a_later_version_is_left_alone(desk):
    key = "wspdf:" + data_of(source(SEARCH))["puzzles"][0]["id"]
    desk.open(SEARCH)
    for record, is_left in [
        ("{", False),
        ('{"version":1,"found":[7,null,[[9,9]]]}', False),
        ('{"version":2,"found":[[[0,0],[0,3]]]}', True),
    ]:
        desk.page.evaluate("([key, record]) => localStorage.setItem(key, record)", [key, record])
        desk.load().drag(*ends(SEARCH.entries[2]))
        assert desk.texts(".score") == ["1 / 4"]
        assert (desk.page.evaluate("key => localStorage.getItem(key)", key) == record) == is_left
        assert bool(desk.texts(".warning")[0]) == is_left


def test_it_plays_where_storage_is_refused(without_storage):
    desk = without_storage
    desk.open(CROSS).type("icecream\temu\tcheese\tmelon")
    assert desk.status == FINISHED
    assert desk.texts(".warning") == ["Your progress cannot be saved in this browser."]


def test_markup_stays_text(desk):
    text = """</script></title><!--<script><img src=x> &amp; "a" 'b' {n} $& 🐙"""
    entries = tuple(entry._replace(clue=text) for entry in CROSS.entries)
    dog = SEARCH.entries[2]._replace(text="<d>o&g")
    search = SEARCH._replace(title=text, entries=(dog, SEARCH.entries[0]))
    desk.open(CROSS._replace(title=text, pupil=text, entries=entries), search, footer=text)
    assert desk.page.title() == desk.texts("h2")[0] == text
    assert desk.texts("a") == [f"{text} · Crossword", "Word search"]
    desk.find("a").first.click()
    expect(desk.find(".clue bdi")).to_have_text(f"{text} (3,5)")
    assert desk.texts("h1") == desk.texts("footer p")[-1:] == [text]
    desk.load().find("a").last.click()
    expect(desk.find(".wordsearch")).to_be_visible()
    desk.drag(*ends(dog))
    assert desk.status == "Found: <d>o&g"
    assert desk.page.locator("img, d").count() == 0


def test_each_puzzle_prints_as_a_blank_worksheet_on_one_page(desk):
    grid = rows(*["X" * 30] * 30)
    many = tuple(word(f"word{n:02}", n % 30, n // 30 * 6, "R") for n in range(90))
    big = Puzzle("wordsearch", "Big", grid, many)
    desk.open(SECRETS._replace(pupil="Ada"), CROSS, big, paper="a4")
    pages = desk.printed()
    assert [round(page.mediabox.height) for page in pages] == [842] * 3
    first, second, third = (page.extract_text() for page in pages)
    assert all(text in first for text in ("Name", "Ada", "Pets", "mouse", "spell a message"))
    assert "A tall bird" in second
    assert all(entry.text in third for entry in many)

    desk.find("a").nth(1).click()
    expect(desk.find(".crossword")).to_be_visible()
    desk.type("zzz")
    assert [page.extract_text() for page in desk.printed()] == [second]


def test_a_list_too_long_for_one_page_runs_on_and_loses_nothing(desk):
    entries = tuple(
        word("ab", 0, 0, "R", f"Clue{n:02} " + "is rather long " * 30)._replace(text=f"ab{'!' * n}")
        for n in range(40)
    )
    pages = desk.open(SEARCH._replace(entries=entries), list="clues").printed()
    text = "".join(page.extract_text() for page in pages)
    assert len(pages) > 1
    assert sorted(re.findall(r"Clue\d\d", text)) == [f"Clue{n:02}" for n in range(40)]
