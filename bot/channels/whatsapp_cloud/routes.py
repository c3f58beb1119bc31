"""The URL that Meta calls."""

import hmac
import json
from collections.abc import Callable

from flask import Blueprint, Response, request
from pywa.utils import webhook_updates_validator

from bot.channels.whatsapp import webhooks
from bot.channels.whatsapp_cloud.wire import NAME
from bot.settings import Settings

PATH = "/whatsapp"


def blueprint(settings: Settings, take: Callable[[object], None]) -> Blueprint:
    routes = webhooks.blueprint(NAME)
    bad_signatures = webhooks.BadSignatures(
        "Refused a WhatsApp webhook with a bad signature. If it was Meta's, check WHATSAPP_APP_SECRET."
    )

    @routes.get(PATH)
    def challenge() -> Response:
        given = request.args.get("hub.verify_token", "").encode()
        matches = hmac.compare_digest(given, settings.whatsapp_verify_token.encode())
        if not matches or request.args.get("hub.mode") != "subscribe":
            return webhooks.answer(403, "Bad verify token")
        return webhooks.answer(200, request.args.get("hub.challenge", ""))

    @routes.post(PATH)
    def update() -> Response:
        body, signature = request.get_data(), request.headers.get("X-Hub-Signature-256", "")
        if not signature.isascii() or not webhook_updates_validator(settings.whatsapp_app_secret, body, signature):
            return bad_signatures.refuse()
        try:
            payload = json.loads(body)
        except (ValueError, RecursionError):
            return webhooks.answer(400, "Not JSON")
        take(payload)
        return webhooks.answer(200, "OK")

    return routes
