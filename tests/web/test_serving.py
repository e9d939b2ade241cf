"""The real server, in a process of its own."""

import json
import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import pytest

from tests.web.support import CLUED, POND, Client, Served
from wspdf.web import server

SLOW = {"kind": "crossword", "theme": "animals", "options": {"count": "200"}, "ticket": "slow"}


def send(served, path, order=None):
    connection = HTTPConnection(urlsplit(served.url).netloc, timeout=120)
    if order is None:
        connection.request("GET", path)
    else:
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        connection.request("POST", path, urlencode({"order": json.dumps(order)}), form)
    return connection


def ask(served, path, order=None):
    connection = send(served, path, order)
    try:
        return connection.getresponse().read()
    finally:
        connection.close()


def wait_until_slow_work(served, running):
    for _ in range(5_000):
        if bool(json.loads(ask(served, "/progress/slow"))) == running:
            return
        time.sleep(0.02)
    pytest.fail("the work never started" if running else "the work never ended")


def test_requests_together_give_the_bytes_that_they_give_alone(served):
    texts = [POND, "שלום\nכלב\nחתול", "γάτα\nσκύλος\nψάρι", "قطة\nكلب\nسمكة", "कमल\nपानी\nकिताब"]
    orders = [
        {"text": text, "options": {"seed": "7", "count": "4", "font": font}}
        for text in texts
        for font in ("andika", "noto")
    ]
    orders += [{"kind": "crossword", "text": CLUED, "options": {"seed": "7"}}, orders[0]]
    with ThreadPoolExecutor(len(orders)) as pool:
        together = list(pool.map(lambda order: ask(served, "/download/pdf", order), orders))
    assert all(data.startswith(b"%PDF") for data in together)
    assert together == [Client().post("/download/pdf", order).data for order in orders]


def test_slow_work_holds_up_nothing_and_ends_with_its_connection(served):
    slow = send(served, "/preview", SLOW)
    wait_until_slow_work(served, running=True)
    assert json.loads(ask(served, "/preview", {"text": POND}))["complete"]
    assert json.loads(ask(served, "/progress/slow"))["done"] < 200
    slow.close()
    wait_until_slow_work(served, running=False)
    assert not json.loads(ask(served, "/preview", SLOW | {"opening": True}))["complete"]


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_ctrl_c_ends_cleanly_in_the_middle_of_work():
    with Served() as own:
        slow = send(own, "/preview", SLOW)
        wait_until_slow_work(own, running=True)
        own.process.send_signal(signal.SIGINT)
        rest = own.process.stderr.read()
        slow.close()
        assert own.process.wait() == 0
        assert rest == "Keep this window open. Ctrl-C stops it.\nStopped.\n"


def test_a_busy_port_is_passed_over_or_explained(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with server.listen([port, 0]) as listener:
            host, other = listener.getsockname()
        result = cli("serve", "--port", port, "--no-open")
    assert host == "127.0.0.1"
    assert other != port
    assert result.status == 1
    assert result.err.startswith(f"error: Port {port} is in use. Choose another with --port")


def test_a_wrong_port_is_wrong_usage(cli):
    assert cli("serve", "--port", "70000").status == 2
