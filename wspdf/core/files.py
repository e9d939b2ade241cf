"""Reading users' files, writing files whole or not at all, and finding the bundled ones."""

import contextlib
import errno
import io
import os
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import IO

from wspdf.core import limits, progress
from wspdf.core.diagnostics import Fix, Text, WspdfError, suggestion

StrPath = str | os.PathLike[str]
Contents = bytes | IO[bytes]
"""What a file is to hold: the bytes, or an open file that has them."""

_WRITE_HINTS = {
    errno.ENOSPC: "Free some space, or write to another disk.",
    errno.ENOENT: "Make the folder first, or choose another.",
    errno.EROFS: "Choose a folder that you can write to.",
    errno.ENAMETOOLONG: "Choose a shorter name.",
}


@cache
def bundled(folder: str) -> Path:
    """``fonts`` or ``wordlists``: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


def read_bytes(path: StrPath, limit: int = limits.FILE_BYTES) -> bytes:
    """The whole file, or an error that says why not."""
    file = Path(path)
    try:
        with file.open("rb") as stream:
            data = stream.read(limit + 1)
    except FileNotFoundError:
        hint = ""
        with contextlib.suppress(OSError):
            hint = suggestion(file.name, sorted(os.listdir(file.parent)[:2000]))
        raise WspdfError(
            "There is no such file.",
            hint or "Check the name and the folder.",
            str(path),
            code="no-file",
        ) from None
    except (OSError, ValueError) as error:
        if os.path.isdir(file):
            raise WspdfError("This is a folder.", "Name a file in it.", str(path)) from None
        raise WspdfError(
            f"The file cannot be read ({getattr(error, 'strerror', None) or error}).",
            "Check its name, and that you may open it.",
            str(path),
        ) from None
    check_size(data, str(path), limit)
    return data


def check_size(data: bytes, source: str, limit: int = limits.FILE_BYTES) -> None:
    if len(data) > limit:
        raise WspdfError(
            f"The file is over the limit of {limit // 1_000_000} MB.",
            "Split it, or keep only the part that you need.",
            source,
        )


class Taken(WspdfError):
    """A file that may not be replaced is there."""

    @classmethod
    def by(cls, path: StrPath) -> "Taken":
        hint = Text("Add {fix} to replace it, or choose another name.", fix=Fix("force", True))
        return cls("The file exists.", hint, str(path), code="file-exists")


@contextlib.contextmanager
def scratch(on_disk: bool) -> Iterator[IO[bytes]]:
    """A nameless file to write in. It is left open, at its start, unless there is an error."""
    stream: IO[bytes] = io.BytesIO()
    try:
        if on_disk:
            import tempfile

            stream = tempfile.TemporaryFile()  # noqa: SIM115
        yield stream
        stream.seek(0)
    except BaseException as error:
        with contextlib.suppress(OSError):
            stream.close()
        if isinstance(error, OSError) and error.errno in _WRITE_HINTS:
            raise _unwritable(error, "the folder for temporary files") from None
        raise


def write_files(contents: Mapping[Path, Contents], replace: bool = True) -> None:
    """Write every file or none: on any failure, the files that were there are as they were.

    Without ``replace``, even a file that another program makes meanwhile is safe.
    """
    token = f"{os.getpid()}-{os.urandom(4).hex()}"
    # Writing through a link replaces the file it points to, and keeps the link.
    targets = {path: Path(os.path.realpath(path)) for path in contents}
    drafts = {
        path: t.with_name(f".wspdf-{token}-{i}") for i, (path, t) in enumerate(targets.items())
    }
    set_aside: dict[Path, Path] = {}
    created: list[Path] = []
    path = Path()
    try:
        for path in progress.through("Saving", list(contents)):
            if targets[path].exists() and not targets[path].is_file():
                raise OSError(errno.EISDIR, "it is a folder or a device")
            _write(drafts[path], contents[path])
        for done, (path, target) in enumerate(targets.items(), 1):
            if not replace:
                _claim(drafts[path], target, created)
                continue
            if not target.exists():
                created.append(target)
            elif done < len(targets):
                # A later file may yet fail, so keep this one until all are in place.
                set_aside[target] = drafts[path].with_suffix(".old")
                os.replace(target, set_aside[target])
            os.replace(drafts[path], target)
    except BaseException as error:
        for target, old in set_aside.items():
            with contextlib.suppress(OSError):
                os.replace(old, target)
        _remove([*created, *drafts.values()])
        if isinstance(error, FileExistsError):
            raise Taken.by(path) from None
        if isinstance(error, OSError):
            raise _unwritable(error, str(path)) from None
        raise
    _remove([*set_aside.values(), *drafts.values()])


def _write(path: Path, contents: Contents) -> None:
    with path.open("xb") as stream:
        if isinstance(contents, bytes):
            stream.write(contents)
        else:
            contents.seek(0)
            stream.writelines(iter(lambda: contents.read(1 << 20), b""))
        stream.flush()
        os.fsync(stream.fileno())


def _claim(draft: Path, target: Path, created: list[Path]) -> None:
    """Give the draft its name in one step, which fails if the name is taken."""
    try:
        os.link(draft, target)
        created.append(target)
    except FileExistsError:
        raise
    except (OSError, AttributeError):  # a disk with no links, such as a memory stick
        target.touch(exist_ok=False)
        created.append(target)
        os.replace(draft, target)


def _unwritable(error: OSError, where: str) -> WspdfError:
    hint = "Close it if it is open in a viewer, or choose another name or folder."
    return WspdfError(
        f"The file cannot be written ({error.strerror}).",
        _WRITE_HINTS.get(error.errno or 0, hint),
        where,
        code="unwritable",
    )


def _remove(paths: list[Path]) -> None:
    for path in paths:
        with contextlib.suppress(OSError):
            path.unlink()


def file_stem(title: str) -> str:
    """A title as a file name that is safe on every system."""
    import unicodedata

    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in title[:60].lower())
    return "-".join("".join(kept).split()) or "puzzle"
