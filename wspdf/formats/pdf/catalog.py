"""What reportlab writes: the catalog, page tree, outline, information and metadata."""

import sys
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from wspdf.core import language
from wspdf.formats.markup import escaped
from wspdf.formats.pdf.objects import Objects, string
from wspdf.layout.pages import Mark

_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<pdfuaid:part>1</pdfuaid:part>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
{author}</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""
_XMP_AUTHOR = "<dc:creator><rdf:Seq><rdf:li>{}</rdf:li></rdf:Seq></dc:creator>"


class Description(NamedTuple):
    """All that a file for a printer leaves out."""

    title: str
    author: str
    lang: str
    marks: Sequence[tuple[Mark, int]]
    """Each bookmark, and the object number of its page."""
    tags: str
    """A reference to their root."""


class _LateImage(ModuleType):
    """Stands in for PIL.Image, and imports it if it is ever used."""

    def __getattr__(self, name: str) -> Any:
        return getattr(import_module("PIL.Image"), name)


@cache
def _reportlab() -> Any:
    """It imports pillow, for images. There are none here, it is slow, and a browser has none."""
    stand_in = _LateImage("PIL.Image")
    try:
        pillow = import_module("PIL")
    except ImportError:
        pillow = sys.modules["PIL"] = ModuleType("PIL")
    vars(pillow).setdefault("Image", stand_in)
    try:
        from reportlab.pdfbase import pdfdoc
    finally:
        if vars(pillow).get("Image") is stand_in:
            del vars(pillow)["Image"]
        if pillow.__spec__ is None:
            sys.modules.pop("PIL", None)
    return pdfdoc


def write(objects: Objects, tree: int, pages: Sequence[int], about: Description | None) -> str:
    """``tree`` is the number kept for the page tree. Returns the trailer's entries."""
    pdfdoc = _reportlab()
    pdf = pdfdoc.PDFDocument(invariant=1, compression=0)
    pdf.objectcounter = tree - 1
    pdf.Reference(pdf.Pages)
    pdf.Pages.pages, pdf.Catalog.Outlines = [b"%d 0 R" % page for page in pages], None
    if about and about.marks:
        pdf.Catalog.Outlines = _outline(pdfdoc, pdf, about.marks, objects)
        pdf.Catalog.showOutline()
    pdf.objectcounter = objects.next - 1
    trailer = {"Root": pdf.Catalog}
    if about:
        trailer["Info"] = _describe(pdfdoc, pdf, about)
    entries = "".join(f"/{k} {pdf.Reference(v).format(pdf).decode()}" for k, v in trailer.items())
    objects.put_whole(tree, pdf.Pages.format(pdf))
    while objects.next in pdf.numberToId:  # formatting one may number more
        number = objects.reserve()
        objects.put_whole(number, pdf.idToObject[pdf.numberToId[number]].format(pdf))
    return entries


def _describe(pdfdoc: Any, pdf: Any, about: Description) -> Any:
    """Fills in the catalog, and returns the information. Neither has a date, which would vary."""
    catalog = pdf.Catalog
    catalog.Lang, catalog.StructTreeRoot = pdfdoc.PDFString(about.lang), about.tags
    catalog.MarkInfo = pdfdoc.PDFDictionary({"Marked": "true"})
    catalog.ViewerPreferences = pdfdoc.ViewerPreferencesPDFDictionary({"DisplayDocTitle": "true"})
    if language.is_rtl(about.lang):
        catalog.ViewerPreferences["Direction"] = "R2L"
    author = about.author and _XMP_AUTHOR.format(escaped(about.author))
    packet = _XMP.format(title=escaped(about.title), author=author).encode()
    catalog.Metadata = pdfdoc.XMP(creator=lambda _: packet)
    facts = {"Title": about.title, "Author": about.author, "Creator": "wspdf"}
    return pdfdoc.PDFDictionary({k: pdfdoc.PDFString(_whole(v)) for k, v in facts.items() if v})


def _outline(pdfdoc: Any, pdf: Any, marks: Sequence[tuple[Mark, int]], objects: Objects) -> bytes:
    """Returns a reference to it. reportlab could link the entries, but would hold them all."""
    root = objects.reserve()
    children: dict[int, list[int]] = {root: []}
    for mark, _ in marks:
        parent = children[root][-1] if mark.level and children[root] else root
        children.setdefault(parent, []).append(objects.reserve())

    @cache
    def form(*links: str) -> str:
        """reportlab is slow at entries, so it writes one for all that have the same links."""
        entry = pdfdoc.OutlineEntryObject()
        vars(entry).update({link: f"%({link})d 0 R" for link in links if link != "Count"})
        entry.Title, entry.Dest = "TITLE", "[%(page)d 0 R/Fit]"
        entry.Count = "%(Count)d" if "Count" in links else None
        return str(entry.format(pdf).decode().replace("(TITLE)", "%(title)s"))

    for parent, own in children.items():
        for before, number, after in zip([0, *own], own, [*own[1:], 0], strict=False):
            links = {"Parent": parent, "Prev": before, "Next": after}
            if inner := children.get(number):  # a negative count closes it
                links |= {"First": inner[0], "Last": inner[-1], "Count": -len(inner)}
            mark, page = marks[number - root - 1]
            entry = form(*filter(links.get, links))
            objects.put(number, entry % {**links, "title": string(mark.title), "page": page})
    outline, tops = pdf.outline, children[root]
    outline.first, outline.last, outline.count = f"{tops[0]} 0 R", f"{tops[-1]} 0 R", len(tops)
    objects.put_whole(root, outline.format(pdf))
    return b"%d 0 R" % root


def _whole(text: str) -> str:
    """Without half characters, as a file's name can have."""
    return text.encode("utf-8", "replace").decode()
