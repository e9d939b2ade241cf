"""What the playable file shows, on screen and on paper."""

import re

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
    written,
)
from wspdf.core.options import Options
from wspdf.core.puzzle import Puzzle
from wspdf.formats.html.pictures import outline
from wspdf.kinds.crossword.body import Body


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


MM = 96 / 25.4


def pictured(puzzle, pictures):
    entries = zip(puzzle.entries, pictures, strict=True)
    return puzzle._replace(entries=tuple(e._replace(picture=p, clue=None) for e, p in entries))


def on_paper(player, selector):
    """The width and height, in millimetres, of each such part of the printed sheet."""
    script = """selector => {
        dispatchEvent(new Event("beforeprint"));
        const parts = [...document.querySelectorAll(`#paper ${selector}`)];
        return parts.map(each => each.getBoundingClientRect()).map(box => [box.width, box.height]);
    }"""
    sizes = player.page.evaluate(script, selector)
    assert sizes
    return [(round(width / MM, 1), round(height / MM, 1)) for width, height in sizes]


def test_a_picture_is_named_only_where_its_word_is_shown(desk):
    puzzle = pictured(SEARCH, "🐾🐈🐕🐁")
    desk.open(puzzle, pictures=True)
    expect(desk.page.get_by_role("img", name="dog", exact=True)).to_be_visible()

    desk.open(puzzle, list="pictures")
    assert desk.page.get_by_role("img", name="Picture", exact=True).count() == 4
    assert not re.search("dog|mouse|🐕", desk.page.locator("#screen").inner_html())
    assert all(min(size) >= 15 for size in on_paper(desk, "li .picture"))
    assert all(min(size) >= 7 for size in on_paper(desk, "li .picture path"))
    desk.drag(*ends(puzzle.entries[2]))
    assert desk.texts(".done .answer") == ["dog"]
    assert desk.find(".done .picture path").get_attribute("d") == outline("🐕")[0]["d"]


def test_a_picture_crossword_shows_the_picture_of_the_word_being_written(desk):
    desk.open(pictured(CROSS, "🍦🐦🧀🍈"), pictures=True).type("i\t\t")
    assert desk.find(".clue .picture path").get_attribute("d") == outline("🧀")[0]["d"]
    expect(desk.page.get_by_role("textbox", name="2 Down: Picture (6).")).to_be_focused()


def test_clues_have_answer_lines_and_a_word_bank_that_is_ticked(desk):
    desk.open(SEARCH, list="clues", word_bank=True)
    [(width, _)] = set(on_paper(desk, ".ruled"))  # a line's length is no hint
    assert width >= 6 * len("mouse")
    assert all(height >= 9 for _, height in on_paper(desk, ".clues li"))
    desk.drag(*ends(SEARCH.entries[2]))
    assert desk.texts(".done .ruled") == desk.texts(".bank .done bdi:first-child") == ["dog"]


def test_a_blank_is_a_ruled_space_to_write_in(desk):
    desk.open(SEARCH, list="missing-vowels")
    assert desk.page.get_by_role("img", name="blank").count() == 6
    assert all(width >= 6 for width, _ in on_paper(desk, ".space"))
    assert all(height >= 9 for _, height in on_paper(desk, "li"))


def test_the_page_speaks_the_sheets_language_and_the_words_keep_theirs(desk):
    entry = word("שלום", 0, 3, "L", "ברכה", 1, "he")
    desk.open(crossword(entry, lang="he"), sheet_lang="fr")
    assert desk.page.evaluate("[document.documentElement.lang, document.dir]") == ["fr", "ltr"]
    assert desk.style("#screen li", "direction") == "rtl"
    assert desk.find("ul").get_attribute("lang") == "he"
    expect(desk.button("Vérifier")).to_be_visible()
    desk.click((0, 3))
    desk.compose(entry.text)
    assert desk.find(".status.finished").count() == 1


def test_an_article_is_listed_and_takes_no_squares(desk):
    dog = word("perro", 0, 0, "R", lang="es")._replace(text="el perro", hidden="perro")
    duck = word("pato", 0, 0, "D", lang="es")._replace(text="el pato", hidden="pato")
    desk.open(crossword(dog, duck, lang="es")).type("perro")
    assert desk.texts(".done bdi:first-child") == ["el perro"]
    desk.type("\tpato")
    assert desk.find(".status.finished").count() == 1


def test_bars_are_drawn_and_the_solution_word_is_copied_as_it_is_written(desk):
    entries = word("at", 0, 0, "R", "?", 1), word("on", 0, 2, "R", "?", 2)
    body = Body(bars_right=((0, 1),), message="to", message_squares=((0, 1), (0, 2)))
    desk.open(crossword(*entries, body=body)).type("ate")
    assert desk.find(".bars").get_attribute("d") == "M2 0v1"
    assert desk.texts(".blank") == ["T", ""]
    assert desk.cell((0, 2)).get_attribute("aria-label") == "2, empty, Hidden message 2"
    assert len(on_paper(desk, "[data-order]")) == 4
    desk.type("\ton")
    assert (desk.texts(".blank"), desk.status) == (["T", "O"], f"{FINISHED} Hidden message: to")


def test_only_one_of_several_sheets_has_a_version(desk):
    assert "Version" not in desk.open(SEARCH).printed()[0].extract_text()
    assert "Version 2" in desk.open(SEARCH, SEARCH._replace(number=2)).printed()[1].extract_text()


def test_no_text_is_smaller_than_a_pupils_own_type_size(phone):
    smallest = """root => {
        dispatchEvent(new Event("beforeprint"));
        const hasText = each => [...each.childNodes].some(node => node.data?.trim());
        const texts = [...document.querySelectorAll(`${root} *`)].filter(hasText);
        return Math.min(...texts.map(each => parseFloat(getComputedStyle(each).fontSize))) * 0.75;
    }"""
    job = [(SECRETS, Options(type_size=24, footer="Room 3")), (SEARCH, Options(list="clues"))]
    phone.file.write_bytes(written(job))
    name = phone.load().find(".chooser bdi").first
    assert name.bounding_box()["height"] < 2 * 32  # one line, and no word cut in two
    phone.load("#1")
    assert phone.page.evaluate(smallest, "#screen") >= 24
    assert phone.page.evaluate(smallest, "#paper") >= 24
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 375
    phone.load("#2")
    expect(phone.find(".clues")).to_be_visible()
    assert phone.page.evaluate(smallest, "#screen") < 16


def test_a_playful_title_and_its_emoji_are_drawn_from_the_files_own_fonts(desk):
    desk.open(SEARCH._replace(title="Pets 🎃 ❤\ufe0f"), style="playful")
    assert desk.find("header .picture[aria-hidden]").count() == 2
    send = desk.session.send
    send("DOM.enable")
    send("CSS.enable")
    root = send("DOM.getDocument")["root"]["nodeId"]
    title = send("DOM.querySelector", {"nodeId": root, "selector": "#screen h1"})
    fonts = send("CSS.getPlatformFontsForNode", title)["fonts"]
    assert {font["isCustomFont"] for font in fonts} == {True}
    assert len(desk.printed()) == 1


def test_large_print_never_has_a_smaller_grid(desk):
    entries = tuple(word(f"w{n:02}", n % 9, n // 9 * 3, "R") for n in range(27))
    puzzle = Puzzle("wordsearch", "Many", rows(*["X" * 12] * 12), entries)
    [ordinary] = on_paper(desk.open(puzzle), ".grid")
    on_screen = desk.cell((0, 0)).bounding_box()["width"]
    [large] = on_paper(desk.open(puzzle, large_print=True), ".grid")
    assert large >= ordinary
    assert desk.cell((0, 0)).bounding_box()["width"] >= on_screen
