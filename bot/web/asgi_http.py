"""Reading requests and writing answers, for the routes that are served outside Flask."""

from msgspec.json import encode

from bot.runtime.asgi import Scope
from bot.runtime.wsgi import Answer, encoded
from bot.table.tokens import Token
from bot.web import access
from bot.web.errors import ApiError
from bot.web.http import HEADERS

EVENT_HEADERS = encoded((HEADERS | {"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}).items())
_JSON_HEADERS = encoded((HEADERS | {"Content-Type": "application/json"}).items())


def token_of(scope: Scope) -> Token:
    return access.bearer(_header(scope, b"authorization"))


def browser_locale(scope: Scope) -> str | None:
    return access.preferred_locale(_header(scope, b"accept-language"))


def _header(scope: Scope, name: bytes) -> str:
    return bytes(dict(scope["headers"]).get(name, b"")).decode("latin-1")


def whole(body: bytes, headers: list[tuple[bytes, bytes]] = _JSON_HEADERS, status: int = 200) -> Answer:
    return Answer(status, [*headers, (b"content-length", b"%d" % len(body))], body)


def refusal(error: ApiError, scope: Scope) -> Answer:
    headers = _JSON_HEADERS + encoded(error.headers.items())
    return whole(encode(error.body(browser_locale(scope))), headers, error.status)
