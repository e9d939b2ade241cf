import math
import pickle
import sys
from random import Random

import pytest
from PIL import Image, ImageDraw

from wspdf.core.diagnostics import WspdfError
from wspdf.kinds import wordsearch
from wspdf.kinds.wordsearch.outlines import OUTLINES
from wspdf.kinds.wordsearch.shapes import NAMES, load

STAR = [
    (150 + radius * math.sin(i * math.pi / 5), 150 - radius * math.cos(i * math.pi / 5))
    for i, radius in enumerate([135, 62] * 5)
]


def drawn(mask):
    return ["".join("#" if inside else "." for inside in row) for row in mask]


def inside(mask):
    return {(r, c) for r, row in enumerate(mask) for c, cell in enumerate(row) if cell}


def is_one_piece(cells):
    left, reached = set(cells), [min(cells)]
    for r, c in reached:
        near = {(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)} & left
        left -= near
        reached += near
    return not left


def star(mode, paper, **pen):
    image = Image.new(mode, (300, 300), paper)
    ImageDraw.Draw(image).polygon(STAR, **pen)
    return image


def framed(margin):
    image = star("L", 255, fill=0)
    ImageDraw.Draw(image).rectangle((margin, margin, 299 - margin, 299 - margin), outline=0)
    return image


def speckled():
    image = star("L", 230, outline=30, width=3)
    for x, y in ((4, 4), (290, 20), (20, 280), (150, 290)):
        ImageDraw.Draw(image).ellipse((x, y, x + 3, y + 3), fill=0)
    return image


def refusal(path):
    with pytest.raises(WspdfError) as caught:
        load(str(path))
    assert caught.value.place == str(path)
    assert caught.value.hint
    return caught.value.message


@pytest.mark.parametrize("name", NAMES)
def test_a_built_in_shape_is_one_piece_that_fills_its_grid(name):
    shape = load(name)
    for rows in range(shape.least_rows, shape.least_rows + 8):
        cols = round(rows * shape.aspect)
        mask = shape.mask(cols, rows)
        assert [len(row) for row in mask] == [cols] * rows
        assert 0.35 < len(inside(mask)) / (rows * cols) < 0.9
        assert is_one_piece(inside(mask))
        if "x" in OUTLINES[name].mirror:
            assert all(row == row[::-1] for row in mask)


def test_the_shapes_are_many_and_all_different():
    assert len({load(name).mask(21, 21) for name in NAMES}) == len(NAMES) >= 14


def test_a_diamond_keeps_its_proportions_and_is_centred():
    assert drawn(load(" Diamond ").mask(9, 5)) == [
        "....#....",
        "...###...",
        "..#####..",
        "...###...",
        "....#....",
    ]


def test_a_shape_can_be_sent_to_a_worker():
    heart = load("heart")
    assert {heart: "found"}[pickle.loads(pickle.dumps(heart))] == "found"


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(WspdfError, match='Did you mean "heart"'):
        load("haert")


@pytest.mark.parametrize(
    ("name", "image"),
    [
        ("transparent.png", star("RGBA", (0, 0, 0, 0), fill="white")),
        ("pale.jpg", star("RGB", "white", fill="yellow")),
        ("print.jpg", star("CMYK", (0, 0, 0, 0), fill=(0, 255, 255, 0))),
        ("line.png", star("L", 255, outline=0)),
        ("white-on-black.gif", star("L", 0, fill=255)),
        ("deep.png", star("I;16", 65535, fill=9000)),
        ("scan.jpg", speckled()),
        ("edged.png", framed(0)),
        ("framed.png", framed(4)),
    ],
)
def test_a_picture_gives_its_silhouette(tmp_path, name, image):
    image.save(tmp_path / name)
    found, wanted = (inside(load(s).mask(25, 24)) for s in (str(tmp_path / name), "star"))
    assert len(found & wanted) / len(found | wanted) > 0.88


def test_a_hole_in_a_solid_figure_stays(tmp_path):
    image = Image.new("L", (200, 200), 255)
    ImageDraw.Draw(image).ellipse((5, 5, 195, 195), outline=0, width=50)
    image.save(tmp_path / "ring.png")
    assert drawn(load(str(tmp_path / "ring.png")).mask(11, 11))[5] == "###.....###"


def test_a_photograph_is_turned_upright(tmp_path):
    image, exif = Image.new("L", (200, 100), 255), Image.Exif()
    ImageDraw.Draw(image).ellipse((0, 0, 199, 99), fill=0)
    exif[0x112] = 6
    image.save(tmp_path / "phone.jpg", exif=exif)
    assert load(str(tmp_path / "phone.jpg")).aspect == pytest.approx(0.5, abs=0.03)


@pytest.mark.parametrize(
    "image",
    [
        Image.new("RGB", (50, 50), "white"),
        Image.new("RGBA", (50, 50)),
        Image.new("L", (1, 1)),
        Image.frombytes("L", (300, 300), Random(1).randbytes(90_000)),
    ],
)
def test_a_picture_without_a_figure_is_refused(tmp_path, image):
    image.save(tmp_path / "none.png")
    assert "No figure" in refusal(tmp_path / "none.png")


def test_files_that_cannot_be_used_are_explained(tmp_path):
    path = tmp_path / "star.png"
    assert "no such file" in refusal(path)
    star("L", 255, fill=0).save(path)
    path.write_bytes(path.read_bytes()[:200])
    assert "damaged" in refusal(path)
    path.write_text("<svg/>")
    assert "not a picture" in refusal(path)
    Image.new("1", (6000, 6000)).save(path)
    assert "limit of 25,000,000 pixels" in refusal(path)


@pytest.mark.parametrize(
    "data",
    [
        b".#.\n###\n#.#\n",
        b"\r\n   *\r\n  ***\r\n  * *\r\n\r\n",
        b"010\n111\n101",
        "·█·\n███\n█·█".encode("utf-16"),
        "⬜❤️⬜\n❤️❤️❤️\n❤️⬜❤️".encode("utf-8-sig"),
    ],
)
def test_a_text_mask_is_kept_cell_for_cell_and_can_grow(tmp_path, data):
    (tmp_path / "mask.txt").write_bytes(data)
    shape = load(str(tmp_path / "mask.txt"))
    assert (shape.least_rows, shape.aspect) == (3, 1)
    assert drawn(shape.mask(3, 3)) == [".#.", "###", "#.#"]
    assert drawn(shape.mask(6, 6))[::2] == ["..##..", "######", "##..##"]


@pytest.mark.parametrize(
    ("text", "cause"), [("", "no cells"), ("...\n", "no cells"), ("#" * 101, "limit of 100")]
)
def test_a_bad_text_mask_is_explained(tmp_path, text, cause):
    (tmp_path / "mask.txt").write_text(text)
    assert cause in refusal(tmp_path / "mask.txt")


@pytest.mark.parametrize("name", NAMES)
def test_small_forms_are_single_pieces_that_lead_up_to_the_outline(name):
    shape = load(name)
    masks = [shape.mask(len(form[0]), len(form)) for form in shape.small_forms]
    assert masks == list(shape.small_forms) and all(is_one_piece(inside(m)) for m in masks)
    masks.append(shape.mask(round(shape.least_rows * shape.aspect), shape.least_rows))
    counts = [len(inside(mask)) for mask in masks]
    assert counts == sorted(set(counts)) and counts[0] < 110


def test_a_picture_without_pillow_is_explained(tmp_path, monkeypatch):
    star("L", 255, fill=0).save(tmp_path / "star.png")
    monkeypatch.delattr(wordsearch, "pictures", raising=False)
    monkeypatch.delitem(sys.modules, "wspdf.kinds.wordsearch.pictures", raising=False)
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert "pillow" in refusal(tmp_path / "star.png")
