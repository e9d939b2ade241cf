"""Solving puzzles in a real browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.formats.playable.support import (
    CROSS,
    FINISHED,
    SEARCH,
    SECRETS,
    crossword,
    ends,
    rows,
    word,
)
from wspdf.core.alphabet import spell
from wspdf.core.puzzle import STEPS, Entry, Puzzle
from wspdf.kinds.crossword.body import Body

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
    assert phone.find(".beyond:visible").count() == 0


WIDE = Puzzle(
    "wordsearch",
    "Wide",
    rows(*["X" * 24] * 2, "GOATXXXXXELEPHANTXXXXXXX", *["X" * 24] * 2),
    (word("goat", 2, 0, "R"), word("elephant", 2, 9, "R")),
)


def test_a_finger_drags_across_a_grid_that_scrolls_and_does_not_go_back(phone):
    goat, elephant = WIDE.entries
    phone.open(WIDE)
    assert phone.style("html", "overscrollBehaviorX") == "none"
    assert phone.style(".viewport", "overscrollBehaviorX") == "contain"
    phone.page.evaluate("addEventListener('touchstart', e => window.held = e.defaultPrevented)")
    phone.swipe(*ends(goat))  # from the side of the screen, as Back is
    expect(phone.find(".status")).to_have_text("Found: goat")
    assert phone.page.evaluate("held")

    assert phone.hidden(ends(elephant)) == [[2, 16]]
    start = phone.point((2, 9))
    phone.touch("touchStart", start)
    phone.touch("touchMove", start | {"x": 365})
    phone.page.wait_for_function("() => document.querySelector('.viewport').scrollLeft > 130")
    phone.touch("touchMove", start | {"x": 200})  # the grid then holds still
    phone.page.evaluate("new Promise(go => requestAnimationFrame(() => requestAnimationFrame(go)))")
    phone.touch("touchMove", phone.point((2, 16)))
    phone.touch("touchEnd")
    expect(phone.find(".status")).to_have_text(FINISHED)


def test_arrows_show_where_more_of_the_grid_lies_and_lead_there(phone):
    phone.open(WIDE)
    shown = phone.find(".beyond:visible")
    expect(shown).to_have_class(["beyond right"])
    y = phone.point((2, 0))["y"]
    for kind, x in [("touchStart", 280), *(("touchMove", x) for x in (260, 220, 180, 140))]:
        phone.touch(kind, {"x": x, "y": y - 25, "id": 0}, {"x": x, "y": y + 25, "id": 1})
    expect(shown).to_have_class(["beyond left", "beyond right"])  # two fingers move it too
    phone.touch("touchCancel")
    phone.find(".viewport").evaluate("node => node.scrollTo(200, 0)")
    phone.find(".beyond.right button").tap()
    expect(shown).to_have_class(["beyond left"])
    assert phone.hidden([(2, 23)]) == []


def test_a_stray_tap_does_not_spoil_the_next_word(desk):
    cats, cat, dog, mouse = SEARCH.entries
    desk.open(SEARCH)
    for stray, taps, found in [
        ((3, 0), ends(dog), "dog"),  # in line with its first letter
        ((1, 0), ends(cats), "cats"),  # next to it
        ((3, 5), ends(cat), "cat"),  # on it
    ]:
        desk.click(stray, *taps)
        assert desk.status == f"Found: {found}"
    desk.click((3, 4), *mouse.path())
    assert desk.status == FINISHED


# Crosswords.

WITH_HINTS = "ox", "cat", "dog", "llama"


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


def test_space_in_a_phrase_does_not_turn_while_it_is_being_written(desk):
    phrase, down = word("ice cream", 0, 0, "R", "?", 1), word("cone", 0, 3, "D", "?", 2)
    last = word("milk", 0, 7, "D", "?", 3)
    desk.open(crossword(phrase, down, last)).type("i\tcone\tmilk")
    desk.find(".clues li").first.click()
    desk.type("icex")
    desk.press("Backspace")
    desk.type(" cr")
    desk.press("Backspace")
    desk.press("Backspace")
    desk.press("Delete")
    desk.type(" cream s")
    assert list(map(desk.written, (phrase, down, last))) == ["ICECREAM", "CONE", "MILK"]


def test_a_letter_past_the_end_changes_nothing(desk):
    emu = CROSS.entries[1]
    desk.open(CROSS).type("i\temus")
    assert (desk.written(emu), desk.status) == ("EMU", "3 letters")
    desk.press("Backspace")
    assert (desk.written(emu), desk.status) == ("EM_", "")
    desk.type("ux")
    assert desk.written(emu) == "EMU"


def test_given_letters_may_be_typed_or_left_out(desk):
    entries = [word(text, 2 * n, 0, "R", "?", n + 1) for n, text in enumerate(WITH_HINTS)]
    desk.open(crossword(*entries, body=Body(islands=True)), hints=True, example=True)
    assert list(map(desk.written, entries)) == ["OX", "C__", "D__", "L____"]
    desk.type("cat\tog\tlama")  # the cursor starts after the example
    assert desk.status == FINISHED


def test_a_tapped_clue_shows_its_whole_word(phone):
    across, down = word("photosynthesis", 0, 0, "R", "?", 1), word("s" * 20, 0, 25, "D", "?", 2)
    others = [word("ab", 2 * n + 2, 0, "R", "?", n + 3) for n in range(14)]
    phone.open(crossword(across, *others, down))
    for line, entry in ((phone.find(".clues li").last, down), (phone.find("li").first, across)):
        assert phone.hidden(entry.path())
        line.tap()
        expect(line).to_have_attribute("aria-current", "true")
        assert phone.hidden(entry.path()) == []
    phone.find(".clues li").nth(7).tap()
    assert phone.cell((0, 0)).bounding_box()["width"] == 28  # a short word needs no zooming out


def test_the_chosen_word_is_in_view_from_the_start_and_clear_of_the_arrows(phone):
    first, middle = word("far", 0, 25, "R", "?", 1), word("mid", 7, 10, "R", "?", 2)
    phone.open(crossword(first, middle, word("low", 14, 0, "R", "?", 3)))
    assert phone.hidden(first.path()) == []
    phone.find(".clues li").nth(1).tap()
    assert phone.hidden(middle.path()) == []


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
        ("fr", "cœur", ["cœur"]),
        ("fr", "sœur", ["soeur"]),
        ("nl", "ijsvrij", ["i", "ij", "ijsvri", "ijsvrij"]),
        ("nl", "bijou", ["bi", "bij", "bijou"]),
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
    desk.press("Insert")
    desk.type("ab\nc")  # no room is left after the last square
    assert desk.texts(".letter") == ["S", "HEART", "AB"]


def test_a_fill_in_takes_any_way_of_fitting_its_words(desk):
    desk.open(crossword(word("cat", 0, 0, "R"), word("cow", 0, 0, "D")))
    assert desk.texts(".clue") == ["Across, 3 letters cat · cow"]
    desk.type("cow\t")
    assert desk.texts(".clue") == ["Down, 3 letters cat"]
    desk.type("cat")
    assert desk.status == FINISHED
