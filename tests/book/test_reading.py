import tomllib
from pathlib import Path

import pytest

from tests.book.support import ROOT, chapter, puzzles, words
from wspdf.book import outline, reading, schema
from wspdf.core.diagnostics import OptionError
from wspdf.layout.book.text import Paragraph

FIXTURE = ROOT / "tests/fixtures/book-v1.toml"
TOP = 'title = "Book"\n'
BOOK = TOP + '[[chapter]]\ntheme = "ocean"\n'


def test_a_version_1_file_with_every_key_opens(cli):
    top = tomllib.loads(FIXTURE.read_text("utf-8"))
    used = {key.replace("-", "_") for table in (top, *top["chapter"]) for key in table}
    newer = {"columns", "no_articles", "islands", "sheet_lang", "pictures", "style", "type_size"}
    assert used == {*schema.AT_TOP, *schema.IN_CHAPTER, "chapter"} - newer
    assert cli("book", FIXTURE, "-o", "book.pdf", "-o", "book.json").status == 0
    titles = [each["title"] for each in puzzles()]
    assert titles[:6] == [*["From a file"] * 2, *["From files"] * 2, "Week 2", "Week 10"]
    assert titles[6:] == [*["Ocean"] * 4, "From words"]
    assert cli("check", "book.json").status == 0


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        (BOOK + 'levle = "easy"', 4, 'Did you mean "level"?'),
        (BOOK + 'difficulty = "easy"', 4, 'Did you mean "level"?'),
        (BOOK + 'level = "esy"', 4, 'Did you mean "easy"?'),
        (BOOK + 'kind = "crosword"', 4, 'Did you mean "crossword"?'),
        (BOOK + 'count = "many"', 4, "count = 12"),
        (BOOK + 'shape = "hart"', 4, 'Did you mean "heart"?'),
        (BOOK + 'font = "andka"', 4, 'Did you mean "andika"?'),
        (BOOK + 'file = "animal.txt"', 4, 'Did you mean "animals.txt"?'),
        (BOOK + 'files = [\n"animals.txt",\n"gone.txt",\n]', 6, "no such file"),
        (BOOK + 'block = "gone.txt"', 4, "no such file"),
        (BOOK + 'folder = "animals.txt"', 4, "Name it with file"),
        (BOOK + 'file = "lists\\new.txt"', 4, "Write / between folders"),
        (BOOK + "pick = 400", 2, "Use pick = "),
        (BOOK + "min_length = 9\nmax-length = 3", 4, "min_length = 9 is more than max_length = 3"),
        (BOOK + "min_length = 3\nmin-length = 4", 5, "given twice"),
        (BOOK + 'paper = "a4"', 4, "Move it above the first [[chapter]]"),
        (BOOK + "islands = true", 4, "does not apply to a word search"),
        (BOOK + 'names = "class.csv"', 4, "does not apply to a book"),
        (BOOK + 'introduction = "\\ue000\\U0010fffd"', 4, "No font here"),
        (BOOK + "words = [1.5]", 4, "is not a word"),
        ("islands = true\n" + BOOK, 1, "the book has none"),
        ("per_page = 2\n" + BOOK, 1, "keys_per_page"),
        ('key = "after"\n' + BOOK, 1, "at the back"),
        ('theme = "ocean"\n' + BOOK, 1, "belongs to a chapter"),
        ("version = 2\nnovelty = true\n" + BOOK, 1, "Upgrade wspdf"),
        (
            f'paper = "4x6"\nsubtitle = "{"long " * 190}"\n{BOOK}pick = 5',
            2,
            "too long for its page",
        ),
        (TOP + '[[chapter]]\ntheme = "ocaen"', 3, 'Did you mean "ocean"?'),
        (TOP + "[[chapter]]\ncount = 2", 2, "has no words"),
        (TOP + "[[chapters]]", 2, "Did you mean [[chapter]]?"),
        (TOP + "[chapter]", 2, "double brackets"),
        (TOP + 'chapter = [\n{theme = "ocean"},\n{thme = "farm"},\n]', 4, '"theme"?'),
        (TOP + "paper = 6x9", 2, 'Write paper = "6x9".'),
        (TOP + "large_print = Yes", 2, "Write large_print = true."),
        (TOP + "large print = true", 2, "Write large_print"),
        (TOP + "paper: a4", 2, 'Write paper = "a4".'),
        (TOP + "author = “Us”", 2, "straight quotes"),
        (TOP + "seed\u00a0= 1", 2, "U+00A0"),
        (TOP + 'title = "Again"', 2, "Give each key once"),
        (TOP + 'author = "Us\nseed = 1', 2, "Close the quotes"),
        (TOP + "author = 'Us\nseed = 1\n", 2, "Close the quotes"),
        (TOP + 'copyright = """Us\nseed = 1\n', 2, "Close the quotes"),
        (BOOK + 'file = "C:\\Users\\a.txt"', 4, "Write / between folders"),
        (BOOK + 'words = ["a" "b"]', 4, "commas"),
    ],
    ids=lambda value: repr(value)[-24:],
)
def test_a_slip_gets_its_line_and_a_cure(book, text, line, advice):
    Path("animals.txt").write_text("cat\ndog\n")
    status, _, err = book(text)
    assert status == 1
    assert err.startswith(f"error: book.toml, line {line}: ")
    assert advice in err
    assert not Path("book.pdf").exists()


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("a = " + "[" * 100_000, "20 levels"),
        ("a = " + "{a=" * 100_000, "20 levels"),
        ("a." * 100_000 + "a = 1", "20 levels"),
        ("a = [" + "1," * 60_000 + "]", "100,000 keys"),
        ("seed = " + "9" * 5_000, "1,000 characters"),
        ("#" * 1_000_001, "1 MB"),
        (TOP + "[[chapter]]\n" * 501, "limit of 500"),
        (f'introduction = "{"a " * 25_001}"', "50,000 characters"),
        (TOP + chapter(count=10_000) + chapter("More"), "limit of 10,000"),
    ],
    ids=lambda value: value[:12],
)
def test_past_a_limit_it_is_named(book, text, limit):
    status, _, err = book(text)
    assert status == 1
    assert limit in err


def test_lines_are_not_misled_by_text_that_looks_like_toml():
    text = 'a = """\n[[chapter]]\nb = 1""" # [c]\n[[chapter]]\n"d" = \'[\'\n[[chapter]]\n'
    lines = outline.lines_of(text + "[chapter.words]\ncat = 'A pet'\n", "")
    assert lines == {
        ("a",): 1,
        ("chapter",): 4,
        ("chapter", 0): 4,
        ("chapter", 0, "d"): 5,
        ("chapter", 1): 6,
        ("chapter", 1, "words"): 7,
        ("chapter", 1, "words", "cat"): 8,
    }


@pytest.fixture
def read(tmp_path):
    def call(text, encoding="utf-8", **given):
        (tmp_path / "book.toml").write_bytes(text.encode(encoding))
        return reading.read(tmp_path / "book.toml", given)

    return call


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(read, encoding):
    plan = read(BOOK.replace("Book", "Café").replace("\n", "\r\n"), encoding)
    assert plan.front.title == "Café"
    assert bool(plan.notes) == (encoding == "cp1252")


def test_a_chapter_overrides_the_top_and_flags_override_both(read):
    top = TOP + 'directions = "R"\nsize = 12\nkeys_per_page = 6\nseed = 3\n'
    text = top + chapter() + chapter(level="hard", scale=3, seed=4) + chapter(kind="crossword")
    plain, own, crossword = (each.options for each in read(text).chapters)
    assert (plain.directions, plain.size, plain.seed) == (("R",), (12, 12), 3)
    assert (own.directions, own.size, own.level, own.seed) == ((), None, "hard", 4)
    assert (crossword.size, crossword.keys_per_page) == (None, 6)
    overridden = read(text, seed="9", keys_per_page=2).chapters
    assert {(each.options.seed, each.options.keys_per_page) for each in overridden} == {(9, 2)}
    with pytest.raises(OptionError, match="cannot be given over"):
        read(text, level="easy")


def test_an_introduction_runs_on_and_a_copyright_notice_keeps_its_lines(read):
    text = '"""\nOne\ntwo\n\n# Head\n- Item\nmore\n"""\n'
    front = read(f"introduction = {text}copyright = {text}{BOOK}").front
    assert front.introduction == (
        Paragraph("One two"),
        Paragraph("Head", heading=True),
        Paragraph("Item more", "•"),
    )
    assert [each.close for each in front.copyright] == [False, True, False, True, True]


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ('"cat, ice cream"', {"cat": None, "ice cream": None}),
        ('["Paris, France", "cat: A pet"]', {"Paris, France": None, "cat": "A pet"}),
        ('[["cat", "A pet"], "dog"]', {"cat": "A pet", "dog": None}),
        ('{cat = "A pet", "ice cream" = "Cold"}', {"cat": "A pet", "ice cream": "Cold"}),
    ],
)
def test_words_may_be_text_a_list_or_a_table(book, value, expected):
    assert book(TOP + chapter(source=f"words = {value}"), "-o", "book.json").status == 0
    assert {each["text"]: each["clue"] for each in puzzles()[0]["entries"]} == expected


def test_paths_start_at_the_book_file_and_a_folder_names_what_it_skips(cli):
    Path("shelf/lists").mkdir(parents=True)
    Path("shelf/lists/pets.txt").write_text("cat\ndog\n")
    Path("shelf/lists/cover.jpg").write_bytes(b"")
    Path("shelf/mask.txt").write_text("######\n" * 5 + "###...\n")
    Path("shelf/b.toml").write_text(TOP + chapter(source='folder = "lists"', shape="mask.txt"))
    status, _, err = cli("book", "shelf/b.toml", "-o", "book.json")
    assert status == 0
    assert '"cover.jpg"' in err
    assert sorted(words(puzzles()[0])) == ["cat", "dog"]
    assert puzzles()[0]["grid"][-1][-1] is None
