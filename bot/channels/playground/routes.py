"""The page's files, and the few calls that it makes."""

import re
from collections.abc import Callable
from importlib.resources import files
from pathlib import PurePath
from typing import TypeVar

from flask import Blueprint, Response, abort, jsonify, request
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError
from werkzeug.exceptions import HTTPException

from bot.channels.base import Inbox
from bot.channels.playground import guard
from bot.channels.playground.chats import PICTURE_SECONDS, Changes, Chats
from bot.channels.playground.inbound import Players
from bot.channels.playground.posts import Person, start_in
from bot.messages import Ack, TryAgain
from bot.support.text import clean, shorten

NAME_LENGTH = 24
# Waitress waits for its threads before any channel hears of a shutdown, so a longer wait would hold up every exit.
PATIENCE = 0.8

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_CURSOR = re.compile(r"(?:[0-9a-f]{1,40}\.[0-9]{1,15})?")
_PICTURE = re.compile(r"[0-9a-f]{24}")
_CHANGES = TypeAdapter(Changes)


class _Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class _Remove(_Body):
    person: str


class _Rename(_Body):
    person: str
    name: str


class _Say(_Body):
    person: str
    text: str
    in_group: bool = False


class _Tap(_Body):
    person: str
    post: str = Field(pattern=r"^[0-9a-f]{1,40}$")
    data: str = Field(pattern=r"^[ -~]{1,64}$")
    in_group: bool = False


_Shape = TypeVar("_Shape", bound=_Body)


def blueprint(chats: Chats, inbox: Inbox, now: Callable[[], float]) -> Blueprint:
    routes, players = Blueprint("playground", __name__), Players(chats, inbox, now)
    page = {each.name: each for each in (files("bot.channels.playground") / "page").iterdir()}
    routes.before_app_request(guard.admit)
    routes.after_app_request(guard.harden)

    def known(person_id: str) -> Person:
        return chats.person(person_id) or abort(400, "There is no such player.")

    @routes.get("/")
    @routes.get("/page/<name>")
    def file(name: str = "index.html") -> Response:
        if name not in page:
            abort(404)
        return Response(page[name].read_bytes(), mimetype=_TYPES.get(PurePath(name).suffix))

    @routes.get("/pictures/<name>.jpg")
    def picture(name: str) -> Response:
        jpeg = (_PICTURE.fullmatch(name) and chats.picture(name)) or abort(404)
        return Response(jpeg, mimetype="image/jpeg", headers={"Cache-Control": f"private, max-age={PICTURE_SECONDS}"})

    @routes.get("/api/changes")
    def changes() -> Response:
        cursor = request.args.get("after", "")
        if not _CURSOR.fullmatch(cursor):
            abort(400, "That is not a cursor.")
        found = chats.changes(cursor, PATIENCE)
        return Response(_CHANGES.dump_json(found, exclude_defaults=True), mimetype="application/json")

    @routes.post("/api/people")
    def arrive() -> Response:
        _read(_Body)
        return jsonify(players.arrive(request.accept_languages.best or "") or abort(400, "Every phone is in use."))

    @routes.post("/api/remove")
    def depart() -> Response:
        person = known(_read(_Remove).person)
        if len(chats.people()) == 1:
            abort(400, "The last player has to stay.")
        players.depart(person)
        return jsonify({})

    @routes.post("/api/rename")
    def rename() -> Response:
        body = _read(_Rename)
        name = shorten(" ".join(clean(body.name).split()), NAME_LENGTH) or abort(400, "A name can't be empty.")
        chats.rename(known(body.person), name)
        return jsonify(name=name)

    @routes.post("/api/say")
    def say() -> Response:
        body = _read(_Say)
        text = clean(body.text) or abort(400, "There is nothing to send.")
        return _acknowledge(players.say(known(body.person), text, in_group=body.in_group))

    @routes.post("/api/tap")
    def tap() -> Response:
        body = _read(_Tap)
        return _acknowledge(players.tap(known(body.person), body.post, body.data, in_group=body.in_group))

    @routes.errorhandler(HTTPException)
    def refused(error: HTTPException) -> tuple[Response, int]:
        return jsonify(error=error.description), error.code or 400

    @routes.errorhandler(TryAgain)
    def away(_: TryAgain) -> tuple[Response, int]:
        return jsonify(error="The database is away. Try again in a moment."), 503

    return routes


def _read(shape: type[_Shape]) -> _Shape:
    try:
        return shape.model_validate_json(request.get_data())
    except ValidationError as error:
        first = error.errors()[0]
        abort(400, f"{first['loc'][0] if first['loc'] else 'body'}: {first['msg']}")


def _acknowledge(ack: Ack) -> Response:
    return jsonify(toast=ack.toast, start=start_in(ack.url))
