"""Operators as they are painted, and the streams into which they are cut.

Marks are numbered through a page, so each has ``%d`` for its number until it is packed.
"""

import re
import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from wspdf.formats.pdf.objects import compress
from wspdf.formats.pdf.structure import Node

MARK = "/P<</MCID %d>>BDC "
_WORTH_SHARING = 500


class Piece(NamedTuple):
    """Operators, and how many marks they have."""

    operators: str | bytes
    """Bytes are a compressed stream, whose marks have their numbers."""
    marks: int
    shared: bool = False
    """It recurs, so it gets a stream of its own, which the file stores only once."""

    def text(self) -> str:
        if isinstance(self.operators, str):
            return self.operators
        return re.sub(r"MCID \d+", "MCID %d", zlib.decompress(self.operators).decode())


class Canvas:
    """What has been painted so far."""

    __slots__ = ("_cut_marks", "_pieces", "marks", "nodes", "operators", "texts")

    def __init__(self) -> None:
        self.operators: list[str] = []
        """Those since the last piece."""
        self.marks = self._cut_marks = 0
        self.nodes: list[Node | None] = []
        self.texts: list[str] = []
        self._pieces: list[Piece] = []

    def mark(self, operators: str, node: Node | None, text: str = "", start: str = MARK) -> None:
        self.operators.append(f"{start}{operators}EMC\n")
        self.marks += 1
        self.nodes.append(node)
        if text:
            self.texts.append(text)

    def add(self, piece: Piece) -> None:
        operators, marks, shared = piece
        if shared or isinstance(operators, bytes):
            self.pieces().append(piece)
            self._cut_marks += marks
        else:
            self.operators.append(operators)
        self.marks += marks

    def pieces(self) -> list[Piece]:
        if self.operators:
            self._pieces.append(Piece("".join(self.operators), self.marks - self._cut_marks))
            self.operators.clear()
            self._cut_marks = self.marks
        return self._pieces

    def text(self) -> str:
        return "".join([*map(Piece.text, self._pieces), *self.operators])

    def whole(self) -> Piece:
        """All of it as one piece, to be added again and again."""
        text = self.text()
        return Piece(text, self.marks, len(text) > _WORTH_SHARING)


def packed(pieces: Iterable[Piece]) -> list[bytes]:
    """A compressed stream for each piece, with the marks numbered from 0."""
    streams, first = [], 0
    for operators, marks, shared in pieces:
        if isinstance(operators, str):
            pack = _known_stream if shared or len(operators) < 100 else _stream
            operators = pack(operators, first, marks)
        streams.append(operators)
        first += marks
    return streams


def _stream(operators: str, first: int, marks: int) -> bytes:
    return compress(operators.encode() % tuple(range(first, first + marks)))


_known_stream = lru_cache(maxsize=64)(_stream)
