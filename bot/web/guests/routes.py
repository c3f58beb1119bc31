"""The routes that act for a guest, and their cookie."""

from typing import Annotated

from flask import Blueprint, Response, jsonify, request
from pydantic import Field

from bot.settings import Settings
from bot.web.guests.service import Guests, Outcome, Visitor
from bot.web.http import Body, browser_locale, new_blueprint, read_body

COOKIE = "guest"
_COOKIE_SECONDS = 400 * 86_400  # the most that browsers allow


class _Named(Body):
    name: str = ""


class _Sit(_Named):
    invite: str


class _Line(_Named):
    line: Annotated[str, Field(min_length=1)]


def visitor(name: str = "") -> Visitor:
    return Visitor(request.cookies.get(COOKIE, ""), browser_locale(), name)


def blueprint(guests: Guests, settings: Settings) -> Blueprint:
    routes = new_blueprint("guest api")

    def answer(outcome: Outcome) -> Response:
        response = jsonify(token=outcome.token, replies=outcome.replies)
        if outcome.key:
            secure = settings.public_url.startswith("https:")
            response.set_cookie(COOKIE, outcome.key, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="Lax")
        return response

    @routes.post("/api/sit")
    def sit() -> Response:
        body = read_body(_Sit)
        return answer(guests.sit(visitor(body.name), body.invite))

    @routes.post("/api/host")
    def host() -> Response:
        body = read_body(_Line)
        return answer(guests.host(visitor(body.name), body.line))

    @routes.post("/api/guest")
    def command() -> Response:
        body = read_body(_Line)
        return answer(guests.command(visitor(body.name), body.line))

    return routes
