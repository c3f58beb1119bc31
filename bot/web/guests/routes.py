"""The routes that act for a guest, and their cookie."""

from contextlib import suppress
from typing import Annotated
from urllib.parse import urlsplit

from flask import Blueprint, Response, g, jsonify, request
from pydantic import Field

from bot.support.i18n import N_
from bot.web.errors import ApiError
from bot.web.guests import addresses
from bot.web.guests.service import Guests, Outcome, Visitor
from bot.web.http import Body, RequestId, browser_locale, new_blueprint, read_body
from storage.database import Unavailable

_COOKIE_SECONDS = 400 * 86_400  # the most that browsers allow


class _Request(Body):
    name: str = ""
    id: RequestId | None = None


class _Sit(_Request):
    invite: str


class _Line(_Request):
    line: Annotated[str, Field(min_length=1)]


class _Phone(Body):
    secret: str


def visitor(name: str = "", request_id: str | None = None) -> Visitor:
    """Return who is asking, on a blueprint that `protect` has been given."""
    return Visitor(g.get("guest_key", ""), browser_locale(), name, addresses.of_request(), request_id or "")


def protect(routes: Blueprint, guests: Guests, public_url: str) -> None:
    """Refuse changes that another site's page asks for, and renew a known guest's cookie and note their visit.

    `public_url` is empty for the playground's site.
    """
    site = urlsplit(public_url)
    secure, path = site.scheme == "https", site.path or "/"
    # With __Host-, a neighbour under the same domain can't plant a cookie. It is only allowed for a whole site.
    name = "__Host-guest" if secure and path == "/" else "guest"

    @routes.before_request
    def admit() -> None:
        if request.method not in ("GET", "HEAD"):
            _check_own_page(f"{site.scheme}://{site.netloc}".lower())
        g.guest_key = request.cookies.get(name, "")

    @routes.after_request
    def renew(response: Response) -> Response:
        key, is_cached = g.get("guest_key"), response.cache_control.public or response.cache_control.max_age
        if g.get("guest_erased"):
            response.delete_cookie(name, path, secure=secure, httponly=True, samesite="Lax")
        elif key and response.status_code < 400 and not is_cached:
            is_known = key != request.cookies.get(name)  # a key that was just made
            with suppress(Unavailable):
                is_known = guests.note_visit(key)
            if is_known:
                response.set_cookie(name, key, _COOKIE_SECONDS, path=path, secure=secure, httponly=True, samesite="Lax")
        return response


def _check_own_page(own_origin: str) -> None:
    """Refuse another site's page. Over plain HTTP a browser sends only Origin, and a program sends neither header."""
    fetched_from, origin = request.headers.get("Sec-Fetch-Site"), request.headers.get("Origin")
    own = {None, own_origin, f"http://{request.host}", f"https://{request.host}"}
    if fetched_from == "same-origin":
        own.add("null")  # which our pages' referrer policy can make of it
    if fetched_from not in (None, "same-origin", "none") or origin not in own:
        raise ApiError(403, N_("That came from another site's page, so nothing was done."))
    if request.mimetype != "application/json":  # which no other site can send without asking first
        raise ApiError(415, "Content-Type: It has to be application/json.")


def blueprint(guests: Guests, public_url: str) -> Blueprint:
    routes = new_blueprint("guest api")
    protect(routes, guests, public_url)

    @routes.post("/api/sit")
    def sit() -> Response:
        body = read_body(_Sit)
        return _answer(guests.sit(visitor(body.name, body.id), body.invite))

    @routes.post("/api/host")
    def host() -> Response:
        body = read_body(_Line)
        return _answer(guests.host(visitor(body.name, body.id), body.line))

    @routes.post("/api/guest")
    def command() -> Response:
        body = read_body(_Line)
        return _answer(guests.command(visitor(body.name, body.id), body.line))

    @routes.post("/api/phone")
    def phone() -> Response:
        return _answer(guests.open_phone_link(visitor(), read_body(_Phone).secret))

    return routes


def _answer(outcome: Outcome) -> Response:
    g.guest_key, g.guest_erased = outcome.key, outcome.erased
    return jsonify(token=outcome.token, replies=outcome.replies)
