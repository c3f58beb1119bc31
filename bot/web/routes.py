"""The page's files, and every route of the API except the stream."""

import gzip
import mimetypes
from collections.abc import Callable
from functools import cache
from hashlib import blake2b
from importlib.resources import files
from typing import Annotated, TypeVar

from flask import Blueprint, Response, abort, jsonify, request
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.support.i18n import DEFAULT_LOCALE
from bot.table.tokens import Token
from bot.ui import view_parts
from bot.web import access
from bot.web.crew_page import CrewPages
from bot.web.errors import ApiError, database_away, too_many
from bot.web.limits import Limits
from bot.web.service import LiveTable
from storage.database import Unavailable

_NO_SNIFFING = {"X-Content-Type-Options": "nosniff"}
# The page's policy governs these. A copy on each would be a sixth of the first load.
_NOT_DOCUMENTS = ("text/javascript", "text/css")
HEADERS = _NO_SNIFFING | {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self' https://telegram.org; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self' https://web.telegram.org"
    ),
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class _Body(BaseModel):
    model_config = ConfigDict(strict=True)


class _Command(_Body):
    line: Annotated[str, Field(min_length=1)]
    stamp: str | None = None
    id: Annotated[str, Field(pattern=r"^[!-~]{1,40}$")] | None = None


class _Preview(_Body):
    cards: list[str]


class Seen(_Body):
    version: int
    visible: bool = True


class _Telegram(_Body):
    init_data: str


B = TypeVar("B", bound=_Body)


def blueprint(live: LiveTable, crews: CrewPages, limits: Limits, now: Callable[[], float]) -> Blueprint:
    routes = Blueprint("live", __name__)

    def token() -> Token:
        given = access.bearer(request.headers.get("Authorization", ""))
        if not limits.allows_request(given):
            raise too_many("requests")
        return given

    @routes.get("/api/view")
    def view() -> Response:
        return Response(
            live.view(token(), request.args.get("table", "").upper(), _browser_locale()), mimetype="application/json"
        )

    @routes.post("/api/command")
    def command() -> Response:
        given, body = token(), _body(_Command)
        if not limits.allows_command(given):
            raise too_many("commands")
        return Response(live.command(given, body.line, body.stamp, body.id), mimetype="application/json")

    @routes.post("/api/preview")
    def preview() -> Response:
        return jsonify(live.preview(token(), _body(_Preview).cards))

    @routes.post("/api/seen")
    def seen() -> Response:
        given, body = token(), _body(Seen)
        live.seen(given, body.version, visible=body.visible)
        return jsonify(now=now())

    @routes.post("/api/telegram")
    def telegram() -> Response:
        init_data = _body(_Telegram).init_data
        if not limits.allows_sign_in(init_data):
            raise too_many("requests")
        return jsonify(token=live.sign_in(init_data))

    @routes.get("/api/words")
    def words() -> Response:
        return jsonify(view_parts.words(live.look(token(), "", _browser_locale())[1]))

    @routes.get("/live/words.json")
    def words_for_anyone() -> Response:
        return jsonify(view_parts.words(_browser_locale() or DEFAULT_LOCALE))

    @routes.get("/api/crew")
    def crew() -> Response:
        given = request.headers.get("Authorization", "").partition(" ")[2].strip()
        if not limits.allows_crew_page(given):
            raise too_many("requests")
        return Response(crews.view(given, _browser_locale()), mimetype="application/json")

    @routes.get("/crew")
    def crew_page() -> Response:
        return _file("crew.html")

    @routes.get("/table")
    def page() -> Response:
        return _file("index.html")

    @routes.get("/live/<name>")
    def part(name: str) -> Response:
        return _file(name)

    @routes.errorhandler(ApiError)
    def refuse(error: ApiError) -> tuple[Response, int, dict[str, str]]:
        return jsonify(error.body(_browser_locale())), error.status, error.headers

    @routes.errorhandler(Unavailable)
    def ask_to_retry(_: Unavailable) -> tuple[Response, int, dict[str, str]]:
        return refuse(database_away())

    @routes.after_request
    def add_security_headers(response: Response) -> Response:
        for name, value in (_NO_SNIFFING if response.mimetype in _NOT_DOCUMENTS else HEADERS).items():
            response.headers.setdefault(name, value)
        return response

    return routes


def _browser_locale() -> str | None:
    return access.preferred_locale(request.headers.get("Accept-Language", ""))


def _body(kind: type[B]) -> B:
    try:
        return kind.model_validate_json(request.get_data())
    except ValidationError as error:
        fault = error.errors()[0]
        raise ApiError(400, f"{'.'.join(map(str, fault['loc'])) or 'The body'}: {fault['msg']}.") from None


@cache
def _files() -> dict[str, tuple[bytes, bytes]]:
    """Return each of the page's files by name, both plain and compressed."""
    found = {each.name: each.read_bytes() for each in (files("bot.web") / "page").iterdir() if each.is_file()}
    return {name: (content, gzip.compress(content, mtime=0)) for name, content in found.items()}


def _file(name: str) -> Response:
    content, packed = _files().get(name) or abort(404)
    compress = request.accept_encodings.quality("gzip") > 0
    kind = "text/javascript" if name.endswith(".js") else mimetypes.guess_type(name)[0]  # Windows has .js as plain text
    response = Response(packed if compress else content, mimetype=kind)
    response.headers.update({"Cache-Control": "no-cache", "Vary": "Accept-Encoding"})
    if compress:
        response.headers["Content-Encoding"] = "gzip"
    response.set_etag(blake2b(content, digest_size=8).hexdigest(), weak=True)
    response.make_conditional(request)
    return response
