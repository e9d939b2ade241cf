import io
import json
import re
import subprocess
import sys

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
