"""Listening on this computer alone."""

import errno
import logging
import socket
import threading
from collections.abc import Callable, Sequence

import waitress

from wspdf.core.diagnostics import WspdfError
from wspdf.web import app, limits

_HOST = "127.0.0.1"
_THREADS = 8


def listen(ports: Sequence[int]) -> socket.socket:
    """A socket on the first of these ports that is free. Port 0 is any free one."""
    why = ""
    for port in ports:
        try:
            return socket.create_server((_HOST, port))
        except OSError as error:
            busy = error.errno == errno.EADDRINUSE
            why = "in use" if busy else "not open to this user"
    which = f"Port {ports[0]} is" if len(ports) == 1 else f"Ports {ports[0]} to {ports[-1]} are"
    raise WspdfError(f"{which} {why}.", "Choose another with --port, or any with --port 0.")


def address(listener: socket.socket) -> str:
    return f"http://{_HOST}:{listener.getsockname()[1]}/"


def start(listener: socket.socket, complain: Callable[[str], None]) -> threading.Thread:
    """Serve in threads that end with the program, so that Ctrl-C waits for no puzzle."""
    logging.getLogger("waitress").setLevel(logging.ERROR)
    server = waitress.create_server(
        app.create(listener.getsockname()[1], complain),
        sockets=[listener],
        threads=_THREADS,
        ident="wspdf",
        # Past the application's own limit, whose message is the clearer.
        max_request_body_size=10 * limits.REQUEST_BYTES,
        # Without it, a request cannot tell that its page has stopped waiting.
        channel_request_lookahead=1,
    )
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    return thread
