"""From bytes to text."""

import codecs

from wspdf.core.diagnostics import Fix, Mention, Rank, Text, WspdfError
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
    if (wide := _unmarked_utf16(data[:4000])) and (text := _try(data, wide)) is not None:
        notes.add(
            f"The encoding was guessed to be {wide}", fix=_FIX, code="encoding", rank=Rank.GUESSED
        )
        return text
    if (text := _try(data, "utf-8")) is not None:
        return _repaired(text, notes)
    from wspdf.words.sources.codepages import guess

    lenient = data[:200_000].decode("utf-8", "ignore")
    sound = len(lenient) - len(lenient.encode("ascii", "ignore"))
    if sound >= data[:200_000].decode("utf-8", "replace").count("\ufffd") and sound:
        # Lines from another file were pasted into a UTF-8 one.
        check_count(max(data.count(b"\n"), data.count(b"\r")), notes.source)
        lines = data.splitlines(keepends=True)
        texts = [_try(line, "utf-8") for line in lines]
        if any(text and not text.isascii() for text in texts):
            odd = [i for i, text in enumerate(texts) if text is None]
            page = guess(b"".join(lines[i] for i in odd), lang)
            for i in odd:
                texts[i] = lines[i].decode(page, "replace")
                notes.add(
                    f"Not UTF-8 like the rest, so read as {page}",
                    i + 1,
                    fix=_FIX,
                    code="encoding",
                    rank=Rank.GUESSED,
                )
            return "".join(filter(None, texts))
    page = guess(data, lang)
    notes.add(
        f"The encoding was guessed to be {page}", fix=_FIX, code="encoding", rank=Rank.GUESSED
    )
    return data.decode(page)


def _unmarked_utf16(head: bytes) -> str | None:
    """In UTF-16 every other byte names the script, so it takes few values and often 0."""
    if b"\0" not in head or len(head) < 4:
        return None
    for name, high in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if sum(byte <= 6 or byte in (9, 14, 0x20) for byte in high) > len(high) * 0.85 and any(
            head
        ):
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
    notes.add(
        "Garbled letters such as Ã© were repaired", fix=fix, code="encoding", rank=Rank.CHANGED
    )
    return repaired
