"""The page of a book: mirrored margins, the gutter, and the running foot."""

from wspdf.core import language
from wspdf.layout.frame import Frame
from wspdf.layout.pages import Block, Group, Mark, Page, tagged
from wspdf.layout.pen import SOFT, Pen, leading
from wspdf.layout.text.shaping import shape

_GUTTERS = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75))
_WIDEST_GUTTER = 0.875
_EASE = 18
"""Added to the least gutter, so that a pencil can reach the innermost squares."""


def least_gutter(pages: int) -> float:
    """The inside margin that the binding of so many pages needs."""
    return 72 * next((inches for most, inches in _GUTTERS if pages <= most), _WIDEST_GUTTER)


class Geometry:
    """Page 1 is on the right; in a right-to-left book it is on the left."""

    def __init__(self, size: tuple[float, float], gutter: float, style: Frame, lang: str) -> None:
        self.size, self.lang, self.rtl = size, lang, language.is_rtl(lang)
        self.phrases, self.font = language.phrases(lang), style.font(lang)
        self.soft = 0 if style.large else SOFT
        """The gray of small print. Weak eyes need black."""
        side = min(size)
        outer, narrow = (42.0, 26.0) if side > 500 else (33.0, 23.0) if side > 400 else (28.0, 22.0)
        self.inner = gutter + _EASE + (9 if side > 500 else 0)
        self.outer = narrow if style.large else outer
        gained = outer - self.outer
        whole = style._replace(width=size[0] - self.inner - outer, height=size[1] - 2 * outer - 4)
        self.foot_size = whole.size(10, 8.5)
        self.foot_height = self.foot_size * leading(self.font)
        # The taller foot of large print comes out of the top margin, and not out of the puzzle.
        usual = whole.ordinary().size(10, 8.5) * leading(self.font)
        eased = min(self.foot_height - usual, outer + 4 - narrow) * style.large
        self.top = outer + 4 - eased
        height = whole.height - (self.foot_height - eased) - 12 * whole.zoom + gained
        self.frame = whole._replace(width=whole.width + gained, height=height, gained=gained)

    def pen(self, family: str = "") -> Pen:
        return Pen(self.frame.width, self.font._replace(family=family or self.font.family))

    def page(
        self, number: int, body: Block, foot: Block | None = None, marks: tuple[Mark, ...] = ()
    ) -> Page:
        x = self.inner if number % 2 != self.rtl else self.outer
        items = [Group(x, self.top, body.items)]
        if foot:
            items.append(
                Group(
                    x,
                    self.size[1] - self.outer - self.foot_height,
                    (tagged("decoration", foot.items),),
                )
            )
        return Page(*self.size, tuple(items), marks)

    def foot(self, number: int, running: str, solution: int | None, family: str = "") -> Block:
        """The number at the outer edge, the chapter beside it, the solution's page by the spine."""
        pen, size, odd = self.pen(), self.foot_size, number % 2
        y, width = pen.baseline(0, size), pen.width
        folio, name = shape(str(number), pen.bold), shape(running, self.pen(family).font)
        pen.text(width * odd, y, size, folio, odd)
        # Judged with the widest numbers, so that all the pages of a chapter look alike.
        room = width / size - 3
        if solution:
            phrase = self.phrases["solution_on"]
            if shape(phrase.format(n="000"), pen.font).width > room:
                phrase = self.phrases["solutions"] + ": {n}"
            pointer = shape(phrase.format(n=solution), pen.font)
            pen.text(width * (1 - odd), y, size, pointer, 1 - odd, self.soft)
            room -= shape(phrase.format(n="000"), pen.font).width + 1.5
        if name.width <= room:
            inset = (folio.width + 1) * size
            pen.text(width - inset if odd else inset, y, size, name, odd, self.soft)
        return pen.block(self.foot_height)
