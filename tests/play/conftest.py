import platformdirs
import pytest


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Stands in for the user's data folder."""
    folder = tmp_path / "data"
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *args, **kwargs: folder)
    return folder
