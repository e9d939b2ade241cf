import pytest

from tests.web.support import Client, Served


@pytest.fixture
def client():
    """A fresh application, with nothing kept from another test."""
    return Client()


@pytest.fixture(scope="module")
def served():
    with Served() as server:
        yield server
