from pathlib import Path

from tests.book.support import chapter

BOOK = 'title = "Book"\npaper = "4x6"\n' + chapter(count=2, pick=4)


def test_the_pdf_is_named_after_the_book_file_and_replaces_nothing(cli):
    Path("winter.toml").write_text(BOOK)
    assert cli("book", "winter.toml").err.endswith("on 10 pages with seed 1: winter.pdf\n")
    assert cli("book", "winter.toml").err.endswith("winter-2.pdf\n")
    assert Path("winter.pdf").read_bytes() == Path("winter-2.pdf").read_bytes()
    assert "The file exists" in cli("book", "winter.toml", "-o", "winter.pdf").err


def test_a_list_is_never_replaced(book):
    Path("lists").mkdir()
    Path("lists/pets.txt").write_text("cat\ndog\n")
    result = book('title = "Book"\n' + chapter(source='folder = "lists"'), "-o", "lists/pets.txt")
    assert "is an input" in result.err
    assert Path("lists/pets.txt").read_text() == "cat\ndog\n"


def test_workers_give_the_same_bytes(book):
    text = BOOK.replace("count = 2", "count = 12") + chapter("X", kind="crossword", count=5, pick=4)
    for jobs in (1, 2):
        assert book(text, "--jobs", jobs, "-o", f"{jobs}.pdf").status == 0
    assert Path("1.pdf").read_bytes() == Path("2.pdf").read_bytes()


def test_pictures_hold_the_pages_and_other_formats_the_puzzles(book):
    text = BOOK + chapter("Small", pick=4, case="lower")
    status, out, _ = book(text, "-o", "-", "-o", "p.svg", "-o", "p.png", "-o", "b.html")
    assert status == 0
    assert out.count("Answer key (") == 3
    assert len(list(Path().glob("p-*.svg"))) == len(list(Path().glob("p-*.png"))) >= 10
    assert "Small" in Path("b.html").read_text("utf-8")


def test_saved_puzzles_keep_each_chapters_look(book, cli):
    text = BOOK + chapter("Small", pick=4, case="lower")
    shown = book(text, "-o", "-", "-o", "book.json").out
    assert cli("render", "book.json", "-o", "-").out == shown


def test_a_wrong_flag_is_wrong_usage(book):
    flags = (("--paper", "a44"), ("--key", "after"), ("--booklet", "--print-ready"), ("--duplex",))
    assert [book(BOOK, *each).status for each in flags] == [2] * 4


def test_the_help_shows_a_book_file_that_works(cli, book):
    example = cli("book", "--help").out.split("This much is a book file:")[1].split("At the top")[0]
    Path("animals.txt").write_text("\n".join(f"{a}{b}x" for a in "bcd" for b in "aeio"))
    assert book(example, "-o", "book.json").status == 0
