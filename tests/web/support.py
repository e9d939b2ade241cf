import io
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote

from tests.conftest import missing
from wspdf.web import app

PORT = 8642
POND = "frog\nnewt\nheron\ntadpole\nwater lily\n"
CLUED = (
    "heron: A tall bird\notter: It floats on its back\ntrout: A speckled fish\nreed: A tall grass\n"
)
WEEKS = {
    "Week 1": [["rain"], ["snail"], ["paint"]],
    "Week 2": [["boat"], ["road"], ["soap"]],
    "Week 3": [["night"], ["light"], ["high"]],
}


class Client:
    """Requests to an application in this process. No socket is opened."""

    def __init__(self):
        self.faults = []
        self.app = app.create(PORT, self.faults.append)

    def open(self, path, **more):
        client = self.app.test_client()
        return client.open(path, base_url=f"http://127.0.0.1:{PORT}", buffered=True, **more)

    def post(self, path, order, file=None, **more):
        data = {"order": json.dumps(order | {"options": {"seed": "7"} | order.get("options", {})})}
        if file is not None:
            data["file"] = (io.BytesIO(file), "list")
        return self.open(path, method="POST", data=data, **more)

    def preview(self, order, file=None):
        return self.post("/preview", order, file).json


def said(message):
    return "".join(part["text"] for part in message["parts"])


def error_of(reply):
    [error] = [message for message in reply["messages"] if message["error"]]
    return error


def by_command(line, folder):
    """Runs the command that the page shows, as in another country, and gives the file it wrote."""
    script = f'wspdf() {{ {shlex.quote(sys.executable)} -m wspdf "$@"; }}\n{line}\n'
    elsewhere = os.environ | {"LC_ALL": "", "LC_PAPER": "de_DE"}
    shell = shutil.which("sh") or missing("sh is not installed")
    subprocess.run([shell, "-c", script], cwd=folder, env=elsewhere, check=True)
    written = folder / shlex.split(line.split(" <<")[0])[-1]
    data = written.read_bytes()
    written.unlink()
    return data


def until(page, state="ready"):
    page.wait_for_selector(f"#stage[data-state={state}]")


def sheet(page):
    until(page)
    return unquote(page.get_attribute("#sheet-figure img", "src"))


def downloaded(page, selector="#download"):
    with page.expect_download() as waiting:
        page.click(selector)
    return waiting.value.suggested_filename, Path(waiting.value.path()).read_bytes()


def choose_file(page, name, data, chooser="#file"):
    page.set_input_files(chooser, {"name": name, "mimeType": "text/plain", "buffer": data})
    if chooser == "#file":
        page.get_by_text(name, exact=True).wait_for()


def drop(page, selector, name, text, times=1):
    script = """(target, [name, text, times]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text.repeat(times)], name));
        target.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }"""
    page.locator(selector).evaluate(script, [name, text, times])


class Served:
    """``wspdf serve`` on a free port, in a process of its own."""

    def __enter__(self):
        command = [sys.executable, "-m", "wspdf", "serve", "--port", "0", "--no-open"]
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
        self.url = re.search(r"http://\S+", self.process.stderr.readline())[0]
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        self.process.stderr.close()
