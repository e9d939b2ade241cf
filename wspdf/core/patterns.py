"""Regular expressions that are compiled on first use. Most runs need few, and each costs time."""

import re
from typing import Any, AnyStr, cast


class _Waiting:
    def __init__(self, pattern: Any, flags: int) -> None:
        self._source = pattern, flags

    def __getattr__(self, name: str) -> object:
        found = getattr(re.compile(*self._source), name)
        setattr(self, name, found)
        return found


def lazy(pattern: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    return cast("re.Pattern[AnyStr]", _Waiting(pattern, flags))
