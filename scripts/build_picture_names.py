"""Makes wordlists/pictures/names/, the CLDR name of each chosen picture in each language.

    python scripts/build_picture_names.py CLDR_ANNOTATIONS

CLDR_ANNOTATIONS is the `annotations` folder of npm's cldr-annotations-full. Only names are taken:
CLDR's keywords mislead, as "father" does for Santa Claus.
"""

import json
import sys
import unicodedata
from collections import Counter
from pathlib import Path

from wspdf.core import language
from wspdf.core.unicode import graphemes

CHOSEN = Path(__file__).with_name("chosen_pictures.txt")
NAMES = Path(__file__).resolve().parent.parent / "wordlists" / "pictures" / "names"
HEADING = """\
# Made by scripts/build_picture_names.py from the CLDR 49 annotations.
# (c) Unicode, Inc. See licences/unicode.txt.
"""


def chosen() -> list[str]:
    lines = CHOSEN.read_text("utf-8").splitlines()
    return [each for line in lines if not line.startswith("#") for each in graphemes(line)]


def names(folder: Path, lang: str) -> dict[str, str]:
    file = json.loads((folder / lang / "annotations.json").read_bytes())
    known = file["annotations"]["annotations"]
    found = {
        picture: unicodedata.normalize("NFC", " ".join(name.split()))
        for picture in chosen()
        for name in known.get(picture.replace("\ufe0f", ""), {}).get("tts", ())
    }
    # A name with a comma or a stroke is a description, and one for two pictures names neither.
    uses = Counter(found.values())
    return {p: name for p, name in found.items() if uses[name] == 1 and not set(name) & set(",/")}


def main(folder: Path) -> None:
    for lang in language.translated():
        lines = (f"{picture} {name}\n" for picture, name in names(folder, lang).items())
        (NAMES / f"{lang}.txt").write_text(HEADING + "".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
