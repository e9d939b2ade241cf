"""Reading users' files, writing files whole or not at all, and finding the bundled ones."""

import contextlib
import errno
import os
from collections.abc import Mapping
from pathlib import Path

from wspdf.core import limits
from wspdf.core.diagnostics import WspdfError, suggestion

StrPath = str | os.PathLike[str]

_WRITE_HINTS = {
    errno.ENOSPC: "Free some space, or write to another disk.",
    errno.ENOENT: "Make the folder first, or choose another.",
    errno.EROFS: "Choose a folder that you can write to.",
    errno.ENAMETOOLONG: "Choose a shorter name.",
}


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
            "There is no such file.", hint or "Check the name and the folder.", str(path)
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


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write every file or none: on any failure, the files that were there are as they were."""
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
        for path, data in contents.items():
            if targets[path].exists() and not targets[path].is_file():
                raise OSError(errno.EISDIR, "it is a folder or a device")
            with drafts[path].open("xb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
        for done, (path, target) in enumerate(targets.items(), 1):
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
        if isinstance(error, OSError):
            hint = "Close it if it is open in a viewer, or choose another name or folder."
            raise WspdfError(
                f"The file cannot be written ({error.strerror}).",
                _WRITE_HINTS.get(error.errno or 0, hint),
                str(path),
            ) from None
        raise
    _remove(list(set_aside.values()))


def _remove(paths: list[Path]) -> None:
    for path in paths:
        with contextlib.suppress(OSError):
            path.unlink()


def file_stem(title: str) -> str:
    """A title as a file name that is safe on every system."""
    import unicodedata

    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in title[:60].lower())
    return "-".join("".join(kept).split()) or "puzzle"
