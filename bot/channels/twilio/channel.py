"""WhatsApp through Twilio, as a `Channel`."""

import json
import logging
import math
from collections.abc import Callable
from contextlib import suppress

from flask import Blueprint

from bot.channels.base import Finding, Inbox, Memory
from bot.channels.twilio import codes, routes, templates
from bot.channels.twilio.api import Api
from bot.channels.twilio.inbound import NAME, receipt
from bot.channels.twilio.pictures import Pictures
from bot.channels.whatsapp import limits
from bot.channels.whatsapp.channel import WhatsAppChannel
from bot.channels.whatsapp.errors import Errors, Refused, unconfirmed
from bot.channels.whatsapp.health import Health
from bot.channels.whatsapp.layout import Layout, Provider, lay_out
from bot.channels.whatsapp.links import chat_link, join_link
from bot.channels.whatsapp.read_receipts import ReadReceipts
from bot.messages import Ack, Chat, Incoming, Outgoing, Receipt, SendFailed, Sent
from bot.settings import Settings, SetupError
from bot.traits import Ceiling, Invite

MAX_BODY = 1600
MIN_VALIDITY_SECONDS = 6
MAX_VALIDITY_SECONDS = 36000
PROBE_EVERY_SECONDS = 5.0
SANDBOX_NUMBER = "whatsapp:+14155238886"
SANDBOX_CEILING = Ceiling(1, 3.0)

log = logging.getLogger(__name__)


class TwilioChannel(WhatsAppChannel):
    _provider = Provider(MAX_BODY, max_lines_with_options=templates.MAX_LINES, buttons_under_pictures=False)

    def __init__(
        self, settings: Settings, memory: Memory, now: Callable[[], float], timeout: float = limits.TIMEOUT_SECONDS
    ) -> None:
        self._settings = settings
        self._sandbox = settings.twilio_whatsapp_from == SANDBOX_NUMBER
        ceiling = SANDBOX_CEILING if self._sandbox else limits.CEILING
        self.traits = limits.traits(NAME, MAX_BODY, ceiling=ceiling, paid_inbound=True)
        self._errors = Errors(codes.CODES, memory, now)
        self._api = Api(settings, self._errors, timeout)
        self._templates = templates.Templates(self._api, memory, settings.twilio_account_sid)
        self._pictures = Pictures(memory, settings.public_url)
        self._read_receipts = ReadReceipts(self._api.mark_read)
        self._health = Health(self._api.account, PROBE_EVERY_SECONDS, memory, now)

    def routes(self, inbox: Inbox) -> Blueprint:
        def take(update: Incoming) -> Ack:
            ack = inbox(update)
            self._read_receipts.follow(update, ack, update.update_id)
            return ack

        return routes.blueprint(self._settings, take, self._errors, self._pictures, self._health.webhooks.heard)

    def start(self) -> None:
        try:
            self._api.account()
        except SendFailed as failure:
            if advice := self._errors.advice(failure):
                raise SetupError(advice) from None
            log.warning("Starting although Twilio can't be reached: %s", failure)

    def stop(self) -> None:
        self._read_receipts.close()
        self._api.close()

    def look_up(self, message_id: str) -> Receipt | None:
        try:
            status, code = self._api.status_of(message_id)
        except SendFailed as failure:
            log.info("Twilio didn't say what became of a prompt: %s", failure)
            return unconfirmed(NAME, message_id)
        if status == "sent":
            return None
        return receipt(message_id, status, code, self._errors) or unconfirmed(NAME, message_id)

    def send(self, chat: Chat, out: Outgoing) -> Sent:
        layout = lay_out(chat, out, self._provider)
        fields: dict[str, object] = {
            "to": chat.address,
            "from_": self._settings.twilio_whatsapp_from,
            "status_callback": self._settings.public_url + routes.STATUS_PATH + routes.RETRIES,
        }
        if out.expires_in is not None:
            fields["validity_period"] = math.ceil(min(max(out.expires_in, MIN_VALIDITY_SECONDS), MAX_VALIDITY_SECONDS))
        if layout.picture:
            fields["media_url"] = [self._pictures.publish(layout.picture)]
        try:
            with self._health.sending(chat, out):
                if layout.options:
                    return Sent(self._send_template(layout, fields))
                return Sent(self._api.send(**fields, body=layout.body))
        except SendFailed as failure:
            self._errors.note(failure)
            raise

    def _send_template(self, layout: Layout, fields: dict[str, object]) -> str:
        shape = templates.Shape.of(layout)
        fields = {**fields, "content_variables": json.dumps(templates.variables(layout), ensure_ascii=False)}
        sid = self._templates.sid(shape)
        try:
            return self._api.send(**fields, content_sid=sid)
        except Refused as refusal:
            if refusal.code not in codes.TEMPLATE_GONE:
                raise
        return self._api.send(**fields, content_sid=self._templates.sid(shape, gone=sid))

    def invite(self, code: str) -> Invite:
        number, phrase = self._settings.twilio_whatsapp_from, self._settings.twilio_sandbox_phrase
        if not self._sandbox:
            return Invite(join_link(number, code))
        # The sandbox keeps "join …" for itself, so the link sends the bare code.
        step = phrase and f"join {phrase}"
        return Invite(chat_link(number, code), step, step and chat_link(number, step))

    def address_of(self, user_id: str) -> str | None:
        return None if user_id.isdigit() else f"whatsapp:{user_id}"

    def check(self) -> list[Finding]:
        url = self._settings.public_url
        findings = [*self._check_account(), *self._errors.findings()]
        if self._sandbox and self._settings.twilio_sandbox_phrase:
            findings.append(Finding(True, "Twilio's sandbox sends one message every 3 seconds, to all players in all."))
        elif self._sandbox:
            findings.append(
                Finding(False, 'Set TWILIO_SANDBOX_PHRASE to the words after "join" on Twilio\'s sandbox page.')
            )
        findings += [
            self._check_webhook(url + routes.MESSAGE_PATH),
            Finding(True, f"Twilio's status callback URL (POST) must be {url}{routes.STATUS_PATH}{routes.RETRIES}"),
            Finding(True, "A Twilio number can't be in a WhatsApp group, so /host gives an invite to forward."),
        ]
        return list(dict.fromkeys(findings))

    def _check_webhook(self, url: str) -> Finding:
        wanted, found = url + routes.RETRIES, None
        with suppress(SendFailed):
            found = None if self._sandbox else self._api.webhook_url()
        if found is None:
            return Finding(True, f"Twilio's webhook for incoming messages (POST) can't be seen from here. Use {wanted}")
        address, _, overrides = found.partition("#")
        if address.partition("?")[0] != url:
            return Finding(False, f"Twilio doesn't send incoming messages here: set the sender's webhook to {wanted}")
        if not routes.retries_a_503(overrides):
            return Finding(False, f"Twilio drops a message that the bot is too busy for: set the webhook to {wanted}")
        return Finding(True, "Twilio sends incoming messages here, and tries again if the bot is busy.")

    def _check_account(self) -> list[Finding]:
        try:
            account = self._api.account()
        except SendFailed as failure:
            return [Finding(False, self._errors.advice(failure) or f"Twilio can't be reached ({failure}): try again.")]
        findings = [Finding(True, "Twilio accepts the credentials.")]
        if not account.active:
            findings.append(Finding(False, codes.CODES.advice[codes.ACCOUNT_INACTIVE]))
        if account.trial:
            findings.append(Finding(False, codes.CODES.advice[codes.TRIAL_ACCOUNT]))
        return findings
