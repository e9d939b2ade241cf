"""From answers to a finished word search: choose a grid, place the words, fill the rest."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from wspdf.core import language, limits, progress
from wspdf.core.alphabet import plain, script, spell
from wspdf.core.diagnostics import (
    Fix,
    Mention,
    Note,
    Rank,
    Text,
    WspdfError,
    option_place,
    quote,
    some,
)
from wspdf.core.options import SPECS, Options
from wspdf.core.puzzle import STEPS, Entry, Puzzle
from wspdf.core.wordlist import Answer
from wspdf.kinds.wordsearch import sizes
from wspdf.kinds.wordsearch.board import AXIS, BACKWARDS, Board, Cells, Frame, longest_line
from wspdf.kinds.wordsearch.body import Body
from wspdf.kinds.wordsearch.filler import Filler
from wspdf.kinds.wordsearch.placement import Placer
from wspdf.kinds.wordsearch.scanner import Scanner
from wspdf.words.blocked import blocked_words

if TYPE_CHECKING:
    from wspdf.kinds.wordsearch.packing import Packer
    from wspdf.kinds.wordsearch.shapes import Shape

_LEVELS = {"easy": ("R", "D"), "medium": ("R", "D", "DR", "UR")}
_FORWARDS = ("R", "D", "DR", "UR")
_FORWARDS_RTL = ("L", "D", "DL", "UL")

# Budgets, in the board's units of work: ten million is about a second.
_FIXED = 40_000_000
_EACH_SIZE = 3_000_000
_ALL_SIZES = 50_000_000
_ADVICE = 300_000
_GENTLE_REPAIRS = 30
"""After this many, the packer takes over from the placer."""
_ADVICE_SCALES = (1.05, 1.15, 1.3, 1.5, 1.75, 2.5, 4, 6, 10)


def directions(options: Options, lang: str) -> tuple[str, ...]:
    """As seen on the page. A level is mirrored in a right-to-left language."""
    if options.directions:
        return options.directions
    if options.level not in _LEVELS:
        return tuple(STEPS)
    forwards = "L" if language.is_rtl(lang) else "R"
    return tuple(way.replace("R", forwards) for way in _LEVELS[options.level])


class _Solution(NamedTuple):
    board: Board
    cells: list[str]


def build(
    answers: Sequence[Answer],
    options: Options,
    rng: Random,
    *,
    lang: str,
    blocked: frozenset[Cells],
    shape: "Shape | None" = None,
    most: tuple[int, int] = (0, 0),
) -> tuple[Puzzle, list[Note]]:
    """``most`` is the most letters, and the longest word, in any puzzle of the batch."""
    search = _Search(answers, options, rng, lang, blocked, shape)
    size = options.size
    board, cells = search.at_fixed_size(*size, most) if size else search.at_any_size()
    cols, stride = board.frame.cols, board.frame.cols + 1
    shown = [cell or None for cell in cells] if shape else cells
    grid = tuple([tuple(shown[at : at + cols]) for at in range(0, len(cells), stride)])
    entries = []
    for index, (text, spelt, clue, bonus, picture, hidden) in enumerate(answers):
        way, start = board.spots[index]
        if way in BACKWARDS:
            start = board.ends[AXIS[way]][start]
        row, col = divmod(start, stride)
        entries.append(Entry(text, spelt, row, col, way, clue, None, bonus, picture, hidden))
    puzzle = Puzzle(
        "wordsearch",
        "",
        grid,
        tuple(entries),
        lang,
        Body(search.ways, options.message, search.message),
    )
    return puzzle, list(_notes(search, board, answers))


def _notes(search: "_Search", board: Board, answers: Sequence[Answer]) -> Iterator[Note]:
    if search.message and board.empty.bit_count() > len(search.message):
        text = "The message does not use every unused cell, and the sheet says so."
        yield Note(text, code="message-short")
    elif search.message and search.options.level == "expert":
        text = "The message uses every unused cell, so there are no near misses."
        yield Note(text, code="no-near-misses")
    for index in search.filler.scanner.rude_backwards:
        if board.spots[index][0] not in (forwards := _forwards(board.words[index])):
            ways = dict.fromkeys((*search.ways, *forwards[:2]))
            yield Note(
                "{what} has to run backwards, and then holds a blocked word that reads forwards. "
                "Use {fix}, or leave the word out.",
                word=answers[index].text,
                code="rude-backwards",
                rank=Rank.CHANGED,
                what=quote(answers[index].text),
                fix=Fix("directions", ",".join(ways)),
            )


@lru_cache(maxsize=256)
def _forwards(word: Cells) -> tuple[str, ...]:
    """The directions in which the word's script is read without effort."""
    return _FORWARDS_RTL if {"HEBREW", "ARABIC"} & set(map(script, word)) else _FORWARDS


class _Search:
    def __init__(
        self,
        answers: Sequence[Answer],
        options: Options,
        rng: Random,
        lang: str,
        blocked: frozenset[Cells],
        shape: "Shape | None",
    ) -> None:
        self.options, self.rng, self.shape, self.blocked = options, rng, shape, blocked
        self.ways = directions(options, lang)
        self.words = tuple([answer.cells for answer in answers])
        lengths = list(map(len, self.words))
        self.letters, self.longest = sum(lengths), answers[lengths.index(max(lengths))]
        self.message = _message(options, lang, blocked)
        self.filler = _filler(self.words, self.message, blocked, lang)
        self.spent = 0

    def at_fixed_size(self, cols: int, rows: int, most: tuple[int, int]) -> _Solution:
        frame = sizes.frame(cols, rows, self.shape)
        inside, needed = frame.inside.bit_count(), self.letters + len(self.message)
        exact = bool(self.message) and 0 < needed - inside < self.letters * 0.2
        if exact and (solution := self._try(frame, 2 * _EACH_SIZE, exact=True)):
            return solution
        # Crossings can save a small grid that is far too full, but never a large one.
        hopeless = needed > 1.4 * inside + 60
        if not hopeless and (solution := self._try(frame, _FIXED // (1 + (needed > 1.2 * inside)))):
            return solution
        what = "The words and the message do" if self.message else "The words do"
        cause = f"{what} not fit a {cols}x{rows} grid: {needed:,} letters in {inside:,} cells."
        word = ""
        if (length := len(self.longest.cells)) > longest_line(frame, self.ways):
            word = self.longest.text
            cause = f"{quote(word)} has {length} letters, too many for a {cols}x{rows} grid."
        elif needed < 0.7 * inside:
            cause = f"{what} not fit a {cols}x{rows} grid without showing a word twice."
        raise WspdfError(cause, self._advice(frame, most), word=word, code="grid-too-small")

    def _advice(self, failed: Frame, most: tuple[int, int]) -> Text:
        """Name a size at which the search succeeds easily, and so will for any seed or list."""
        needed = max(self.letters, most[0]) + len(self.message)
        longest = max(len(self.longest.cells), most[1])
        least, self.spent = failed.inside.bit_count() + 1, 0
        small = needed < 500
        for scale in _ADVICE_SCALES if small and not self.options.pick else _ADVICE_SCALES[2:]:
            cells = min(max(least, scale * needed), max(limits.GRID_SIDE**2, needed))
            frames = sizes.growing(cells, longest, self.shape)
            frame = next((each for each in frames if each.inside.bit_count() >= cells - 1e-6), None)
            if frame is None or self.spent > _ALL_SIZES // 3:
                break
            if all(self._try(frame, _ADVICE + 1500 * needed) for _ in range(3 if small else 1)):
                size = frame.cols if frame.cols == frame.rows else f"{frame.cols}x{frame.rows}"
                advice = "Use {fix}, which works, or leave {size} out."
                return Text(advice, fix=Fix("size", size), size=Mention("size"))
            least = frame.inside.bit_count() + 1
        return Text("Use fewer words: {pick} draws some of them.", pick=Mention("pick"))

    def at_any_size(self) -> _Solution:
        options, extra = self.options, len(self.message)
        if extra and options.scale == SPECS["scale"].default:
            snug = sizes.snug(
                self.letters + extra, self.letters, not options.no_overlap, self.shape
            )
            for frame in [each for each in snug if self._holds_longest(each)][:8]:
                if solution := self._try(frame, 2 * _EACH_SIZE, exact=True):
                    return solution
        self.spent = 0
        cells = max(self.letters * options.scale, self.letters + extra if extra else 0)
        # A list near the limit may still fit the largest grid, more tightly than asked for.
        cells = min(cells, max(limits.GRID_SIDE**2, self.letters + extra))
        for frame in sizes.growing(cells, len(self.longest.cells), self.shape):
            if solution := self._try(frame, _EACH_SIZE + 2000 * self.letters):
                return solution
            if self.spent > _ALL_SIZES:
                break
        if not self.spent:
            side = limits.GRID_SIDE
            raise WspdfError(
                f"The words need a grid over the limit of {side}x{side}.",
                "Use fewer or shorter words" + (", or no shape." if self.shape else "."),
                code="grid-too-large",
            )
        spelt, shortest = ["".join(word) for word in self.words], min(map(len, self.words))
        unwanted = [*spelt, *sorted(map("".join, self.blocked))]
        if held := [word for word in unwanted if word in "".join(self.message)]:
            hint = f"Reword the message, which holds {some(held)}."
        else:
            short = some(["".join(word) for word in self.words if len(word) == shortest])
            hint = f"Remove the shortest words ({short}){', or change the message' * bool(extra)}."
        raise WspdfError(
            "The words cannot be placed without one of them, or a blocked word, turning up "
            "where it should not.",
            hint,
            code="unplaceable",
        )

    def _holds_longest(self, frame: Frame) -> bool:
        return longest_line(frame, self.ways) >= len(self.longest.cells)

    def _try(self, frame: Frame, budget: int, exact: bool = False) -> _Solution | None:
        if not self._holds_longest(frame) or frame.inside.bit_count() <= len(self.message):
            return None
        board, rng, options = Board(frame, self.words), self.rng, self.options
        overlap, unused, scanner = not options.no_overlap, len(self.message), self.filler.scanner
        limited = self._limited(frame)
        placer = Placer(board, scanner, self.ways, limited, rng, overlap)
        decoys = self.ways if options.level == "expert" else ()
        packer = solution = None
        waiting, repairs = placer.place(range(len(self.words))), 0
        while board.work <= budget:
            spare = board.empty.bit_count() - unused
            if waiting or spare < 0 or (exact and spare) or repairs == _GENTLE_REPAIRS:
                from wspdf.kinds.wordsearch.packing import Packer  # most grids never need it

                ways = [limited.get(index, self.ways) for index in range(len(self.words))]
                packer = packer or Packer(board, scanner, ways, rng, overlap, unused, exact)
            if packer and not packer.run(budget):
                break
            cells, offences = self.filler.fill(board, rng, decoys)
            if not offences:
                solution = _Solution(board, cells)
                break
            progress.tick()
            repairs += 1
            waiting = _repair(placer, packer, offences, bool(unused), careful=repairs > 2)
        self.spent += board.work + 1
        return solution

    def _limited(self, frame: Frame) -> dict[int, tuple[str, ...]]:
        """A word that holds a blocked word backwards runs forwards, if there is any way to."""
        limited = {}
        for index in self.filler.scanner.rude_backwards:
            word = self.words[index]
            ways = tuple(filter(_forwards(word).__contains__, self.ways))
            if longest_line(frame, ways) >= len(word):
                limited[index] = ways
        return limited


@lru_cache(maxsize=8)
def _filler(
    words: tuple[Cells, ...], message: Cells, blocked: frozenset[Cells], lang: str
) -> Filler:
    return Filler(words, message, Scanner(words, blocked, lang), language.is_rtl(lang))


def _repair(
    placer: Placer, packer: "Packer | None", offences: list[range], message: bool, careful: bool
) -> list[int]:
    """Move a word of each offence. Where the message is at fault, its first offence is cut.

    Returns the words that are left without a place.
    """
    board, rng = placer.board, placer.rng
    first = min(offences, key=max)
    of_words = [each for each in offences if all(board.cells[at] for at in each)]
    if message and not of_words and rng.random() < 0.7 and not (packer and board.owners(first)):
        return placer.cover(first)
    moved: list[int] = []
    for offence in of_words or [first]:
        owners = board.owners(offence) or list(board.spots)
        if not any(index in moved for index in owners):
            moved.append(rng.choice(owners))
    if packer:  # in a full grid a word would go straight back to where it was
        packer.ban(moved)
        return moved
    board.lift(moved)
    return placer.place(moved, careful)


def _message(options: Options, lang: str, blocked: frozenset[Cells]) -> Cells:
    if not options.message:
        return ()
    fold, where = options.accents == "fold", option_place("message")
    cells = spell(options.message, lang, fold)
    if not cells:
        cause = f"The message {quote(options.message)} has no letters."
        raise WspdfError(cause, "Write it in words.", where, code="message-empty")
    # A mild or foreign word may stand in a message, though the grid will not show it whole.
    mild = blocked_words(lang, cells) - blocked_words(lang, cells, obscure=False)
    for word in "".join(c if spell(c) or c > "\u02ff" else " " for c in options.message).split():
        bare = tuple(plain(cell, lang) for cell in spell(word, lang, fold))
        if bare in blocked and bare not in mild:
            cause = f"The message holds the blocked word {quote(word)}."
            raise WspdfError(cause, "Reword the message.", where, code="message-blocked")
    return cells
