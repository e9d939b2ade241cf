"""The page, in Chromium."""

import io
import json
import re
import shlex
from pathlib import Path
from urllib.parse import unquote

import pytest
from pypdf import PdfReader

from tests.web.support import CLUED, POND, WEEKS
from tests.words.support import xlsx
from wspdf.web import limits

NASTY = """<script>alert(1)</script> & "it's\""""


@pytest.fixture
def opened(page, served):
    """The page, which must log no error, ask no question and load nothing from elsewhere."""
    trouble = []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda line: "Content Security" in line.text and trouble.append(line.text))
    page.on("dialog", lambda box: box.accept() if box.type == "confirm" else trouble.append(box))
    own = (served.url, "data:", "blob:")
    page.on("request", lambda each: each.url.startswith(own) or trouble.append(each.url))
    page.goto(served.url)
    until(page, "empty")
    yield page
    assert not trouble


def until(page, state="ready"):
    page.wait_for_selector(f"#stage[data-state={state}]")


def sheet(page):
    until(page)
    return unquote(page.get_attribute("#sheet-figure img", "src"))


def downloaded(page, action):
    with page.expect_download() as waiting:
        action()
    return waiting.value.suggested_filename, Path(waiting.value.path()).read_bytes()


def pdf_pages(page):
    _, data = downloaded(page, lambda: page.click("#download"))
    return [each.extract_text() for each in PdfReader(io.BytesIO(data)).pages]


def choose_file(page, name, data):
    page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": data})


def focused(page):
    return page.evaluate("document.activeElement.id")


def test_paste_and_download_gives_the_file_of_the_command(opened, cli, tmp_path):
    opened.keyboard.insert_text(POND)
    name, data = downloaded(opened, lambda: opened.click("#download"))
    assert cli(*shlex.split(opened.inner_text("#command"))[1:]).status == 0
    assert (name, data) == ("word-search.pdf", (tmp_path / name).read_bytes())
    for label in ("Worksheet", "Answer key"):
        image = opened.get_by_alt_text(re.compile(f"^{label}.*water lily")).first
        assert image.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0


def test_a_theme_is_reached_and_downloaded_by_keyboard_alone(opened):
    for key in ("Shift+Tab", "ArrowLeft", "Tab", "W"):
        opened.keyboard.press(key)
    until(opened)
    for _ in range(30):
        if focused(opened) != "download":
            opened.keyboard.press("Tab")
    name, _ = downloaded(opened, lambda: opened.keyboard.press("Enter"))
    assert name == "weather.pdf"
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
    saved = downloaded(opened, lambda: opened.click("#save-names"))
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
    opened.get_by_label("Crossword").check()
    drop = """([name, text, times]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text.repeat(times)], name));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }"""
    opened.evaluate(drop, ["river.txt", CLUED, 1])
    assert "A speckled fish" in sheet(opened)
    assert opened.is_hidden("#shape")
    opened.evaluate(drop, ["huge.txt", "a", limits.FILE_BYTES + 1])
    assert "huge.txt is over the limit of 10 MB" in opened.inner_text("#pages-messages")
    name, data = downloaded(opened, lambda: opened.click("[data-format=json]"))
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
    name, _ = downloaded(opened, lambda: opened.click("#download"))
    assert re.fullmatch(r"[a-z0-9-]+\.pdf", name)


def test_an_old_reply_never_replaces_a_newer_one(opened):
    # The first reply has fully arrived, too late to be cancelled, and is then held back.
    opened.evaluate("""() => {
        const real = window.fetch;
        window.fetch = async (...request) => {
            if (request[0] !== "/preview") return real(...request);
            window.fetch = real;
            const body = await (await real(...request)).json();
            await new Promise((resolve) => {
                window.release = resolve;
                document.body.dataset.held = "yes";
            });
            return {ok: true, json: async () => body};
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
    for width in (1024, 768, 360):
        opened.set_viewport_size({"width": width, "height": 900})
        assert opened.evaluate("document.documentElement.scrollWidth") <= width
        button = opened.locator("#download").bounding_box()
        assert button["x"] + button["width"] <= width
        assert width < 768 or 0 <= button["y"] < 200
