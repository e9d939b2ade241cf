"""Why a list gives no crossword, or not a whole one, and what to change."""

from collections.abc import Sequence

from wspdf.core import limits
from wspdf.core.diagnostics import Fix, Mention, Note, Rank, Text, WspdfError, quote, some
from wspdf.core.wordlist import Answer
from wspdf.kinds.crossword.bitgrid import Frame

_LETTERS, _LETTERS_PER_WORD = 4_000, 3
"""What the largest grid is measured to hold. Short words cross more often, so more letters fit."""


def check_limits(answers: Sequence[Answer], islands: bool, allow_unplaced: bool) -> None:
    if len(answers) > limits.PUZZLE_WORDS:
        over = f"{len(answers):,} words are over the limit of {limits.PUZZLE_WORDS:,} in a puzzle."
        raise too_many(over, answers)
    for answer in answers:
        if len(answer.cells) > limits.GRID_SIDE:
            raise WspdfError(
                f"{quote(answer.text)} is over the limit of {limits.GRID_SIDE} letters.",
                "Shorten it.",
                word=answer.text,
                code="too-long",
            )
    letters = sum(len(answer.cells) for answer in answers)
    if letters > (most := _LETTERS + _LETTERS_PER_WORD * len(answers)) and not allow_unplaced:
        over = f"The words have {letters:,} letters, over the limit of {most:,}"
        raise too_many(f"{over} for a crossword of {len(answers):,} words.", answers)
    if len(answers) < (1 if islands else 2):
        texts = [answer.text for answer in answers]
        raise WspdfError(
            "A crossword needs at least two words of two or more letters, "
            f"and the list has {'only ' + some(texts) if texts else 'none'}.",
            "Add more words.",
            word=texts[0] if texts else "",
            code="too-few-words",
        )


def too_many(cause: str, answers: Sequence[Answer]) -> WspdfError:
    """The number that it advises would fit even if the longest words were drawn."""
    lengths = sorted((len(answer.cells) for answer in answers), reverse=True)
    most = min(len(lengths) // 2, limits.PUZZLE_WORDS // 2)
    while sum(lengths[:most]) > _LETTERS:
        most = most * 9 // 10
    hint = Text("Split the list, or draw some of it with {fix}.", fix=Fix("pick", max(most, 2)))
    return WspdfError(cause, hint, code="too-many-words")


def cannot_cross(texts: Sequence[str], share_letters: bool) -> WspdfError:
    """``share_letters`` says that the words have letters in common with the rest."""
    one = len(texts) == 1
    if share_letters:
        cause = (
            f"No place was found for {some(texts, 10)} to cross the other words: "
            "the letters in common are taken or too close together."
        )
    else:
        cause = (
            f"{some(texts, 20)} {'shares' if one else 'share'} no letter with the other words, "
            f"so {'it' if one else 'they'} cannot cross them."
        )
    them = "it" if one else "them"
    hint = Text(
        "Add a word that links {them} to the rest, or use {apart} to set {them} apart, "
        "or {without} to go on without {them}.",
        apart=Fix("islands", True),
        them=them,
        without=Fix("allow_unplaced", True),
    )
    return WspdfError(cause, hint, word=texts[0], code="cannot-cross")


def too_small(size: Frame, enough: Frame, answers: Sequence[Answer]) -> WspdfError:
    longest = max(answers, key=lambda answer: len(answer.cells))
    grid = f"a grid of {size.cols}x{size.rows}"
    too_long = len(longest.cells) > max(size)
    if too_long:
        cause = f"{quote(longest.text)} has {len(longest.cells)} letters, too many for {grid}."
    else:
        cause = f"No way was found to fit the {len(answers):,} words into {grid}."
    hint = Text(
        "Use {fix}, or leave out {size} or some words.",
        fix=Fix("size", f"{enough.cols}x{enough.rows}"),
        size=Mention("size"),
    )
    return WspdfError(cause, hint, word=longest.text if too_long else "", code="too-small")


def left_out(text: str, shares_letters: bool) -> Note:
    why = (
        "found no place in the grid" if shares_letters else "shares no letter with the other words"
    )
    message = f"{quote(text)} {why}, so it is left out."
    return Note(message, word=text, code="unplaced", rank=Rank.DROPPED)


def set_apart(groups: int, texts: Sequence[str]) -> Note:
    """``texts`` are the words outside the largest group."""
    message = (
        f"The words cannot all be joined, so the crossword has {groups:,} separate groups. "
        f"Set apart: {some(texts)}."
    )
    return Note(message, word=texts[0], code="islands", rank=Rank.CHANGED)
