"""WhatsApp through Meta's Cloud API, as a `Channel`."""

import logging
from collections.abc import Callable, Iterator

from flask import Blueprint

from bot.channels.base import Finding, Inbox, Memory
from bot.channels.whatsapp import limits
from bot.channels.whatsapp.channel import WhatsAppChannel
from bot.channels.whatsapp.errors import Errors, Refused, unconfirmed
from bot.channels.whatsapp.health import Health
from bot.channels.whatsapp.layout import Provider, lay_out
from bot.channels.whatsapp.links import join_link
from bot.channels.whatsapp.read_receipts import ReadReceipts
from bot.channels.whatsapp_cloud import codes, inbound, outbound, routes, subscription, wire
from bot.channels.whatsapp_cloud.api import Api
from bot.channels.whatsapp_cloud.groups import Groups
from bot.messages import Chat, Fault, Incoming, Outgoing, Receipt, SendFailed, Sent, TryAgain
from bot.settings import Settings, SetupError
from bot.traits import Invite

MAX_BODY = 4096
PROBE_EVERY_SECONDS = 30.0  # Meta allows 200 such calls an hour
START_CHECK_KEPT_SECONDS = 300.0
WEBHOOK_FIELDS = ("messages", "group_lifecycle_update", "group_participants_update")

log = logging.getLogger(__name__)


def _sent_key(message_id: str) -> str:
    """Return the key under which a message is noted as sent. The id is hashed, since it holds a phone number."""
    return f"sent:{wire.update_id(message_id)}"


class CloudChannel(WhatsAppChannel):
    _provider = Provider(MAX_BODY)
    traits = limits.traits(wire.NAME, MAX_BODY, makes_groups=True)

    def __init__(
        self, settings: Settings, memory: Memory, now: Callable[[], float], timeout: float = limits.TIMEOUT_SECONDS
    ) -> None:
        self._settings = settings
        self._memory = memory
        self._errors = Errors(codes.CODES, memory, now)
        self._api = Api(settings, self._errors, timeout)
        self._groups = Groups(self._api, memory, self._errors)
        self._read_receipts = ReadReceipts(self._api.mark_read)
        self._health = Health(self._learn_number, PROBE_EVERY_SECONDS, memory, now)
        self._number, self._number_key = "", f"number:{settings.whatsapp_phone_id}"
        self._inbox: Inbox | None = None

    def routes(self, inbox: Inbox) -> Blueprint:
        self._inbox = inbox

        def take(payload: object) -> None:
            self._health.webhooks.heard()
            message_ids = inbound.message_ids(payload, self._settings.whatsapp_phone_id)
            for update in self._updates(payload):
                ack = inbox(update)
                if message_id := message_ids.get(update.update_id):
                    self._read_receipts.follow(update, ack, message_id)

        return routes.blueprint(self._settings, take)

    def _updates(self, payload: object) -> Iterator[Incoming]:
        for field, value in inbound.changes(payload, self._settings.whatsapp_phone_id):
            self._number = self._number or wire.text(value, "metadata", "display_phone_number")
            if field == "messages":
                yield from inbound.messages(value)
                yield from inbound.receipts(value, self._errors)
                for message_id in inbound.sent(value):
                    self._memory.put(_sent_key(message_id), b"1", limits.WINDOW_SECONDS)
            elif field == "group_lifecycle_update":
                yield from self._groups.lifecycle(value)
            elif field == "group_participants_update":
                yield from inbound.comings_and_goings(value)

    def start(self) -> None:
        """Check the credentials. Copies that start together, or one that keeps restarting, share one call to Meta."""
        self._number = (self._memory.get(self._number_key) or b"").decode()
        key = f"started:{wire.update_id(self._settings.whatsapp_phone_id, self._settings.whatsapp_token)}"
        advice = self._memory.get(key)
        if advice is None:
            advice = self._try_credentials().encode()
            self._memory.put(key, advice, PROBE_EVERY_SECONDS if advice else START_CHECK_KEPT_SECONDS)
        if advice:
            raise SetupError(advice.decode())

    def _try_credentials(self) -> str:
        """Return what the operator has to put right, if anything."""
        try:
            self._learn_number()
        except SendFailed as failure:
            if advice := self._setup_advice(failure):
                return advice
            log.warning("Starting although Meta can't be reached: %s", failure)
        return ""

    def _learn_number(self) -> None:
        if (number := self._api.number().display) and number != self._number:
            self._number = number
            self._memory.put(self._number_key, number.encode())

    def _setup_advice(self, failure: SendFailed) -> str | None:
        if isinstance(failure, Refused) and failure.code == codes.INVALID_PARAMETER:
            return codes.WRONG_PHONE_ID
        return self._errors.advice(failure)

    def stop(self) -> None:
        self._read_receipts.close()
        self._api.close()

    def look_up(self, message_id: str) -> Receipt | None:
        """Go by whether the message was reported as sent, since Meta can't be asked about one."""
        return None if self._memory.get(_sent_key(message_id)) else unconfirmed(wire.NAME, message_id)

    def send(self, chat: Chat, out: Outgoing) -> Sent:
        layout = lay_out(chat, out, self._provider)
        try:
            with self._health.sending(chat, out):
                media_id = self._api.upload(layout.picture) if layout.picture else None
                return self._api.send(chat, *outbound.content(layout, media_id))
        except SendFailed as failure:
            self._errors.note(failure)
            raise

    def open_group(self, code: str, title: str) -> None:
        try:
            if (opened := self._groups.request(code, title)) and self._inbox:
                self._inbox(opened)
        except TryAgain:
            raise SendFailed(Fault.DOWN, "a new group could not be recorded") from None

    def invite(self, code: str) -> Invite:
        return Invite(join_link(self._number, code))

    def address_of(self, user_id: str) -> str | None:
        return None if user_id.isdigit() else user_id

    def check(self) -> list[Finding]:
        url = self._settings.public_url + routes.PATH
        findings = [
            *self._check_account(),
            *self._errors.findings(),
            Finding(True, f"Meta's callback URL must be {url} and its verify token WHATSAPP_VERIFY_TOKEN."),
            Finding(True, f"The app must be subscribed to these webhook fields: {', '.join(WEBHOOK_FIELDS)}."),
        ]
        return list(dict.fromkeys(findings))

    def _check_account(self) -> list[Finding]:
        try:
            number = self._api.number()
        except SendFailed as failure:
            return [Finding(False, self._setup_advice(failure) or f"Meta can't be reached ({failure}): try again.")]
        # Having no groups is no fault: most accounts never qualify, and the game is whole without them.
        qualifies = number.official and not self._groups.refused
        return [
            Finding(True, "Meta accepts the token and the phone number ID."),
            subscription.check(self._api, self._settings.whatsapp_phone_id),
            Finding(True, "This account can make WhatsApp groups." if qualifies else codes.NO_GROUPS),
        ]
