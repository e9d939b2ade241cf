import pytest

from tests.web.support import POND, error_of, said
from wspdf.core.diagnostics import Note
from wspdf.web import messages


def test_notes_name_their_lines_and_word(client):
    reply = client.preview({"text": "frog\nnewt\nfrogs\nnewt\nheron"})
    found = {each["word"]: (each["beside"], each["lines"]) for each in reply["messages"]}
    assert found == {"newt": ("words", [4]), "frog": ("words", [1])}


def test_an_error_about_a_word_keeps_the_notes_and_the_words(client):
    reply = client.preview({"text": "cat\nhippopotamus\ncat", "options": {"size": "5"}})
    error, note = reply["messages"]
    assert (error["error"], error["lines"], note["lines"]) == (True, [2], [3])
    assert {"text": "Grid size: 12", "field": "size", "value": "12"} in error["parts"]
    assert reply["groups"][0]["words"] == ["cat", "hippopotamus"]
    assert "sheet" not in reply


@pytest.mark.parametrize(
    ("options", "beside"),
    [
        ({"size": "big"}, "size"),
        ({"count": "0"}, "count"),
        ({"names": "Name,Level\nAna,easy\nBen,tricky"}, "names"),
        ({"names": "Ana", "count": "2"}, "count"),
    ],
)
def test_an_error_about_an_option_stands_beside_it(options, beside, client):
    error = error_of(client.preview({"text": POND, "options": options}))
    assert error["beside"] == beside
    assert "--" not in said(error)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("--split lines keeps it.", "Each line holds: One word or phrase keeps it."),
        ("--merge joins them.", "Join the lists into one puzzle joins them."),
        ("Use larger --paper or fewer.", "Use larger Paper or fewer."),
        ("--pick N draws N of them.", "Words in each puzzle: N draws N of them."),
        ("--block FILE adds your own.", "--block FILE (in a terminal) adds your own."),
        ("Name one with --font FILE.", "Name one with --font FILE (in a terminal)."),
        ("Use `wspdf render` to print it.", "Use wspdf render (in a terminal) to print it."),
        ('Not used: "--merge me".', 'Not used: "--merge me".'),
    ],
)
def test_flags_become_the_names_of_controls(written, shown):
    assert said(messages.of_notes([Note(written)])[0]) == shown


def test_ranges_of_lines_are_all_marked():
    [message] = messages.of_notes([Note("Not used.", "Your words, lines 2, 5-7")])
    assert (message["place"], message["lines"]) == ("lines 2, 5-7", [2, 5, 6, 7])


def test_a_file_that_is_no_list_is_explained(client):
    error = error_of(client.preview({"fileName": "scan.pdf"}, b"%PDF-1.7"))
    assert (error["beside"], error["place"]) == ("words", "scan.pdf")
    assert said(error).startswith("This is a PDF")
