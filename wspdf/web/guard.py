"""Keeping other web sites out, and the page to itself."""

from flask import Request

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def is_foreign(request: Request, port: int) -> bool:
    """A foreign Host is a site whose name was pointed at this computer."""
    names = ("127.0.0.1", "localhost")
    hosts = [f"{name}:{port}" for name in names] + [name for name in names if port == 80]
    host = request.headers.get("Host", "").lower()
    own = f"http://{host}"
    if host not in hosts or request.headers.get("Origin", own) != own:
        return True
    # Another site may link to the page, and nothing more.
    linked = request.method == "GET" and request.path == "/"
    site = request.headers.get("Sec-Fetch-Site", "none")
    return not linked and site not in ("none", "same-origin")
