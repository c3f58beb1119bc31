"""What all the site's routes share: headers, errors, bodies and files."""

import gzip
import mimetypes
import re
from functools import cache
from hashlib import blake2b
from importlib.resources import files
from typing import Annotated, TypeVar

from flask import Blueprint, Response, abort, jsonify, request
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.support.i18n import DEFAULT_LOCALE, reading
from bot.web import access, no_start
from bot.web.errors import ApiError, database_away
from storage.database import Unavailable

_NO_SNIFFING = {"X-Content-Type-Options": "nosniff"}
# The page's policy governs these. A copy on each would be a sixth of the first load.
_NOT_DOCUMENTS = ("text/javascript", "text/css")
# Comments that have their lines to themselves, and indents. They would be an eighth of the first load.
_NOT_CODE = re.compile(rb"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)$|^ +", re.MULTILINE)
_IMPORT = re.compile(rb'^@import "(.+)";$', re.MULTILINE)
HEADERS = _NO_SNIFFING | {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self' https://telegram.org; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self' https://web.telegram.org"
    ),
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


B = TypeVar("B", bound=Body)
RequestId = Annotated[str, Field(pattern=r"^[!-~]{1,40}$")]


def new_blueprint(name: str) -> Blueprint:
    routes = Blueprint(name, __name__)

    @routes.errorhandler(ApiError)
    def refuse(error: ApiError) -> tuple[Response, int, dict[str, str]]:
        return jsonify(error.body(browser_locale())), error.status, error.headers

    @routes.errorhandler(Unavailable)
    def ask_to_retry(_: Unavailable) -> tuple[Response, int, dict[str, str]]:
        return refuse(database_away())

    @routes.after_request
    def add_security_headers(response: Response) -> Response:
        for name, value in (_NO_SNIFFING if response.mimetype in _NOT_DOCUMENTS else HEADERS).items():
            response.headers.setdefault(name, value)
        return response

    return routes


def browser_locale() -> str | None:
    return access.preferred_locale(request.headers.get("Accept-Language", ""))


def read_body(kind: type[B]) -> B:
    return parse_body(kind, request.get_data())


def parse_body(kind: type[B], body: bytes) -> B:
    try:
        return kind.model_validate_json(body)
    except ValidationError as error:
        fault = error.errors()[0]
        raise ApiError(400, f"{'.'.join(map(str, fault['loc'])) or 'The body'}: {fault['msg']}.") from None


@cache
def _files() -> dict[str, bytes]:
    return {each.name: each.read_bytes() for each in (files("bot.web") / "page").iterdir() if each.is_file()}


@cache
def _served(name: str, locale: str) -> tuple[bytes, bytes]:
    """Return one of the page's files, both plain and compressed."""
    with reading(locale):
        content = _files()[name].replace(b"<!-- no start -->", no_start.notice().encode())
    if name.endswith(".css"):
        content = _IMPORT.sub(lambda found: _files()[found[1].decode()], content)
    if name.endswith((".js", ".css")):
        content = _NOT_CODE.sub(lambda found: b"\n" * found[0].count(b"\n"), content)  # errors keep their line numbers
    return content, gzip.compress(content, mtime=0)


def page_file(name: str) -> Response:
    if name not in _files():
        abort(404)
    is_worded = name.endswith(".html")
    content, packed = _served(name, (is_worded and browser_locale()) or DEFAULT_LOCALE)
    compress = request.accept_encodings.quality("gzip") > 0
    kind = "text/javascript" if name.endswith(".js") else mimetypes.guess_type(name)[0]  # Windows has .js as plain text
    response = Response(packed if compress else content, mimetype=kind)
    response.headers.update({"Cache-Control": "no-cache", "Vary": "Accept-Encoding"})
    if is_worded:
        response.vary.add("Accept-Language")
    if compress:
        response.headers["Content-Encoding"] = "gzip"
    response.set_etag(blake2b(content, digest_size=8).hexdigest(), weak=True)
    response.make_conditional(request)
    return response
