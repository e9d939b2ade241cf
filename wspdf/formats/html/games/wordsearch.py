"""What scripts/wordsearch.js checks against."""

from wspdf.core.options import Options
from wspdf.core.puzzle import Puzzle
from wspdf.core.sheet import Message, Sheet
from wspdf.formats.html.games import Game, lines
from wspdf.kinds.wordsearch.body import body_of
from wspdf.kinds.wordsearch.present import unused


def game(puzzle: Puzzle, sheet: Sheet, options: Options) -> Game:
    prompts, bank = lines(sheet, lambda each: not each.bank), lines(sheet, lambda each: each.bank)
    words = [
        {
            "ends": entry.ends(),
            "text": entry.text,
            "bonus": entry.bonus,
            "line": prompts.get(at),
            "bank": bank.get(at),
        }
        for at, entry in enumerate(puzzle.entries)
    ]
    message = body_of(puzzle).message
    blanks = sum(sum(each.blanks) for each in sheet.every(Message))
    return Game(
        {"words": words, "message": message, "unused": unused(puzzle)[:blanks]},
        options.list,
        [message, *(entry.text for entry in puzzle.entries)],
        ("selecting", "wordsearch"),
    )
