"""The handlers as the one file calls them: in Pyodide, from scripts/page/worker.js."""

import json
import time
import traceback
from collections.abc import Callable
from importlib import import_module
from typing import Any

from wspdf.core.progress import Watcher, watched
from wspdf.web import handlers, order
from wspdf.web.cache import Cache
from wspdf.web.progress import Abandoned

_QUIET_SECONDS = 0.03
_cache = Cache()


def warm_up() -> None:
    """Load the modules and fonts that any first preview needs."""
    handlers.show({"text": "warm\nstart"}, None, Cache())


def answer(
    route: str, sent: str, file: Any, report: Watcher, is_cancelled: Callable[[], Any] | None = None
) -> tuple[str, bytes | None]:
    """The reply as JSON, and its file. ``is_cancelled`` gives a JavaScript promise."""
    heard = time.monotonic()

    def watch(stage: str, done: int, total: int) -> None:
        nonlocal heard
        if time.monotonic() > heard + _QUIET_SECONDS:
            report(stage, done, total)
            if is_cancelled and import_module("pyodide.ffi").run_sync(is_cancelled()):
                raise Abandoned
            heard = time.monotonic()

    try:
        data = None if file is None else file.to_bytes()
        with watched(watch):
            reply = handlers.ROUTES[route](order.decoded(sent), data, _cache)
    except Exception as error:
        reply = handlers.failure(error)
        if reply.status == 500:
            traceback.print_exc()  # to the browser's console
    return json.dumps(reply.body), reply.file
