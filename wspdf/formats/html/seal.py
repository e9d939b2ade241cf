"""Keeps the answers from a glance at the source. scripts/seal.js undoes it.

This is a scramble and not a secret: a page that checks answers offline must hold its own key.
"""

import json
import struct
from base64 import b64encode

_WORD = 0xFFFFFFFF


def seal(value: object, name: str) -> str:
    """The JSON, masked by a xorshift stream that starts from the FNV-1a hash of the name."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    state = 0x811C9DC5
    for byte in name.encode():
        state = (state ^ byte) * 0x01000193 & _WORD
    state |= 1
    masked = []
    for (word,) in struct.iter_unpack("<I", text):
        state ^= state << 13 & _WORD
        state ^= state >> 17
        state ^= state << 5 & _WORD
        masked.append(word ^ state)
    return b64encode(struct.pack(f"<{len(masked)}I", *masked)).decode()
