"""The page's files, and every route of the API except the stream."""

from urllib.parse import urlencode

from flask import Blueprint, Response, jsonify, request
from pydantic import Field

from bot.support.i18n import DEFAULT_LOCALE
from bot.table.tokens import Token
from bot.ui import view_parts
from bot.web import access, mangled_links
from bot.web.crew_page import CrewPages
from bot.web.errors import too_many
from bot.web.http import HEADERS, Body, browser_locale, new_blueprint, page_file, read_body
from bot.web.limits import Limits
from bot.web.posts import Posts
from bot.web.service import LiveTable


class _Preview(Body):
    cards: list[str]


class _Telegram(Body):
    init_data: str
    room: int | None = Field(None, gt=0, lt=10**9)


def blueprint(live: LiveTable, posts: Posts, crews: CrewPages, limits: Limits) -> Blueprint:
    routes = new_blueprint("live")

    def token() -> Token:
        given = access.bearer(request.headers.get("Authorization", ""))
        if not limits.allows_request(given):
            raise too_many("requests")
        return given

    @routes.before_app_request
    def mend_link() -> Response | None:
        if request.method in ("GET", "HEAD") and (meant := mangled_links.mended(request.path, urlencode(request.args))):
            return Response(status=303, headers=HEADERS | {"Location": meant})
        return None

    @routes.get("/api/view")
    def view() -> Response:
        return Response(
            live.view(token(), request.args.get("table", "").upper(), browser_locale()), mimetype="application/json"
        )

    @routes.post("/api/command")
    @routes.post("/api/seen")
    def post() -> Response:
        work = posts.accept(request.path, access.bearer(request.headers.get("Authorization", "")), request.get_data())
        return Response(work() if callable(work) else work, mimetype="application/json")

    @routes.get("/api/qr")
    def invite_qr() -> Response:
        return jsonify(image=live.invite_qr(token(), request.host_url))

    @routes.post("/api/preview")
    def preview() -> Response:
        return jsonify(live.preview(token(), read_body(_Preview).cards))

    @routes.post("/api/telegram")
    def telegram() -> Response:
        body = read_body(_Telegram)
        if not limits.allows_sign_in(body.init_data):
            raise too_many("requests")
        return jsonify(token=live.sign_in(body.init_data, body.room))

    @routes.get("/api/words")
    def words() -> Response:
        return jsonify(view_parts.words(live.look(token(), "", browser_locale())[1]))

    @routes.get("/live/words.json")
    def words_for_anyone() -> Response:
        return jsonify(view_parts.words(browser_locale() or DEFAULT_LOCALE))

    @routes.get("/api/crew")
    def crew() -> Response:
        given = request.headers.get("Authorization", "").partition(" ")[2].strip()
        if not limits.allows_crew_page(given):
            raise too_many("requests")
        return Response(crews.view(given, browser_locale()), mimetype="application/json")

    @routes.get("/crew")
    def crew_page() -> Response:
        return page_file("crew.html")

    @routes.get("/table")
    def page() -> Response:
        return page_file("index.html")

    @routes.get("/live/<name>")
    def part(name: str) -> Response:
        return page_file(name)

    return routes
