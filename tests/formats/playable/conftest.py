"""The devices that the playable file is tested on."""

import pytest

from tests.formats.playable.support import PHONE, Player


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
def other_tab(desk, tmp_path):
    other = Player(desk.page.context)
    yield from playing(other, tmp_path)
    other.page.close()


@pytest.fixture
def without_storage(browser, tmp_path):
    context = browser.new_context(**PHONE)
    context.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no') }})"
    )
    yield from playing(Player(context), tmp_path)
    context.close()
