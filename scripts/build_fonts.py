"""Makes the picture face and the playful title face in fonts/, from pinned npm packages.

Needs npm, and ``pip install fonttools brotli``. Run it as ``python scripts/build_fonts.py``.
"""

import io
import subprocess
import tarfile
import tempfile
from pathlib import Path

from fontTools import merge, subset
from fontTools.ttLib import TTFont

FONTS = Path(__file__).parent.parent / "fonts"
_TITLE_PARTS = ("latin", "latin-ext", "vietnamese", "greek", "cyrillic", "cyrillic-ext")
_TITLE_FEATURES = ["ccmp", "locl", "kern", "mark", "mkmk"]
"""Without the alternates that vary each letter, which would make the file seven times as large."""


def _package(name: str, folder: str) -> dict[str, bytes]:
    command = ["npm", "pack", "--silent", f"@fontsource/{name}"]
    packed = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
    with tarfile.open(Path(folder, packed.stdout.strip())) as archive:
        opened = ((Path(each.name).name, archive.extractfile(each)) for each in archive)
        return {name: file.read() for name, file in opened if file}


def _truetype(woff2: bytes) -> TTFont:
    font = TTFont(io.BytesIO(woff2), recalcTimestamp=False)
    font.flavor = None
    return font


def pictures(folder: str) -> None:
    files = _package("noto-emoji@5.3.2", folder)
    _truetype(files["noto-emoji-emoji-400-normal.woff2"]).save(FONTS / "NotoEmoji-Regular.ttf")
    (FONTS / "OFL-NotoEmoji.txt").write_bytes(files["LICENSE"])


def titles(folder: str) -> None:
    """The package has a file for each script. They are joined, so that a word has one face."""
    files, paths = _package("playpen-sans@5.3.0", folder), []
    for part in _TITLE_PARTS:
        font = _truetype(files[f"playpen-sans-{part}-700-normal.woff2"])
        options = subset.Options(layout_features=_TITLE_FEATURES, name_IDs=["*"], hinting=False)
        options.drop_tables += ["STAT"]
        cutter = subset.Subsetter(options)
        cutter.populate(unicodes=font.getBestCmap())
        cutter.subset(font)
        paths.append(str(Path(folder, f"{part}.ttf")))
        font.save(paths[-1])
    joined = merge.Merger().merge(paths)
    joined["head"].created = joined["head"].modified = font["head"].modified
    joined.recalcTimestamp = False
    joined.save(FONTS / "PlaypenSans-Bold.ttf")
    (FONTS / "OFL-PlaypenSans.txt").write_bytes(files["LICENSE"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        pictures(scratch)
        titles(scratch)
