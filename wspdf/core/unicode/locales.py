"""The names of languages, and the country that this computer is set to."""

import json
import os
import re
import sys
from functools import cache
from pathlib import Path

from wspdf.core.unicode.sorting import TABLES


@cache
def language_names() -> dict[str, str]:
    """In English, by ISO 639 code."""
    names: dict[str, str] = json.loads((TABLES / "languages.json").read_bytes())
    return names


def country_of(locale: str) -> str:
    """GB for ``en_GB.UTF-8`` and ``en-GB``, and for a Mac's ``en_US@rg=gbzzzz``."""
    found = re.search(r"rg=([a-z]{2})", locale) or re.search(r"[_-]([A-Z]{2})(?![A-Za-z])", locale)
    return found[1].upper() if found else ""


def system_country() -> str:
    """From the environment if it names one, or else from the settings of a Mac or of Windows."""
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    return country_of(named) or country_of(_system_locale())


def _system_locale() -> str:
    if sys.platform == "darwin":
        import plistlib
        from xml.parsers.expat import ExpatError

        try:
            settings = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return str(plistlib.loads(settings.read_bytes()).get("AppleLocale", ""))
        except (OSError, RuntimeError, ValueError, ExpatError):
            return ""
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value
    return ""
