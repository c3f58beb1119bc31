"""The URLs that Twilio calls."""

from collections.abc import Callable
from urllib.parse import parse_qsl

from flask import Blueprint, Response, request
from twilio.request_validator import (
    HMAC_SHA1,
    HMAC_SHA256,
    SIGNATURE_HEADER,
    SIGNATURE_SETTINGS_HEADER,
    RequestValidator,
    get_signature_algorithm,
)

from bot.channels.base import Inbox
from bot.channels.twilio import inbound, pictures
from bot.channels.whatsapp import webhooks
from bot.channels.whatsapp.errors import Errors
from bot.messages import Incoming
from bot.settings import Settings

MESSAGE_PATH = "/twilio"
STATUS_PATH = "/twilio/status"
# Twilio retries a 503 only if the URL asks. It neither sends nor signs this part.
RETRIES = "#rc=3&rp=ct,rt,5xx"


def retries_a_503(overrides: str) -> bool:
    asked = dict(parse_qsl(overrides))
    return asked.get("rc") != "0" and not {"5xx", "all"}.isdisjoint(asked.get("rp", "").split(","))


def blueprint(
    settings: Settings, inbox: Inbox, errors: Errors, kept: pictures.Pictures, heard: Callable[[], None]
) -> Blueprint:
    routes = webhooks.blueprint(inbound.NAME)
    bad_signatures = webhooks.BadSignatures(
        f"Refused a Twilio webhook with a bad signature. If it was Twilio's, check that its console has "
        f"{settings.public_url}{MESSAGE_PATH} and that webhooks are signed with TWILIO_AUTH_TOKEN."
    )

    def take(read: Callable[[], Incoming | None]) -> Response:
        if not _is_signed(settings):
            return bad_signatures.refuse()
        heard()
        if update := read():
            inbox(update)
        return Response("<Response/>", mimetype="text/xml")

    @routes.post(MESSAGE_PATH)
    def message() -> Response:
        return take(lambda: inbound.read_message(request.form, settings.twilio_sandbox_phrase))

    @routes.post(STATUS_PATH)
    def status() -> Response:
        return take(lambda: inbound.read_status(request.form, errors))

    @routes.get(f"{pictures.PATH}/<token>.jpg")
    def picture(token: str) -> Response:
        jpeg = kept.find(token)
        if jpeg is None:
            return webhooks.answer(404, "No such picture")
        return Response(jpeg, mimetype="image/jpeg", headers={"Cache-Control": "no-store"})

    return routes


def _is_signed(settings: Settings) -> bool:
    signature = request.headers.get(SIGNATURE_HEADER, "")
    algorithm = get_signature_algorithm(request.headers.get(SIGNATURE_SETTINGS_HEADER)).upper()
    if not signature or not signature.isascii() or algorithm not in (HMAC_SHA1, HMAC_SHA256):
        return False
    # Twilio signed the URL that it called. Behind a proxy, this request has another scheme and host.
    url = settings.public_url + request.path
    if request.query_string:
        url += "?" + request.query_string.decode("latin-1")
    return bool(RequestValidator(settings.twilio_auth_token).validate(url, request.form, signature, algorithm))
