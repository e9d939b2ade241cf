"""From bytes to text."""

import codecs

from wspdf.core.diagnostics import Fix, Mention, Text, WspdfError
from wspdf.core.options import Options
from wspdf.core.patterns import lazy
from wspdf.words.entries import check_count
from wspdf.words.notes import Notes

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROLS = lazy(r"[\x01-\x08\x0e-\x19\x1c-\x1f]")
_TWICE_ENCODED = lazy("[ÃÅÄÐÎ×][\x80-\xbf‚„…‰‘’“”–—™œŸ]|â€")
_FIX = Text("If letters look wrong, name the right one with {option}.", option=Mention("encoding"))


def decode(data: bytes, options: Options, notes: Notes) -> str:
    if options.encoding:
        text = _strictly(data, options.encoding, notes)
    elif marked := next((name for mark, name in _MARKS if data.startswith(mark)), None):
        text = _strictly(data, marked, notes)
    else:
        text = _guessed(data.removeprefix(codecs.BOM_UTF8), options.lang, notes)
    head = text[:4000]
    if len(_CONTROLS.findall(head)) > 2 + len(head) // 50 or head.count("\0") > len(head) * 0.9:
        raise WspdfError(
            "This is not a text file, a workbook or a Word document.",
            "Save the list as .txt, .csv, .xlsx or .docx.",
            notes.source,
            code="not-a-list",
        )
    return text.removeprefix("\ufeff")


def is_unicode(data: bytes) -> bool:
    """Whether the bytes leave no doubt about their encoding."""
    return data.startswith(tuple(mark for mark, _ in _MARKS)) or _try(data, "utf-8") is not None


def _try(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeError:
        return None


def _strictly(data: bytes, encoding: str, notes: Notes) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        before = _try(data[: getattr(error, "start", 0)], encoding) or ""
        raise WspdfError(
            "The text is not valid {encoding}.",
            "Name another with {option}, or save the file again as UTF-8.",
            notes.place(len(f"{before}.".splitlines())),
            code="encoding",
            encoding=encoding,
            option=Mention("encoding"),
        ) from None


def _guessed(data: bytes, lang: str | None, notes: Notes) -> str:
    page = _unmarked_utf16(data[:4000])
    if not page or _try(data, page) is None:
        if (text := _try(data, "utf-8")) is not None:
            return _repaired(text, notes)
        from wspdf.words.sources.codepages import guess

        if lines := _pasted_together(data, notes):
            odd = {i: line for i, line in enumerate(lines) if _try(line, "utf-8") is None}
            page = guess(b"".join(odd.values()), lang)
            for i in odd:
                notes.guess(f"Not UTF-8 like the rest, so read as {page}", i + 1, fix=_FIX)
            return "".join(_try(x, "utf-8") or x.decode(page, "replace") for x in lines)
        page = guess(data, lang)
    notes.guess(f"The encoding was guessed to be {page}", None, fix=_FIX)
    return data.decode(page)


def _pasted_together(data: bytes, notes: Notes) -> list[bytes]:
    """The lines, if most that are not ASCII are UTF-8 and the rest came from another file."""
    lenient = data[:200_000].decode("utf-8", "replace")
    faults = lenient.count("\ufffd")
    if len(lenient) - len(lenient.encode("ascii", "ignore")) < max(2 * faults, 1):
        return []
    check_count(max(data.count(b"\n"), data.count(b"\r")), notes.source)
    lines = data.splitlines(keepends=True)
    return lines if any(not line.isascii() and _try(line, "utf-8") for line in lines) else []


def _unmarked_utf16(head: bytes) -> str | None:
    """In UTF-16 every other byte names the script, so it takes few values and often 0."""
    if b"\0" not in head or len(head) < 4 or not any(head):
        return None
    for name, high in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if sum(byte <= 6 or byte in (9, 14, 0x20) for byte in high) > len(high) * 0.85:
            return name
    return None


def _repaired(text: str, notes: Notes) -> str:
    """UTF-8 that a spreadsheet opened as cp1252 and saved again has Ã© for é."""
    if text.isascii() or not _TWICE_ENCODED.search(text):
        return text
    # cp1252 has five gaps, which Windows passes through as control characters.
    table = {ord(bytes([b]).decode("cp1252", "ignore") or chr(b)): b for b in range(0x80, 0xA0)}
    try:
        repaired = text.translate(table).encode("latin-1").decode("utf-8")
    except UnicodeError:
        return text
    fix = Text("{fix} keeps them.", fix=Fix("encoding", "utf-8"))
    notes.change("Garbled letters such as Ã© were repaired", None, fix=fix)
    return repaired
