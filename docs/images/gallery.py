"""Makes the README's pictures of pages. Run it from anywhere, with wspdf installed."""

import tempfile
import warnings
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import wspdf
from wspdf import CrosswordPuzzle, WordSearchPuzzle

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parent.parent / "examples"
GAP = 16


def picture(path: Path, page: int, height: int) -> Image.Image:
    sheet = pypdfium2.PdfDocument(path)[page]
    drawn = sheet.render(scale=3 * height / sheet.get_height(), grayscale=True).to_pil()
    return ImageOps.expand(drawn.reduce(3), 1, 150)


def strip(name: str, *rows: list[Image.Image]) -> None:
    width = max(sum(each.width + GAP for each in row) for row in rows) + GAP
    step = rows[0][0].height + GAP
    whole = Image.new("L", (width, step * len(rows) + GAP), 238)
    for number, row in enumerate(rows):
        x = (width - sum(each.width + GAP for each in row) + GAP) // 2
        for each in row:
            whole.paste(each, (x, GAP + number * step))
            x += each.width + GAP
    whole.quantize(16).save(HERE / name, optimize=True)


def main(folder: Path) -> None:
    animals, usual = EXAMPLES / "animals.txt", {"seed": 3, "paper": "letter"}
    [first] = WordSearchPuzzle.from_file(animals, **usual).save(folder / "first.pdf")
    strip("sheet-and-key.png", [picture(first, page, 760) for page in (0, 1)])

    hebrew = "שלום, כלב, חתול, ספר, ילדים, מחשב, שולחן, תפוח, גשם, מורה"
    puzzles = [
        WordSearchPuzzle(theme="ocean", pick=12, shape="fish", example=True, **usual),
        WordSearchPuzzle(
            theme="space", pick=10, list="clues", message="Reach for the stars", **usual
        ),
        CrosswordPuzzle.from_file(animals, **usual),
        WordSearchPuzzle(hebrew, title="מילים", level="easy", **usual),
    ]
    sheets = [each.save(folder / f"{n}.pdf")[0] for n, each in enumerate(puzzles)]
    class_set = WordSearchPuzzle.batch(file=animals, names=EXAMPLES / "class.csv", **usual)
    [keys] = wspdf.save(class_set, folder / "keys.pdf", key="only", keys_per_page=4)
    [book] = wspdf.make_book(EXAMPLES / "book/book.toml", folder / "book.pdf")
    last = len(pypdfium2.PdfDocument(book)) - 12
    strip(
        "gallery.png",
        [picture(path, 0, 480) for path in sheets],
        [picture(keys, 0, 480), *(picture(book, page, 480) for page in (0, 2, last))],
    )


if __name__ == "__main__":
    warnings.simplefilter("ignore", UserWarning)
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
