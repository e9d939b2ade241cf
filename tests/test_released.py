"""What was written for, or saved by, each release still works."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.mark.parametrize("release", sorted(each.name for each in (HERE / "released").iterdir()))
def test_a_script_and_its_files_still_work(release, tmp_path):
    shutil.copytree(HERE / "released" / release, tmp_path, dirs_exist_ok=True)
    done = subprocess.run(
        [sys.executable, "script.py"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(HERE.parent)},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
