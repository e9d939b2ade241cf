"""Numbered PDF objects, written to a file as they come, and the index that ends it.

reportlab holds every object until the end, and has no object streams. Tags are many small objects,
so they need both.
"""

import sys
import zlib
from array import array
from itertools import accumulate
from typing import BinaryIO

_BATCH = 1500
"""Objects to an object stream. A reader unpacks a whole one to get at any of them."""
_FREE, _PLAIN, _PACKED = 0xFFFF, 1 << 56, 2 << 56
"""An index entry is one byte of kind, five of place, and two of position in that place."""


def compress(data: bytes) -> bytes:
    # Streams are short, and small tables are much quicker to set up.
    packer = zlib.compressobj(1, wbits=13, memLevel=5)
    return packer.compress(data) + packer.flush()


def string(text: str) -> str:
    """In hexadecimal, so that no text can be taken for PDF syntax."""
    if text.isascii() and text.isalpha():
        return f"({text})"
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


class Objects:
    def __init__(self, out: BinaryIO) -> None:
        self._out, self._length, self._checksum = out, 0, 0
        self._index = array("Q", [_FREE])
        self._numbers: list[int] = []
        self._bodies: list[str] = []
        self._runs: list[tuple[int, int]] = []
        self._write(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")

    @property
    def next(self) -> int:
        """The number that the next object will get."""
        return len(self._index)

    def reserve(self, count: int = 1) -> int:
        """The first of ``count`` new numbers."""
        first = len(self._index)
        self._index.frombytes(bytes(8 * count))
        return first

    def put(self, first: int, *bodies: str) -> None:
        """Gives reserved numbers, from ``first`` on, their objects. None may be a stream."""
        self._numbers += range(first, first + len(bodies))
        self._bodies += bodies
        self._runs.append((first, len(bodies)))
        if len(self._bodies) >= _BATCH:
            self._flush()

    def put_whole(self, number: int, body: bytes) -> None:
        """Writes one outside the object streams, as a stream must be."""
        self._index[number] = _PLAIN | self._length << 16
        self._write(b"%d 0 obj\n%b\nendobj\n" % (number, body))

    def add(self, body: str) -> str:
        """Returns a reference to it."""
        self.put(number := self.reserve(), body)
        return f"{number} 0 R"

    def add_stream(self, packed: bytes, extra: str = "") -> str:
        self.put_whole(number := self.reserve(), _stream(packed, extra))
        return f"{number} 0 R"

    def close(self, trailer: str) -> None:
        self._flush()
        number, start, index = self.reserve(), self._length, self._index
        index[number] = _PLAIN | start << 16
        if sys.byteorder == "little":
            index.byteswap()
        identity = f"<{self._checksum:016x}{start:016x}>"
        extra = f"/Type/XRef/W[1 5 2]/Size {len(index)}/ID[{identity}{identity}]{trailer}"
        self.put_whole(number, _stream(zlib.compress(index, 1), extra))
        self._write(b"startxref\n%d\n%%%%EOF\n" % start)

    def _flush(self) -> None:
        if not (count := len(self._bodies)):
            return
        number = self.reserve()
        entry = _PACKED | number << 16
        for first, length in self._runs:
            self._index[first : first + length] = array("Q", range(entry, entry + length))
            entry += length
        # Each is a dictionary or an array, so nothing need stand between them.
        pairs = [0] * (2 * count)
        pairs[::2], pairs[1::2] = self._numbers, accumulate(map(len, self._bodies[:-1]), initial=0)
        head = "%d %d " * count % tuple(pairs)
        packed = zlib.compress((head + "".join(self._bodies)).encode("ascii"), 1)
        self.put_whole(number, _stream(packed, f"/Type/ObjStm/N {count}/First {len(head)}"))
        self._numbers, self._bodies, self._runs = [], [], []

    def _write(self, data: bytes) -> None:
        self._out.write(data)
        self._length += len(data)
        self._checksum = zlib.crc32(data, self._checksum)


def _stream(packed: bytes, extra: str) -> bytes:
    head = f"<</Length {len(packed)}/Filter/FlateDecode{extra}>>\nstream\n"
    return head.encode() + packed + b"\nendstream"
