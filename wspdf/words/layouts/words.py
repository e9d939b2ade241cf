"""Entries, one or several to a line: ``cat``, ``rain, snail; paint``."""

from wspdf.core.patterns import lazy
from wspdf.words import splitting, vocabulary
from wspdf.words.blocks import Line
from wspdf.words.layouts import Attempt, each_open, median, share
from wspdf.words.splitting import size

ONE, SEVERAL = "one entry to a line", "several entries to a line"
_LAST_OF_SEVERAL = lazy(r"^(?:and|or|&) (?=\S)")
_NAME = lazy(r"[\w .'’-]+, [\w .'’&-]+")
_GRAMMAR = lazy(r"[-–¨\"]{1,2}\w{0,3}|(?:[mfn]|pl|adj|adv)\.")


def read(lines: list[Line]) -> Attempt:
    texts = [line.text for line in lines if line.is_open]
    names = _are_names(texts)
    stops = share(text[-1] == "." and text[:-1].isalpha() for text in texts)
    stopped = len(texts) > 3 and stops > 0.7 and not any(map(str.istitle, texts[:3]))

    def settle(line: Line) -> list[Line] | None:
        if splitting.at_mark(line.text) and not splitting.is_chain(line.text):
            return None
        named = names and _NAME.fullmatch(line.text)
        whole = named and splitting.is_name(line.text.replace(",", ""))
        found = [line.text] if whole else entries(line.text)
        found = [text.removesuffix("." * stopped) or text for text in found]
        return [line.entry(text, None, SEVERAL if found[1:] else ONE) for text in found]

    return Attempt(each_open(lines, settle), 0.74)


def _are_names(texts: list[str]) -> bool:
    """Whether a comma is rare among long names, and so belongs to one: "Peter, Paul and Mary"."""
    plain = [text for text in texts[:200] if "," not in text]
    return len(plain) * 3 >= len(texts[:200]) * 2 > 0 and median(map(size, plain)) >= 2


def entries(text: str) -> list[str]:
    if text.isalnum():
        return [text]
    if text[0] + text[-1] == "[]" and "," in text:
        text = text[1:-1]
    found = splitting.dashed_parts(text) or [text]
    marked = len(found) == 2 and vocabulary.key(found[1]) in vocabulary.ANY_ARTICLE - {"a", "i"}
    if (marked and found[0].istitle()) or (found[1:] and all(map(_GRAMMAR.fullmatch, found[1:]))):
        return found if found[0][0] in "-–" else [text]  # der Hund, -e
    if len(found) > 2:
        last = found[-1]
        if last.endswith(".") and last.count(".") == 1 and not found[-2].endswith("."):
            last = last[:-1]
        found[-1] = _LAST_OF_SEVERAL.sub("", last)
    return found
