"""Tests of wspdf.html. They run only when WSPDF_PAGE names a file that build_page.py wrote."""

import os
from pathlib import Path

import pytest


def pytest_collection_modifyitems(config, items):
    if not os.environ.get("WSPDF_PAGE"):
        for item in items:
            if Path(__file__).parent in item.path.parents:
                item.add_marker(pytest.mark.skip(reason="WSPDF_PAGE does not name a built page"))


@pytest.fixture(scope="session")
def built(pytestconfig):
    return (pytestconfig.invocation_params.dir / os.environ["WSPDF_PAGE"]).resolve(strict=True)
