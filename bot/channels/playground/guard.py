"""Keeping other websites out. There is no login, so the browser's word on who is asking is all there is."""

import re

from flask import Response, abort, request

# A page whose own name was pointed at this machine still sends that name.
_LOOPBACK = re.compile(r"(?:127\.0\.0\.1|localhost|\[::1\])(?::[0-9]{1,5})?", re.IGNORECASE)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)


def admit() -> None:
    host = request.headers.get("Host", "")
    if not _LOOPBACK.fullmatch(host):
        abort(403, "The playground answers only to 127.0.0.1 and localhost.")
    foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    is_a_page = request.path in ("/", "/home") or request.path.startswith(("/t/", "/c/"))
    followed_a_link = is_a_page and request.headers.get("Sec-Fetch-Mode") == "navigate"
    if request.headers.get("Origin", f"http://{host}") != f"http://{host}" or (foreign and not followed_a_link):
        abort(403, "The playground answers only its own page.")
    if request.method == "POST" and request.mimetype != "application/json":
        abort(400, "Send application/json.")


def harden(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", _POLICY)  # the live table has its own
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers.setdefault("Cache-Control", "no-store")
    return response
