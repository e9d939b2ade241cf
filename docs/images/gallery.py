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

    week = wspdf.pack(
        theme="farm",
        pick=8,
        style="playful",
        case="lower",
        names=["Pupil A"],
        **usual | {"seed": 5},
    )
    [packet] = wspdf.save(week, folder / "packet.pdf", key="none")
    strip("packet.png", [picture(packet, page, 420) for page in range(len(week))])

    hebrew = "שלום, כלב, חתול, ספר, ילדים, מחשב, שולחן, תפוח, גשם, מורה"
    young = {"pictures": True, "style": "playful", **usual}
    [bingo] = wspdf.pack(theme="fruit", pick=8, sheets="bingo", **young)
    puzzles = [
        WordSearchPuzzle(theme="pets", pick=6, level="easy", case="lower", **young),
        WordSearchPuzzle(theme="ocean", pick=12, shape="fish", example=True, **usual),
        CrosswordPuzzle(theme="vehicles", pick=8, **young),
        WordSearchPuzzle(theme="garden", pick=14, large_print=True, **usual),
        bingo,
        WordSearchPuzzle(hebrew, title="מילים", level="easy", **usual),
    ]
    sheets = [each.save(folder / f"{n}.pdf")[0] for n, each in enumerate(puzzles)]
    class_set = WordSearchPuzzle.batch(file=animals, names=EXAMPLES / "class.csv", **usual)
    [keys] = wspdf.save(class_set, folder / "keys.pdf", key="only", keys_per_page=4)
    [book] = wspdf.make_book(EXAMPLES / "book/book.toml", folder / "book.pdf")
    last = len(pypdfium2.PdfDocument(book)) - 12
    strip(
        "gallery.png",
        [picture(path, 0, 420) for path in sheets[:5]],
        [
            picture(sheets[5], 0, 420),
            picture(keys, 0, 420),
            *(picture(book, page, 420) for page in (0, 2, last)),
        ],
    )


if __name__ == "__main__":
    warnings.simplefilter("ignore", UserWarning)
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
