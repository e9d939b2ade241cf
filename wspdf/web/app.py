"""The addresses that the server answers."""

import io
import json
import mimetypes
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cache
from typing import Any

from flask import Flask, Response, abort, jsonify, render_template, request, send_file
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from wspdf.core import files
from wspdf.core.diagnostics import WspdfError
from wspdf.pipeline import kinds
from wspdf.pipeline.workers import Workers
from wspdf.web import guard, job, limits, messages, order, preview, wording
from wspdf.web.fields import fields
from wspdf.web.press import FORMATS, Press
from wspdf.web.progress import Abandoned, Tracker
from wspdf.words import themes

_FONTS = {"regular": "NotoSans-Regular.ttf", "bold": "NotoSans-Bold.ttf"}


def create(port: int, complain: Callable[[str], None]) -> Flask:
    """``complain`` is told of faults in wspdf itself."""
    # Windows may have these registered as plain text, which a browser then refuses.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Flask(__name__)
    app.config.update(
        MAX_CONTENT_LENGTH=limits.REQUEST_BYTES, MAX_FORM_MEMORY_SIZE=limits.ORDER_BYTES
    )

    @app.before_request
    def refuse_strangers() -> Response | None:
        if not guard.is_foreign(request, port):
            return None
        text = f"wspdf answers only its own page. Open http://127.0.0.1:{port}/\n"
        return Response(text, 403, mimetype="text/plain")

    @app.after_request
    def confine(response: Response) -> Response:
        response.headers.update(guard.HEADERS)
        return response

    _add_page(app)
    _add_work(app)
    app.register_error_handler(Exception, lambda error: _failure(error, complain))
    return app


def _add_page(app: Flask) -> None:
    @app.get("/")
    def page() -> str:
        return render_template(
            "page.html",
            fields=fields(),
            groups=wording.GROUPS,
            kinds=kinds.NAMES,
            themes=_themes(),
            limits=limits,
        )

    @app.get("/fonts/<weight>")
    def font(weight: str) -> Response:
        return send_file(files.bundled("fonts") / (_FONTS.get(weight) or abort(404)), "font/ttf")


@cache
def _themes() -> list[tuple[str, str]]:
    """The title and name of each."""
    return sorted((themes.read_theme(name).title or name, name) for name in themes.theme_names())


def _add_work(app: Flask) -> None:
    press, tracker = Press(), Tracker()

    def tracked(body: dict[str, Any]) -> AbstractContextManager[Workers]:
        abandoned = request.environ.get("waitress.client_disconnected", lambda: False)
        return tracker.workers(order.member(body, "ticket", ""), abandoned)

    @app.post("/preview")
    def show() -> Response:
        body, data = _sent()
        with tracked(body) as workers:
            return jsonify(preview.reply(body, data, press, workers))

    @app.post("/download/<format>")
    def download(format: str) -> Response:
        media_type = FORMATS.get(format) or abort(404)
        body, data = _sent()
        asked = order.parse(body, data)
        whole, _ = job.plan(asked, job.read(asked))
        with tracked(body) as workers:
            export = press.export(whole, format, workers)
        name = job.file_name(asked, whole, format)
        response = send_file(io.BytesIO(export.files[""]), media_type, True, name)
        # The notes on a PDF are those of its preview.
        notes = messages.of_notes(() if format == "pdf" else export.notes, whole.lists)
        response.headers["Wspdf-Download"] = json.dumps({"name": name, "messages": notes})
        return response

    @app.get("/progress/<ticket>")
    def progress(ticket: str) -> Response:
        return jsonify(tracker.report(ticket))


def _sent() -> tuple[dict[str, Any], bytes | None]:
    file = request.files.get("file")
    return order.decoded(request.form.get("order", "")), None if file is None else file.read()


def _failure(error: Exception, complain: Callable[[str], None]) -> tuple[Response, int]:
    match error:
        case WspdfError():
            told, status = error, 400 if isinstance(error, order.Malformed) else 422
        case RequestEntityTooLarge():
            most = f"{limits.FILE_BYTES // 1_000_000} MB or {limits.TEXT_CHARS:,} characters"
            hint = "Keep only the part that you need."
            told, status = WspdfError(f"The list is over the limit of {most}.", hint), 413
        case HTTPException():
            told, status = WspdfError(f"{error.name}.", "Reload the page."), error.code or 400
        case Abandoned():
            told, status = WspdfError("The request was given up."), 499
        case _:
            complain(f"error: {request.path} failed: {error!r}. Please report this fault.")
            hint = "This is a fault in wspdf. Try Shuffle, and please report it."
            told, status = WspdfError(f"The work failed ({type(error).__name__}).", hint), 500
    return jsonify(messages=[messages.of_error(told)]), status
