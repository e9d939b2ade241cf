"""Old Excel workbooks.

calamine reads them in a process of its own, since a damaged or sprawling one can make it abort
or take gigabytes.
"""

import contextlib
import io
import json
import os
import subprocess
import sys
from datetime import date

from wspdf.core import limits
from wspdf.core.diagnostics import WspdfError
from wspdf.words.blocks import Part
from wspdf.words.notes import Notes
from wspdf.words.office.archive import damaged
from wspdf.words.office.sheets import Workbook, number_text, sprawling

_MEMORY_BYTES = 400_000_000
_SECONDS = 20
_SPRAWLING = 3


def read(data: bytes, notes: Notes) -> list[Part]:
    paths = os.pathsep.join(filter(None, sys.path))
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=data,
            capture_output=True,
            timeout=_SECONDS,
            env=os.environ | {"PYTHONPATH": paths, "RUST_BACKTRACE": "0"},
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired):
        raise WspdfError(
            "The .xls workbook could not be opened.", "Save it as .xlsx.", notes.source
        ) from None
    if done.returncode == _SPRAWLING:
        raise sprawling(notes.source)
    if b"memory allocation" in done.stderr or b"MemoryError" in done.stderr:
        error = sprawling(notes.source)
        raise WspdfError(f"{error.message} Or it is damaged.", error.hint, error.place)
    if done.returncode:
        raise damaged(notes.source)
    book = Workbook(notes)
    for name, hidden, rows in json.loads(done.stdout):
        for number, row in enumerate(rows, 1):
            for column, text in enumerate(row):
                book.put(number, column, text)
        book.end_sheet(name, hidden)
    return book.parts()


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, date):
        return value.isoformat()[:10]
    return number_text(value) if isinstance(value, float) else str(value)


def _convert() -> int:
    """Standard input to JSON: the name of each sheet, whether it is hidden, and its rows."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_BYTES, _MEMORY_BYTES))
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets, area = [], 0
    for index, about in enumerate(book.sheets_metadata):
        sheet = book.get_sheet_by_index(index)
        last_row, last_column = sheet.end or (0, 0)
        area += (last_row + 1) * (last_column + 1)
        if area > limits.LIST_ENTRIES:
            return _SPRAWLING
        rows = [list(map(_shown, row)) for row in sheet.to_python(skip_empty_area=False)]
        sheets.append((about.name, about.visible != SheetVisibleEnum.Visible, rows))
    sys.stdout.write(json.dumps(sheets))
    return 0


if __name__ == "__main__":
    sys.exit(_convert())
