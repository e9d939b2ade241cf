"""The addresses that the server answers."""

import io
import json
import mimetypes
from collections.abc import Callable
from functools import cache, partial

from flask import Flask, Response, abort, jsonify, request, send_file
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from wspdf.core import files
from wspdf.core.diagnostics import WspdfError
from wspdf.core.progress import watched
from wspdf.web import guard, handlers, limits, order, page, progress
from wspdf.web.cache import Cache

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
    @cache
    def front() -> str:
        return page.render()

    @app.get("/fonts/<weight>")
    def font(weight: str) -> Response:
        return send_file(files.bundled("fonts") / (_FONTS.get(weight) or abort(404)), "font/ttf")


def _add_work(app: Flask) -> None:
    kept, tracker = Cache(), progress.Tracker()

    def work(handler: handlers.Handler) -> Response:
        body, file = order.decoded(request.form.get("order", "")), request.files.get("file")
        data = None if file is None else file.read()
        abandoned = request.environ.get("waitress.client_disconnected", lambda: False)
        with tracker.watcher(order.member(body, "ticket", ""), abandoned) as watch, watched(watch):
            return _response(handler(body, data, kept))

    for route, handler in handlers.ROUTES.items():
        app.add_url_rule(f"/{route}", route, partial(work, handler), methods=["POST"])

    @app.get("/progress/<ticket>")
    def how_far(ticket: str) -> Response:
        return jsonify(tracker.report(ticket))


def _response(reply: handlers.Reply) -> Response:
    if reply.file is None:
        response = jsonify(reply.body)
    else:
        response = send_file(io.BytesIO(reply.file), reply.body["type"], True, reply.body["name"])
        response.headers["Wspdf-Download"] = json.dumps(reply.body)
    response.status_code = reply.status
    return response


def _failure(error: Exception, complain: Callable[[str], None]) -> Response:
    match error:
        case RequestEntityTooLarge():
            most = f"{limits.FILE_BYTES // 1_000_000} MB or {limits.TEXT_CHARS:,} characters"
            hint = "Keep only the part that you need."
            told = WspdfError(f"The list is over the limit of {most}.", hint)
            reply = handlers.failure(told)._replace(status=413)
        case HTTPException():
            told = WspdfError(f"{error.name}.", "Reload the page.")
            reply = handlers.failure(told)._replace(status=error.code or 400)
        case _:
            reply = handlers.failure(error)
            if reply.status == 500:
                complain(f"error: {request.path} failed: {error!r}. Please report this fault.")
    return _response(reply)
