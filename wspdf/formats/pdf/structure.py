"""The tags of a PDF: the tree that says what each marked piece of a page is, and in what order."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import count
from operator import itemgetter
from typing import NamedTuple

from wspdf.formats.pdf.objects import Objects, string


class Node(NamedTuple):
    """The shape of some content, without its words, so that the pages of a batch share one.

    A kid that is None is the next marked piece of the page.
    """

    role: str
    """A role of pages.Meaning, "grid" for rows of letters, or "text" for one line."""
    kids: tuple["Node | None", ...] = (None,)
    spoken: str = ""
    """Alt or ActualText, if the page's next spoken text belongs to it."""
    lang: str = ""
    order: int = 0


_PASSAGES = {"title": "H1", "heading": "H2", "paragraph": "P", "item": "P", "text": "P"}
_CONTAINERS = {"part": "Sect", "list": "L", "grid": "Div"}


class _Element:
    def __init__(
        self,
        tag: str,
        kids: list["_Element | int"],
        spoken: tuple[str, int] | None = None,
        lang: str = "",
        order: int = 0,
    ) -> None:
        self.tag, self.kids, self.spoken, self.lang, self.order = tag, kids, spoken, lang, order


class _Builder:
    """Turns nodes into elements that nest as PDF/UA asks, whatever held what on the page."""

    def __init__(self) -> None:
        self.marks, self.texts = count(), count()

    def kids(self, nodes: Sequence[Node | None], within: str) -> list[_Element | int]:
        made = [kid for node in nodes for kid in self._made(node, within)]
        return sorted(made, key=lambda kid: 0 if isinstance(kid, int) else kid.order)

    def _made(self, node: Node | None, within: str) -> list[_Element | int]:
        """``within`` is "part", "list" or "passage"."""
        if node is None and within == "passage":
            return [next(self.marks)]
        role, nodes, key, lang, order = node or Node("text")
        spoken = (key, next(self.texts)) if key else None
        if role in _CONTAINERS and not spoken:
            if within != "part":
                inner = self.kids(nodes, within)
                if within == "passage":
                    return [_Element("Span", inner, None, lang, order)] if lang else inner
                for each in inner:
                    if isinstance(each, _Element):
                        each.lang, each.order = each.lang or lang, order
                return inner
            inner = self.kids(nodes, "list" if role == "list" else "part")
            return [_Element(_CONTAINERS[role], inner, None, lang, order)]
        element = _Element("Figure", self.kids(nodes, "passage"), spoken, lang, order)
        if role != "figure":
            element.tag = {"passage": "Span", "list": "LBody"}.get(within, _PASSAGES.get(role, "P"))
        elif within == "list":
            element = _Element("LBody", [element])
        return [_Element("LI", [element], order=order) if within == "list" else element]


class _Template(NamedTuple):
    """A page's elements, one to a line, and last the array that leads from marks back to them."""

    parts: list[str]
    """Every second one is the place of a value."""
    pick: Callable[[list[str]], tuple[str, ...]]
    """The values, from the numbers (the elements', the array's, the page's and the root's) and
    the texts."""
    size: int
    tops: tuple[tuple[int, int], ...]
    """The order and place of each element that has no parent on the page."""
    titled: bool


def _flat(kids: Sequence[_Element | int]) -> Iterator[_Element]:
    for kid in kids:
        if isinstance(kid, _Element):
            yield kid
            yield from _flat(kid.kids)


@lru_cache(maxsize=64)
def _template(nodes: tuple[Node | None, ...], titled: bool) -> _Template:
    tops = _Builder().kids(nodes, "part")
    elements = list(_flat(tops))
    places = {id(element): at for at, element in enumerate(elements)}
    page, root, texts = range(len(elements) + 1, len(elements) + 4)
    lines, slots = [], []
    parents: dict[int, int] = {}
    owners: dict[int, int] = {}
    for at, element in enumerate(elements):
        if element.tag in ("H1", "H2") and not titled:  # no level may be skipped
            element.tag, titled = "H1", True
        on_page = "/Pg %s 0 R" * any(isinstance(kid, int) for kid in element.kids)
        slots += [parents.get(at, root), *[page] * bool(on_page)]
        kids = []
        for kid in element.kids:
            if isinstance(kid, int):
                kids.append(str(kid))
                owners[kid] = at
            else:
                kids.append("%s 0 R")
                slots.append(places[id(kid)])
                parents[slots[-1]] = at
        line = f"<</S/{element.tag}/P %s 0 R{on_page}/K[{' '.join(kids)}]"
        if element.spoken:
            line += f"/{element.spoken[0]}%s"
            slots.append(texts + element.spoken[1])
        lines.append(line + (f"/Lang{string(element.lang)}>>" if element.lang else ">>"))
    lines.append(f"[{'%s 0 R ' * len(owners)}]")
    slots += (owners[mark] for mark in sorted(owners))
    firsts = tuple((top.order, places[id(top)]) for top in tops if isinstance(top, _Element))
    parts = re.split("(%s)", "\n".join(lines))
    return _Template(parts, itemgetter(*slots), len(lines), firsts, titled)


class Tags:
    """Writes each page's elements at once, and keeps only what the root needs."""

    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self._document = objects.reserve()
        self._tops: list[tuple[int, int, int]] = []
        self._arrays: list[int] = []
        self._titled: set[int] = set()
        """The sections that have a first-level heading."""

    def add(
        self, page: int, section: int, nodes: tuple[Node | None, ...], texts: Sequence[str]
    ) -> int:
        """Returns the page's key in the tree that leads from marks to their elements."""
        template = _template(nodes, any(each <= section for each in self._titled))
        if template.titled:
            self._titled.add(section)
        first = self._objects.reserve(template.size)
        numbers = map(repr, (*range(first, first + template.size), page, self._document))
        parts = template.parts.copy()
        parts[1::2] = template.pick([*numbers, *map(string, texts)])
        self._objects.put(first, *"".join(parts).split("\n"))
        self._tops += [(order, section, first + at) for order, at in template.tops]
        self._arrays.append(first + template.size - 1)
        return len(self._arrays) - 1

    def finish(self) -> str:
        """Returns a reference to the root."""
        objects, root = self._objects, self._objects.reserve()
        kids = " ".join(f"{number} 0 R" for _, _, number in sorted(self._tops))
        objects.put(self._document, f"<</Type/StructElem/S/Document/P {root} 0 R/K[{kids}]>>")
        arrays = " ".join(f"{key} {number} 0 R" for key, number in enumerate(self._arrays))
        parents = objects.add(f"<</Nums[{arrays}]>>")
        objects.put(
            root,
            f"<</Type/StructTreeRoot/K {self._document} 0 R/ParentTree {parents}"
            f"/ParentTreeNextKey {len(self._arrays)}>>",
        )
        return f"{root} 0 R"
