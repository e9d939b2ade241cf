"""wspdf.html, from the disk in Chromium with the network off."""

import functools
import io
import json
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.web.support import CLUED, POND, WEEKS, by_command, choose_file, downloaded, sheet, until
from tests.words.support import docx, paragraph, xlsx
from wspdf.kinds import registry

FIXTURES = Path(__file__).parents[1] / "words/fixtures"
RELEASED = Path(__file__).parents[1] / "released/1.0"
CLASS = "Name,Level,Large print\n" + "".join(
    f"{name} {letter}.,{level},{'yes' * (letter == 'A')}\n"
    for name, level in (("Zoë", "easy"), ("Ben", ""), ("Chloé", "hard"))
    for letter in "ABCDEFGHIJ"
)
SCRIPTS = {
    "he": "שלום\nכלב\nחתול\nספר",
    "ar": "قطة\nكلب\nسمكة",
    "hi": "कमल\nपानी\nकिताब",
    "th": "แมว\nสุนัข\nกระต่าย",
    "el": "γάτα\nσκύλος\nψάρι",
    "cy": "llwynog\nlindys\nchwilen\ncath\ncwningen",
}
WITHOUT_SUSPENDING = """const Real = Blob;
window.Blob = class extends Real {
    constructor(parts, about) {
        const first = about?.type === "text/javascript" ? ["delete WebAssembly.Suspending;"] : [];
        super([...first, ...parts], about);
    }
};"""


@contextmanager
def visit(browser, address, script="", **settings):
    """The page, which must log no error and ask for nothing but itself."""
    context, trouble = browser.new_context(**({"offline": True} | settings)), []
    context.add_init_script(script)
    page = context.new_page()
    page.set_default_timeout(90_000)
    own = (address, "data:", "blob:")
    context.on("request", lambda each: each.url.startswith(own) or trouble.append(each.url))
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda line: trouble.append(line.text))
    page.on("dialog", lambda box: box.accept())
    page.goto(address)
    yield page
    context.close()
    assert not trouble


@pytest.fixture(scope="module")
def running(browser, built):
    with visit(browser, built.as_uri(), locale="en-US") as page:
        yield page


@pytest.fixture
def opened(running):
    running.click("#again")
    until(running, "empty")
    return running


@pytest.fixture
def same(opened, tmp_path):
    """Asserts that a download has the bytes of the command that is shown, and gives them."""

    def check(format="pdf"):
        opened.wait_for_selector("#stage:is([data-state=ready], [data-state=failed])")
        assert opened.locator(".messages .error").all_inner_texts() == []
        (tmp_path / "names.txt").write_text(opened.input_value("#names"), "utf-8")
        line = opened.inner_text("#command").replace(".pdf", f".{format}", 1)
        _, data = downloaded(opened, f"[data-format={format}]")
        assert data == by_command(line, tmp_path)
        return data

    return check


def test_the_file_is_small_and_holds_its_licences(opened, built):
    assert built.stat().st_size <= 16_000_000
    assert "names never leave this computer" in opened.inner_text(".private")
    opened.click("#show-licences")
    terms = opened.inner_text("#licences")
    opened.keyboard.press("Escape")
    for name in ("Mozilla Public", "PSF LICENSE", "ReportLab", "HarfBuzz", "SIL OPEN FONT", "xlrd"):
        assert name in terms


@pytest.mark.parametrize("kind", ["wordsearch", "pack"])
def test_a_class_set_and_its_packets(kind, opened, same):
    opened.fill("#text", CLUED)
    opened.check(f"[name=kind][value={kind}]")
    choose_file(opened, "class.csv", CLASS.encode(), "#roster")
    opened.get_by_text("30 pupils").wait_for()
    assert len(PdfReader(io.BytesIO(same())).pages) >= 60


@pytest.mark.parametrize("kind", registry.NAMES)
def test_every_kind_with_a_theme_and_pictures(kind, opened, same):
    opened.click("#try")
    opened.check(f"[name=kind][value={kind}]")
    opened.check("#pictures")
    opened.check("#style")
    same()


def test_every_download_and_printing_again(opened, same, tmp_path):
    opened.fill("#text", POND)
    opened.select_option("#shape", "heart")
    pdf, _, saved = same(), same("html"), same("json")
    (tmp_path / "pond.json").write_bytes(saved)
    choose_file(opened, "pond.json", saved)
    assert same() == pdf


def test_files_of_every_sort(opened, same, tmp_path):
    files = {
        "term.xlsx": xlsx(WEEKS),
        "weeks.xls": (FIXTURES / "weeks.xls").read_bytes(),
        "pond.docx": docx(*map(paragraph, POND.splitlines())),
        "old.puz": (RELEASED / "crossword.puz").read_bytes(),
        "old.ipuz": (RELEASED / "crossword.ipuz").read_bytes(),
        "animals.txt": "кошка\nсобака\nлошадь\nкорова\n".encode("cp1251"),
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
        choose_file(opened, name, data)
        same()


@pytest.mark.parametrize("lang", SCRIPTS)
def test_every_bundled_script(lang, opened, same):
    opened.fill("#text", SCRIPTS[lang])
    if opened.locator(f"#lang [value={lang}]").count():
        opened.select_option("#lang", lang)
    same()


def test_a_script_with_no_bundled_font_says_so(opened):
    opened.fill("#text", "ねこ\nいぬ\nうさぎ")
    until(opened, "failed")
    said = opened.inner_text("#pages-messages")
    assert "No font here prints Japanese. This one-file page cannot use" in said


@pytest.mark.parametrize("script", ["", WITHOUT_SUSPENDING], ids=["suspended", "restarted"])
def test_a_change_cancels_stale_work(script, browser, built):
    with visit(browser, built.as_uri(), script) as page:
        workers = []
        page.click("#try")
        page.check("[name=kind][value=crossword]")
        page.fill("#pick", "")
        page.fill("#count", "200")
        page.locator("#progress[max='200']").wait_for()
        page.on("worker", workers.append)
        page.fill("#count", "1")
        until(page)
        assert page.inner_text("#summary").startswith("1 crossword")
        assert len(workers) == bool(script)


@pytest.mark.parametrize(("locale", "paper"), [("en-US", "letter"), ("en-GB", "a4"), ("de", "a4")])
def test_the_form_works_before_python_arrives(locale, paper, browser, built, tmp_path):
    start = tmp_path / "start.html"
    start.write_bytes(built.read_bytes()[:1_000_000])
    with visit(browser, start.as_uri(), locale=locale) as page:
        page.fill("#text", POND)
        assert page.input_value("#paper") == paper
        until(page, "failed")
        assert "not complete" in page.inner_text("#pages-messages")


def test_a_static_host_serves_it_and_its_policy_allows_no_request(browser, built):
    asked = []

    class Host(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            asked.append(self.path)

    with ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(Host, directory=built.parent)
    ) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        page = browser.new_page()
        page.set_default_timeout(90_000)
        root = f"http://127.0.0.1:{host.server_port}"
        page.goto(f"{root}/{built.name}")
        page.fill("#text", POND)
        assert "tadpole" in sheet(page)
        page.reload()
        assert "tadpole" in sheet(page)
        attempt = f"fetch({json.dumps(root + '/other')}).then(() => 'sent', () => 'refused')"
        assert page.evaluate(attempt) == "refused"
        page.close()
        host.shutdown()
    assert set(asked) == {f"/{built.name}"}
