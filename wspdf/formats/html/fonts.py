"""The parts of the fonts that a page uses, as CSS."""

from collections.abc import Iterable

from wspdf.core.alphabet import graphemes
from wspdf.core.diagnostics import WspdfError
from wspdf.formats import subsetting
from wspdf.layout.text import typefaces
from wspdf.layout.text.typefaces import FaceId, Font


class Lettering:
    """Collects the text that is shown in each font."""

    def __init__(self) -> None:
        self._texts: dict[Font, set[str]] = {}
        self._titles: dict[str, str] = {}
        """All the text of a title face, by its family."""

    def add(self, font: Font, texts: Iterable[str]) -> None:
        self._texts.setdefault(font, set()).update(texts)

    def add_playful(self, title: str, font: Font) -> bool:
        """Whether the playful face can show the title."""
        family = typefaces.playful(title, font).family
        if family != font.family:
            self._titles[family] = self._titles.get(family, "") + title
        return family != font.family

    def number(self, family: str) -> int:
        return self._families().index(family)

    def rules(self) -> str:
        """``data-font="N"`` sets ``--regular`` and ``--bold``, each a list of families.

        A face that several lists hold is embedded once.
        """
        used: dict[tuple[FaceId, int], set[str]] = {}
        css = []
        for number, family in enumerate(self._families()):
            stacks = []
            for style, weight in (("regular", 400), ("bold", 700)):
                names = []
                for face, chars in self._by_face(family, style == "bold").items():
                    used.setdefault((face, weight), set()).update(chars)
                    names.append(f"wspdf-{list(used).index((face, weight))}")
                stacks.append(f"--{style}:{','.join(names)},system-ui,sans-serif")
            css.append(f'[data-font="{number}"]{{{";".join(stacks)}}}\n')
        for number, ((face, weight), chars) in enumerate(used.items()):
            text = "".join(sorted(chars))
            css.append(subsetting.font_face(typefaces.face(face), text, f"wspdf-{number}", weight))
        for family, text in self._titles.items():
            playful = typefaces.first_choice(family, True)
            css.append(subsetting.font_face(playful, text, "wspdf-title", 700))
        return "".join(css)

    def _families(self) -> list[str]:
        return list(dict.fromkeys(font.family for font in self._texts))

    def _by_face(self, family: str, bold: bool) -> dict[FaceId, set[str]]:
        """The chosen family is first, since it sets the height of a line.

        The face of the emoji is last, since it has digits and a space of its own.
        """
        used: dict[FaceId, set[str]] = {typefaces.first_choice(family, bold).key: set()}
        for font in (each for each in self._texts if each.family == family):
            for grapheme in sorted({g for text in self._texts[font] for g in graphemes(text)}):
                try:
                    face = typefaces.face_for(grapheme, font._replace(bold=bold))
                except WspdfError:
                    continue  # the browser draws it from the device's own fonts
                used.setdefault(face.key, set()).update(grapheme)
        return dict(sorted(used.items(), key=lambda each: typefaces.face(each[0]).is_pictures))
