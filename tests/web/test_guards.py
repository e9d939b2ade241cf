"""What the application refuses, and its limits."""

import re

import pytest

from tests.web.support import POND, PORT, error_of, said
from wspdf.core.options import SPECS
from wspdf.kinds import registry
from wspdf.pipeline import batch
from wspdf.web import limits
from wspdf.web.fields import fields


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": f"other.example:{PORT}"},
        {"Host": f"localhost.other.example:{PORT}"},
        {"Host": f"127.0.0.1:{PORT + 1}"},
        {"Origin": "http://other.example"},
        {"Origin": f"http://127.0.0.1:{PORT + 1}"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(headers, client):
    assert client.open("/", headers=headers).status_code == 403
    assert client.open("/static/main.js", headers=headers).status_code == 403
    assert client.post("/preview", {"text": POND}, headers=headers).status_code == 403


def test_another_site_may_only_link_to_the_page(client):
    headers = {"Sec-Fetch-Site": "cross-site"}
    assert client.open("/", headers=headers).status_code == 200
    assert client.post("/preview", {"text": POND}, headers=headers).status_code == 403


def test_the_page_answers_as_localhost_under_a_strict_policy(client):
    own = f"localhost:{PORT}"
    reply = client.open("/", headers={"Host": own, "Origin": f"http://{own}"})
    policy = reply.headers["Content-Security-Policy"]
    assert reply.status_code == 200
    assert policy.startswith("default-src 'none'")
    assert not re.search(r"unsafe|\*|http", policy)


def test_every_option_but_the_block_file_has_a_control_at_its_default(client):
    html = client.open("/").text
    shown = dict(re.findall(r'data-option="(\w+)"\s+data-default="(.*?)"', html))
    assert shown.keys() == SPECS.keys() - {"block"} | {"sheets"}
    for name, spec in SPECS.items():
        if spec.default:
            assert spec.parse(shown[name]) == spec.default
        if spec.choices:
            assert tuple(fields()[name].choices) == spec.choices


@pytest.mark.parametrize("name", ["shape", "font", "block", "theme"])
def test_no_option_can_name_a_file(name, client, tmp_path):
    file = tmp_path / "mask.txt"
    file.write_text("############\n" * 12)
    for value in (str(file), [str(file)]):
        order = {"theme": value} if name == "theme" else {"text": POND, "options": {name: value}}
        refusal = said(error_of(client.preview(order)))
        assert re.search("not built in|not understood|no theme", refusal)
        assert client.post("/download/pdf", order).status_code in (400, 422)


def test_names_and_an_uploads_name_are_never_opened(client, tmp_path, monkeypatch):
    file = tmp_path / "kept.txt"
    file.write_text("Zebedee\n")
    reply = client.preview({"fileName": str(file)}, POND.encode())
    assert (reply["listFile"], reply["tally"]) == ("kept.txt", "5 words")
    monkeypatch.chdir(tmp_path)
    reply = client.preview({"text": POND, "options": {"names": "kept.txt"}})
    assert "kept.txt" in reply["sheet"]["alt"]
    assert "Zebedee" not in str(reply)


@pytest.mark.parametrize("path", ["/fonts/..%2fREADME.md", "/static/../app.py", "/fonts/other"])
def test_only_the_pages_own_files_are_served(path, client):
    assert client.open(path).status_code == 404


@pytest.mark.parametrize(
    ("order", "size", "limit"),
    [
        ({"fileName": "a.txt"}, limits.FILE_BYTES + 1, "10 MB"),
        ({"fileName": "a.txt"}, limits.REQUEST_BYTES + 1, "10 MB"),
        ({"text": "a" * (limits.TEXT_CHARS + 1)}, 0, "100,000 characters"),
        ({"text": POND, "options": {"count": "201"}, "opening": True}, 0, "limit of 200"),
    ],
)
def test_limits_are_stated(order, size, limit, client):
    for path in ("/preview", "/download/pdf"):
        assert limit in said(error_of(client.post(path, order, b"a" * size or None).json))


@pytest.mark.parametrize(
    "order",
    [
        "",
        "[]",
        "[" * 5000,
        '{"kind": []}',
        '{"kind": "maze"}',
        '{"text": 3}',
        '{"text": "cat\\ud800"}',
        '{"text": "cat", "options": {"names": ["a"]}}',
        '{"text": "cat", "options": {"size": {"a": null}}}',
        '{"text": "cat", "options": {"shape": {}}}',
        '{"text": "cat", "sheet": "last"}',
        '{"text": "cat", "kind": "pack", "sheets": [{}]}',
        '{"text": "cat", "kind": "pack", "sheets": []}',
        '{"text": "cat", "options": {"sheets": "bingo"}}',
    ],
    ids=lambda order: order[:50],
)
def test_a_malformed_request_gets_a_message(order, client):
    reply = client.open("/preview", method="POST", data={"order": order})
    assert said(error_of(reply.json))
    assert not client.faults


def test_a_fault_is_reported_without_a_traceback(client, monkeypatch):
    monkeypatch.setattr(batch, "make", lambda *_, **__: 1 / 0)
    reply = client.post("/preview", {"text": POND})
    assert reply.status_code == 500
    assert "fault in wspdf" in said(error_of(reply.json))
    assert len(client.faults) == 1


def test_work_reports_its_progress_and_stops_when_nobody_waits(client, monkeypatch):
    kind = registry.get("wordsearch")
    reports, make = [], kind.build

    def watched(each):
        reports.append(client.open("/progress/t").json)
        return make(each)

    monkeypatch.setattr(kind, "build", watched)
    gone = {"waitress.client_disconnected": lambda: len(reports) > 1}
    order = {"text": POND, "options": {"count": "100"}, "ticket": "t"}
    assert client.post("/preview", order, environ_overrides=gone).status_code == 499
    assert reports[1] == {"stage": "Making", "done": 1, "total": 100}
    assert len(reports) < 10
    assert client.open("/progress/t").json == {}


def test_an_abandoned_crossword_is_dropped_in_the_middle_of_its_search(client, monkeypatch):
    kind = registry.get("crossword")
    started, finished, build = [], [], kind.build

    def watched(task):
        started.append(task)
        finished.append(build(task))

    monkeypatch.setattr(kind, "build", watched)
    gone = {"waitress.client_disconnected": lambda: bool(started)}
    order = {"kind": "crossword", "theme": "animals"}
    assert client.post("/preview", order, environ_overrides=gone).status_code == 499
    assert (len(started), finished) == (1, [])
