"""Pages in the order for folding and stapling."""

from collections.abc import Sequence

from wspdf.layout.pages import Group, Meaning, Page


def half(width: float, height: float) -> tuple[float, float]:
    """The page that a sheet of paper gives when it is folded."""
    return max(width, height) / 2, min(width, height)


def booklet(
    pages: Sequence[Page], paper: tuple[float, float], rtl: bool, before: int = 0
) -> list[Page]:
    """Two pages to a side. Print on both sides, turning on the short edge, and fold the stack.

    A page that is too large for half of the paper is scaled down. The pages are read aloud in
    their own order, after the number of pages that come ``before`` them in the file.
    """
    width, height = half(*paper)
    padded = [*pages, *[Page(width, height)] * (-len(pages) % 4)]
    sides = []
    for number in range(len(padded) // 2):
        pair = [len(padded) - 1 - number, number]
        if number % 2 != rtl:
            pair.reverse()
        groups = []
        for right, at in enumerate(pair):
            page = padded[at]
            scale = min(width / page.width, height / page.height, 1)
            x = width if right else width - page.width * scale
            y, meaning = (height - page.height * scale) / 2, Meaning("part", order=before + at)
            groups.append(Group(x, y, page.items, scale, meaning=meaning if page.items else None))
        sides.append(
            Page(2 * width, height, tuple(groups), (), any(padded[at].is_key for at in pair))
        )
    return sides
