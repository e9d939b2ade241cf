from pathlib import Path

import pytest


@pytest.fixture
def book(cli):
    """Writes book.toml in an empty folder, and runs the command on it."""

    def run(text, *flags):
        Path("book.toml").write_text(text, "utf-8")
        return cli("book", "book.toml", "--force", *flags)

    return run
