"""Whether a book's fonts can print its text."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext

from wspdf.book import wording
from wspdf.book.plan import Plan
from wspdf.core.diagnostics import Note, some
from wspdf.core.options import Options
from wspdf.core.puzzle import Puzzle
from wspdf.layout.text import typefaces
from wspdf.layout.text.shaping import shape
from wspdf.layout.text.typefaces import Font


def check(plan: Plan) -> None:
    """Before any puzzle is made, and while a missing font or character still has a line."""
    front = plan.front
    texts = {"title": [front.title], "subtitle": [front.subtitle], "author": [front.author]}
    texts["copyright"] = [each.text for each in front.copyright]
    texts["introduction"] = [each.text for each in front.introduction]
    jobs = [(plan.options, plan.places, texts)]
    for chapter in plan.chapters:
        own = chapter.options
        texts = {"title": [chapter.title or ""], "footer": [own.footer]}
        texts["instructions"] = [own.instructions or ""]
        texts["introduction"] = [each.text for each in chapter.introduction]
        jobs.append((own, chapter.places, texts))
    for options, places, texts in jobs:
        font = Font(options.font or "andika", options.lang or "en")
        with wording.at(places["font"]) if "font" in places else nullcontext():
            typefaces.first_choice(font.family, False)
        for name, lines in texts.items():
            with wording.at(places.get(name, plan.source)):
                for word in " ".join(lines).split():
                    shape(word, font)


def notes(puzzles: Sequence[Puzzle], options: Options) -> Iterator[Note]:
    if options.font:
        face = typefaces.first_choice(options.font, False)
        text = "".join({entry.text for puzzle in puzzles for entry in puzzle.entries})
        letters = sorted(set(text + text.upper()))
        if lacking := [each for each in letters if each.isalnum() and not face.covers(each)]:
            yield Note(f"The font lacks {some(lacking)}, so another prints them.")
