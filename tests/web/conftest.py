import pytest

from tests.web.support import Client, Served, until


@pytest.fixture
def client():
    """A fresh application, with nothing kept from another test."""
    return Client()


@pytest.fixture(scope="module")
def served():
    with Served() as server:
        yield server


@pytest.fixture
def opened(page, served):
    """The page, which must log no error, ask no question and load nothing from elsewhere."""
    trouble = []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda line: "Content Security" in line.text and trouble.append(line.text))
    page.on("dialog", lambda box: box.accept() if box.type == "confirm" else trouble.append(box))
    own = (served.url, "data:", "blob:")
    page.on("request", lambda each: each.url.startswith(own) or trouble.append(each.url))
    page.set_default_timeout(20_000)
    page.goto(served.url)
    until(page, "empty")
    yield page
    assert not trouble
