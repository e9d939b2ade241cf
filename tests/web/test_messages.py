import pytest

from tests.web.support import POND, error_of, said
from wspdf.core.diagnostics import Fix, Mention, Note, Place
from wspdf.web import messages


def test_notes_name_their_lines_and_word(client):
    reply = client.preview({"text": "frog\nnewt\ntoad\nnewt\nheron"})
    found = {each["word"]: (each["beside"], each["lines"]) for each in reply["messages"]}
    assert found == {"newt": ("words", [4])}


def test_a_header_row_is_listed_as_skipped_and_needs_no_message(client):
    roster = b"Name,Words\nAna,2\nBen,\n"
    taken = client.post("/roster", {"fileName": "class.csv"}, roster).json
    text = "Word,Clue\nfrog,It hops\nnewt,It swims\nheron,It wades"
    reply = client.preview({"text": text, "options": {"names": taken["names"]}})
    assert [each["place"] for each in reply["skipped"]] == ["Line 1"]
    assert taken["messages"] + reply["messages"] == []


def test_skipped_lines_are_in_the_order_of_the_file(client):
    advice = "Read each word aloud before you write it.\nAsk an adult to check your work."
    reply = client.preview({"text": f"# Pond\n{POND}\n# How to practise\n{advice}"})
    assert [each["place"] for each in reply["skipped"]] == ["Line 8", "Line 9", "Line 10"]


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
    ("mention", "text", "value"),
    [
        (Fix("split", "lines"), "Each line holds: One word or phrase", "lines"),
        (Fix("merge", True), "Join the lists into one puzzle", True),
        (Mention("allow_unplaced"), "Leave out words that do not cross", True),
        (Fix("no_overlap", False), "No overlap: off", False),
        (Fix("style", "plain"), "Playful: off", False),
        (Fix("size", (17, 15)), "Grid size: 17x15", "17x15"),
        (Fix("directions", "R,D"), "Directions: Right, Down", "R,D"),
        (Fix("section", "Week 2"), "List: Week 2", "Week 2"),
        (Mention("key", "only"), "Answer keys: Keys only", None),
        (Mention("paper"), "Paper", None),
        (Mention("block"), "--block (in a terminal)", None),
        (Mention("font", "FILE"), "--font FILE (in a terminal)", None),
    ],
)
def test_an_option_is_named_by_its_control(mention, text, value):
    [message] = messages.of_notes([Note("Use {it}.", it=mention)])
    assert (said(message), message["parts"][1].get("value")) == (f"Use {text}.", value)


def test_a_users_text_is_never_taken_for_a_flag_or_a_place():
    [message] = messages.of_notes([Note("--count: --merge is odd.", "Your words, line 3.txt")])
    assert (said(message), message["lines"]) == ("--count: --merge is odd.", [])


def test_every_line_of_a_place_is_marked():
    where = Place("Your words, lines 2, 5-7", "Your words", (2, 5, 6, 7))
    [message] = messages.of_notes([Note("Not used.", where)])
    assert (message["place"], message["lines"]) == ("lines 2, 5-7", [2, 5, 6, 7])


def test_a_roster_that_cannot_be_read_is_explained_beside_the_names(client):
    error = error_of(client.post("/roster", {"fileName": "class.pdf"}, b"%PDF-1.7").json)
    assert (error["beside"], error["place"]) == ("names", "class.pdf")


def test_a_file_that_is_no_list_is_explained(client):
    error = error_of(client.preview({"fileName": "scan.pdf"}, b"%PDF-1.7"))
    assert (error["beside"], error["place"]) == ("words", "scan.pdf")
    assert said(error).startswith("This is a PDF")
