"""The bundled word lists: ``# Title``, ``// comments``, then ``word`` or ``word: clue`` lines."""

from wspdf.core import files
from wspdf.core.diagnostics import WspdfError, quote, suggestion
from wspdf.core.wordlist import Word, WordList
from wspdf.words.cleaning import tidy, visible
from wspdf.words.entries import finish
from wspdf.words.notes import Notes


def theme_names() -> list[str]:
    return sorted(path.stem for path in (files.bundled("wordlists") / "themes").glob("*.txt"))


def read_theme(name: str) -> WordList:
    """The name is looked up among the themes, and never used as a path."""
    known = {theme.lower(): theme for theme in theme_names()}
    theme = known.get("-".join(name.lower().replace("_", " ").split()), known.get(name.lower()))
    if theme is None:
        hint = f"{suggestion(name, known)} `wspdf themes` lists them."
        raise WspdfError(f"There is no theme {quote(name)}.", hint.lstrip())
    data = files.read_bytes(files.bundled("wordlists") / "themes" / f"{theme}.txt")
    return _parse(data, Notes(theme))


def _parse(data: bytes, notes: Notes) -> WordList:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise WspdfError("The theme is not UTF-8.", "Save it as UTF-8.", notes.source) from None
    title, words = None, []
    for number, raw in enumerate(text.splitlines(), 1):
        line = tidy(visible(raw, notes, number))
        if line.startswith("#"):
            title = title or line.lstrip("# ")
        elif line and not line.startswith("//"):
            word, _, clue = line.partition(":")
            words.append(Word(word.strip(), clue.strip() or None, number))
    if not words:
        raise WspdfError("The theme has no words.", "Add one to a line.", notes.source)
    return finish([WordList(title, tuple(words))], notes, "en", long=False)[0]
