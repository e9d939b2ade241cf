import errno
import os

import pytest

from wspdf.core import files
from wspdf.core.diagnostics import WspdfError


@pytest.mark.parametrize(
    ("call", "failure"),
    [
        ("fsync", OSError(errno.ENOSPC, "No space left on device")),
        ("fsync", KeyboardInterrupt()),
        ("replace", PermissionError(errno.EACCES, "It is open in another program")),
        ("replace", KeyboardInterrupt()),
    ],
)
@pytest.mark.parametrize("at", [1, 2, 3])
def test_a_failure_at_any_step_leaves_things_as_they_were(tmp_path, monkeypatch, call, failure, at):
    old, new, last = (tmp_path / name for name in ("old.pdf", "new.pdf", "last.pdf"))
    old.write_bytes(b"old")
    last.write_bytes(b"last")
    real, calls = getattr(os, call), iter(range(1, 99))

    def failing(*arguments):
        if next(calls) == at:
            raise failure
        return real(*arguments)

    monkeypatch.setattr(os, call, failing)
    with pytest.raises(WspdfError if isinstance(failure, OSError) else KeyboardInterrupt):
        files.write_files({old: b"1", new: b"2", last: b"3"})
    assert {p.name: p.read_bytes() for p in tmp_path.iterdir()} == {
        "old.pdf": b"old",
        "last.pdf": b"last",
    }


def test_a_missing_file_gets_a_suggestion(tmp_path):
    (tmp_path / "animals.txt").touch()
    with pytest.raises(WspdfError, match=r'Did you mean "animals\.txt"'):
        files.read_bytes(tmp_path / "animal.txt")


def test_a_title_is_a_safe_name():
    assert files.file_stem('../Week 3: <b>"é"') == "week-3-b-é"


@pytest.mark.parametrize("links", [True, False])
def test_a_file_that_appears_meanwhile_is_not_replaced(tmp_path, monkeypatch, links):
    first, second = tmp_path / "a.pdf", tmp_path / "b.pdf"
    monkeypatch.setattr(os, "fsync", lambda _: second.write_bytes(b"theirs"))
    if not links:
        monkeypatch.delattr(os, "link")
    with pytest.raises(files.Taken):
        files.write_files({first: b"1", second: b"2"}, replace=False)
    assert {p.name: p.read_bytes() for p in tmp_path.iterdir()} == {"b.pdf": b"theirs"}
    files.write_files({first: b"1"}, replace=False)
    assert first.read_bytes() == b"1" and len(list(tmp_path.iterdir())) == 2
