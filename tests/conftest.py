import os
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


def missing(reason):
    """Skip a test that needs something from the machine. Where CI has installed it, fail."""
    if os.environ.get("WSPDF_NO_SKIPS"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("the outside sample files in ../shared are not here")
    return SHARED


@pytest.fixture(scope="session")
def program():
    """Finds a program on PATH."""
    return lambda name: shutil.which(name) or missing(f"{name} is not installed")


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    path = os.environ.get("WSPDF_BROWSER") or next(filter(None, map(shutil.which, names)), None)
    if not path:
        missing("there is no Chromium on PATH, and WSPDF_BROWSER is not set")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=path)
        yield launched
        launched.close()


@pytest.fixture
def page(browser):
    context = browser.new_context()
    yield context.new_page()
    context.close()


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs the command in this process, in an empty folder, with letter paper as the default."""
    from wspdf.cli.main import run

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")

    def call(*arguments):
        capsys.readouterr()
        status = run([str(each) for each in arguments])
        return Result(status, *capsys.readouterr())

    return call
