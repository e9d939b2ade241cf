"""Pages in the order for folding and stapling."""

from collections.abc import Sequence

from wspdf.layout.pages import Group, Page


def half(width: float, height: float) -> tuple[float, float]:
    """The page that a sheet of paper gives when it is folded."""
    return max(width, height) / 2, min(width, height)


def booklet(pages: Sequence[Page], paper: tuple[float, float], rtl: bool) -> list[Page]:
    """Two pages to a side. Print on both sides, turning on the short edge, and fold the stack.

    A page that is too large for half of the paper is scaled down.
    """
    width, height = half(*paper)
    padded = [*pages, *[Page(width, height)] * (-len(pages) % 4)]
    sides = []
    for number in range(len(padded) // 2):
        pair = [padded[-1 - number], padded[number]]
        if number % 2 != rtl:
            pair.reverse()
        groups = []
        for right, page in enumerate(pair):
            scale = min(width / page.width, height / page.height, 1)
            x = width if right else width - page.width * scale
            groups.append(Group(x, (height - page.height * scale) / 2, page.items, scale))
        sides.append(Page(2 * width, height, tuple(groups), (), any(p.is_key for p in pair)))
    return sides
