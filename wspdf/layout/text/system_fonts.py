"""The computer's own fonts, for the scripts that no bundled font prints."""

import os
import sys
import unicodedata
from collections.abc import Iterator
from functools import cache

# Lower-case starts of file names, the best first: on Linux, then macOS, then Windows.
_NAMES = {
    "ja": (
        *("notosansjp", "notosanscjk", "ipaexg", "ipag"),
        *("ヒラギノ角ゴシック w3", "ヒラギノ角ゴ", "ヒラギノ丸ゴ", "hiraginosans", "osaka"),
        *("yugothr", "yugothm", "meiryo.", "msgothic"),
    ),
    "ko": (
        *("notosanskr", "notosanscjk", "nanumgothic."),
        *("applesdgothicneo", "applegothic"),
        *("malgun.", "gulim"),
    ),
    "zh": (
        *("notosanssc", "notosanscjk", "wqy-"),
        *("hiragino sans gb", "pingfang", "stheiti", "songti"),
        *("msyh.", "simsun", "msjh."),
    ),
    "": ("droidsansfallback", "arial unicode", "dejavusans.", "seguisym", "nirmala.", "ebrima."),
}
_NOTO_CJK = {"ja": 0, "ko": 1}
"""A language's place in the Noto Sans CJK collection. Simplified Chinese is at 2."""


def likely(script: str, lang: str) -> Iterator[tuple[str, int]]:
    """The files that may have a script, each with the face to take from a collection."""
    starts = *_NAMES.get(lang, ()), *sum(_NAMES.values(), ()), "notosans" + script.lower()
    for start in dict.fromkeys(starts):
        for name, path in _installed():
            if name.startswith(start):
                collected = name.startswith("notosanscjk-") and name.endswith(".ttc")
                yield path, _NOTO_CJK.get(lang, 2) if collected else 0


def _folders() -> list[str]:
    if sys.platform == "win32":
        return [r"%WINDIR%\Fonts", r"%LOCALAPPDATA%\Microsoft\Windows\Fonts"]
    if sys.platform == "darwin":
        return ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    return ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]


@cache
def _installed() -> list[tuple[str, str]]:
    """The name and path of each font, with plain weights first. A Mac may decompose a name."""
    found = [
        (unicodedata.normalize("NFC", name).lower(), os.path.join(folder, name))
        for root in _folders()
        for folder, _, names in os.walk(os.path.expanduser(os.path.expandvars(root)))
        for name in names
        if name.lower().endswith((".ttf", ".ttc", ".otf"))
    ]
    return sorted(found, key=lambda each: ("regular" not in each[0], len(each[0]), each))
