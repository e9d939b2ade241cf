"""From puzzles to pages."""

import os
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from wspdf.core.diagnostics import Note, some
from wspdf.core.options import Options
from wspdf.core.puzzle import Puzzle
from wspdf.core.sheet import Sheet
from wspdf.formats.pdf.content import Painter
from wspdf.layout import furniture, worksheet
from wspdf.layout.handout import Handout, Piece
from wspdf.layout.pages import Block, Document
from wspdf.layout.style import Frame
from wspdf.layout.text import typefaces
from wspdf.pipeline import kinds
from wspdf.pipeline.workers import Workers

_FEWER = {6: 4, 4: 2, 2: 1}


def document_title(puzzles: Sequence[Puzzle]) -> str:
    first, last = puzzles[0].title, puzzles[-1].title
    return first if first == last else f"{first} – {last}"


def document(
    puzzles: Sequence[Puzzle], options: Options, workers: Workers, for_pdf: bool = False
) -> tuple[Document, list[Note]]:
    """``for_pdf`` paints each panel as soon as it is laid out, which saves time and memory."""
    title, lang = document_title(puzzles), puzzles[0].lang
    notes = _font_notes(puzzles, options)
    wanted = options.keys_per_page
    if options.key == "after" and wanted > options.per_page:
        wanted = options.per_page
        notes.append(Note(f"With --key after, the keys are {wanted} to a page, like the sheets."))
    per_page = wanted
    while True:
        handout = Handout(options, title, lang, per_page)
        job = os.urandom(8) if for_pdf else b""
        work = partial(_pieces, options, handout.sheet_frame, handout.key_frame, job)
        try:
            laid = list(workers.map("Printing", work, puzzles))
            break
        except _KeyTooSmall:
            per_page = _FEWER[per_page]
    if per_page < wanted:
        notes.append(
            Note(f"{wanted} keys to a page would be too small to read, so a page has {per_page}.")
        )
    if options.per_page > 1 and len(puzzles) == 1 and options.key != "only":
        notes.append(
            Note("There is one puzzle, so copies of it fill the page. --count makes more.")
        )
    notes += dict.fromkeys(note for _, _, found in laid for note in found)
    sheets = [sheet for sheet, _, _ in laid if sheet]
    keys = [key for _, key, _ in laid if key]
    if not sheets:
        title = " · ".join(filter(None, (title, handout.phrases["answer_key"])))
    pages = tuple(handout.pages(sheets, keys))
    return Document(title or handout.phrases[puzzles[0].kind], lang, pages), notes


class _KeyTooSmall(Exception):
    pass


def _pieces(
    options: Options, sheet_frame: Frame, key_frame: Frame, job: bytes, puzzles: list[Puzzle]
) -> list[tuple[Piece | None, Piece | None, list[Note]]]:
    finish = _painting_for(job) if job else None
    results = []
    for puzzle in puzzles:
        notes: list[Note] = []
        sheet = key = None
        if options.key != "only":
            sheet = piece(kinds.sheet(puzzle, options), sheet_frame, finish, notes)
        if options.key != "none":
            try:
                key = piece(kinds.key(puzzle, options), key_frame, finish, notes)
            except worksheet.TooSmall:
                if key_frame.role == "key":
                    raise
                raise _KeyTooSmall from None
        results.append((sheet, key, notes))
    return results


def painting() -> Callable[[Block], Block]:
    """A function that turns a panel into its PDF stream."""
    painter = Painter()
    return lambda panel: Block(panel.width, panel.height, (painter.painted(panel.items),))


@lru_cache(maxsize=2)
def _painting_for(job: bytes) -> Callable[[Block], Block]:
    """One painter serves all the chunks of a document, and no other: it collects their glyphs."""
    return painting()


def piece(
    sheet: Sheet, frame: Frame, finish: Callable[[Block], Block] | None, notes: list[Note]
) -> Piece:
    panels, found = worksheet.panels(sheet, frame)
    notes += found
    name = " · ".join(filter(None, (sheet.title, sheet.pupil or furniture.version(sheet, frame))))
    return Piece(name, tuple(map(finish, panels) if finish else panels))


def _font_notes(puzzles: Sequence[Puzzle], options: Options) -> list[Note]:
    if not options.font:
        return []
    face = typefaces.first_choice(options.font, False)
    texts = {entry.text for puzzle in puzzles for entry in puzzle.entries}
    letters = sorted(set("".join(texts).upper() + "".join(texts)))
    lacking = [letter for letter in letters if letter.isalnum() and not face.covers(letter)]
    return [Note(f"The font lacks {some(lacking)}, so another prints them.")] if lacking else []
