from pathlib import Path

import pytest


@pytest.fixture
def shared():
    """The folder of outside samples beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "known-grids.json").is_file():
        pytest.skip("the outside samples in ../shared are not here")
    return folder
