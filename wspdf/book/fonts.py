"""Whether a book's fonts can print its text."""

from contextlib import nullcontext

from wspdf.book import wording
from wspdf.book.plan import Plan
from wspdf.layout.style import Style
from wspdf.layout.text import typefaces
from wspdf.layout.text.shaping import shape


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
        font = Style.of(options).font(options.lang or "en")
        with wording.at(places["font"]) if "font" in places else nullcontext():
            typefaces.first_choice(font.family, False)
        for name, lines in texts.items():
            with wording.at(places.get(name, plan.source)):
                for word in " ".join(lines).split():
                    shape(word, font)
