"""The last step of every reading: entries checked against the limits, and repeats joined."""

from collections.abc import Iterable, Sequence

from wspdf.core import limits
from wspdf.core.alphabet import identity, spell
from wspdf.core.diagnostics import WspdfError, quote
from wspdf.core.patterns import lazy
from wspdf.core.wordlist import Word, WordList
from wspdf.words.notes import Notes

LONG_FILE = 50
"""With more entries than this, one that is too short is skipped instead of being an error."""

_ORDINARY = lazy(
    rf"[A-Za-z0-9À-ÖØ-öø-ɏΑ-ώЁ-џא-תء-غف-ي]{{2}}[\w' -]{{0,{limits.WORD_CELLS // 3}}}"
).fullmatch


def check_count(count: int, source: str) -> None:
    if count > limits.LIST_ENTRIES:
        raise WspdfError(
            f"The list is over the limit of {limits.LIST_ENTRIES:,} entries, lines or cells.",
            "Split it, or keep only the part that you need.",
            source,
        )


def check_text(text: str, what: str, where: str) -> None:
    if len(text) > limits.TEXT_CHARS:
        raise WspdfError(
            f"The {what} {quote(text)} is over the limit of {limits.TEXT_CHARS:,} characters.",
            "Shorten it.",
            where,
        )


def finish(drafts: Sequence[WordList], notes: Notes, lang: str, long: bool) -> list[WordList]:
    """The drafts that hold any words, each with only usable entries, once each."""
    lists = []
    for draft in drafts:
        check_text(draft.title or "", "title", notes.place(None))
        usable = [
            word
            for word in draft.words
            # Most entries pass at a glance, which matters in a dictionary.
            if (word.clue is None and _ORDINARY(word.text)) or _usable(word, notes, lang, long)
        ]
        if usable:
            lists.append(WordList(draft.title, distinct(usable, notes, lang), notes.source))
    return lists


def distinct(words: Iterable[Word], notes: Notes, lang: str) -> tuple[Word, ...]:
    """Each entry once, in its first spelling and with its first clue."""
    kept: dict[str, Word] = {}
    for word in words:
        key = identity(word.text, lang)
        if (first := kept.get(key)) is None:
            kept[key] = word
        elif first.clue and word.clue and first.clue != word.clue:
            notes.word("Repeated, so used once, with its first clue", word.line, word.text)
        else:
            notes.word("Repeated, so used once", word.line, word.text)
            kept[key] = first._replace(clue=first.clue or word.clue)
    return tuple(kept.values())


def _usable(word: Word, notes: Notes, lang: str, long: bool) -> bool:
    text = word.text
    if word.clue:
        check_text(word.clue, "clue", notes.place(word.line))
    if _ORDINARY(text):
        return True
    if "\ufffd" in text:
        if not long:
            raise WspdfError(
                f"{quote(text)} lost a letter when the file was saved.",
                "Type it again, and save the file as UTF-8.",
                notes.place(word.line),
                text,
            )
        notes.word("Skipped, having lost a letter when the file was saved", word.line, text)
        return False
    letters = len(spell(text[: limits.TEXT_CHARS], lang))
    if letters > limits.WORD_CELLS or len(text) > limits.TEXT_CHARS:
        raise WspdfError(
            f"{quote(text)} is over the limit of {limits.WORD_CELLS} letters for an entry.",
            "Put each word on a line of its own, or use --split spaces.",
            notes.place(word.line),
        )
    if letters > 1:
        return True
    fault = "only one letter" if letters else "no letters"
    if not long:
        raise WspdfError(
            f"{quote(text)} has {fault}, so it cannot go in a puzzle.",
            "Remove it, or write a word of two letters or more.",
            notes.place(word.line),
            text,
        )
    notes.word(f"Skipped, having {fault}", word.line, text)
    return False
