"""The commands and the Python in the manual are run, and its links are followed."""

import re
import runpy
import shlex
import shutil
from pathlib import Path

import pypdf
import pytest

from wspdf.core import language, limits
from wspdf.kinds.wordsearch import shapes
from wspdf.words import blocked

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("*/*.md"))]
PAGES = [page for page in PAGES if not page.parent.name.startswith(".")]


def name_of(page):
    return str(page.relative_to(ROOT))


def blocks(page):
    return re.findall(r"^```(sh|python)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", list(filter(blocks, PAGES)), ids=name_of)
def test_the_examples_run(page, cli, tmp_path):
    for folder in (tmp_path, tmp_path / "examples"):
        shutil.copytree(ROOT / "examples", folder, dirs_exist_ok=True)
    before = set(tmp_path.iterdir())
    for kind, code in blocks(page):
        if kind == "python":
            exec(code, {})
            continue
        for line in code.splitlines():
            program, *arguments = shlex.split(line, comments=True)
            if program == "python":
                runpy.run_path(arguments[0], run_name="__main__")
            else:
                result = cli(*arguments)
                assert (program, result.status) == ("wspdf", 0), (line, result.err)
    assert set(tmp_path.iterdir()) > before
    if page.parent.name == "examples":
        names = ("class.pdf", "class-keys.pdf", "packet-keys.pdf")
        assert [len(pypdf.PdfReader(name).pages) for name in names] == [24, 4, 30]


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)', page.read_text("utf-8"))
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_lists_in_the_manual_are_whole():
    def named(page, start):
        text = (ROOT / "docs" / page).read_text("utf-8").split(start)[1]
        return set(re.findall(r"\w+", re.split(r"[.;]", text)[0])) - {"and", "or"}

    assert named("languages.md", "are in:") == set(language.translated())
    assert named("languages.md", "lists for:") == set(blocked.languages()) - {"nb", "nn"}
    assert named("worksheets.md", "word fits:") == set(shapes.NAMES)
    stated = (ROOT / "docs/limits.md").read_text("utf-8")
    for name, limit in vars(limits).items():
        if name.isupper():
            assert (f"| {limit // 10**6} MB" if "BYTES" in name else f"| {limit:,} ") in stated
