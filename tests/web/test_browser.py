"""The page, in Chromium."""

import io
import json
import re
import shlex

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.web.support import CLUED, POND, WEEKS, choose_file, downloaded, drop, sheet, until
from tests.words.support import xlsx
from wspdf.web import limits

# The menus in which some choice would not fit.
CUT_OFF = """() => [...document.querySelectorAll("select")].filter((menu) => {
    const style = getComputedStyle(menu), pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.font = `${style.fontSize} ${style.fontFamily}`;
    const room = menu.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    const widths = [...menu.options].map((each) => pen.measureText(each.text).width);
    return menu.clientWidth && Math.max(...widths) > room + 1;
}).map((menu) => menu.id)"""
NASTY = """<script>alert(1)</script> & "it's\""""


def pdf_pages(page):
    _, data = downloaded(page)
    return [each.extract_text() for each in PdfReader(io.BytesIO(data)).pages]


def focused(page):
    return page.evaluate("document.activeElement.id")


def test_paste_and_download_gives_the_file_of_the_command(opened, cli, tmp_path):
    opened.keyboard.insert_text(POND)
    name, data = downloaded(opened)
    assert cli(*shlex.split(opened.inner_text("#command"))[1:]).status == 0
    assert (name, data) == ("word-search.pdf", (tmp_path / name).read_bytes())
    for label in ("Worksheet", "Answer key"):
        image = opened.get_by_alt_text(re.compile(f"^{label}.*water lily")).first
        assert image.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0


def test_a_theme_is_reached_and_downloaded_by_keyboard_alone(opened):
    for key in ("Shift+Tab", "ArrowLeft", "Tab", *"Wea"):
        opened.keyboard.press(key)
    until(opened)
    for _ in range(40):
        if focused(opened) != "download":
            opened.keyboard.press("Tab")
    with opened.expect_download() as waiting:
        opened.keyboard.press("Enter")
    assert waiting.value.suggested_filename == "weather.pdf"
    assert opened.get_by_role("status").inner_text() == "Downloaded weather.pdf."


def test_a_class_set_turns_its_pages_and_shuffles(opened):
    opened.fill("#text", POND)
    opened.fill("#count", "9")
    opened.click("#fold-names summary")
    opened.fill("#names", "Ana\nBen\nCleo")
    first = sheet(opened)
    opened.get_by_label("Next worksheet page").click()
    assert "Ben" in sheet(opened)
    assert opened.locator(".position").all_inner_texts() == ["2 of 3", "2 of 3"]
    opened.get_by_label("Previous answer key page").click()
    assert sheet(opened) == first
    opened.click("#shuffle")
    assert sheet(opened) != first
    opened.get_by_label("Answer keys").select_option("only")
    pages = pdf_pages(opened)
    assert opened.is_hidden("#sheet-figure")
    assert [re.search("Ana|Ben|Cleo", each)[0] for each in pages] == ["Ana", "Ben", "Cleo"]
    saved = downloaded(opened, "#save-names")
    assert saved == ("names.txt", b"Ana\nBen\nCleo")


def test_a_workbook_of_weeks_survives_a_reload(opened):
    opened.fill("#text", POND)
    choose_file(opened, "spelling.xlsx", xlsx(WEEKS))
    opened.get_by_text("3 word searches, 6 pages", exact=True).wait_for()
    opened.select_option("#section", "Week 2")
    opened.get_by_label("Hard", exact=True).check()
    opened.click("#fold-puzzle summary")
    opened.get_by_label("Up and left").check()
    before = sheet(opened), opened.inner_text("#command")
    opened.reload()
    assert (sheet(opened), opened.inner_text("#command")) == before
    assert "spelling.xlsx --section 'Week 2'" in before[1]
    assert opened.locator("#groups li").all_inner_texts() == ["boat", "road", "soap"]
    opened.get_by_label("Type or paste").check()
    assert "tadpole" in sheet(opened)
    opened.click("#again")
    until(opened, "empty")
    opened.reload()
    until(opened, "empty")
    assert (opened.input_value("#text"), opened.text_content("#file-name")) == ("", "")


def test_a_dropped_file_makes_a_crossword_and_a_large_one_is_refused(opened):
    opened.select_option("#shape", "heart")
    opened.get_by_role("radio", name="Crossword").check()
    drop(opened, "body", "river.txt", CLUED)
    assert "A speckled fish" in sheet(opened)
    assert opened.is_hidden("#shape")
    drop(opened, "body", "huge.txt", "a", limits.FILE_BYTES + 1)
    assert "huge.txt is over the limit of 10 MB" in opened.inner_text("#pages-messages")
    name, data = downloaded(opened, "[data-format=json]")
    assert (name, json.loads(data)["puzzles"][0]["kind"]) == ("river.json", "crossword")


def test_an_error_marks_its_word_and_offers_the_fix(opened):
    opened.fill("#text", "cat\nhippopotamus\ndog\ncat")
    opened.click("#fold-puzzle summary")
    opened.fill("#size", "5")
    until(opened, "failed")
    assert opened.locator("#text-marks .error").all_text_contents() == ["hippopotamus"]
    assert opened.locator("#text-marks .note").all_text_contents() == ["cat"]
    opened.press("#download", "Enter")
    opened.wait_for_selector("#text:focus[aria-invalid=true]")
    selected = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    assert opened.locator("#text").evaluate(selected) == "hippopotamus"
    opened.locator("#words-messages").get_by_role("button", name="Grid size: 12").click()
    until(opened)
    assert opened.input_value("#size") == "12"


def test_markup_stays_text(opened):
    text = f"# {NASTY}\nfrog: {NASTY} frog\nnewt: a & b\n# Two\ncow: c\npig: d"
    choose_file(opened, "<img src=x onerror=alert(1)>.txt", text.encode())
    opened.click("#fold-sheet summary")
    opened.select_option("#list", "clues")
    assert "<script" not in sheet(opened)
    opened.select_option("#section", NASTY)
    until(opened)
    assert opened.inner_text("#file-name") == "<img src=x onerror=alert(1)>.txt"
    assert opened.get_attribute("#title", "placeholder") == NASTY
    assert "<script>alert(1)</script>" in opened.get_attribute("#sheet-figure img", "alt")
    assert opened.locator("body script, img[src=x]").count() == 0
    name, _ = downloaded(opened)
    assert re.fullmatch(r"[a-z0-9-]+\.pdf", name)


def test_an_old_reply_never_replaces_a_newer_one(opened):
    # The first reply has fully arrived, too late to be cancelled, and is then held back.
    opened.evaluate("""() => {
        const real = window.fetch;
        window.fetch = async (...request) => {
            if (request[0] !== "/preview") return real(...request);
            window.fetch = real;
            const body = await (await real(request[0], {...request[1], signal: null})).json();
            await new Promise((resolve) => {
                window.release = resolve;
                document.body.dataset.held = "yes";
            });
            return {headers: new Headers(), json: async () => body};
        };
    }""")
    opened.fill("#text", "older\nwords")
    opened.wait_for_selector("body[data-held]")
    opened.fill("#text", "newer\nwords")
    newer = sheet(opened)
    opened.evaluate("() => { release(); return new Promise((done) => setTimeout(done)); }")
    assert sheet(opened) == newer
    assert "newer" in newer


def test_a_stopped_server_is_explained(opened):
    opened.route("**/preview", lambda route: route.abort())
    opened.fill("#text", POND)
    until(opened, "failed")
    assert "wspdf is not answering" in opened.inner_text("#pages-messages")


def test_every_control_has_a_name_and_fits_a_tablet(opened):
    opened.click("#try")
    until(opened)
    opened.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
    tree = opened.context.new_cdp_session(opened).send("Accessibility.getFullAXTree")["nodes"]
    roles = ("button", "textbox", "combobox", "checkbox", "radio", "image", "link")
    controls = [node for node in tree if not node["ignored"] and node["role"]["value"] in roles]
    assert len(controls) > 50
    assert [node for node in controls if not node["name"]["value"]] == []
    for width in (1400, 1024, 768, 744, 360):
        opened.set_viewport_size({"width": width, "height": 900})
        assert opened.evaluate(CUT_OFF) == []
        assert opened.evaluate("document.documentElement.scrollWidth") <= width
        button = opened.locator("#download").bounding_box()
        assert button["x"] + button["width"] <= width
        assert width < 744 or 0 <= button["y"] < 200


def test_a_double_click_downloads_once(opened):
    names = []
    opened.on("download", lambda each: names.append(each.suggested_filename))
    opened.fill("#text", POND)
    until(opened)
    with opened.expect_download():
        opened.click("#download")
    opened.locator("#download").dispatch_event("click", {"detail": 2})
    downloaded(opened, "[data-format=json]")
    assert names == ["word-search.pdf", "word-search.json"]


def test_words_that_do_not_cross_stand_apart_or_are_left_out_with_a_click(opened):
    opened.get_by_role("radio", name="Crossword").check()
    opened.fill("#text", "cat: a pet\nhat: a cap\ndog: it barks\nlog: wood")
    assert all(clue in sheet(opened) for clue in ("a pet", "it barks"))
    opened.click("#fold-puzzle summary")
    opened.uncheck("#islands")
    until(opened, "failed")
    opened.get_by_role("button", name="Leave out words that do not cross").first.click()
    until(opened)
    assert opened.is_checked("#allow_unplaced")
    opened.check("#islands")
    assert not opened.is_checked("#allow_unplaced")


def test_a_packet_ticks_what_suits_the_list_until_the_teacher_chooses(opened):
    def ticked():
        until(opened)
        return [box.input_value() for box in opened.locator("[name=sheets]:checked").all()]

    opened.get_by_role("radio", name="Packet").check()
    opened.fill("#text", POND)
    assert ticked() == ["practice", "wordsearch", "scramble", "crossword"]
    opened.fill("#text", CLUED)
    assert ticked() == ["practice", "wordsearch", "scramble", "crossword", "matching"]
    for name in ("Practice", "Word search", "Crossword"):
        opened.get_by_role("checkbox", name=name).uncheck()
    assert ticked() == ["scramble", "matching"]
    assert opened.is_hidden("#shape")
    assert "--sheets scramble,matching" in opened.inner_text("#command")
    assert opened.inner_text("#sheet-figure .position") == "1 of 2"


def test_the_reading_is_shown_and_another_is_one_click_away(opened):
    opened.fill("#text", "Spanish\tEnglish\nperro\tdog\ngato\tcat\nvaca\tcow\ncaballo\thorse")
    until(opened)
    assert opened.locator("#groups li").first.text_content() == "perro dog"
    assert "Spanish" in opened.inner_text("#skipped")
    assert opened.is_visible("#lang")
    opened.locator("#alternatives").get_by_role("button", name="Swap").click()
    until(opened)
    assert opened.locator("#groups li").first.text_content() == "dog perro"


def test_a_roster_dropped_on_the_names_fills_their_box(opened):
    opened.click("#fold-names summary")
    drop(opened, "#names", "lines.csv", "First,Last,Level,Desk\nAna,Ruiz,easy,A1\nBen,Cole,,\n")
    opened.get_by_text("2 pupils").wait_for()
    assert opened.locator("#pupils bdi").all_inner_texts() == ["Ana Ruiz", "Ben Cole"]
    assert opened.locator("#pupils span").all_inner_texts() == ["easy"]
    assert "Ana Ruiz" in opened.input_value("#names")
    expect(opened.locator("#names-messages strong")).to_have_text("lines.csv, line 1")
    opened.fill("#text", POND)
    assert "Ana Ruiz" in sheet(opened)


def test_choices_made_for_some_words_go_with_them(opened):
    def chosen():
        until(opened)
        return opened.input_value("#section"), opened.input_value("#pick")

    two = "# Pond\nfrog\nnewt\nheron\n# Farm\ncow\npig\nsheep"
    opened.fill("#text", two)
    opened.select_option("#section", "Farm")
    opened.fill("#pick", "2")
    opened.fill("#text", f"{two}\ngoat")
    assert chosen() == ("Farm", "2")
    opened.fill("#text", two.replace("Farm", "Barn"))
    assert chosen() == ("", "2")
    opened.fill("#text", "red\ngreen\nblue")
    assert chosen() == ("", "")
    choose_file(opened, "term.xlsx", xlsx(WEEKS))
    opened.select_option("#section", "Week 2")
    opened.fill("#pick", "2")
    choose_file(opened, "term.xlsx", xlsx(WEEKS | {"Week 2": [["moon"], ["spoon"], ["zoo"]]}))
    opened.locator("#groups").get_by_text("spoon").wait_for()
    assert chosen() == ("", "")


def test_saved_puzzles_are_printed_again_as_they_were_saved(opened):
    opened.fill("#text", POND)
    opened.check("#large_print")
    _, pdf = downloaded(opened)
    _, saved = downloaded(opened, "[data-format=json]")
    opened.uncheck("#large_print")
    opened.fill("#title", "Something else")
    choose_file(opened, "pond.json", saved)
    assert downloaded(opened) == ("pond.pdf", pdf)
    assert opened.is_checked("#large_print")
    assert opened.is_hidden("#shuffle")
    opened.uncheck("#large_print")
    assert downloaded(opened)[1] != pdf
    opened.get_by_label("Type or paste").check()
    assert "Something else" in sheet(opened)
