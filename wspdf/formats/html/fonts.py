"""The parts of the fonts that a page uses, as CSS."""

from base64 import b64encode

from wspdf.core.diagnostics import WspdfError
from wspdf.formats import subsetting
from wspdf.layout.text import typefaces
from wspdf.layout.text.typefaces import FaceId, Font

Lettering = dict[str, set[str]]
"""The graphemes that are shown in each language."""


def rules(lettering: Lettering, family: str) -> str:
    """Defines ``--regular`` and ``--bold``, each a list of families."""
    css, stacks = [], []
    for style, weight in (("regular", 400), ("bold", 700)):
        names: list[str] = []
        for key, chars in _by_face(lettering, family, style == "bold").items():
            names.append(f"wspdf-{style}-{len(names)}")
            data = b64encode(subsetting.by_text(typefaces.face(key), "".join(chars))).decode()
            css.append(
                f"@font-face{{font-family:{names[-1]};font-weight:{weight};"
                f"src:url(data:font/ttf;base64,{data})}}\n"
            )
        stacks.append(f"--{style}:{','.join(names)},system-ui,sans-serif")
    return "".join(css) + f":root{{{';'.join(stacks)}}}\n"


def _by_face(lettering: Lettering, family: str, bold: bool) -> dict[FaceId, set[str]]:
    """The chosen family comes first, since the first face sets the height of a line."""
    used: dict[FaceId, set[str]] = {typefaces.first_choice(family, bold).key: set()}
    for lang, shown in lettering.items():
        for grapheme in sorted(shown):
            try:
                face = typefaces.face_for(grapheme, Font(family, lang, bold))
            except WspdfError:
                continue  # such as an emoji, which the browser draws from the device's own fonts
            used.setdefault(face.key, set()).update(grapheme)
    return used
