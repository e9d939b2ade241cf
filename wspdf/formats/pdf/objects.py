"""Numbered PDF objects, written to a file as they come, and the index that ends it.

reportlab holds every object until the end, and has no object streams. Tags are many small objects,
so they need both.
"""

import sys
import zlib
from array import array
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate, chain, islice, pairwise
from typing import BinaryIO

_BATCH = 1500
"""Objects to an object stream. A reader unpacks a whole one to get at any of them."""
_FREE, _PLAIN, _PACKED = 0xFFFF, 1 << 56, 2 << 56
"""An index entry is one byte of kind, five of place, and two of position in that place."""


def compress(data: bytes) -> bytes:
    """Small tables are much quicker to set up, and a few lines are not worth packing."""
    if len(data) < 400:
        packer = zlib.compressobj(0, wbits=9, memLevel=4)
    else:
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
        self.next = 1
        """The number that the next object will get."""
        self._firsts, self._entries = array("Q", [0]), array("Q", [_FREE])
        """For each run of numbers that was reserved, the first one and its entry in the index."""
        self._waiting: list[tuple[int, int]] = []
        self._bodies: list[str] = []
        self._write(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")

    def reserve(self, count: int = 1) -> int:
        """The first of ``count`` new numbers, which are to get their objects in one call."""
        self._firsts.append(self.next)
        self._entries.append(_FREE)
        self.next += count
        return self.next - count

    def put(self, first: int, *bodies: str) -> None:
        """Gives reserved numbers their objects, each a dictionary or an array."""
        self._waiting.append((first, len(bodies)))
        self._bodies += bodies
        if len(self._bodies) >= _BATCH:
            self._flush()

    def put_whole(self, number: int, body: bytes) -> None:
        """Writes one outside the object streams, as a stream must be."""
        self._entries[bisect_left(self._firsts, number)] = _PLAIN | self._length << 16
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
        number, start = self.reserve(), self._length
        self._entries[-1] = _PLAIN | start << 16
        identity = f"<{self._checksum:016x}{start:016x}>"
        extra = f"/Type/XRef/W[1 5 2]/Size {self.next}/ID[{identity}{identity}]{trailer}"
        self.put_whole(number, _stream(b"".join(self._index()), extra))
        self._write(b"startxref\n%d\n%%%%EOF\n" % start)

    def _index(self) -> Iterator[bytes]:
        """Compressed, a part at a time."""
        packer = zlib.compressobj(1)
        runs = zip(self._entries, pairwise(chain(self._firsts, [self.next])), strict=True)
        while part := list(islice(runs, _BATCH)):
            rows = array("Q")
            for entry, (first, end) in part:
                rows.extend(range(entry, entry + end - first))
            if sys.byteorder == "little":
                rows.byteswap()
            yield packer.compress(rows)
        yield packer.flush()

    def _flush(self) -> None:
        if not (count := len(self._bodies)):
            return
        number = self.reserve()
        numbers: list[int] = []
        for first, length in self._waiting:
            self._entries[bisect_left(self._firsts, first)] = _PACKED | number << 16 | len(numbers)
            numbers += range(first, first + length)
        pairs = numbers * 2
        pairs[::2], pairs[1::2] = numbers, accumulate(map(len, self._bodies[:-1]), initial=0)
        head = b"%d %d " * count % tuple(pairs)
        packed = zlib.compress(head + "".join(self._bodies).encode("ascii"), 1)
        self.put_whole(number, _stream(packed, f"/Type/ObjStm/N {count}/First {len(head)}"))
        self._waiting, self._bodies = [], []

    def _write(self, data: bytes) -> None:
        self._out.write(data)
        self._length += len(data)
        self._checksum = zlib.crc32(data, self._checksum)


def _stream(packed: bytes, extra: str) -> bytes:
    head = f"<</Length {len(packed)}/Filter/FlateDecode{extra}>>\nstream\n"
    return head.encode() + packed + b"\nendstream"
