"""Enough of the WebDriver protocol to use Firefox and WebKit as Debian builds them."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

from tests.conftest import missing

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"


def _found(*names):
    return next(filter(None, map(shutil.which, names)), None) or missing(f"there is no {names[0]}")


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def _firefox(port):
    binary = str(Path(_found("firefox-esr", "firefox")).resolve())
    command = [_found("geckodriver"), f"--port={port}", f"--websocket-port={_free_port()}"]
    return command, {"moz:firefoxOptions": {"binary": binary, "args": ["-headless"]}}


def _webkit(port):
    driver = _found("WebKitWebDriver")
    binary = _found(*map(str, Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")), "MiniBrowser")
    wanted = {"webkitgtk:browserOptions": {"binary": binary, "args": ["--automation"]}}
    return [_found("xvfb-run"), "-a", driver, f"--port={port}"], wanted


BROWSERS = {"firefox": _firefox, "webkit": _webkit}


@contextmanager
def started(name, home):
    port = _free_port()
    command, wanted = BROWSERS[name](port)
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    own = os.environ | {"HOME": str(home), "TMPDIR": str(home)}
    with subprocess.Popen(command, env=own, start_new_session=True, **quiet) as process:
        try:
            yield Browser(port, wanted)
        finally:
            os.killpg(process.pid, signal.SIGTERM)


class Browser:
    def __init__(self, port, wanted):
        self.port, self.session = port, ""
        for _ in range(600):
            with (
                suppress(ConnectionError),
                socket.create_connection(("127.0.0.1", port)),
            ):
                break
            time.sleep(0.1)
        made = self.post("/session", capabilities={"alwaysMatch": wanted})
        self.session = f"/session/{made['sessionId']}"
        self.post("/timeouts", implicit=90_000, script=90_000)
        self.post("/window/rect", width=1200, height=900)

    def post(self, path, **body):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            headers = {"Content-Type": "application/json"}
            connection.request("POST", self.session + path, json.dumps(body), headers)
            reply = connection.getresponse()
            value = json.load(reply)["value"]
        finally:
            connection.close()
        assert reply.status == 200, value
        return value

    def open(self, file):
        self.post("/url", url=file.as_uri())

    def find(self, selector):
        """Waits until there is one."""
        return self.post("/element", using="css selector", value=selector)

    def click(self, selector):
        self.post(f"/element/{self.find(selector)[ELEMENT]}/click")

    def type(self, selector, text):
        self.post(f"/element/{self.find(selector)[ELEMENT]}/value", text=text)

    def keys(self, text):
        steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.post("/actions", actions=[{"type": "key", "id": "keys", "actions": steps}])

    def drag(self, first, last):
        start, end = (
            {"type": "pointerMove", "origin": self.find(each), "x": 0, "y": 0, "duration": 30}
            for each in (first, last)
        )
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        pointer = {"type": "pointer", "id": "mouse", "actions": [start, down, end, up]}
        self.post("/actions", actions=[pointer])

    def run(self, script):
        """The script's value, or that of the promise which it returns."""
        return self.post("/execute/sync", script=script, args=[])

    def text(self, selector):
        self.find(selector)
        return self.run(f"return document.querySelector({json.dumps(selector)}).textContent")
