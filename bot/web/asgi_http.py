"""Reading requests and writing answers, for the routes that are served outside Flask."""

from collections.abc import Mapping

from msgspec.json import encode

from bot.runtime.asgi import Scope
from bot.runtime.wsgi import Answer
from bot.table.tokens import Token
from bot.web import access
from bot.web.errors import ApiError
from bot.web.http import HEADERS


def _encoded(headers: Mapping[str, str]) -> list[tuple[bytes, bytes]]:
    return [(name.lower().encode(), value.encode()) for name, value in headers.items()]


EVENT_HEADERS = _encoded(HEADERS | {"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"})
_JSON_HEADERS = _encoded(HEADERS | {"Content-Type": "application/json"})


def token_of(scope: Scope) -> Token:
    return access.bearer(_header(scope, b"authorization"))


def browser_locale(scope: Scope) -> str | None:
    return access.preferred_locale(_header(scope, b"accept-language"))


def _header(scope: Scope, name: bytes) -> str:
    return bytes(dict(scope["headers"]).get(name, b"")).decode("latin-1")


def whole(body: bytes, headers: list[tuple[bytes, bytes]] = _JSON_HEADERS, status: int = 200) -> Answer:
    return Answer(status, [*headers, (b"content-length", b"%d" % len(body))], body)


def refusal(error: ApiError, scope: Scope) -> Answer:
    return whole(encode(error.body(browser_locale(scope))), _JSON_HEADERS + _encoded(error.headers), error.status)
