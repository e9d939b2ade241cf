"""The bundled word lists: ``# Title``, ``// comments``, then ``word`` or ``word: clue`` lines."""

import re
from collections import defaultdict
from collections.abc import Iterator

from wspdf.core import files
from wspdf.core.diagnostics import WspdfError, quote, suggestion
from wspdf.core.wordlist import Word, WordList
from wspdf.words.cleaning import tidy, visible
from wspdf.words.entries import finish
from wspdf.words.notes import Notes


def theme_names() -> list[str]:
    return sorted(path.stem for path in (files.bundled("wordlists") / "themes").glob("*.txt"))


def groups() -> dict[str, list[str]]:
    """Every theme's name, under a heading, in the order for a menu."""
    names, found = theme_names(), defaultdict(list)
    listed = [(group, name) for group, name, _ in _index() if name in names]
    for group, name in listed:
        found[group].append(name)
    if others := sorted(set(names) - {name for _, name in listed}):
        found["Others"] = others
    return dict(found)


def read_theme(name: str) -> WordList:
    """The name is looked up among the themes, and never used as a path."""
    return _parse(_data(theme := _named(name)), Notes(theme))


def _named(name: str) -> str:
    """The theme with this name, other name or title, in the singular or the plural."""
    known = {_key(theme): theme for theme in theme_names()}
    if (key := _key(name)) in known:
        return known[key]
    titles = {_key(_title(theme)): theme for theme in known.values()}
    others = {_key(other): theme for _, theme, names in _index() for other in names}
    known = titles | others | known
    for form in (key, f"{key}s", f"{key}es", key.removesuffix("s")):
        if form in known:
            return known[form]
    raise WspdfError(
        "There is no theme {name}.",
        "{near}`wspdf themes` lists them.",
        code="no-theme",
        name=quote(name),
        near=f"{suggestion(key, known)} ".lstrip(),
    )


def _key(name: str) -> str:
    return "-".join(re.sub("[.'’]", "", name.lower()).replace("_", " ").split())


def _title(theme: str) -> str:
    return _data(theme).decode("utf-8-sig", "ignore").partition("\n")[0].lstrip("#")


def _data(theme: str) -> bytes:
    return files.read_bytes(files.bundled("wordlists") / "themes" / f"{theme}.txt")


def _index() -> Iterator[tuple[str, str, list[str]]]:
    """The group, name and other names of each theme in wordlists/themes.txt."""
    group = ""
    for line in (files.bundled("wordlists") / "themes.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            group = line.strip("[]")
        elif not line.startswith("#"):
            name, _, others = line.partition(": ")
            yield group, name, others.split(", ") if others else []


def _parse(data: bytes, notes: Notes) -> WordList:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise WspdfError(
            "The theme is not UTF-8.", "Save it as UTF-8.", notes.source, code="theme-encoding"
        ) from None
    title, words = None, []
    for number, raw in enumerate(text.splitlines(), 1):
        line = tidy(visible(raw, notes, number))
        if line.startswith("#"):
            title = title or line.lstrip("# ")
        elif line and not line.startswith("//"):
            word, _, clue = line.partition(":")
            words.append(Word(word.strip(), clue.strip() or None, number))
    if not words:
        raise WspdfError(
            "The theme has no words.", "Add one to a line.", notes.source, code="theme-empty"
        )
    return finish([WordList(title, tuple(words))], notes, "en", long=False)[0]
